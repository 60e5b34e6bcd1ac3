/** A check on what the conversation left behind. `metadata` is that of the agent's last turn. */
export default function finalState(_output, { metadata, vars }) {
  const [actual, wanted] = [metadata.cancelled, vars.expected_cancelled].map((orders) => orders.join(', ') || 'none');
  return { pass: actual === wanted, reason: `the cancelled orders are ${actual}, and should be ${wanted}` };
}

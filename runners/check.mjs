// Calls a JavaScript or TypeScript check in the way that it expects, and flattens its results.
// src/checks/check-result.ts reads them.

/** Once a call has taken this long, the cases that it has not reached are left to other calls. */
const SLICE_MS = 10;

/** Whether it takes one object, `{ input, output, expected }`, as the scorers of autoevals do. */
function takesOneObject(check, output) {
  if (typeof check.partial === 'function') return true;
  if (check.length > 1 || Object.hasOwn(Object(output), 'output')) return false;
  const source = String(check);
  const [, keys = '', name] =
    /^(?:async\s*)?(?:function\b[^(]*|[\w$]*(?=\())?\(?\s*(?:\{([^}]*)|([\w$]+))/.exec(source) ?? [];
  // autoevals gives these names to the argument of the scorers that it builds from others, or from a prompt.
  return /\boutput\b/.test(keys) || /^(new|runtime)Args$/.test(name) || source.includes(`${name}.output`);
}

const isScalar = (value) => value == null || typeof value === 'boolean' || Number.isFinite(value);

/** A boolean, a mapping of plain values, or else the name of its type. */
function flat(result) {
  if (typeof result === 'boolean') return result;
  if (typeof result === 'number') return flat({ score: result });
  if (result === null) return 'null';
  if (typeof result !== 'object') return typeof result;
  if (result[Symbol.iterator] || result instanceof Error) return result.constructor.name;
  // These may be getters, which a spread leaves out.
  const { pass, passed, success, score, reason = result.metadata?.rationale ?? result.comment } = result;
  const entries = Object.entries({ ...result, pass, passed, success, score, reason });
  return Object.fromEntries(entries.map(([key, value]) => [key, isScalar(value) ? value : value.toString?.()]));
}

async function resultsFor(check, testCase) {
  if (typeof check !== 'function') return [{ error: 'what it exports is not a function' }];
  if (!takesOneObject(check, testCase.output)) return [flat(await check(testCase.output, testCase))];

  // Not the whole case: autoevals would take a column named `model` or `messages` for a setting of its own.
  const { id, input, output, expected, expected_any, context, tool_calls, metadata, vars, config } = testCase;
  const results = [];
  for (const one of expected_any ? expected : [expected]) {
    const given = { id, input, output, expected: one, context, tool_calls, metadata, vars, config, ...config };
    results.push(flat(await check(given)));
  }
  return results;
}

export async function call(check, cases) {
  const end = performance.now() + SLICE_MS;
  const replies = [];
  do replies.push(await resultsFor(check, cases[replies.length]));
  while (replies.length < cases.length && performance.now() < end);
  return replies;
}

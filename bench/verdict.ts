// How often the gate blocks, and what it spends.
// usage: verdict.ts [--prs 1000] [--seed 1] [--recordings FILE] [--swaps FILE] [--agent FILE] [noise] [critical] [offset]
import { parseArgs } from 'node:util';
import { recordedAgent } from './verdict/agent.js';
import { rareFailures, simulatedJudges } from './verdict/noise.js';
import { recordedJudge } from './verdict/recorded.js';
import { offsetByDrop, recordedSwaps } from './verdict/swaps.js';
import { runner } from './verdict/table.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    prs: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    recordings: { type: 'string' },
    swaps: { type: 'string' },
    agent: { type: 'string' },
  },
});
const run = runner(Number(values.prs), values.seed);
const chosen = positionals.length > 0 || values.recordings || values.swaps || values.agent;

if (values.recordings) await recordedJudge(run, values.recordings);
if (values.swaps) await recordedSwaps(run, values.swaps);
if (values.agent) await recordedAgent(run, values.agent);
for (const [name, table] of Object.entries({ noise: simulatedJudges, critical: rareFailures, offset: offsetByDrop })) {
  if (!chosen || positionals.includes(name)) await table(run);
}

// A month of pull requests to one application, which is a function on OpenAI's own client.
import fs from 'node:fs';
import path from 'node:path';
import { application } from './corpus.mjs';

/** What 88 real commits of three open-source applications did to them. */
export const FOUND = { untouched: 25, same: 51, changed: 12 };
/** One in this many of the changes ruins a case, and is not merged. */
const BAD_EVERY = 6;

/** The month's pull requests, with the kinds evenly mixed. `version` is that of the prompt, as `application` takes it. */
export function pullRequests(count) {
  const total = FOUND.untouched + FOUND.same + FOUND.changed;
  const places = Object.entries(FOUND).flatMap(([kind, found]) => {
    const share = Math.round((found * count) / total);
    return Array.from({ length: share }, (_, index) => ({ kind, index, place: (index + 0.5) / share }));
  });
  let merged = 0;
  return places
    .sort((a, b) => a.place - b.place)
    .map(({ kind, index }, before) => {
      const [number, bad] = [before + 1, kind === 'changed' && index % BAD_EVERY === 1];
      const version = kind === 'changed' ? number : merged;
      if (!bad) merged = version;
      return { number, kind, bad, version };
    });
}

export const promptOf = ({ version, bad }) => application([], version, { live: true, bad }).prompt;

/** The application's files. Each pull request that touches it edits its code. */
export const applicationFiles = (pullRequest) => ({
  'app/prompt.txt': promptOf(pullRequest),
  'app/answer.mjs': `import { readFileSync } from 'node:fs';
import OpenAI from 'openai';

const client = new OpenAI();
const prompt = readFileSync(new URL('prompt.txt', import.meta.url), 'utf8');

export default async function answer({ input }) {
  const content${pullRequest.number} = prompt.replace('{{input}}', input);
  const messages = [{ role: 'user', content: content${pullRequest.number} }];
  return (await client.chat.completions.create({ model: 'gpt-6-luna', messages })).choices[0].message.content;
}
`,
});

export function installClient(folder) {
  const client = path.join(import.meta.dirname, '../../node_modules/openai');
  fs.cpSync(client, path.join(folder, 'node_modules/openai'), { recursive: true, dereference: true });
  return folder;
}

const sum = (runs, figure) => runs.reduce((total, run) => total + run[figure], 0);

/**
 * Takes each pull request through every tool in turn, so that a busy moment slows all alike. `run` times a job.
 * A tool's `month` may have a `start`, and gives a job for a pull request and for its merge, or none if it runs nothing.
 */
export async function measureMonth(tools, count, run) {
  const months = tools.map((tool) => ({ ...tool, draws: new Map(), pullRequests: [], pushes: [] }));
  const record = async (month, list, job, more) =>
    job && month[list].push({ ...(await run({ ...job, seed: 0, draws: month.draws })), ...more });
  for (const month of months) await record(month, 'pushes', month.start?.());
  for (const pullRequest of pullRequests(count)) {
    console.error(`${Math.round(process.uptime())} s, pull request ${pullRequest.number}: ${pullRequest.kind}`);
    for (const month of months) {
      await record(month, 'pullRequests', month.propose(pullRequest), pullRequest);
      if (!pullRequest.bad) await record(month, 'pushes', month.merge?.(pullRequest));
    }
  }
  return months.map(({ tool, name, pullRequests, pushes }) => {
    const spoilt = [...pullRequests, ...pushes].find(({ timedOut, fault }) => timedOut || fault);
    if (spoilt) return { tool, name, ...spoilt };
    const ran = pullRequests.filter(({ kind }) => kind !== 'untouched').sort((a, b) => a.seconds - b.seconds);
    return {
      tool,
      name,
      medianSeconds: ran[Math.floor(ran.length / 2)].seconds,
      totalSeconds: sum(pullRequests, 'seconds'),
      calls: sum(pullRequests, 'calls'),
      cents: sum(pullRequests, 'cents'),
      centsWithPushes: sum([...pullRequests, ...pushes], 'cents'),
      runs: pullRequests.length,
      right: sum(pullRequests, 'right') / pullRequests.length,
    };
  });
}

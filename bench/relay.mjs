// What the hook and the relay add to one model call, in Node and in Python, against a loopback model that answers at once.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { HANDBOOK } from './speed/corpus.mjs';
import { write } from './speed/measure.mjs';
import { serve } from './speed/servers.mjs';

const CALLS = 300;
const dist = process.argv[2] ?? path.join(import.meta.dirname, '../dist');

const url = await serve((_, { model }) => ({
  body: { model, choices: [{ message: { content: 'Done.' } }], usage: { prompt_tokens: 4000, completion_tokens: 2 } },
}));

// Each alternates between a path that the hook leaves alone and one that it redirects, and gives both lists of times.
const PROGRAMS = {
  'app.mjs': `export default async ({ input }) => {
    const times = [[], []];
    for (let call = 0; call < ${2 * CALLS}; call++) {
      const body = JSON.stringify({ model: 'gpt-6-luna', messages: [{ role: 'system', content: input }], user: String(call) });
      const started = performance.now();
      await (await fetch('${url}' + ['/direct', '/chat/completions'][call % 2], { method: 'POST', body })).json();
      times[call % 2].push(Number((performance.now() - started).toFixed(3)));
    }
    return times;
  };`,
  'app.py': `import json, time, urllib.request
def answer(case):
    times = [[], []]
    for call in range(${2 * CALLS}):
        body = {"model": "gpt-6-luna", "messages": [{"role": "system", "content": case["input"]}], "user": str(call)}
        started = time.perf_counter()
        json.load(urllib.request.urlopen("${url}" + ["/direct", "/chat/completions"][call % 2], json.dumps(body).encode()))
        times[call % 2].append(round(1000 * (time.perf_counter() - started), 3))
    return times
`,
};

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

for (const [file, code] of Object.entries(PROGRAMS)) {
  const suite = { target: { function: file, replay: true }, cases: [{ input: HANDBOOK }], checks: ['no_secrets'] };
  const cwd = write({ 'app.eval.yml': suite, [file]: code });
  const [store, report] = [write({}), path.join(write({}), 'report.json')];
  const args = [path.join(dist, 'cli/index.js'), 'run', '--cache-dir', store, '--json', report];
  await promisify(execFile)(process.execPath, args, { cwd });
  const [direct, relayed] = JSON.parse(JSON.parse(fs.readFileSync(report, 'utf8')).suites[0].cases[0].head.output).map(
    median,
  );
  console.log(
    `${file}: ${direct.toFixed(1)} ms direct, ${relayed.toFixed(1)} ms through the relay, which stores the reply`,
  );
}
process.exit();

// A suite with every kind of case that can be labelled.
import fs from 'node:fs';
import path from 'node:path';
import { invoke } from '../support/cli.js';
import { jsonl, repo, scratch } from '../support/repo.js';
import { judgedSuite, marked, markedJudge } from '../support/suites.js';

const call = { id: 'call_1', type: 'function', function: { name: 'find_order', arguments: '{"order":41}' } };

export const CASES = [
  { id: 'plain', input: 'Can I return a lamp?', expected: 'Within 30 days.', output: marked(5), tags: ['returns'] },
  {
    id: 'dialogue',
    messages: [
      { role: 'user', content: 'Where is order 41?' },
      { role: 'assistant', content: null, tool_calls: [call] },
      { role: 'tool', tool_call_id: 'call_1', content: '{"status":"lost"}' },
      { role: 'assistant', content: marked(2) },
    ],
  },
  { id: 'retrieval', input: { question: 'Postage?' }, context: ['We pay it.', 'Rugs differ.'], output: marked(4) },
];

/** `label(...flags)` runs the command, and `run(...args)` any other, with one judge and one store. */
export async function project(cases = CASES, suite = {}, files = {}, env = {}) {
  const folder = repo({ 'app.eval.yml': { ...judgedSuite, ...suite }, 'cases.jsonl': jsonl(cases), ...files });
  const judge = await markedJudge();
  const store = scratch();
  const run = (...args) => invoke(folder, [...args, '--cache-dir', store], { ...judge.env, ...env });
  const label = async (...flags) => {
    const file = path.join(scratch(), 'label.html');
    const result = await run('label', '--out', file, ...flags);
    return { ...result, html: fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined };
  };
  const calibrate = async () => {
    const [json, html] = ['report.json', 'report.html'].map((name) => path.join(scratch(), name));
    const result = await run('calibrate', '--probe-cases', '0', '--json', json, '--html', html);
    return { ...result, suite: JSON.parse(fs.readFileSync(json, 'utf8')).suites[0], html: fs.readFileSync(html) };
  };
  return { folder, judge, run, label, calibrate };
}

import fs from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { INPUT_NAMES, readInputs } from '../../src/action/inputs.js';

const manifest = parse(fs.readFileSync('action.yml', 'utf8'));
const page = fs.readFileSync('docs/reference/action.md', 'utf8');
const tableUnder = (heading) => page.split(`## ${heading}\n`)[1].match(/(^\|.*\n)+/m)[0];
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');

it('the docs list the inputs and outputs of action.yml, word for word', () => {
  const inputs = Object.entries(manifest.inputs).map(([name, input]) => [
    `\`${name}\``,
    /^[^$]/.test(input.default ?? '') ? `${input.description} Default: \`${input.default}\`.` : input.description,
  ]);
  const outputs = Object.entries(manifest.outputs).map(([name, output]) => [`\`${name}\``, output.description]);
  expect(tableUnder('Inputs')).toBe(table(['input', 'meaning'], inputs));
  expect(tableUnder('Outputs')).toBe(table(['output', 'meaning'], outputs));
});

it('the code reads the inputs of action.yml, with the same defaults', () => {
  expect(INPUT_NAMES.toSorted()).toEqual(Object.keys(manifest.inputs).sort());
  const defaults = Object.entries(manifest.inputs)
    .filter(([, input]) => input.default && !input.default.startsWith('$'))
    .map(([name, input]) => [`INPUT_${name.toUpperCase()}`, input.default]);
  expect(readInputs(Object.fromEntries(defaults))).toEqual(readInputs({}));
});

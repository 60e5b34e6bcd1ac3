import { expect, it } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { SCENARIOS } from './scenarios.js';

const editor = { repositoryUrl: 'https://github.com/acme/app', branch: 'new-prompt' };

it.each(Object.entries(SCENARIOS))('%s', async (name, report) => {
  await expect(renderMarkdown(report, { baseRef: 'main', editor })).toMatchFileSnapshot(`golden/${name}.md`);
  await expect(renderTerminal(report, { colour: false, columns: 100, baseRef: 'main' })).toMatchFileSnapshot(
    `golden/${name}.txt`,
  );
});

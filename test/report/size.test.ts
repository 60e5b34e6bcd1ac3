import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { blocked, flipped, judged, many, problem, report, same, saturated } from './reports.js';

const wordy = (index) =>
  flipped(`case-${index}`, {
    reason: `Reason ${index}. ${'It is wrong. '.repeat(40)}`,
    output: 'Long reply. '.repeat(300),
  });

function expectWhole(markdown, limit = 65_000) {
  expect(markdown.length).toBeLessThanOrEqual(limit);
  expect(markdown.match(/^<details>/gm)?.length).toBe(markdown.match(/^<\/details>/gm)?.length);
  expect(markdown).toMatch(/^### .*\n[\s\S]*(<\/sub>|full report\.)\n$/);
}

it('fits 500 failing cases with true totals, and keeps the worst', () => {
  const mild = (index) => ({ ...wordy(index), head: judged(2, 'Vague.', 'Maybe.') });
  const markdown = renderMarkdown(report([blocked([...many(499, mild), wordy(499)])]));
  expectWhole(markdown);
  expect(markdown).toContain('500 cases');
  expect(markdown).toContain('Shortened to fit');
  expect(markdown.indexOf('Reason 499.')).toBeLessThan(markdown.indexOf('Reason 0.'));
  const shown = markdown.match(/Reason \d+\./g).length;
  expect(shown + Number(/(\d+) of \d+ not shown/.exec(markdown)[1])).toBe(500);
  expect(markdown).toContain('rubric-gate accept --base');
});

it('shows more in a job summary', () => {
  const markdown = renderMarkdown(report([blocked(many(300, wordy))]), { limit: 340_000 });
  expect(markdown.match(/Reason \d+\./g)).toHaveLength(300);
  expect(markdown).not.toContain('Shortened');
});

it('names a case and its reason in each of 50 blocked suites', () => {
  const markdown = renderMarkdown(report(many(50, (index) => blocked(many(20, wordy), { name: `suite-${index}` }))));
  expectWhole(markdown);
  expect(markdown).toContain('50 of 50 suites blocked');
  expect(markdown.match(/Reason 0\./g)).toHaveLength(50);
});

it('puts errors before warnings among 5,000 problems, and lists them all in a log', () => {
  const problems = many(5000, (line) => problem({ line: line + 1, severity: line < 4990 ? 'warning' : 'error' }));
  const invalid = report([], { status: 'invalid', problems });
  const markdown = renderMarkdown(invalid);
  expectWhole(markdown);
  expect(markdown).toContain('10 errors and 4,990 warnings');
  expect(markdown).toContain('refund.yml:5000:5: error');
  expect(renderTerminal(invalid, { colour: false }).match(/\[unknown-key\]/g)).toHaveLength(5000);
});

it('fits any limit, whatever the lengths of ids and texts', () => {
  const text = fc.tuple(fc.constantFrom('x', '`', '<a', '| ', '\n', '_', '😀'), fc.constantFrom(10, 300, 2000));
  fc.assert(
    fc.property(
      text,
      fc.integer({ min: 1, max: 6 }),
      fc.constantFrom(4000, 20_000, 65_000),
      ([unit, size], suites, limit) => {
        const base = saturated(`a${unit.repeat(size)}`);
        expectWhole(renderMarkdown({ ...base, suites: many(suites, () => base.suites[0]) }, { limit }), limit);
      },
    ),
    { seed: 7, numRuns: 15 },
  );
});

it('fits ids and texts that are each longer than the limit', () => {
  const markdown = renderMarkdown(saturated('x'.repeat(70_000)));
  expectWhole(markdown);
  expect(markdown).toContain('rubric-gate accept --base');
});

it('keeps the terminal view of 200,000 cases short', () => {
  const cases = many(200_000, (index) => (index % 10 ? same(`case-${index}`) : flipped(`case-${index}`)));
  const view = renderTerminal(report([blocked(cases)]), { colour: false });
  expect(view.split('\n').length).toBeLessThan(80);
  expect(view).toContain('20,000 broke');
});

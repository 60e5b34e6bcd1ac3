import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { renderProblems } from '../../src/report/problems.js';
import { progressLine } from '../../src/report/progress.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { blocked, flipped, problem, report } from './reports.js';

describe('diagnostics', () => {
  const lines = (overrides) => renderProblems([problem(overrides)], { colour: false }).split('\n');

  it('give the position, the line, the rule and the fix', () => {
    expect(lines()).toEqual([
      'evals/refund.yml:12:5: error: unknown key "wieght" [unknown-key]',
      '   |',
      '12 |     wieght: 2',
      '   |     ^^^^^^',
      '   = help: did you mean "weight"?',
      '',
    ]);
  });

  it('underline the right place after wide characters', () => {
    const [, , source, underline] = lines({ column: 5, excerpt: { text: '山田: 悪い', length: 2 } });
    expect([source, underline]).toEqual(['12 | 山田: 悪い', '   |       ^^^^']);
  });

  it('show only the faulty part of a very long line', () => {
    const text = `${'a'.repeat(5000)}FAULT${'b'.repeat(5000)}`;
    const [, , source, underline] = lines({ column: 5001, excerpt: { text, length: 5 } });
    expect(source.length).toBeLessThan(200);
    expect(source.slice(underline.indexOf('^'), underline.length)).toBe('FAULT');
  });
});

describe('the terminal view', () => {
  const reason = 'It promises a refund after the deadline. '.repeat(5).trim();
  const regression = report([blocked([flipped('late-return', { reason })])]);

  it('says the same with and without colour', () => {
    const coloured = renderTerminal(regression, { colour: true });
    expect(coloured).toContain('\x1b[31m');
    expect(stripVTControlCharacters(coloured)).toBe(renderTerminal(regression, { colour: false }));
  });

  it('counts warnings on a screen, and lists them in a log', () => {
    const warned = { ...regression, problems: [problem({ severity: 'warning' })] };
    expect(renderTerminal(warned, { colour: false, columns: 80 })).toMatch(/1 warning(?![\s\S]*wieght)/);
    expect(renderTerminal(warned, { colour: false })).toContain('wieght');
  });

  it('wraps reasons for a screen, and never a command', () => {
    const view = renderTerminal(regression, { colour: false, columns: 50, baseRef: 'main' });
    expect(
      view
        .split('\n')
        .filter((line) => line.includes('deadline'))
        .every(({ length }) => length <= 50),
    ).toBe(true);
    expect(view).toContain('rubric-gate check evals/refunds.eval.yml --base main --case late-return');
    expect(renderTerminal(regression, { colour: false })).toContain(reason);
  });
});

describe('the progress line', () => {
  function recorded(isTTY) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const writes = [];
    return { writes, line: progressLine({ isTTY, write: (text) => writes.push(text) }) };
  }

  it('redraws at most now and then, shows the end, and erases itself', () => {
    const { writes, line } = recorded(true);
    for (let done = 1; done <= 1000; done++) line.update(done, 1000);
    line.clear();
    expect(writes).toEqual([
      expect.stringContaining('1 call done so far, 999 under way'),
      '\r\x1b[2K1,000 calls done so far',
      '\r\x1b[2K',
    ]);
  });

  it('gives a log a plain line only when the run is slow', () => {
    const { writes, line } = recorded(false);
    line.update(1, 40);
    vi.advanceTimersByTime(31_000);
    line.update(2, 40);
    line.update(40, 40);
    line.clear();
    expect(writes).toEqual(['2 calls done so far, 38 under way\n']);
  });
});

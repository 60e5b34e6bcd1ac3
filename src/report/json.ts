import type { Report } from '../model/report.js';

/** An object's JSON, left open where its list `key` begins. */
function opening(fields: object, key: string): string {
  return `${JSON.stringify(fields).slice(0, -1)},"${key}":[`;
}

/** The report with one case to a line, in pieces: a large one is longer than a string can be. */
export function* jsonPieces({ suites, ...report }: Report): Generator<string> {
  yield opening(report, 'suites');
  for (const [position, { cases, ...suite }] of suites.entries()) {
    yield `${position ? ',' : ''}\n${opening(suite, 'cases')}`;
    let separator = '\n';
    for (const item of cases) {
      yield separator + JSON.stringify(item);
      separator = ',\n';
    }
    yield '\n]}';
  }
  yield '\n]}\n';
}

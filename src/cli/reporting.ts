import type { Shell } from '../core/shell.js';
import type { Options } from '../engine/options.js';
import { EXIT_CODES, type Report } from '../model/report.js';
import { present, VIEWS, type ViewFlags } from '../report/present.js';
import { progressLine } from '../report/progress.js';

/** The library's options, under the names that their flags give them. */
export type RunFlags = Options & { case?: string[]; tag?: string[] };

/** The action of a command that ends in a report. */
export function reporting<Given extends Options>(call: (options: Given) => Promise<Report>) {
  return async (suites: string[], flags: Given & ViewFlags, shell: Shell): Promise<number> => {
    const written = VIEWS.flatMap((view) => flags[view] ?? []);
    const report = await runWith<Given, Report>({ ...flags, suites, written }, shell, call);
    await present(report, flags, shell);
    return EXIT_CODES[report.status];
  };
}

/** Calls the library as the flags ask, and shows its progress meanwhile. */
export function runWith<Flags extends RunFlags, Result>(
  flags: Flags,
  { cwd, env, stderr }: Shell,
  call: (options: Flags) => Promise<Result>,
): Promise<Result> {
  const { update, clear } = progressLine(stderr);
  return call({ ...flags, cases: flags.case, tags: flags.tag, cwd, env, onProgress: update }).finally(clear);
}

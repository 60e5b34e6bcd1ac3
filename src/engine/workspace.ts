import { existsSync, realpathSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { SCHEMAS } from '../checks/check-schema.js';
import { prepareInspector } from '../checks/inspector.js';
import { RunError, UsageError } from '../core/errors.js';
import { hasErrors, type Problem } from '../core/problem.js';
import { type Mask, secretMasker } from '../core/secrets.js';
import type { Shell } from '../core/shell.js';
import { list } from '../core/text.js';
import { listOf } from '../core/values.js';
import { Llm, type LlmOptions } from '../llm/llm.js';
import { loadSuite } from '../load/load.js';
import { type FiledWaiver, loadWaiverFiles } from '../load/waiver-files.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Report, SuiteReport } from '../model/report.js';
import { blankReport, failedReport, worstStatus } from '../model/report-parts.js';
import type { Case, Suite } from '../model/suite.js';
import { withHelperFiles } from '../repo/code-files.js';
import { DiskSource } from '../repo/disk.js';
import { tryGit } from '../repo/git.js';
import { allSuiteFiles, isAtPath, isWanted, type Wanted } from '../repo/suite-files.js';
import { openStore, type Store } from '../store/store.js';
import { prepareCandidate, prepareTarget, type Target, type TargetOptions, TargetRuntime } from '../targets/target.js';
import { secretsInFiles } from './dotenv.js';
import { maskFor, maskReport } from './mask.js';
import type { Options } from './options.js';

/** `storeView` stands between the run and its store. */
type WorkspaceOptions = Options & Pick<LlmOptions, 'spent'> & { storeView?(store: Store): Store };

class InputAtRisk extends UsageError {}

function runsCode({ target, candidates = {}, checks, cases }: Suite): boolean {
  const namesProgram = (settings: object = {}): boolean =>
    ['command', 'function', 'file'].some((key) => key in settings);
  return (
    [target, ...Object.values(candidates), ...checks].some(namesProgram) ||
    cases.some((one) => one.checks?.some(namesProgram))
  );
}

/** The working tree's suites, and what it takes to run them. */
export class Workspace {
  readonly cwd: string;
  env: Shell['env'];
  readonly source: DiskSource;
  readonly wanted: Wanted[];
  readonly storeFolder: string;
  readonly store: Store;
  readonly llm: Llm;
  readonly runtime = new TargetRuntime();
  readonly suites: PreparedSuite[] = [];
  /** By name, for the suites that have any. Only `compare` runs them. */
  readonly candidates = new Map<PreparedSuite, Map<string, Target>>();
  problems: Problem[] = [];
  /** Those in files of their own. */
  waivers: FiledWaiver[] = [];
  /** Both sides' suites. */
  readonly prepared: PreparedSuite[] = [];
  private knowsFileSecrets = false;
  private hideKeys?: Mask;

  constructor(private readonly options: WorkspaceOptions) {
    const cwd = realpathSync(options.cwd ?? process.cwd());
    this.cwd = cwd;
    this.env = options.env ?? process.env;
    const { cacheDir = '.rubric-gate', written = [] } = options;
    this.source = new DiskSource(cwd, [...written, cacheDir]);
    this.wanted = (options.suites ?? []).map((typed) => ({
      typed,
      path: this.source.relativePath(resolve(cwd, typed)),
    }));
    // Inside git's own folder nothing can be committed, and nothing needs ignoring.
    const { gitFolder } = this.source;
    const folder = gitFolder && !options.cacheDir ? join(gitFolder, 'rubric-gate') : resolve(cwd, cacheDir);
    if (options.cacheDir && tryGit(folder, ['ls-files'])) {
      throw new UsageError(
        `The store folder ${cacheDir} holds committed files, so a pull request could plant judgements in it. Use a folder that git does not track.`,
      );
    }
    this.storeFolder = folder;
    const store = openStore(folder, { fresh: options.fresh });
    this.store = options.storeView?.(store) ?? store;
    this.llm = new Llm({ ...options, env: this.env, store: this.store });
  }

  async load(): Promise<void> {
    const all = allSuiteFiles(this.source);
    const inside = this.wanted.filter(({ path }) => !path.startsWith('..'));
    const named = inside.map(({ path }) => path).filter((path) => !all.includes(path) && this.source.read(path));
    const files = [...all, ...named];
    // Anything that is no path may be a suite's `name`, which only loading can tell.
    const byName = this.wanted.some((item) => !files.some((file) => isAtPath(file, item)));
    const { waivers, problems } = loadWaiverFiles(this.source);
    this.waivers = waivers;
    for (const file of files) {
      const atPath = isWanted({ file, name: '' }, this.wanted);
      if (!atPath && !byName) continue;
      const loaded = await loadSuite(this.source, file, SCHEMAS);
      if (!atPath && !isWanted({ file, name: loaded.suite?.name ?? '' }, this.wanted)) continue;
      const prepared = loaded.suite && (await this.prepare(loaded.suite, 'head'));
      if (prepared) this.suites.push(prepared.ready);
      problems.push(...loaded.problems, ...(prepared?.problems ?? []));
    }
    // Suites may share a rubric or cases, whose problems should still be told once.
    const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
    this.problems = [...distinct.values()].sort(
      (a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line || a.column - b.column,
    );
  }

  async prepare(
    suite: Suite,
    side: 'base' | 'head',
    head?: Suite,
  ): Promise<{ ready: PreparedSuite; problems: Problem[] }> {
    if (!this.knowsFileSecrets && runsCode(suite)) {
      this.knowsFileSecrets = true;
      this.env = { ...this.env, ...secretsInFiles(this.source.root, this.runtime.ignored(this.source.root)) };
    }
    const setting = this.setting(side, head);
    const checks = await prepareInspector(suite, setting);
    const { target, problems } = await prepareTarget(suite, setting);
    const ready = { suite, inspector: checks.inspector, target };
    this.prepared.push(ready);
    // Candidates would only repeat the problems of an invalid target.
    for (const [name, candidate] of side === 'head' && !hasErrors(problems)
      ? Object.entries(suite.candidates ?? {})
      : []) {
      const made = await prepareCandidate(suite, name, candidate, setting);
      problems.push(...made.problems);
      if (made.target) this.candidates.set(ready, (this.candidates.get(ready) ?? new Map()).set(name, made.target));
    }
    return { ready, problems: [...checks.problems, ...problems] };
  }

  /** Hides the keys, and what these cases' policy checks match. With no cases, it stands for any of the suite's. */
  maskOf(ready: PreparedSuite, cases: readonly (Case | undefined)[] = [undefined]): Mask {
    this.hideKeys ??= secretMasker(this.env, 'report');
    return maskFor(
      cases.map((testCase) => [ready, testCase]),
      this.hideKeys,
    );
  }

  /** A misspelt name must not pass for a green run. `others` are suites that only base has. */
  requireWanted(others: readonly { file: string; name: string }[] = []): void {
    const found = [...this.suites.map(({ suite }) => suite), ...others];
    const missing = this.wanted.find((item) => !found.some((suite) => isWanted(suite, [item])));
    if (hasErrors(this.problems) || (found.length > 0 && !missing)) return;
    const all = allSuiteFiles(this.source);
    const remedy =
      all.length > 0
        ? `The suites here are ${list(all)}.`
        : 'A suite is a file named *.eval.yml, and "rubric-gate init" writes one.';
    throw new UsageError(`${missing ? `No suite matches "${missing.typed}".` : 'No suites found.'} ${remedy}`);
  }

  /** A report must never replace a file that a suite reads, even one that this run was not asked about. */
  async protectInputs(): Promise<void> {
    const { source, cwd, options } = this;
    const existing = (options.written ?? []).filter((path) => existsSync(resolve(cwd, path)));
    const paths = new Map(existing.map((path) => [source.relativePath(realpathSync(resolve(cwd, path))), path]));
    if ([...paths.keys()].every((path) => path.startsWith('..'))) return;
    for (const file of this.wanted.length > 0 ? allSuiteFiles(source) : []) {
      const { suite } = await loadSuite(source, file, SCHEMAS);
      if (suite) await prepareInspector(suite, this.setting('head'));
    }
    // A target's program is run, and it is the program that reads its inputs.
    const programs = this.suites.flatMap(({ suite: { folder, target } }) => {
      const words = [...(target?.command ?? '').split(/[\s"']+/), target?.function ?? '', ...listOf(target?.inputs)];
      const named = words.map((word) => posix.join(folder, word)).filter((path) => source.entries().has(path));
      return [...words.map((word) => join(folder, word)), ...withHelperFiles(source, named, folder)];
    });
    const onDisk = [...source.filesRead, ...programs].map((path) => join(source.root, path)).filter(existsSync);
    const read = new Set(onDisk.map((file) => source.relativePath(realpathSync(file))));
    const [, typed] = [...paths].find(([path]) => read.has(path)) ?? [];
    if (typed)
      throw new InputAtRisk(`A suite reads ${typed}, so no report may replace it. Give the flag another file.`);
  }

  private setting(side: 'base' | 'head', head?: Suite): TargetOptions {
    return { ...this.options, side, head, env: this.env, store: this.store, llm: this.llm, runtime: this.runtime };
  }

  /** Ends every process and removes every temporary checkout. Returns warnings for the report. */
  async close(): Promise<string[]> {
    await this.runtime.close();
    this.source.dispose();
    return this.store.close();
  }
}

/** load → validate → `work` → report. An invalid suite stops before `work`, and no failure escapes as an exception. */
export async function withWorkspace(
  command: Report['command'],
  options: WorkspaceOptions,
  work: (workspace: Workspace, report: Report) => Promise<SuiteReport[]>,
): Promise<Report> {
  let report = blankReport(command);
  let workspace: Workspace | undefined;
  try {
    workspace = new Workspace(options);
    await workspace.load();
    await workspace.protectInputs();
    if (command !== 'check') workspace.requireWanted();
    report.suites = hasErrors(workspace.problems) ? [] : await work(workspace, report);
    // `work` may find problems that take base to see.
    report.status = hasErrors(workspace.problems) ? 'invalid' : worstStatus(report.suites.map(({ status }) => status));
  } catch (error) {
    // With no report to return, nothing can be written.
    if (error instanceof InputAtRisk) {
      await workspace?.close();
      throw error;
    }
    report = { ...failedReport(command, error), commits: report.commits };
  }
  if (!workspace) return report;
  const { problems, llm, prepared } = workspace;
  const notes = [...sliceNotes(options), ...report.notes, ...llm.notes(), ...(await workspace.close())];
  const estimate = options.dryRun ? llm.estimate() : undefined;
  return maskReport({ ...report, problems, notes, usage: llm.usage(), estimate }, prepared, workspace.env);
}

/** For a command that makes something other than a report. An invalid suite gives no `value`, and a failure is thrown. */
export async function fromWorkspace<Value>(
  options: Options,
  work: (workspace: Workspace, notes: string[]) => Promise<Value>,
): Promise<{ report: Report; value?: Value }> {
  let value: Value | undefined;
  const report = await withWorkspace('run', options, async (workspace, { notes }) => {
    value = await work(workspace, notes);
    return [];
  });
  if (report.errors.length === 0) return { report, value };
  throw new (report.status === 'invalid' ? UsageError : RunError)(report.errors.join('\n'));
}

function sliceNotes({ tags = [], cases = [] }: Options): string[] {
  const filters = [
    ...(tags.length > 0 ? [`tagged ${tags.join(' or ')}`] : []),
    ...(cases.length > 0 ? [`named ${list(cases)}`] : []),
  ];
  return filters.length > 0 ? [`Only cases ${filters.join(' and ')} were run.`] : [];
}

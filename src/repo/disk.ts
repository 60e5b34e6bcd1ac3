import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { OutsideRepository } from '../core/errors.js';
import { git, gitRecords, tryGit } from './git.js';
import { fingerprintOf, matching, resolveInside } from './paths.js';
import type { Source } from './source.js';

/** The working tree, with uncommitted and untracked files. Outside a git repository, the folder itself. */
export class DiskSource implements Source {
  readonly temporary = false;
  readonly root: string;
  /** Where git keeps its own files, shared by all worktrees. */
  readonly gitFolder?: string;
  private readonly written: string[];
  private paths?: string[];
  private blobs?: Map<string, string>;

  /** `written` names the files and folders that this run writes, which are no input to anything. */
  constructor(cwd: string, written: readonly string[] = []) {
    const [root, gitFolder] = tryGit(cwd, ['rev-parse', '--show-toplevel', '--git-common-dir'])?.split('\n') ?? [];
    this.root = realpathSync(root ?? cwd);
    this.gitFolder = gitFolder && resolve(cwd, gitFolder);
    this.written = written.map((path) => this.relativePath(resolve(realpathSync(cwd), path)));
  }

  relativePath(absolute: string): string {
    return relative(this.root, absolute).replaceAll(sep, '/');
  }

  read(path: string): Buffer | undefined {
    const file = join(this.root, resolveInside('.', path));
    if (!existsSync(file)) return undefined;
    try {
      resolveInside('.', this.relativePath(realpathSync(file)));
    } catch {
      throw new OutsideRepository(path);
    }
    return statSync(file).isFile() ? readFileSync(file) : undefined;
  }

  glob(patterns: readonly string[]): string[] {
    this.paths ??= this.listFiles().filter((path) => !this.isWritten(path));
    return matching(this.paths, patterns).filter((path) => existsSync(join(this.root, path)));
  }

  fingerprint(patterns: readonly string[]): string {
    this.blobs ??= this.hashFiles();
    return fingerprintOf(this.blobs, patterns);
  }

  async checkout(): Promise<string> {
    return this.root;
  }

  commit(): string | undefined {
    return tryGit(this.root, ['rev-parse', '--verify', '--quiet', 'HEAD']);
  }

  /** Whether a sparse checkout left the file out, so that its absence is no deletion. */
  isSparse(path: string): boolean {
    return tryGit(this.root, ['--literal-pathspecs', 'ls-files', '-t', '--', path])?.startsWith('S') ?? false;
  }

  private isWritten(path: string): boolean {
    return this.written.some((written) => path === written || path.startsWith(`${written}/`));
  }

  private listFiles(folder = ''): string[] {
    if (this.gitFolder) return [...new Set(gitRecords(this.root, ['ls-files', '-zco', '--exclude-standard']))];
    return readdirSync(join(this.root, folder), { withFileTypes: true }).flatMap((entry) => {
      if (!entry.isDirectory()) return [folder + entry.name];
      return /^(\.|node_modules$)/.test(entry.name) ? [] : this.listFiles(`${folder}${entry.name}/`);
    });
  }

  /** Git's own blob ids, so that only edited files are read and the result matches a revision's. */
  private hashFiles(): Map<string, string> {
    const blobs = new Map<string, string>();
    for (const record of this.gitFolder ? gitRecords(this.root, ['ls-files', '-zs']) : []) {
      blobs.set(record.slice(record.indexOf('\t') + 1), record.split(' ', 2)[1] ?? '');
    }
    const edited = this.gitFolder
      ? gitRecords(this.root, ['ls-files', '-zmo', '--exclude-standard'])
      : this.listFiles();
    const files: string[] = [];
    for (const path of edited.filter((path) => !this.isWritten(path))) {
      const file = join(this.root, path);
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (!stats) blobs.delete(path);
      else if (stats.isSymbolicLink()) blobs.set(path, readlinkSync(file));
      else if (stats.isFile()) files.push(path);
      else blobs.set(path, new DiskSource(file).nestedFingerprint(this.root));
    }
    if (files.length > 0) {
      const ids = git(this.root, ['hash-object', '--stdin-paths'], { input: `${files.join('\n')}\n` }).split('\n');
      for (const [index, path] of files.entries()) blobs.set(path, ids[index] ?? '');
    }
    return blobs;
  }

  /** An edited submodule counts by its own files; a plain folder's files are listed one by one already. */
  private nestedFingerprint(outerRoot: string): string {
    return this.root === outerRoot ? '' : this.fingerprint(['**']);
  }
}

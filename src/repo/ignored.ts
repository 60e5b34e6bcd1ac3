// A temporary checkout lacks the files that git ignores. These functions lend it those of the user's checkout.
import fs from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { tryGit } from './git.js';
import { lstatOrNone, matcher } from './paths.js';
import type { Source } from './source.js';

/** What an ignored file or folder is to an application. */
export type IgnoredKind = 'packages' | 'settings' | 'litter' | 'cache' | 'code' | 'data';

const SETTINGS = ['**/.env', '**/.env.*', '**/*.env', '**/.envrc', '**/.npmrc', '**/gha-creds-*.json'];
const LITTER = [
  '**/{__pycache__,.*_cache,logs,log,coverage,htmlcov,.coverage,.DS_Store,.idea,.vscode,.turbo,.tox,.rubric-gate}',
  '**/*.{log,pyc,tmp,swp,tsbuildinfo,egg-info}',
];
const CACHES = ['**/{*cache*,*Cache*,tmp,temp}'];
/** A small file is copied, so that base cannot write to the user's. Anything else is linked. */
const LARGEST_COPY = 64 * 2 ** 20;
const LARGEST_BUILD = 256 * 2 ** 20;
/** A copy may have had a few lines added, such as a key. */
const MOST_APPENDED = 4096;
const CODE = /\.([cm]?[jt]sx?|py|pyd|so|dll|dylib|exe|node|wasm|class|jar|rb|php|sh|rlib|o)$/;

/** The outermost files and folders that git ignores. */
export function ignoredPaths(root: string): string[] {
  const listed = tryGit(root, ['ls-files', '-zoi', '--exclude-standard', '--directory']) ?? '';
  let folder = '\0';
  return listed.split('\0').flatMap((path) => {
    if (!path || path.startsWith(folder)) return [];
    if (path.endsWith('/')) folder = path;
    return path.replace(/\/$/, '');
  });
}

export function isNodeModules(path: string): boolean {
  return basename(path) === 'node_modules';
}

function isVirtualEnvironment(folder: string): boolean {
  return ['pyvenv.cfg', 'conda-meta'].some((mark) => fs.existsSync(join(folder, mark)));
}

function isReadable(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** A file, or the files in a folder. What this user cannot read, such as a container's volume, is left out. */
export function* filesAt(path: string): Generator<{ file: string; stats: fs.Stats }> {
  const stats = isReadable(path) ? lstatOrNone(path) : undefined;
  if (stats?.isDirectory()) for (const name of fs.readdirSync(path)) yield* filesAt(join(path, name));
  else if (stats) yield { file: path, stats };
}

/** The ignored files, such as `.env`, that hold an application's variables. */
export function settingsFiles(root: string, ignored: readonly string[]): string[] {
  return ignored
    .filter(matcher(SETTINGS))
    .filter((path) => isReadable(join(root, path)) && fs.statSync(join(root, path)).isFile());
}

export function kindsOfIgnored(root: string, paths: readonly string[]): Map<string, IgnoredKind> {
  const [isSettings, isLitter, isCache] = [matcher(SETTINGS), matcher(LITTER), matcher(CACHES)];
  const kindOf = (path: string): IgnoredKind => {
    if (isNodeModules(path) || isVirtualEnvironment(join(root, path))) return 'packages';
    if (isSettings(path)) return 'settings';
    if (isLitter(path)) return 'litter';
    if (isCache(path)) return 'cache';
    for (const { file, stats } of filesAt(join(root, path))) {
      const program = stats.isFile() && stats.mode & fs.constants.S_IXUSR && !basename(file).includes('.');
      if (program || CODE.test(file)) return 'code';
    }
    return 'data';
  };
  return new Map(paths.map((path) => [path, kindOf(path)]));
}

/** Gives the checkout at `to` an ignored file or folder of the one at `from`. False if it has its own. */
export function lend(path: string, from: string, to: string): boolean {
  const [original, lent] = [join(from, path), join(to, path)];
  const stats = lstatOrNone(original);
  if (!stats || lstatOrNone(lent) || (lstatOrNone(dirname(lent))?.isFile() ?? false)) return false;
  fs.mkdirSync(dirname(lent), { recursive: true });
  if (stats.isSymbolicLink()) {
    // A workspace's package is a link into the repository, and must lead to this side's code.
    const destination = resolve(dirname(original), fs.readlinkSync(original));
    const way = relative(from, destination);
    const own = !way.startsWith('..') && !way.includes('node_modules');
    fs.symlinkSync(own ? join(to, way) : destination, lent, 'junction');
  } else if (stats.isDirectory() && /(^|\/)node_modules(\/(@[^/]+|\.bin))?$/.test(path)) {
    for (const name of fs.readdirSync(original)) if (name !== '.cache') lend(`${path}/${name}`, from, to);
  } else if (stats.isFile() && stats.size <= LARGEST_COPY && isReadable(original)) fs.copyFileSync(original, lent);
  else fs.symlinkSync(original, lent, 'junction');
  return true;
}

/** For a build or a cache, which a program may write to. Through a link it would overwrite the user's. */
export function lendCopy(path: string, from: string, to: string): boolean {
  if (lstatOrNone(join(to, path))) return false;
  let room = LARGEST_BUILD;
  for (const { stats } of filesAt(join(from, path))) {
    room -= stats.size;
    if (room < 0) return false;
  }
  const mode = fs.constants.COPYFILE_FICLONE;
  fs.cpSync(join(from, path), join(to, path), { recursive: true, verbatimSymlinks: true, mode, filter: isReadable });
  return true;
}

/** A lent copy of a file that the change edits, as `.env` may be of `.env.example`, becomes base's version of it. */
export function restoreCopy(file: string, base: Source, head: Source): boolean {
  // Writing through a link would change the user's own file.
  const size = lstatOrNone(file)?.isFile() ? fs.statSync(file).size : 0;
  return head.changesSince(base).some((path) => {
    const own = lstatOrNone(join(head.root, path))?.size ?? 0;
    if (own === 0 || own > size || size - own > MOST_APPENDED) return false;
    const [copy, before, after] = [fs.readFileSync(file), base.read(path), head.read(path)];
    const isCopy = before && after && copy.subarray(0, after.length).equals(after);
    if (isCopy) fs.writeFileSync(file, Buffer.concat([before, copy.subarray(after.length)]));
    return isCopy;
  });
}

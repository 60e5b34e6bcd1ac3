// Code that an application never imports, and that makes what it reads. Finding it can only add to a target's inputs.
import { posix } from 'node:path';
import { escapeRegex } from '../core/text.js';
import { isCode } from '../repo/code-files.js';
import { filesMentioning } from '../repo/git.js';
import { kindsOfIgnored } from '../repo/ignored.js';
import { filesRunBy } from '../repo/inputs.js';
import { matcher } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import type { TargetRuntime } from './runtime.js';
import { jobsThatRunGate } from './workflow.js';

/** Tests and tools make nothing for the application. */
const TOOLS = [
  '**/.*',
  '**/.*/**',
  '**/{vite,vitest,eslint,jest,webpack,rollup,tsup,playwright,next,tailwind,prettier,babel}.config.*',
  '**/{setup.py,*.test.*,*.spec.*,test_*.py}',
];

/** Before a quoted word, that it is neither looked up nor compared, as in `reply['data']` or `mode === 'build'`. */
const NO_KEY = String.raw`(?<![\w)\]]\[|[=!]= ?|\.get\()`;

/** A name with an extension counts anywhere. One such as "data" counts only where a quoted path starts with it. */
function mentionOf(path: string): RegExp {
  const parts = path.split('/').map(escapeRegex);
  if (posix.extname(path)) return new RegExp(`(?<![\\w.-])${parts.at(-1)}(?![\\w-])`);
  const endings = parts.map((_, index) => parts.slice(index).join('/'));
  return new RegExp(
    `(${NO_KEY}["'\`}][./]*(${endings.join('|')})["'\`/](?!:))|(^|[\\s=])[./]*(${endings.join('|')})/\\w`,
    'm',
  );
}

/** The other code that names ignored data which these files name, such as the script that builds an index. */
function dataBuilders(files: readonly string[], source: Source, runtime: TargetRuntime): string[] {
  const code = files.filter(isCode).map((file) => source.text(file));
  const named = runtime
    .ignored(source.root)
    .filter((path) => code.some((text) => text.includes(posix.basename(path)) && mentionOf(path).test(text)));
  const data = [...kindsOfIgnored(source.root, named)].flatMap(([path, kind]) => (kind === 'data' ? path : []));
  const [commit, words] = [source.commit(), data.map((path) => posix.basename(path))];
  if (!commit || data.length === 0) return [];
  return runtime
    .once(['mentions', commit, words], () => filesMentioning(source.root, commit, words))
    .filter((file) => !files.includes(file) && data.some((path) => mentionOf(path).test(source.text(file))));
}

/** The scripts that the workflow runs before the gate, and those that build the data that `files` read. */
export function buildersOf(files: readonly string[], source: Source, runtime: TargetRuntime): string[] {
  const scripts = jobsThatRunGate(source).flatMap(({ work }) => work.flatMap((one) => filesRunBy(source, '.', one)));
  const isTool = matcher(TOOLS);
  return [...dataBuilders(files, source, runtime), ...scripts].filter((path) => isCode(path) && !isTool(path));
}

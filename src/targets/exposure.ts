// Base is rebuilt in head's job. It is exposed unless a short list of facts shows that nothing of head's reached it.
// A fact that cannot be observed is false.
import { existsSync, realpathSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { list } from '../core/text.js';
import type { Opened } from '../process/opened-files.js';
import { isInside } from '../process/python.js';
import type { IgnoredKind } from '../repo/ignored.js';
import type { Source } from '../repo/source.js';
import { editedManifests, installedAt, ownPackages } from './packages.js';
import type { Application, Site } from './site.js';
import { editedWorkflows, workOfThisJob } from './workflow.js';

/** Packages have a fact of their own. Settings such as `.env`, bytecode and logs are not made from head's files. */
const HARMLESS: readonly IgnoredKind[] = ['packages', 'settings', 'litter'];

function throughJob({ suite, context }: Application, head: Source): string | undefined {
  const edited = editedWorkflows(suite.source, head);
  if (edited.length > 0) return `this change edits ${list(edited)}`;
  if (!context.env.CI && !context.env.GITHUB_ACTIONS) return undefined;
  const work = workOfThisJob(head, context.env);
  if (!work) return 'the gate cannot see what this job did before it';
  return work.length > 0 ? `the job has "${work[0]}" before the gate` : undefined;
}

function throughPackages(
  { suite, context }: Application,
  head: Source,
  site: Site,
  opened?: Opened,
): string | undefined {
  const borrowed = (opened?.packages ?? []).filter(
    (folder) => existsSync(folder) && !isInside(site.root, realpathSync(folder)),
  );
  const edited = context.runtime.once(['manifests'], () => editedManifests(suite.source, head));
  const mayBorrow = borrowed.length > 0 || (!site.installed && (!opened || opened.unobserved));
  if (mayBorrow && edited.length > 0) return `base ran on head's packages, and this change edits ${list(edited)}`;
  // No registry has these: a tool generated them, as Prisma does, or copied them from head's files.
  const own = context.runtime.once(['own packages'], () => ownPackages(head));
  const [made] = borrowed.filter((folder) => {
    const [name] = installedAt(folder)[0] ?? [];
    return folder.includes('node_modules') && isInside(head.root, realpathSync(folder)) && (!name || own.has(name));
  });
  return made && `base loaded node_modules/${basename(made)}, which was made from head's files`;
}

function throughFiles({ suite, context }: Application, head: Source, site: Site, opened?: Opened): string | undefined {
  const kinds = context.runtime.kindsOfIgnored(head.root);
  const ignored = [...kinds.keys()].filter((path) => !HARMLESS.includes(kinds.get(path) as IgnoredKind));
  const pathIn = (root: string, file: string): string => relative(root, file).replaceAll(sep, '/');
  const under = (folders: readonly string[], path: string): boolean =>
    folders.some((folder) => `${path}/`.startsWith(`${folder}/`));
  for (const file of opened?.read ?? []) {
    const isUsers = isInside(head.root, file);
    const path = pathIn(isUsers ? head.root : site.root, file);
    if (under(ignored, path) && (isUsers || under([...site.lent.keys()], path)))
      return `base opened ${path}, which git ignores`;
    if (isUsers && head.changesSince(suite.source).includes(path)) return `base opened head's own ${path}`;
  }
  // A shell, a native module or a program in another language is seen only by the file system.
  for (const [path, wasRead] of site.lent) {
    const read = ignored.includes(path) && wasRead();
    if (read) return `base opened ${path}, which git ignores`;
    if (read === undefined && (!opened || opened.unobserved)) return `base may have opened ${path}, which git ignores`;
  }
  // Base may also limp without what lies in or beside the user's checkout, and that no commit holds.
  const lacked = (opened?.missing ?? [])
    .map((file) => pathIn(site.root, file))
    .find((path) => {
      const isBeside = path.startsWith('../') && !/(^|\/)(node_modules|package\.json)(\/|$)/.test(path);
      const isLoose = isBeside || under(ignored, path) || (head.isUntracked(path) && !path.endsWith('.pyc'));
      return isLoose && existsSync(resolve(head.root, path)) && !existsSync(join(site.root, path));
    });
  return lacked && `base looked for ${lacked}, which no commit holds`;
}

/** How head's work may have reached base so far, as a clause. */
export function exposureOf(application: Application, head: Source, site: Site, opened?: Opened): string | undefined {
  const { runtime } = application.context;
  if (runtime.headIsSetUp) return `base ran after head's "setup"`;
  return (
    runtime.once(['job'], () => throughJob(application, head) ?? '') ||
    (throughPackages(application, head, site, opened) ?? throughFiles(application, head, site, opened))
  );
}

// A program at its site, with the files that it opens in view.
import { dirname, relative, sep } from 'node:path';
import { batched } from '../core/batch.js';
import { OpenedFiles } from '../process/opened-files.js';
import { withPreload } from '../process/preload.js';
import { sentCase } from './answer.js';
import { asker } from './asker.js';
import { exposureOf } from './exposure.js';
import { watchForEdits } from './mid-run-edits.js';
import { installedAt } from './packages.js';
import { withProviderErrors } from './provider-errors.js';
import { type Application, openSite } from './site.js';
import type { Produced } from './stored.js';
import type { Request } from './types.js';
import { unfetchedInput } from './unfetched.js';

export interface Session {
  produce(requests: Request[]): Promise<Produced>[];
  packages(): [name: string, version: string][];
}

/** Throws when the side cannot be set up. `onOpened` is told of the repository's files that an answer may rest on. */
export async function openSession(application: Application, onOpened: (paths: string[]) => void): Promise<Session> {
  const { suite, inputs, context } = application;
  const { source } = suite;
  const { head, runtime } = context;
  const site = await openSite(application);
  const isUsersOwn = site.root === source.root;
  // Base may look beside its checkout, or into the user's.
  const files = new OpenedFiles(isUsersOwn ? [site.root] : [dirname(site.root), source.root]);
  runtime.onClose(() => files.dispose());
  const counted = [...inputs.files().keys(), ...inputs.unlistedInputs().keys()];
  const editedInput = watchForEdits(source.root, isUsersOwn ? counted : []);
  const ask = withProviderErrors(asker(application, { ...site, env: { ...withPreload(site.env), ...files.env } }));

  /** What holds for every answer that has arrived so far. */
  function observe(): Partial<Produced> {
    const opened = files.seen();
    const edited = editedInput(opened);
    const message = edited
      ? `${edited} changed while the target was running, so its outputs belong to no one version. Run it again.`
      : unfetchedInput(application, site.root, opened);
    if (message) return { made: { failure: 'error', message } };
    const written = new Set(opened?.written);
    const read = (opened?.read ?? []).filter((file) => !written.has(file));
    const paths = read.map((file) => relative(site.root, file).replaceAll(sep, '/'));
    onOpened(paths.filter((path) => source.entries().has(path)));
    return { exposure: head && exposureOf(application, head.source, site, opened) };
  }
  const observed = batched(async (answers: Produced['made'][]) => {
    const seen = observe();
    return answers.map((made) => ({ made, ...seen }));
  });

  return {
    produce: (requests) => ask(requests.map(({ testCase }) => sentCase(testCase))).map((made) => made.then(observed)),
    packages: () => (files.seen()?.packages ?? []).flatMap(installedAt),
  };
}

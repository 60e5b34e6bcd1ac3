// A program at its site, with the files that it opens and its model calls in view.
import { dirname, join, relative, sep } from 'node:path';
import { observeTrials, requestsOf } from '../calls/observed-trials.js';
import { batched } from '../core/batch.js';
import { RunError } from '../core/errors.js';
import type { Case } from '../model/suite.js';
import { OpenedFiles } from '../process/opened-files.js';
import { asker, type SentTrial } from './asker.js';
import { exposureOf } from './exposure.js';
import { watchForEdits } from './mid-run-edits.js';
import { installedAt } from './packages.js';
import { observerOf } from './relayed.js';
import { type Application, openSite } from './site.js';
import type { Produced } from './stored.js';
import type { Request } from './types.js';
import { unfetchedInput } from './unfetched.js';

export interface Session {
  produce(requests: Request[]): Promise<Produced>[];
  /** As in `Target`. */
  rehearse(testCase: Case): Promise<string[]>;
  packages(): [name: string, version: string][];
}

function trialOf(request: Request): SentTrial {
  return { caseId: request.testCase.id, sample: request.draw.sample, request };
}

/**
 * Throws when the side cannot be set up. `onOpened` is told of the repository's files that an answer may rest on.
 * `sample` names the trial that it is opened for.
 */
export async function openSession(
  application: Application,
  onOpened: (paths: string[]) => void,
  sample: string,
): Promise<Session> {
  const { suite, inputs, context } = application;
  const { source } = suite;
  const { head, runtime } = context;
  const { observer, relayed } = await observerOf(application);
  const setup = observer.begin({ caseId: '', sample });
  const site = await openSite({ ...application, relayed }).catch(async (error: unknown) => {
    const outage = (await observer.untied.settle()).failed?.reply.outage;
    throw outage ? new RunError(outage.message) : error;
  });
  await observer.end(setup);
  const isUsersOwn = site.root === source.root;
  // Base may look beside its checkout, or into the user's.
  const watched = isUsersOwn ? [site.root] : [dirname(site.root), source.root];
  const files = new OpenedFiles(join(runtime.temporaryFolder(), 'log'), watched);
  const counted = [...inputs.files().keys(), ...inputs.unlisted().keys()];
  const editedInput = watchForEdits(source.root, isUsersOwn ? counted : []);
  const ask = asker(application, { ...site, env: { ...relayed(site.env), ...files.env } }, observer);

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
    produce(requests) {
      return observeTrials(observer, requests.map(trialOf), ask).map((made) => made.then(observed));
    },
    async rehearse(testCase) {
      const apart = await observerOf(application, { rehearses: true });
      const askApart = asker(application, { ...site, env: apart.relayed(site.env) }, apart.observer);
      return requestsOf(apart.observer, trialOf({ testCase, draw: { sample: '', storedOnly: true } }), askApart);
    },
    packages: () => (files.seen()?.packages ?? []).flatMap(installedAt),
  };
}

import { type Fields, valueAt } from '../../core/values.js';
import { STARTER_MODEL } from '../../init/template.js';
import type { Assertion } from './assertions.js';
import type { Config, Entry } from './config.js';
import type { Needs } from './needs.js';
import { asGrader, type Provider, readProviders } from './providers.js';
import { assertionsOf, type Test } from './tests.js';

/** The provider that promptfoo would ask to grade an assertion, if the config names one. */
export function graderOf(config: Config, test: Test, { entry, type }: Assertion): Provider | undefined {
  const named = [asGrader(config, config.get(entry, 'provider')), test.gradingOptions.get('provider')];
  const found = named.find((one): one is Entry => one?.value !== undefined);
  if (!found) return undefined;
  // A grader may be a mapping from each kind of model to its provider.
  const kind = type.startsWith('similar') ? 'embedding' : 'text';
  const ofKind = config.get(found, kind);
  if (ofKind.value === undefined && valueAt(found.value, ['text'])) return undefined;
  return readProviders(config, ofKind.value === undefined ? found : ofKind)[0];
}

/** A suite has one judge: the first grading provider that is a model. */
export function judgeOf(config: Config, tests: readonly Test[], needs: Needs): Fields {
  if (config.options.judge) return { model: config.options.judge };
  const graders = tests
    .flatMap((test) => assertionsOf(test).flatMap((one) => graderOf(config, test, one) ?? []))
    .filter(({ model }) => model);
  const [judge] = graders;
  const change = 'Change "judge.model" in the suite if you want another.';
  if (!judge?.model) {
    const message = `the config names no grading provider, so the judge is ${STARTER_MODEL}`;
    config.notes.add('changed-on-import', config.top, message, change);
    return { model: STARTER_MODEL };
  }
  const { name, api } = judge.model;
  needs.model(judge, 'JUDGE');
  for (const { entry } of graders.filter(({ model }) => model?.name !== name)) {
    const message = `a suite has one judge, so ${name} stands in for another grading provider`;
    config.notes.add('changed-on-import', entry, message, change);
  }
  return { model: name, api: api === 'chat' ? undefined : api };
}

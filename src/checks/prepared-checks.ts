import { posix } from 'node:path';
import { asBadSetting, type BadSetting } from '../core/bad-setting.js';
import { digest } from '../core/hash.js';
import { canonical } from '../core/json.js';
import { remember } from '../core/remember.js';
import type { Check } from '../model/check.js';
import type { Suite } from '../model/suite.js';
import { forAnyExpected } from './any-expected.js';
import { definitionOf } from './check-schema.js';
import type { Scorer, Services, Test } from './definition.js';
import type { ScorerOptions, ScorerProgram } from './scorer-program.js';

/** A check, ready to run in exactly one of three ways: at once, through the user's code, or not at all. */
export interface PreparedCheck {
  test?: Test;
  scorer?: Scorer;
  broken?: BadSetting;
}

/** A suite's checks, each made ready once however many cases bring a copy of it. */
export class PreparedChecks {
  private readonly pending = new Map<string, Promise<PreparedCheck>>();
  private readonly byIdentity = new WeakMap<Check, PreparedCheck>();
  private readonly byContent = new Map<string, PreparedCheck>();
  private readonly programs = new Map<string, ScorerProgram>();

  constructor(
    private readonly suite: Suite,
    private readonly options: ScorerOptions,
  ) {}

  /** `file` holds the check. Its paths start from there, or else from the suite. */
  async prepare(check: Check, file: string): Promise<PreparedCheck> {
    const known = this.byIdentity.get(check);
    if (known) return known;
    const content = JSON.stringify(check);
    const prepared = await remember(this.pending, file + content, () => this.make(check, file));
    this.byIdentity.set(check, prepared);
    this.byContent.set(content, prepared);
    return prepared;
  }

  /** A check that `prepare` has already been given, or a copy of one. */
  get(check: Check): PreparedCheck | undefined {
    return this.byIdentity.get(check) ?? this.byContent.get(JSON.stringify(check));
  }

  private async make(check: Check, file: string): Promise<PreparedCheck> {
    const { suite, options, programs } = this;
    const services: Services = {
      async schema(document) {
        const { compileSchema } = await import('./json-schema.js');
        const { test, documents } = await compileSchema(suite.source, { path: file, document });
        return { test, fingerprint: documents.length > 1 ? digest(canonical(documents.slice(1))) : undefined };
      },
      nationalPhones: async () => (await import('./phone-numbers.js')).isNationalPhone,
      async scorer(settings) {
        const { scorerFor } = await import('./scorer.js');
        return scorerFor(settings, { suite, folder: posix.dirname(file), options, programs });
      },
    };
    try {
      const made = await definitionOf(check).test(check, services);
      return 'ask' in made ? { scorer: made } : { test: forAnyExpected(made) };
    } catch (error) {
      return { broken: asBadSetting(error) };
    }
  }
}

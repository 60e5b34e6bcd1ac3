import * as z from 'zod';
import { quote } from '../../core/wording.js';
import { type Config, type Entry, isFileReference, scriptIn } from './config.js';

const MOST_NESTED_SETS = 5;

const assertionSchema = z.object({
  type: z.string(),
  value: z.unknown().optional(),
  threshold: z.number().optional(),
  weight: z.number().min(0).default(1),
  metric: z.string().optional(),
  config: z.unknown().optional(),
  transform: z.unknown().optional(),
});
const ASSERTION_KEYS = [...Object.keys(assertionSchema.shape), 'assert', 'provider'];

export interface Assertion extends z.infer<typeof assertionSchema> {
  entry: Entry;
  /** `type` is without its "not-". */
  negated: boolean;
  /** For an `assert-set`. */
  members: Assertion[];
}

export function readAssertions(config: Config, list: Entry, depth = 0): Assertion[] {
  const entries = config.items(list).flatMap((item) => config.inlineOrFile(item).flatMap((file) => config.items(file)));
  if (depth > MOST_NESTED_SETS && entries.length > 0) {
    list.scope.report('too-large', `assert-sets are nested more than ${MOST_NESTED_SETS} deep`, 'Flatten them.');
    return [];
  }
  return entries.flatMap((entry) => {
    const written = config.parse(assertionSchema, entry, 'the assertion');
    if (!written?.type) return [];
    config.noteOtherKeys(entry, ASSERTION_KEYS, "an assertion's");
    const type = written.type.replace(/^not-/, '');
    const members = readAssertions(config, config.get(entry, 'assert'), depth + 1);
    return [
      { ...written, type, negated: type !== written.type, value: loaded(config, entry, written.value), entry, members },
    ];
  });
}

/** A value that is kept in a data file, read from it. */
function loaded(config: Config, entry: Entry, value: unknown): unknown {
  if (!isFileReference(value) || scriptIn(value) || /\.rb(:\w+)?$/.test(value)) return value;
  const [file] = config.texts(value, config.get(entry, 'value'));
  if (!file) return undefined;
  const message = `the value in ${quote(file.path)} was copied into the suite`;
  config.notes.add('changed-on-import', entry, message, 'Make later edits in the suite.');
  return /\.(ya?ml|json)$/i.test(file.path) ? config.document(file)?.value : file.text.trim();
}

/** Notes that an assertion was left out. */
export function leaveOut(config: Config, assertion: Assertion, why: string, fix: string): undefined {
  const type = `${assertion.negated ? 'not-' : ''}${assertion.type}`;
  config.notes.add('not-imported', assertion.entry, `the assertion ${quote(type)} ${why}`, fix);
  return undefined;
}

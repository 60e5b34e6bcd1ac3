import * as z from 'zod';
import { valueAt } from '../../core/values.js';
import { DEFAULT_MAX_TURNS, MOST_TURNS } from '../../model/user-schema.js';
import { copyOf } from './adapter.js';
import type { Config } from './config.js';
import type { Pair } from './outputs.js';
import { fill, isPlain, mapText, placeholdersIn, textsIn } from './placeholders.js';
import { readProviders } from './providers.js';
import { outputsOf } from './target.js';
import { assertionsOf, type Test } from './tests.js';

/** promptfoo gives assertions a transcript as the output. These types read a whole conversation here too. */
const READS_ALL = /^(llm-rubric|i?contains(-any|-all)?|regex|assert-set)$/;

const settingsSchema = z.strictObject({
  instructions: z.string().default('{{instructions}}'),
  maxTurns: z.int().min(1).max(MOST_TURNS).default(DEFAULT_MAX_TURNS),
  initialMessages: z.array(z.object({ role: z.enum(['user', 'assistant']), content: z.string() })).optional(),
  stateful: z.literal(false).optional(),
});

/** A test of promptfoo's simulated user as a case for ours. Undefined for any other, and for one that needs promptfoo. */
export function withOwnUser(config: Config, written: Test, pairs: readonly Pair[]): Test | undefined {
  const [provider] = written.provider ? readProviders(config, written.provider) : [];
  if (provider?.id !== 'promptfoo:simulated-user') return undefined;
  const { vars } = written;
  const opening = vars.initialMessages && { initialMessages: vars.initialMessages };
  const { data } = settingsSchema.safeParse(Object.assign({}, copyOf(config, provider.settings), opening));
  const scenario = data && fill(data.instructions, vars);
  const user = data && scenario?.trim() && { scenario, max_turns: data.maxTurns };
  const messages = mapText(data?.initialMessages, (text) => fill(text, vars));
  const test = user ? { ...written, provider: undefined, user: { ...user, messages } } : undefined;

  // A prompt that names the input or the messages would be sent as a turn, and not as the system message.
  const isSystemPrompt = ({ prompt }: Pair): boolean =>
    !placeholdersIn(prompt.text ?? '').some((name) => /^(input|messages|scenario)\b/.test(name));
  const fits =
    test &&
    textsIn(data).every(isPlain) &&
    !valueAt(provider.options.value, ['transform']) &&
    !test.gradingOptions.has('rubricPrompt') &&
    !test.scoringFunction &&
    assertionsOf(test).every(({ type, special }) => READS_ALL.test(type) && !special) &&
    pairs.every((pair) => isSystemPrompt(pair) && outputsOf(config, pair, [test], false).kind === 'prompt');
  const [message, fix] = fits
    ? [
        "the judge's model now plays the simulated user, and assertions read only what the assistant says",
        'Change "user.model" in the suite if you want another.',
      ]
    : [
        'promptfoo still plays a simulated user, so the two sides meet different users, and no turn is named',
        'Give the suite a "function" target and a "user", and each case its instructions as "scenario".',
      ];
  config.notes.add('changed-on-import', provider.entry, message, fix);
  return fits ? test : undefined;
}

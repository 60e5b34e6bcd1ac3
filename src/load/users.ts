// Under a suite's `user`, some fields of a case say what the user wants. The target must not be sent those.
import type { Fields } from '../core/values.js';
import { looseName } from '../core/wording.js';
import { userTurns } from '../model/message.js';
import type { Case } from '../model/suite.js';
import type { SuiteSettings } from '../model/suite-schema.js';
import { MOST_TURNS, type User } from '../model/user-schema.js';
import { cellValue } from './cells.js';
import { splitByName } from './layout.js';
import type { Scope } from './lint/scope.js';

/** `user_description` is DeepEval's. */
const USER_FIELDS = new Set(['userdescription', 'scenario', 'userturns']);

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

/** Sets the case's `user`, and returns the variables that are left for the target. */
export function readUser(
  fields: Pick<Partial<Case>, 'input' | 'messages' | 'references' | 'user'>,
  vars: Fields | undefined,
  settings: NonNullable<SuiteSettings['user']>,
  scope: Scope,
): Fields | undefined {
  const [written, rest] = splitByName(vars ?? {}, USER_FIELDS);
  const filled = Object.entries({ ...fields.references, ...written }).filter(([, value]) => (value ?? '') !== '');
  const {
    userdescription,
    scenario,
    userturns = [],
  } = Object.fromEntries(filled.map(([name, value]) => [looseName(name), value]));
  const { input = '', messages = [] } = fields;
  const script = cellValue(userturns);
  const awaitsReply = messages.at(-1)?.role === 'user';
  // An `input` is the user's first words, unless the case's messages end with those.
  const opening = input === '' || (awaitsReply && userTurns(messages).at(-1) === input) ? [] : [input];
  const turns = [...opening, ...(Array.isArray(script) ? script : [])].map((turn) =>
    typeof turn === 'number' ? String(turn) : turn,
  );

  if (!Array.isArray(script) || !turns.every(isText) || turns.length > MOST_TURNS) {
    const message = `"user_turns" must be a list of at most ${MOST_TURNS} texts, and "input" a text`;
    scope.report('invalid-value', message, "Write each of the user's messages as one item. Quote any with a colon.");
  } else if (scenario !== undefined && !isText(scenario)) {
    scope.report('invalid-value', '"scenario" is not a text', 'Say in words who the user is, and what they want.');
  } else if (scenario !== undefined && settings === 'scripted') {
    const fix = 'Write "user: { model: NAME }" in the suite, or replace the scenario with "user_turns".';
    scope.report('missing-key', 'it has a "scenario", but no model plays the user', fix);
  } else if (scenario === undefined && turns.length === 0 && !awaitsReply) {
    const fix = 'Add "scenario", for a model to play, or "user_turns", to be said as written.';
    scope.report('missing-input', 'the user has nothing to say', fix);
  }
  const user: User = { turns: turns.filter(isText) };
  if (isText(scenario) && settings !== 'scripted') {
    user.simulated = { ...settings, scenario: [userdescription, scenario].filter(isText).join('\n\n') };
  }
  fields.user = user;
  fields.input = user.simulated?.scenario ?? user.turns[0] ?? userTurns(messages).at(-1) ?? '';
  return rest;
}

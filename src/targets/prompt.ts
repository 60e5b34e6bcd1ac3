import { millisecondsOf } from '../core/duration.js';
import { digest } from '../core/hash.js';
import type { Outcome } from '../core/outcome.js';
import { asText, count } from '../core/text.js';
import type { Fields } from '../core/values.js';
import { listOf } from '../core/values.js';
import { quote } from '../core/wording.js';
import { type Reply, UnusableReply } from '../llm/request.js';
import type { Scope } from '../load/lint/scope.js';
import type { Answer, Case, Suite } from '../model/suite.js';
import type { TargetSettings } from '../model/target-schema.js';
import { inputGlobs, inputsFingerprint } from '../repo/inputs.js';
import { answerSchema } from './answer.js';
import { Filler, Gap, variablesOf } from './filling.js';
import { mapLeaves, type PromptFile, readPrompt, readTools, Template } from './prompt-file.js';
import type { Request, Target, TargetOptions } from './target.js';

/** Reports each tag once, with the first case that cannot fill it. */
function reportGaps({ templates }: PromptFile, cases: readonly Case[], filler: Filler): void {
  const tags = templates.flatMap(({ parts }) => parts).filter((part) => typeof part !== 'string');
  const gaps = new Map<unknown, { gap: Gap; id: string; others: number }>();
  for (const testCase of cases) {
    const variables = variablesOf(testCase);
    for (const tag of tags) {
      try {
        filler.fill([tag], variables);
      } catch (gap) {
        if (!(gap instanceof Gap)) throw gap;
        const first = gaps.get(tag);
        if (first) first.others++;
        else gaps.set(tag, { gap, id: testCase.id, others: 0 });
      }
    }
  }
  for (const { gap, id, others } of gaps.values()) {
    const more = others > 0 ? ` (like ${count(others, 'other case')})` : '';
    gap.scope.report(gap.rule, `case ${quote(id)}${more} ${gap.message}`, gap.fix);
  }
}

/** Only a case's own fields count, so that examples of JSON or code stay quiet. */
function reportLookalikes({ lookalikes }: PromptFile, cases: readonly Case[]): void {
  if (lookalikes.length === 0) return;
  const fields = new Set(cases.flatMap((testCase) => Object.keys(variablesOf(testCase))));
  for (const { name, scope } of lookalikes.filter(({ name }) => fields.has(name.replace(/[.[].*/, '')))) {
    const message = `{${name}} has single braces, so it is sent as it is written`;
    scope.report('single-braces', message, `To fill it in from the case, write {{${name}}}.`);
  }
}

/** The names of the variables in a part of a prompt. A file that the case chooses counts as one with no name. */
function namesIn(value: unknown): string[] {
  const names: string[] = [];
  mapLeaves(value, (leaf) => {
    for (const part of leaf instanceof Template ? leaf.parts : []) {
      if (typeof part !== 'string') names.push('name' in part ? part.name : '');
    }
  });
  return names;
}

/** The template's messages, with the case's own conversation or input wherever the template leaves them out. */
function messagesFor({ content }: PromptFile, testCase: Case, filler: Filler): Fields[] {
  const variables = variablesOf(testCase);
  const logged = namesIn(content).includes('messages') ? [] : (testCase.messages ?? []);
  const putsTheQuestion = (part: unknown): boolean =>
    namesIn(part).some((name) => logged.length === 0 || /^input\b/.test(name));
  const role = putsTheQuestion(content) ? 'user' : 'system';
  const chat = content instanceof Template ? [{ role, content }] : content;
  const fill = (leaf: unknown): unknown => (leaf instanceof Template ? filler.fill(leaf.parts, variables) : leaf);
  const messages = mapLeaves(chat, fill) as Fields[];

  const question = chat.findLastIndex((message) => message.role === 'user' && putsTheQuestion(message));
  if (question >= 0) {
    const asked = logged.findLastIndex((turn) => turn.role === 'user');
    const repeated = asked >= 0 && logged[asked]?.content === testCase.input;
    return messages.toSpliced(question, 0, ...(repeated ? logged.slice(0, asked) : logged));
  }
  // A logged conversation ends with the reply that is now to be made afresh.
  const turns = logged.slice(0, logged.findLastIndex((turn) => turn.role !== 'assistant') + 1);
  if (turns.length > 0) return [...messages, ...turns];
  return messages.at(-1)?.role === 'user' ? messages : [...messages, { role: 'user', content: asText(testCase.input) }];
}

/** An empty or cut-off reply is what the application would have given, so it is an output to be measured. */
function read({ content, toolCalls, refusal, finishReason, latencyMs, costUsd }: Reply): Answer {
  const output = content || refusal || '';
  if (!output && finishReason === 'content_filter') throw new UnusableReply("was withheld by the provider's filter");
  return {
    output,
    ...(toolCalls.length > 0 && { tool_calls: toolCalls }),
    latency_ms: Math.round(latencyMs),
    ...(costUsd !== null && { cost_usd: costUsd }),
  };
}

export function promptTarget(
  suite: Suite,
  settings: TargetSettings,
  { llm }: TargetOptions,
  scope: Scope,
): Target | undefined {
  const { source } = suite;
  const { model = '', price } = settings;
  const prompt = readPrompt(suite, settings.prompt ?? '', scope.at('prompt'));
  const tools = readTools(suite, settings.tools, scope.at('tools'));
  if (!prompt) return undefined;
  const filler = new Filler(source);
  reportGaps(prompt, suite.cases, filler);
  reportLookalikes(prompt, suite.cases);
  const chosen = [...filler.chosen].sort(([a], [b]) => (a < b ? -1 : 1));
  const inputs = inputGlobs(source, suite.folder, listOf(settings.inputs));
  const params = { ...settings.params, ...(tools.length > 0 && { tools }) };
  const timeout = settings.timeout === undefined ? undefined : millisecondsOf(settings.timeout) / 1000;
  // All that the model is sent is known, so the rest of the repository counts only if `inputs` says so.
  const extra = (): string | false => inputs.length > 0 && inputsFingerprint(source, inputs);
  let fingerprint: string | undefined;

  async function answer({ testCase, draw }: Request, file: PromptFile): Promise<Outcome<Answer>> {
    try {
      const messages = messagesFor(file, testCase, filler);
      const identity = digest(messages, params, extra());
      const request = { model, messages, params, identity, timeout, price, shape: answerSchema, read };
      const outcome = await llm.ask({ role: 'target', ...request }, draw);
      // The calls in the conversation so far are not this answer's.
      if ('failure' in outcome || !testCase.messages) return outcome;
      return { ...outcome, value: { tool_calls: [], ...outcome.value } };
    } catch (gap) {
      if (!(gap instanceof Gap)) throw gap;
      return { failure: 'error', message: `The prompt cannot be filled in: the case ${gap.message}. ${gap.fix}` };
    }
  }

  return {
    model,
    get fingerprint(): string {
      fingerprint ??= digest('prompt', model, params, prompt.content, chosen, extra());
      return fingerprint;
    },
    generate: (requests) => requests.map((request) => answer(request, prompt)),
  };
}

import { posix } from 'node:path';
import { millisecondsOf } from '../core/duration.js';
import { digest } from '../core/hash.js';
import { parseJson } from '../core/json.js';
import { type Failure, failed, type Outcome } from '../core/outcome.js';
import { asText } from '../core/text.js';
import { asList, type Fields, isFields } from '../core/values.js';
import type { Reply } from '../llm/request.js';
import type { Scope } from '../load/lint/scope.js';
import { reportUnclearInput } from '../load/unclear-input.js';
import type { Message } from '../model/message.js';
import type { Answer, Case, Suite } from '../model/suite.js';
import type { TargetSettings } from '../model/target-schema.js';
import { answerSchema, converted, givenSettings, measuredFigures } from './answer.js';
import { converse } from './conversation.js';
import { Filler, Gap, variablesOf } from './filling.js';
import { Inputs } from './inputs.js';
import { sendable } from './logged-turns.js';
import { type PromptFile, readPrompt, readTools } from './prompt-file.js';
import { mapLeaves, Template, TemplateReader, tagsIn, type Variable } from './template.js';
import type { Context, Request, Target } from './types.js';

/** Only a case's own fields count, so that examples of JSON or code stay quiet. */
function reportLookalikes(lookalikes: readonly Variable[], cases: readonly Case[]): void {
  if (lookalikes.length === 0) return;
  const fields = new Set(cases.flatMap((testCase) => Object.keys(variablesOf(testCase))));
  for (const { name, scope } of lookalikes.filter(({ name }) => fields.has(name.replace(/[.[].*/, '')))) {
    const message = `{${name}} has single braces, so it is sent as it is written`;
    scope.report('single-braces', message, `To fill it in from the case, write {{${name}}}.`);
  }
}

/** The names of the variables in a part of a prompt. A file that the case chooses counts as one with no name. */
function namesIn(value: unknown): string[] {
  return tagsIn(value).map((tag) => ('name' in tag ? tag.name : ''));
}

/** Whether a case's whole input is added to the template as its last message. */
function leavesOutQuestion(content: PromptFile): boolean {
  if (content instanceof Template) return namesIn(content).length === 0;
  return content.at(-1)?.role !== 'user' && !content.some((turn) => turn.role === 'user' && namesIn(turn).length > 0);
}

/** The template's messages, with the case's own conversation or input wherever the template leaves them out. */
function messagesFor(
  content: PromptFile,
  testCase: Case,
  filler: Filler,
  convert: (turns: Message[]) => Fields[],
): Fields[] {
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
    return messages.toSpliced(question, 0, ...convert(repeated ? logged.slice(0, asked) : logged));
  }
  // A logged conversation ends with the reply that is now to be made afresh.
  const turns = logged.slice(0, logged.findLastIndex((turn) => turn.role !== 'assistant') + 1);
  if (turns.length > 0) return [...messages, ...convert(turns)];
  return messages.at(-1)?.role === 'user' ? messages : [...messages, { role: 'user', content: asText(testCase.input) }];
}

/** A text prompt as promptfoo sends it to Anthropic. */
export const trimmedLines = (text: string): string =>
  text
    .split('\n')
    .flatMap((line) => line.trim() || [])
    .join('\n');

/** The words in a reply that came as blocks, without its reasoning or its calls. */
function textIn(blocks: readonly Fields[]): string {
  const parts = blocks.flatMap<Fields>((block) => (block?.type === 'message' ? (block.content as Fields[]) : block));
  return parts.map((part) => (/^(output_)?text$/.test(String(part?.type)) ? part.text : '')).join('');
}

/** The output that promptfoo's assertions see: a refusal, the tool calls, parsed JSON, or the text after any thinking. */
function promptfooOutput(reply: Reply, { response_format: format }: Fields): unknown {
  const { message, finishReason } = reply;
  const { content, refusal, function_call, tool_calls, reasoning, reasoning_content } = message;
  // The Messages and Responses APIs reply in blocks.
  if (Array.isArray(content)) {
    const shown = content.map((block) =>
      block?.type === 'redacted_thinking'
        ? `Redacted Thinking: ${block.data}`
        : block?.thinking?.trim?.() && `Thinking: ${block.thinking}\nSignature: ${block.signature}`,
    );
    const summaries = content.flatMap((block) =>
      block?.type === 'reasoning' && block.summary?.length
        ? `Reasoning: ${block.summary.map((part: Fields) => part.text).join('\n')}\n`
        : [],
    );
    return summaries.join('') + [...shown, textIn(content) || reply.refusal].filter(Boolean).join('\n\n');
  }
  if (refusal || finishReason === 'content_filter') return refusal || content || 'Content filtered by provider';
  const calls = function_call ?? (Array.isArray(tool_calls) && tool_calls.length > 0 ? tool_calls : undefined);
  if (calls && !reasoning) return content ? message : calls;
  const output = (isFields(format) && format.type === 'json_schema' ? parseJson(content) : undefined) ?? content ?? '';
  const thought = reasoning || reasoning_content;
  return thought && typeof output === 'string' ? `Thinking: ${thought}\n\n${output}` : output;
}

function isLaxFunction(tool: unknown): boolean {
  return isFields(tool) && isFields(tool.function) && tool.function.strict === undefined;
}

export function promptTarget(
  suite: Suite,
  settings: TargetSettings,
  context: Context,
  scope: Scope,
): Target | undefined {
  const { source, folder } = suite;
  const { model = '', price, api, service_tier: serviceTier } = settings;
  const { llm, endpoint } = context;
  const reader = new TemplateReader(source, { folder, names: settings.files ?? [] });
  const prompt = readPrompt(suite, settings.prompt ?? '', reader, scope.at('prompt'));
  const tools = readTools(suite, settings.tools, scope.at('tools'));
  if (!prompt) return undefined;
  const filler = new Filler(source);
  filler.reportGaps(prompt, suite.cases);
  if (leavesOutQuestion(prompt)) reportUnclearInput(suite.cases, scope.at('prompt'));
  reportLookalikes(reader.lookalikes, suite.cases);
  const { choices } = filler;
  const toolFiles = typeof settings.tools === 'string' ? [posix.join(folder, settings.tools)] : [];
  const read = [...reader.paths, ...toolFiles, ...choices.map(([path]) => path)];
  const inputs = new Inputs(suite, settings, () => read);
  const params = { ...settings.params, ...(tools.length > 0 && { tools }) };
  const timeout = settings.timeout === undefined ? undefined : millisecondsOf(settings.timeout) / 1000;
  const [verbatim, asSent] = [settings.reply === 'promptfoo', settings.reply === 'content'];
  // The Responses API is told that these tools are not strict, which `params` does not show.
  const laxTools = api === 'responses' && asList(params.tools).some(isLaxFunction);
  const given = givenSettings({ verbatim, asSent, laxTools });
  const extra = (): unknown[] => [inputs.listed && inputs.fingerprint, ...given];
  let fingerprint: string | undefined;

  /** A reply that is empty, or cut off at the target's own cap, is what the application would have given, so it is an output to be measured. */
  function answerIn(reply: Reply): Answer {
    const { content, toolCalls, refusal, latencyMs, costUsd, tokens } = reply;
    const output = verbatim
      ? promptfooOutput(reply, params)
      : (asSent && !refusal && reply.message.content) || content || refusal || '';

    const figures = measuredFigures({ ms: latencyMs, usd: costUsd, tokens: tokens && tokens.input + tokens.output });
    const said = { output, ...(toolCalls.length > 0 && { tool_calls: toolCalls }), model: reply.model };
    return { ...said, ...figures };
  }

  async function answer({ testCase, draw }: Request, file: PromptFile): Promise<Outcome<Answer>> {
    const trims = verbatim && api === 'anthropic' && file instanceof Template;
    const messagesWith = (convert: (turns: Message[]) => Fields[]): Fields[] =>
      messagesFor(file, testCase, filler, convert).map((message) =>
        trims && typeof message.content === 'string' ? { ...message, content: trimmedLines(message.content) } : message,
      );
    // A stored output belongs to the conversation as it was logged, however an API needs it spelt.
    const asLogged = messagesWith((turns) => turns);
    const messages = testCase.messages ? messagesWith((turns) => sendable(turns, api)) : asLogged;
    const identity = digest(asLogged, params, ...extra());
    const request = { model, api, serviceTier, endpoint, messages, params, identity, timeout, price };
    const reading = { shape: answerSchema, read: answerIn, readsWithheld: verbatim };
    const outcome = await llm.ask({ role: 'target', ...request, ...reading }, draw);
    if (failed(outcome)) return outcome;
    const { output } = outcome.value;
    const said = asSent && Array.isArray(output) ? { ...outcome.value, output: textIn(output) } : outcome.value;
    const value = converted(said, testCase, verbatim || asSent);
    return 'failure' in value ? value : { ...outcome, value };
  }

  /** Each turn is stored by itself, so the conversation is as old as its oldest turn. */
  async function conversation(request: Request, file: PromptFile): Promise<Outcome<Answer>> {
    const epochs: string[] = [];
    async function turn(testCase: Case): Promise<Answer | Failure> {
      const outcome = await answer({ ...request, testCase }, file);
      if (failed(outcome)) return outcome;
      epochs.push(outcome.epoch);
      const { output, tool_calls = [] } = outcome.value;
      const reply = { role: 'assistant', content: asText(output), ...(tool_calls.length > 0 && { tool_calls }) };
      return { ...outcome.value, tool_calls, messages: [reply] };
    }
    const value = await converse(request, { answer: turn, conversationId: request.testCase.id }, llm);
    return 'failure' in value ? value : { value, epoch: epochs.sort()[0] ?? llm.epoch };
  }

  return {
    model,
    get fingerprint(): string {
      const route = givenSettings({ api: api !== 'chat' && api, endpoint });
      fingerprint ??= digest('prompt', model, params, prompt, choices, ...extra(), ...route);
      return fingerprint;
    },
    inputFiles: () => inputs.files(),
    watches: (path) => inputs.watches(path),
    generate: (requests) =>
      requests.map((request) => (request.testCase.user ? conversation : answer)(request, prompt).catch(Gap.failureOf)),
  };
}

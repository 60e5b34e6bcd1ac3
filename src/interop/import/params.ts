import { type Fields, isFields, valueAt } from '../../core/values.js';
import { paramsSchema } from '../../model/llm-schema.js';
import { copyOf } from './adapter.js';
import { isComputed } from './assertions.js';
import { type Config, type Entry, isFileReference } from './config.js';
import { mapText, textsIn } from './placeholders.js';
import type { Model } from './providers.js';
import { VENDORS } from './vendors.js';

/** The settings that promptfoo sends as they are, by protocol. Its other replies hold tool calls in other forms. */
const SENT = {
  chat: `temperature top_p max_tokens stop seed max_completion_tokens frequency_penalty presence_penalty response_format
    reasoning_effort verbosity tools tool_choice functions function_call user store service_tier`.split(/\s+/),
  responses: ['temperature', 'top_p', 'max_tokens', 'max_output_tokens', 'reasoning_effort'],
  anthropic: ['temperature', 'max_tokens', 'stop_sequences'],
};
/** These choose the endpoint, or are applied below. */
const NOT_SENT =
  /^(model|api(Key|KeyEnvar|KeyRequired|BaseUrl|Host|Version)|headers|organization|maxRetries|passthrough|omitDefaults)$/;
/** promptfoo sends these models no temperature and no `max_tokens`. */
const REASONING_MODEL = /(^|\/)(ft:)?(o[134]|gpt-[56])/;
/** From these versions on, Claude refuses a temperature, and promptfoo sends none. */
const CLAUDE_WITHOUT_TEMPERATURE = /claude-[a-z]+-(4[-.][7-9]|[5-9])\b/;
/** These think unasked, so promptfoo gives them more room. */
const CLAUDE_THAT_THINKS = /claude-[a-z]+-[5-9]\b/;
const THINKING_TOKENS = 2048;

/** A prompt target's keys for the request that promptfoo would send, unless that takes more than we can say. */
export function requestOf(config: Config, model: Model, layers: readonly Entry[]): Fields | undefined {
  const written = new Map(
    layers.flatMap((layer) => config.fields(layer)).filter(([, { value }]) => value !== undefined),
  );
  const settings = Object.fromEntries([...written].map(([key, entry]) => [key, copyOf(config, entry)]));
  const sent = Object.entries(settings).filter(([key]) => !NOT_SENT.test(key));
  const needsPromptfoo = (text: string): boolean => /\{[{%]/.test(text) || isComputed(text);
  const defaults = VENDORS.get(model.vendor)?.defaults;
  if (!defaults || sent.some(([key]) => !SENT[model.api].includes(key))) return undefined;
  if (textsIn([sent, settings.passthrough]).some(needsPromptfoo)) return undefined;

  const { tools: toolsWritten, ...given } = Object.fromEntries(sent);
  const [at = config.top] = layers;
  const withFilesRead = (value: unknown): unknown =>
    mapText(value, (text) => (isFileReference(text) ? withFilesRead(config.copied(text, at).value) : text));
  const params: Fields = {
    ...(!settings.omitDefaults && defaults),
    ...(withFilesRead(given) as Fields),
  };
  const without = (...names: string[]): void => {
    for (const name of names) delete params[name];
  };
  const reasons = REASONING_MODEL.test(model.name);
  if (model.api === 'responses') {
    // promptfoo does not read `max_tokens` for this API.
    const effort = reasons && params.reasoning_effort;
    if (!reasons && !settings.omitDefaults) params.max_output_tokens ??= defaults.max_tokens;
    without('max_tokens', 'reasoning_effort');
    if (effort) params.reasoning = { effort };
    if (effort && effort !== 'none') without('top_p');
  }
  if (reasons) {
    const sixth = model.name.includes('gpt-6');
    if (sixth && given.max_tokens && model.api === 'chat') params.max_completion_tokens ??= given.max_tokens;
    without('max_tokens');
    if (given.reasoning_effort !== 'none' || !sixth) without('temperature', ...(sixth ? ['top_p'] : []));
  } else if (/^(openai|litellm)$/.test(model.vendor) && !model.name.includes('gpt-oss')) {
    without('max_completion_tokens', 'reasoning_effort', 'verbosity');
  }
  if (CLAUDE_WITHOUT_TEMPERATURE.test(model.name)) without('temperature');
  if (model.api === 'anthropic' && CLAUDE_THAT_THINKS.test(model.name))
    params.max_tokens = given.max_tokens ?? THINKING_TOKENS;
  Object.assign(params, isFields(settings.passthrough) ? settings.passthrough : {});

  const toolFile = isFileReference(toolsWritten) && config.pathOf(toolsWritten);
  const inPlace = toolFile && config.isListed(toolFile) && config.out.reaches(toolFile);
  const tools = inPlace ? config.out.pathTo(toolFile) : toolsWritten && [withFilesRead(toolsWritten)].flat(2);
  const fileNeedsPromptfoo = inPlace
    ? /\{\{|file:\/\//.test(config.source.text(toolFile))
    : textsIn([params, tools]).some(needsPromptfoo);
  // promptfoo completes a response format that is not in the API's own form.
  const format = params.response_format;
  const shortFormat = valueAt(format, ['type']) === 'json_schema' && !valueAt(format, ['json_schema']);
  if (fileNeedsPromptfoo || shortFormat || !paramsSchema().safeParse(params).success) return undefined;
  return { model: model.name, api: model.api, params, tools, reply: 'promptfoo' };
}

// Which requests are model calls, and which of those an old reply may answer.
import { asList, type Fields, isFields } from '../core/values.js';
import type { CallLimit } from '../model/calls.js';

/** The paths of generation and embedding APIs. The hooks are given this pattern, so Python must read it alike. */
export const MODEL_PATHS =
  '(/(completions|responses|messages|embeddings|embed|rerank|chat|api/generate)/?|' +
  ':(generateContent|streamGenerateContent|embedContent|batchEmbedContents|rawPredict|streamRawPredict))$';

/**
 * At these, the request alone says which model answers. A pull request can alter what answers at a gateway, a local
 * server or an Azure deployment without changing any request.
 */
const HOSTED = [
  /^https:\/\/(\w+\.)?api\.openai\.com$/,
  /^https:\/\/api\.(anthropic|cohere|deepseek|groq|voyageai)\.com$/,
  /^https:\/\/api\.(cerebras|fireworks|mistral|together|x)\.ai$/,
  /^https:\/\/(generativelanguage|([\w-]+-)?aiplatform)\.googleapis\.com$/,
  /^https:\/\/(api\.together\.xyz|openrouter\.ai)$/,
];

/** Fields that bring in something that the provider keeps or looks up. */
const STATE_FIELDS = [
  ...['background', 'conversation', 'web_search_options', 'container', 'mcp_servers', 'cachedContent'],
  ...['data_sources', 'plugins', 'preset', 'search_parameters', 'agent_id'],
];

/** Gemini, Vertex and Azure name the model in the path. */
export function modelInPath({ pathname }: URL): string | undefined {
  return /\/(?:models|deployments)\/([^/:]+)[/:]/.exec(pathname)?.[1];
}

/** Whether the application runs this tool itself. Any other kind is the provider's. */
function isOwnTool(tool: unknown): boolean {
  if (!isFields(tool)) return false;
  if (tool.type) return tool.type === 'function' || tool.type === 'custom';
  return 'name' in tool || Object.keys(tool).every((key) => /^function_?declarations$/i.test(key));
}

function leansOnState(body: Fields): boolean {
  return (
    STATE_FIELDS.some((field) => body[field]) ||
    isFields(body.prompt) ||
    /@preset\/|:online$/.test(String(body.model)) ||
    !asList(body.tools ?? undefined).every(isOwnTool)
  );
}

/** Why this request's reply may not be replayed, if it may not. */
export function replayLimit(url: URL, body: Fields, everyAddress: boolean): CallLimit | undefined {
  if (leansOnState(body)) return { cause: 'state', host: url.host };
  return everyAddress || HOSTED.some((host) => host.test(url.origin))
    ? undefined
    : { cause: 'address', host: url.host };
}

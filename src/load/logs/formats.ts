import { anthropic } from './anthropic.js';
import { autogen } from './autogen.js';
import { azure } from './azure.js';
import { bedrock } from './bedrock.js';
import { cohere } from './cohere.js';
import { gemini } from './gemini.js';
import { langchain } from './langchain.js';
import { llamaindex } from './llamaindex.js';
import { openai } from './openai.js';
import { openinference } from './openinference.js';
import { opentelemetry } from './opentelemetry.js';
import type { LogFormat } from './piece.js';
import { plain } from './plain.js';
import { pydantic } from './pydantic.js';
import { sharegpt } from './sharegpt.js';
import { vercel } from './vercel.js';

/** The first format that knows a mapping reads it. Logs mix them: LangChain's messages hold Anthropic's blocks. */
export const FORMATS: readonly LogFormat[] = [
  langchain,
  opentelemetry,
  openai,
  anthropic,
  gemini,
  bedrock,
  vercel,
  azure,
  pydantic,
  cohere,
  llamaindex,
  autogen,
  sharegpt,
  openinference,
  plain,
];

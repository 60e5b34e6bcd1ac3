import type { Api } from '../../model/llm-schema.js';
import { chat } from './chat.js';
import { messages } from './messages.js';
import type { Protocol } from './protocol.js';
import { responses } from './responses.js';

const PROTOCOLS: Record<Api, Protocol> = { chat, responses, anthropic: messages };

export function protocolOf(api: Api = 'chat'): Protocol {
  return PROTOCOLS[api];
}

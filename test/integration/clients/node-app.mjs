// One call with each Node client, at its own default address. A case's input names the client.
import dns from 'node:dns';
import { createOpenAI } from '@ai-sdk/openai';
import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import { ChatOpenAI } from '@langchain/openai';
import { Agent, run, setTracingDisabled } from '@openai/agents';
import { generateText, streamText } from 'ai';
import axios from 'axios';
import OpenAI from 'openai';
import OpenAI4 from 'openai4';

// A call that got past both the hook and the proxy must fail here, and never reach a real provider.
dns.lookup = (host, ...rest) => rest.at(-1)(new Error(`${host} is out of bounds`));
setTracingDisabled(true);

const model = 'gpt-6-luna';
const messages = [{ role: 'user', content: 'Refund A1.' }];
const parameters = { type: 'object', properties: { order: { type: 'string' } } };
const chat = { model, messages, tools: [{ type: 'function', function: { name: 'refund', parameters } }] };
const response = { model, input: 'Refund A1.', tools: [{ type: 'function', name: 'refund', parameters }] };
const claude = {
  model: 'claude-haiku-4-5',
  max_tokens: 99,
  messages,
  tools: [{ name: 'refund', input_schema: parameters }],
};
const gemini = {
  model: 'gemini-2.5-flash',
  contents: 'Refund A1.',
  config: { tools: [{ functionDeclarations: [{ name: 'refund' }] }] },
};

async function joined(stream, textOf) {
  let text = '';
  for await (const piece of await stream) text += textOf(piece) ?? '';
  return text;
}
const deltaOf = ({ choices }) => choices[0]?.delta.content;

const CLIENTS = {
  'openai 7, tools': async () => (await new OpenAI().chat.completions.create(chat)).choices[0].message.content,
  'openai 7 stream, tools': () => joined(new OpenAI().chat.completions.create({ ...chat, stream: true }), deltaOf),
  'openai 7 responses, tools': async () => (await new OpenAI().responses.create(response)).output_text,
  'openai 7 responses stream, tools': () =>
    joined(new OpenAI().responses.create({ ...response, stream: true }), ({ delta }) => delta),
  'openai 7 embeddings': async () => {
    const request = { model: 'text-embedding-3-small', input: 'A1', encoding_format: 'float' };
    return String((await new OpenAI().embeddings.create(request)).data[0].embedding);
  },
  'openai 4, tools': async () => (await new OpenAI4().chat.completions.create(chat)).choices[0].message.content,
  'openai 4 stream, tools': () => joined(new OpenAI4().chat.completions.create({ ...chat, stream: true }), deltaOf),
  'Anthropic, tools': async () => (await new Anthropic().messages.create(claude)).content[0].text,
  'Anthropic stream, tools': () => new Anthropic().messages.stream(claude).finalText(),
  'Google GenAI, tools': async () => (await new GoogleGenAI({}).models.generateContent(gemini)).text,
  'Google GenAI stream, tools': () =>
    joined(new GoogleGenAI({}).models.generateContentStream(gemini), ({ text }) => text),
  'Vercel AI SDK': async () => (await generateText({ model: createOpenAI()(model), messages })).text,
  'Vercel AI SDK stream': () => streamText({ model: createOpenAI().chat(model), messages }).text,
  LangChain: async () => (await new ChatOpenAI({ model }).invoke('Refund A1.')).text,
  'OpenAI Agents': async () =>
    (await run(new Agent({ name: 'Clerk', instructions: 'Help with each refund.', model }), 'Refund A1.')).finalOutput,
  'axios, tools': async () => {
    const headers = { authorization: `Bearer ${process.env.OPENAI_API_KEY}` };
    return (await axios.post('https://api.openai.com/v1/chat/completions', chat, { headers })).data.choices[0].message
      .content;
  },
};

export default ({ input }) => (input === 'list' ? Object.keys(CLIENTS) : CLIENTS[input]());

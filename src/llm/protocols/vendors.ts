import type { ClientOptions } from 'openai';

/** An HTTP error, whole. The SDKs' own errors keep only part of the body, which loses Gemini's and vLLM's. */
export class StatusError extends Error {
  constructor(
    readonly status: number,
    readonly headers: Headers,
    readonly body: unknown,
  ) {
    super(`HTTP ${status}`);
  }
}

type SdkOptions = Pick<ClientOptions, 'baseURL' | 'defaultQuery' | 'maxRetries' | 'timeout' | 'logLevel' | 'fetch'> & {
  apiKey: string;
};

export interface Sdk {
  post(path: string, options: { body: unknown; signal: AbortSignal }): { asResponse(): Promise<Response> };
}

/** Whose API a protocol is: where it is served by default, how it takes a key, and the SDK that speaks it. */
export interface Vendor {
  /** Starts the names of its variables, as in OPENAI_API_KEY. */
  prefix: string;
  url: string;
  /** Whether this key may be sent to `url` when no variable names an address. */
  issued(key: string): boolean;
  /** What its SDK would send, given a key and a reader of its own variables. */
  headers(key: string | undefined, variable: (name: string) => string | undefined): Record<string, string | undefined>;
  /** What its SDK adds to a base URL that lacks it. */
  version?: string;
  openSdk(options: SdkOptions): Promise<Sdk>;
}

const ANTHROPIC_KEY = /^sk-ant-/;

export const openai: Vendor = {
  prefix: 'OPENAI',
  url: 'https://api.openai.com/v1',
  issued: (key) => !ANTHROPIC_KEY.test(key),
  headers: (key, variable) => ({
    authorization: key && `Bearer ${key}`,
    'openai-organization': variable('OPENAI_ORG_ID'),
    'openai-project': variable('OPENAI_PROJECT_ID'),
  }),
  async openSdk(options) {
    const { OpenAI } = await import('openai');
    return new (class extends OpenAI {
      protected override makeStatusError(status: number, body: object, text: string, headers: Headers): never {
        throw new StatusError(status, headers, body ?? text);
      }
    })(options);
  },
};

export const anthropic: Vendor = {
  prefix: 'ANTHROPIC',
  url: 'https://api.anthropic.com/v1',
  issued: (key) => ANTHROPIC_KEY.test(key),
  headers(key, variable) {
    const token = key ? undefined : variable('ANTHROPIC_AUTH_TOKEN');
    return { 'anthropic-version': '2023-06-01', 'x-api-key': key, authorization: token && `Bearer ${token}` };
  },
  version: '/v1',
  async openSdk(options) {
    // The base class leaves out every resource, and so most of the SDK's size.
    const { BaseAnthropic } = await import('@anthropic-ai/sdk/client');
    return new (class extends BaseAnthropic {
      protected override makeStatusError(status: number, body: object, text: string, headers: Headers): never {
        throw new StatusError(status, headers, body ?? text);
      }
    })(options);
  },
};

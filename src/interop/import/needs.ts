import { stringify } from 'yaml';
import { list } from '../../core/text.js';
import { valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { NEEDS_LINE } from '../../init/workflow.js';
import type { Config, Entry } from './config.js';
import { textsIn } from './placeholders.js';
import type { Provider } from './providers.js';
import { VENDORS } from './vendors.js';

/** The version that the adapter is tested with. */
const PROMPTFOO = 'promptfoo@0.126.0';
const SECRET_NAME = /key|token|secret|passw|auth|headers/i;

const fromGitHub = (name: string): string => `\${{ ${SECRET_NAME.test(name) ? 'secrets' : 'vars'}.${name} }}`;
const variablesIn = (value: unknown): string[] =>
  textsIn(value).flatMap((text) => [...text.matchAll(/\{\{\s*env\.(\w+)/g)].map(([, name = '']) => name));

/** Where a model is reached. The config's own address and key are never copied, so only their places are known. */
interface Endpoint {
  url?: string;
  /** The setting that holds an address of the config's own. */
  addressIn?: string;
  address?: unknown;
  key?: string;
  headers?: boolean;
}

function endpointOf({ top }: Config, { model, settings }: Provider): Endpoint {
  const vendor = VENDORS.get(model?.vendor ?? '');
  const prefix = model?.vendor.toUpperCase();
  const places = [
    ...['apiBaseUrl', 'apiHost'].map((key) => [key, valueAt(settings.value, [key])] as const),
    ...['BASE_URL', 'API_BASE_URL', 'API_HOST'].map(
      (end) => [`env.${prefix}_${end}`, valueAt(top.value, ['env', `${prefix}_${end}`])] as const,
    ),
  ];
  const [addressIn, address] = places.find(([, value]) => value) ?? [];
  const named = valueAt(settings.value, ['apiKeyEnvar']) ?? variablesIn(valueAt(settings.value, ['apiKey']))[0];
  const literal = valueAt(settings.value, ['apiKey']) !== undefined;
  return {
    ...(addressIn ? { addressIn, address } : { url: vendor?.url }),
    key: typeof named === 'string' ? named : literal ? undefined : vendor?.key,
    headers: valueAt(settings.value, ['headers']) !== undefined || undefined,
  };
}

/** The same for two providers that are reached at one endpoint. */
export function endpointKey(config: Config, provider: Provider): string {
  return JSON.stringify([provider.model?.vendor, endpointOf(config, provider)]);
}

/** What a suite needs from its environment. It is told in notes, and kept in a comment that `init` makes a workflow of. */
export class Needs {
  private readonly with: Record<string, string> = {};
  private readonly env: Record<string, string> = {};

  constructor(private readonly config: Config) {}

  /** `role` is TARGET or JUDGE, or TARGET_NAME for a candidate, which the workflow never runs. */
  model(provider: Provider, role: string): void {
    const { url, addressIn, address, key, headers } = endpointOf(this.config, provider);
    const { vendor = '', name = '' } = provider.model ?? {};
    const own = addressIn ?? VENDORS.get(vendor)?.ownAddress;
    const gated = role === 'TARGET' || role === 'JUDGE';
    if (gated && !url && !own && !headers && key === 'OPENAI_API_KEY') return;
    const keyless = !key && !valueAt(provider.settings.value, ['apiKey']);
    const where =
      url ?? (addressIn ? `the address in the config's ${quote(addressIn)}` : own && `your ${vendor} endpoint`);
    const usual = vendor === 'anthropic' ? 'https://api.anthropic.com' : 'https://api.openai.com/v1';
    const settings = [
      (where || !gated) && `${role}_BASE_URL to ${where || usual}`,
      !keyless && `${role}_API_KEY to ${key ? `the value of ${key}` : "the config's key"}`,
      headers && `${role}_HEADERS to the config's headers, one "Name: value" a line`,
    ];
    const who = role === 'JUDGE' ? 'the judge' : gated ? 'the target' : 'the candidate';
    const fix = `Set ${list(settings.filter((text) => typeof text === 'string'))}.`;
    const message = `${who} ${quote(name)} has an endpoint or key of its own`;
    this.config.notes.add('needs-setup', provider.entry, message, fix);
    if (!gated) return;
    const input = role.toLowerCase();
    if (where) {
      const reachable = url?.startsWith('https:') ? url : undefined;
      this.with[`${input}-base-url`] = reachable ?? fromGitHub(variablesIn(address)[0] ?? `${role}_BASE_URL`);
    }
    this.with[`${input}-api-key`] = fromGitHub(
      key && !(own && key === 'OPENAI_API_KEY') ? key : `${role}_API_KEY`,
    ).replace('vars.', 'secrets.');
    if (headers) this.variables([`${role}_HEADERS`]);
  }

  /** promptfoo reads a provider's variables itself, and a command is not given the Action's inputs. */
  promptfooProvider(provider: Provider): void {
    const { id, entry, settings } = provider;
    const vendor = id.split(':')[0] ?? '';
    const usual = valueAt(settings.value, ['apiKey']) ? undefined : VENDORS.get(vendor)?.key;
    const key = valueAt(settings.value, ['apiKeyEnvar']) ?? usual;
    const address = endpointOf(this.config, provider).addressIn ? undefined : VENDORS.get(vendor)?.ownAddress;
    const env = this.config.setting('env').value;
    const setInConfig = (name: string): boolean => /^[^{]+$/.test(String(valueAt(env, [name]) ?? ''));
    const names = [...variablesIn([entry.value, env]), ...textsIn([key, address])].filter((name) => !setInConfig(name));
    this.variables(names, entry);
  }

  /** A provider that promptfoo asks to grade. With none named, it asks OpenAI. */
  grader(provider: Provider | undefined): void {
    if (provider) this.promptfooProvider(provider);
    else this.variables(['OPENAI_API_KEY']);
    if (!provider || VENDORS.has(provider.id.split(':')[0] ?? '')) return;
    const message = `promptfoo calls the grader ${quote(provider.title)} itself`;
    const fix = 'Set the variables that it reads as you did before: in a workflow, under the step\'s "env".';
    this.config.notes.add('needs-setup', provider.entry, message, fix);
  }

  variables(names: readonly string[], at?: Entry): void {
    for (const name of names) this.env[name] = fromGitHub(name);
    if (!at || names.length === 0) return;
    const message = `promptfoo reads ${list([...new Set(names)])} itself`;
    const fix = 'Set each as you did before: in a workflow, under the step\'s "env".';
    this.config.notes.add('needs-setup', at, message, fix);
  }

  comment(usesPromptfoo: boolean): string | undefined {
    const steps = [
      { uses: 'actions/setup-node@v6', with: { 'node-version': 24 } },
      { run: `npm install --global ${PROMPTFOO}` },
    ];
    const needs = Object.entries({ steps: usesPromptfoo ? steps : [], with: this.with, env: this.env });
    const given = needs.filter(([, value]) => Object.keys(value).length > 0);
    if (given.length === 0) return undefined;
    return `${NEEDS_LINE}\n${stringify(Object.fromEntries(given), { lineWidth: 0 }).replace(/^(?=.)/gm, '#   ')}`;
  }
}

import * as z from 'zod';
import { digest } from '../core/hash.js';
import { type Env, secretsIn } from '../core/secrets.js';
import type { Store } from '../store/store.js';

/** Headers and query parameters that carry a credential, whatever its variable is called. */
const CARRIERS = /^(authorization|(x-(goog-)?)?api-key|key|openai-(organization|project))$/;

/** A credential counts as the name of the variable that holds it, so a new key, or none, leaves a request the same. */
export class Credentials {
  /** For each variable that is empty now, and whose value the application has sent before: a value to send in its place. */
  readonly placeholders: Record<string, string> = {};
  private readonly holders = new Map<string, string[]>();
  private readonly secrets;
  private readonly noted = new Set<string>();

  constructor(
    env: Env,
    private readonly store: Store,
    private readonly application: string,
  ) {
    this.secrets = secretsIn(env, 'message');
    for (const name of Object.keys(env).sort()) {
      let value = env[name]?.trim();
      // Variables that held one key get one placeholder, since either may be the one that is read.
      const first = value === '' && store.get(this.keyOf(name), z.string())?.value;
      if (first) value = this.placeholders[name] = `rubric-gate-placeholder-${digest(first)}`;
      if (value) this.holders.set(value, [...(this.holders.get(value) ?? []), name]);
    }
  }

  /** A header or parameter as it counts in a request, and the variable that it came from, if it is a credential. */
  describe(name: string, value: string): { shown: string; variable?: string } {
    const credential = value.replace(/^bearer /i, '');
    const names = this.holders.get(credential) ?? [];
    const isCredential =
      CARRIERS.test(name) || this.secrets.has(credential) || names.some((held) => held in this.placeholders);
    if (!isCredential) return { shown: value };
    const [variable] = names;
    const scheme = value.slice(0, value.length - credential.length);
    return { shown: scheme + (variable ? `$${variable}` : `[hidden ${digest(credential).slice(0, 8)}]`), variable };
  }

  /** Has later runs give a placeholder to this variable, and to any other with its value, when they are empty. */
  note(variable: string): void {
    if (this.noted.has(variable)) return;
    this.noted.add(variable);
    for (const name of [...this.holders.values()].find(([first]) => first === variable) ?? []) {
      if (!this.store.get(this.keyOf(name), z.string())) this.store.put(this.keyOf(name), variable);
    }
  }

  private keyOf(name: string): string {
    return digest('credential/1', this.application, name);
  }
}

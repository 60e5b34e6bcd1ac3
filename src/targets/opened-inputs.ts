// The repository's files that a program was seen to open count among its inputs, whatever `inputs` lists.
import { isDeepStrictEqual as same } from 'node:util';
import * as z from 'zod';
import { digest } from '../core/hash.js';
import { literalGlob } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import type { Store } from '../store/store.js';

/**
 * A run that opened files outside its inputs. It had already stored outputs under `origin`, so they stand for just
 * these contents of those files. `listed` is the fingerprint of its other inputs.
 */
const discoverySchema = z.object({ listed: z.string(), origin: z.string(), files: z.record(z.string(), z.string()) });
type Discovery = z.infer<typeof discoverySchema>;

export class OpenedInputs {
  private readonly prefix: string;
  private discoveries?: Discovery[];

  /** `application` names the program from one commit to the next. */
  constructor(
    application: string,
    private readonly source: Source,
    private readonly store: Store,
  ) {
    this.prefix = `opened-${digest(application).slice(0, 16)}-`;
  }

  /** The files that earlier runs opened outside their inputs. */
  paths(): string[] {
    return [...new Set(this.known().flatMap(({ files }) => Object.keys(files)))].sort();
  }

  /** Names all that the outputs depend on: the `listed` inputs, and these opened files. */
  origin(listed: string, paths: readonly string[]): string {
    if (paths.length === 0) return listed;
    const now = this.idsOf(paths);
    const first = this.known().find((discovery) => discovery.listed === listed && same(discovery.files, now));
    return first?.origin ?? digest(listed, now);
  }

  /** Call it, with all the opened files, before storing an output that rests on a new one. */
  add(listed: string, origin: string, paths: readonly string[]): void {
    const discovery = { listed, origin, files: this.idsOf(paths) };
    if (this.known().some((known) => same(known, discovery))) return;
    this.store.put(this.prefix + digest(discovery), discovery);
  }

  private idsOf(paths: readonly string[]): Record<string, string> {
    const ids = this.source.files(paths.map(literalGlob));
    return Object.fromEntries(paths.map((path) => [path, ids.get(path) ?? '']));
  }

  /** As they were when the run began, so that both sides count the same files. */
  private known(): Discovery[] {
    this.discoveries ??= [...this.store.earlier(this.prefix, discoverySchema, { keep: true })];
    return this.discoveries;
  }
}

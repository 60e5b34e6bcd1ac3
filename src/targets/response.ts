// Finds the answer in what a deployment sends back: one body, or a stream of events.
import { type JsonPath, parsePath, select } from '../core/json-path.js';
import { type Fields, isFields } from '../core/values.js';
import type { ResponsePaths } from '../model/target-schema.js';
import { parseReply } from '../process/process.js';
import { Stream } from '../process/stream.js';
import { SAYING_FIELDS } from './answer.js';

export class ResponseReader {
  private readonly paths: [field: string, path: JsonPath][];
  private readonly metrics: [name: string, path: JsonPath][];

  /** Throws `BadSetting` for a path that cannot be read. */
  constructor({ metrics = {}, ...fields }: ResponsePaths = {}) {
    const parsed = (paths: Record<string, string | undefined>): [string, JsonPath][] =>
      Object.entries(paths).map(([name, path = '']) => [name, parsePath(path, 'response')]);
    this.paths = parsed(fields);
    this.metrics = parsed(metrics);
  }

  /** The fields of a command's line. With no paths, a body that has none of those fields is itself the output. */
  read(text: string, type: string): Fields {
    const body = parseReply(text);
    const stream = Stream.parse(text, type, body === undefined && this.paths.length > 0);
    const picked = (paths: readonly [string, JsonPath][]): Fields => {
      const values = paths.map(([name, path]) => [name, stream ? stream.field(name, path) : select(body, path)]);
      return Object.fromEntries(values.filter(([, value]) => value != null));
    };
    const metrics = picked(this.metrics);
    const named = { ...picked(this.paths), ...(Object.keys(metrics).length > 0 && { metrics }) };
    const located = this.paths.some(([field]) => field === 'output' || field === 'messages');
    if (stream) {
      const path = new Map(this.paths).get('output');
      const { output, ...usual } = stream.answer(path);
      return { ...usual, ...named, output: located && !path ? undefined : output };
    }
    if (located) return named;
    if (isFields(body) && SAYING_FIELDS.some((field) => field in body)) return { ...body, ...named };
    return { output: type.includes('json') && body !== undefined ? body : text, ...named };
  }
}

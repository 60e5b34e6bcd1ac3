import type { AnySchema, ErrorObject, Options, ValidateFunction } from 'ajv';
import { BadSetting } from '../core/bad-setting.js';
import { messageOf } from '../core/errors.js';
import { parsePointer } from '../core/json-path.js';
import { clip } from '../core/text.js';
import { isFields } from '../core/values.js';
import type { Source } from '../repo/source.js';
import type { AnswerView } from './answer-view.js';
import type { SchemaTest } from './definition.js';
import { type SchemaFile, schemaFiles } from './schema-files.js';

export interface CompiledSchema {
  test: SchemaTest;
  /** The schema and the files that it refers to. */
  documents: unknown[];
  warnings: BadSetting[];
}

type Ajv = import('ajv/dist/core.js').default;

const MOST_ERRORS = 3;

/** Patterns such as `\-` or `\_` are everywhere in real schemas, and only the `u` flag refuses them. */
function lenientRegex(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

const OPTIONS: Options = {
  allErrors: true,
  verbose: true,
  ownProperties: true,
  // Without this, 19.99 is no multiple of 0.01.
  multipleOfPrecision: 8,
  strict: false,
  strictSchema: 'log',
  // Compiling the meta-schema takes longer than checking thousands of outputs, so it waits for a sign of a mistake.
  validateSchema: false,
  code: { optimize: false, regExp: Object.assign(lenientRegex, { code: 'lenientRegex' }) },
};

async function ajvFor(document: unknown, options: Options): Promise<Ajv> {
  const declared = isFields(document) && typeof document.$schema === 'string' ? document.$schema : '';
  const hasOldTuples = !declared.includes('2020-12') && JSON.stringify(document).includes('"items":[');
  const { fullFormats: formats } = await import('./schema-formats.js');
  const settings = { ...OPTIONS, formats, ...options };
  // Only their default exports survive bundling.
  if (declared.includes('draft-0')) return new (await import('ajv')).default(settings);
  if (declared.includes('2019-09') || hasOldTuples) return new (await import('ajv/dist/2019.js')).default(settings);
  return new (await import('ajv/dist/2020.js')).default(settings);
}

/** `/items/0/sku` as `items[0].sku`. */
function placeOf(pointer: string, key?: string): string {
  const keys = parsePointer(pointer).concat(key ?? []);
  return keys.reduce(
    (place, step) => (/^\d+$/.test(step) ? `${place}[${step}]` : `${place}${place && '.'}${step}`),
    '',
  );
}

function explain({ keyword, instancePath, params, message, data }: ErrorObject, answer: AnswerView): string {
  const extra = params.additionalProperty ?? params.unevaluatedProperty;
  const place = clip(answer.mask(placeOf(instancePath, params.missingProperty ?? extra)), 120) || 'the output';
  if (params.missingProperty !== undefined) return `${place} is missing`;
  if (extra !== undefined) return `${place} is not allowed`;
  const got = `got ${answer.show(data)}`;
  if (keyword === 'const') return `${place}: expected ${answer.show(params.allowedValue)}, ${got}`;
  if (keyword !== 'enum') return `${place}: ${message?.replace('NOT', 'not')}, ${got}`;
  const allowed = params.allowedValues.map((value: unknown) => answer.show(value)).join(', ');
  return `${place}: expected one of ${clip(allowed, 200)}; ${got}`;
}

function testOf(validate: ValidateFunction): SchemaTest {
  return (value, answer) => {
    if (validate(value)) return undefined;
    const errors = (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if');
    const reasons = new Set(errors.slice(0, MOST_ERRORS).map((error) => explain(error, answer)));
    if (errors.length > MOST_ERRORS) reasons.add(`and ${errors.length - MOST_ERRORS} more`);
    return [...reasons].join('; ');
  };
}

function invalid(path: string, why: string, fix = 'Correct the JSON Schema.'): BadSetting {
  return new BadSetting('invalid-schema', `the schema in ${path} is not valid: ${why}`, fix);
}

/** Checks each file against its draft's meta-schema, which names the place of a mistake. */
async function refuseMalformed(files: readonly SchemaFile[]): Promise<void> {
  for (const { path, document } of files) {
    const ajv = await ajvFor(document, { logger: false, validateFormats: false });
    const { $schema, ...rest } = isFields(document) ? document : { $schema: undefined };
    const [error] = ajv.validateSchema(rest) ? [] : (ajv.errors ?? []);
    if (!error) continue;
    const allowed = error.params.allowedValues ? ` (${error.params.allowedValues.join(', ')})` : '';
    const why = `${placeOf(error.instancePath)} is ${clip(JSON.stringify(error.data), 60)}, but ${error.message}`;
    throw invalid(path, why + allowed);
  }
}

function whyNotCompiled(path: string, error: unknown): BadSetting {
  if (!isFields(error) || typeof error.missingRef !== 'string') return invalid(path, messageOf(error));
  const reference = error.missingRef.replace('file:///', '');
  const fix = 'Refer to a definition that exists, or to a file in the repository: schemas are never downloaded.';
  return invalid(path, `the $ref to "${reference}" leads nowhere`, fix);
}

function warningOf(path: string, logged: string): BadSetting[] {
  const [, kind, name = ''] = /unknown (keyword|format):? "(.*?)"/.exec(logged) ?? [];
  if (!kind || /^(x-|example$|discriminator$)/.test(name)) return [];
  const message = `the schema in ${path} has the unknown ${kind} "${name}", which checks nothing`;
  return [new BadSetting('unknown-schema-keyword', message, 'Correct its spelling, or remove it.')];
}

/** Throws `BadSetting` for a schema that cannot be used. */
export async function compileSchema(source: Source, root: SchemaFile): Promise<CompiledSchema> {
  if (!isFields(root.document) && typeof root.document !== 'boolean') throw invalid(root.path, 'it is not an object');
  const keys = Object.keys(root.document);
  const wrapper = keys.find((key) => /^(json_|input_)?schema$|^parameters$/.test(key));
  if (wrapper && !keys.includes('properties')) {
    // As an API takes it. JSON Schema ignores keywords that it does not know, so this would let anything through.
    throw invalid(root.path, `it is wrapped in "${wrapper}"`, `Keep only what is under "${wrapper}".`);
  }
  const logged = new Set<string>();
  const log = (message: unknown): void => void logged.add(String(message));
  const ajv = await ajvFor(root.document, { meta: false, logger: { log, warn: log, error: log } });
  let files: SchemaFile[] = [root];
  try {
    const addressed = schemaFiles(source, root, ajv.opts.uriResolver.resolve);
    files = addressed;
    const added = new Map<string, unknown>();
    for (const { path, identified, address } of addressed) {
      // One file may have several addresses, and Ajv takes an `$id` twice only from the very same object.
      if (!added.has(path)) added.set(path, identified);
      if (!ajv.schemas[address] && !ajv.refs[address]) ajv.addSchema(added.get(path) as AnySchema, address);
    }
    const validate = ajv.getSchema(addressed[0]?.address ?? '') as ValidateFunction;
    if ('$async' in validate) throw new Error('"$async" is not supported');
    if (logged.size > 0 || files.some(({ document }) => looksMalformed(document))) await refuseMalformed(files);
    const warnings = [...logged].flatMap((message) => warningOf(root.path, message));
    return { test: testOf(validate), documents: files.map(({ document }) => document), warnings };
  } catch (error) {
    if (error instanceof BadSetting) throw error;
    await refuseMalformed(files);
    throw whyNotCompiled(root.path, error);
  }
}

/** The slips that Ajv compiles without a word. A false alarm costs only the look at the meta-schema. */
function looksMalformed(document: unknown): boolean {
  let suspect = false;
  JSON.stringify(document, (key, value: unknown) => {
    if (key === 'properties' && isFields(value)) suspect ||= !Object.values(value).every(isFields);
    else if (/^(all|any|one)Of$/.test(key)) suspect ||= !Array.isArray(value) || !value.every(isFields);
    else if (/^(items|not|additionalProperties)$/.test(key)) suspect ||= /^(string|number)$/.test(typeof value);
    else if (key === 'required') suspect ||= !Array.isArray(value) || value.some((name) => typeof name !== 'string');
    else if (/^(min|max)[A-Z]|^multipleOf$/.test(key)) suspect ||= Number(value) < (key === 'multipleOf' ? 1e-12 : 0);
    return value;
  });
  return suspect;
}

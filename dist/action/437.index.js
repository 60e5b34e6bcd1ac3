export const id = 437;
export const ids = [437];
export const modules = {

/***/ 54437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compileSchema: () => (/* binding */ compileSchema)
});

// EXTERNAL MODULE: ./src/core/bad-setting.ts
var bad_setting = __webpack_require__(11041);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/json-path.ts
var json_path = __webpack_require__(30617);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/core/values.ts
var values = __webpack_require__(14101);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/decode.ts
var decode = __webpack_require__(30969);
// EXTERNAL MODULE: ./src/load/lint/scope.ts
var scope = __webpack_require__(35428);
// EXTERNAL MODULE: ./src/load/syntax/document.ts + 4 modules
var syntax_document = __webpack_require__(89820);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/checks/schema-drafts.ts
var schema_drafts = __webpack_require__(29979);
;// CONCATENATED MODULE: ./src/checks/schema-files.ts








const MOST_FILES = 1000;
const HAS_SCHEME = /^[a-z][a-z\d+.-]*:/i;
function referencesOf(document) {
    const references = new Set();
    JSON.stringify(document, (key, value) => {
        if (key === '$ref' && typeof value === 'string' && !value.startsWith('#'))
            references.add(value.replace(/#.*/, ''));
        return value;
    });
    return references;
}
/** A file that names no draft is of the root's. */
function readSchema(source, path, draft) {
    const bytes = source.read(path);
    const problems = new scope/* ProblemList */.Ku();
    const document = bytes && (0,syntax_document/* parseDocument */.T)((0,decode/* decode */.D)(bytes), path, problems)?.value;
    const problem = problems.sorted().find(({ severity }) => severity === 'error');
    if (problem) {
        const message = `${path}, which the schema refers to, cannot be read: line ${problem.line}: ${problem.message}`;
        throw new bad_setting/* BadSetting */.S('invalid-schema', message, 'Make it valid JSON or YAML.');
    }
    return (0,values/* isFields */.Ce)(document) && document.$schema ? (0,schema_drafts/* modernised */.FD)(document) : (0,schema_drafts/* modernised */.FD)(document, draft);
}
/**
 * A schema and, after it, every file that its `$ref`s reach. A relative reference names a file beside the one that
 * holds it, whatever its `$id` says, and a full address stands for the file of that name. Nothing is fetched.
 */
function schemaFiles(source, root, resolve) {
    const baseOf = ({ document, address }) => (0,values/* isFields */.Ce)(document) && typeof document.$id === 'string' ? resolve(address, document.$id) : address;
    const files = [{ ...root, document: (0,schema_drafts/* modernised */.FD)(root.document), address: `file:///${encodeURI(root.path)}` }];
    const seen = new Set(files.flatMap((file) => [file.address, baseOf(file)]));
    for (const file of files) {
        for (const reference of referencesOf(file.document)) {
            const address = resolve(baseOf(file), reference);
            if (seen.has(address) || files.length >= MOST_FILES)
                continue;
            const local = HAS_SCHEME.test(reference) || reference.startsWith('/') ? external_node_path_.posix.basename(reference) : reference;
            const path = (0,paths/* resolveInside */.LI)(external_node_path_.posix.dirname(file.path), local.replaceAll('%20', ' '));
            const document = files.find((other) => other.path === path)?.document ?? readSchema(source, path, (0,schema_drafts/* oldDraftOf */.qC)(root.document));
            // It may name a schema embedded in another. If not, compiling reports it.
            if (document === undefined)
                continue;
            seen.add(address);
            files.push({ path, document, address });
        }
    }
    // Ajv does not resolve a relative `$id` against the file's address.
    return files.map((file) => ({
        ...file,
        identified: (0,values/* isFields */.Ce)(file.document) && file.document.$id ? { ...file.document, $id: baseOf(file) } : file.document,
    }));
}

;// CONCATENATED MODULE: ./src/checks/json-schema.ts






const MOST_ERRORS = 3;
/** Patterns such as `\-` or `\_` are everywhere in real schemas, and only the `u` flag refuses them. */
function lenientRegex(pattern, flags) {
    try {
        return new RegExp(pattern, flags);
    }
    catch {
        return new RegExp(pattern);
    }
}
const OPTIONS = {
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
async function ajvFor(document, options) {
    const declared = (0,values/* isFields */.Ce)(document) && typeof document.$schema === 'string' ? document.$schema : '';
    const hasOldTuples = !declared.includes('2020-12') && JSON.stringify(document).includes('"items":[');
    const { fullFormats: formats } = await __webpack_require__.e(/* import() */ 299).then(__webpack_require__.bind(__webpack_require__, 40299));
    const settings = { ...OPTIONS, formats, ...options };
    // Only their default exports survive bundling.
    if (declared.includes('draft-0'))
        return new (await Promise.all(/* import() */[__webpack_require__.e(457), __webpack_require__.e(463)]).then(__webpack_require__.t.bind(__webpack_require__, 42463, 23))).default(settings);
    if (declared.includes('2019-09') || hasOldTuples)
        return new (await Promise.all(/* import() */[__webpack_require__.e(457), __webpack_require__.e(878)]).then(__webpack_require__.t.bind(__webpack_require__, 60878, 23))).default(settings);
    return new (await Promise.all(/* import() */[__webpack_require__.e(457), __webpack_require__.e(210)]).then(__webpack_require__.t.bind(__webpack_require__, 52210, 23))).default(settings);
}
/** `/items/0/sku` as `items[0].sku`. */
function placeOf(pointer, key) {
    const keys = (0,json_path/* parsePointer */.vp)(pointer).concat(key ?? []);
    return keys.reduce((place, step) => (/^\d+$/.test(step) ? `${place}[${step}]` : `${place}${place && '.'}${step}`), '');
}
function explain({ keyword, instancePath, params, message, data }, answer) {
    const extra = params.additionalProperty ?? params.unevaluatedProperty;
    const place = (0,core_text/* clip */.$Q)(answer.mask(placeOf(instancePath, params.missingProperty ?? extra)), 120) || 'the output';
    if (params.missingProperty !== undefined)
        return `${place} is missing`;
    if (extra !== undefined)
        return `${place} is not allowed`;
    const got = `got ${answer.show(data)}`;
    if (keyword === 'const')
        return `${place}: expected ${answer.show(params.allowedValue)}, ${got}`;
    if (keyword !== 'enum')
        return `${place}: ${message?.replace('NOT', 'not')}, ${got}`;
    const allowed = params.allowedValues.map((value) => answer.show(value)).join(', ');
    return `${place}: expected one of ${(0,core_text/* clip */.$Q)(allowed, 200)}; ${got}`;
}
function testOf(validate) {
    return (value, answer) => {
        if (validate(value))
            return undefined;
        const errors = (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if');
        const reasons = new Set(errors.slice(0, MOST_ERRORS).map((error) => explain(error, answer)));
        if (errors.length > MOST_ERRORS)
            reasons.add(`and ${errors.length - MOST_ERRORS} more`);
        return [...reasons].join('; ');
    };
}
function invalid(path, why, fix = 'Correct the JSON Schema.') {
    return new bad_setting/* BadSetting */.S('invalid-schema', `the schema in ${path} is not valid: ${why}`, fix);
}
/** Checks each file against its draft's meta-schema, which names the place of a mistake. */
async function refuseMalformed(files) {
    for (const { path, document } of files) {
        const ajv = await ajvFor(document, { logger: false, validateFormats: false });
        const { $schema, ...rest } = (0,values/* isFields */.Ce)(document) ? document : { $schema: undefined };
        const [error] = ajv.validateSchema(rest) ? [] : (ajv.errors ?? []);
        if (!error)
            continue;
        const allowed = error.params.allowedValues ? ` (${error.params.allowedValues.join(', ')})` : '';
        const why = `${placeOf(error.instancePath)} is ${(0,core_text/* clip */.$Q)(JSON.stringify(error.data), 60)}, but ${error.message}`;
        throw invalid(path, why + allowed);
    }
}
function whyNotCompiled(path, error) {
    if (!(0,values/* isFields */.Ce)(error) || typeof error.missingRef !== 'string')
        return invalid(path, (0,errors/* messageOf */.bD)(error));
    const reference = error.missingRef.replace('file:///', '');
    const fix = 'Refer to a definition that exists, or to a file in the repository: schemas are never downloaded.';
    return invalid(path, `the $ref to "${reference}" leads nowhere`, fix);
}
function warningOf(path, logged) {
    const [, kind, name = ''] = /unknown (keyword|format):? "(.*?)"/.exec(logged) ?? [];
    if (!kind || /^(x-|example$|discriminator$)/.test(name))
        return [];
    const message = `the schema in ${path} has the unknown ${kind} "${name}", which checks nothing`;
    return [new bad_setting/* BadSetting */.S('unknown-schema-keyword', message, 'Correct its spelling, or remove it.')];
}
/** Throws `BadSetting` for a schema that cannot be used. */
async function compileSchema(source, root) {
    if (!(0,values/* isFields */.Ce)(root.document) && typeof root.document !== 'boolean')
        throw invalid(root.path, 'it is not an object');
    const keys = Object.keys(root.document);
    const wrapper = keys.find((key) => /^(json_|input_)?schema$|^parameters$/.test(key));
    if (wrapper && !keys.includes('properties')) {
        // As an API takes it. JSON Schema ignores keywords that it does not know, so this would let anything through.
        throw invalid(root.path, `it is wrapped in "${wrapper}"`, `Keep only what is under "${wrapper}".`);
    }
    const logged = new Set();
    const log = (message) => void logged.add(String(message));
    const ajv = await ajvFor(root.document, { meta: false, logger: { log, warn: log, error: log } });
    let files = [root];
    try {
        const addressed = schemaFiles(source, root, ajv.opts.uriResolver.resolve);
        files = addressed;
        const added = new Map();
        for (const { path, identified, address } of addressed) {
            // One file may have several addresses, and Ajv takes an `$id` twice only from the very same object.
            if (!added.has(path))
                added.set(path, identified);
            if (!ajv.schemas[address] && !ajv.refs[address])
                ajv.addSchema(added.get(path), address);
        }
        const validate = ajv.getSchema(addressed[0]?.address ?? '');
        if ('$async' in validate)
            throw new Error('"$async" is not supported');
        if (logged.size > 0 || files.some(({ document }) => looksMalformed(document)))
            await refuseMalformed(files);
        const warnings = [...logged].flatMap((message) => warningOf(root.path, message));
        return { test: testOf(validate), documents: files.map(({ document }) => document), warnings };
    }
    catch (error) {
        if (error instanceof bad_setting/* BadSetting */.S)
            throw error;
        await refuseMalformed(files);
        throw whyNotCompiled(root.path, error);
    }
}
/** The slips that Ajv compiles without a word. A false alarm costs only the look at the meta-schema. */
function looksMalformed(document) {
    let suspect = false;
    JSON.stringify(document, (key, value) => {
        if (key === 'properties' && (0,values/* isFields */.Ce)(value))
            suspect ||= !Object.values(value).every(values/* isFields */.Ce);
        else if (/^(all|any|one)Of$/.test(key))
            suspect ||= !Array.isArray(value) || !value.every(values/* isFields */.Ce);
        else if (/^(items|not|additionalProperties)$/.test(key))
            suspect ||= /^(string|number)$/.test(typeof value);
        else if (key === 'required')
            suspect ||= !Array.isArray(value) || value.some((name) => typeof name !== 'string');
        else if (/^(min|max)[A-Z]|^multipleOf$/.test(key))
            suspect ||= Number(value) < (key === 'multipleOf' ? 1e-12 : 0);
        return value;
    });
    return suspect;
}


/***/ })

};

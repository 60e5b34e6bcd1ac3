export const id = 452;
export const ids = [452];
export const modules = {

/***/ 4452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planImport: () => (/* binding */ planImport)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/lint/scope.ts
var lint_scope = __webpack_require__(5425);
// EXTERNAL MODULE: ./src/suite/formats/rows.ts + 1 modules
var formats_rows = __webpack_require__(6356);
// EXTERNAL MODULE: ./src/suite/values.ts
var suite_values = __webpack_require__(6848);
// EXTERNAL MODULE: ./src/lint/shape.ts + 1 modules
var shape = __webpack_require__(1975);
// EXTERNAL MODULE: ./src/lint/wording.ts
var wording = __webpack_require__(6653);
// EXTERNAL MODULE: ./src/suite/files.ts + 1 modules
var files = __webpack_require__(4605);
// EXTERNAL MODULE: ./src/suite/syntax/document.ts + 1 modules
var syntax_document = __webpack_require__(8554);
;// CONCATENATED MODULE: ./src/suite/import/config.ts







const MOST_REFERENCES = 20;
const CODE_FILE = /^(.+\.(?:[cm]?[jt]s|py))(?::([\w.]+))?$/i;
function withoutScheme(reference) {
    return reference.replace(/^file:\/\//, '');
}
function isFileReference(value) {
    return typeof value === 'string' && value.startsWith('file://');
}
function scriptIn(reference) {
    const [, file, name] = CODE_FILE.exec(withoutScheme(reference)) ?? [];
    return file ? { file, name } : undefined;
}
/** One promptfoo config being imported: reads its values and its files, none of which is ever run. */
class Config {
    source;
    file;
    problems;
    notes;
    out;
    folder;
    /** The top-level keys that a `$ref` has reached into. */
    referenced = new Set();
    /** Criteria that passed the linter, which `defaultTest` would otherwise send there for every test. */
    soundDrafts = new Set();
    files;
    read = new Map();
    constructor(source, file, problems, notes, out) {
        this.source = source;
        this.file = file;
        this.problems = problems;
        this.notes = notes;
        this.out = out;
        this.folder = external_node_path_.posix.dirname(file);
        this.files = new files/* Folder */.v(source, this.folder);
    }
    entry(value, locate) {
        return { value, scope: new lint_scope/* Scope */.HG(this.problems, locate) };
    }
    /** A value inside an entry, with `$ref` followed. YAML's empty value counts as absent. */
    get(entry, key) {
        const value = (0,suite_values/* valueAt */.fK)(entry.value, [key]) ?? undefined;
        return this.follow({ value, scope: entry.scope.at(key), root: entry.root ?? entry });
    }
    /** A list's items. Anything else is a list of one, or of none if it is absent. */
    items(entry) {
        if (!Array.isArray(entry.value))
            return entry.value === undefined ? [] : [entry];
        return entry.value.map((_, index) => this.get(entry, index)).filter(({ value }) => value !== undefined);
    }
    /** A mapping checked against a schema, with the `$ref` of each of its values followed. */
    parse(schema, entry, name) {
        const keys = (0,suite_values/* isFields */.Ce)(entry.value) ? Object.keys(entry.value) : undefined;
        const value = keys ? Object.fromEntries(keys.map((key) => [key, this.get(entry, key).value])) : entry.value;
        return (0,shape/* parseShape */.Tr)(schema, value, entry.scope, name);
    }
    /** Notes each key of a mapping that is not one of `known`. */
    noteOtherKeys(entry, known, owner) {
        for (const key of Object.keys((0,suite_values/* isFields */.Ce)(entry.value) ? entry.value : {})) {
            if (known.includes(key))
                continue;
            const fix = 'Check that the suite does what you need without it.';
            this.notes.add('not-imported', { scope: entry.scope.at(key) }, `${owner} ${(0,wording/* quote */.hD)(key)} has no counterpart`, fix);
        }
    }
    /** The files that a path or glob names. A missing one is reported as an error. */
    texts(reference, { scope }) {
        const written = withoutScheme(reference);
        const files = this.read.get(written) ?? this.files.texts([{ written, scope }]).files;
        this.read.set(written, files);
        return files;
    }
    document({ path, text }, problems = this.problems) {
        const document = (0,syntax_document/* parseDocument */.T)(text, path, problems);
        return document && this.entry(document.value, document.locate);
    }
    documents(reference, entry) {
        return this.texts(reference, entry).flatMap((file) => this.document(file) ?? []);
    }
    /** An entry, or what is in the YAML or JSON file that it names. */
    inlineOrFile(entry) {
        const named = typeof entry.value === 'string' && /\.(ya?ml|json)$/i.test(entry.value);
        return named ? this.documents(String(entry.value), entry) : [entry];
    }
    follow(entry, followed = 0) {
        const reference = (0,suite_values/* valueAt */.fK)(entry.value, ['$ref']);
        if (typeof reference !== 'string')
            return entry;
        const [file, pointer = ''] = reference.split('#');
        const keys = pointer
            .split('/')
            .slice(1)
            .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
        const root = file ? this.documents(file, entry)[0] : entry.root;
        const value = (0,suite_values/* valueAt */.fK)(root?.value, keys);
        if (root && value !== undefined && followed < MOST_REFERENCES) {
            if (!file && keys[0])
                this.referenced.add(keys[0]);
            const { $ref: _, ...own } = entry.value;
            const merged = (0,suite_values/* isFields */.Ce)(value) ? { ...value, ...own } : value;
            return this.follow({ value: merged, scope: root.scope.at(...keys), root }, followed + 1);
        }
        if (root)
            entry.scope.report('invalid-value', `$ref ${(0,wording/* quote */.hD)(reference)} leads to no value`, 'Correct its path.');
        return { ...entry, value: undefined };
    }
}

;// CONCATENATED MODULE: ./src/suite/import/dataset.ts


const OUTPUT_COLUMNS = ['actualoutput', 'output', 'turns', 'messages'];
function isDataset(rows) {
    const names = Object.keys(rows[0]?.fields ?? {});
    const isPromptfoo = names.some((name) => /^(vars|assert|__.*)$/.test(name));
    return !isPromptfoo && names.some((name) => ['input', 'scenario', 'turns'].includes((0,wording/* looseName */._V)(name)));
}
/** A DeepEval dataset loads as it is, so the suite only points at it. Metrics are code, so the rubric is a starter. */
function importDataset(config, rows, name, judge) {
    const filled = ({ fields }, columns) => Object.entries(fields).some(([key, value]) => columns.includes((0,wording/* looseName */._V)(key)) && (0,suite_values/* asList */.DD)(value ?? '').some((item) => item !== ''));
    const has = (...columns) => rows.some((row) => filled(row, columns));
    const answered = rows.some((row) => filled(row, OUTPUT_COLUMNS));
    const criteria = [
        has('expectedoutput', 'expectedoutcome', 'expected')
            ? {
                id: 'correct',
                description: 'Does the output give what the reference expects, in any wording?',
                anchors: {
                    1: 'Misses or contradicts the main point of the reference.',
                    3: 'Has the main point, but omits something that matters.',
                    5: 'Has all that the reference has.',
                },
            }
            : {
                id: 'helpful',
                description: 'Does the output do what the input asks?',
                anchors: {
                    1: 'Ignores or misreads the request.',
                    3: 'Does part of what was asked.',
                    5: 'Does all that was asked, and nothing misleading.',
                },
            },
        ...(has('retrievalcontext')
            ? [
                {
                    id: 'grounded',
                    description: 'Is the output consistent with the context?',
                    anchors: {
                        1: 'Contradicts the context.',
                        3: 'Bends a detail of the context.',
                        5: 'Agrees with the context wherever the context speaks.',
                    },
                },
            ]
            : []),
    ];
    const at = config.entry(undefined, () => ({ file: config.file, line: 1, column: 1 }));
    const message = 'a dataset holds no metrics, so the rubric and its judge are a starting point';
    config.notes.add('changed-on-import', at, message, 'Rewrite the criteria to say what your own metrics measure.');
    if (!answered) {
        const fix = 'Set the target\'s "command" to a program that reads cases and writes {"id", "output"} as JSON Lines.';
        config.notes.add('needs-setup', at, 'the dataset has no outputs, so the suite needs a target to make them', fix);
    }
    if (has('expectedtools')) {
        const fix = 'Add required_tools, tool_arguments or tool_order checks.';
        config.notes.add('not-imported', at, '"expected_tools" is kept as a variable, and nothing checks it', fix);
    }
    config.out.addSuite(name, {
        cases: config.out.link(config.file),
        target: answered ? undefined : { command: 'python3 app.py' },
        judge: { model: judge },
        rubric: {
            pass_threshold: 0.7,
            criteria: criteria.map(({ id, ...rest }) => ({
                id,
                weight: 1 / criteria.length,
                scale: 'likert_1_5',
                ...rest,
            })),
        },
    }, rows.length);
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/source/decode.ts + 14 modules
var decode = __webpack_require__(35);
// EXTERNAL MODULE: ./src/source/disk.ts
var disk = __webpack_require__(3284);
// EXTERNAL MODULE: ./src/suite/templates/starter.ts + 6 modules
var starter = __webpack_require__(8839);
;// CONCATENATED MODULE: ./src/suite/import/destination.ts






/** Beyond this many cases, YAML is slow to read and to review. */
const MOST_YAML_CASES = 1000;
function isInside(folder, path) {
    const steps = (0,external_node_path_.relative)(folder, path);
    return steps.split(external_node_path_.sep)[0] !== '..' && !(0,external_node_path_.isAbsolute)(steps);
}
/** The same place with links followed, even where its last parts are still to be made. */
function realPath(path) {
    return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.realpathSync)(path) : (0,external_node_path_.join)(realPath((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path));
}
/** The repository that an existing folder belongs to. Outside git it is the working folder, if that holds it. */
function sourceAround(folder, cwd) {
    const own = new disk/* DiskSource */.p(folder);
    return own.gitFolder || !isInside(cwd, folder) ? own : new disk/* DiskSource */.p(cwd);
}
/** A name for a file or a case: lower-case words in any script, joined by hyphens. */
function slug(text, mostWords = 10) {
    const words = text
        .normalize()
        .toLowerCase()
        .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
    return [...words.slice(0, mostWords).join('-')].slice(0, 60).join('').replace(/-$/, '');
}
/** `name`, or the first of `name-2`, `name-3`… that is not in `taken`, which it joins. */
function unique(name, taken) {
    let candidate = name;
    for (let number = 2; taken.has(candidate); number++)
        candidate = `${name}-${number}`;
    taken.add(candidate);
    return candidate;
}
function toYaml(value) {
    return (0,dist/* stringify */.As)(value, { aliasDuplicateObjects: false, lineWidth: 120 });
}
/** The files that an import will write, all in one folder. Nothing reaches the disk here. */
class Destination {
    folder;
    from;
    files = new Map();
    suites = [];
    root;
    constructor(folder, from, cwd) {
        this.folder = folder;
        this.from = from;
        let existing = folder;
        while (!(0,external_node_fs_.existsSync)(existing))
            existing = (0,external_node_path_.dirname)(existing);
        const source = sourceAround(existing, cwd);
        this.root = source.gitFolder || isInside(cwd, folder) ? source.root : folder;
    }
    /** Returns the file's name, which is that of an earlier file of its kind if the text is the same. */
    add(stem, ending, text) {
        const same = [...this.files].find(([name, known]) => name.endsWith(ending) && known === text);
        const stems = [...this.files.keys()]
            .filter((name) => name.endsWith(ending))
            .map((name) => name.slice(0, -ending.length));
        const name = same?.[0] ?? unique(stem, new Set(stems)) + ending;
        this.files.set(name, text);
        return name;
    }
    addCases(stem, cases) {
        if (cases.length <= MOST_YAML_CASES)
            return this.add(stem, '.cases.yml', cases.map((item) => toYaml([item])).join('\n'));
        return this.add(stem, '.cases.jsonl', cases.map((item) => `${JSON.stringify(item)}\n`).join(''));
    }
    addSuite(stem, suite, cases) {
        const sections = Object.entries(suite).flatMap(([key, value]) => value === undefined ? [] : toYaml({ [key]: value }));
        const file = this.add(stem, '.eval.yml', [`${starter/* EDITOR_LINE */.$}\n`, ...sections].join('\n'));
        if (!this.suites.some((known) => known.file === file))
            this.suites.push({ file, cases });
        for (const [name, text] of Object.entries(starter/* EDITOR_FILES */.a)) {
            if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.folder, name)))
                this.files.set(name, text);
        }
    }
    /** The way from this folder to a path in the imported file's repository. */
    pathTo(path) {
        return (0,external_node_path_.relative)(this.folder, (0,external_node_path_.join)(this.from.root, path)).replaceAll(external_node_path_.sep, '/') || '.';
    }
    /** Whether a suite here may name the path. */
    reaches(path) {
        return isInside(this.root, (0,external_node_path_.join)(this.from.root, path));
    }
    /** How a suite names a text file: where it is, so that later edits are gated, or else as a copy. */
    link(path) {
        if (this.reaches(path))
            return this.pathTo(path);
        const { name, ext } = external_node_path_.posix.parse(path);
        return this.add(name, ext || '.txt', (0,decode/* decode */.D)(this.from.read(path) ?? Buffer.alloc(0)));
    }
}

// EXTERNAL MODULE: ./src/report/markdown-text.ts
var markdown_text = __webpack_require__(7141);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(8992);
;// CONCATENATED MODULE: ./src/suite/import/notes.ts



/** The rule names are public, as the linter's are. */
const HEADINGS = {
    'needs-setup': 'To do before it runs',
    'not-imported': 'Not carried over',
    'changed-on-import': 'Carried over with a difference',
};
/** What an import could not carry over as it was. A note names keys and types, never a value that may be secret. */
class Notes {
    notes = new Map();
    add(kind, { scope }, message, fix) {
        const note = this.notes.get(message) ?? { kind, message, fix, places: new Map() };
        const place = (0,lint_scope/* positionOf */.df)(scope.place());
        note.places.set(`${place.file}:${place.line}`, place);
        this.notes.set(message, note);
    }
    problems() {
        return this.ofKinds(Object.keys(HEADINGS)).flatMap(({ kind, message, fix, places }) => {
            const [first] = places.values();
            const more = places.size > 1 ? ` (here and in ${(0,src_text/* count */.U9)(places.size - 1, 'more place')})` : '';
            return first ? [{ rule: kind, severity: 'warning', ...first, message: message + more, fix }] : [];
        });
    }
    markdown(from) {
        const sections = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
            const items = this.ofKinds([kind]).map(({ message, fix, places }) => {
                const where = [...places.keys()].flatMap((code, index) => [index ? ', ' : '', { code }]);
                return `- ${(0,markdown_text/* blockText */.dK)([`${message}. ${fix} See `, ...where, '.'])}`;
            });
            return items.length > 0 ? [`## ${heading}\n\n${items.join('\n')}`] : [];
        });
        const body = sections.length > 0 ? sections : ['Everything was carried over.'];
        return `# ${(0,markdown_text/* blockText */.dK)(['Imported from ', { code: from }])}\n\n${body.join('\n\n')}\n`;
    }
    ofKinds(kinds) {
        return kinds.flatMap((wanted) => [...this.notes.values()].filter(({ kind }) => kind === wanted));
    }
}

;// CONCATENATED MODULE: ./src/suite/import/prompts.ts





const BARE_PATH = /^[^\s{}]+\.(txt|md|j2|jinja2?|njk|json|jsonl|ya?ml|csv|prompt|[cm]?[jt]s|py)(:\w+)?$/i;
const SEPARATOR = /^[ \t]*---[ \t]*$/m;
/** `prompts` may list text, paths and mappings, or map each path to its label. */
function readPrompts(config, list) {
    const none = { value: undefined, scope: list.scope };
    if (list.value === undefined)
        return promptsOf(config, '{{prompt}}', [], list, none);
    if ((0,suite_values/* isFields */.Ce)(list.value) && !('raw' in list.value || 'id' in list.value)) {
        return Object.entries(list.value).flatMap(([raw, label]) => promptsOf(config, raw, [label], config.get(list, raw), none));
    }
    return config.items(list).flatMap((entry) => {
        const [raw, id, label] = ['raw', 'id', 'label'].map((key) => (0,suite_values/* valueAt */.fK)(entry.value, [key]));
        const written = raw ?? id ?? entry.value;
        if (raw ?? id)
            config.noteOtherKeys(entry, ['raw', 'id', 'label', 'config'], "a prompt's");
        const text = typeof written === 'string' ? written : JSON.stringify(written);
        return promptsOf(config, text, [label, id], entry, config.get(entry, 'config'));
    });
}
function promptsOf(config, raw, labels, entry, settings) {
    const given = labels.filter((label) => typeof label === 'string');
    const titled = given.find((label) => !isFileReference(label));
    const base = (path) => ({
        names: [...given, raw, withoutScheme(raw)],
        title: titled ?? (path ? external_node_path_.posix.parse(path).name : slug(raw, 4)),
        fromFile: path !== '',
        entry,
        settings,
    });
    const service = /^(exec|portkey|langfuse|helicone):/.exec(raw)?.[1];
    if (service) {
        const message = `a prompt that comes from ${(0,wording/* quote */.hD)(service)} was not read`;
        config.notes.add('not-imported', entry, message, 'Save it as a file, name that in the config, and import again.');
        return [];
    }
    if (!isFileReference(raw) && !BARE_PATH.test(raw))
        return [{ ...base(''), template: { text: raw } }];
    const script = scriptIn(raw);
    if (script)
        return [{ ...base(script.name ?? script.file), script }];
    return config.texts(raw, entry).flatMap((file) => {
        const texts = templatesIn(file);
        if (texts.length === 0) {
            const message = `the prompts in ${(0,wording/* quote */.hD)(file.path)} were not read`;
            config.notes.add('not-imported', entry, message, 'Save each as a text file, and import again.');
        }
        const whole = texts.length === 1 && texts[0] === file.text.trim();
        return texts.map((text) => ({ ...base(file.path), template: { text, path: whole ? file.path : undefined } }));
    });
}
function templatesIn({ path, text }) {
    if (/\.csv$/i.test(path))
        return [];
    const parts = /\.txt$/i.test(path) ? text.split(SEPARATOR) : /\.jsonl$/i.test(path) ? text.split('\n') : [text];
    return parts.map((part) => part.trim()).filter(Boolean);
}

;// CONCATENATED MODULE: ./src/suite/import/providers.ts



const PROVIDER_KEYS = ['id', 'label', 'config', 'prompts', 'transform'];
const API_KINDS = /^(chat|completions?|messages|responses|converse|text-generation)(:|$)/;
const NOT_A_CHAT_MODEL = /^(https?|wss?|webhook|browser|file|golang|ruby|package|mcp|promptfoo|sequence|slack|n8n|opencode)(:|$)|^[\w-]+:(assistant|agents?|chatkit|codex-[\w-]+|claude-(agent-sdk|code)|foundry-agent|image|embeddings?|realtime|moderation|transcription|video)(:|$)/;
const PARAMS = new Set('temperature top_p max_tokens max_completion_tokens seed stop frequency_penalty presence_penalty response_format tool_choice parallel_tool_calls reasoning_effort verbosity'.split(' '));
const OTHER_NAMES = new Map(Object.entries({
    maxOutputTokens: 'max_tokens',
    max_output_tokens: 'max_tokens',
    maxTokens: 'max_tokens',
    num_predict: 'max_tokens',
    topP: 'top_p',
    stop_sequences: 'stop',
}));
const CONNECTION = /key|token(?!s)|secret|passw|credential|auth|cookie|header|url|uri|host|endpoint|dsn|connection|^env$|api_?base/i;
/** `providers` may list ids, mappings with an id, mappings from an id to its options, or files of any of those. */
function readProviders(config, list) {
    return config.items(list).flatMap((item) => {
        const id = (0,suite_values/* valueAt */.fK)(item.value, ['id']) ?? item.value;
        if (isFileReference(id) && /\.(ya?ml|json)$/i.test(id)) {
            return config.documents(id, item).flatMap((file) => config.items(file).map((inner) => providerOf(config, inner)));
        }
        return providerOf(config, item);
    });
}
function providerOf(config, entry) {
    const [onlyKey, otherKey] = (0,suite_values/* isFields */.Ce)(entry.value) && !('id' in entry.value) ? Object.keys(entry.value) : [];
    const keyed = onlyKey !== undefined && !otherKey;
    const options = keyed ? config.get(entry, onlyKey) : entry;
    const id = String(keyed ? onlyKey : ((0,suite_values/* valueAt */.fK)(entry.value, ['id']) ?? entry.value));
    config.noteOtherKeys(options, PROVIDER_KEYS, "a provider's");
    const [settings = config.get(options, 'config')] = config.inlineOrFile(config.get(options, 'config'));
    const backend = backendOf(id, (0,suite_values/* valueAt */.fK)(settings.value, ['model']));
    const label = config.get(options, 'label').value;
    const prompts = config.get(options, 'prompts');
    return {
        backend,
        names: [id, ...(typeof label === 'string' ? [label] : [])],
        title: typeof label === 'string' && !/[./]/.test(label) ? label : titleOf(backend),
        entry,
        settings,
        transform: config.get(options, 'transform'),
        prompts: prompts.value === undefined ? undefined : config.items(prompts).map(({ value }) => String(value)),
    };
}
function backendOf(written, configuredModel) {
    const id = written.replace(/\{\{\s*env\.\w+\s*(?:\|\s*default\(|or )\s*(['"])(.*?)\1[^}]*\}\}/g, '$2').trim();
    if (id === 'echo')
        return { kind: 'echo' };
    const command = /^exec:\s*(.+)/s.exec(id)?.[1];
    if (command && !/:\/\/|=/.test(command) && !CONNECTION.test(command))
        return { kind: 'exec', command };
    const script = !command && !/^(?!file)\w+:\/\//.test(id) && scriptIn(id.replace(/^python:/, ''));
    if (script)
        return { kind: 'script', script };
    const [vendor = '', ...rest] = id.split(':');
    const model = rest.join(':').replace(API_KINDS, '') || (typeof configuredModel === 'string' ? configuredModel : '');
    if (command || !model || NOT_A_CHAT_MODEL.test(id) || id.includes('//')) {
        return { kind: 'deployment', what: /^[a-z-]+$/.test(vendor) ? vendor : 'custom' };
    }
    return { kind: 'model', vendor, model };
}
function titleOf(backend) {
    if (backend.kind === 'model')
        return backend.model;
    return backend.kind === 'script' ? backend.script.file.replace(/^.*\/|\.\w+$/g, '') : backend.kind;
}
function noteConnection(config, entry, key) {
    const message = `the provider setting ${(0,wording/* quote */.hD)(key)} was not copied: suites hold no keys or endpoints`;
    config.notes.add('not-imported', entry, message, 'They come from the environment, or from the inputs of the Action.');
}
/** A model's settings as Chat Completions parameters. Only known names are copied, so that no key can be. */
function paramsOf(config, settings) {
    const params = {};
    for (const key of Object.keys((0,suite_values/* isFields */.Ce)(settings.value) ? settings.value : {}).filter((key) => key !== 'model')) {
        const entry = config.get(settings, key);
        const name = OTHER_NAMES.get(key) ?? key;
        if ((PARAMS.has(name) || name === 'tools') && !(isFileReference(entry.value) && scriptIn(entry.value))) {
            const value = withFilesRead(config, entry.value, entry);
            params[name] = name === 'tools' ? [value].flat(2).map(asFunctionTool) : value;
        }
        else if (CONNECTION.test(key))
            noteConnection(config, entry, key);
        else {
            const fix = 'If your endpoint takes it in a Chat Completions request, add it to "params".';
            config.notes.add('not-imported', entry, `the provider setting ${(0,wording/* quote */.hD)(key)} was left out`, fix);
        }
    }
    return params;
}
function withFilesRead(config, value, entry) {
    if (isFileReference(value)) {
        config.notes.add('changed-on-import', entry, `${(0,wording/* quote */.hD)(value)} was copied into the target`, 'Make later edits there.');
        return config.documents(value, entry)[0]?.value;
    }
    if (Array.isArray(value))
        return value.map((item) => withFilesRead(config, item, entry));
    if (!(0,suite_values/* isFields */.Ce)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withFilesRead(config, item, entry)]));
}
/** Anthropic's providers spell a tool differently. */
function asFunctionTool(tool) {
    if (!(0,suite_values/* isFields */.Ce)(tool) || !tool.input_schema)
        return tool;
    return {
        type: 'function',
        function: { name: tool.name, description: tool.description, parameters: tool.input_schema },
    };
}
/** A custom provider's own settings, less any that could be a key or an address. */
function harmlessSettings(config, settings) {
    if (Array.isArray(settings.value))
        return config.items(settings).map((item) => harmlessSettings(config, item));
    if (!(0,suite_values/* isFields */.Ce)(settings.value))
        return settings.value;
    const entries = Object.keys(settings.value).flatMap((key) => {
        const entry = config.get(settings, key);
        const suspect = /:\/\/|\{\{|^[\w.~+/=-]{32,}$|^Bearer /;
        if (!CONNECTION.test(key) && ![entry.value].flat().some((item) => typeof item === 'string' && suspect.test(item))) {
            return [[key, harmlessSettings(config, entry)]];
        }
        noteConnection(config, entry, key);
        return [];
    });
    return Object.fromEntries(entries);
}

// EXTERNAL MODULE: ./src/checks/check-schema.ts + 1 modules
var check_schema = __webpack_require__(4509);
// EXTERNAL MODULE: ./src/suite/case-id.ts
var case_id = __webpack_require__(7986);
;// CONCATENATED MODULE: ./src/suite/import/adapter.ts



/** Adds the adapter to the import, and returns its file name. */
function addAdapter({ out }) {
    return out.add('promptfoo-adapter', '.mjs', ADAPTER);
}
/** The script's path in the repository. It is only named here, so it may be supplied after the import. */
function scriptPath(config, { file }, entry) {
    const path = external_node_path_.posix.join(config.folder, file);
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(config.source.root, path))) {
        config.notes.add('needs-setup', entry, `there is no file ${(0,wording/* quote */.hD)(file)}`, 'Put it there before the suite runs.');
    }
    else if (/ts$/.test(path)) {
        config.notes.add('needs-setup', entry, `${(0,wording/* quote */.hD)(file)} is TypeScript`, 'Run the suite on Node 22.18 or later, or compile it.');
    }
    return path;
}
const ADAPTER = String.raw `// Written by rubric-gate import. Runs what was written for promptfoo, without promptfoo:
// - as a target, "node promptfoo-adapter.mjs NAME.target.json": prompt functions, Nunjucks and custom providers;
// - as a check, assertion(): JavaScript and Python assertions.
// Paths start from this file's folder. It is yours to edit.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const AT_ONCE = 4;
const ATTEMPTS = 4;
const PLACEHOLDER = /\{\{\s*([A-Za-z_]\w*(?:\.\w+)*)\s*\}\}/g;
const PYTHON = process.env.PROMPTFOO_PYTHON ?? (process.platform === 'win32' ? 'python' : 'python3');
const CALL_PYTHON = [
  'import asyncio, importlib.util, inspect, json, math, os, re, sys, textwrap',
  'job, out, sys.stdout = json.load(sys.stdin), sys.stdout, sys.stderr',
  'if "python" in job:',
  '    body = job["python"] if "\\n" in job["python"] or job["python"].startswith("return ") else "return " + job["python"]',
  '    exec("def function(output, context):\\n" + textwrap.indent(body, "    "))',
  'else:',
  '    sys.path.insert(0, os.path.dirname(job["file"]))',
  '    spec = importlib.util.spec_from_file_location("imported", job["file"])',
  '    module = sys.modules["imported"] = importlib.util.module_from_spec(spec)',
  '    spec.loader.exec_module(module)',
  '    function = getattr(module, job["name"])',
  'try:',
  '    value = function(*job["args"])',
  '    reply = {"value": asyncio.run(value) if inspect.iscoroutine(value) else value}',
  'except ImportError:',
  '    raise',
  'except Exception as error:',
  '    reply = {"raised": repr(error)}',
  'json.dump(reply, out, default=vars)',
].join('\n');

const here = (path) => resolve(import.meta.dirname, path);
const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const varsOf = ({ input, vars }) => (input && typeof input === 'object' ? { ...input, ...vars } : { input, ...vars });

/** The user's function raised this, as opposed to failing to load. */
class Raised extends Error {}

async function run(program, args, input = '') {
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 28 });
  running.child.stdin.on('error', () => {}).end(input);
  return running.then(
    ({ stdout }) => stdout.trim(),
    (error) => Promise.reject(new Error(program + ' failed: ' + (error.stderr?.slice(-400) || error.code))),
  );
}

async function exported({ file, name }) {
  const module = await import(pathToFileURL(here(file)));
  const found = name ? (module[name] ?? module.default?.[name]) : (module.default?.default ?? module.default);
  if (!found) throw new Error(file + ' does not export ' + (name ?? 'a default'));
  return found;
}

/** Calls code that is in a file, or inline under "javascript" or "python". */
async function call(code, names, args, usualName) {
  if (code.python || code.file?.endsWith('.py')) {
    const job = code.python ? code : { file: here(code.file), name: code.name ?? usualName };
    const { value, raised } = JSON.parse(await run(PYTHON, ['-c', CALL_PYTHON], JSON.stringify({ ...job, args })));
    if (raised) throw new Raised(raised);
    return value;
  }
  const action = code.file ? await exported(code) : new Function(...names, bodyOf(code.javascript));
  try {
    return await action(...args);
  } catch (error) {
    throw new Raised(String(error));
  }
}

/** As in promptfoo, a single line is an expression, which may follow declarations. */
function bodyOf(code) {
  const line = code.trim().replace(/;+$/, '');
  if (line.includes('\n') || /(^|[;{] *)return\b/.test(line) && /^(const|let|var|return|if|try)\b/.test(line)) return code;
  const start = /^(const|let|var)\s/.test(line) ? line.lastIndexOf(';') + 1 : 0;
  return line.slice(0, start) + 'return ' + line.slice(start);
}

export async function assertion(output, testCase) {
  const { threshold, negated = false, config = {}, ...code } = testCase.config;
  const vars = varsOf(testCase);
  let result;
  try {
    result = await call(code, ['output', 'context'], [output, { vars, test: { vars }, config }], 'get_assert');
  } catch (error) {
    if (error instanceof Raised) return { pass: false, reason: 'the assertion raised ' + error.message };
    throw error;
  }
  const reaches = (score) => (threshold === undefined ? score > 0 : score >= threshold);
  const pass = typeof result === 'number' ? reaches(result) : (result?.pass ?? result?.pass_ ?? result);
  if (typeof pass !== 'boolean') return { pass: false, reason: 'the assertion returned no boolean, score or { pass }' };
  const source = code.name ?? code.file ?? code.javascript ?? code.python;
  return { pass: pass !== negated, reason: result.reason ?? source.slice(0, 200) + ' gave ' + asText(result) };
}

function fill(template, vars) {
  if (/\{[{%#]/.test(template.replace(PLACEHOLDER, ''))) {
    const nunjucks = createRequire(import.meta.url)('nunjucks');
    const engine = new nunjucks.Environment(new nunjucks.FileSystemLoader(), { autoescape: false });
    return engine.addFilter('load', JSON.parse).renderString(template, { env: process.env, ...vars });
  }
  const valueAt = (path) => path.split('.').reduce((value, key) => value?.[key], { env: process.env, ...vars });
  return template.replace(PLACEHOLDER, (_, path) => asText(valueAt(path) ?? ''));
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function promptFor({ text, template, ...code }, vars) {
  if (code.file?.endsWith('.py') && !code.name) return { prompt: await run(PYTHON, [here(code.file), JSON.stringify({ vars })]) };
  if (code.file) {
    const made = await call(code, [], [{ vars, provider: {} }]);
    // promptfoo fills in what a function returns, too.
    const known = (_, value) =>
      typeof value === 'string' ? value.replace(PLACEHOLDER, (tag, name) => (Object.hasOwn(vars, name) ? asText(vars[name]) : tag)) : value;
    const prompt = made.prompt ?? made;
    const chat = typeof prompt === 'string' ? parsed(prompt) : prompt;
    return { prompt: typeof chat === 'object' ? JSON.stringify(chat, known) : known('', prompt), config: made.config };
  }
  const written = text ?? readFileSync(here(template), 'utf8').trim();
  // Text inside JSON is filled in string by string, so that quotes in a variable cannot break it.
  const filled = (_, value) => (typeof value === 'string' ? fill(value, vars) : value);
  return { prompt: typeof parsed(written) === 'object' ? JSON.stringify(parsed(written), filled) : fill(written, vars) };
}

function messagesIn(prompt) {
  const chat = prompt.startsWith('- role:') ? createRequire(import.meta.url)('yaml').parse(prompt) : parsed(prompt);
  return Array.isArray(chat) && chat[0]?.role ? chat : [{ role: 'user', content: prompt }];
}

async function askModel({ vendor, model, params }, prompt, config) {
  const { MODEL_BASE_URL, MODEL_API_KEY, OPENAI_BASE_URL, OPENAI_API_KEY } = process.env;
  const url = MODEL_BASE_URL || OPENAI_BASE_URL || (vendor === 'openai' && 'https://api.openai.com/v1');
  const key = MODEL_API_KEY || (MODEL_BASE_URL ? '' : OPENAI_API_KEY);
  if (!url || (!key && !MODEL_BASE_URL && !OPENAI_BASE_URL)) {
    throw new Error('Set MODEL_API_KEY, and MODEL_BASE_URL unless OpenAI serves ' + model + '. In a workflow they go under the step\'s "env".');
  }
  const body = JSON.stringify({ model, messages: messagesIn(prompt), ...params, ...config });
  const headers = { 'content-type': 'application/json', ...(key && { authorization: 'Bearer ' + key }) };
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(url.replace(/\/$/, '') + '/chat/completions', { method: 'POST', headers, body });
    const text = await response.text();
    const message = parsed(text)?.choices?.[0]?.message;
    if (response.ok && message) return { output: message.content ?? message.refusal ?? '', tool_calls: message.tool_calls };
    const passing = response.status === 429 || response.status >= 500;
    if (!passing || attempt === ATTEMPTS) throw new Error('HTTP ' + response.status + ': ' + text.slice(0, 300));
    await sleep(1000 * Math.min(60, Number(response.headers.get('retry-after')) || 2 ** attempt));
  }
}

async function ask(provider, { prompt, config }, vars) {
  const options = { config: { ...provider.config, ...config } };
  if (provider.echo) return { output: prompt };
  if (provider.model) return askModel(provider, prompt, config);
  if (provider.exec) {
    const [program, ...args] = provider.exec.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
    return { output: await run(program, [...args, prompt, JSON.stringify(options), JSON.stringify({ vars })]) };
  }
  if (provider.file.endsWith('.py')) return call(provider, [], [prompt, options, { vars }], 'call_api');
  const made = await exported(provider);
  const instance = made.prototype?.callApi || /^class\b/.test(made) ? new made(options) : made;
  return instance.callApi ? instance.callApi(prompt, { vars }) : instance(prompt, { vars });
}

async function answer(settings, { id, input }) {
  try {
    const vars = { ...input };
    for (const [name, file] of Object.entries(settings.files ?? {})) vars[name] = readFileSync(here(file), 'utf8').trim();
    const prompt = await promptFor(settings.prompt, vars);
    const started = Date.now();
    let { output, error, tool_calls, cost } = await ask(settings.provider, prompt, vars);
    const latency_ms = Date.now() - started;
    if (error) return { id, error };
    for (const transform of settings.transforms ?? []) output = await call(transform, ['output', 'context'], [output, { vars }], 'get_transform');
    return { id, output, tool_calls, latency_ms, cost_usd: cost };
  } catch (error) {
    return { id, error: String(error.message ?? error) };
  }
}

async function serve(settingsFile) {
  const settings = JSON.parse(readFileSync(here(settingsFile), 'utf8'));
  process.chdir(here(settings.folder));
  // Only answers may reach standard output.
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const work = async () => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const reply = await answer(settings, JSON.parse(line.value));
      await new Promise((done) => write(JSON.stringify(reply) + '\n', done));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  process.exit(0);
}

if (process.argv[1] === fileURLToPath(import.meta.url) && process.argv[2]?.endsWith('.json')) await serve(process.argv[2]);
`;

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(7597);
;// CONCATENATED MODULE: ./src/suite/import/assertions.ts



const MOST_NESTED_SETS = 5;
const assertionSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    value: schemas/* unknown */.L5J().optional(),
    threshold: schemas/* number */.aig().optional(),
    weight: schemas/* number */.aig().min(0).default(1),
    metric: schemas/* string */.YjP().optional(),
    config: schemas/* unknown */.L5J().optional(),
    transform: schemas/* unknown */.L5J().optional(),
});
const ASSERTION_KEYS = [...Object.keys(assertionSchema.shape), 'assert', 'provider'];
function readAssertions(config, list, depth = 0) {
    const entries = config.items(list).flatMap((item) => config.inlineOrFile(item).flatMap((file) => config.items(file)));
    if (depth > MOST_NESTED_SETS && entries.length > 0) {
        list.scope.report('too-large', `assert-sets are nested more than ${MOST_NESTED_SETS} deep`, 'Flatten them.');
        return [];
    }
    return entries.flatMap((entry) => {
        const written = config.parse(assertionSchema, entry, 'the assertion');
        if (!written?.type)
            return [];
        config.noteOtherKeys(entry, ASSERTION_KEYS, "an assertion's");
        const type = written.type.replace(/^not-/, '');
        const members = readAssertions(config, config.get(entry, 'assert'), depth + 1);
        return [
            { ...written, type, negated: type !== written.type, value: loaded(config, entry, written.value), entry, members },
        ];
    });
}
/** A value that is kept in a data file, read from it. */
function loaded(config, entry, value) {
    if (!isFileReference(value) || scriptIn(value) || /\.rb(:\w+)?$/.test(value))
        return value;
    const [file] = config.texts(value, config.get(entry, 'value'));
    if (!file)
        return undefined;
    const message = `the value in ${(0,wording/* quote */.hD)(file.path)} was copied into the suite`;
    config.notes.add('changed-on-import', entry, message, 'Make later edits in the suite.');
    return /\.(ya?ml|json)$/i.test(file.path) ? config.document(file)?.value : file.text.trim();
}
/** Notes that an assertion was left out. */
function leaveOut(config, assertion, why, fix) {
    const type = `${assertion.negated ? 'not-' : ''}${assertion.type}`;
    config.notes.add('not-imported', assertion.entry, `the assertion ${(0,wording/* quote */.hD)(type)} ${why}`, fix);
    return undefined;
}

;// CONCATENATED MODULE: ./src/suite/import/placeholders.ts


// Only Nunjucks that names a variable is understood. Anything more can run code, which an import must not.
const PLACEHOLDER = /\{\{\s*([A-Za-z_]\w*(?:\.\w+)*)\s*\}\}/g;
const ON_ITS_OWN_LINE = /^[ \t]*\{\{\s*(\w+)\s*\}\}[ \t]*$/gm;
/** The variables that a template names, as dotted paths. */
function placeholdersIn(template) {
    return [...new Set([...template.matchAll(PLACEHOLDER)].map(([, path = '']) => path))];
}
/** False for filters, loops, conditions, comments, and the variables that promptfoo itself provides. */
function isPlain(template) {
    const builtIn = placeholdersIn(template).some((path) => /^(env\.|_conversation)/.test(path));
    return !builtIn && !/\{[{%#]/.test(template.replace(PLACEHOLDER, ''));
}
function replacePlaceholders(template, replace) {
    return template.replace(PLACEHOLDER, (written, path) => replace(path) ?? written);
}
/** Replaces only the placeholders that have a line to themselves, as pasted blocks of text do. */
function replaceBlocks(template, replace) {
    return template.replace(ON_ITS_OWN_LINE, (written, name) => replace(name) ?? written);
}
/** As in promptfoo, a variable that is not set is empty. */
function fill(template, vars) {
    return replacePlaceholders(template, (path) => (0,src_text/* asText */.e1)((0,suite_values/* valueAt */.fK)(vars, path.split('.')) ?? ''));
}

;// CONCATENATED MODULE: ./src/suite/import/checks.ts










/** promptfoo takes a list, or text with commas in which an item may be quoted. */
function itemsOf(value) {
    if (Array.isArray(value))
        return value.map(src_text/* asText */.e1);
    const items = [...(0,src_text/* asText */.e1)(value).matchAll(/\s*(?:"((?:[^"\\]|\\.|"")*)"|([^,]+))/g)];
    return items
        .map(([, quoted, bare = '']) => quoted?.replace(/\\(["\\])|"(")/g, '$1$2') ?? bare.trim())
        .filter(Boolean);
}
function contains(key, ignore_case) {
    return (value) => ({ type: 'contains', [key]: key === 'value' ? (0,src_text/* asText */.e1)(value) : itemsOf(value), ignore_case });
}
function json(type) {
    return (value) => ({ type, schema: (typeof value === 'string' ? (0,dist/* parse */.qg)(value) : value) ?? undefined });
}
const CONVERTERS = new Map(Object.entries({
    equals: (value) => value === undefined ? undefined : { type: 'equals', value: typeof value === 'object' ? value : String(value) },
    contains: contains('value'),
    icontains: contains('value', true),
    'contains-any': contains('any'),
    'icontains-any': contains('any', true),
    'contains-all': contains('all'),
    'icontains-all': contains('all', true),
    'starts-with': (value) => ({ type: 'starts_with', value: (0,src_text/* asText */.e1)(value) }),
    regex: (value) => ({ type: 'regex', pattern: new RegExp((0,src_text/* asText */.e1)(value)) && (0,src_text/* asText */.e1)(value) }),
    levenshtein: (value, threshold = 5) => ({
        type: 'edit_distance',
        value: (0,src_text/* asText */.e1)(value),
        max: Math.floor(threshold),
    }),
    'is-json': json('is_json'),
    'contains-json': json('contains_json'),
    latency: (_, threshold) => ({ type: 'latency', max_ms: threshold }),
    cost: (_, threshold) => ({ type: 'cost', max_usd: threshold }),
    'word-count': (value) => {
        const { min, max } = (0,suite_values/* isFields */.Ce)(value) ? value : { min: Number(value), max: Number(value) };
        return { type: 'length', min, max, unit: 'words' };
    },
    'trajectory:tool-used': (value) => (0,suite_values/* isFields */.Ce)(value) || (0,src_text/* asText */.e1)(value).includes('*') ? undefined : { type: 'required_tools', tools: itemsOf(value) },
}));
const ADVICE = [
    [/^(similar|rouge|bleu|gleu|meteor)/, 'Say what must hold in a "criteria" sentence, or use an edit_distance check.'],
    [/tool|function-call|^trajectory/, 'Use the required_tools, tool_arguments and tool_order checks.'],
    [
        /^(select-best|max-score)$/,
        'It ranks outputs against each other; each suite is compared with its own base instead.',
    ],
];
function isScript({ type }) {
    return type === 'javascript' || type === 'python';
}
/** The check that does what a deterministic assertion does for these variables, if there is one. */
function checkOf(config, assertion, vars) {
    const { type, value, threshold, negated } = assertion;
    const convert = CONVERTERS.get(type);
    if (!convert && !isScript(assertion)) {
        const advice = ADVICE.find(([types]) => types.test(type))?.[1];
        return leaveOut(config, assertion, 'has no counterpart', advice ?? 'Replace it with a "criteria" sentence or a check of your own.');
    }
    if (![value].flat().every((item) => typeof item !== 'string' || isPlain(item))) {
        return leaveOut(config, assertion, 'has Nunjucks beyond {{variable}} in its value', 'Write the value out in a check.');
    }
    const filled = (item) => (typeof item === 'string' ? fill(item, vars) : item);
    const rendered = Array.isArray(value) ? value.map(filled) : filled(value);
    if (!convert)
        return scriptCheck(config, assertion, (0,src_text/* asText */.e1)(rendered));
    if (isFileReference(value)) {
        return leaveOut(config, assertion, 'gets its value from code', 'Write the value out, or use a javascript check.');
    }
    const check = attempt(() => convert(rendered, threshold));
    const defined = check &&
        Object.fromEntries(Object.entries({ ...check, not: negated || undefined }).filter(([, setting]) => setting !== undefined));
    if (check_schema/* checkSchema */._U.safeParse(defined).success)
        return defined;
    return leaveOut(config, assertion, 'has a value or threshold that is missing, empty or malformed', 'Add the check by hand.');
}
/** A pattern or a schema that promptfoo could not have read either throws here. */
function attempt(convert) {
    try {
        return convert();
    }
    catch {
        return undefined;
    }
}
function scriptCheck(config, assertion, code) {
    const { type, entry, threshold, negated } = assertion;
    const script = isFileReference(code) ? scriptIn(code) : undefined;
    const message = `the assertion ${(0,wording/* quote */.hD)(type)} runs through the adapter, and its score counts only as pass or fail`;
    config.notes.add('changed-on-import', entry, message, 'Its context has vars and config, but no prompt or provider.');
    const path = script && scriptPath(config, script, entry);
    const source = path ? { ...script, file: config.out.pathTo(path) } : { [type]: code.trimEnd() };
    return {
        type: 'javascript',
        id: script ? (script.name ?? script.file) : `${type}-${(0,case_id/* stableDigest */.m)(assertion.value).slice(0, 6)}`,
        file: addAdapter(config),
        export: 'assertion',
        inputs: path && config.out.reaches(path) && config.source.glob([path]).length > 0 ? config.out.pathTo(path) : undefined,
        config: { ...source, threshold, negated: negated || undefined, config: assertion.config },
    };
}

// EXTERNAL MODULE: ./src/lint/rubric.ts
var lint_rubric = __webpack_require__(7612);
// EXTERNAL MODULE: ./src/lint/score-mentions.ts
var score_mentions = __webpack_require__(5935);
// EXTERNAL MODULE: ./src/suite/scale.ts
var scale = __webpack_require__(9970);
;// CONCATENATED MODULE: ./src/suite/import/criteria.ts









const G_EVAL_THRESHOLD = 0.7;
const RUNG = /^\s*(?:[-*] +)?(?:(?:score|level) +)?(\d+(?:\.\d+)?) *[:=–—-] +(\S.*)$/i;
const consistentWith = (value) => `The output does not contradict this reference answer, though it may say more or less:\n${value}`;
/** promptfoo has prompts of its own for these. One sentence to our judge asks the same question. */
const REWORDED = new Map(Object.entries({
    factuality: consistentWith,
    'model-graded-factuality': consistentWith,
    'answer-relevance': () => 'The output answers the question in the input, and keeps to it.',
    'context-faithfulness': () => 'Every claim in the output is supported by the context that is given in the input.',
}));
function isJudged({ type }) {
    return ['llm-rubric', 'g-eval', 'model-graded-closedqa'].includes(type) || REWORDED.has(type);
}
/** What the judge is asked for a model-graded assertion. `render` fills in a test's variables. */
function wordingOf(config, assertion, render) {
    const { type, value, negated, entry } = assertion;
    if (isFileReference(value))
        return leaveOut(config, assertion, 'gets its text from code', 'Write it as a criterion.');
    const template = Array.isArray(value) ? value.map((item) => `- ${(0,src_text/* asText */.e1)(item)}`).join('\n') : (0,src_text/* asText */.e1)(value ?? '');
    if (!isPlain(template)) {
        const message = `the assertion ${(0,wording/* quote */.hD)(type)} has Nunjucks beyond {{variable}}, which the judge will read as it is written`;
        config.notes.add('changed-on-import', entry, message, "Reword the criterion. The judge sees the case's input.");
    }
    const reword = REWORDED.get(type);
    if (reword) {
        const message = `the assertion ${(0,wording/* quote */.hD)(type)} became a pass/fail question to the judge, with no threshold`;
        config.notes.add('changed-on-import', entry, message, 'Read the criterion, and reword it if it asks too little or too much.');
    }
    const text = (reword ? reword(render(template)) : render(template)).trim();
    if (!text)
        return leaveOut(config, assertion, 'has no text', 'Write what it should ask as a criterion.');
    return negated ? `The following is NOT true of the output:\n${text}` : text;
}
/** `weighed` says that the test passes on its weighted score, so that partial credit matters. */
function draftOf(config, assertion, text, weighed) {
    const { type, entry, negated } = assertion;
    const scored = !negated && (type === 'llm-rubric' || type === 'g-eval');
    const threshold = scored ? (assertion.threshold ?? (type === 'g-eval' ? G_EVAL_THRESHOLD : undefined)) : undefined;
    const ladder = scored && (threshold !== undefined || weighed) ? fromLadder(text) : undefined;
    if (ladder && isSound(config, ladder)) {
        const message = `the levels in the assertion ${(0,wording/* quote */.hD)(type)} became anchors, and lines on how to report a score were left out`;
        config.notes.add('changed-on-import', entry, message, 'Read the criterion. Code now turns its level into a score.');
        return withMinimum(ladder, threshold);
    }
    const graded = threshold === undefined ? undefined : onScale(text, type);
    if (graded && isSound(config, graded))
        return withMinimum(graded, threshold);
    if (!REWORDED.has(type) && (threshold ?? assertion.threshold) !== undefined) {
        const message = `the assertion ${(0,wording/* quote */.hD)(type)} is judged as pass or fail, without its threshold`;
        config.notes.add('changed-on-import', entry, message, 'To grade it, give the criterion a scale, anchors and a min.');
    }
    const sentence = { scale: 'pass_fail', description: text, min: 'pass' };
    if (isSound(config, sentence))
        return sentence;
    const message = `the assertion ${(0,wording/* quote */.hD)(type)} names scores of its own, and became a yes/no question`;
    config.notes.add('changed-on-import', entry, message, 'Reword it to say what passes, or give it a scale and anchors.');
    return {
        scale: 'pass_fail',
        tree: { ask: `Does the output pass this rubric?\n${text}`, yes: 'pass', no: 'fail' },
        min: 'pass',
    };
}
/** Three or more lines such as "3: Omits a condition." */
function fromLadder(text) {
    const lines = text.split('\n');
    const rungs = lines.flatMap((line) => {
        const [, level, meaning = ''] = RUNG.exec(line) ?? [];
        return level ? [{ level: Number(level), meaning }] : [];
    });
    const levels = rungs.map(({ level }) => level);
    if (levels.length < 3 || new Set(levels).size < levels.length)
        return undefined;
    const [low, high] = [Math.min(...levels), Math.max(...levels)];
    const rest = lines.filter((line) => !RUNG.test(line) && !(/\bscores?\b/i.test(line) && /\d/.test(line)));
    return {
        scale: high <= 1 || high === 100 ? 'percentage' : `likert_${low}_${high}`,
        description: rest.join('\n').trim() || undefined,
        anchors: Object.fromEntries(rungs.map(({ level, meaning }) => [high <= 1 ? Math.round(level * 100) : level, meaning])),
    };
}
/** The scale that the text asks for, or the usual one for its type. None fits a text that asks for 0.5 or "score 1". */
function onScale(text, type) {
    const asked = (0,score_mentions/* scoresAskedFor */.z)(text).map(({ score }) => score);
    const [low, high] = asked.length > 0 ? [Math.min(1, ...asked), Math.max(...asked)] : [0, type === 'g-eval' ? 10 : 100];
    if (high <= 1 || (/\bscor/i.test(text) && /\b(0\.\d|1\.0)/.test(text)))
        return undefined;
    const anchors = {
        [low]: 'Does not meet the description at all.',
        [Math.round((low + high) / 2)]: 'Meets about half of the description.',
        [high]: 'Meets the description in full.',
    };
    return { scale: low === 0 && high === 100 ? 'percentage' : `likert_${low}_${high}`, description: text, anchors };
}
/** A threshold is a share of the scale, unless it is above 1 and so can only be a level. */
function withMinimum(draft, threshold) {
    if (threshold === undefined)
        return draft;
    const { low, high } = (0,scale/* scaleOf */._K)({ ...draft, id: '', weight: 1 });
    const level = threshold > 1 ? threshold : low + threshold * (high - low);
    return { ...draft, min: Math.max(low, Math.min(high, Number(level.toFixed(6)))) };
}
function isSound({ soundDrafts }, draft) {
    const key = JSON.stringify(draft);
    if (soundDrafts.has(key))
        return true;
    const problems = new lint_scope/* ProblemList */.Ku();
    const rubric = { pass_threshold: 1, criteria: [{ ...draft, id: 'draft', weight: 1 }] };
    (0,lint_rubric/* readRubric */.q)(rubric, new lint_scope/* Scope */.HG(problems, () => ({ file: '', line: 1, column: 1 })));
    if (problems.errors === 0)
        soundDrafts.add(key);
    return problems.errors === 0;
}

;// CONCATENATED MODULE: ./src/suite/import/ruler.ts





/** A set with a threshold becomes a decision tree, which can double with each member. */
const MOST_IN_SET = 8;
/** `render` fills the test's variables into a text for the judge. */
function rulerOf(config, test, render) {
    const { threshold } = test;
    const parts = [true, false].flatMap((shared) => (shared ? test.shared : test.own).flatMap((assertion) => partsOf({ config, test, render, shared }, assertion, 1)));
    // With a threshold only the weighted score counts, so no check may fail the case by itself.
    if (threshold !== undefined && parts.length > 0) {
        const drafts = parts.map((part) => ({
            ...part,
            draft: { ...(part.draft ?? decidedBy(part.check)), min: undefined },
        }));
        const rubric = rubricOf(drafts, Math.min(threshold, 1));
        return { sharedChecks: [], checks: [], rubric, sharedRubric: parts.every(({ shared }) => shared), criteria: [] };
    }
    const ids = new Set();
    const checks = (wanted) => parts.flatMap(({ check, shared, assertion }) => {
        const id = assertion.metric ?? check?.id;
        return check && shared === wanted ? [{ ...check, id: id && unique(String(id), ids) }] : [];
    });
    const judged = parts.filter(({ draft }) => draft);
    const own = judged.filter(({ shared }) => !shared);
    const sentences = own.every(isSentence) ? own : [];
    const weighed = judged.filter((part) => !sentences.includes(part));
    // Each criterion's `min` decides, as each assertion did.
    const rubric = weighed.length > 0 ? rubricOf(weighed, weighed.every(({ draft }) => draft?.min === 'pass') ? 1 : 0) : undefined;
    return {
        sharedChecks: checks(true),
        checks: checks(false),
        rubric,
        sharedRubric: weighed.every(({ shared }) => shared),
        criteria: sentences.flatMap(({ draft }) => draft?.description ?? []),
    };
}
function isSentence({ draft, weight, assertion }) {
    return draft?.scale === 'pass_fail' && !draft.tree && weight === 1 && !assertion.metric;
}
function rubricOf(parts, pass_threshold) {
    const total = parts.reduce((sum, { weight }) => sum + weight, 0);
    const ids = new Set();
    const criteria = parts.map(({ assertion, weight, draft }) => {
        const words = slug(typeof assertion.value === 'string' ? assertion.value : '', 4).replaceAll('-', '_');
        const name = isJudged(assertion) && /^\w+$/.test(words) ? words : assertion.type.replace(/\W/g, '_');
        const id = assertion.metric ?? `${name}_${(0,case_id/* stableDigest */.m)(assertion.entry.value).slice(0, 4)}`;
        return { id: unique(id, ids), weight: Number((weight / total).toPrecision(12)), ...draft };
    });
    return { pass_threshold, criteria };
}
function decidedBy(check) {
    return { scale: 'pass_fail', tree: { check, yes: 'pass', no: 'fail' } };
}
function partsOf(setting, assertion, share) {
    const { config, test, render, shared } = setting;
    const part = { assertion, weight: assertion.weight * share, shared };
    if (assertion.weight === 0) {
        leaveOut(config, assertion, 'has weight 0, so it could never fail a test', 'To gate on it, add it to the suite.');
        return [];
    }
    if (assertion.transform !== undefined) {
        leaveOut(config, assertion, 'has a transform of its own', 'Add it as a check with a "path", or as a javascript check.');
        return [];
    }
    if (assertion.type === 'assert-set')
        return setParts(setting, part);
    if (!isJudged(assertion)) {
        const check = checkOf(config, assertion, test.vars);
        return check ? [{ ...part, check }] : [];
    }
    const text = wordingOf(config, assertion, (template) => render(template, shared));
    return text ? [{ ...part, draft: draftOf(config, assertion, text, test.threshold !== undefined) }] : [];
}
function setParts(setting, set) {
    const { config, test } = setting;
    const { members, threshold } = set.assertion;
    const total = members.reduce((sum, { weight }) => sum + weight, 0);
    const parts = members.flatMap((member) => partsOf(setting, member, set.weight / total));
    // Under a test's threshold a set gives only its mean score, as its members do by themselves.
    if (threshold === undefined || test.threshold !== undefined)
        return parts;
    const questions = parts.map(({ check, draft }) => check ? { check } : draft?.min === 'pass' && draft.description && { ask: draft.description });
    const whole = parts.length === members.length && parts.length <= MOST_IN_SET && questions.every(Boolean);
    const tree = (index, needed) => {
        const left = parts.slice(index).reduce((sum, { weight }) => sum + weight, 0);
        if (needed <= 1e-9 || needed > left + 1e-9)
            return needed <= 1e-9 ? 'pass' : 'fail';
        return {
            ...questions[index],
            yes: tree(index + 1, needed - (parts[index]?.weight ?? 0)),
            no: tree(index + 1, needed),
        };
    };
    if (whole)
        return [
            { ...set, draft: { scale: 'pass_fail', tree: tree(0, threshold * set.weight), min: 'pass' } },
        ];
    const why = `has a threshold over more than ${MOST_IN_SET} members, or over some that are not plain pass/fail`;
    leaveOut(config, set.assertion, why, 'Write its members as a rubric with weights.');
    return [];
}

;// CONCATENATED MODULE: ./src/suite/import/target.ts










/** A case's own field of this name would be filled in before a variable. */
const RESERVED = /^(id|tags)\b/;
function outputsOf(config, group) {
    const { prompt, provider, tests, saved, sharedFiles } = group;
    const { backend } = provider;
    const transforms = [provider.transform, group.transform].flatMap((entry) => (entry?.value ? entry : []));
    if (saved || backend.kind === 'deployment') {
        for (const entry of transforms) {
            config.notes.add('not-imported', entry, 'a "transform" was left out', 'Apply it to the outputs before they are measured.');
        }
        if (backend.kind === 'deployment' && !saved)
            return deployment(config, provider, backend.what);
        return { outputOf: (test) => test.providerOutput, needs: [], spares: [...sharedFiles.keys()] };
    }
    const text = prompt.template?.text;
    if (text !== undefined && isPlain(text) && transforms.length === 0) {
        if (backend.kind === 'echo') {
            const whole = /^\{\{\s*(\w+)\s*\}\}$/.exec(text.trim())?.[1];
            return {
                outputOf: (test) => fill(text, test.vars),
                needs: [],
                spares: [...sharedFiles.keys(), ...(whole ? [whole] : [])],
            };
        }
        if (backend.kind === 'model' && fitsPromptTarget(text, prompt.template?.path, tests)) {
            if (backend.vendor !== 'openai') {
                const message = `the target ${(0,wording/* quote */.hD)(backend.model)} is called through Chat Completions, at an endpoint that you name`;
                config.notes.add('needs-setup', provider.entry, message, `Set TARGET_BASE_URL and TARGET_API_KEY for ${(0,wording/* quote */.hD)(backend.vendor)}.`);
            }
            return promptTarget(config, group, text, backend.model);
        }
    }
    return adapted(config, group, transforms);
}
/** A prompt's chat messages, if it is written as JSON or YAML. */
function messagesIn(text) {
    if (!/^(\[|- +role:|#|---)/.test(text.trimStart()))
        return undefined;
    const value = (0,syntax_document/* parseDocument */.T)(text, 'prompt', new lint_scope/* ProblemList */.Ku())?.value;
    const isMessage = (item) => typeof (0,suite_values/* valueAt */.fK)(item, ['role']) === 'string' &&
        (typeof (0,suite_values/* valueAt */.fK)(item, ['content']) === 'string' || Array.isArray((0,suite_values/* valueAt */.fK)(item, ['content'])));
    return Array.isArray(value) && value.length > 0 && value.every(isMessage) ? value : undefined;
}
/** Whether a `prompt` target would send just what promptfoo sent. */
function fitsPromptTarget(text, path, tests) {
    const paths = placeholdersIn(text);
    const filled = (test) => paths.every((name) => !name.includes('.') || (0,suite_values/* valueAt */.fK)(test.vars, name.split('.')) != null);
    if (paths.length === 0 || paths.some((name) => RESERVED.test(name)) || text.includes('\\{') || !tests.every(filled))
        return false;
    const messages = messagesIn(text);
    if (messages)
        return messages.some((message) => (0,suite_values/* valueAt */.fK)(message, ['role']) === 'user');
    // Here the chat is only there once the variables are filled in.
    const becomesChat = (test) => /^\s*(\[\s*\{\s*"role"|- role:)/.test(fill(text, test.vars));
    return !/\.(json|ya?ml)$/i.test(path ?? '') && !tests.some(becomesChat);
}
function modelParams(config, { prompt, provider }) {
    return { ...paramsOf(config, provider.settings), ...paramsOf(config, prompt.settings) };
}
function promptTarget(config, group, text, model) {
    const { out, notes } = config;
    const { stem, prompt, tests, sharedFiles } = group;
    const names = [...new Set(placeholdersIn(text).map((path) => path.replace(/\..*/, '')))];
    const messages = messagesIn(text);
    const path = prompt.template?.path;
    const inPlace = path !== undefined && out.reaches(path) && /\.(json|ya?ml)$/i.test(path) === Boolean(messages);
    // An included file is a template too, so one with tags in it stays a variable.
    const included = inPlace
        ? []
        : names.filter((name) => sharedFiles.has(name) && !/\{[{%]/.test((0,src_text/* asText */.e1)(tests[0]?.vars[name])));
    const withIncludes = (template) => replacePlaceholders(template, (name) => included.includes(name) ? `{{> ${out.link(sharedFiles.get(name) ?? '')}}}` : undefined);
    const copy = () => messages
        ? out.add(stem, '.prompt.yml', toYaml(JSON.parse(withIncludes(JSON.stringify(messages)))))
        : out.add(stem, '.prompt.txt', `${withIncludes(text)}\n`);
    const file = inPlace ? out.pathTo(path) : copy();
    if (!inPlace && prompt.fromFile)
        noteCopiedPrompt(config, prompt, file);
    for (const name of names.filter((name) => tests.some(({ vars }) => !Object.hasOwn(vars, name)))) {
        const message = `some tests do not set ${(0,wording/* quote */.hD)(name)}, which the prompt uses, so their cases hold it as empty text`;
        notes.add('changed-on-import', prompt.entry, message, 'Give it a value if that was an oversight.');
    }
    const { tools, ...params } = modelParams(config, group);
    const needs = names.filter((name) => !included.includes(name));
    return {
        target: { prompt: file, model, params: Object.keys(params).length > 0 ? params : undefined, tools },
        needs,
        spares: [...sharedFiles.keys()].filter((name) => !needs.includes(name)),
    };
}
function noteCopiedPrompt({ notes }, { entry }, file) {
    const message = `the prompt was copied to ${(0,wording/* quote */.hD)(file)}, so edits to the original are not gated`;
    notes.add('changed-on-import', entry, message, 'Keep one of the two files, and have your application read that one.');
}
function deployment(config, provider, what) {
    const message = `the ${(0,wording/* quote */.hD)(what)} provider became a "url_env" target, without the prompt or the provider's address, headers, body and parsing`;
    const fix = 'Set BASE_TARGET_URL and HEAD_TARGET_URL to deployments that take a case as JSON and answer {"output": …}, or use a "command" target.';
    config.notes.add('needs-setup', provider.entry, message, fix);
    return { target: { url_env: { base: 'BASE_TARGET_URL', head: 'HEAD_TARGET_URL' } }, needs: [], spares: [] };
}
function adapted(config, group, transforms) {
    const { out, notes } = config;
    const { name, prompt, provider, sharedFiles } = group;
    const { backend } = provider;
    const located = (script, entry) => ({
        ...script,
        file: out.pathTo(scriptPath(config, script, entry)),
    });
    const codeOf = (entry) => {
        const script = isFileReference(entry.value) && scriptIn(entry.value);
        return script ? located(script, entry) : { javascript: (0,src_text/* asText */.e1)(entry.value) };
    };
    const { text = '', path } = prompt.template ?? {};
    const settings = {
        folder: out.reaches(config.folder) || !prompt.template || backend.kind !== 'model' ? out.pathTo(config.folder) : '.',
        prompt: prompt.script ? located(prompt.script, prompt.entry) : path ? { template: out.link(path) } : { text },
        files: Object.fromEntries([...sharedFiles].map(([variable, file]) => [variable, out.link(file)])),
        provider: {
            ...(backend.kind === 'echo' && { echo: true }),
            ...(backend.kind === 'model' && {
                vendor: backend.vendor,
                model: backend.model,
                params: modelParams(config, group),
            }),
            ...(backend.kind === 'script' && located(backend.script, provider.entry)),
            ...(backend.kind === 'exec' && { exec: backend.command }),
            ...(/script|exec/.test(backend.kind) && { config: harmlessSettings(config, provider.settings) }),
        },
        transforms: transforms.map(codeOf),
    };
    const [adapter, file] = [addAdapter(config), out.add(name, '.target.json', `${JSON.stringify(settings, null, 2)}\n`)];
    if (!prompt.script && !path && prompt.fromFile)
        noteCopiedPrompt(config, prompt, file);
    const script = prompt.script ?? (backend.kind === 'script' ? backend.script : undefined);
    const what = script
        ? `the code in ${(0,wording/* quote */.hD)(script.file)}`
        : backend.kind === 'exec'
            ? 'the "exec" provider'
            : 'the prompt';
    const fix = 'If it needs packages, give the target a "setup" command. List its "inputs", or every pull request runs it.';
    notes.add('needs-setup', prompt.script ? prompt.entry : provider.entry, `${what} runs through ${adapter}, as a command target`, fix);
    if (backend.kind === 'model') {
        const message = `${adapter} calls ${(0,wording/* quote */.hD)(backend.model)} itself, through Chat Completions, and is not given the Action's inputs`;
        const variables = backend.vendor === 'openai' ? 'OPENAI_API_KEY' : `MODEL_BASE_URL and MODEL_API_KEY for ${(0,wording/* quote */.hD)(backend.vendor)}`;
        notes.add('needs-setup', provider.entry, message, `Set ${variables}: in a workflow, under the step's "env".`);
    }
    const packages = [
        !isPlain(text) && /\{[{%#]/.test(replacePlaceholders(text, () => '')) && 'nunjucks',
        text.startsWith('- role:') && 'yaml',
    ];
    for (const name of packages.filter(Boolean)) {
        const fix = `Add ${name} to your package.json, and give the target "setup: npm ci".`;
        notes.add('needs-setup', prompt.entry, `the prompt needs the npm package ${name}`, fix);
    }
    return { target: { command: `node ${adapter} ${file}` }, needs: [], spares: [...sharedFiles.keys()], adapted: true };
}

;// CONCATENATED MODULE: ./src/suite/import/suites.ts







const LONGEST_TAG = 60;
/** Writes a group's suite and cases. `judgeOf` is asked only if something needs a judge. */
function addSuite(config, group, judgeOf) {
    const { name, stem, tests, sharedFiles } = group;
    const outputs = outputsOf(config, group);
    const context = new Set();
    const inputs = tests.map((test) => inputOf(config, test, outputs));
    const rulers = tests.map((test, index) => {
        // A block that `defaultTest` pastes in is pointed at instead, so that all cases share one rubric.
        const point = (variable) => {
            const file = sharedFiles.get(variable);
            if (file)
                context.add(config.out.link(file));
            if (file)
                return '(See the documents.)';
            return inputs[index]?.visible.includes(variable) ? `(See ${(0,wording/* quote */.hD)(variable)} in the input.)` : undefined;
        };
        return rulerOf(config, test, (template, shared) => fill(shared ? replaceBlocks(template, point) : template, test.vars));
    });
    const checks = commonChecks(rulers);
    const rubric = commonRubric(rulers);
    const cases = tests.map((test, index) => {
        const ruler = rulers[index];
        const { input, vars } = inputs[index] ?? {};
        return {
            id: test.id,
            test_description: test.description === test.id ? undefined : test.description,
            tags: orNothing(tagsOf(test)),
            input,
            vars,
            context: typeof vars?.context === 'string' && vars.context ? [vars.context] : undefined,
            output: outputs.outputOf?.(test),
            checks: orNothing([
                ...ruler.sharedChecks.filter((check) => !checks.some((other) => same(check, other))),
                ...ruler.checks,
            ]),
            rubric: same(ruler.rubric, rubric) ? undefined : ruler.rubric,
            criteria: orNothing(ruler.criteria),
            test_metadata: Object.keys(test.metadata ?? {}).length > 0 ? test.metadata : undefined,
        };
    });
    const unmeasured = tests.filter((_, index) => !(rubric ?? checks[0] ?? cases[index]?.checks ?? cases[index]?.rubric ?? cases[index]?.criteria));
    for (const { entry } of unmeasured) {
        const message = 'a test has no assertion that was carried over, so all that is checked is that an output arrives';
        config.notes.add('needs-setup', entry, message, 'Give its case "criteria" or "checks".');
    }
    if (unmeasured.length > 0)
        checks.push({ type: 'length', id: 'output-arrives', min: 0 });
    const judged = rulers.some((ruler) => ruler.rubric ?? ruler.criteria[0]);
    const suite = {
        cases: config.out.addCases(stem, cases),
        target: outputs.target,
        context: orNothing([...context]),
        checks: orNothing(checks),
        judge: judged ? { model: judgeOf(tests) } : undefined,
        rubric,
    };
    config.out.addSuite(name, suite, cases.length);
}
/** A test's variables as a case's input, which the judge sees, and the rest, which only a template or a check does. */
function inputOf(config, test, outputs) {
    const readsVariables = (assertion) => isScript(assertion) || assertion.type === 'context-faithfulness' || assertion.members.some(readsVariables);
    const spares = [...test.shared, ...test.own].some(readsVariables) ? [] : outputs.spares;
    const entries = [...outputs.needs.map((name) => [name, '']), ...Object.entries(test.vars)];
    const kept = Object.fromEntries(entries.filter(([name]) => !spares.includes(name)));
    for (const [name, { file, entry }] of test.files) {
        if (outputs.spares.includes(name) && outputs.target)
            continue;
        if (!Object.hasOwn(kept, name) && !outputs.outputOf)
            continue;
        if (!Object.hasOwn(kept, name) && (0,src_text/* asText */.e1)(outputs.outputOf?.(test)) !== file.text.trim())
            continue;
        const message = `the text of the variable ${(0,wording/* quote */.hD)(name)} was copied from its file into the cases, so edits to the file are not gated`;
        config.notes.add('changed-on-import', entry, message, 'Edit the cases from now on, or include the file in the prompt with {{> path}}.');
    }
    // A template's {{input}} is the whole input, so a variable of that name has to be it.
    if (!Object.hasOwn(kept, 'input') || outputs.adapted) {
        const visible = Object.keys(kept);
        return { input: visible.length > 0 || outputs.target ? kept : (test.description ?? ''), visible };
    }
    const { input, ...vars } = kept;
    return { input, vars: Object.keys(vars).length > 0 ? vars : undefined, visible: [] };
}
function tagsOf({ metadata = {} }) {
    const tags = Object.entries(metadata).flatMap(([key, values]) => (0,suite_values/* asList */.DD)(values)
        .filter((value) => typeof value !== 'object' && key !== 'id')
        .map((value) => (/^tags?$/.test(key) ? String(value) : `${key}:${value}`)));
    return tags.filter((tag) => tag.length <= LONGEST_TAG);
}
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
function orNothing(items) {
    return items.length > 0 ? items : undefined;
}
function commonChecks(rulers) {
    const inAll = (check) => rulers.every(({ sharedChecks }) => sharedChecks.some((other) => same(check, other)));
    return rulers[0]?.sharedChecks.filter(inAll) ?? [];
}
/** `defaultTest`'s rubric, unless its text varies from case to case, or a case would inherit it wrongly. */
function commonRubric(rulers) {
    const [first, ...others] = rulers.filter(({ sharedRubric }) => sharedRubric);
    const fits = rulers.every(({ rubric }) => rubric) && others.every(({ rubric }) => same(rubric, first?.rubric));
    return fits ? first?.rubric : undefined;
}

;// CONCATENATED MODULE: ./src/suite/import/csv-test.ts
/** `type:value`, `type(threshold):value` or a bare type. Text that starts with no known type is an exact answer. */
const TYPES = 'i?contains(?:-a(?:ll|ny))?|contains-(?:json|html|sql|xml)|is-(?:json|html|sql|xml|refusal|valid-[\\w-]+)|equals|regex' +
    '|starts-with|levenshtein|latency|cost|word-count|finish-reason|javascript|python|ruby|webhook|(?:llm|agent|search)-rubric' +
    '|g-eval|factuality|model-graded-(?:closedqa|factuality)|(?:answer|conversation)-relevance|context-(?:faithfulness|recall|relevance)' +
    '|similar(?::(?:cosine|dot|euclidean))?|rouge-[lns]|bleu|gleu|meteor|perplexity(?:-score)?|classifier|moderation|guardrails' +
    '|pi|tool-call-f1|skill-used|trajectory:[\\w-]+|trace-(?:error-spans|span-count|span-duration)|fn|eval|grade';
const TYPED = new RegExp(`^((?:not-)?(?:${TYPES}))(?:\\((\\d+(?:\\.\\d+)?)\\))?(?::([\\s\\S]*))?$`);
const SHORT_NAMES = { fn: 'javascript', eval: 'javascript', grade: 'llm-rubric' };
/** What promptfoo gives these types in a CSV cell that states no threshold. */
const CSV_THRESHOLD = { types: /(levenshtein|latency|cost|relevance|faithfulness|recall)$/, value: 0.75 };
function assertionOf(cell) {
    if (/^file:\/\/.*\.([cm]?[jt]s|py)(:\w+)?$/.test(cell)) {
        return { type: /\.py(:|$)/.test(cell) ? 'python' : 'javascript', value: cell };
    }
    const [, type, threshold, value] = TYPED.exec(cell) ?? [];
    if (!type || (Object.hasOwn(SHORT_NAMES, type) && value === undefined))
        return { type: 'equals', value: cell };
    const usual = CSV_THRESHOLD.types.test(type) ? CSV_THRESHOLD.value : undefined;
    return { type: SHORT_NAMES[type] ?? type, value: value?.trim(), threshold: threshold ? Number(threshold) : usual };
}
/** A spreadsheet may have written the number with a decimal comma. Text that is no number is kept, to be reported. */
function numberIn(cell) {
    const number = Number(cell?.replace(',', '.'));
    return !cell ? undefined : Number.isNaN(number) ? cell : number;
}
/** A row of a promptfoo CSV, as the test that YAML would spell out. */
function testOfRow(row) {
    const cells = Object.entries(row).map(([column, cell]) => [column, String(cell)]);
    const cell = (column) => cells.find(([name]) => name === column)?.[1] || undefined;
    const special = cells.filter(([column, text]) => column.startsWith('__') && text !== '');
    const assert = special
        .filter(([column]) => column.startsWith('__expected'))
        .map(([column, text]) => {
        const assertion = assertionOf(text);
        const threshold = numberIn(cell(`__config:${column}:threshold`)) ?? assertion.threshold;
        return { ...assertion, threshold, metric: cell('__metric') };
    });
    const metadata = special.flatMap(([column, text]) => {
        const [, key, isList] = /^__metadata:(.+?)(\[\])?$/.exec(column) ?? [];
        const items = text.split(/(?<!\\),/).map((item) => item.trim().replaceAll('\\,', ','));
        return key ? [[key, isList ? items : text]] : [];
    });
    const understood = /^__(expected|metadata:.|config:__expected\d*:threshold$|(description|providerOutput|metric|threshold)$)/;
    return {
        vars: Object.fromEntries(cells.filter(([column]) => !column.startsWith('__'))),
        description: cell('__description'),
        providerOutput: cell('__providerOutput'),
        threshold: numberIn(cell('__threshold')),
        assert,
        metadata: Object.fromEntries(metadata),
        ...Object.fromEntries(special.filter(([column]) => !understood.test(column))),
    };
}

;// CONCATENATED MODULE: ./src/suite/import/variables.ts





const MOST_CASES = 100_000;
const BINARY_FILE = /\.(png|jpe?g|gif|webp|bmp|svg|pdf|docx?|xlsx?|mp[34]|wav|m4a|ogg|webm|mov)$/i;
const KEY_NAME = /api[_-]?key|(access|auth|bearer|api)[_-]?token|client[_-]?secret|^authorization$/i;
/** A test's `vars` by name: a mapping, or files that hold one. */
function writtenVariables(config, entry) {
    return config
        .items(entry)
        .flatMap((item) => config.inlineOrFile(item))
        .flatMap((mapping) => {
        if ((0,suite_values/* isFields */.Ce)(mapping.value))
            return Object.keys(mapping.value).map((name) => [name, config.get(mapping, name)]);
        mapping.scope.report('invalid-value', '"vars" is not a mapping', 'Write names and values, or the path of a YAML or JSON file.');
        return [];
    });
}
function refuseTooMany(cases) {
    if (cases <= MOST_CASES)
        return;
    const limit = MOST_CASES.toLocaleString('en-US');
    throw new errors/* UsageError */.eb(`The tests expand to more than ${limit} cases. Import them in parts, or shorten the list variables.`);
}
/** One set for each combination of the variables that are lists of text or globs, as promptfoo makes them. */
function expandVariables(config, written, expand) {
    let combinations = [[]];
    for (const [name, entry] of written) {
        const isList = expand && Array.isArray(entry.value) && typeof entry.value[0] === 'string';
        const values = (isList ? config.items(entry) : [entry]).flatMap((item) => valuesOf(config, name, item));
        refuseTooMany(combinations.length * values.length);
        combinations = combinations.flatMap((earlier) => values.map((value) => earlier.concat([[name, entry, value]])));
    }
    return combinations.map((combination) => {
        const vars = Object.fromEntries(combination.map(([name, , { value }]) => [name, value]));
        const resolved = combination.map(([name, entry]) => [name, resolve(config, name, entry, vars)]);
        const files = combination.flatMap(([name, entry, { file }]) => (file ? [[name, { file, entry }]] : []));
        return { vars: Object.fromEntries(resolved), files: new Map(files) };
    });
}
function valuesOf(config, name, entry) {
    const { value = '' } = entry;
    if (KEY_NAME.test(name)) {
        const message = `the variable ${(0,wording/* quote */.hD)(name)} looks like a key, so it is left empty`;
        config.notes.add('not-imported', entry, message, 'Have the target read it from the environment.');
        return [{ value: '' }];
    }
    if (!isFileReference(value))
        return [{ value: typeof value === 'string' ? value.replace(/\n$/, '') : value }];
    if (scriptIn(value) || BINARY_FILE.test(value)) {
        const kind = scriptIn(value) ? 'is computed by code' : 'is not text';
        const message = `the variable ${(0,wording/* quote */.hD)(name)} ${kind}, so the cases hold only its file's path`;
        config.notes.add('needs-setup', entry, message, 'Write its text into the cases, or load it in a command target.');
        return [{ value }];
    }
    return config.texts(value, entry).map((file) => ({
        value: /\.ya?ml$/i.test(file.path) ? JSON.stringify(config.document(file)?.value) : file.text.trim(),
        file,
    }));
}
/** In promptfoo a variable may quote another. Here case data is never a template, so that is done once, now. */
function resolve(config, name, entry, vars) {
    const value = vars[name];
    if (typeof value !== 'string' || !value.includes('{'))
        return value;
    const text = replacePlaceholders(value, (path) => {
        const other = path === name ? undefined : (0,suite_values/* valueAt */.fK)(vars, path.split('.'));
        return other === undefined || typeof other === 'object' ? undefined : String(other);
    });
    if (!isPlain(text) || text.includes('{{')) {
        const message = `the variable ${(0,wording/* quote */.hD)(name)} holds template syntax, which is kept as plain text`;
        config.notes.add('changed-on-import', entry, message, 'If it was meant to be filled in, write the value into the cases.');
    }
    return text;
}

;// CONCATENATED MODULE: ./src/suite/import/tests.ts










const tests_name = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).transform(String);
const labels = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())]).transform((value) => (0,suite_values/* asList */.DD)(value));
const testSchema = schemas/* object */.Ikc({
    id: tests_name.optional(),
    description: tests_name.optional(),
    name: tests_name.optional(),
    threshold: schemas/* number */.aig().min(0).optional(),
    providerOutput: schemas/* unknown */.L5J().optional(),
    metadata: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).optional(),
    prompts: labels.optional(),
    providers: labels.optional(),
});
const TEST_KEYS = [...Object.keys(testSchema.shape), 'vars', 'assert', 'options', 'provider'];
const OPTION_KEYS = ['provider', 'transform', 'disableVarExpansion', 'disableDefaultAsserts'];
async function readTests(config, top) {
    const [written] = config.inlineOrFile(config.get(top, 'defaultTest'));
    const defaults = layerOf(config, written?.value === undefined ? { ...top, value: {} } : written);
    const read = async (entry) => (await testEntries(config, entry)).map((test) => layerOf(config, test));
    const stacks = (await read(config.get(top, 'tests'))).map((test) => [test]);
    const scenarios = config.items(config.get(top, 'scenarios')).flatMap((item) => config.inlineOrFile(item));
    for (const scenario of scenarios.flatMap((item) => config.items(item))) {
        config.noteOtherKeys(scenario, ['config', 'tests', 'description'], "a scenario's");
        const [settings, tests] = [await read(config.get(scenario, 'config')), await read(config.get(scenario, 'tests'))];
        refuseTooMany(stacks.length + settings.length * tests.length);
        for (const setting of settings) {
            for (const stack of tests.length > 0 ? tests.map((test) => [setting, test]) : [[setting]])
                stacks.push(stack);
        }
    }
    // With no tests at all, promptfoo runs each prompt once.
    if ((0,suite_values/* valueAt */.fK)(top.value, ['tests']) == null && scenarios.length === 0 && !(0,suite_values/* valueAt */.fK)(top.value, ['redteam']))
        stacks.push([]);
    const tests = [];
    for (const stack of stacks) {
        for (const test of merge(config, defaults, stack))
            tests.push(test);
        refuseTooMany(tests.length);
    }
    return withPermanentIds(tests);
}
async function testEntries(config, list, reading = []) {
    const found = [];
    for (const item of config.items(list)) {
        const reference = (0,suite_values/* valueAt */.fK)(item.value, ['path']) ?? item.value;
        if (typeof reference !== 'string')
            found.push([item]);
        else if (scriptIn(reference) || /^\w+:\/\/|\.xlsx?(#.*)?$/i.test(withoutScheme(reference))) {
            const origin = scriptIn(reference)
                ? `the code in ${(0,wording/* quote */.hD)(withoutScheme(reference))}`
                : 'a workbook or a web address';
            const fix = 'Save them as CSV, JSONL or YAML, name that file in the config, and import again.';
            config.notes.add('not-imported', item, `tests that come from ${origin} were not read`, fix);
        }
        else {
            for (const file of config.texts(reference, item).filter(({ path }) => !reading.includes(path))) {
                found.push(await testsInFile(config, file, [...reading, file.path]));
            }
        }
    }
    return found.flat();
}
async function testsInFile(config, file, reading) {
    if (/\.(ya?ml|json)$/i.test(file.path)) {
        const document = config.document(file);
        if (!document || document.value === null)
            return [];
        return testEntries(config, (0,suite_values/* valueAt */.fK)(document.value, ['tests']) ? config.get(document, 'tests') : document, reading);
    }
    // With no special column to go by, a lone name on the first line is the header.
    const onlyColumn = /^\w+(?=\n)/.exec(file.text)?.[0];
    const rows = await (0,formats_rows/* readRows */.a)(file, (column) => column.startsWith('__') || column === onlyColumn, config.problems);
    return rows.map(({ fields, locate, delimiter }) => config.entry(delimiter ? testOfRow(fields) : fields, locate));
}
function layerOf(config, entry) {
    const keys = Object.keys((0,suite_values/* isFields */.Ce)(entry.value) ? entry.value : {});
    // A row of a plain dataset is nothing but variables.
    const isRow = keys.length > 0 && !keys.some((key) => /^(vars|assert|options|provider|threshold|metadata)/.test(key));
    if (isRow && keys.some((key) => !TEST_KEYS.includes(key))) {
        return { entry, vars: writtenVariables(config, entry), assertions: [] };
    }
    config.noteOtherKeys(entry, TEST_KEYS, "a test's");
    config.noteOtherKeys(config.get(entry, 'options'), OPTION_KEYS, "a test's option");
    return {
        ...config.parse(testSchema, entry, 'the test'),
        entry,
        vars: writtenVariables(config, config.get(entry, 'vars')),
        assertions: readAssertions(config, config.get(entry, 'assert')),
    };
}
/** Later layers win, and assertions add up. */
function merge(config, defaults, own) {
    const layers = [defaults, ...own];
    const last = (pick, among = layers) => among.map(pick).findLast((value) => value !== undefined);
    const setting = (...path) => layers
        .map(({ entry }) => path.reduce((inner, key) => config.get(inner, key), entry))
        .findLast(({ value }) => value !== undefined);
    const metadata = Object.fromEntries(layers.flatMap((layer) => Object.entries(layer.metadata ?? {})));
    const description = last((layer) => layer.description ?? layer.name, [...own]);
    const writtenId = last((layer) => layer.id ?? tests_name.safeParse(layer.metadata?.id).data, [...own]);
    const test = {
        id: writtenId || slug(description ?? ''),
        entry: (own.at(-1) ?? defaults).entry,
        description,
        metadata,
        threshold: last((layer) => layer.threshold),
        providerOutput: last((layer) => layer.providerOutput),
        prompts: last((layer) => layer.prompts),
        providers: last((layer) => layer.providers),
        shared: setting('options', 'disableDefaultAsserts')?.value ? [] : defaults.assertions,
        own: own.flatMap((layer) => layer.assertions),
        ownVariables: own.flatMap((layer) => layer.vars.map(([name]) => name)),
        provider: setting('provider'),
        grader: setting('options', 'provider'),
        transform: setting('options', 'transform'),
    };
    const written = new Map(layers.flatMap((layer) => layer.vars));
    const expand = !setting('options', 'disableVarExpansion')?.value;
    return expandVariables(config, written, expand).map((variables) => ({ ...test, ...variables }));
}
/** An id comes from the description, or else from the variables: never from a test's place in the file. */
function withPermanentIds(tests) {
    const distinguish = (among, by) => {
        const counts = new Map();
        for (const { id } of among)
            counts.set(id, (counts.get(id) ?? 0) + 1);
        return among.map((test) => {
            if (test.id && counts.get(test.id) === 1)
                return test;
            return { ...test, id: `${test.id || 'case'}-${(0,case_id/* stableDigest */.m)(by(test)).slice(0, 8)}` };
        });
    };
    const byVariables = distinguish(tests, ({ vars }) => vars);
    const byAssertions = distinguish(byVariables, ({ own, providerOutput }) => [
        own.map(({ entry }) => entry.value),
        providerOutput,
    ]);
    const taken = new Set();
    return byAssertions.map((test) => ({ ...test, id: unique(test.id, taken) }));
}

;// CONCATENATED MODULE: ./src/suite/import/promptfoo.ts








const MOST_SUITES = 200;
const CONFIG_KEYS = ['$schema', 'description', 'prompts', 'providers', 'targets', 'tests', 'defaultTest', 'scenarios'];
/** Adds a suite for each prompt and provider to `config.out`. Their names start with `name`. */
async function importPromptfoo(config, top, name, models) {
    const tests = await readTests(config, top);
    const prompts = readPrompts(config, config.get(top, 'prompts'));
    const listed = config.get(top, (0,suite_values/* valueAt */.fK)(top.value, ['providers']) ? 'providers' : 'targets');
    const named = readProviders(config, listed);
    const providers = named.length > 0 ? named : readProviders(config, { ...listed, value: `openai:${models.fallback}` });
    const groups = groupsOf(config, tests, prompts, providers);
    if (named.length === 0 && groups.some(({ saved, provider }) => !saved && providers.includes(provider))) {
        const message = `the config names no provider, so the target's model is ${models.fallback}`;
        config.notes.add('needs-setup', listed, message, 'Change it in the suite if you meant another.');
    }
    if (config.problems.errors > 0)
        return;
    const taken = new Set();
    const live = groups.filter(({ saved }) => !saved);
    const varies = (part) => new Set(live.map((group) => group[part])).size > 1;
    for (const group of groups) {
        const part = (of) => (varies(of) ? slug(group[of].title) : '');
        const stem = [name, group.saved ? live.length > 0 && 'saved' : part('prompt')].filter(Boolean).join('-');
        const suiteName = unique([stem, !group.saved && part('provider')].filter(Boolean).join('-'), taken);
        addSuite(config, { ...group, name: suiteName, stem }, (judged) => judgeOf(config, judged, top, models));
    }
    config.noteOtherKeys(top, [...CONFIG_KEYS, ...config.referenced], 'the setting');
}
/** promptfoo's filters take a whole label, a `prefix*`, or the part of a label before a colon. */
function allows(filter, { names }) {
    const matches = (wanted, name) => wanted.endsWith('*') ? name.startsWith(wanted.slice(0, -1)) : name === wanted || name.startsWith(`${wanted}:`);
    return filter?.some((wanted) => names.some((name) => matches(wanted, name))) ?? true;
}
function groupsOf(config, tests, prompts, providers) {
    const groups = new Map();
    const overrides = new Map();
    const known = [...providers];
    for (const test of tests) {
        const saved = test.providerOutput !== undefined;
        const written = JSON.stringify(test.provider?.value);
        if (test.provider && !overrides.has(written)) {
            overrides.set(written, readProviders(config, test.provider));
            known.push(...(overrides.get(written) ?? []));
        }
        const answering = overrides.get(written) ?? providers.filter((provider) => allows(test.providers, provider));
        const pairs = prompts
            .filter((prompt) => allows(test.prompts, prompt))
            .flatMap((prompt) => answering.filter((one) => allows(one.prompts, prompt)).map((provider) => ({ prompt, provider })));
        if (pairs.length === 0) {
            const message = 'a test was left out, since no imported prompt and provider would run it';
            config.notes.add('not-imported', test.entry, message, 'Check its "prompts" and "providers".');
        }
        for (const { prompt, provider } of saved ? pairs.slice(0, 1) : pairs) {
            const key = JSON.stringify([saved || [prompts.indexOf(prompt), known.indexOf(provider)], test.transform?.value]);
            const group = groups.get(key) ?? { prompt, provider, saved, transform: test.transform, tests: [] };
            group.tests.push(test);
            groups.set(key, group);
        }
        if (groups.size > MOST_SUITES) {
            throw new errors/* UsageError */.eb(`The prompts and providers make more than ${MOST_SUITES} suites. Import a config that names fewer.`);
        }
    }
    const used = new Set([...groups.values()].flatMap(({ saved, prompt, provider }) => (saved ? [] : [prompt, provider])));
    for (const { entry } of [...prompts, ...providers].filter((part) => tests.length > 0 && !used.has(part))) {
        if (entry.value === undefined || entry.value === 'echo' || !entry.root)
            continue;
        const message = 'a prompt or provider was left out, since no test needs an output from it';
        config.notes.add('not-imported', entry, message, 'To use it, give a suite a "target".');
    }
    return [...groups.values()].map((group) => ({ ...group, sharedFiles: sharedFilesOf(group.tests) }));
}
function sharedFilesOf(tests) {
    const [first] = tests;
    const shared = [...(first?.files ?? [])].filter(([name, { file }]) => first?.vars[name] === file.text.trim() &&
        tests.every(({ files, ownVariables }) => !ownVariables.includes(name) && files.get(name)?.file.path === file.path));
    return new Map(shared.map(([name, { file }]) => [name, file.path]));
}
/** A suite has one judge: the first grading provider that is a model. */
function judgeOf(config, tests, top, models) {
    const gradersIn = ({ entry, members }) => [
        config.get(entry, 'provider'),
        ...members.flatMap(gradersIn),
    ];
    const entries = tests
        .flatMap(({ grader, shared, own }) => [...(grader ? [grader] : []), ...[...shared, ...own].flatMap(gradersIn)])
        .filter(({ value }) => value !== undefined);
    const distinct = [...new Map(entries.map((entry) => [JSON.stringify(entry.value), entry])).values()];
    const graders = distinct.flatMap((entry) => readProviders(config, (0,suite_values/* valueAt */.fK)(entry.value, ['text']) ? config.get(entry, 'text') : entry));
    const modelOf = ({ backend }) => (backend.kind === 'model' ? backend.model : undefined);
    const judge = models.judge ?? graders.map(modelOf).find(Boolean) ?? models.fallback;
    const change = 'Change "judge.model" in the suite if you want another.';
    if (graders.length === 0 && !models.judge) {
        config.notes.add('changed-on-import', top, `the config names no grading provider, so the judge is ${judge}`, change);
    }
    for (const grader of graders) {
        const { backend, entry, settings } = grader;
        if (modelOf(grader) !== judge) {
            config.notes.add('not-imported', entry, `a grading provider was left out, and the judge is ${judge}`, change);
            continue;
        }
        config.noteOtherKeys(settings, ['model'], "the grading provider's setting");
        if (backend.kind === 'model' && backend.vendor !== 'openai') {
            const message = `the judge ${(0,wording/* quote */.hD)(judge)} is called through Chat Completions, at an endpoint that you name`;
            config.notes.add('needs-setup', entry, message, `Set JUDGE_BASE_URL and JUDGE_API_KEY for ${(0,wording/* quote */.hD)(backend.vendor)}.`);
        }
    }
    return judge;
}

;// CONCATENATED MODULE: ./src/suite/import/import.ts











const USUAL_NAMES = ['promptfooconfig.yaml', 'promptfooconfig.yml', 'promptfooconfig.json'];
const SIGNS_OF_PROMPTFOO = ['prompts', 'providers', 'targets', 'tests', 'defaultTest', 'scenarios'];
/** Works out the suites for a promptfoo config or a DeepEval dataset. Paths are absolute, and nothing is written. */
async function planImport(given, folder, cwd, models) {
    const path = fileAt(given);
    const source = sourceAround((0,external_node_path_.dirname)(path), cwd);
    const out = new Destination(realPath(folder), source, cwd);
    const config = new Config(source, source.relativePath(path), new lint_scope/* ProblemList */.Ku(), new Notes(), out);
    const name = await convert(config, path, models);
    // A line of a config may hold a key, so none is quoted.
    const faults = config.problems.sorted().map(({ excerpt: _, ...problem }) => problem);
    if (config.problems.errors > 0)
        return { out, problems: faults };
    const problems = [...faults, ...config.notes.problems()];
    if (out.suites.length === 0) {
        const at = { file: config.file, line: 1, column: 1 };
        const fix = 'Give it tests, inline or in a CSV, JSONL or YAML file, and a prompt that is text or a function.';
        problems.push({ rule: 'no-cases', severity: 'error', ...at, message: 'it has no tests that can be imported', fix });
        return { out, problems };
    }
    const noteFile = out.add(name, '.import.md', config.notes.markdown(config.file));
    return { out, problems, noteFile };
}
function fileAt(given) {
    const isFolder = (0,external_node_fs_.existsSync)(given) && (0,external_node_fs_.statSync)(given).isDirectory();
    const path = (isFolder ? USUAL_NAMES.map((name) => (0,external_node_path_.join)(given, name)) : [given]).find((file) => (0,external_node_fs_.existsSync)(file));
    if (!path)
        throw new errors/* UsageError */.eb(`There is no ${isFolder ? 'promptfoo config in' : 'file'} ${given}. Name a promptfoo config or a DeepEval dataset.`);
    if (/\.([cm]?[jt]s|py)$/i.test(path)) {
        throw new errors/* UsageError */.eb(`${(0,external_node_path_.basename)(path)} is code, which import never runs. Save what it exports as YAML or JSON, and import that.`);
    }
    return (0,external_node_fs_.realpathSync)(path);
}
/** Returns the name that the suites were given. */
async function convert(config, path, models) {
    const start = config.entry(undefined, () => ({ file: config.file, line: 1, column: 1 }));
    const [file] = config.texts(external_node_path_.posix.basename(config.file), start);
    if (!file)
        return '';
    const isDocument = /\.(ya?ml|json)$/i.test(path);
    // A .json file that holds JSON Lines is no document, but its rows may still be read.
    const top = isDocument ? config.document(file, new lint_scope/* ProblemList */.Ku()) : undefined;
    const isConfig = (0,suite_values/* isFields */.Ce)(top?.value) && SIGNS_OF_PROMPTFOO.some((key) => (0,suite_values/* valueAt */.fK)(top.value, [key]));
    const name = nameFor(path, top);
    if (isConfig) {
        await importPromptfoo(config, config.document(file) ?? top, name, models);
        return name;
    }
    const rows = await (0,formats_rows/* readRows */.a)(file, (column) => /^(input|actual.output|scenario|__\w+)$/i.test(column), config.problems);
    if (config.problems.errors > 0)
        return name;
    if (!isDataset(rows)) {
        throw new errors/* UsageError */.eb(`${(0,external_node_path_.basename)(path)} is neither a promptfoo config, with "prompts" or "tests", nor a dataset with an "input" column. If it holds promptfoo tests, import the config that names it.`);
    }
    importDataset(config, rows, name, models.judge ?? models.fallback);
    return name;
}
function nameFor(path, top) {
    const description = (0,suite_values/* valueAt */.fK)(top?.value, ['description']);
    const stem = (0,external_node_path_.parse)(path).name.replace(/promptfoo|config/gi, '');
    return slug(stem) || (typeof description === 'string' && slug(description, 4)) || 'promptfoo';
}


/***/ })

};

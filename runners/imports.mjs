// Module hooks that load a project as its bundler would: TypeScript, paths with no extension, tsconfig paths and JSON.
import { readFileSync, statSync } from 'node:fs';
import Module from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.json'];
const NEEDS_TRANSPILING = /\.([cm]?ts|[jt]sx)$/;
const COMMONJS_EXPORT = /(^|; *)(module\.exports\b|exports\.\w+ *=|export *=)/m;
const NAMESPACE_WITH_VALUES =
  /^(?:export )?(?:namespace|module) ([\w$.]+)\s*\{(?:(?!^\}).)*?(?<!^)\bexport (?:const|let|var|function|async|class|enum)\b/ms;
/** TypeScript that is usually compiled to CommonJS expects these names. */
const COMMONJS_NAMES = {
  __dirname: 'import.meta.dirname',
  __filename: 'import.meta.filename',
  require: "process.getBuiltinModule('node:module').createRequire(import.meta.url)",
  module: '{}',
};

let transpiler;
const tsconfigs = new Map();

export async function initialize(data) {
  transpiler = await (await import(data.transpiler)).load();
}

const tsconfigOf = (file) => transpiler.getTsconfig(dirname(file), 'tsconfig.json', tsconfigs);
const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();

/** The file that an import means. TypeScript writes "./a.js" for a.ts. */
function fileAt(path) {
  const sources = [path.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'), path.replace(/\.js$/, '.tsx')];
  const extended = EXTENSIONS.map((extension) => path + extension);
  const indexes = () => EXTENSIONS.map((extension) => `${path}/index${extension}`);
  return (
    [path, ...sources, ...extended].find(isFile) ??
    (statSync(path, { throwIfNoEntry: false }) && indexes().find(isFile))
  );
}

function aliasesOf(specifier, parentURL) {
  if (!parentURL?.startsWith('file:') || parentURL.includes('/node_modules/') || /^[./]|:/.test(specifier)) return [];
  const tsconfig = tsconfigOf(fileURLToPath(parentURL));
  return (tsconfig && transpiler.createPathsMatcher(tsconfig)?.(specifier)) || [];
}

export async function resolve(specifier, context, next) {
  // These hooks also see the import of the transpiler itself.
  if (!transpiler) return next(specifier, context);

  const alias = aliasesOf(specifier, context.parentURL).map(fileAt).find(Boolean);
  try {
    return await next(alias ? pathToFileURL(alias).href : specifier, context);
  } catch (error) {
    const file = error.url?.startsWith('file:') && fileAt(fileURLToPath(error.url));
    if (!file) throw error;
    return next(pathToFileURL(file).href, context);
  }
}

function transpiled(file, text, more) {
  const jsx = file.endsWith('x');
  const { code } = transpiler.transform(text, {
    filePath: file,
    transforms: ['typescript', ...(jsx ? ['jsx'] : []), ...more],
    disableESTransforms: true,
    preserveDynamicImport: true,
    injectCreateRequireForImportRequire: more.length === 0,
    jsxRuntime: 'automatic',
    jsxImportSource: jsx ? tsconfigOf(file)?.config.compilerOptions?.jsxImportSource : undefined,
    production: true,
  });
  // The transpiler drops a whole namespace without a word. One inside a string is still there.
  const [namespace, name] = NAMESPACE_WITH_VALUES.exec(text) ?? [];
  if (namespace && !code.includes(namespace)) throw new SyntaxError(`${file} has values in the namespace ${name}`);
  return code;
}

function withCommonJsNames(code) {
  const lacks = (name) =>
    new RegExp(`\\b${name}\\b`).test(code) &&
    !new RegExp(`\\b(const|let|var|function|import|as) +${name}\\b|[{,]\\s*${name}\\s*[,}]`).test(code);
  const names = Object.keys(COMMONJS_NAMES).filter(lacks);
  // On the first line, so that line numbers stay.
  return names.map((name) => `const ${name} = ${COMMONJS_NAMES[name]};`).join('') + code.replace(/^#!.*/, '');
}

/** Exports the whole value, and each of its keys. */
function jsonModule(json) {
  const keys = json.trimStart().startsWith('{') ? Object.keys(JSON.parse(json)) : [];
  const names = keys.filter((key) => /^[A-Za-z_$][\w$]*$/.test(key) && key !== 'default');
  const named = names.map((name) => `const _${name} = json.${name}; export { _${name} as ${name} };`);
  return `const json = JSON.parse(${JSON.stringify(json)}); export default json; ${named.join('')}`;
}

export async function load(url, context, next) {
  const file = url.startsWith('file:') ? fileURLToPath(url) : '';
  if (file.endsWith('.json') && !context.importAttributes?.type) {
    return { format: 'module', source: jsonModule(readFileSync(file, 'utf8')), shortCircuit: true };
  }
  if (!NEEDS_TRANSPILING.test(file)) return next(url, context);
  const text = readFileSync(file, 'utf8');
  if (file.endsWith('.cts') || COMMONJS_EXPORT.test(text)) return { format: 'commonjs', shortCircuit: true };
  return { format: 'module', source: withCommonJsNames(transpiled(file, text, [])), shortCircuit: true };
}

/** Teaches `require` the same. It runs on the main thread, while the hooks above have their own. */
export async function hookRequire(data) {
  await initialize(data);
  for (const extension of ['.ts', '.cts', '.tsx', '.jsx']) {
    Module._extensions[extension] = (module, file) =>
      module._compile(transpiled(file, readFileSync(file, 'utf8'), ['imports']), file);
  }
  const usual = Module._resolveFilename;
  Module._resolveFilename = (request, parent, ...rest) => {
    const from = parent?.filename && pathToFileURL(parent.filename).href;
    const own = from && /^\..*js$/.test(request) ? [fileURLToPath(new URL(request, from))] : aliasesOf(request, from);
    return usual.call(Module, own.map(fileAt).find(Boolean) ?? request, parent, ...rest);
  };
}

// Logs the files that a Node program opens. src/process/opened-files.ts describes the log.
// Node's module loaders read through these same functions, on the main thread and on the thread of module hooks.
const childProcess = require('node:child_process');
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { basename, resolve, sep } = require('node:path');
const { fileURLToPath } = require('node:url');

const [logFile, ...folders] = process.env.RUBRIC_GATE_OPENED.split('\n');
const PACKAGE = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const HOOKED_PROGRAM = /^(node|python[\d.]*)(\.exe)?$/i;
/** Programs and native modules that open none of a project's files. tsx hands esbuild the text to transpile. */
const HARMLESS_PROGRAM = /^(esbuild|uname)(\.exe)?$/;
const HARMLESS_ADDON = /[\\/]node_modules[\\/](bufferutil|utf-8-validate|fsevents)[\\/]/;

// Taken before they are watched, and before a program's own tests can replace them.
const { closeSync, existsSync, openSync, statSync, writeSync } = fs;
const logged = new Set();

function log(kind, path = '') {
  const entry = `${kind} ${path}\0`;
  if (logged.has(entry)) return;
  logged.add(entry);
  const descriptor = openSync(logFile, 'a');
  writeSync(descriptor, entry);
  closeSync(descriptor);
}

/** `use` is "read", "written", or "sought" for a path that is only tested. */
function note(use, given) {
  if (typeof given !== 'string' && !Buffer.isBuffer(given) && !given?.href) return;
  const path = resolve(given.href ? fileURLToPath(given) : String(given));
  const inPackage = PACKAGE.exec(path)?.[0];
  if (inPackage) {
    if (use === 'read' && !logged.has(`packages ${inPackage}\0`) && existsSync(path)) log('packages', inPackage);
    return;
  }
  if (logged.has(`${use} ${path}\0`) || !folders.some((folder) => path.startsWith(folder + sep))) return;
  if (use === 'written') log(use, path);
  else if (!existsSync(path)) log('missing', path);
  else if (use === 'read' && statSync(path).isFile()) log(use, path);
}

function noteOpen(path, flags) {
  const { O_WRONLY, O_RDWR, O_TRUNC } = fs.constants;
  const mode = typeof flags === 'string' ? flags : 'r';
  const numeric = typeof flags === 'number';
  if (numeric ? !(flags & (O_WRONLY | O_TRUNC)) : /r|a.*\+/.test(mode)) note('read', path);
  if (numeric ? flags & (O_WRONLY | O_RDWR) : /[wa+]/.test(mode)) note('written', path);
}

function noteCopy(from, to) {
  note('read', from);
  note('written', to);
}

/** A child is seen only if it is Node or Python, and inherits the preload. */
function noteChild(file, { shell, env = process.env }) {
  const hooked = HOOKED_PROGRAM.test(basename(file)) && env.RUBRIC_GATE_OPENED && env.NODE_OPTIONS && env.PYTHONPATH;
  if (shell || !(hooked || HARMLESS_PROGRAM.test(basename(file)))) log('unobserved');
}

function attempt(observe, args) {
  try {
    observe(...args);
  } catch {
    // A bad argument is for the real function to refuse, and the log is gone once the run has ended.
  }
}

/** Has `observe` see the arguments of each call first. A proxy keeps the function's name and properties. */
function watch(holder, name, observe) {
  if (!holder[name]) return;
  holder[name] = new Proxy(holder[name], {
    apply(original, self, args) {
      attempt(observe, args);
      return Reflect.apply(original, self, args);
    },
  });
}

function watchFs(names, observe) {
  for (const name of names) {
    watch(fs, name, observe);
    watch(fs, `${name}Sync`, observe);
    watch(fs.promises, name, observe);
  }
}

watchFs(['open'], noteOpen);
watchFs(['readFile', 'openAsBlob', 'createReadStream'], (path) => note('read', path));
watchFs(['writeFile', 'appendFile', 'truncate', 'createWriteStream'], (path) => note('written', path));
watchFs(['copyFile', 'cp', 'rename', 'link'], noteCopy);
watchFs(['stat', 'lstat', 'access', 'exists'], (path) => note('sought', path));
watch(process, 'loadEnvFile', (path = '.env') => note('read', path));
watch(process, 'dlopen', (_module, path) => {
  note('read', path);
  if (!HARMLESS_ADDON.test(path)) log('unobserved');
});
watch(childProcess.ChildProcess.prototype, 'spawn', ({ file, envPairs }) =>
  noteChild(file, { env: Object.fromEntries(envPairs.map((pair) => pair.split('='))) }),
);
for (const name of ['spawnSync', 'execFileSync']) {
  watch(childProcess, name, (file, args, options) => noteChild(file, (Array.isArray(args) ? options : args) ?? {}));
}
watch(childProcess, 'execSync', () => log('unobserved'));
syncBuiltinESMExports();

// node:sqlite opens its files natively, and to load it here would print a warning. Node adds each built-in module
// that it loads to this list, and an array asks its prototype before it gains an item.
const onBuiltIn = {
  set(list, index, name, receiver) {
    if (name === 'NativeModule sqlite') attempt(log, ['unobserved']);
    return Reflect.set(list, index, name, receiver);
  },
};
if (process.moduleLoadList) Object.setPrototypeOf(process.moduleLoadList, new Proxy([], onBuiltIn));

attempt(log, ['started']);

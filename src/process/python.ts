import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, relative, sep } from 'node:path';

import type { Env } from '../core/secrets.js';

/** Prints the import path, and the folders from which packages were installed. */
const LIST_FOLDERS = `
import json, os, sys
from importlib.metadata import distributions
from urllib.parse import urlparse
from urllib.request import url2pathname
folders = [folder for folder in sys.path if folder]
for distribution in distributions():
    origin = json.loads(distribution.read_text('direct_url.json') or '{}')
    if 'dir_info' in origin:
        folder = url2pathname(urlparse(origin['url']).path)
        folders += [os.path.join(folder, 'src'), folder]
print('\\n'.join(map(os.path.realpath, folders)))
`;

const WINDOWS = process.platform === 'win32';
const SYSTEM_PYTHON = WINDOWS ? 'python' : 'python3';
const SCRIPTS = WINDOWS ? 'Scripts' : 'bin';
const TIMEOUT_MS = 30_000;

/** Makes a virtual environment that sees the current one's packages, and installs into itself. */
const MAKE_ENVIRONMENT = `
import pathlib, site, sys, venv
venv.create(sys.argv[1], with_pip=True, symlinks=sys.platform != 'win32')
own = next(pathlib.Path(sys.argv[1]).glob('**/site-packages'))
(own / 'outer.pth').write_text('\\n'.join(site.getsitepackages() + [site.getusersitepackages()] * bool(site.ENABLE_USER_SITE)))
`;

/**
 * For a `setup`, and what runs after it. Poetry and Pipenv would keep the environment in a folder of their own. These
 * make them put it in the project's `.venv`, as uv and PDM do, where `pythonFor` finds it.
 */
export const VENV_IN_PROJECT: Env = { POETRY_VIRTUALENVS_IN_PROJECT: 'true', PIPENV_VENV_IN_PROJECT: '1' };

export function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The Python of the project that holds a file: its own virtual environment, or else the one on the PATH. */
export function pythonFor(file: string, root: string, { VIRTUAL_ENV: active }: Env): string {
  const folders = active && isInside(root, active) ? [active] : [];
  for (let folder = file; folder !== root && folder !== dirname(folder); ) {
    folder = dirname(folder);
    folders.push(join(folder, '.venv'), join(folder, 'venv'));
  }
  const pythons = folders.map((folder) => join(folder, SCRIPTS, WINDOWS ? 'python.exe' : 'python'));
  return pythons.find((python) => existsSync(python)) ?? SYSTEM_PYTHON;
}

/** The command that makes a virtual environment, without which each side's `pip install` would overwrite the other's. */
export function virtualEnvironmentCommand(folder: string): string[] {
  return [SYSTEM_PYTHON, '-c', MAKE_ENVIRONMENT, folder];
}

/** Activates a virtual environment. The programs of the one that `outer` had activated come next on the PATH. */
export function activated(env: Env, folder: string, outer: Env): Env {
  const scripts = [folder, outer.VIRTUAL_ENV].flatMap((each) => (each ? join(each, SCRIPTS) : []));
  return { ...env, VIRTUAL_ENV: folder, PATH: [...scripts, env.PATH].join(delimiter) };
}

/**
 * After `pip install -e .`, Python imports the package from the user's checkout wherever it runs, and base would be
 * head in disguise. Putting the same folders of the other checkout on PYTHONPATH overrides that.
 */
export function ownPythonPath(pythons: readonly string[], env: Env, from: string, to: string): string[] {
  const options = { cwd: tmpdir(), env, encoding: 'utf8', timeout: TIMEOUT_MS } as const;
  const folders = [...new Set([...pythons, SYSTEM_PYTHON])]
    .flatMap((each) => spawnSync(each, ['-c', LIST_FOLDERS], options).stdout?.split(/\r?\n/) ?? [])
    .filter((folder) => isAbsolute(folder) && isInside(from, folder) && !/site-packages$|lib.python\d/.test(folder));
  return [...new Set(folders)].map((folder) => join(to, relative(from, folder)));
}

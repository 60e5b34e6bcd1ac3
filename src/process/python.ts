import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { delimiter, isAbsolute, join, relative } from 'node:path';
import type { Environment } from './environment.js';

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

/**
 * After `pip install -e .`, Python imports the package from the user's checkout wherever it runs, and base would be
 * head in disguise. Putting the same folders of the other checkout on PYTHONPATH overrides that.
 */
export function withOwnPythonPackages(env: Environment, from: string, to: string): Environment {
  const python = process.platform === 'win32' ? 'python' : 'python3';
  const listed = spawnSync(python, ['-c', LIST_FOLDERS], { cwd: tmpdir(), env, encoding: 'utf8', timeout: 30_000 });
  const folders = (listed.stdout?.split(/\r?\n/) ?? [])
    .filter(isAbsolute)
    .map((folder) => relative(from, folder))
    .filter((path) => !path.startsWith('..') && !isAbsolute(path))
    .map((path) => join(to, path));
  if (folders.length === 0) return env;
  return { ...env, PYTHONPATH: [env.PYTHONPATH, ...new Set(folders)].filter(Boolean).join(delimiter) };
}

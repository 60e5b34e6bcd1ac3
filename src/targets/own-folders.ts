// Each side has its own home and temporary folder, so that neither reads what the other left there.
import { mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../core/secrets.js';
import { relocated } from '../process/environment.js';

/** What exists at this depth of the real home is shared, such as ~/.cache/pip. A new ~/.config/app is not. */
const MIRRORED_LEVELS = 2;
/** A folder with more entries holds a person's files and not settings, so it is shared whole. */
const MOST_ENTRIES = 2000;
const HOME_VARIABLE = /^(HOME|USERPROFILE|(LOCAL)?APPDATA|XDG_\w+_HOME)$/;

function mirror(real: string, own: string, levels: number): void {
  try {
    const names = levels > 0 && statSync(real).isDirectory() ? readdirSync(real) : undefined;
    if (!names || (names.length > MOST_ENTRIES && levels < MIRRORED_LEVELS)) symlinkSync(real, own);
    else {
      mkdirSync(own, { recursive: true });
      for (const name of names) mirror(join(real, name), join(own, name), levels - 1);
    }
  } catch {
    // What the gate may not read, the application could not have read either.
  }
}

/** Makes them in an empty folder, and gives the variables that lead to them. */
export function ownFolders(folder: string, outer: Env): Env {
  const [home, temporary] = [join(folder, 'home'), join(folder, 'tmp')];
  const real = outer.HOME ?? outer.USERPROFILE;
  for (const each of [home, temporary]) mkdirSync(each);
  if (real) mirror(real, home, MIRRORED_LEVELS);
  const homes = Object.fromEntries(Object.entries(outer).filter(([name]) => HOME_VARIABLE.test(name)));
  return { ...(real ? relocated(homes, real, home) : {}), TMPDIR: temporary, TEMP: temporary, TMP: temporary };
}

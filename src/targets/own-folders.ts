// Each side has its own home and temporary folder, so that neither reads what the other left there.
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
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

export class OwnFolders {
  /** The variables that lead to them. */
  readonly env: Env;
  private readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'rubric-gate-')));
  private readonly forget = onExit(() => this.remove(), { alwaysLast: true });

  constructor(outer: Env) {
    const [home, temporary] = [join(this.folder, 'home'), join(this.folder, 'tmp')];
    const real = outer.HOME ?? outer.USERPROFILE;
    for (const folder of [home, temporary]) mkdirSync(folder);
    if (real) mirror(real, home, MIRRORED_LEVELS);
    const homes = Object.fromEntries(Object.entries(outer).filter(([name]) => HOME_VARIABLE.test(name)));
    this.env = { ...(real ? relocated(homes, real, home) : {}), TMPDIR: temporary, TEMP: temporary, TMP: temporary };
  }

  remove(): void {
    this.forget();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

import { posix } from 'node:path';
import { asBadSetting, type BadSetting } from '../core/bad-setting.js';
import type { Suite } from '../model/suite.js';
import type { Check } from './check-schema.js';
import { compileTest } from './compile.js';
import type { CustomOptions, CustomProgram } from './custom.js';
import type { Detector } from './masking.js';
import { detectorsOf } from './policy.js';
import type { Test } from './test.js';

/** A check, ready to run in exactly one of three ways: at once, through the user's program, or not at all. */
export interface Tool {
  test?: Test;
  program?: CustomProgram;
  broken?: BadSetting;
}

/** A suite's checks, each made ready once however many cases bring a copy of it. */
export class Toolbox {
  readonly programs = new Map<string, CustomProgram>();
  private readonly byContent = new Map<string, Promise<Tool>>();
  private readonly byIdentity = new WeakMap<Check, Promise<Tool>>();
  private readonly detectorsByContent = new Map<string, Detector[]>();

  constructor(
    private readonly suite: Suite,
    private readonly options: CustomOptions,
  ) {}

  /** `file` holds the check. Its paths start from there, or else from the suite. */
  get(check: Check, file: string): Promise<Tool> {
    let tool = this.byIdentity.get(check);
    if (!tool) {
      const key = file + JSON.stringify(check);
      tool = this.byContent.get(key) ?? this.make(check, file);
      this.byContent.set(key, tool);
      this.byIdentity.set(check, tool);
    }
    return tool;
  }

  detectors(check: Check): Detector[] {
    const key = JSON.stringify(check);
    const detectors = this.detectorsByContent.get(key) ?? detectorsOf(check);
    if (detectors.length > 0) this.detectorsByContent.set(key, detectors);
    return detectors;
  }

  private async make(check: Check, file: string): Promise<Tool> {
    try {
      if (check.type !== 'javascript' && check.type !== 'command') {
        return { test: await compileTest(check, this.detectors(check), { source: this.suite.source, file }) };
      }
      const { CustomProgram } = await import('./custom.js');
      // Checks that differ only in these share a process.
      const { id, not, config, ...settings } = check;
      const folder = posix.dirname(file);
      const key = JSON.stringify([settings, folder]);
      const program = this.programs.get(key) ?? new CustomProgram(check, folder, this.suite, this.options);
      this.programs.set(key, program);
      return { program };
    } catch (error) {
      return { broken: asBadSetting(error) };
    }
  }
}

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import editorSchema from '../../schema/suite.schema.json';
import { packageFile } from '../core/package-file.js';
import { list } from '../core/text.js';
import type { TextFile } from '../model/suite.js';
import { STARTER_MODEL, type TemplateName, templateText } from './template.js';

/** The schema has no public address, so a copy goes beside the suites. */
const SCHEMA_FILE = 'rubric-gate.schema.json';
export const EDITOR_LINE = `# yaml-language-server: $schema=./${SCHEMA_FILE}`;
export const EDITOR_FILES = { [SCHEMA_FILE]: `${JSON.stringify(editorSchema, null, 2)}\n` };

function suiteText(name: TemplateName): string {
  return templateText('suites', name, `${name}.eval.yml`);
}

/** File names, in the suite's folder, with their text. `toRoot` leads from that folder to the repository's. */
export function suiteFiles(name: TemplateName, judgeModel: string, toRoot: string): Record<string, string> {
  const files = readdirSync(packageFile('templates', 'suites', name));
  const written = suiteText(name);
  const suite = [`${EDITOR_LINE}\n`, written, ...(/^target:/m.test(written) ? [] : [templateText('target-note.yml')])]
    .join('\n')
    .replaceAll('../', `${toRoot || '.'}/`)
    .replaceAll(STARTER_MODEL, () => stringify(judgeModel).trim());
  return {
    ...Object.fromEntries(files.map((file) => [file, templateText('suites', name, file)])),
    [`${name}.eval.yml`]: suite,
    ...EDITOR_FILES,
  };
}

export function nextSteps(made: {
  template?: TemplateName;
  folder: string;
  workflow: TextFile;
  /** The path of the monitor's workflow. */
  monitor?: string;
  branch: string;
}): string {
  const { template, folder, workflow, monitor, branch } = made;
  const needsKey = !template || suiteText(template).includes(STARTER_MODEL);
  const settings = (context: string, noun: string): string | false => {
    const names = [...new Set(workflow.text.match(new RegExp(`(?<=\\b${context}\\.)\\w+`, 'g')))];
    return names.length > 0 && `Add the repository ${noun}${names.length > 1 ? 's' : ''} ${list(names, names.length)}.`;
  };
  const steps = [
    template && `Score the samples: ${needsKey ? 'set OPENAI_API_KEY, then run ' : ''}rubric-gate run ${template}`,
    template && `Put your own cases in ${join(folder, `${template}.cases.yml`)}, and lint them: rubric-gate validate`,
    workflow.text.includes('OWNER/') && `In ${workflow.path}, replace OWNER with the account that hosts the Action.`,
    needsKey && settings('secrets', 'secret'),
    settings('vars', 'variable'),
    `Commit to ${branch}. From then on, see what a branch makes worse: rubric-gate check --base ${branch}`,
    `Make "rubric-gate" a required status check of ${branch}.`,
    monitor && `To catch drift nightly, replace OWNER in ${monitor} too, and uncomment its schedule.`,
  ].filter(Boolean);
  return ['Next:', ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join('\n');
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import editorSchema from '../../schema/suite.schema.json';
import { packageFile } from '../core/package-file.js';
import type { TextFile } from '../model/suite.js';
import { tryGit } from '../repo/git.js';
import type { Source } from '../repo/source.js';
import { STARTER_MODEL, type TemplateName } from './template.js';

/** The schema has no public address, so a copy goes beside the suites. */
const SCHEMA_FILE = 'rubric-gate.schema.json';
export const EDITOR_LINE = `# yaml-language-server: $schema=./${SCHEMA_FILE}`;
export const EDITOR_FILES = { [SCHEMA_FILE]: `${JSON.stringify(editorSchema, null, 2)}\n` };

function templateText(...path: string[]): string {
  return readFileSync(packageFile('templates', ...path), 'utf8');
}

function suiteText(name: TemplateName): string {
  return templateText('suites', name, `${name}.eval.yml`);
}

/** File names, in the suite's folder, with their text. */
export function suiteFiles(name: TemplateName, judgeModel: string): Record<string, string> {
  const files = readdirSync(packageFile('templates', 'suites', name));
  const suite = suiteText(name).replace(STARTER_MODEL, () => stringify(judgeModel).trim());
  return {
    ...Object.fromEntries(files.map((file) => [file, templateText('suites', name, file)])),
    [`${name}.eval.yml`]: [`${EDITOR_LINE}\n`, suite, templateText('target-note.yml')].join('\n'),
    ...EDITOR_FILES,
  };
}

export function defaultBranch(root: string): string {
  const remote = tryGit(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'])?.replace(/^origin\//, '');
  const usual = ['main', 'master'].find((name) => tryGit(root, ['show-ref', name]));
  return remote ?? usual ?? (tryGit(root, ['branch', '--show-current']) || 'main');
}

/** The workflow, under the path of one that already runs the gate, if there is one. */
export function workflowFile(source: Source, branch: string): TextFile {
  const runsGate = (path: string): boolean => /uses:.*\/rubric-gate@/.test(String(source.read(path)));
  const path = source.glob(['.github/workflows/*.{yml,yaml}']).find(runsGate) ?? '.github/workflows/rubric-gate.yml';
  const text = templateText('workflow.yml').replace('[main]', () => JSON.stringify([branch]));
  return { path, text };
}

export function nextSteps(made: { template?: TemplateName; folder: string; workflow: string; branch: string }): string {
  const { template, folder, workflow, branch } = made;
  const needsKey = !template || suiteText(template).includes(STARTER_MODEL);
  const steps = [
    template && `Score the samples: ${needsKey ? 'set OPENAI_API_KEY, then run ' : ''}rubric-gate run`,
    template && `Put your own cases in ${join(folder, `${template}.cases.yml`)}, and lint them: rubric-gate validate`,
    `In ${workflow}, replace OWNER with the account that hosts the Action.`,
    needsKey && 'Add the repository secret OPENAI_API_KEY.',
    `Commit to ${branch}. From then on, see what a branch makes worse: rubric-gate check --base ${branch}`,
    `Make "rubric-gate" a required status check of ${branch}.`,
  ].filter(Boolean);
  return ['Next:', ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join('\n');
}

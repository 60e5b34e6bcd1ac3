import { join } from 'node:path';
import { stringify } from 'yaml';
import editorSchema from '../../schema/suite.schema.json';
import type { TextFile } from '../model/suite.js';
import { tryGit } from '../repo/git.js';
import type { Source } from '../repo/source.js';
import { agent } from './agent.js';
import { extraction } from './extraction.js';
import { rag } from './rag.js';
import { summaries } from './summaries.js';
import { support } from './support.js';
import type { Template, TemplateName } from './template.js';

const TEMPLATES: Record<TemplateName, Template> = { support, rag, summaries, extraction, agent };

/** The schema has no public address, so a copy goes beside the suites. */
const SCHEMA_FILE = 'rubric-gate.schema.json';
export const EDITOR_LINE = `# yaml-language-server: $schema=./${SCHEMA_FILE}`;
export const EDITOR_FILES = { [SCHEMA_FILE]: `${JSON.stringify(editorSchema, null, 2)}\n` };

const LIVE_TARGET = `# To gate your application itself, delete what it gave from each case, and name a target.
# It then runs on the base branch and on the pull request.
# target:
#   command: node app.js   # reads cases and writes {"id", "output"} as JSON Lines
#   inputs: [../src/**]    # pull requests that touch nothing here cost nothing
`;

const CASES_NOTE = `# These samples were written by a model. Replace them with real inputs and your application's outputs.
# Keep each id for good: it is how a case is matched with the base branch.
`;

/** File names, in the suite's folder, with their text. */
export function suiteFiles(name: TemplateName, judgeModel: string): Record<string, string> {
  const { suite, cases, needsJudge, files } = TEMPLATES[name];
  const judge = needsJudge ? [stringify({ judge: { model: judgeModel } })] : [];
  return {
    [`${name}.eval.yml`]: [`${EDITOR_LINE}\n`, `cases: ${name}.cases.yml\n`, ...judge, suite, LIVE_TARGET].join('\n'),
    [`${name}.cases.yml`]: `${CASES_NOTE}\n${cases}`,
    ...files,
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
  const text = `name: Rubric Gate

# No path filters: a required check that is skipped never reports. An untouched suite costs nothing.
on:
  pull_request:
  merge_group:
  # Stores the default branch's judgements, so that pull requests pay only for what they change.
  push:
    branches: [${JSON.stringify(branch)}]
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  rubric-gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/rubric-gate@v0
        with:
          judge-api-key: \${{ secrets.OPENAI_API_KEY }}
          target-api-key: \${{ secrets.OPENAI_API_KEY }}
`;
  return { path, text };
}

export function nextSteps(made: { template?: TemplateName; folder: string; workflow: string; branch: string }): string {
  const { template, folder, workflow, branch } = made;
  const needsKey = !template || TEMPLATES[template].needsJudge;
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

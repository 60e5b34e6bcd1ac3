import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo, scratch, write } from '../support/repo.js';

const CHECK = ['check', '--base', 'main'];

/** Case `n` passes when `condition` holds. */
const app = (condition, target = {}) => ({
  'app.eval.yml': {
    cases: [0, 1, 2].map((n) => ({ id: `case-${n}`, input: n, expected: 'good' })),
    checks: ['equals'],
    target: { function: 'app.mjs', ...target },
  },
  'app.mjs': `import fs from 'node:fs';\nexport default ({ input: n }) => (${condition} ? 'good' : 'bad');`,
});

test.each(['dist/rules.js', '.cache/index.json'])(
  'a base that limps without %s is no verdict, even on a re-run',
  async (file) => {
    // A computed name, so that only trying can show that the file is needed.
    const has = `fs.existsSync(atob('${btoa(file)}'))`;
    const folder = repo(
      { ...app(`n === 2 || ${has}`), '.gitignore': 'dist\n.cache\n' },
      app(`n === 2 || (${has} && n > 0)`),
    );
    const store = scratch();
    write(folder, { [file]: '' });
    for (const _ of ['first', 'again']) {
      const { code, suite } = await cli(folder, CHECK, { store });
      expect([code, suite.errors[0].title]).toEqual([3, 'base needs files that git ignores']);
    }
  },
);

test('a real fix passes beside a build that base does not need', async () => {
  const folder = write(repo({ ...app('n > 0'), '.gitignore': 'dist' }, app('true')), { 'dist/site.js': '' });
  const { code, suite } = await cli(folder, CHECK);
  expect([code, suite.cases[0].change]).toEqual([0, 'fixed']);
});

test("base never writes into the user's build", async () => {
  const building = (side, condition) =>
    app(`(fs.mkdirSync('out', { recursive: true }), fs.writeFileSync('out/a.js', '${side}'), ${condition})`);
  const folder = write(repo({ ...building('base', 'n > 0'), '.gitignore': 'out' }, building('head', 'true')), {
    'out/a.js': '',
  });
  await cli(folder, CHECK);
  expect(fs.readFileSync(`${folder}/out/a.js`, 'utf8')).toBe('head');
});

test.each([{}, { setup: 'true' }])(
  'with %j, base gets its own version of a file that the job copies',
  async (target) => {
    const base = {
      ...app("fs.readFileSync('.env', 'utf8') === 'big' || n > 0", target),
      '.env.example': 'big',
      '.gitignore': '.env',
    };
    const folder = write(repo(base, { '.env.example': 'small' }), { '.env': 'small' });
    expect((await cli(folder, CHECK)).code).toBe(1);
  },
);

test.each([
  ['a script', (model) => `steps: [{ run: SIZE=${model} rubric-gate check }]`, 1],
  ['a matrix', (model) => `strategy: { matrix: { size: [${model}] } }\nenv:\n  SIZE: \${{ matrix.size }}`, 3],
])('a variable that %s sets is not taken for the same on both sides', async (_, workflow, code) => {
  const side = (model) => ({ '.github/workflows/gate.yml': workflow(model) });
  const folder = repo({ ...app("process.env.SIZE === 'big' || n > 0"), ...side('big') }, side('small'));
  expect((await cli(folder, CHECK, { env: { SIZE: 'small' } })).code).toBe(code);
});

test.each([
  [
    'pointed at a stub while the application is edited',
    { ...app('false', { function: 'stub.mjs' }), 'stub.mjs': "export default () => 'good';" },
    1,
  ],
  ['given inputs that leave out only the README', app('true', { inputs: ['app.mjs', 'prompts'] }), 0],
  [
    'left behind by its prompt',
    { ...app('true', { inputs: ['app.mjs'] }), 'prompts/a.txt': null, 'b.txt': 'Be kind.' },
    1,
  ],
])('a target that is %s exits as it should', async (_, head, code) => {
  const base = { ...app('true'), 'README.md': 'An application.', 'prompts/a.txt': 'Be kind.' };
  expect((await cli(repo(base, head), CHECK)).code).toBe(code);
});

test('a base that limps for a reason outside the repository is no verdict', async () => {
  const [parent, has] = [write(scratch(), { 'sibling.db': '' }), "fs.existsSync('../sibling.db')"];
  fs.renameSync(repo(app(has), app(`${has} && n > 0`)), `${parent}/app`);
  const { code, suite } = await cli(`${parent}/app`, CHECK);
  expect([code, suite.errors[0].title]).toEqual([3, 'base cannot run in a temporary checkout']);
});

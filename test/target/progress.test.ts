import { expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { repo, scratch } from '../support/repo.js';

test("progress counts a program's answers, but not those that are stored", async () => {
  const cases = ['a', 'b', 'c'].map((id) => ({ id, input: id, expected: id }));
  const suite = { target: { function: 'app.mjs' }, checks: ['equals'], cases };
  const cwd = repo({ 'app.eval.yml': suite, 'app.mjs': 'export default ({ input }) => input;' });
  const [cacheDir, seen] = [scratch(), []];
  const options = { cwd, cacheDir, onProgress: (done, total) => seen.push(`${done}/${total}`) };
  await run(options);
  await run(options);
  expect(seen).toEqual(['0/3', '1/3', '2/3', '3/3']);
});

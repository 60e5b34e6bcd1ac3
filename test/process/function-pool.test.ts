import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { programEnvironment } from '../../src/process/environment.js';
import { Processes } from '../../src/process/processes.js';
import type { Returned } from '../../src/process/worker.js';
import { folderWith, hasPython, poolOf } from './support.js';

const TAGGED = {
  'app.mjs': `import { AsyncLocalStorage } from 'node:async_hooks';
    const tags = (globalThis[Symbol.for('rubric-gate.calls')] = new AsyncLocalStorage());
    export default async function* ({ say }) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      console.log(say);
      yield tags.getStore();
    }`,
  'app.py': `import asyncio, contextvars, sys, types
tag = contextvars.ContextVar('tag')
sys.modules['rubric_gate_calls'] = types.SimpleNamespace(tag=tag)
async def answer(case):
    await asyncio.sleep(0.02)
    print(case['say'], file=sys.stderr)
    yield tag.get()`,
};

describe('a pool of function processes', () => {
  it.each(['app.mjs', ...(hasPython ? ['app.py'] : [])])('gives each call its own tag and log in %s', async (file) => {
    const pool = poolOf(folderWith(TAGGED), file, { secrets: { MY_API_KEY: 'sk-123456' } });
    const results = await Promise.all([pool.call({ say: 'one' }, 'a'), pool.call({ say: 'sk-123456' }, 'b')]);
    expect(results).toMatchObject([
      { value: 'a', log: 'one\n' },
      { value: 'b', log: '[secret:MY_API_KEY]\n' },
    ]);
  });

  it.skipIf(process.platform === 'win32')('runs on the Node of the PATH, or on its own if there is none', async () => {
    const root = folderWith({
      'app.mjs': "export default () => process.env.WHOSE ?? 'ours'",
      'bin/node': `#!/bin/sh\nWHOSE=job exec "${process.execPath}" "$@"`,
    });
    fs.chmodSync(path.join(root, 'bin/node'), 0o755);
    const answerWith = (PATH: string) => poolOf(root, 'app.mjs', { env: { PATH } }).call({});
    expect(await answerWith(path.join(root, 'bin'))).toMatchObject({ value: 'job' });
    expect(await answerWith(root)).toMatchObject({ value: 'ours' });
  });

  it("spells Windows's Path as PATH, which a setup extends", () => {
    const env = programEnvironment({ Path: 'C:\\tools' }, 'win32');
    expect([env.PATH, env.Path]).toEqual(['C:\\tools', undefined]);
  });

  it('says why a file cannot be loaded', async () => {
    const pool = poolOf(folderWith({ 'bad.mjs': "throw new Error('no config')" }), 'bad.mjs');
    for (const failure of [await pool.call({}), await pool.alone((call) => call({}))])
      expect(failure).toMatchObject({ message: expect.stringContaining('no config') });
  });

  it("keeps a conversation in one process, which another conversation's crash leaves alone", async () => {
    const code = 'let turns = 0; export default ({ crash }) => (crash ? process.exit(1) : ++turns)';
    const pool = poolOf(folderWith({ 'app.mjs': code }), 'app.mjs');
    await pool.alone((steady) =>
      pool.alone(async (crashing) => {
        expect(await Promise.all([steady({}), crashing({})])).toMatchObject([{ value: 1 }, { value: 1 }]);
        expect(await crashing({ crash: true })).toMatchObject({ failure: 'crashed' });
        expect(await crashing({})).toMatchObject({ failure: 'crashed' });
        expect(await steady({})).toMatchObject({ value: 2 });
      }),
    );
    expect(await pool.call({})).toMatchObject({ value: 1 });
  });

  it('keeps its processes when several blocking functions want more than a run may have', async () => {
    const code =
      'export default () => { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150); return process.pid }';
    const [root, processes] = [folderWith({ 'app.mjs': code }), new Processes()];
    const pools = Array.from({ length: 4 }, () => poolOf(root, 'app.mjs', {}, processes));
    const results = await Promise.all(pools.flatMap((pool) => Array.from({ length: 30 }, () => pool.call({}))));
    expect(results.filter((result) => 'failure' in result)).toEqual([]);
    expect(new Set(results.map((result) => (result as Returned).value)).size).toBeLessThanOrEqual(32);
  });
});

import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { openStore } from '../../src/store/store.js';
import { scratch, write } from '../support/repo.js';

const read = (folder, key) => openStore(folder).get(key, z.unknown())?.value;
const files = (folder) => fs.readdirSync(folder).map((name) => path.join(folder, name));
const size = (folder) => files(folder).reduce((sum, file) => sum + fs.statSync(file).size, 0);

function run(folder, entries, { limits = undefined, reads = [] } = {}) {
  const store = openStore(folder, { limits: limits });
  for (const key of reads) store.get(key, z.unknown());
  for (const [key, value] of Object.entries(entries)) store.put(key, value);
  return store.close();
}

test('any key and value comes back with its epoch, from a run that never closed', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom('#used', 'a\tb\n', '__proto__')),
      fc.json({ stringUnit: 'binary' }),
      (key, json) => {
        const folder = scratch();
        const entry = openStore(folder).put(key, [json, '\ud800']);
        expect(openStore(folder).get(key, z.array(z.string()))).toEqual(entry);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('a run that stores nothing writes nothing', () => {
  const folder = path.join(scratch(), 'store');
  run(folder, {}, { reads: ['a'] });
  expect(fs.existsSync(folder)).toBe(false);
  run(folder, { a: 1 });
  const before = size(folder);
  run(folder, {}, { reads: ['a'] });
  expect(size(folder)).toBe(before);
});

test('of two runs at once, each keeps its work and the older wins a shared key', () => {
  const folder = scratch();
  const [older, newer] = [openStore(folder), openStore(folder)];
  newer.put('shared', 'newer');
  older.put('shared', 'older');
  newer.put('own', 2);
  expect([read(folder, 'shared'), read(folder, 'own')]).toEqual(['older', 2]);
});

test('an entry of another shape is missing, and can be replaced', () => {
  const folder = scratch();
  run(folder, { a: 'text' });
  expect(openStore(folder).get('a', z.number())).toBeUndefined();
  run(folder, { a: 1 });
  expect(openStore(folder).get('a', z.number()).value).toBe(1);
});

test('a damaged byte or a cut anywhere never gives a wrong value, and spares the other lines', () => {
  const folder = scratch();
  const entries = { a: 11, b: 22, c: 33, d: 44 };
  run(folder, entries);
  const [file] = files(folder);
  const whole = fs.readFileSync(file);
  const survivors = (bytes) => {
    fs.writeFileSync(file, bytes);
    const store = openStore(folder);
    const found = Object.keys(entries).flatMap((key) => (store.get(key, z.unknown()) ? [key] : []));
    for (const key of found) expect(store.get(key, z.unknown()).value).toBe(entries[key]);
    return found.length;
  };
  for (let at = 0; at < whole.length / 2; at++) {
    expect(survivors(whole.with(at, whole[at] ^ 1))).toBeGreaterThanOrEqual(2);
    const finishedLines = whole.subarray(0, at).filter((byte) => byte === 10).length;
    expect(survivors(whole.subarray(0, at))).toBeGreaterThanOrEqual(finishedLines);
  }
});

test('a folder that cannot be written costs a warning, and the run keeps its entries', () => {
  const store = openStore(path.join(write(scratch(), { file: '' }), 'file', 'store'));
  store.put('a', 1);
  expect(store.get('a', z.number()).value).toBe(1);
  expect(store.close()).toEqual([expect.stringContaining('could not be written')]);
});

test('past its size, the least recently used go, and files of others stay', () => {
  const folder = write(scratch(), { 'notes.log': 'mine', 'rubric-gate-v2-x.log': 'a later format' });
  const limits = { bytes: 10_000, files: 200 };
  for (let index = 0; index < 30; index++) run(folder, { [`k${index}`]: 'x'.repeat(900) }, { limits, reads: ['k0'] });
  expect(size(folder)).toBeLessThan(10_100);
  expect(['k0', 'k1', 'k25', 'k29'].map((key) => read(folder, key) !== undefined)).toEqual([true, false, true, true]);
  expect(fs.readdirSync(folder)).toEqual(expect.arrayContaining(['notes.log', 'rubric-gate-v2-x.log']));
});

test('trimming spares what this run used and what a live run is writing', () => {
  const folder = scratch();
  const live = openStore(folder);
  live.put('early', 1);
  run(folder, { a: 'x'.repeat(500), b: 'y'.repeat(500) }, { limits: { bytes: 100, files: 1 } });
  live.put('late', 2);
  for (const key of ['early', 'late', 'a', 'b']) expect(read(folder, key)).toBeDefined();
});

test('many small files are folded into one, with their epochs', () => {
  const folder = scratch();
  run(folder, { k: 'first' });
  const first = openStore(folder).get('k', z.string());
  for (let index = 0; index < 10; index++)
    run(folder, { k: 'later', [`k${index}`]: index }, { limits: { bytes: 1e6, files: 3 } });
  expect(files(folder).length).toBeLessThanOrEqual(3);
  expect([openStore(folder).get('k', z.string()), read(folder, 'k0')]).toEqual([first, 0]);
});

test('a shard’s entries win, keep their epochs and are saved', () => {
  const [shard, folder] = [openStore(scratch()), scratch()];
  shard.put('a', 'shard');
  const store = openStore(folder);
  store.put('a', 'own');
  store.adopt(JSON.parse(JSON.stringify(shard.used())));
  expect(store.get('a', z.string())).toEqual({ value: 'shard', epoch: shard.epoch });
  expect(read(folder, 'a')).toBe('shard');
});

import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { DiskSource } from '../../src/repo/disk.js';
import { matchingSorted } from '../../src/repo/paths.js';
import { FileTooLarge } from '../../src/repo/source.js';
import { git, repo, write } from '../support/repo.js';

test('looking only near the start of each glob finds what a full search does', () => {
  const joined = (...pieces) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'));
  const names = ['a', 'ab', 'a-b', 'a.b', '.a', 'b', '[a]'];
  const globs = joined(...names, '*', '**', 'a*', '{a,b}', '\\[a\\]', '?');
  const agrees = (paths, wanted, ignore) => {
    const sorted = paths.toSorted();
    const matches = (list, file) =>
      list.some((glob) => glob === file || picomatch.makeRe(glob, { dot: true }).test(file));
    expect(matchingSorted(sorted, [...wanted, ...ignore.map((glob) => `!${glob}`)])).toEqual(
      sorted.filter((file) => matches(wanted, file) && !matches(ignore, file)),
    );
  };
  const few = fc.array(globs, { maxLength: 3 });
  fc.assert(fc.property(fc.uniqueArray(joined(...names), { size: 'medium' }), few, few, agrees), {
    seed: 1,
    numRuns: 300,
  });
});

test('files read from git in batches are what a checkout would hold', () => {
  const names = Array.from({ length: 30 }, (_, index) => `cases/a ${index}.txt`);
  const each = (content) => Object.fromEntries(names.map((name, index) => [name, content(index)]));
  const folder = repo(
    { ...each((index) => '\n'.repeat(index)), '.gitattributes': '*.txt eol=crlf' },
    each(() => 'new'),
  );
  const base = new DiskSource(folder).at(git(folder, 'rev-parse', 'main'));
  expect(names.map((name) => base.read(name).toString())).toEqual(names.map((_, index) => '\r\n'.repeat(index)));
});

test('a file over the limit is refused by its size, on disk and in git', () => {
  const folder = repo({ 'a.txt': '12345' }, { 'a.txt': '' });
  fs.truncateSync(path.join(folder, 'a.txt'), 1.5 * 2 ** 30);
  const disk = new DiskSource(folder);
  expect(() => disk.read('a.txt')).toThrow('"a.txt" is 1,536 MB, and the limit is 500 MB');
  expect(() => disk.at(git(folder, 'rev-parse', 'main')).read('a.txt', 4)).toThrow(FileTooLarge);
});

test('the working tree tells which files were read, or would have been', () => {
  const disk = new DiskSource(repo({ 'a.txt': '', 'b.txt': '', 'cases/c.json': '' }), ['cases/c.json']);
  disk.read('a.txt');
  expect(disk.glob(['cases/*.json'])).toEqual([]);
  expect([...disk.filesRead]).toEqual(['a.txt', 'cases/c.json']);
});

test('disposing of the working tree removes every checkout', () => {
  const folder = write(repo({ 'a.txt': '' }), { 'new.txt': '' });
  const disk = new DiskSource(folder);
  const folders = [disk, disk.at(disk.commit())].map((source) => source.checkout('test').folder);
  expect(folders.map((each) => fs.existsSync(path.join(each, 'new.txt')))).toEqual([true, false]);
  disk.dispose();
  expect([folders.some(fs.existsSync), git(folder, 'worktree', 'list').split('\n').length]).toEqual([false, 1]);
});

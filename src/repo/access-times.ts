// The file system notes when a file is read or a link is followed, whatever program does it.
import fs from 'node:fs';
import { join } from 'node:path';
import { filesAt } from './ignored.js';
import { lstatOrNone } from './paths.js';

/** Each file is looked at after every answer, so a folder with more is not watched. */
const MOST_FILES = 2000;

/** Whether a program has read something. Undefined when the file system cannot tell. */
export type WasRead = () => boolean | undefined;

const markUnread = (file: string): void => fs.lutimesSync(file, 0, fs.lstatSync(file).mtime);
const isUnread = (file: string): boolean => lstatOrNone(file)?.atimeMs === 0;

/** Some file systems keep no access times, and some none for links, so it is tried out. */
export function accessTimesIn(root: string): { files: boolean; links: boolean } {
  const folder = fs.mkdtempSync(join(root, '.probe-'));
  const [file, link] = [join(folder, 'file'), join(folder, 'link')];
  try {
    fs.writeFileSync(file, 'text');
    fs.symlinkSync(file, link);
    const unread = [file, link].filter((path) => {
      markUnread(path);
      return isUnread(path);
    });
    fs.readFileSync(link);
    const noted = unread.filter((path) => !isUnread(path));
    return { files: noted.includes(file), links: noted.includes(link) };
  } catch {
    return { files: false, links: false };
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** Watches a file, folder or link that the gate has made. A link is also followed just to test or write a path. */
export function watchReads(path: string, kept: ReturnType<typeof accessTimesIn>): WasRead {
  const [files, links]: [string[], string[]] = [[], []];
  for (const { file, stats } of filesAt(path)) {
    (stats.isSymbolicLink() ? links : files).push(file);
    if (!kept.files || files.length + links.length > MOST_FILES) return () => undefined;
  }
  for (const file of [...files, ...links]) markUnread(file);
  return () => {
    if (files.some((file) => lstatOrNone(file) && !isUnread(file))) return true;
    return files.every(isUnread) && links.every((link) => kept.links && isUnread(link)) ? false : undefined;
  };
}

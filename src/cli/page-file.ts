import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { UsageError } from '../core/errors.js';
import { isPageOf } from '../report/page/document.js';
import { isTaken, writeFile } from './file-command.js';

export const PAGE_FILES = { builder: 'rubric-builder.html', labelling: 'rubric-label.html' };

/** Where a command's page goes. */
export interface PageFile {
  path: string;
  /** Returns what to tell the user. */
  write(html: string): string;
}

/** Refuses to replace anything but a page of the same kind. Such a page never holds edits, so nothing is lost. */
export function pageFile(cwd: string, out: string, kind: keyof typeof PAGE_FILES): PageFile {
  const named = resolve(cwd, out);
  const isFolder = /[/\\]$/.test(out) || (isTaken(named) && statSync(named, { throwIfNoEntry: false })?.isDirectory());
  const path = isFolder ? join(named, PAGE_FILES[kind]) : named;
  const old = isTaken(path) ? lstatSync(path) : undefined;
  if (old && !(old.isFile() && (old.size === 0 || isPageOf(kind, readFileSync(path))))) {
    throw new UsageError(`${path} exists and is not a ${kind} page, so it was left alone. Give --out another name.`);
  }
  return {
    path,
    write(html) {
      writeFile(path, html, old ? 'w' : 'wx');
      return `Wrote ${relative(cwd, path)}. Open it in a browser:\n${pathToFileURL(path)}`;
    },
  };
}

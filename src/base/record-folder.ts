import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as z from 'zod';
import { DAY_MS } from '../core/duration.js';
import { messageOf, RunError } from '../core/errors.js';
import { digest } from '../core/hash.js';
import { count, list } from '../core/text.js';
import type { Answer } from '../model/suite.js';
import { isUnable, recordSchema, recordText, type SuiteRecord } from './record.js';

/** The folder of all records, in the store's folder and on a history branch alike. */
export const HISTORY = 'history';

const RECORD = '.json';
const ANSWERS = '.answers.gz';
/** Answers are bulky, and of no use once their record is too old to be compared with. */
const ANSWERS_KEPT_DAYS = 45;
/** Of older pushes, only each day's last is kept. */
const PUSHES_KEPT = 200;

const answersSchema = z.array(z.tuple([z.string(), z.record(z.string(), z.unknown())]));

function namesIn(folder: string, ending = ''): string[] {
  const files = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return files.flatMap((file) => (file.endsWith(ending) ? file.slice(0, file.length - ending.length) : [])).sort();
}

function dayOf(name: string): number {
  return Date.parse(name.replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3')) / DAY_MS;
}

/** One suite's records. Each is a file of its own that never changes, so that runs cannot overwrite each other. */
export class RecordFolder {
  private readonly damaged = new Set<string>();

  private constructor(private readonly folder: string) {}

  static of(storeFolder: string, suiteFile: string): RecordFolder {
    const stem = path.posix.basename(suiteFile).replace(/\..*/, '').replace(/\W+/g, '-').slice(0, 40);
    return new RecordFolder(path.join(storeFolder, HISTORY, `${stem}-${digest(suiteFile).slice(0, 8)}`));
  }

  static all(storeFolder: string): RecordFolder[] {
    const root = path.join(storeFolder, HISTORY);
    const folders = namesIn(root).map((name) => path.join(root, name));
    return folders.filter((folder) => fs.statSync(folder).isDirectory()).map((folder) => new RecordFolder(folder));
  }

  /** Reads a record only when it is reached. Those of runs that could not answer have no scores, so they must be asked for. */
  *newestFirst({ unable = false } = {}): Generator<SuiteRecord> {
    for (const name of namesIn(this.folder, RECORD).reverse()) {
      const record = this.read(name);
      if (!record) this.damaged.add(name + RECORD);
      else if (unable || !isUnable(record)) yield record;
    }
  }

  /** By case id. Empty when they are gone. */
  answersOf({ name }: SuiteRecord): Map<string, Answer> {
    try {
      const text = gunzipSync(fs.readFileSync(path.join(this.folder, name + ANSWERS))).toString();
      return new Map(answersSchema.parse(JSON.parse(text)));
    } catch {
      return new Map();
    }
  }

  append(record: SuiteRecord, answers?: Map<string, Answer>): void {
    try {
      fs.mkdirSync(this.folder, { recursive: true });
      if (answers) this.write(record.name + ANSWERS, gzipSync(JSON.stringify([...answers])));
      this.write(record.name + RECORD, recordText({ ...record, answers: answers && true }));
      this.thin();
    } catch (error) {
      const remedy = 'Free some space, or choose another folder with --cache-dir.';
      throw new RunError(`The record could not be written (${messageOf(error)}). ${remedy}`);
    }
  }

  /** Keeps the folder, which every run may have to download, from growing by more than two records a day. */
  thin(): void {
    const answers = namesIn(this.folder, ANSWERS);
    const oldest = dayOf(answers.at(-1) ?? '') - ANSWERS_KEPT_DAYS;
    const pushes = namesIn(this.folder, `-push${RECORD}`);
    const surplus = pushes.slice(0, -PUSHES_KEPT).filter((name, at) => dayOf(name) === dayOf(pushes[at + 1] ?? ''));
    for (const file of [
      ...answers.filter((name) => dayOf(name) < oldest).map((name) => name + ANSWERS),
      ...surplus.map((name) => `${name}-push${RECORD}`),
    ]) {
      fs.rmSync(path.join(this.folder, file), { force: true });
    }
  }

  /** About the records that have been skipped so far. */
  notes(): string[] {
    const files = [...this.damaged].map((file) => `${HISTORY}/${path.basename(this.folder)}/${file}`);
    if (files.length === 0) return [];
    return [`Skipped ${count(files.length, 'record')}, damaged or from a newer version: ${list(files, 3)}.`];
  }

  private read(name: string): SuiteRecord | undefined {
    try {
      return {
        ...recordSchema.parse(JSON.parse(fs.readFileSync(path.join(this.folder, name + RECORD), 'utf8'))),
        name,
      };
    } catch {
      return undefined;
    }
  }

  /** Under another name until it is whole, since another run may be reading. */
  private write(name: string, content: string | Buffer): void {
    const file = path.join(this.folder, name);
    fs.writeFileSync(`${file}.part`, content);
    fs.renameSync(`${file}.part`, file);
  }
}

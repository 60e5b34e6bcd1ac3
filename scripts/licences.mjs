import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

function licenceOf(folder) {
  const read = (file) => readFileSync(path.join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim();
  const { name, license = 'No licence is declared', author } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const credit = `The package ships no licence text. Its author is ${author?.name ?? author ?? 'not named'}.`;
  return { name, license, text: files.sort().map(read).join('\n\n') || credit };
}

/** The licence of each npm package that holds any of these files, which are absolute paths. */
export function licencesOf(files) {
  const folderOf = (file) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/')) ?? [];
  return [...new Set(files.flatMap(folderOf))].sort().map(licenceOf);
}

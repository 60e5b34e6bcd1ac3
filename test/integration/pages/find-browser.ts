import fs from 'node:fs';
import path from 'node:path';

export function findBrowser(names, variable) {
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
  );
  const found = process.env[variable] || onPath.find((file) => fs.existsSync(file));
  if (!found) throw new Error(`These tests need ${names[0]}. Put it on PATH, or set ${variable}.`);
  return found;
}

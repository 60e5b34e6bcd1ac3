/**
 * A program for `node -e` that makes a module's function speak the protocol of a check command. In a process of its
 * own, the user's code can be stopped, and cannot read the keys in ours. Its arguments are the file and the export.
 */
export const MODULE_RUNNER = `
const [file, name] = process.argv.splice(1);
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

async function main() {
  const module = await import(require('node:url').pathToFileURL(file));
  const check = [module[name], module.default?.[name]].find((value) => typeof value === 'function');
  if (!check) throw new Error(name === 'default' ? 'It has no default export that is a function.' : 'It exports no function named ' + name + '.');
  for await (const line of require('node:readline').createInterface({ input: process.stdin })) {
    const testCase = JSON.parse(line);
    const reply = { id: testCase.id };
    try {
      const result = await check(testCase.output, testCase);
      const { pass, reason } = typeof result === 'boolean' ? { pass: result } : Object(result);
      if (typeof pass === 'boolean') Object.assign(reply, { pass, reason: reason == null ? undefined : String(reason) });
      else reply.error = 'it returned ' + (result === null ? 'null' : typeof result) + ', not true, false or { pass, reason }';
    } catch (error) {
      reply.error = 'it threw ' + String(error);
    }
    await new Promise((resolve) => write(JSON.stringify(reply) + '\\n', resolve));
  }
}

main().then(() => process.exit(0), (error) => {
  console.error(String(error));
  process.exit(1);
});
`;

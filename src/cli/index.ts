#!/usr/bin/env node
import module from 'node:module';

// From Node 22 on, this saves compiling the bundle at every start. It must come before the bundle is loaded.
// A CI job starts once on a new machine, where writing the cache would only cost time.
if (!process.env.CI) (module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
const { main } = await import('./program.js');

const { argv, env, stdout, stderr } = process;
// A reader that stops early, such as `head`, must not cost the report files or the exit code.
stdout.on('error', () => {});
process.exitCode = await main(argv.slice(2), { cwd: process.cwd(), env, stdout, stderr });

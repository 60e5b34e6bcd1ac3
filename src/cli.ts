#!/usr/bin/env node
import { main } from './commands/program.js';

const { argv, env, stdout, stderr } = process;
// A reader that stops early, such as `head`, must not cost the report files or the exit code.
stdout.on('error', () => {});
process.exitCode = await main(argv.slice(2), { cwd: process.cwd(), env, stdout, stderr });

import { main } from './github/main.js';
import { tuneRuntime } from './runtime.js';

tuneRuntime();
const code = await main(process.env);
// The cache library's idle sockets would hold the step open for minutes.
process.stdout.write('', () => process.exit(code));

import { main } from './main.js';

const code = await main(process.env);
// The cache library's idle sockets would hold the step open for minutes.
process.stdout.write('', () => process.exit(code));

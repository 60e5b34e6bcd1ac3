import { compile } from './compile.mjs';

export default await compile('src/report/history/browser/main.tsx');

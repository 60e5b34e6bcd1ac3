import { compile } from './compile.mjs';

export default await compile('src/report/html/browser/main.tsx');

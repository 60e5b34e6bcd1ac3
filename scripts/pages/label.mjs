import { compile } from './compile.mjs';

export default await compile('src/report/label/browser/main.tsx');

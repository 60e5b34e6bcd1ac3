import { compile } from './compile.mjs';

export default await compile('src/builder/browser/main.tsx');

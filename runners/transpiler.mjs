// The libraries that the function runner needs. The package has no dependencies, so this file is bundled into dist/,
// and tells Rubric Gate where it ended up.
export { createPathsMatcher, findTsconfig, getTsconfig } from 'get-tsconfig';
export { transform } from 'sucrase';
export const location = import.meta.url;

// Once bundled, a lazily imported CommonJS package has only its default export. This file can be loaded in its place.
export { fullFormats } from 'ajv-formats/dist/formats.js';

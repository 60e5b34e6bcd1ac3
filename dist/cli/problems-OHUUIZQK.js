import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as o}from"./chunk-3WVJJY6I.js";import"./chunk-QMNYSOM6.js";import"./chunk-XPJC4BZU.js";import"./chunk-TFBESJBR.js";import"./chunk-SPLPXYLV.js";export{o as renderProblems};

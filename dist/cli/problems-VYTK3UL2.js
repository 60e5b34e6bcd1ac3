import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as a}from"./chunk-CK7RBX3P.js";import"./chunk-PJAGJIHN.js";import"./chunk-XPJC4BZU.js";import"./chunk-LDE2IY5T.js";import"./chunk-SPLPXYLV.js";export{a as renderProblems};

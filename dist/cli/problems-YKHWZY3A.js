import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-MOTZ6VXJ.js";import"./chunk-XPJC4BZU.js";import"./chunk-LDE2IY5T.js";import"./chunk-SPLPXYLV.js";export{a as renderProblems};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as o}from"./chunk-2E4QA2AE.js";import"./chunk-QMNYSOM6.js";import"./chunk-XPJC4BZU.js";import"./chunk-UKGF7NVY.js";import"./chunk-SPLPXYLV.js";export{o as renderProblems};

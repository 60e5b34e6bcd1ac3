import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as o}from"./chunk-LJZPUHV3.js";import"./chunk-QMNYSOM6.js";import"./chunk-XPJC4BZU.js";import"./chunk-FR4DDEBG.js";import"./chunk-SPLPXYLV.js";export{o as renderProblems};

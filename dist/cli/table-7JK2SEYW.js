import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-OPJ23ZHQ.js";import"./chunk-LE3C7A6M.js";import"./chunk-PJAGJIHN.js";import"./chunk-XPJC4BZU.js";import"./chunk-LDE2IY5T.js";import"./chunk-SPLPXYLV.js";export{a as renderHistoryTable};

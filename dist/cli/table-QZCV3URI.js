import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-6LFG6ZLH.js";import"./chunk-SSMGOKHK.js";import"./chunk-LTALWA5U.js";import"./chunk-QMNYSOM6.js";import"./chunk-OIK5YYZ7.js";import"./chunk-LDE2IY5T.js";import"./chunk-SPLPXYLV.js";export{a as renderHistoryTable};

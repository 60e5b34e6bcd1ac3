import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-QJAQBTV2.js";import"./chunk-SSMGOKHK.js";import"./chunk-VR6B5ZSM.js";import"./chunk-QMNYSOM6.js";import"./chunk-OIK5YYZ7.js";import"./chunk-LDE2IY5T.js";import"./chunk-SPLPXYLV.js";export{a as renderHistoryTable};

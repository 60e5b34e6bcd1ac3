import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-J3DT3BHU.js";import"./chunk-Q632ZOWK.js";import"./chunk-QMNYSOM6.js";import"./chunk-XPJC4BZU.js";import"./chunk-TFBESJBR.js";import"./chunk-SPLPXYLV.js";export{o as renderHistoryTable};

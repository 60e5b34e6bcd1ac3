import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-E4C3VAPC.js";import"./chunk-SODCMVN7.js";import"./chunk-QMNYSOM6.js";import"./chunk-XPJC4BZU.js";import"./chunk-FR4DDEBG.js";import"./chunk-SPLPXYLV.js";export{o as renderHistoryTable};

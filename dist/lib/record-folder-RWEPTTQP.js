import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as r}from"./chunk-WIQGBE2W.js";import"./chunk-2JVIM5AF.js";import"./chunk-H2NCRULM.js";import"./chunk-SPLPXYLV.js";export{o as HISTORY,r as RecordFolder};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as r}from"./chunk-B5HS2FCO.js";import"./chunk-YR6M5TK7.js";import"./chunk-CZWSPEF7.js";import"./chunk-TFBESJBR.js";import"./chunk-SPLPXYLV.js";export{o as HISTORY,r as RecordFolder};

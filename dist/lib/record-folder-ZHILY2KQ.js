import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as r}from"./chunk-QXZD2T56.js";import"./chunk-4M54IGBE.js";import"./chunk-2OKXMPF4.js";import"./chunk-SPLPXYLV.js";export{o as HISTORY,r as RecordFolder};

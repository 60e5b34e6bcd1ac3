import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as r}from"./chunk-Q7OLV3Z6.js";import"./chunk-YIQRSESV.js";import"./chunk-43PX4UBD.js";import"./chunk-SPLPXYLV.js";export{o as HISTORY,r as RecordFolder};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as r}from"./chunk-RENZIAHP.js";import"./chunk-PMPGTJ7Y.js";import"./chunk-B5HS2FCO.js";import"./chunk-QENBS5I7.js";import"./chunk-YR6M5TK7.js";import"./chunk-CZWSPEF7.js";import"./chunk-TFBESJBR.js";import"./chunk-SPLPXYLV.js";export{o as monitor,r as recordPush};

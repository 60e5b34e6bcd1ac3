import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as r}from"./chunk-672LV27I.js";import"./chunk-QENBS5I7.js";import"./chunk-YR6M5TK7.js";import"./chunk-CZWSPEF7.js";import"./chunk-TFBESJBR.js";import"./chunk-SPLPXYLV.js";export{r as summarise,o as trendOf};

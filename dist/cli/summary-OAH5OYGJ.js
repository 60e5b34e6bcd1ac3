import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as r}from"./chunk-MBRH2F2I.js";import"./chunk-QENBS5I7.js";import"./chunk-FEL7RE55.js";import"./chunk-23H7HY5A.js";import"./chunk-UKGF7NVY.js";import"./chunk-SPLPXYLV.js";export{r as summarise,o as trendOf};

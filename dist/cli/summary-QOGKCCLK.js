import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as r}from"./chunk-T27ZV6MP.js";import"./chunk-QENBS5I7.js";import"./chunk-CG6PGTKU.js";import"./chunk-SNOZAWEH.js";import"./chunk-FR4DDEBG.js";import"./chunk-SPLPXYLV.js";export{r as summarise,o as trendOf};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as o,c as r}from"./chunk-F6TE3MNZ.js";import"./chunk-2JVIM5AF.js";import"./chunk-H2NCRULM.js";import"./chunk-SPLPXYLV.js";export{r as summarise,o as trendOf};

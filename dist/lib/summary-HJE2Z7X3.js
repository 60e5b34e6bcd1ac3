import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as o,c as r}from"./chunk-LYRUOEP6.js";import"./chunk-YIQRSESV.js";import"./chunk-43PX4UBD.js";import"./chunk-SPLPXYLV.js";export{r as summarise,o as trendOf};

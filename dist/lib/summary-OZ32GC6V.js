import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as o,c as r}from"./chunk-VT6PJ32T.js";import"./chunk-4M54IGBE.js";import"./chunk-2OKXMPF4.js";import"./chunk-SPLPXYLV.js";export{r as summarise,o as trendOf};

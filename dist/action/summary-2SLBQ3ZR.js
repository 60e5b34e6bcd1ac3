import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as o,c as r}from"./chunk-WVPPWOL7.js";import"./chunk-WAR4MPN6.js";import"./chunk-REU5RU32.js";import"./chunk-56HAACNP.js";import"./chunk-4JCRHEL2.js";import"./chunk-PQ7M7EY4.js";export{r as summarise,o as trendOf};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as a,c as b}from"./chunk-7V6OEJ32.js";import"./chunk-F5HFYB7T.js";import"./chunk-4N6YDM3S.js";import"./chunk-ZHX72NLZ.js";import"./chunk-SPLPXYLV.js";export{b as summarise,a as trendOf};

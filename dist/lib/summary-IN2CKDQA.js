import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as a,c as b}from"./chunk-U5TONKLO.js";import"./chunk-C7K5E25D.js";import"./chunk-4N6YDM3S.js";import"./chunk-ZHX72NLZ.js";import"./chunk-SPLPXYLV.js";export{b as summarise,a as trendOf};

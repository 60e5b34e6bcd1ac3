import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as a,c as b}from"./chunk-GC62IHT5.js";import"./chunk-4UGWV5AI.js";import"./chunk-4N6YDM3S.js";import"./chunk-2PEGO35I.js";import"./chunk-E74A3ZEZ.js";import"./chunk-VJKTTW7X.js";import"./chunk-PQ7M7EY4.js";export{b as summarise,a as trendOf};

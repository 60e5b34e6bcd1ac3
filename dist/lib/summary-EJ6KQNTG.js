import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as a,c as b}from"./chunk-YWB4QOLJ.js";import"./chunk-KSXEOU3T.js";import"./chunk-5OVDJSTS.js";import"./chunk-57ZWZYJC.js";import"./chunk-GOBYRCN5.js";import"./chunk-4N6YDM3S.js";import"./chunk-ZIVOL7KE.js";import"./chunk-SPLPXYLV.js";export{b as summarise,a as trendOf};

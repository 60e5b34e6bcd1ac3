import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-JGR3TTBN.js";import"./chunk-QENBS5I7.js";import"./chunk-AJBS4V7B.js";import"./chunk-TCHDNHTG.js";import"./chunk-4N6YDM3S.js";import"./chunk-FUG4BOJS.js";import"./chunk-UDQRNZ3T.js";import"./chunk-SPLPXYLV.js";export{b as summarise,a as trendOf};

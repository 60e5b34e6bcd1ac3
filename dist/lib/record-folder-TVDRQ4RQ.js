import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-CM5UEGV4.js";import"./chunk-C7K5E25D.js";import"./chunk-4N6YDM3S.js";import"./chunk-FMUXM5VN.js";import"./chunk-ZHX72NLZ.js";import"./chunk-MWLATHPX.js";import"./chunk-LDE2IY5T.js";import"./chunk-SPLPXYLV.js";export{b as DAY_MS,a as HISTORY,c as RecordFolder};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-3533PROG.js";import"./chunk-F5HFYB7T.js";import"./chunk-4N6YDM3S.js";import"./chunk-FMUXM5VN.js";import"./chunk-ZHX72NLZ.js";import"./chunk-MWLATHPX.js";import"./chunk-LDE2IY5T.js";import"./chunk-SPLPXYLV.js";export{b as DAY_MS,a as HISTORY,c as RecordFolder};

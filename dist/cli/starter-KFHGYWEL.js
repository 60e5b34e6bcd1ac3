import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c,d}from"./chunk-EAPRCKIT.js";import"./chunk-2TZZB5AS.js";import"./chunk-DT4OKJ4Q.js";import"./chunk-UG624R4B.js";import"./chunk-LDE2IY5T.js";import"./chunk-SPLPXYLV.js";export{b as EDITOR_FILES,a as EDITOR_LINE,d as nextSteps,c as suiteFiles};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c,d,e,f}from"./chunk-VE4GOKTX.js";import"./chunk-DT4OKJ4Q.js";import"./chunk-CZ2JXF73.js";import"./chunk-MWLATHPX.js";import"./chunk-SPLPXYLV.js";export{b as EDITOR_FILES,a as EDITOR_LINE,d as defaultBranch,f as nextSteps,c as suiteFiles,e as workflowFile};

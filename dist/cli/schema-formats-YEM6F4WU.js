import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-QL2YORJL.js";import"./chunk-SPLPXYLV.js";var export_fullFormats=a.fullFormats;export{export_fullFormats as fullFormats};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as r}from"./chunk-DRPBZ736.js";import"./chunk-SSWW7XGW.js";import"./chunk-DHYSL7DM.js";import"./chunk-QENBS5I7.js";import"./chunk-CG6PGTKU.js";import"./chunk-SNOZAWEH.js";import"./chunk-FR4DDEBG.js";import"./chunk-SPLPXYLV.js";export{o as monitor,r as recordPush};

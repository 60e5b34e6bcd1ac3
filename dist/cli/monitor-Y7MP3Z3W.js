import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as r}from"./chunk-PXADK5RF.js";import"./chunk-IYFZQJ37.js";import"./chunk-GPHGDAKY.js";import"./chunk-QENBS5I7.js";import"./chunk-FEL7RE55.js";import"./chunk-23H7HY5A.js";import"./chunk-UKGF7NVY.js";import"./chunk-SPLPXYLV.js";export{o as monitor,r as recordPush};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-X3RFJW3A.js";import"./chunk-JLUNWEQ2.js";import"./chunk-QMNYSOM6.js";import"./chunk-XPJC4BZU.js";import"./chunk-UKGF7NVY.js";import"./chunk-SPLPXYLV.js";export{o as renderHistoryTable};

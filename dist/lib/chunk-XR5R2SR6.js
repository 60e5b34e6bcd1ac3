import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{d as o,f as r,g as t}from"./chunk-GUPFUMAQ.js";var m={chat:o,responses:t,anthropic:r};function s(p="chat"){return m[p]}export{s as a};

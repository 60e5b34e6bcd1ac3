import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as r}from"./chunk-SP4LAWZ7.js";import"./chunk-WAR4MPN6.js";import"./chunk-REU5RU32.js";import"./chunk-56HAACNP.js";import"./chunk-4JCRHEL2.js";import"./chunk-PQ7M7EY4.js";export{o as HISTORY,r as RecordFolder};

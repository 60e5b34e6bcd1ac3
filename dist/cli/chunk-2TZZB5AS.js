import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as t}from"./chunk-UG624R4B.js";import{readFileSync as r}from"node:fs";var p=["support","rag","summaries","extraction","agent","function"],a="gpt-6-luna";function m(...e){return r(t("templates",...e),"utf8")}export{p as a,a as b,m as c};

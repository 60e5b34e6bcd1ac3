import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as e}from"./chunk-XQFLRFDD.js";var r=["output","error","messages","tool_calls","context",...e];export{r as a};

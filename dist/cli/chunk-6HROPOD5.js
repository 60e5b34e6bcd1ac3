import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function r(s,o){let d=["target","judge"].flatMap(e=>{let t=[...new Set(s.flatMap(n=>n[e]))];return t.length>0&&o[e].some(n=>!t.includes(n))?{role:e,before:t,after:o[e]}:[]});return d.length>0?d:void 0}export{r as a};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{e}from"./chunk-CTQDX5CH.js";function s(i,d){let a=n=>i.reduce((t,r)=>Math.max(t,e(r[n]??"")),0),m=i[0]?.map((n,t)=>a(t))??[],o=(n,t)=>{let r=" ".repeat((m[t]??0)-e(n));return d(t)?r+n:n+r};return i.map(n=>`  ${n.map(o).join("  ")}`.trimEnd())}export{s as a};

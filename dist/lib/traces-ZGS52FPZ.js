import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as i}from"./chunk-57ZWZYJC.js";import"./chunk-SPLPXYLV.js";var e=1e6,r=class{attempts=[];printed="";print=(t="")=>{this.printed.length<=e&&(this.printed+=t)};get log(){let{printed:t}=this;return t.length<=e?t:`${t.slice(0,t.lastIndexOf(`
`,e)+1)}[\u2026 the rest is left out \u2026]`}},s=class{all=new Map;of(t,l){return i(this.all,JSON.stringify([t,l?.caseId,l?.sample]),()=>new r)}};export{r as RawTrace,s as Traces};

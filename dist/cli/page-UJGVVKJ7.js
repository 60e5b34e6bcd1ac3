import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-6LFG6ZLH.js";import{b as t}from"./chunk-YMCHDB4V.js";import"./chunk-SSMGOKHK.js";import"./chunk-LTALWA5U.js";import"./chunk-QMNYSOM6.js";import"./chunk-OIK5YYZ7.js";import"./chunk-LDE2IY5T.js";import"./chunk-SPLPXYLV.js";var i=30;async function a(r){let{default:e}=await import("./history-3OSBADWX.js");return t({kind:"history",title:"History",fallback:`${o(r,i)}
The charts need JavaScript.`,json:JSON.stringify(r),assets:e})}export{a as renderHistoryPage};

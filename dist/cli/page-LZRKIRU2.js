import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-4EK7SGV3.js";import{b as t}from"./chunk-YMCHDB4V.js";import"./chunk-6X7VQ3GH.js";import"./chunk-RS6XU56L.js";import"./chunk-CTQDX5CH.js";import"./chunk-LDE2IY5T.js";import"./chunk-SPLPXYLV.js";var i=30;async function a(r){let{default:e}=await import("./history-SRTDE5C5.js");return t({kind:"history",title:"History",fallback:`${o(r,i)}
The charts need JavaScript.`,json:JSON.stringify(r),assets:e})}export{a as renderHistoryPage};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-6QAZCIAF.js";import{a as s}from"./chunk-LDE2IY5T.js";function u(r,n){return`${s(r)}(${e(n)??n})`}function l({text:r,tool_calls:n=[]},o=!1){let i=n.map(t=>o?`${t.name}(${t.arguments})`:u(t.name,t.arguments));return[o?r:e(r)??r,...i].filter(Boolean).join(`
`)}function T({role:r,name:n}){return n===void 0?r:`${r} (${n})`}export{l as a,T as b};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var e=class extends Error{},t=class extends Error{};function o(s){return s instanceof Error?s.message:String(s)}var n=class extends Error{constructor(r){super(`"${r}" leads outside the repository`)}};export{e as a,t as b,o as c,n as d};

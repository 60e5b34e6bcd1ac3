import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var u=/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff\p{Cs}]/gu;function e(n){return n.replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(u,t=>{let r=t.charCodeAt(0);return r<32?String.fromCharCode(9216+r):"\uFFFD"})}function s(n){return e(n).replace(/[ \t\n]+/g," ")}function o(n){return n.replace(new RegExp("^((?:[^\\S\\n]|\\p{Cc}\\[\\d+m)*):(?=:)","gmu"),"$1: ").replace(/##(?=(vso)?\[)/g,"## ")}function c(n){return o(e(n))}export{e as a,s as b,o as c,c as d};

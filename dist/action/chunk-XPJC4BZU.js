import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var t=/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff\p{Cs}]/gu;function u(n){return n.replace(/\r\n?|[\u2028\u2029]/g,`
`).replace(t,e=>{let r=e.charCodeAt(0);return r<32?String.fromCharCode(9216+r):"\uFFFD"})}function o(n){return u(n).replace(/[ \t\n]+/g," ")}function c(n){return n.replace(new RegExp("^((?:[^\\S\\n]|\\p{Cc}\\[\\d+m)*):(?=:)","gmu"),"$1: ").replace(/##(?=(vso)?\[)/g,"## ")}export{u as a,o as b,c};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function t(e){let n=0;for(let r of e)n+=r;return n}function o(e){return t(e)/e.length}function u(e,n){return e>=n-1e-9}export{t as a,o as b,u as c};

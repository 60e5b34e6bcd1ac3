import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var i=/^\s*(?:<think>.*?(?:<\/think>\s*|$))+|^(?!.*<think>).*?\n<\/think>(?:\n\s*|$)/s;function t(n){return n.includes("think>")?n.replace(i,""):n}export{t as a};

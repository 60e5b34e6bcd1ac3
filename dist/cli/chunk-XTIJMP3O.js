import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function n(e){return e.some(r=>r.severity==="error")}export{n as a};

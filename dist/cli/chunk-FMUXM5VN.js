import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{hash as i}from"node:crypto";function t(...n){return i("sha256",JSON.stringify(n),"hex").slice(0,32)}export{t as a};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{dirname as i,join as t}from"node:path";import{fileURLToPath as o}from"node:url";function n(...r){return t(i(o(import.meta.url)),"..","..",...r)}export{n as a};

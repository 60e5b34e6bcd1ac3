#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
<<<<<<< Updated upstream
import"./chunk-SPLPXYLV.js";import r from"node:module";import{setFlagsFromString as e}from"node:v8";function o(){e("--semi-space-growth-factor=1"),e("--enable-experimental-regexp-engine-on-excessive-backtracks"),e("--no-wasm-tier-up"),e("--no-wasm-dynamic-tiering")}o();r.enableCompileCache?.();var{main:t}=await import("./program-PUTZI5AZ.js"),{argv:i,env:s,stdout:n,stderr:a}=process;n.on("error",()=>{});process.exitCode=await t(i.slice(2),{cwd:process.cwd(),env:s,stdout:n,stderr:a});
=======
import"./chunk-SPLPXYLV.js";import r from"node:module";import{setFlagsFromString as e}from"node:v8";function o(){e("--semi-space-growth-factor=1"),e("--enable-experimental-regexp-engine-on-excessive-backtracks"),e("--no-wasm-tier-up"),e("--no-wasm-dynamic-tiering")}o();r.enableCompileCache?.();var{main:t}=await import("./program-CXBU3OGI.js"),{argv:i,env:s,stdout:n,stderr:a}=process;n.on("error",()=>{});process.exitCode=await t(i.slice(2),{cwd:process.cwd(),env:s,stdout:n,stderr:a});
>>>>>>> Stashed changes

#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import o from"node:module";process.env.CI||o.enableCompileCache?.();var{main:s}=await import("./program-YKALN3OX.js"),{argv:n,env:r,stdout:e,stderr:a}=process;e.on("error",()=>{});process.exitCode=await s(n.slice(2),{cwd:process.cwd(),env:r,stdout:e,stderr:a});

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as E}from"./chunk-M4KRI3XE.js";import{a as C,g as O}from"./chunk-CXIB45KB.js";import"./chunk-YNJPEYER.js";import"./chunk-PP5XI55L.js";import"./chunk-FUTAKEJ6.js";import{a as j}from"./chunk-X7BELEB6.js";import{a as R,b as $,c as q}from"./chunk-6HBUZBCU.js";import"./chunk-RRKF7RA6.js";import{a as h,b as S,f as k}from"./chunk-NFRHYEN5.js";import"./chunk-CZ2JXF73.js";import"./chunk-CZBM5XKT.js";import{f as x}from"./chunk-QQS2N3XD.js";import{e as d}from"./chunk-DJLEFINY.js";import{i as u,n as v,t as f,w}from"./chunk-TLNGQYZE.js";import{a as b}from"./chunk-FMUXM5VN.js";import{c as y}from"./chunk-MWLATHPX.js";import{d as l}from"./chunk-LDE2IY5T.js";import"./chunk-PQ7M7EY4.js";import{join as F,posix as g}from"node:path";var I=`
const [file, name] = process.argv.splice(1);
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

async function main() {
  const module = await import(require('node:url').pathToFileURL(file));
  const check = [module[name], module.default?.[name]].find((value) => typeof value === 'function');
  if (!check) throw new Error(name === 'default' ? 'It has no default export that is a function.' : 'It exports no function named ' + name + '.');
  for await (const line of require('node:readline').createInterface({ input: process.stdin })) {
    const testCase = JSON.parse(line);
    const reply = { id: testCase.id };
    try {
      const result = await check(testCase.output, testCase);
      const { pass, reason } = typeof result === 'boolean' ? { pass: result } : Object(result);
      if (typeof pass === 'boolean') Object.assign(reply, { pass, reason: reason == null ? undefined : String(reason) });
      else reply.error = 'it returned ' + (result === null ? 'null' : typeof result) + ', not true, false or { pass, reason }';
    } catch (error) {
      reply.error = 'it threw ' + String(error);
    }
    await new Promise((resolve) => write(JSON.stringify(reply) + '\\n', resolve));
  }
}

main().then(() => process.exit(0), (error) => {
  console.error(String(error));
  process.exit(1);
});
`;var _=30,B=/\b(?:from|import|require)\s{0,4}\(?\s{0,4}['"](\.\.?\/[^'"\n]+)['"]/g,D=w([f({error:u().min(1)}),f({pass:v(),reason:u().nullish()})]);function A(c,e,t){let r=e.map(o=>g.join(o,t)).find(o=>c.read(h(".",o)));if(r)return r;let s=`the check's file "${h(e[0]??".",t)}" does not exist`;throw new k("missing-file",s,"Write its path relative to the file that holds the check.",["file"])}function G(c,e){let t=new Set(e),r=[];for(let s of t){let o=c.read(s),p=o?j(o):"";r.push(p);for(let[,n=""]of p.matchAll(B)){let a=g.join(g.dirname(s),n);for(let m of c.glob([a,`${a}.{js,json}`,`${a}/index.js`]))t.add(m)}}return r}var z=class{constructor(e,t,r,s){this.check=e;this.suite=r;this.options=s;this.name=`The check "${e.type==="command"?e.command:e.file}"`,this.inputs=R(r.source,t,d(e.inputs)),e.type==="javascript"&&(this.file=A(r.source,[t,r.folder],e.file))}check;suite;options;name;file;inputs;batch;get fingerprint(){let{source:e,folder:t}=this.suite,r=this.check.type==="command"?$(e,t,this.check.command):d(this.file),s=r.filter(n=>n===this.file||/\.[cm]?js$/.test(n)),p=[r.filter(n=>!s.includes(n)).map(S),this.inputs].map(n=>n.length>0&&q(e,n));return b(G(e,s),p)}async ask(e,t){if(this.options.untrusted)return{failure:"error",message:this.options.untrusted};let{at:r,checks:s,rubric:o,criteria:p,labels:n,vars:a={},...m}=t.testCase,N="config"in e?e.config:void 0,T={...a,...m,vars:a,output:t.output??"",config:N};this.batch??={requests:[],replies:new Promise(setImmediate).then(()=>this.runBatch())};let U=this.batch.requests.push(T)-1,i=(await this.batch.replies)[U];if("failure"in i)return{...i,message:t.mask(i.message)};if("error"in i){let M=l(t.mask(i.error),500);return{failure:"error",message:`${this.name} gave no result: ${M}
Fix the check.`}}let P=i.reason||`${this.name.replace("T","t")} ${i.pass?"holds":"does not hold"}`,L=l(t.mask(P),500)+(e.not&&i.pass?", which it must not":"");return{pass:i.pass!==!!e.not,reason:L}}async runBatch(){let e=this.batch?.requests??[];this.batch=void 0;let{check:t,suite:r}=this;try{let s=E(r.source),o={name:this.name,command:t.type==="command"?t.command:[process.execPath,"-e",I,F(s,this.file??""),t.export??"default"],cwd:F(s,r.folder),env:C(this.options.env),secrets:this.options.env,timeoutMs:x(t.timeout??_)};return await O(o,e,{schema:D,example:'{"id": \u2026, "pass": true, "reason": \u2026}'})}catch(s){return e.map(()=>({failure:"error",message:`${this.name} could not start: ${y(s)}`}))}}};export{z as CustomProgram};

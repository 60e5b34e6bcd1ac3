import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as k}from"./chunk-IIFOL3QS.js";import{c as _}from"./chunk-KRZWJLO7.js";import{B as P,l as x}from"./chunk-3TJAC3QP.js";import"./chunk-LV6VCDSV.js";import"./chunk-QWXD6WOO.js";import"./chunk-ULOCECUZ.js";import"./chunk-MAD7H2BD.js";import"./chunk-VD6QY34K.js";import"./chunk-CCOMZV2X.js";import{a as D,i as F,j as O}from"./chunk-JRQI6FIQ.js";import{a as q}from"./chunk-DT4OKJ4Q.js";import"./chunk-PP5XI55L.js";import"./chunk-MJP2ZCHE.js";import"./chunk-HFLTDTSE.js";import"./chunk-K6WHLP5Y.js";import{g as l}from"./chunk-3MIG5WBS.js";import{a as y}from"./chunk-67TTLMA3.js";import"./chunk-SOBGPXI4.js";import"./chunk-WDYTMYB7.js";import{a as b}from"./chunk-GSXLVSQT.js";import"./chunk-3KLYE7QR.js";import"./chunk-SDZI5Z6R.js";import{e as E,f as j}from"./chunk-IFDHSK57.js";import"./chunk-NFZZ5Z6W.js";import"./chunk-VSUNK55F.js";import{f as p}from"./chunk-S327IHQJ.js";import"./chunk-7ISMLMU7.js";import{a as f,c as w}from"./chunk-MWLATHPX.js";import"./chunk-57ZWZYJC.js";import"./chunk-4N6YDM3S.js";import"./chunk-IOQ7BDMX.js";import"./chunk-EGUQB7BF.js";import{a as u}from"./chunk-DJLEFINY.js";import"./chunk-LDE2IY5T.js";import{d as M}from"./chunk-SPLPXYLV.js";import{readFileSync as X,realpathSync as z,statSync as K}from"node:fs";import{basename as N,dirname as V,posix as W}from"node:path";var c=M(q(),1);var A=1e7;function C(r,e){let t=new D,n=F(r,`draft.${e}`,t);return t.errors===0?n?.value:void 0}function d(r,e,t){if((0,c.isScalar)(e)&&!u(t)&&!Array.isArray(t))e.value=t;else if((0,c.isSeq)(e)&&Array.isArray(t))e.items=t.map((n,o)=>d(r,e.items[o],n));else if((0,c.isMap)(e)&&u(t)){let n=e.items.filter(({key:i})=>(0,c.isScalar)(i)&&Object.hasOwn(t,String(i))),o=new Set(n.map(({key:i})=>String(i))),s=Object.keys(t).filter(i=>!o.has(i));e.items=[...n,...s.map(i=>r.createPair(i,null))];for(let i of e.items)i.value=d(r,i.value,t[String(i.key)])}else return r.createNode(t,{aliasDuplicateObjects:!1});return e.anchor=void 0,e}function h(r,e){let t=(0,c.parseDocument)(r,{uniqueKeys:!1,logLevel:"error"});return t.contents=d(t,t.contents,e),t.errors=[],t}function v(r,e){return e==="json"?`${JSON.stringify(r,null,2)}
`:r.toString({lineWidth:0})}var B=/^["']?rubric["']? *:.*\n(?:(?:(?:#.*| *)\n)* +\S.*\n)*/m;function G(r,e,t){let n=(J,g,T)=>({tree:new c.Document(g.get("rubric",!0)??{}),suite:{settings:e,withRubric({contents:$}){let S=g.clone();return S.set("rubric",$),J+v(S,"yaml")+T}}}),o={...e,rubric:t},s=r.endsWith(`
`)?r:`${r}
`,{0:i="",index:a=s.length}=B.exec(s)??{},m=n(s.slice(0,a),h(i,{rubric:t}),s.slice(a+i.length));return p(C(m.suite.withRubric(m.tree),"yaml"))===p(o)?m:n("",h(r,o),"")}function U(r,e,t){let n=/^[ \t]+/m.exec(r)?.[0]??"  ",o={insertSpaces:n!=="	",tabSize:n.length},s=i=>j(r,E(r,["rubric"],i.toJS(),{formattingOptions:o}));return{tree:new c.Document(t),suite:{settings:e,withRubric:s}}}function I(r){let e=r.replace(/\r\n?/g,`
`),t=O(e)||/^\s*\{\s*"/.test(e)?"json":"yaml",n=e.trim()?C(e,t):{};if(!u(n))return{format:t,text:e};if(!("cases"in n||"rubric"in n&&!("criteria"in n)))return{format:t,text:e,tree:t==="json"?new c.Document(n):h(e,n)};let s=n.rubric??{};return u(s)?{format:t,text:e,...(t==="json"?U:G)(e,n,s)}:{format:t,text:e,suite:{settings:n,withRubric:()=>e}}}function R({suite:r}){return typeof r?.settings.rubric=="string"?r.settings.rubric:void 0}var L={name:"rubric.yml",text:`name: support-replies
pass_threshold: 0.7
criteria:
  - id: accuracy
    weight: 0.5
    scale: likert_1_5
    description: Does the reply answer the customer's question correctly?
    anchors:
      1: States something false, or answers another question.
      3: Is correct, but leaves out a condition that matters.
      5: Is correct and complete for this customer.
  - id: clarity
    weight: 0.3
    scale: likert_1_5
    description: Is it easy to follow?
    anchors:
      1: The answer cannot be found in it.
      3: The answer is there, among jargon or padding.
      5: The answer comes first, in plain words.
  - id: next_step
    weight: 0.2
    scale: pass_fail
    description: Does the reply tell the customer what to do next?
`};function Y(r){if(K(r).size>A)throw new f(`${r} is larger than 10 MB. Give a file that holds only the rubric.`);return l(X(r))}function H(r,e,t){try{let n=r.read(y(W.dirname(e),t));if(!n)throw new Error(`there is no file "${t}"`);return l(n)}catch(n){throw new f(`The rubric of ${e} cannot be read: ${w(n)}. Correct its "rubric" path.`)}}async function Q(r){let e=r.cases.find(({rubric:s,criteria:i,error:a})=>!s&&!i&&a===void 0);if(!e)return;let{inspector:t}=await k(r,{env:{},untrusted:"the builder runs no checks"}),n=t.masker(e),o=Object.fromEntries(b.map(s=>[s,e[s]]));return r.target&&(o.output="(the target's output)"),JSON.parse(JSON.stringify(o),(s,i)=>n&&typeof i=="string"?n(i):i)}function Z(r){let e=r.map(({expected:t,context:n,messages:o,tool_calls:s})=>JSON.stringify({expected:t===void 0?void 0:"",context:n&&[],messages:o&&[],tool_calls:s&&[]}));return[...new Set(e)].map(t=>JSON.parse(t))}async function be(r){if(!r)return L;let e={name:N(r),text:Y(r)},t=I(e.text);if(!t.suite)return e;let n=z(r),o=new P(V(n)),s=o.relativePath(n),{suite:i}=await _(o,s,x),a=R(t);return{...a===void 0?e:{name:N(a),text:H(o,s,a)},sample:i&&await Q(i),suite:i&&{judge:i.judge,context:i.context,cases:Z(i.cases)}}}export{be as openFile};

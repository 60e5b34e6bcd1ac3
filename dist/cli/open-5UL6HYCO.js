import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as N,f as P}from"./chunk-Z5MMLQNV.js";import"./chunk-C6X2OHQ7.js";import{c as O}from"./chunk-VITZC7CU.js";import{E as C,o as x}from"./chunk-NYYGL2Q2.js";import"./chunk-LV6VCDSV.js";import"./chunk-QWXD6WOO.js";import"./chunk-ULOCECUZ.js";import"./chunk-MAD7H2BD.js";import"./chunk-VD6QY34K.js";import"./chunk-CCOMZV2X.js";import{a as D,i as F,j as k}from"./chunk-JRQI6FIQ.js";import{a as G}from"./chunk-DT4OKJ4Q.js";import"./chunk-PP5XI55L.js";import"./chunk-MJP2ZCHE.js";import{c as _}from"./chunk-HFLTDTSE.js";import"./chunk-K6WHLP5Y.js";import{g as l}from"./chunk-3MIG5WBS.js";import{a as y}from"./chunk-67TTLMA3.js";import"./chunk-SOBGPXI4.js";import"./chunk-WDYTMYB7.js";import{a as b}from"./chunk-GSXLVSQT.js";import"./chunk-3KLYE7QR.js";import"./chunk-SDZI5Z6R.js";import{e as E,f as j}from"./chunk-IFDHSK57.js";import"./chunk-NFZZ5Z6W.js";import"./chunk-VSUNK55F.js";import{f as p}from"./chunk-S327IHQJ.js";import"./chunk-7ISMLMU7.js";import{a as f,c as w}from"./chunk-MWLATHPX.js";import"./chunk-57ZWZYJC.js";import"./chunk-4N6YDM3S.js";import"./chunk-IOQ7BDMX.js";import"./chunk-EGUQB7BF.js";import{a as m}from"./chunk-DJLEFINY.js";import"./chunk-LDE2IY5T.js";import{d as q}from"./chunk-SPLPXYLV.js";import{readFileSync as V,realpathSync as W,statSync as Y}from"node:fs";import{basename as J,dirname as H,posix as Q}from"node:path";var a=q(G(),1);var I=1e7;function R(t,r){let e=new D,n=F(t,`draft.${r}`,e);return e.errors===0?n?.value:void 0}function A(t,...r){for(let e of r.filter(a.isNode)){let[n,c]=(0,a.isScalar)(t)?[[e.commentBefore],e.comment]:[[e.commentBefore,e.comment]];t.commentBefore=[t.commentBefore,...n].filter(Boolean).join(`
`),t.comment??=c}return t}function d(t,r,e){if((0,a.isScalar)(r)&&!m(e)&&!Array.isArray(e))r.value=e;else if((0,a.isSeq)(r)&&Array.isArray(e))r.items=e.map((n,c)=>d(t,r.items[c],n));else if((0,a.isMap)(r)&&m(e)){let n=r.items.filter(({key:i})=>(0,a.isScalar)(i)&&Object.hasOwn(e,String(i)));for(let{key:i,value:s}of r.items.filter(u=>!n.includes(u)))A(r,i,s,...(0,a.isSeq)(s)?s.items:[]);let c=new Set(n.map(({key:i})=>String(i))),o=Object.keys(e).filter(i=>!c.has(i));r.items=[...n,...o.map(i=>t.createPair(i,null))];for(let i of r.items)i.value=d(t,i.value,e[String(i.key)])}else return A(t.createNode(e,{aliasDuplicateObjects:!1}),r);return r.anchor=void 0,r}function h(t,r){let e=(0,a.parseDocument)(t,{uniqueKeys:!1,logLevel:"error"});return e.contents=d(e,e.contents,r),e.errors=[],e}function U(t,r){return r==="json"?`${JSON.stringify(t,null,2)}
`:t.toString({lineWidth:0})}var X=/^["']?rubric["']? *:.*\n(?:(?:(?:#.*| *)\n)* +\S.*\n)*/m;function z(t,r,e){let n=(M,g,T)=>({tree:new a.Document(g.get("rubric",!0)??{}),suite:{settings:r,withRubric({contents:$}){let S=g.clone();return S.set("rubric",$),M+U(S,"yaml")+T}}}),c={...r,rubric:e},o=t.endsWith(`
`)?t:`${t}
`,{0:i="",index:s=o.length}=X.exec(o)??{},u=n(o.slice(0,s),h(i,{rubric:e}),o.slice(s+i.length));return p(R(u.suite.withRubric(u.tree),"yaml"))===p(c)?u:n("",h(t,c),"")}function K(t,r,e){let n=/^[ \t]+/m.exec(t)?.[0]??"  ",c={insertSpaces:n!=="	",tabSize:n.length},o=i=>j(t,E(t,["rubric"],i.toJS(),{formattingOptions:c}));return{tree:new a.Document(e),suite:{settings:r,withRubric:o}}}function L(t){let r=t.replace(/\r\n?/g,`
`),e=k(r)||/^\s*\{\s*"/.test(r)?"json":"yaml",n=r.trim()?R(r,e):{};if(!m(n))return{format:e,text:r};if(!("cases"in n||"rubric"in n&&!("criteria"in n)))return{format:e,text:r,tree:e==="json"?new a.Document(n):h(r,n)};let o=n.rubric??{};return m(o)?{format:e,text:r,...(e==="json"?K:z)(r,n,o)}:{format:e,text:r,suite:{settings:n,withRubric:()=>r}}}function v({suite:t}){return typeof t?.settings.rubric=="string"?t.settings.rubric:void 0}var B={name:"rubric.yml",text:`name: support-replies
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
`};function Z(t){if(Y(t).size>I)throw new f(`${t} is larger than 10 MB. Give a file that holds only the rubric.`);return l(V(t))}function ee(t,r,e){try{let n=t.read(y(Q.dirname(r),e));if(!n)throw new Error(`there is no file "${e}"`);return l(n)}catch(n){throw new f(`The rubric of ${r} cannot be read: ${w(n)}. Correct its "rubric" path.`)}}async function te(t,r){let e=t.cases.find(({rubric:i,criteria:s,error:u})=>!i&&!s&&u===void 0);if(!e)return;let{inspector:n}=await N(t,{env:{},untrusted:"the builder runs no checks"}),c=P([[{suite:t,inspector:n},e]],_(r,"report")),o=Object.fromEntries(b.map(i=>[i,e[i]]));return t.target&&(o.output="(the target's output)"),JSON.parse(JSON.stringify(o),(i,s)=>typeof s=="string"?c(s):s)}function re(t){let r=t.map(({expected:e,context:n,messages:c,tool_calls:o})=>JSON.stringify({expected:e===void 0?void 0:"",context:n&&[],messages:c&&[],tool_calls:o&&[]}));return[...new Set(r)].map(e=>JSON.parse(e))}async function Fe(t,r){if(!t)return B;let e={name:J(t),text:Z(t)},n=L(e.text);if(!n.suite)return e;let c=W(t),o=new C(H(c)),i=o.relativePath(c),{suite:s}=await O(o,i,x),u=v(n);return{...u===void 0?e:{name:J(u),text:ee(o,i,u)},sample:s&&await te(s,r),suite:s&&{judge:s.judge,context:s.context,cases:re(s.cases)}}}export{Fe as openFile};

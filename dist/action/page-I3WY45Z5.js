import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{f as d,h as b,i as R,m as S,n as k,o as $,p as f,q as g,r as x}from"./chunk-NSNNFVR4.js";import"./chunk-XPJC4BZU.js";import"./chunk-RETZVMQT.js";import"./chunk-LDE2IY5T.js";import"./chunk-PQ7M7EY4.js";import{hash as H}from"node:crypto";function j(e){return e.replace(/[&<>"]/g,s=>`&#${s.charCodeAt(0)};`)}function _(e){return`<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="${e}">`}function v({generator:e,title:s,fallback:o,json:i,assets:r}){let n=c=>`'sha256-${H("sha256",c,"base64")}'`,a=`default-src 'none'; script-src ${n(r.script)}; style-src ${n(r.style)}; img-src data:; base-uri 'none'; form-action 'none'`,l=r.packages.map(({name:c,text:t})=>`${c}

${t}`).join(`

`);return`${_(e)}
<meta http-equiv="Content-Security-Policy" content="${a}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${j(s)}</title>
<link rel="icon" href="data:,">
<style>${r.style}</style>
</head>
<body>
<noscript><pre>${j(o)}</pre></noscript>
<script type="application/json" id="data">${i.replaceAll("<","\\u003c")}</script>
<script>${r.script}</script>
<!-- The script above includes these packages.

${l.replaceAll(">",")").replaceAll("<","(")}
-->
</body>
</html>
`}var u={suites:0,openCases:0,foldedCases:0,failureRows:0,problems:0,rows:1e3,excerpt:2e4,text:2e4,paste:1e6};var E=1e8;function O({status:e,findings:s},o){let i=n=>s.some(a=>a.rule===n);if(e==="fail")return o.failing;if(s.length===0)return[];let r=[...o.added.filter(({head:n})=>n?.verdict==="fail"),...o.failing];return[...new Set([...o.broke,...o.notRetried,...i("drop")?o.fell:[],...i("floor")?r:[]])]}function J(e){let s=d(e),o=O(e,s),i=e.cases.filter(({base:B,head:T})=>B?.verdict==="error"||T?.verdict==="error"),{broke:r,notRetried:n,inconclusive:a,faded:l,slipped:c,waived:t,fixed:m,added:p,removed:P,failing:w,fell:D}=s,A=[r,n,a,l,c,t,m,p,P,w,D],h={...e,cases:[]},y={...h,criteria:[],totals:[],notes:[]};return{page:{suite:h,headline:b(e,s),totals:e.totals.length&&!e.findings.length?S(e):"",blocks:$({suite:y,selection:d(y)},u,void 0),caseCount:e.cases.length,culprits:o.length},cases:[...new Set([o,i,...A,e.cases].flat())]}}function L(e,s){let o=[...e.entries()].sort(([,n],[,a])=>n.length-a.length),i=[],r=s;return o.forEach(([n,a],l)=>{let c=r-r/(e.length-l),t=[];for(let m of a){let p=JSON.stringify(m);if(r-p.length<c)break;r-=p.length,t.push(p)}i[n]=`[${t.join(`,
`)}]`}),i}function C(e,s=E){let i=(e.command!=="validate"&&e.status!=="invalid"&&!e.estimate?e.suites:[]).toSorted((t,m)=>f(m)-f(t)).map(J),r=g(e,{})(u),[n]=r,a=g({...e,suites:[],problems:[],errors:[]},{})(u),l={command:e.command,base:e.commits?.base,headline:n?.kind==="heading"?{tone:n.tone,text:n.text.join("")}:R(e),errors:e.errors.flatMap(t=>k(t,u)),remarks:a.filter(({kind:t})=>t!=="heading"&&t!=="footer"),facts:r.flatMap(t=>t.kind==="footer"?t.parts:[]),problems:e.problems.toSorted((t,m)=>t.severity.localeCompare(m.severity)),suites:i.map(({page:t})=>t)},c=L(i.map(t=>t.cases),s);return{summary:l,json:`{"summary":${JSON.stringify(l)},"cases":[${c.join(",")}]}`}}async function Z(e){let{default:s}=await import("./report-WL37KB3Q.js"),{summary:o,json:i}=C(e);return v({generator:"Rubric Gate report",title:`${o.headline.text} \xB7 Rubric Gate`,fallback:`${x(e,{colour:!1})}
The charts and the list of cases need JavaScript.`,json:i,assets:s})}export{Z as renderHtml};

const L=859,U=[859],V={3574:((P,y,n)=>{n.d(y,{v:()=>f,y:()=>R});var $=n(7598),j=n.n($);function p(r){return r.replace(/[&<>"]/g,l=>`&#${l.charCodeAt(0)};`)}function E(r){return`<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="${r}">`}function f(r,l){return l.indexOf(E(r))===0}function R({generator:r,title:l,fallback:x,json:C,assets:m}){const b=t=>`'sha256-${(0,$.hash)("sha256",t,"base64")}'`,O=`default-src 'none'; script-src ${b(m.script)}; style-src ${b(m.style)}; img-src data:; base-uri 'none'; form-action 'none'`,S=m.packages.map(({name:t,text:s})=>`${t}

${s}`).join(`

`);return`${E(r)}
<meta http-equiv="Content-Security-Policy" content="${O}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${p(l)}</title>
<link rel="icon" href="data:,">
<style>${m.style}</style>
</head>
<body>
<noscript><pre>${p(x)}</pre></noscript>
<script type="application/json" id="data">${C.replaceAll("<","\\u003c")}<\/script>
<script>${m.script}<\/script>
<!-- The script above includes these packages.

${S.replaceAll(">",")").replaceAll("<","(")}
-->
</body>
</html>
`}}),859:((P,y,n)=>{n.r(y),n.d(y,{renderHtml:()=>S});var $=n(3574),j=n(7496),p=n(8067),E=n(9234),f=n(2457),R=n(2209),r=n(7800);const l={suites:0,openCases:0,foldedCases:0,failureRows:0,problems:0,rows:1e3,excerpt:2e4,text:2e4,paste:1e6},x=1e8;function C({status:t,findings:s},o){const i=a=>s.some(d=>d.rule===a);if(t==="fail")return o.failing;if(s.length===0)return[];const c=[...o.added.filter(({head:a})=>a?.verdict==="fail"),...o.failing];return[...new Set([...o.broke,...o.notRetried,...i("drop")?o.fell:[],...i("floor")?c:[]])]}function m(t){const s=(0,R._H)(t),o=C(t,s),i=t.cases.filter(({base:B,head:G})=>B?.verdict==="error"||G?.verdict==="error"),{broke:c,notRetried:a,inconclusive:d,faded:h,slipped:g,waived:e,fixed:u,added:v,removed:T,failing:M,fell:H}=s,J=[c,a,d,h,g,e,u,v,T,M,H],A={...t,cases:[]},D={...A,criteria:[],totals:[],notes:[]};return{page:{suite:A,headline:(0,p.V5)(t,s),totals:t.totals.length&&!t.findings.length?(0,E.zF)(t):"",blocks:(0,r.l)({suite:D,selection:(0,R._H)(D)},l,void 0),caseCount:t.cases.length,culprits:o.length},cases:[...new Set([o,i,...J,t.cases].flat())]}}function b(t,s){const o=[...t.entries()].sort(([,a],[,d])=>a.length-d.length),i=[];let c=s;return o.forEach(([a,d],h)=>{const g=c-c/(t.length-h),e=[];for(const u of d){const v=JSON.stringify(u);if(c-v.length<g)break;c-=v.length,e.push(v)}i[a]=`[${e.join(`,
`)}]`}),i}function O(t,s=x){const i=(t.command!=="validate"&&t.status!=="invalid"&&!t.estimate?t.suites:[]).toSorted((e,u)=>(0,f.c)(u)-(0,f.c)(e)).map(m),c=(0,f.V)(t,{})(l),[a]=c,d=(0,f.V)({...t,suites:[],problems:[],errors:[]},{})(l),h={command:t.command,base:t.commits?.base,headline:a?.kind==="heading"?{tone:a.tone,text:a.text.join("")}:(0,p.J9)(t),errors:t.errors.flatMap(e=>(0,r.Q)(e,l)),remarks:d.filter(({kind:e})=>e!=="heading"&&e!=="footer"),facts:c.flatMap(e=>e.kind==="footer"?e.parts:[]),problems:t.problems.toSorted((e,u)=>e.severity.localeCompare(u.severity)),suites:i.map(({page:e})=>e)},g=b(i.map(e=>e.cases),s);return{summary:h,json:`{"summary":${JSON.stringify(h)},"cases":[${g.join(",")}]}`}}async function S(t){const{default:s}=await Promise.resolve().then(n.bind(n,2086)),{summary:o,json:i}=O(t);return(0,$.y)({generator:"Rubric Gate report",title:`${o.headline.text} \xB7 Rubric Gate`,fallback:`${(0,j.b)(t,{colour:!1})}
The charts and the list of cases need JavaScript.`,json:i,assets:s})}})};export{L as id,U as ids,V as modules};

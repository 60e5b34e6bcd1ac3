const I=362,L=[362],Q={1362:((w,p,r)=>{r.r(p),r.d(p,{renderHtml:()=>E});var j=r(77598);function g(t){return t.replace(/[&<>"]/g,n=>`&#${n.charCodeAt(0)};`)}function v(t){return`<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="${t}">`}function z(t,n){return n.indexOf(v(t))===0}function R({generator:t,title:n,fallback:o,json:i,assets:s}){const a=l=>`'sha256-${(0,j.hash)("sha256",l,"base64")}'`,c=`default-src 'none'; script-src ${a(s.script)}; style-src ${a(s.style)}; img-src data:; base-uri 'none'; form-action 'none'`,d=s.packages.map(({name:l,text:e})=>`${l}

${e}`).join(`

`);return`${v(t)}
<meta http-equiv="Content-Security-Policy" content="${c}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${g(n)}</title>
<link rel="icon" href="data:,">
<style>${s.style}</style>
</head>
<body>
<noscript><pre>${g(o)}</pre></noscript>
<script type="application/json" id="data">${i.replaceAll("<","\\u003c")}<\/script>
<script>${s.script}<\/script>
<!-- The script above includes these packages.

${d.replaceAll(">",")").replaceAll("<","(")}
-->
</body>
</html>
`}var C=r(87496),y=r(8067),A=r(39234),f=r(62457),$=r(22209),b=r(67800);const h={suites:0,openCases:0,foldedCases:0,failureRows:0,problems:0,rows:1e3,excerpt:2e4,text:2e4,paste:1e6},H=1e8;function J({status:t,findings:n},o){const i=a=>n.some(c=>c.rule===a);if(t==="fail")return o.failing;if(n.length===0)return[];const s=[...o.added.filter(({head:a})=>a?.verdict==="fail"),...o.failing];return[...new Set([...o.broke,...o.notRetried,...i("drop")?o.fell:[],...i("floor")?s:[]])]}function O(t){const n=(0,$._H)(t),o=J(t,n),i=t.cases.filter(({base:M,head:N})=>M?.verdict==="error"||N?.verdict==="error"),{broke:s,notRetried:a,inconclusive:c,faded:d,slipped:l,waived:e,fixed:m,added:u,removed:P,failing:G,fell:V}=n,F=[s,a,c,d,l,e,m,u,P,G,V],x={...t,cases:[]},S={...x,criteria:[],totals:[],notes:[]};return{page:{suite:x,headline:(0,y.V5)(t,n),totals:t.totals.length&&!t.findings.length?(0,A.zF)(t):"",blocks:(0,b.l)({suite:S,selection:(0,$._H)(S)},h,void 0),caseCount:t.cases.length,culprits:o.length},cases:[...new Set([o,i,...F,t.cases].flat())]}}function T(t,n){const o=[...t.entries()].sort(([,a],[,c])=>a.length-c.length),i=[];let s=n;return o.forEach(([a,c],d)=>{const l=s-s/(t.length-d),e=[];for(const m of c){const u=JSON.stringify(m);if(s-u.length<l)break;s-=u.length,e.push(u)}i[a]=`[${e.join(`,
`)}]`}),i}function D(t,n=H){const i=(t.command!=="validate"&&t.status!=="invalid"&&!t.estimate?t.suites:[]).toSorted((e,m)=>(0,f.c)(m)-(0,f.c)(e)).map(O),s=(0,f.V)(t,{})(h),[a]=s,c=(0,f.V)({...t,suites:[],problems:[],errors:[]},{})(h),d={command:t.command,base:t.commits?.base,headline:a?.kind==="heading"?{tone:a.tone,text:a.text.join("")}:(0,y.J9)(t),errors:t.errors.flatMap(e=>(0,b.Q)(e,h)),remarks:c.filter(({kind:e})=>e!=="heading"&&e!=="footer"),facts:s.flatMap(e=>e.kind==="footer"?e.parts:[]),problems:t.problems.toSorted((e,m)=>e.severity.localeCompare(m.severity)),suites:i.map(({page:e})=>e)},l=T(i.map(e=>e.cases),n);return{summary:d,json:`{"summary":${JSON.stringify(d)},"cases":[${l.join(",")}]}`}}async function E(t){const{default:n}=await Promise.resolve().then(r.bind(r,42086)),{summary:o,json:i}=D(t);return R({generator:"Rubric Gate report",title:`${o.headline.text} \xB7 Rubric Gate`,fallback:`${(0,C.b)(t,{colour:!1})}
The charts and the list of cases need JavaScript.`,json:i,assets:n})}})};export{I as id,L as ids,Q as modules};

const b=708,v=[708],E={708:((h,l,e)=>{e.d(l,{isBuilderPage:()=>o,renderBuilder:()=>a});var n=e(3574);const s="Rubric Gate builder";function o(r){return(0,n.v)(s,r)}async function a(r){const{default:d}=await Promise.resolve().then(e.bind(e,4458));return(0,n.y)({generator:s,title:"Rubric builder \xB7 Rubric Gate",fallback:"The rubric builder needs JavaScript.",json:JSON.stringify(r),assets:d})}}),3574:((h,l,e)=>{e.d(l,{v:()=>r,y:()=>d});var n=e(7598),s=e.n(n);function o(t){return t.replace(/[&<>"]/g,c=>`&#${c.charCodeAt(0)};`)}function a(t){return`<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="${t}">`}function r(t,c){return c.indexOf(a(t))===0}function d({generator:t,title:c,fallback:m,json:y,assets:i}){const p=u=>`'sha256-${(0,n.hash)("sha256",u,"base64")}'`,f=`default-src 'none'; script-src ${p(i.script)}; style-src ${p(i.style)}; img-src data:; base-uri 'none'; form-action 'none'`,$=i.packages.map(({name:u,text:g})=>`${u}

${g}`).join(`

`);return`${a(t)}
<meta http-equiv="Content-Security-Policy" content="${f}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${o(c)}</title>
<link rel="icon" href="data:,">
<style>${i.style}</style>
</head>
<body>
<noscript><pre>${o(m)}</pre></noscript>
<script type="application/json" id="data">${y.replaceAll("<","\\u003c")}<\/script>
<script>${i.script}<\/script>
<!-- The script above includes these packages.

${$.replaceAll(">",")").replaceAll("<","(")}
-->
</body>
</html>
`}})};export{b as id,v as ids,E as modules};

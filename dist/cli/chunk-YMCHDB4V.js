import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{hash as d}from"node:crypto";function a(e){return e.replace(/[&<>"]/g,t=>`&#${t.charCodeAt(0)};`)}function c(e){return`<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="Rubric Gate ${e}">`}function h(e,t){return t.indexOf(c(e))===0}function m({kind:e,title:t,fallback:s,json:o,assets:n}){let i=r=>`'sha256-${d("sha256",r,"base64")}'`,l=`default-src 'none'; script-src ${i(n.script)}; style-src ${i(n.style)}; img-src data:; base-uri 'none'; form-action 'none'`,p=n.packages.map(({name:r,text:g})=>`${r}

${g}`).join(`

`);return`${c(e)}
<meta http-equiv="Content-Security-Policy" content="${l}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${a(t)} \xB7 Rubric Gate</title>
<link rel="icon" href="data:,">
<style>${n.style}</style>
</head>
<body>
<noscript><pre>${a(s)}</pre></noscript>
<script type="application/json" id="data">${o.replaceAll("<","\\u003c")}</script>
<script>${n.script}</script>
<!-- The script above includes these packages.

${p.replaceAll(">",")").replaceAll("<","(")}
-->
</body>
</html>
`}export{h as a,m as b};

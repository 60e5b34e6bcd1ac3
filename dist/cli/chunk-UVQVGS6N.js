import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{hash as m}from"node:crypto";function s(t){return t.replace(/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`)}function c(t){return`<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="${t}">`}function h(t,e){return e.indexOf(c(t))===0}function u({generator:t,title:e,fallback:a,json:o,assets:n}){let i=r=>`'sha256-${m("sha256",r,"base64")}'`,l=`default-src 'none'; script-src ${i(n.script)}; style-src ${i(n.style)}; img-src data:; base-uri 'none'; form-action 'none'`,p=n.packages.map(({name:r,text:g})=>`${r}

${g}`).join(`

`);return`${c(t)}
<meta http-equiv="Content-Security-Policy" content="${l}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${s(e)}</title>
<link rel="icon" href="data:,">
<style>${n.style}</style>
</head>
<body>
<noscript><pre>${s(a)}</pre></noscript>
<script type="application/json" id="data">${o.replaceAll("<","\\u003c")}</script>
<script>${n.script}</script>
<!-- The script above includes these packages.

${p.replaceAll(">",")").replaceAll("<","(")}
-->
</body>
</html>
`}export{h as a,u as b};

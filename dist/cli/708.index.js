export const id = 708;
export const ids = [708];
export const modules = {

/***/ 708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isBuilderPage: () => (/* binding */ isBuilderPage),
/* harmony export */   renderBuilder: () => (/* binding */ renderBuilder)
/* harmony export */ });
/* harmony import */ var _page_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3574);

const GENERATOR = 'Rubric Gate builder';
function isBuilderPage(file) {
    return (0,_page_document_js__WEBPACK_IMPORTED_MODULE_0__/* .isPageOf */ .v)(GENERATOR, file);
}
async function renderBuilder(start) {
    const { default: assets } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 4458));
    return (0,_page_document_js__WEBPACK_IMPORTED_MODULE_0__/* .renderDocument */ .y)({
        generator: GENERATOR,
        title: 'Rubric builder · Rubric Gate',
        fallback: 'The rubric builder needs JavaScript.',
        json: JSON.stringify(start),
        assets,
    });
}


/***/ }),

/***/ 3574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ isPageOf),
/* harmony export */   y: () => (/* binding */ renderDocument)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function escapeHtml(text) {
    return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
function opening(generator) {
    return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="${generator}">`;
}
function isPageOf(generator, file) {
    return file.indexOf(opening(generator)) === 0;
}
/** One file that can run only its own script and style, and can load nothing. */
function renderDocument({ generator, title, fallback, json, assets }) {
    const allow = (source) => `'sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', source, 'base64')}'`;
    const policy = `default-src 'none'; script-src ${allow(assets.script)}; style-src ${allow(assets.style)}; img-src data:; base-uri 'none'; form-action 'none'`;
    const licences = assets.packages.map(({ name, text }) => `${name}\n\n${text}`).join('\n\n');
    return `${opening(generator)}
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${assets.style}</style>
</head>
<body>
<noscript><pre>${escapeHtml(fallback)}</pre></noscript>
<script type="application/json" id="data">${json.replaceAll('<', '\\u003c')}</script>
<script>${assets.script}</script>
<!-- The script above includes these packages.

${licences.replaceAll('>', ')').replaceAll('<', '(')}
-->
</body>
</html>
`;
}


/***/ })

};

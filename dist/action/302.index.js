export const id = 302;
export const ids = [302];
export const modules = {

/***/ 95302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findNearJson: () => (/* binding */ findNearJson)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86153);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14101);



/** From a brace to the one that balances it. Text that is cut short gets the braces that it lacks. */
function braced(text) {
    let depth = 0;
    for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
        depth += brace === '{' ? 1 : -1;
        if (depth === 0)
            return text.slice(0, index + 1);
    }
    return text + '}'.repeat(depth);
}
function parseLoosely(written) {
    try {
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(written.replaceAll(/(^|\s)\/\//g, '$1#'), { uniqueKeys: false, logLevel: 'error' });
    }
    catch {
        return undefined;
    }
}
/** The objects in a text that are JSON or nearly so, with bare keys, single quotes, comments or a missing end. */
function findNearJson(text) {
    const ends = new Map((0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .bracketedSpans */ .B9)(text).map(({ start, end }) => [start, end]));
    const found = [];
    for (let start = text.indexOf('{'); start >= 0; start = text.indexOf('{', start + 1)) {
        const strict = text.slice(start, ends.get(start) ?? start);
        const written = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(strict) === undefined ? braced(text.slice(start)) : strict;
        const value = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(written) ?? parseLoosely(written);
        if (!(0,_core_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(value))
            continue;
        found.push(value);
        start += written.length - 1;
    }
    return found;
}


/***/ })

};

export const id = 19;
export const ids = [19];
export const modules = {

/***/ 66019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readTable: () => (/* binding */ readTable)
/* harmony export */ });
/* harmony import */ var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25175);
/* harmony import */ var _lint_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16653);


const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a header may stand, below titles and export details. */
const HEADER_LINES = 30;
const OPTIONS = { record_delimiter: '\n', trim: true, relax_quotes: true, relax_column_count: true };
function readTable({ path: file, text }, knows, problems) {
    const { names, delimiter, line: headerLine } = findHeader(text, knows);
    const above = text.split('\n', headerLine);
    const fence = above.findIndex((written) => written.startsWith('```')) + 1;
    const twice = names.find((name, index) => name !== '' && names.indexOf(name) < index);
    if (fence > 0) {
        const fix = 'Delete the lines that start with ```.';
        problems.add('syntax', 'a Markdown code fence is left in the file', fix, () => ({ file, line: fence, column: 1 }));
        return [];
    }
    if (twice) {
        const message = `two columns are named ${(0,_lint_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(twice)}`;
        problems.add('duplicate-key', message, 'Rename or delete one.', () => ({ file, line: headerLine, column: 1 }));
    }
    const rows = [];
    let line = headerLine + 1;
    const add = (cells, { lines }) => {
        const at = { file, line, column: 1 };
        line = headerLine + lines + 1;
        if (cells.every((cell) => cell === '') || names.every((name, index) => name === cells[index]))
            return null;
        if (cells.slice(names.findLastIndex(Boolean) + 1).some(Boolean)) {
            const message = `the row has more cells than the header has names (${cells.length} against ${names.filter(Boolean).length})`;
            problems.add('syntax', message, `Put text that holds ${(0,_lint_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(delimiter)} in double quotes, or name the column.`, () => at);
            return null;
        }
        const entries = cells.map((cell, index) => [names[index], cell]).filter(([name]) => name);
        rows.push({ fields: Object.fromEntries(entries), at, locate: () => at, delimiter });
        return null;
    };
    try {
        (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text.slice(above.join('\n').length + 1), { ...OPTIONS, delimiter, on_record: add });
    }
    catch (error) {
        if (!(error instanceof csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .CsvError */ .J$))
            throw error;
        const cause = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'is never closed' : 'is followed by more text';
        const fix = 'Put the whole cell in double quotes, and write each quote inside it twice.';
        problems.add('syntax', `a quoted cell in this row ${cause}`, fix, () => ({ file, line, column: 1 }));
    }
    return endsInTotals(rows) ? rows.slice(0, -1) : rows;
}
/** A last row of "Total" and sums, which leaves empty a column that every case fills. */
function endsInTotals(rows) {
    const cells = Object.entries(rows.at(-1)?.fields ?? {});
    const [word, ...others] = cells.map(([, cell]) => cell).filter((cell) => /\p{L}/u.test(cell));
    if (others.length > 0 || !/^(grand )?(totals?|sum|average|mean):?$/i.test(word ?? '') || rows.length < 2)
        return false;
    return cells.some(([name, cell]) => cell === '' && rows.slice(0, -1).every(({ fields }) => fields[name]));
}
/** The line and delimiter that give the most expected names; failing any, the most columns. */
function findHeader(text, knows) {
    const lines = text.slice(0, 1_000_000).split('\n', HEADER_LINES);
    const candidates = lines.flatMap((written, index) => DELIMITERS.map((delimiter) => {
        const [names = []] = (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(written, { ...OPTIONS, delimiter, skip_records_with_error: true });
        return {
            names,
            delimiter,
            line: index + 1,
            known: names.filter(knows).length,
            filled: names.filter(Boolean).length,
        };
    }));
    const mostKnown = Math.max(...candidates.map(({ known }) => known));
    const likely = candidates.filter(({ known, filled }) => known === mostKnown && filled > (mostKnown > 0 ? 0 : 1));
    const [best] = likely.filter(({ line }) => line === likely[0]?.line).sort((a, b) => b.filled - a.filled);
    return best ?? candidates.find(({ filled }) => filled > 0) ?? { names: [], delimiter: ',', line: 1 };
}


/***/ })

};

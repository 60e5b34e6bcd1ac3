export const id = 455;
export const ids = [455];
export const modules = {

/***/ 6455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readTable: () => (/* binding */ readTable)
/* harmony export */ });
/* harmony import */ var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25175);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);
/* harmony import */ var _column_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64705);
/* harmony import */ var _syntax_causes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44076);




const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a header may stand, below titles and export details. */
const HEADER_LINES = 30;
/** How many characters those lines are looked for in, so that a large file is not scanned twice. */
const HEADER_LENGTH = 1_000_000;
/** Three digits after a comma may be thousands. */
const DECIMAL_COMMA = /^-?(0,\d+|\d+,(\d\d?|\d{4,}))$/;
const QUOTED_CELL = /(?<=(?:^|[,;\t|]) *)"[^"]*(?:""[^"]*)*"/gm;
const OPTIONS = { record_delimiter: '\n', trim: true, relax_quotes: true, relax_column_count: true };
function readTable({ path: file, text }, columns, problems) {
    const { names, delimiter, line: headerLine, lastLine, doubtful } = findHeader(text, columns);
    const header = { file, line: headerLine, column: 1 };
    const table = { header, decimalComma: delimiter === ';' };
    const above = text.split('\n', lastLine);
    const fence = above.findIndex((written) => written.startsWith('```')) + 1;
    const twice = names.find((name, index) => name !== '' && names.indexOf(name) < index);
    if (fence > 0) {
        problems.add('syntax', _syntax_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .CODE_FENCE */ .Ik.message, _syntax_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .CODE_FENCE */ .Ik.fix, { file, line: fence, column: 1 });
        return [];
    }
    if (doubtful) {
        const message = 'this line could be the header, or a row under the header above it';
        const fix = 'Name a column "input", or put a blank line between the header and any title above it.';
        problems.add('syntax', message, fix, header);
        return [];
    }
    if (twice)
        problems.add('duplicate-key', `two columns are named ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(twice)}`, 'Rename or delete one.', header);
    const rows = [];
    let line = lastLine + 1;
    const add = (cells, { lines }) => {
        const at = { file, line, column: 1 };
        line = lastLine + lines + 1;
        const repeatsHeader = names.length > 1 && names.every((name, index) => name === cells[index]);
        if (repeatsHeader || cells.every((cell) => cell === ''))
            return null;
        table.decimalComma ||= cells.some((cell) => DECIMAL_COMMA.test(cell));
        if (cells.slice(names.findLastIndex(Boolean) + 1).some(Boolean)) {
            const message = `the row has more cells than the header has names (${cells.length} against ${names.filter(Boolean).length})`;
            problems.add('syntax', message, `Put text that holds ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(delimiter)} in double quotes, or name the column.`, at);
            return null;
        }
        const entries = cells.map((cell, index) => [names[index], cell]).filter(([name]) => name);
        rows.push({ fields: Object.fromEntries(entries), at, locate: () => at, table });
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
        problems.add('syntax', `a quoted cell in this row ${cause}`, fix, { file, line, column: 1 });
    }
    warnOfTotals(rows.at(-1), problems);
    return rows;
}
/** Only the user knows whether "Total" is a case, so the row is kept. */
function warnOfTotals(last, problems) {
    const cells = Object.values(last?.fields ?? {});
    const [word = '', ...others] = cells.filter((cell) => /\p{L}/u.test(cell));
    if (!last || others.length > 0 || !cells.includes('') || !/^(grand )?(totals?|sum|average|mean):?$/i.test(word))
        return;
    const message = `the last row, ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(word)}, looks like a row of totals, but is read as a case`;
    problems.add('totals-row', message, 'Delete it, unless it is a case.', last.at);
}
function splitLine(line, delimiter, columns) {
    const [names = []] = (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(line, { ...OPTIONS, delimiter, skip_records_with_error: true });
    return {
        names,
        delimiter,
        known: names.filter((name) => (0,_column_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnownName */ .XU)(name, columns)).length,
        width: names.filter(Boolean).length,
    };
}
/**
 * The first line with two expected names, or with one and as many cells as any line below it. Failing that, the first
 * with one expected name, and then the first with several cells.
 */
function findHeader(text, columns) {
    // A line break inside a quoted cell starts no row. The text has no \r of its own.
    const records = text
        .slice(0, HEADER_LENGTH)
        .replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', '\r'))
        .split('\n', HEADER_LINES);
    let lastLine = 0;
    const lines = records.map((record, index) => {
        const line = lastLine + 1;
        lastLine += record.split('\r').length;
        const splits = DELIMITERS.map((delimiter) => splitLine(record.replaceAll('\r', '\n'), delimiter, columns));
        const [best] = splits.toSorted((a, b) => b.known - a.known || b.width - a.width);
        return { ...best, splits, index, line, lastLine };
    });
    const widthAt = (index, delimiter) => lines[index]?.splits[DELIMITERS.indexOf(delimiter)]?.width ?? 0;
    const widest = ({ index, width, delimiter }) => width > 1 && lines.slice(index).every((below) => widthAt(below.index, delimiter) <= width);
    const header = lines.find((each) => each.known > 1 || (each.known > 0 && widest(each))) ??
        lines.find(({ known }) => known > 0) ??
        lines.find(({ width }) => width > 1) ??
        lines.find(({ width }) => width > 0);
    if (!header)
        return { names: [], delimiter: ',', line: 1, lastLine: 1 };
    const { index, known, width, names, delimiter } = header;
    const named = known > 1 || names.some((name) => name.toLowerCase() === 'input');
    return { ...header, doubtful: !named && widthAt(index - 1, delimiter) >= width };
}


/***/ })

};

export const id = 654;
export const ids = [654];
export const modules = {

/***/ 45654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RawTrace: () => (/* binding */ RawTrace),
/* harmony export */   Traces: () => (/* binding */ Traces)
/* harmony export */ });
/* harmony import */ var _core_remember_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45704);

const LONGEST_LOG = 1_000_000;
/** Nothing in it is masked yet. */
class RawTrace {
    /** The calls of each attempt at the trial. */
    attempts = [];
    printed = '';
    print = (text = '') => {
        if (this.printed.length <= LONGEST_LOG)
            this.printed += text;
    };
    /** A long log is cut at the end of a line, since half of a key would not be masked. */
    get log() {
        const { printed } = this;
        if (printed.length <= LONGEST_LOG)
            return printed;
        return `${printed.slice(0, printed.lastIndexOf('\n', LONGEST_LOG) + 1)}[… the rest is left out …]`;
    }
}
class Traces {
    all = new Map();
    /** Without a trial, it is the trace of all that belongs to no one case. */
    of(suiteFile, trial) {
        return (0,_core_remember_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.all, JSON.stringify([suiteFile, trial?.caseId, trial?.sample]), () => new RawTrace());
    }
}


/***/ })

};

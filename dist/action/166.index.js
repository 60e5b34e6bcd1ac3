export const id = 166;
export const ids = [166];
export const modules = {

/***/ 20166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isNationalPhone: () => (/* binding */ isNationalPhone)
/* harmony export */ });
/* harmony import */ var libphonenumber_js_max__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24871);
/* harmony import */ var libphonenumber_js_max__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43689);

/** Countries with the lengths of their numbers, which rule out most digits without the cost of parsing them. */
function plansOf(countries) {
    const metadata = new libphonenumber_js_max__WEBPACK_IMPORTED_MODULE_0__/* .Metadata */ .O();
    return countries.split(' ').map((country) => {
        metadata.selectNumberingPlan(country);
        return { country, lengths: metadata.numberingPlan?.possibleLengths() ?? [] };
    });
}
// Nearly any digits are a phone number somewhere, so national forms are read for the larger countries only.
const WITH_ZERO = plansOf('GB DE FR IT NL BE CH AT SE FI IE RO UA TR IL SA AE EG NG KE ZA IN PK BD CN TW JP KR ID VN TH PH MY AU NZ AR');
const WITHOUT_ZERO = plansOf('US CN IN BR MX CO ES IT PT PL CZ RU NO DK SG HK');
/** Fewer digits than this are a phone number only after a word that says so. */
const FEWEST_DIGITS = 9;
/** How far back to look for such a word. */
const LABEL_REACH = 40;
const LABEL = /(?:(?<![a-z])(?:t[eé]l[eé]?(?:phone|fono?|fone)?|phone|mobile?|m[oó]vil|cell|celular|handy|fax|whatsapp|call)|телефон|тел|电话|手机|電話|携帯|전화)(?:[\s\p{P}]|number|nummer|no|is|at|on|us|me|号码|番号|번호|[号是为は는]){0,9}$/iu;
/** A date, an IP address, a United States postal code, an ISBN, or a row of single digits. */
const OTHER_NUMBER = /^(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4})(?: |$)|^\d{1,3}(?:\.\d{1,3}){3}$|^\d{5}-\d{4}$|\d\D+\d$|^\d+\.\d+$/;
/** How national numbers with no leading 0 end. Amounts, which end in three digits, need a label. */
const USUAL_ENDING = /(?:\d{4}|\D\d\d\D\d\d)$/;
const groupsOf = (text) => text.match(/\d+/g) ?? [];
function isNational(written, labelled) {
    const groups = groupsOf(written);
    const digits = groups.join('');
    if (OTHER_NUMBER.test(written))
        return false;
    const zero = digits.startsWith('0');
    const telling = groups.length > 1 && digits.length >= FEWEST_DIGITS && (zero || USUAL_ENDING.test(written));
    if (!labelled && !telling)
        return false;
    return (zero ? WITH_ZERO : WITHOUT_ZERO).some(({ country, lengths }) => {
        // Russia's numbers are dialled after an 8, and in Italy the 0 is part of the number.
        const prefixed = country === 'RU' || (zero && country !== 'IT');
        if (!lengths.includes(digits.length - Number(prefixed)))
            return false;
        const number = (0,libphonenumber_js_max__WEBPACK_IMPORTED_MODULE_1__/* .parsePhoneNumber */ .l)(digits, { defaultCountry: country, extract: false });
        if (!number?.isValid())
            return false;
        if (labelled)
            return true;
        const national = zero ? number.formatNational() : number.formatNational().replace(/^0/, '');
        const [usual, [area = '']] = [groupsOf(national), groups];
        if (usual.join('') !== digits)
            return false;
        // A leading 0 and a true area code are telling by themselves. Without them, all must be grouped as is usual there.
        if (zero)
            return usual[0] === area || (area.length > 3 && Boolean(usual[0]?.startsWith(area)));
        return usual.join() === groups.join() && (groups.length > 2 || national === written);
    });
}
/** Whether some digits, at `start` in `text`, are a phone number as its own country writes it. */
function isNationalPhone(match, text, start) {
    const labelled = LABEL.test(text.slice(Math.max(0, start - LABEL_REACH), start));
    // The last group may be another number: "06 12 34 56 78 24 hours a day".
    return [...new Set([match, match.replace(/ \d{1,2}$/, '')])].some((written) => isNational(written, labelled));
}


/***/ })

};

// What the harness throws when it cannot go on, and how it reports what the learner's code threw.

/**
 * @typedef {object} Thrown As THROWN in checker/protocol.h.
 * @property {{kind: string, text: string}} cause
 * @property {number} line
 * @property {string | undefined} field
 * @property {string | undefined} missing
 * @property {string | undefined} from
 */

/** @type {WeakMap<object, object>} */
const REFUSALS = new WeakMap();

/** @type {WeakMap<object, {name: string, from: string, line: number}>} */
const MISSING_NAMES = new WeakMap();

/**
 * What to throw when the check cannot go on. checker/refusal.cpp has a sentence for each reason, and lists the details.
 * The learner's code may catch it, so it holds nothing itself.
 * @param {string} reason
 * @param {object} details
 */
function refusal(reason, details = {}) {
    const thrown = freeze({});
    weakSet(REFUSALS, thrown, { reason, ...details });
    return thrown;
}

/** @type {(thrown: any) => boolean} */
const isRefusal = (thrown) => weakGet(REFUSALS, thrown) !== undefined;

/**
 * @param {string} name One that no file defines.
 * @param {string} from The module that it was to come from, if any.
 * @param {number} line
 */
function missingNameError(name, from, line) {
    const error = new NewReferenceError(`${name} is not defined`);
    weakSet(MISSING_NAMES, error, { name, from, line });
    return error;
}

const SCRIPT_NAME = 'your-code.js';
const LINE_IN_STACK = new RegExp(`${SCRIPT_NAME}:(\\d+)`);

/**
 * A field that the learner's code may have made into anything, even a trap; undefined unless it has the type.
 * @type {(owner: any, key: string, type: string) => any}
 */
function fieldOf(owner, key, type) {
    try {
        const value = owner[key];
        return typeof value === type ? value : undefined;
    } catch {
        return undefined;
    }
}

/** @type {(error: any) => number} */
function lineOf(error) {
    if (!isError(error)) return 0;
    const inStack = firstMatch(LINE_IN_STACK, fieldOf(error, 'stack', 'string') ?? '');
    const missing = weakGet(MISSING_NAMES, error);
    if (missing) return missing.line || toNumber(inStack?.[1]) | 0;
    return toNumber(inStack?.[1] ?? fieldOf(error, 'line', 'number') ?? fieldOf(error, 'lineNumber', 'number')) | 0;
}

/** @type {(error: unknown) => string} */
const messageOf = (error) => fieldOf(error, 'message', 'string') ?? '';

/** @type {(error: unknown) => boolean} */
const isStackOverflow = (error) => isError(error) && matches(/call stack|too much recursion/i, messageOf(error));

/** @type {(error: any) => string | undefined} */
function missingNameIn(error) {
    if (!isReferenceError(error)) return undefined;
    const found = firstMatch(/^Can't find variable: (.+)$|^(.+) is not defined$/, messageOf(error));
    return found ? shortened(found[1] ?? found[2]) : undefined;
}

/**
 * An engine may quote the code that failed, which is the file's as rewrite.js has changed it.
 * @type {(text: string) => string}
 */
function asWritten(text) {
    const guarded = /\(typeof ([\w$]+) === "undefined" \? __hitbox\.need\("[\w$]+", \d+\) : \1\)/g;
    const lent = /\((?:__hitbox\.lent\(\d+, \d+\)(?:\?\.[xy])? \?\? )+([\w$.]+)\)/g;
    const unmarked = replaced(text, /\/\*hitbox \d+\*\//g, () => '');
    const unguarded = replaced(unmarked, guarded, (found) => found[1]);
    return replaced(unguarded, lent, (found) => found[1]);
}

/** @type {(error: unknown) => {kind: string, text: string}} */
function causeOf(error) {
    if (isStackOverflow(error)) return { kind: 'recursion', text: '' };
    return { kind: isError(error) ? 'error' : 'value', text: shortened(asWritten(shown(error, 1))) };
}

/** @type {(error: any) => Thrown} */
const thrownOf = (error) => ({
    cause: causeOf(error),
    line: lineOf(error),
    field: isTypeError(error) ? absent.last : undefined,
    missing: missingNameIn(error),
    from: weakGet(MISSING_NAMES, error)?.from,
});

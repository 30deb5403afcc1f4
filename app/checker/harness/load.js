// Runs the learner's file, with the same surroundings in every engine, and lists the functions that it defines.

const ORIGINAL_GLOBALS = new Set(Object.getOwnPropertyNames(globalThis));

const ofListOrValues =
    (pick) =>
    (...values) =>
        pick(...(Array.isArray(values[0]) ? values[0] : values));
const { abs, sqrt, pow, floor, ceil, round, sin, cos, atan2, PI } = Math;

/** What p5.js sketches use without declaring. The learner's own declarations hide these. */
const P5_HELPERS = {
    abs,
    sqrt,
    pow,
    floor,
    ceil,
    round,
    sin,
    cos,
    atan2,
    PI,
    min: ofListOrValues(Math.min),
    max: ofListOrValues(Math.max),
    int: Math.trunc,
    sq: (value) => value * value,
    mag: (x, y) => Math.hypot(x, y),
    dist: (x1, y1, x2, y2) => Math.hypot(x2 - x1, y2 - y1),
    constrain: (value, low, high) => Math.max(Math.min(value, high), low),
    print: writeLine,
};

function surroundings(script) {
    const module = { exports: {} };
    const require = () => {
        const line = lineAt(script, codeOnly(script).search(/\brequire\s*\(/));
        throw new Refusal('require is not available here. Put the function and its helpers in one file.', { line });
    };
    return {
        ...P5_HELPERS,
        module,
        require,
        exports: module.exports,
        console: learnersConsole,
        alert: writeLine,
        window: globalThis,
        self: globalThis,
        setTimeout: doNothing,
        setInterval: doNothing,
        requestAnimationFrame: doNothing,
        __default: undefined,
    };
}

const SCRIPT_NAME = 'your-code.js';

function lineOf(error) {
    const inStack = new RegExp(`${SCRIPT_NAME}:(\\d+)`).exec(error?.stack);
    return Number(inStack?.[1] ?? error?.line ?? error?.lineNumber) || 0;
}

const isStackOverflow = (error) => error instanceof Error && /call stack|too much recursion/i.test(error.message);

function describeThrown(error) {
    if (isStackOverflow(error)) return 'too much recursion: a function keeps calling itself';
    return shortened(error instanceof Error ? `${error.name}: ${error.message}` : `it threw ${shown(error, 1)}`);
}

function runFailure(error) {
    if (error instanceof Refusal) return error;
    const line = lineOf(error);
    const needsPage = error instanceof ReferenceError && /\b(document|Image|Audio|localStorage)\b/.test(error.message);
    const advice = needsPage ? ' There is no web page here: keep only the function and its helpers.' : '';
    return new Refusal(`The code stopped before any function was tested (${describeThrown(error)}).${advice}`, {
        line,
    });
}

/** Parses the text on its own, where a stray } or return cannot pair up with anything around it. Nothing runs. */
function syntaxFaultIn(text, opening) {
    try {
        new Function('text', 'eval(text)')(`${opening}throw null;${text}`);
    } catch (error) {
        return error?.message;
    }
}

/** Engines do not say where in an eval a syntax error is, so this finds the shortest start with the same fault. */
function checkSyntax(script, opening) {
    const fault = syntaxFaultIn(script, opening);
    if (fault === undefined) return;
    const lines = script.trimEnd().split('\n');
    if (/end of (script|input)/.test(fault)) {
        throw new Refusal('Syntax error: the code ends too soon. Is a } or ) missing?', { line: lines.length });
    }
    let [clean, faulty] = [0, lines.length];
    while (faulty - clean > 1) {
        const middle = (clean + faulty) >> 1;
        if (syntaxFaultIn(lines.slice(0, middle).join('\n') + '\n', opening) === fault) faulty = middle;
        else clean = middle;
    }
    if (/^Invalid (character|or unexpected token)/.test(fault) && /[\u2018-\u201e]/.test(lines[faulty - 1])) {
        throw new Refusal('Syntax error: this line has a curly quote. Type a straight one in its place.', { line: faulty });
    }
    const cause = fault === 'Parser error' ? 'Unexpected text. Is there a } too many?' : shortened(fault);
    throw new Refusal(`Syntax error: ${cause.replace(/(?<![.?])$/, '.')}`, { line: faulty });
}

/** Runs the script, and returns what it declares at its top level and what it exports. */
function evaluate(script) {
    const opening = isStrict(script) ? '"use strict";' : '';
    checkSyntax(script, opening);

    // Only code inside a function can see its variables, so the function starts by handing out a way to look them up.
    // All of this stands on the script's first line, to keep the line numbers.
    const given = surroundings(script);
    const wrapped =
        `(function (${Object.keys(given)}, __begin) { (function () { ${opening}` +
        `__begin(__name => eval(__name)); ${script}\n})(); })\n//# sourceURL=${SCRIPT_NAME}`;
    let lookUp;
    output.inThisCall = 0;
    try {
        (0, eval)(wrapped)(...Object.values(given), (finder) => (lookUp = finder));
    } catch (error) {
        throw runFailure(error);
    }
    refuseFlood();

    const declared = new Map();
    for (const name of namesIn(script)) {
        try {
            const value = lookUp(name);
            const isBuiltIn =
                ['this', 'arguments', '__default'].includes(name) ||
                value === given[name] ||
                (ORIGINAL_GLOBALS.has(name) && value === globalThis[name]);
            if (!isBuiltIn) declared.set(name, value);
        } catch {
            // A keyword, a field or a local name.
        }
    }
    return { declared, exports: [lookUp('__default'), given.module.exports] };
}

const isClass = (value) => typeof value === 'function' && /^class\b/.test(sourceOf(value));

function ownFunctions(owner) {
    if (Array.isArray(owner) || ArrayBuffer.isView(owner) || owner === globalThis || owner === Math) return [];
    return Object.getOwnPropertyNames(owner)
        .map((key) => [key, Object.getOwnPropertyDescriptor(owner, key).value])
        .filter(([key, value]) => typeof value === 'function' && key !== 'constructor' && !isClass(value));
}

/**
 * The learner's functions, each once, as {name, fn, owner, prototype, exported}.
 * `owner` is what `this` should be; `prototype` is set for a method of a class's instances.
 */
function loadFunctions(text) {
    const { script, exported } = asScript(text);
    const { declared, exports } = evaluate(script);
    const found = new Map();
    const add = (name, fn, details) => {
        if (sourceOf(fn).includes('[native code]') && !fn.name.startsWith('bound ')) return;
        const known = found.get(fn);
        if (!known) found.set(fn, { name, fn, aliases: [], ...details });
        else known.aliases.push(name);
        if (details.exported) found.get(fn).exported = true;
    };
    const addWithMembers = (name, value, isExported) => {
        if (Object(value) !== value) return;
        const prefix = name ? `${name}.` : '';
        if (typeof value === 'function' && !isClass(value)) add(name || 'default', value, { exported: isExported });
        for (const [key, fn] of ownFunctions(value)) add(prefix + key, fn, { owner: value, exported: isExported });
        if (typeof value !== 'function' || !value.prototype) return;
        const instance = [...declared.values()].find((other) => other instanceof value);
        for (const [key, fn] of ownFunctions(value.prototype)) {
            const owner = instance ?? Object.create(value.prototype);
            add(prefix + key, fn, { owner, prototype: value.prototype, exported: isExported });
        }
    };
    for (const [name, value] of declared) addWithMembers(name, value, exported.has(name));
    for (const value of exports) addWithMembers(typeof value === 'function' ? value.name : '', value, true);
    return [...found.values()];
}

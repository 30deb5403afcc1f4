// Runs the learner's file, with the same surroundings in every engine, and lists the functions that it defines.

function surroundings({ requireLine }) {
    const module = { exports: {} };
    const require = () => {
        throw refusal('require', { line: requireLine });
    };
    return record({
        ...P5_HELPERS,
        print: writeLine,
        module,
        require,
        exports: module.exports,
        console: { ...CONSOLE_METHODS },
        alert: writeLine,
        window: GLOBAL,
        self: GLOBAL,
        setTimeout: doNothing,
        setInterval: doNothing,
        requestAnimationFrame: doNothing,
        __default: undefined,
    });
}

const SCRIPT_NAME = 'your-code.js';
const LINE_IN_STACK = new RegExp(`${SCRIPT_NAME}:(\\d+)`);

/** A field that the learner's code may have made into anything, even a trap; undefined unless it has the type. */
function fieldOf(owner, key, type) {
    try {
        const value = owner[key];
        return typeof value === type ? value : undefined;
    } catch {
        return undefined;
    }
}

function lineOf(error) {
    if (!isError(error)) return 0;
    const inStack = firstMatch(LINE_IN_STACK, fieldOf(error, 'stack', 'string') ?? '');
    const line = inStack?.[1] ?? fieldOf(error, 'line', 'number') ?? fieldOf(error, 'lineNumber', 'number');
    return toNumber(line) | 0;
}

const messageMatches = (pattern, error) => matches(pattern, fieldOf(error, 'message', 'string') ?? '');
const isStackOverflow = (error) => isError(error) && messageMatches(/call stack|too much recursion/i, error);

/** {kind, text}, which checker/refusal.cpp puts into words. */
function causeOf(error) {
    if (isStackOverflow(error)) return { kind: 'recursion', text: '' };
    return { kind: isError(error) ? 'error' : 'value', text: shortened(shown(error, 1)) };
}

function runFailure(error) {
    if (isRefusal(error)) return error;
    const needsPage = isReferenceError(error) && messageMatches(/\b(document|Image|Audio|localStorage)\b/, error);
    return refusal(needsPage ? 'needs-page' : 'stopped-early', { line: lineOf(error), cause: causeOf(error) });
}

/** Runs the script, and returns what it declares at its top level, what it exports, and what it was given. */
function evaluate(source) {
    // Only code inside a function can see its variables, so the function starts by handing out a way to look them up.
    // All of this stands on the script's first line, to keep the line numbers.
    const given = surroundings(source);
    const names = source.names.filter((name) => name !== '__default' && name !== '__begin');
    const lookUps = names.map((name, at) => `case ${at}: return ${name};`).join(' ');
    const wrapped =
        `(function (${keysOf(given).join()}, __begin) { (function () { ${source.opening}` +
        `__begin(__at => { switch (__at) { ${lookUps} default: return __default; } }); ` +
        `${source.script}\n})(); })\n//# sourceURL=${SCRIPT_NAME}`;
    const provided = keysOf(given).map((key) => given[key]);
    let lookUp;
    output.inThisCall = 0;
    try {
        evaluateGlobally(wrapped)(...provided, (finder) => void (lookUp ??= finder));
    } catch (error) {
        throw runFailure(error);
    }
    refuseFlood();

    // A name also finds whatever has been added to Object.prototype, from which the global object inherits.
    const comesWithEngine = (name) => ORIGINAL_GLOBALS.has(name) || (name in GLOBAL && !hasOwn(GLOBAL, name));
    const declared = list();
    for (let at = 0; at < names.length; at++) {
        const name = names[at];
        try {
            const value = lookUp(at);
            const isBuiltIn =
                value === given[name] || (comesWithEngine(name) && value === fieldOf(GLOBAL, name, typeof value));
            if (!isBuiltIn) declared.push({ name, value });
        } catch {
            // A field or a local name.
        }
    }
    return { declared, exports: list(lookUp(-1), given.module.exports), provided };
}

const isClass = (value) => typeof value === 'function' && matches(/^class\b(?!\s*\()/, sourceOf(value));
const isNative = (fn) => matches(/^[^{]*\{\s*\[native code\]\s*\}\s*$/, sourceOf(fn));
const isBound = (fn) => startsWith(fieldOf(fn, 'name', 'string') ?? '', 'bound ');

function ownValue(owner, key) {
    const field = getOwnPropertyDescriptor(owner, key);
    return field && hasOwn(field, 'value') ? field.value : undefined;
}

function ownFunctions(owner) {
    if (isArray(owner) || isView(owner)) return list();
    return asList(ownKeys(owner))
        .filter((key) => typeof key === 'string' && key !== 'constructor')
        .map((key) => ({ key, fn: ownValue(owner, key) }))
        .filter(({ fn }) => typeof fn === 'function' && !isClass(fn));
}

const LONGEST_NAME = 60;

/** A name that comes back unchanged from a button or a terminal, and that no other function has. */
function distinctName(wanted, taken) {
    const printable = trimmed(replaced(wanted, /[\0-\x1F\x7F-\x9F]/g, () => ' '));
    const stem = wellFormed(trimmed(sliced(printable, 0, LONGEST_NAME))) || 'default';
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
    taken.add(name);
    return name;
}

/**
 * The learner's functions, each once, as {name, aliases, fn, owner, prototype, exported}.
 * `owner` is what `this` should be; `prototype` is set for a method of a class's instances.
 */
function loadFunctions(source, builtIns) {
    const { declared, exports, provided } = evaluate(source);
    const found = list();
    const taken = new OrderedSet();
    const add = (name, fn, { owner, prototype, exported }) => {
        if (provided.includes(fn) || (isNative(fn) && !isBound(fn))) return;
        let known = found.find((other) => other.fn === fn);
        if (!known) {
            known = { name: distinctName(name, taken), aliases: list(), fn, owner, prototype, exported };
            found.push(known);
        }
        known.aliases.push(name);
        known.exported ||= exported;
    };
    const addWithMembers = (name, value, exported) => {
        if (!isObject(value) || builtIns.includes(value)) return;
        const prefix = name ? `${name}.` : '';
        if (typeof value === 'function' && !isClass(value)) add(name || 'default', value, record({ exported }));
        for (const { key, fn } of ownFunctions(value)) add(prefix + key, fn, record({ owner: value, exported }));
        const prototype = typeof value === 'function' && ownValue(value, 'prototype');
        if (!isObject(prototype)) return;
        const owner = declared.find((other) => isPrototypeOf(prototype, other.value))?.value ?? create(prototype);
        for (const { key, fn } of ownFunctions(prototype)) {
            const hasStaticNamesake = typeof ownValue(value, key) === 'function';
            add(prefix + (hasStaticNamesake ? `prototype.${key}` : key), fn, { owner, prototype, exported });
        }
    };
    for (const { name, value } of declared) addWithMembers(name, value, source.exported.has(name));
    for (const value of exports) {
        addWithMembers(typeof value === 'function' ? fieldOf(value, 'name', 'string') : '', value, true);
    }
    return found;
}

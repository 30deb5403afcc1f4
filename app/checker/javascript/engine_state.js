// Notices when the learner's file leaves a mark on the engine: a new global, or a change to a built-in.

const ORIGINAL_GLOBALS = new OrderedSet();
for (const name of Object.getOwnPropertyNames(globalThis)) ORIGINAL_GLOBALS.add(name);

/** The built-ins that a file can reach without naming them, and the one that nearly every file names. */
const ALWAYS_WATCHED = ['Object', 'Function', 'Array', 'String', 'Number', 'Boolean', 'RegExp', 'Math'];

/**
 * @typedef {object} BuiltInsWatch
 * @property {(value: unknown) => boolean} includes Whether this is one of the watched objects.
 * @property {() => string[]} addedGlobals
 * @property {() => boolean} restore Removes those, and says whether all is now as it was.
 */

/**
 * Starts watching, before the file runs. Only the globals that it names are looked into, because an engine takes
 * milliseconds to make all of them.
 * @param {string[]} names Those in the file.
 * @returns {BuiltInsWatch}
 */
function watchBuiltIns(names) {
    const globals = list(...ALWAYS_WATCHED, ...names.filter((name) => ORIGINAL_GLOBALS.has(name)));
    const owners = new OrderedSet();
    for (const value of globals.map((name) => readField(GLOBAL, name))) {
        if (isObject(value) && value !== GLOBAL) owners.add(value);
        if (isObject(value?.prototype)) owners.add(value.prototype);
    }

    const fields = list({ owner: GLOBAL, keys: globals });
    for (const owner of owners.items) fields.push({ owner, keys: asList(/** @type {string[]} */ (ownKeys(owner))) });

    const takeMarks = () => {
        /** @type {unknown[]} */
        const marks = list();
        for (const { owner, keys } of fields) {
            marks.push(ownKeys(owner).length, getPrototypeOf(owner), isExtensible(owner));
            for (let at = 0; at < keys.length; at++) {
                const field = getOwnPropertyDescriptor(owner, keys[at]);
                marks.push(field && (hasOwn(field, 'get') ? field.get : field.value));
            }
        }
        return marks;
    };
    const before = takeMarks();
    const addedGlobals = () =>
        asList(/** @type {string[]} */ (ownKeys(GLOBAL))).filter(
            (key) => typeof key === 'string' && !ORIGINAL_GLOBALS.has(key),
        );
    return {
        addedGlobals,
        includes: (value) => value === GLOBAL || owners.has(value),
        restore() {
            for (const name of addedGlobals()) deleteProperty(GLOBAL, name);
            return takeMarks().every((mark, at) => isSame(mark, before[at]));
        },
    };
}

// The orders in which a function's parameters may take shapes, whole or in parts.

/**
 * @typedef {object} Slot
 * @property {number} shape
 * @property {string} role 'shape' for a whole one, or else a part of a form.
 * @property {boolean} [mustBeNamed] It is never guessed at.
 */

/**
 * "rectX2" as "rect x".
 * @type {(name: string) => string}
 */
function wordsOf(name) {
    const parted = replaced(name, /([a-z\d])([A-Z])/g, (found) => `${found[1]} ${found[2]}`);
    return trimmed(replaced(lowerCase(parted), /[\d_$ ]+/g, () => ' '));
}

/** @type {(words: string, role: string) => boolean} */
const namesRole = (words, role) => matches(ROLE_NAMES[role], words);

/** @type {(slot: Slot) => boolean} */
const isWhole = ({ role }) => role === 'shape';

/** @type {(slot: Slot) => boolean} */
const isNumber = ({ role }) => role !== 'shape' && !VECTOR_ROLES.includes(role);

/** @type {(words: string, role: string, kind: string) => boolean} */
function suits(words, role, kind) {
    if (role !== 'shape') return namesRole(words, role);
    return (
        matches(KINDS[kind].names, words) ||
        !list('x', 'y', 'width', 'height', 'radius').some((other) => namesRole(words, other))
    );
}

/** @type {(format: ShapeFormat, shape: number) => Slot[][]} */
function layoutsOfOne({ kind, fields }, shape) {
    const forms = KINDS[kind].forms.filter((form) => !form.includes('size') || fields.includes('size'));
    const oddForms = KINDS[kind].oddForms ?? list();
    return list(list('shape'), ...forms, ...oddForms).map((form) =>
        form.map((role) => ({ shape, role, mustBeNamed: role === 'diameter' || oddForms.includes(form) })),
    );
}

/** @type {(formats: ShapeFormat[]) => Slot[][]} */
function layoutsOfTwo(formats) {
    const areAlike = formats[0].kind === formats[1].kind;
    /** @type {Slot[][]} */
    const layouts = list();
    for (const one of areAlike ? list(0) : list(0, 1)) {
        const firsts = layoutsOfOne(formats[one], one);
        const seconds = layoutsOfOne(formats[1 - one], 1 - one);
        for (const first of firsts) {
            for (const second of seconds) {
                const inParts = !isWhole(first[0]) && !isWhole(second[0]);
                if (areAlike && inParts && second !== seconds[firsts.findIndex((form) => form === first)]) continue;
                layouts.push(list(...first, ...second));
                // A whole shape's other arguments may come last: a, b, velocity.
                if (isWhole(first[0]) && first.length > 1) layouts.push(list(first[0], ...second, ...first.slice(1)));
                if (!inParts) continue;
                // Both positions before the sizes: x1, y1, x2, y2, r1, r2.
                if (first.length > 2 && first[1].role === 'y' && second[1].role === 'y') {
                    layouts.push(
                        list(...first.slice(0, 2), ...second.slice(0, 2), ...first.slice(2), ...second.slice(2)),
                    );
                }
                // In turns: x1, x2, y1, y2, r1, r2.
                if (areAlike) layouts.push(first.flatMap((slot, at) => list(slot, second[at])));
            }
        }
    }
    return layouts;
}

/**
 * Those of the layouts that the parameters allow, likeliest first.
 * @param {Slot[][]} layouts
 * @param {Parameter[]} parameters
 * @param {ShapeFormat[]} formats
 * @param {Argument[][]} calls The file's own, with an argument for each parameter.
 * @returns {{layouts: Slot[][], guessed: boolean, spare: boolean}}
 */
function layoutsThatSuit(layouts, parameters, formats, calls = list()) {
    const words = parameters.map(({ name }) => wordsOf(name));
    const required = requiredOf(parameters);
    /** @type {(slot: Slot, at: number) => boolean} */
    const isSuited = ({ shape, role }, at) =>
        suits(words[at], role, formats[shape].kind) || (role === 'position' && parameters[at].isPlaced);
    /** @type {(layout: Slot[]) => number} */
    const suiting = (layout) => layout.filter(isSuited).length;
    /** @type {(layout: Slot[]) => number} */
    const namedKinds = (layout) =>
        layout.filter(({ shape }, at) => matches(KINDS[formats[shape].kind].names, words[at])).length;
    /** @type {(some: Slot[][], guessed: boolean, spare: boolean) => {layouts: Slot[][], guessed: boolean, spare: boolean}} */
    const ranked = (some, guessed, spare) => ({
        layouts: some.sort((a, b) => suiting(b) - suiting(a) || namedKinds(b) - namedKinds(a)),
        guessed,
        spare,
    });

    /** @type {(some: Slot[][]) => Slot[][]} */
    const asCalled = (some) => some.filter((layout) => calls.every((call) => agreesWithCall(layout, call)));
    const isTold = calls.some((call) => call.every(({ sorts }) => sorts !== ''));

    for (const leftOver of list(0, 1)) {
        const possible = layouts.filter(({ length }) => length + leftOver >= required && length <= words.length);
        const named = possible.filter((layout) => !layout.every(isWhole) && suiting(layout) === layout.length);
        const longest = larger(...named.map((layout) => layout.length));
        const whole = possible.filter((layout) => layout.every(isWhole));
        const best = named.filter((layout) => layout.length === longest);
        if (best.length > 0) return ranked(asCalled(best).length > 0 ? asCalled(best) : best, false, leftOver > 0);
        if (whole.length > 0) return ranked(whole, false, leftOver > 0);
        const unnamed = possible.filter((layout) => layout.every((slot) => isNumber(slot) && !slot.mustBeNamed));
        if (unnamed.length > 0 && leftOver === 0) return ranked(asCalled(unnamed), !isTold, false);
    }
    return ranked(list(), false, false);
}

/**
 * For a test whose sizes are fixed, and which takes only the two places, as in (x1, y1, x2, y2).
 * @type {(parameters: Parameter[], formats: ShapeFormat[]) => Slot[][]}
 */
function layoutsOfPlaces(parameters, formats) {
    if (requiredOf(parameters) !== 4 || !formats.every(({ fields }) => fields.includes('x'))) return list();
    const [x1, y1, x2, y2] = list(0, 1).flatMap((shape) => list({ shape, role: 'x' }, { shape, role: 'y' }));
    /** @type {(slot: Slot, at: number) => boolean} */
    const isNamed = ({ role }, at) =>
        list(role, role === 'x' ? 'left' : 'top').some((one) => namesRole(wordsOf(parameters[at].name), one));
    return list(list(x1, y1, x2, y2), list(x1, x2, y1, y2)).filter((layout) => layout.every(isNamed));
}

/** @type {(parameters: Parameter[] | null) => number} */
function requiredOf(parameters) {
    const firstOptional = parameters?.findIndex(({ optional }) => optional) ?? 0;
    return firstOptional < 0 ? (parameters?.length ?? 0) : firstOptional;
}

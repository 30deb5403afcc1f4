// The ways in which a function may take two shapes. A layout lists, for each parameter, {shape, role}:
// shape 0 or 1 in the task's order, and the role 'shape' for a whole object or else the number that it wants.

const FLAT_FORMS = detached({
    point: [['x', 'y']],
    circle: [
        ['x', 'y', 'radius'],
        ['x', 'y', 'diameter'],
    ],
    rect: [
        ['x', 'y', 'width', 'height'],
        ['left', 'top', 'right', 'bottom'],
        ['left', 'right', 'top', 'bottom'],
        ['x', 'width', 'y', 'height'],
        ['x', 'y', 'width', 'height', 'originX', 'originY'],
        ['x', 'y', 'originX', 'originY', 'width', 'height'],
    ],
});

/** For each role: the words that name it, and the letter that ends (or starts) short names such as "ax" and "w2". */
const ROLE_NAMES = {
    x: /\bx\b|\bleft\b|^(?!box$)[a-z]{1,6}x$|^x[ab]$/,
    y: /\by\b|\btop\b|^(?!body$|enemy$)[a-z]{1,6}y$|^y[ab]$/,
    width: /width|\bw\b|^[a-z]w$|^w[a-z]$|^(rect|box)w$/,
    height: /height|\bh\b|^[a-z]h$|^h[a-z]$|^(rect|box)h$/,
    radius: /rad|^(\w+ )?r( [ab])?$|^[a-z]r$|^r[abc]$|^circler$/,
    diameter: /diam|^(\w+ )?d$|^cd$/,
    left: /left|\b[xl]\b|^[a-z]{1,4}x$|^[abr]l$|^xmin$/,
    top: /top|\b[yt]\b|^[a-z]{1,4}y$|^[abr]t$|^ymin$/,
    right: /right|\bx\b|\br$|^[a-z]{1,4}x$|^[abr]r$|^xmax$/,
    bottom: /bottom|\by\b|\bb$|^[a-z]{1,4}y$|^[abr]b$|^ymax$/,
    originX: /(origin|offset|off|anchor|pivot|o) ?[ab]? ?x/,
    originY: /(origin|offset|off|anchor|pivot|o) ?[ab]? ?y/,
};
const KIND_NAMES = {
    point: /^p$|^pt|point|pos|mouse/,
    circle: /^c$|circ|ball|disc/,
    rect: /^r$|rect|box|paddle|wall|bounds/,
};

/** "rectX2" as "rect x". */
function wordsOf(name) {
    const parted = replaced(name, /([a-z])([A-Z])/g, (found) => `${found[1]} ${found[2]}`);
    return trimmed(replaced(lowerCase(parted), /[\d_$ ]+/g, () => ' '));
}

const namesRole = (words, role) => matches(ROLE_NAMES[role], words);
const namesKind = (words, kind) => matches(KIND_NAMES[kind], words);

function suits(words, role, kind) {
    if (role !== 'shape') return namesRole(words, role);
    return namesKind(words, kind) || !keysOf(ROLE_NAMES).some((other) => namesRole(words, other));
}

/** Every layout for a task. It is called before the learner's file runs. */
function listLayouts(kinds) {
    const formsOf = (shape) =>
        [['shape'], ...FLAT_FORMS[kinds[shape]]].map((roles) => Array.from(roles, (role) => ({ shape, role })));
    const layouts = [];
    for (const [one, other] of kinds[0] === kinds[1]
        ? [[0, 1]]
        : [
              [0, 1],
              [1, 0],
          ]) {
        for (const [i, first] of formsOf(one).entries()) {
            for (const [j, second] of formsOf(other).entries()) {
                if (kinds[0] === kinds[1] && i !== j && i > 0 && j > 0) continue;
                layouts.push([...first, ...second]);
                if (i === 0 || j === 0) continue;
                // Both positions before the sizes: x1, y1, x2, y2, r1, r2.
                if (first.length > 2 && first[1].role === 'y' && second[1].role === 'y') {
                    layouts.push([...first.slice(0, 2), ...second.slice(0, 2), ...first.slice(2), ...second.slice(2)]);
                }
                // In turns: x1, x2, y1, y2, r1, r2.
                if (kinds[0] === kinds[1]) layouts.push(first.flatMap((slot, at) => [slot, second[at]]));
            }
        }
    }
    return asList(layouts.map(asList));
}

const takesObjects = (layout) => layout.every((slot) => slot.role === 'shape');
const takesNumbers = (layout) => layout.every((slot) => slot.role !== 'shape');

/** The two whole shapes, in each order that differs. */
const objectLayouts = (task) => task.layouts.filter(takesObjects);

/**
 * The layouts that a function's parameters allow, likeliest first. `named` is false when their names do not settle
 * which number is which; `asMethod` is true when the first shape is `this`.
 */
function layoutsFor({ parameters, required, prototype }, task) {
    const choice = (layouts, named = true) => ({ layouts, named, asMethod: false });
    if (parameters === null) return choice(objectLayouts(task));
    if (parameters.length === 1 && prototype) return { ...choice(objectLayouts(task)), asMethod: true };

    const { kinds } = task;
    const words = parameters.map(wordsOf);
    const suiting = (layout) => layout.filter(({ shape, role }, at) => suits(words[at], role, kinds[shape])).length;
    const namedKinds = (layout) => layout.filter(({ shape }, at) => namesKind(words[at], kinds[shape])).length;
    const ranked = (layouts) => layouts.sort((a, b) => suiting(b) - suiting(a) || namedKinds(b) - namedKinds(a));
    const possible = task.layouts.filter(({ length }) => length >= required && length <= words.length);

    const named = possible.filter((layout) => !takesObjects(layout) && suiting(layout) === layout.length);
    const longest = larger(...named.map((layout) => layout.length));
    if (named.length > 0) return choice(ranked(named.filter((layout) => layout.length === longest)));
    if (possible.some(takesObjects)) return choice(ranked(possible.filter(takesObjects)));
    const unnamed = possible.filter(
        (layout) => takesNumbers(layout) && !layout.some((slot) => slot.role === 'diameter'),
    );
    return choice(ranked(unnamed), false);
}

/** A function from two shapes to what the learner's function returns for them. */
function bind({ fn, owner, prototype }, layout, kinds, asMethod) {
    const [one, other] = layout.map((slot) => slot.shape);
    if (asMethod) {
        const adopt = kinds.map((kind) => adopter(kind, prototype));
        if (kinds[0] !== kinds[1]) adopt[other] = (shape) => shape;
        return (...shapes) => apply(fn, adopt[one](shapes[one]), [adopt[other](shapes[other])]);
    }
    if (takesObjects(layout)) return (a, b) => apply(fn, owner, one === 0 ? [a, b] : [b, a]);
    const valueOf = (shape, role) => {
        if (role === 'shape') return shape;
        return role === 'diameter' ? shape.radius * 2 : shape[role];
    };
    const values = layout.map(() => 0);
    return (...shapes) => {
        for (let at = 0; at < layout.length; at++) values[at] = valueOf(shapes[layout[at].shape], layout[at].role);
        return apply(fn, owner, values);
    };
}

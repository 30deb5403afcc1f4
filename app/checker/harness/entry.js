// Decides which of the learner's functions is the test, and how to call it, by trying each on a few pairs.
// Being right is never a reason to prefer one function to another: two attempts in one file are ambiguous.

const VERDICT_FIELDS = [
    'hit',
    'isHit',
    'collided',
    'collides',
    'colliding',
    'isColliding',
    'collision',
    'overlaps',
    'overlapping',
    'intersects',
    'inside',
];

/** Truthiness, except that a report such as {hit: false, depth: 0} means what it says. */
function meansHit(result) {
    if (typeof result !== 'object' || result === null) return Boolean(result);
    if (result instanceof Promise) {
        throw new Refusal('The function returns a Promise. Remove async: a collision test should answer at once.');
    }
    const field = VERDICT_FIELDS.find((name) => name in result && typeof result[name] === 'boolean');
    return field === undefined || result[field];
}

const FACTS = { x: /^(x|left|right)$/, y: /^(y|top|bottom)$/ };
const FACTS_OF = {
    point: [FACTS.x, FACTS.y],
    circle: [FACTS.x, FACTS.y, /^(r|radius)$/],
    rect: [FACTS.x, FACTS.y, /^(w|width|right)$/, /^(h|height|bottom)$/],
};
const SIZE_FIELD = /\.(r|radius|w|h|width|height|left|right|top|bottom)$/;

/** How a function behaves on the samples, each {make, hit}, when called in one layout. */
function observe(candidate, layout, { kinds, samples }) {
    const call = bind(candidate, layout, kinds, candidate.asMethod);
    const reads = [new Set(), new Set()];
    const seen = { layout, throws: false, hasEffects: false, right: true };
    const watched = (shape, at) =>
        new Proxy(shape, {
            get: (target, key, receiver) => (reads[at].add(key), Reflect.get(target, key, receiver)),
            set: (target, key, value) => ((seen.hasEffects = true), Reflect.set(target, key, value)),
        });
    const results = [];
    const verdicts = new Set();
    absent.seen.clear();
    for (const { make, hit } of samples) {
        output.inThisCall = 0;
        try {
            const result = call(...make().map(watched));
            results.push(result);
            verdicts.add(meansHit(result));
            seen.right &&= meansHit(result) === hit;
        } catch (error) {
            Object.assign(seen, { throws: true, right: false });
            if (isStackOverflow(error) || error instanceof Refusal) break;
        }
        seen.hasEffects ||= output.inThisCall > 0;
    }
    const knows = (at, fact) => [...reads[at]].some((key) => typeof key === 'string' && fact.test(key));
    const isYesOrNo = (result) => result === 0 || result === 1 || typeof result !== 'number';
    return {
        ...seen,
        varies: verdicts.size > 1,
        misfits: [...absent.seen].filter((field) => SIZE_FIELD.test(field)).length,
        readsBoth: reads.every((_, at) => knows(at, FACTS.x) || knows(at, FACTS.y)),
        readsAll: kinds.every((kind, at) => FACTS_OF[kind].every((fact) => knows(at, fact))),
        givesNoVerdict: !seen.throws && results.every((result) => result === undefined || typeof result === 'string'),
        decides:
            results.some((result) => typeof result === 'boolean') || (results.every(isYesOrNo) && verdicts.size > 1),
    };
}

/** The items for which `score` is highest. */
function best(items, score) {
    const highest = Math.max(...items.map((item) => Number(score(item))));
    return items.filter((item) => Number(score(item)) === highest);
}

/** The candidate with its likeliest layout and its behaviour in that layout. */
function tried(candidate, task) {
    let trials = candidate.layouts.map((layout) => observe(candidate, layout, task));
    // Objects in the wrong order lack the fields that are read or, if copied first, give one answer throughout.
    // Bare numbers give no such sign.
    if (takesObjects(trials[0].layout))
        trials = best(
            best(trials, (trial) => -trial.misfits),
            (trial) => trial.varies,
        );
    return { ...candidate, ...best(trials, (trial) => trial.right)[0] };
}

/** The functions that one mentions, directly or through other functions. */
function helpersOf(caller, functions) {
    const reached = new Set([caller.fn]);
    for (const fn of reached) {
        const { mentions } = functions.find((other) => other.fn === fn);
        for (const other of functions) if (mentions.has(other.shortName)) reached.add(other.fn);
    }
    reached.delete(caller.fn);
    return reached;
}

const listed = (names) => (names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names[0]);
const namesOf = (functions) => functions.slice(0, 12).map(({ name }) => name.slice(0, 60));

function wrongParameters(candidate, { kinds, origins }) {
    const count = parametersOf(candidate.fn).length;
    const numbers = numbersIn(kinds[0], origins) + numbersIn(kinds[1], origins);
    return new Refusal(
        `${candidate.name} takes ${count} argument${count === 1 ? '' : 's'}, but this task needs two ` +
            `shapes (${kinds.join(', ')}) or their ${numbers} numbers.`,
    );
}

/** The outermost of several functions that could each be the test. */
function outermost(fitting, functions) {
    const isWholeTest = (one) => one.misfits === 0 && one.readsAll && one.decides;
    // A file may hold the tests for other pairs of shapes too.
    let suitable = fitting.some(isWholeTest) ? fitting.filter((one) => one.misfits === 0) : fitting;
    if (suitable.some((one) => one.exported && isWholeTest(one))) suitable = suitable.filter((one) => one.exported);
    const helpers = new Map(suitable.map((one) => [one, helpersOf(one, functions)]));
    const calls = (one, other) => helpers.get(one).has(other.fn) && !helpers.get(other).has(one.fn);

    // A function that gives no verdict and calls a whole test is using it, if it logs or moves something.
    // If it does neither, it may as well be the test with its return forgotten.
    const users = suitable.filter(
        (one) => one.givesNoVerdict && suitable.some((other) => calls(one, other) && isWholeTest(other)),
    );
    const tests = suitable.filter((one) => !users.includes(one));
    let roots = tests.filter((one) => !tests.some((other) => calls(other, one)));
    roots = best(roots, (one) => one.readsBoth || one.throws);
    roots = best(roots, (one) => one.decides || one.throws || (one.givesNoVerdict && !one.hasEffects && one.readsAll));
    roots = best(roots, (one) => one.readsAll || one.throws);
    return best([...roots, ...users.filter((one) => !one.hasEffects)], (one) => Boolean(one.exported));
}

function named(functions, wanted) {
    const exact = functions.filter(({ name, aliases }) => name === wanted || aliases.includes(wanted));
    const matches = exact.length > 0 ? exact : functions.filter(({ name }) => name.endsWith(`.${wanted}`));
    if (matches.length > 0) return matches;
    const candidates = namesOf(functions);
    throw new Refusal(`There is no function called ${shortened(wanted)}. The code has ${listed(candidates)}.`, {
        candidates,
    });
}

/** {name, layout, asMethod} for the function to check. `task` is {kinds, origins, samples}. */
function chooseEntry(loaded, wanted, task) {
    if (loaded.length === 0) throw new Refusal('There is no function to check. Write one that takes the two shapes.');
    const functions = loaded.map((one) => ({
        ...one,
        ...layoutsFor(one, task.kinds),
        shortName: one.name.split('.').pop(),
        mentions: namesIn(sourceOf(one.fn)),
    }));
    const offered = wanted ? named(functions, wanted) : functions;
    let fitting = offered.filter((one) => one.layouts.length > 0).map((one) => tried(one, task));

    if (!fitting.some((one) => one.readsBoth && one.decides)) {
        // Perhaps the test has a third parameter that it can do without, or is a stub with none.
        const withShapes = (one) => tried({ ...one, layouts: objectLayouts(task.kinds), named: true }, task);
        const unfit = offered.filter((one) => one.layouts.length === 0);
        const spare = unfit
            .filter((one) => one.fn.length === 3)
            .map(withShapes)
            .filter((one) => one.readsBoth);
        const stubs = offered.length === 1 ? unfit.filter((one) => one.fn.length === 0).map(withShapes) : [];
        fitting.push(...spare, ...stubs);

        const longest = best(unfit, (one) => one.fn.length)[0];
        const onlyHelpers = longest?.fn.length > 3 && fitting.every((one) => helpersOf(longest, functions).has(one.fn));
        if (fitting.length === 0 || onlyHelpers) throw wrongParameters(longest, task);
    }

    if (fitting.length > 1) fitting = outermost(fitting, functions);
    if (fitting.length > 1) {
        const candidates = namesOf(fitting);
        throw new Refusal(`More than one function could be the test: ${listed(candidates)}.`, { candidates });
    }
    const [entry] = fitting;
    if (!entry.named && !entry.right && task.kinds[0] !== task.kinds[1]) {
        const example = task.kinds.flatMap((kind) =>
            FLAT_FORMS[kind][0].map((role) => kind + role[0].toUpperCase() + role.slice(1)),
        );
        throw new Refusal(
            `The order of the arguments of ${entry.name} is ambiguous, and no usual order makes it right. ` +
                `Name them like (${example.join(', ')}), or take two shapes.`,
        );
    }
    return entry;
}

// Decides which of the learner's functions is the test, and how to call it, by trying each on a few pairs.
// Being right is never a reason to prefer one function to another: two attempts in one file are ambiguous.

const VERDICT_FIELDS = list(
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
);

/** Truthiness, except that a report such as {hit: false, depth: 0} means what it says. */
function meansHit(result) {
    if (typeof result !== 'object' || result === null) return !!result;
    if (isPromise(result)) throw refusal('promise');
    const field = VERDICT_FIELDS.find((name) => defines(result, name) && typeof result[name] === 'boolean');
    return field === undefined || result[field];
}

const FACTS = { x: /^(x|left|right)$/, y: /^(y|top|bottom)$/ };
const FACTS_OF = detached({
    point: [FACTS.x, FACTS.y],
    circle: [FACTS.x, FACTS.y, /^(r|radius)$/],
    rect: [FACTS.x, FACTS.y, /^(w|width|right)$/, /^(h|height|bottom)$/],
});
const SIZE_FIELD = /\.(r|radius|w|h|width|height|left|right|top|bottom)$/;

/** How a function behaves on the samples, each {make, hit}, when called in one layout. */
function observe(candidate, layout, { kinds, samples }) {
    const call = bind(candidate, layout, kinds, candidate.asMethod);
    const reads = list(new OrderedSet(), new OrderedSet());
    const seen = { layout, throws: false, hasEffects: false, right: true };
    const watchers = reads.map((read) =>
        record({
            get: (target, key, receiver) => (read.add(key), readField(target, key, receiver)),
            set: (target, key, value) => ((seen.hasEffects = true), writeField(target, key, value)),
        }),
    );
    const results = list();
    const verdicts = new OrderedSet();
    absent.seen = new OrderedSet();
    for (const { make, hit } of samples) {
        output.inThisCall = 0;
        try {
            const result = call(new NewProxy(make(0), watchers[0]), new NewProxy(make(1), watchers[1]));
            results.push(result);
            verdicts.add(meansHit(result));
            seen.right &&= meansHit(result) === hit;
        } catch (error) {
            seen.throws = true;
            seen.right = false;
            if (isStackOverflow(error) || isRefusal(error)) break;
        }
        seen.hasEffects ||= output.inThisCall > 0;
    }
    const knows = (at, fact) => reads[at].items.some((key) => typeof key === 'string' && matches(fact, key));
    const varies = verdicts.items.length > 1;
    const isYesOrNo = (result) => result === 0 || result === 1 || typeof result !== 'number';
    return {
        ...seen,
        varies,
        misfits: absent.seen.items.filter((field) => matches(SIZE_FIELD, field)).length,
        readsBoth: reads.every((_, at) => knows(at, FACTS.x) || knows(at, FACTS.y)),
        readsAll: kinds.every((kind, at) => FACTS_OF[kind].every((fact) => knows(at, fact))),
        givesNoVerdict: !seen.throws && results.every((result) => result === undefined || typeof result === 'string'),
        decides: results.some((result) => typeof result === 'boolean') || (results.every(isYesOrNo) && varies),
    };
}

/** The items for which `score` is highest. */
function best(items, score) {
    const highest = larger(...items.map((item) => toNumber(score(item))));
    return items.filter((item) => toNumber(score(item)) === highest);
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
    const reached = new OrderedSet();
    const reach = ({ mentions }) => {
        for (const other of functions.filter(({ shortName }) => mentions.has(shortName))) {
            if (other.fn === caller.fn || reached.has(other.fn)) continue;
            reached.add(other.fn);
            reach(other);
        }
    };
    reach(caller);
    return reached;
}

const namesOf = (functions) => functions.slice(0, 12).map(({ name }) => name);

function wrongParameters({ name, parameters }, { kinds, origins }) {
    const numbers = numbersIn(kinds[0], origins) + numbersIn(kinds[1], origins);
    return refusal('wrong-parameters', { name, count: parameters.length, text: kinds.join(', '), numbers });
}

/** The outermost of several functions that could each be the test. */
function outermost(fitting, functions) {
    const isWholeTest = (one) => one.misfits === 0 && one.readsAll && one.decides;
    // A file may hold the tests for other pairs of shapes too.
    let suitable = fitting.some(isWholeTest) ? fitting.filter((one) => one.misfits === 0) : fitting;
    if (suitable.some((one) => one.exported && isWholeTest(one))) suitable = suitable.filter((one) => one.exported);
    suitable = suitable.map((one) => ({ ...one, helpers: helpersOf(one, functions) }));
    const calls = (one, other) => one.helpers.has(other.fn) && !other.helpers.has(one.fn);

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
    return best(list(...roots, ...users.filter((one) => !one.hasEffects)), (one) => one.exported);
}

/** A function's own name, which is what a report offers, always picks that one alone. */
function named(functions, wanted) {
    const ways = list(
        ({ name }) => name === wanted,
        ({ aliases }) => aliases.includes(wanted),
        ({ aliases }) => endsWith(aliases[0], `.${wanted}`),
    );
    const way = ways.find((isMeant) => functions.some(isMeant));
    if (way) return functions.filter(way);
    throw refusal('no-such-function', { name: shortened(wanted), candidates: namesOf(functions) });
}

function unnamedParameters(count) {
    const parameters = list();
    while (parameters.length < count) parameters.push('');
    return parameters;
}

/** A loaded function, with what its source says of it. */
function examined(loaded, task) {
    const tokens = tokensOf(sourceOf(loaded.fn));
    const length = ownValue(loaded.fn, 'length');
    const required = typeof length === 'number' ? length : 0;
    const parameters = isNative(loaded.fn) ? unnamedParameters(required) : parametersIn(tokens);
    const one = {
        ...loaded,
        parameters,
        required,
        shortName: split(loaded.aliases[0], '.').pop(),
        mentions: namesIn(tokens),
    };
    return { ...one, ...layoutsFor(one, task) };
}

/** {name, layout, asMethod} for the function to check. `task` is {kinds, origins, layouts, samples}. */
function chooseEntry(loaded, wanted, task) {
    if (loaded.length === 0) throw refusal('no-function', { name: wanted });
    const functions = loaded.map((one) => examined(one, task));
    const offered = wanted ? named(functions, wanted) : functions;
    let fitting = offered.filter((one) => one.layouts.length > 0).map((one) => tried(one, task));

    if (!fitting.some((one) => one.readsBoth && one.decides)) {
        // Perhaps the test has a third parameter that it can do without, or is a stub with none.
        const withShapes = (one) => tried({ ...one, layouts: objectLayouts(task), named: true }, task);
        const unfit = offered.filter((one) => one.layouts.length === 0);
        const spare = unfit
            .filter((one) => one.required === 3)
            .map(withShapes)
            .filter((one) => one.readsBoth);
        const stubs = offered.length === 1 ? unfit.filter((one) => one.required === 0).map(withShapes) : list();
        fitting.push(...spare, ...stubs);

        const longest = best(unfit, (one) => one.required)[0];
        const onlyHelpers = longest?.required > 3 && fitting.every((one) => helpersOf(longest, functions).has(one.fn));
        if (fitting.length === 0 || onlyHelpers) throw wrongParameters(longest, task);
    }

    if (fitting.length > 1) fitting = outermost(fitting, functions);
    if (fitting.length > 1) throw refusal('several-functions', { candidates: namesOf(fitting) });
    const [entry] = fitting;
    if (!entry.named && !entry.right && task.kinds[0] !== task.kinds[1]) {
        const example = task.kinds.flatMap((kind) =>
            FLAT_FORMS[kind][0].map((role) => kind + upperCase(role[0]) + sliced(role, 1)),
        );
        throw refusal('ambiguous-order', { name: entry.name, text: example.join(', ') });
    }
    return { name: entry.name, layout: entry.layout, asMethod: entry.asMethod };
}

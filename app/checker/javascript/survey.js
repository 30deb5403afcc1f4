// Tries every way to call every function on a few cases, and says what happened. The checker draws the conclusions.

const VERDICT_FIELDS = list(
    ...['hit', 'isHit', 'collided', 'collides', 'colliding', 'isColliding', 'collision', 'overlaps', 'overlapping'],
    ...['intersects', 'inside', 'collide', 'overlap', 'intersect', 'isIntersecting', 'result', '0'],
);

const TURNS_FOR_A_TRIAL = 20_000;

/**
 * Truthiness, except that a report such as {hit: false, depth: 0} means what it says.
 * @type {(result: any) => boolean}
 */
function meansHit(result) {
    if (typeof result === 'function') weakGet(STAND_INS, result)?.use();
    if (typeof result !== 'object' || result === null) return !!result;
    if (isPromise(result)) throw refusal('promise');
    if (running.hasList && isArray(result)) return result.length > 0;
    const field = VERDICT_FIELDS.find((name) => defines(result, name) && typeof result[name] === 'boolean');
    return field === undefined || result[field];
}

/** @type {(result: unknown) => string} */
function letterFor(result) {
    if (wantedNumbers.count > 0) return keepNumbers(result);
    if (result === undefined) return 'u';
    return meansHit(result) ? '1' : '0';
}

/** @type {(result: unknown) => string} */
function sortOf(result) {
    if (result === undefined) return 'nothing';
    if (typeof result === 'boolean' || result === 0 || result === 1) return 'boolean';
    if (typeof result === 'string') return 'text';
    return typeof result === 'number' ? 'number' : 'object';
}

/**
 * The fields behind the keys that were read from a shape.
 * @type {(keys: string[], format: ShapeFormat, type: ShapeType | undefined) => string[]}
 */
function fieldsBehind(keys, { kind, fields }, type) {
    const behind = keys.flatMap((key) => {
        const reads = (aliasOf(kind, ON_THE_GROUND[key] ?? key) ?? (type && aliasByLastWord(type, kind, key)))?.reads;
        // These hold or work out the shape's numbers where no watcher sees it.
        const mayHoldAll =
            matches(/^\d$|bound|box|rect$|body|collider|sides|edges|half|^rad$/i, key) &&
            !absent.seen.has(`${kind}.${key}`);
        return mayHoldAll ? fields : (reads ?? list());
    });
    return fields.filter((field) => behind.includes(field));
}

/** @type {(kind: string, fields: string[], key: string) => boolean} */
function isGiven(kind, fields, key) {
    const known = aliasOf(kind, key);
    return known !== undefined && known.isPrimary && fields.includes(known.reads[0]);
}

/**
 * All of them, for a shape that could not be watched.
 * @type {(format: ShapeFormat, keys: string[] | undefined, type: ShapeType | undefined) => string[]}
 */
function fieldsRead(format, keys, type) {
    if (format.fields.length === 0) return keys?.length === 0 ? list() : list('corners');
    return keys ? fieldsBehind(keys, format, type) : format.fields;
}

/** @type {(candidate: Candidate, way: Way, formats: ShapeFormat[], usage: Usage, cases: Numbers[]) => object} */
function trialOf(candidate, way, formats, usage, cases) {
    const MOST_THROWS = 3;
    const CASES_TO_SHOW_INTEREST = 8;
    /** @type {OrderedSet<string>[]} */
    const keys = formats.map(() => new OrderedSet());
    let effects = candidate.outline.acts;
    const watchers = keys.map((read) =>
        record({
            /** @type {(target: object, key: string | symbol, receiver: object) => unknown} */
            get: (target, key, receiver) => (
                read.add(typeof key === 'string' ? key : ''),
                readField(target, key, receiver)
            ),
            /** @type {(target: object, key: string | symbol, value: unknown) => boolean} */
            set: (target, key, value) => ((effects = true), writeField(target, key, value)),
        }),
    );
    // A private field cannot be read through a watcher, and a closure is not.
    const isWatched = formats.map((_, shape) => {
        const isClosed =
            way.types[shape] &&
            (sourceFiles[0].unit?.outline.hasPrivateFields || (shape === way.self && !candidate.outline.usesThis));
        return !isClosed && way.layout.every((slot) => slot.shape !== shape || isWhole(slot));
    });
    const call = bind(candidate, way, formats, usage, (shape, at) =>
        isWatched[at] ? new NewProxy(shape, watchers[at]) : shape,
    );

    const gives = new OrderedSet();
    let answers = '';
    let throws = 0;
    /** @type {Thrown | undefined} */
    let thrown;
    absent.seen = new OrderedSet();
    running.passedOver = list();
    for (let at = 0; at < cases.length && throws < MOST_THROWS; at += 2) {
        if (
            answers.length === CASES_TO_SHOW_INTEREST &&
            keys.some((read, shape) => isWatched[shape] && read.items.length === 0)
        )
            break;
        output.inThisCall = 0;
        absent.last = undefined;
        fuel.left = TURNS_FOR_A_TRIAL;
        try {
            const result = call(cases[at], cases[at + 1]);
            answers += letterFor(result);
            gives.add(sortOf(result));
            // An angle or a distance is no answer, and a game has many functions that give one.
            const isMeasure = wantedNumbers.count === 0 && typeof result === 'number' && (result < 0 || !matches(/0/, answers));
            if (isMeasure && !candidate.outline.compares && answers.length >= 2 * CASES_TO_SHOW_INTEREST) break;
        } catch (error) {
            answers += 'x';
            thrown ??= thrownOf(error);
            throws += isStackOverflow(error) || isRefusal(error) || error === OUT_OF_FUEL ? MOST_THROWS : 1;
        }
        effects ||= output.inThisCall > 0 || running.passedOver.length > 0;
    }
    fuel.left = Infinity;

    // A class's own width is no less foreign to a point for being there.
    const foreign = formats.flatMap(({ kind, fields }, shape) =>
        keys[shape].items
            .filter((key) => KINDS[kind].foreign.includes(key) && !isGiven(kind, fields, key))
            .map((key) => `${kind}.${key}`),
    );
    const reads = formats.map((format, shape) => {
        const roles = way.layout.filter((slot) => slot.shape === shape).map(({ role }) => role);
        if (roles.length === 2 && roles[0] === 'x' && roles[1] === 'y') return roles;
        return fieldsRead(format, isWatched[shape] ? keys[shape].items : undefined, way.types[shape]);
    });
    // A game that asks about its player is no shape itself.
    const isMereHolder = way.self >= 0 && !thrown && reads[way.self].length === 0;
    return {
        numbers: !way.layout.every(isWhole),
        guessed: way.guessed,
        order: way.guessed ? way.layout.map(({ shape, role }) => `${formats[shape].kind}.${role}`) : undefined,
        spare: way.spare || isMereHolder,
        indirect: running.hasList || (way.lent.length > 0 && candidate.outline.reachesFar),
        answers,
        values: takeValues(),
        gives: gives.items,
        reads,
        absent: list(...absent.seen.items, ...foreign.filter((field) => !absent.seen.has(field))),
        effects,
        thrown,
    };
}

/**
 * @param {Catalogue} catalogue
 * @param {ShapeFormat[]} formats
 * @param {Numbers[]} cases
 * @param {string} only
 * @returns {{listed: object[], steps: (() => boolean)[]}} Each step fills in one function's ways, and says whether it
 *     may have changed the game.
 */
function planSurvey(catalogue, formats, cases, only) {
    const { functions, types } = catalogue;
    const FEW = 3;
    const entries = functions.map((candidate) => {
        const { name, aliases, exported, outline } = candidate;
        const helpers = helpersOf(candidate, functions);
        const isWorthTrying =
            functions.length <= FEW ||
            outline.compares ||
            outline.returns ||
            helpers.some((one) => one.outline.compares && one.outline.returns);
        const listed = {
            name,
            aliases,
            exported,
            line: outline.line,
            parameters: requiredOf(outline.parameters),
            returns: outline.returns,
            compares: outline.compares,
            loops: outline.loops,
            calls: helpers.map((helper) => functions.findIndex((one) => one === helper)),
            /** @type {object[]} */
            ways: list(),
        };
        const acts = outline.acts || helpers.some((one) => one.outline.acts);
        return { candidate, listed, acts, isTried: only ? name === only : isWorthTrying };
    });
    // Those that change things go last, so that they cannot spoil the others' answers.
    const tried = entries.filter(({ isTried }) => isTried).sort((a, b) => toNumber(a.acts) - toNumber(b.acts));
    const steps = tried.map(({ candidate, listed, acts }) => () => {
        // Nothing is gained by playing a whole frame of the game.
        if (candidate.outline.parameters?.length === 0 && !candidate.outline.returns) return false;
        const usage = usageOf(candidate, catalogue);
        listed.ways = waysOf(candidate, formats, usage, types).map((way) =>
            trialOf(candidate, way, formats, usage, cases),
        );
        return acts && listed.ways.length > 0;
    });
    return { listed: entries.map(({ listed }) => listed), steps };
}

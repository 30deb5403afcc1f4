// Turns what the probes report during one call into the steps of checker/protocol.h. It runs none of the learner's code.

const MOST_STEPS = 1500;
const TURNS_FOR_A_RECORDING = 100_000;

/** @typedef {{site: Site, values: Record<number, unknown>, depth: number}} Working An expression that has begun. */

const recording = {
    /** The outline of the function whose call starts the recording, after the shapes have been built. */
    awaited: -1,
    isOn: false,
    /** Looking into an object runs code if it is a Proxy, which nothing tells from any other. */
    looksIntoObjects: true,
    isCut: false,
    /** @type {object[]} */
    steps: list(),
    /** @type {WatchedFunction[]} */
    functions: list(),
    /** @type {Working[]} */
    open: list(),
};

/** @type {(value: unknown, depth?: number) => string} */
function valueText(value, depth = 0) {
    const [LONGEST_TEXT, MOST_ITEMS] = [30, 6];
    if (typeof value === 'number') return replaced(toText(value), /(\.\d{4})\d{2,}/g, (found) => `${found[1]}…`);
    if (typeof value === 'string')
        return `"${sliced(value, 0, LONGEST_TEXT)}${value.length > LONGEST_TEXT ? '…' : ''}"`;
    if (typeof value === 'bigint') return value < 1e30 && value > -1e30 ? `${value}n` : '…n';
    if (typeof value === 'symbol' || typeof value === 'function') return typeof value;
    if (!isObject(value)) return toText(value);
    const object = /** @type {any} */ (value);
    if (depth > 1 || !recording.looksIntoObjects || isView(object) || isStandIn(object)) return '{…}';
    const keys = isArray(object) ? undefined : keysOf(object);
    const count = (keys ?? object).length;
    const items = list();
    for (let at = 0; at < smaller(count, MOST_ITEMS); at++) {
        const field = getOwnPropertyDescriptor(object, keys ? keys[at] : at);
        const item = field && hasOwn(field, 'value') ? valueText(field.value, depth + 1) : '…';
        items.push(keys ? `${sliced(keys[at], 0, LONGEST_TEXT)}: ${item}` : item);
    }
    if (count > MOST_ITEMS) items.push('…');
    return shortened(keys ? `{${items.join(', ')}}` : `[${items.join(', ')}]`);
}

/** @type {(wording: Wording[], values: Record<number, unknown>) => string} */
function withValues(wording, values) {
    const parts = wording.map(({ text, probe, source, isOperand }) => {
        if (!(probe in values) || isObject(values[probe])) return text + source;
        const value = valueText(values[probe]);
        return text + (isOperand && value[0] === '-' ? `(${value})` : value);
    });
    return shortened(parts.join(''));
}

/** @type {(clause: Clause, values: Record<number, unknown>) => string[]} */
function stagesOf({ wording, sides, probe }, values) {
    const stages = list(withValues(wording, values));
    if (!(probe in values)) return stages;
    if (sides.length > 0 && sides.every((side) => !isObject(values[side.probe])))
        stages.push(withValues(sides, values));
    stages.push(valueText(values[probe]));
    return stages;
}

/** @type {(site: Site) => boolean} */
function hasRoomFor({ kind, owner }) {
    // However long the run, where it ended is wanted.
    const isEnd = kind === 'return' && owner === recording.functions[0];
    const hasRoom = recording.steps.length < (isEnd ? 2 * MOST_STEPS : MOST_STEPS);
    recording.isCut ||= !hasRoom;
    return hasRoom;
}

/** @type {(site: Site, details: object) => void} */
function addStep({ kind, owner, line, column, name }, details) {
    if (!recording.functions.includes(owner)) recording.functions.push(owner);
    const place = recording.functions.findIndex((one) => one === owner);
    recording.steps.push({ kind, function: place, line, column, name, ...details });
}

/** @type {(working: Working, wasFinished: boolean) => void} */
function addClauses({ site, values }, wasFinished) {
    for (const clause of site.clauses) {
        const { line, probe, wording } = clause;
        if (!wasFinished && !(probe in values) && !wording.some((part) => part.probe in values)) continue;
        const kind = wasFinished && !(probe in values) ? 'skipped' : 'value';
        addStep(site, { kind, line, name: '', stages: stagesOf(clause, values) });
    }
}

const RECORDER_HOOKS = freeze({
    /** @type {(index: number, values: unknown[]) => void} */
    called(index, values) {
        const site = sites[index];
        recording.isOn ||= site.owner.outline === recording.awaited;
        if (!recording.isOn || !hasRoomFor(site)) return;
        const named = site.parameters.map((name, at) =>
            site.kind === 'call' && isObject(values[at]) ? '' : `${name} = ${valueText(values[at])}`,
        );
        addStep(site, { stages: list(shortened(named.filter((text) => text !== '').join(', '))) });
    },
    /** @type {(index: number) => void} */
    passed(index) {
        const site = sites[index];
        if (!recording.isOn || !hasRoomFor(site)) return;
        addStep(site, { stages: site.kind === 'return' ? list('undefined') : list() });
    },
    /** @type {(index: number) => Working | undefined} */
    begin(index) {
        if (!recording.isOn || !hasRoomFor(sites[index])) return undefined;
        const working = { site: sites[index], values: record({}), depth: recording.open.length };
        recording.open.push(working);
        return working;
    },
    /** @type {(index: number, probe: number, value: unknown) => unknown} */
    saw(index, probe, value) {
        // Those above its own were left open by an error that has been caught.
        for (let at = recording.open.length - 1; at >= 0; at--) {
            if (recording.open[at].site !== sites[index]) continue;
            recording.open[at].values[probe] = value;
            break;
        }
        return value;
    },
    /** @type {(working: Working | undefined, value: unknown) => unknown} */
    done(working, value) {
        if (!working) return value;
        const { site, values, depth } = working;
        recording.open.length = smaller(depth, recording.open.length);
        if (site.isCompound) addClauses(working, true);
        const stages = site.isCompound ? list(valueText(value)) : stagesOf(site.clauses[0], values);
        addStep(site, { stages, holds: !!value });
        return value;
    },
});

/**
 * Makes one call with its steps recorded.
 * @type {(outline: Outline | undefined, call: () => unknown) => unknown}
 */
function withRecording(outline, call) {
    recording.awaited = outline?.id ?? -1;
    recording.isOn = !outline;
    fuel.left = TURNS_FOR_A_RECORDING;
    try {
        return call();
    } finally {
        recording.isOn = false;
        recording.awaited = -1;
    }
}

/** What was recorded since the last time, for a reply. */
function takeRecording() {
    const unfinished = recording.open.splice(0).pop();
    if (unfinished && !recording.isCut) addClauses(unfinished, false);
    const taken = {
        steps: recording.steps.splice(0),
        functions: recording.functions.splice(0),
        cut: recording.isCut,
        endless: fuel.left < 0,
    };
    recording.isCut = false;
    fuel.left = Infinity;
    return taken;
}

// Answers Hitbox's requests (see learner_script.h). A request is a line of JSON, then any pairs; a reply is JSON.

const { parse, stringify } = JSON;
const { now } = Date;

/** A long batch is answered in parts, so that a slow function is not taken for an endless loop. */
const SLICE_MILLISECONDS = 500;

let task; // {source, function, kinds, origins}
let functions;
let entry; // {name, layout, asMethod}
let callEntry;
let batch; // {numbers, count, done, stopAtThrow}
let offsets; // Of each shape among a pair's numbers, and of the next pair.
let shapeTypes;

const shapeAt = (numbers, pair, shape) =>
    new shapeTypes[shape](numbers, pair * offsets[2] + offsets[shape], task.origins);

/** Runs the file again, which forgets whatever earlier calls left in its variables. */
function reload() {
    functions = silently(() => loadFunctions(task.source));
    const fresh = functions.find(({ name }) => name === entry.name);
    if (!fresh) throw new Refusal(`${entry.name} was not there when the code was run a second time.`);
    callEntry = bind(fresh, entry.layout, task.kinds, entry.asMethod);
    absent.seen.clear();
}

/** One letter: 1 for a hit, 0 for a miss, u for undefined, x for an exception. `notes` collects anything odd. */
function answerFor(numbers, index, notes) {
    output.inThisCall = 0;
    absent.last = undefined;
    let answer;
    try {
        const result = callEntry(shapeAt(numbers, index, 0), shapeAt(numbers, index, 1));
        answer = result === undefined ? 'u' : meansHit(result) ? '1' : '0';
        if (answer === '1' && result !== true) notes.truthy ??= shortened(shown(result, 1));
    } catch (error) {
        if (error instanceof Refusal) throw error;
        if (isStackOverflow(error))
            throw new Refusal(`${entry.name} stopped with ${describeThrown(error)}.`, { line: lineOf(error) });
        const field = error instanceof TypeError ? absent.last : undefined;
        notes.thrown ??= { cause: describeThrown(error), line: lineOf(error), field };
        answer = 'x';
    }
    refuseFlood();
    return answer;
}

function continueBatch() {
    const reply = { answers: '', function: entry.name };
    const stopAt = now() + SLICE_MILLISECONDS;
    while (batch.done < batch.count && now() < stopAt) {
        reply.answers += answerFor(batch.numbers, batch.done++, reply);
        if (reply.thrown && batch.stopAtThrow) batch.count = batch.done;
    }
    return { ...reply, more: batch.done < batch.count, absent: [...absent.seen] };
}

function startBatch(numbers, stopAtThrow) {
    batch = { numbers, count: numbers.length / offsets[2], done: 0, stopAtThrow };
    return continueBatch();
}

/**
 * Whether an absent field is used as though it were there, and not just looked for as in `a.w ?? a.width`.
 * In arithmetic, undefined acts exactly as NaN does, and unlike null.
 */
function reliesOn(field, numbers) {
    const answersWith = (standIn) => {
        Object.assign(absent, { field, standIn });
        return Array.from({ length: numbers.length / offsets[2] }, (_, at) => answerFor(numbers, at, {})).join('');
    };
    const [withNaN, withNull, asItIs] = [NaN, null, undefined].map(answersWith);
    const neverVaries = !asItIs.includes('1') || !/[0u]/.test(asItIs);
    return withNaN === asItIs && (withNull !== asItIs || neverVaries);
}

const HANDLERS = {
    load(request) {
        task = request;
        const [first, second] = task.kinds.map((kind) => numbersIn(kind, task.origins));
        offsets = [0, first, first + second];
        shapeTypes = task.kinds.map((kind) => SHAPE_TYPES[kind]);
        functions = loadFunctions(task.source);
        return {};
    },
    check({ samples: known }, numbers) {
        const samples = known.map(([index, hit]) => ({
            make: () => [0, 1].map((shape) => shapeAt(numbers, index, shape)),
            hit,
        }));
        entry = silently(() => chooseEntry(functions, task.function, { ...task, samples }));
        reload();
        return startBatch(numbers, true);
    },
    run: (_, numbers) => silently(() => startBatch(numbers, false)),
    more: () => silently(continueBatch),
    replay(_, numbers) {
        reload();
        output.room = MOST_LINES;
        return startBatch(numbers, false);
    },
    blame: ({ fields }, numbers) => ({ absent: silently(() => fields.filter((field) => reliesOn(field, numbers))) }),
};

/** Half of a surrogate pair, which cutting a line short can leave, is not valid in UTF-8. */
const wellFormed = (_, value) => (typeof value === 'string' ? value.replace(/[\uD800-\uDFFF]/gu, '\uFFFD') : value);

function handle(text) {
    const [header, table, digits] = text.split('\n');
    const request = parse(header);
    let reply;
    try {
        reply = HANDLERS[request.do](request, digits === undefined ? undefined : decodeNumbers(table, digits));
    } catch (error) {
        const isRefusal = error instanceof Refusal;
        reply = isRefusal
            ? { error: error.message, ...error.details }
            : { error: `The code could not be checked (${describeThrown(error)}).` };
    }
    return stringify({ ...reply, log: output.lines.splice(0) }, wellFormed);
}

// Answers Hitbox's requests (see learner_script.h). A request is a line of JSON, then any pairs; a reply is JSON.

/** A long batch is answered in parts, so that a slow function is not taken for an endless loop. */
const SLICE_MILLISECONDS = 500;

let task; // {function, kinds, origins, layouts}
let source; // From readSource().
let builtIns; // From watchBuiltIns().
let functions;
let entry; // {name, layout, asMethod}
let callEntry;
let batch; // {numbers, count, done, stopAtThrow}
let offsets; // Of each shape among a pair's numbers, and of the next pair.
let shapeTypes;

const shapeAt = (numbers, pair, shape) =>
    new shapeTypes[shape](numbers, pair * offsets[2] + offsets[shape], task.origins);

/** Whatever needs the built-ins as they were is done here, before the file first runs. */
function load(request) {
    task = { ...request, layouts: listLayouts(request.kinds) };
    const [first, second] = task.kinds.map((kind) => numbersIn(kind, task.origins));
    offsets = list(0, first, first + second);
    shapeTypes = task.kinds.map((kind) => SHAPE_TYPES[kind]);
    output.assertionFailed = request.assertionFailed;
    source = readSource(request.source);
    builtIns = watchBuiltIns(source.names);
    functions = loadFunctions(source, builtIns);
}

function bindEntry() {
    const fresh = functions.find(({ name }) => name === entry.name);
    if (!fresh) throw refusal('vanished', { name: entry.name });
    callEntry = bind(fresh, entry.layout, task.kinds, entry.asMethod);
    absent.seen = new OrderedSet();
}

/**
 * Runs the file again, which forgets whatever earlier calls left in its variables, and then the pairs. What it did to
 * the engine cannot be taken back, and must not be done twice, so then Hitbox is asked to resume in a new one.
 */
function startAfresh(pairs, stopAtThrow) {
    if (builtIns.changed()) return { resume: { entry, stopAtThrow, room: output.room } };
    functions = silently(() => loadFunctions(source, builtIns));
    bindEntry();
    return startBatch(pairs, stopAtThrow);
}

/** One letter: 1 for a hit, 0 for a miss, u for undefined, x for an exception. `notes` collects anything odd. */
function answerFor(numbers, index, notes) {
    output.inThisCall = 0;
    absent.last = undefined;
    let answer;
    try {
        const result = callEntry(shapeAt(numbers, index, 0), shapeAt(numbers, index, 1));
        if (result === undefined) answer = 'u';
        else answer = meansHit(result) ? '1' : '0';
        if (answer === '1' && result !== true) notes.truthy ??= shortened(shown(result, 1));
    } catch (error) {
        if (isRefusal(error)) throw error;
        if (isStackOverflow(error)) throw refusal('recursion', { name: entry.name, line: lineOf(error) });
        const field = isTypeError(error) ? absent.last : undefined;
        notes.thrown ??= { cause: causeOf(error), line: lineOf(error), field };
        answer = 'x';
    }
    refuseFlood();
    return answer;
}

function continueBatch() {
    const reply = record({ answers: '', function: entry.name });
    const stopAt = now() + SLICE_MILLISECONDS;
    while (batch.done < batch.count && now() < stopAt) {
        reply.answers += answerFor(batch.numbers, batch.done++, reply);
        if (reply.thrown && batch.stopAtThrow) batch.count = batch.done;
    }
    return { ...reply, more: batch.done < batch.count, absent: absent.seen.items };
}

function startBatch({ numbers, count }, stopAtThrow) {
    batch = { numbers, count: count / offsets[2], done: 0, stopAtThrow };
    return continueBatch();
}

/**
 * Whether an absent field is used as though it were there, and not just looked for as in `a.w ?? a.width`.
 * In arithmetic, undefined acts exactly as NaN does, and unlike null.
 */
function reliesOn(field, { numbers, count }) {
    const answersWith = (standIn) => {
        absent.field = field;
        absent.standIn = standIn;
        let answers = '';
        while (answers.length < count / offsets[2]) answers += answerFor(numbers, answers.length, record({}));
        return answers;
    };
    const [withNaN, withNull, asItIs] = list(NaN, null, undefined).map(answersWith);
    const neverVaries = !matches(/1/, asItIs) || !matches(/[0u]/, asItIs);
    return withNaN === asItIs && (withNull !== asItIs || neverVaries);
}

const HANDLERS = {
    load(request) {
        load(request.task);
        return { decimalComma: source.decimalComma };
    },
    check({ samples: known }, pairs) {
        const samples = known.map(([index, hit]) => ({
            make: (shape) => shapeAt(pairs.numbers, index, shape),
            hit,
        }));
        entry = silently(() => chooseEntry(functions, task.function, { ...task, samples }));
        return startAfresh(pairs, true);
    },
    resume({ task: again, resume }, pairs) {
        silently(() => load(again));
        entry = resume.entry;
        output.room = resume.room;
        bindEntry();
        return startBatch(pairs, resume.stopAtThrow);
    },
    run: (_, pairs) => silently(() => startBatch(pairs, false)),
    more: () => silently(continueBatch),
    replay(_, pairs) {
        output.room = MOST_LINES;
        return startAfresh(pairs, false);
    },
    blame: ({ fields }, pairs) => ({ absent: silently(() => fields.filter((field) => reliesOn(field, pairs))) }),
};

function handle(text) {
    const [header, table, digits] = split(text, '\n');
    const request = detached(parseJson(header));
    let reply;
    try {
        reply = HANDLERS[request.do](request, digits === undefined ? undefined : decodeNumbers(table, digits));
    } catch (error) {
        reply = { refusal: weakGet(REFUSALS, error) ?? { reason: 'unexpected', cause: causeOf(error) } };
    }
    return asJson({ ...reply, log: output.lines.splice(0) });
}

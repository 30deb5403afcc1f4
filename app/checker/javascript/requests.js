// Answers the checker's requests, which checker/protocol.h describes.

/** A long batch is answered in parts, so that a slow function is not taken for an endless loop. */
const SLICE_MILLISECONDS = 500;

/** @type {BuiltInsWatch} */
let builtIns;
/** @type {Catalogue} */
let catalogue;
let ownOutlines = 0;
/** What has happened since the file was last run. */
const since = { called: false, acted: false };
/** @type {{name: string, call: (first: Numbers, second: Numbers) => unknown, cases: Numbers[], done: number, stopAtThrow: boolean, log: boolean}} */
let batch;
/** @type {() => object} Answers the next part of the running request. */
let goOn;

function runFiles() {
    const file = new LoadedFile(/** @type {Unit} */ (sourceFiles[0].unit), list());
    catalogue = leniently(() => new Catalogue(file, builtIns, ownOutlines));
    since.called = since.acted = false;
    return file;
}

/**
 * Runs the file again, which forgets whatever earlier calls left in its variables. What it did to the built-ins cannot
 * be taken back, and must not be done twice, so then this fails.
 */
function startAfresh() {
    if (!builtIns.restore()) return false;
    silently(runFiles);
    return true;
}

/** @type {(request: any, cases: Numbers[]) => void} */
function startBatch({ function: name, way, shapes, stopAtThrow = false, log = false }, cases) {
    const candidate = catalogue.functions.find((one) => one.name === name);
    if (!candidate) throw refusal('vanished', { name });
    const usage = usageOf(candidate, catalogue);
    const ways = waysOf(candidate, shapes, usage, catalogue.types);
    if (way >= ways.length) throw refusal('vanished', { name });
    batch = {
        name,
        call: bind(candidate, ways[way], shapes, usage, (shape) => shape),
        cases,
        done: 0,
        stopAtThrow,
        log,
    };
    absent.seen = new OrderedSet();
    running.passedOver = list();
    running.borrowed = new OrderedSet();
    since.called = true;
    since.acted ||= candidate.outline.acts;
}

/**
 * @param {number} at Where the case starts among the batch's shapes.
 * @param {{truthy?: string, thrown?: Thrown}} notes Collects anything odd.
 * @returns {string} A letter of checker/outcome.h.
 */
function answerFor(at, notes) {
    output.inThisCall = 0;
    absent.last = undefined;
    let answer;
    try {
        const result = batch.call(batch.cases[at], batch.cases[at + 1]);
        answer = letterFor(result);
        if (answer === '1' && result !== true) notes.truthy ??= shortened(shown(result, 1));
    } catch (error) {
        if (isRefusal(error)) throw error;
        if (isStackOverflow(error)) throw refusal('recursion', { name: batch.name, line: lineOf(error) });
        notes.thrown ??= thrownOf(error);
        answer = 'x';
    }
    refuseFlood();
    return answer;
}

function continueBatch() {
    /** @type {{truthy?: string, thrown?: Thrown}} */
    const notes = record({});
    let answers = '';
    const stopAt = now() + SLICE_MILLISECONDS;
    output.room = batch.log ? output.room : 0;
    while (batch.done < batch.cases.length && now() < stopAt) {
        answers += answerFor(batch.done, notes);
        batch.done = notes.thrown && batch.stopAtThrow ? batch.cases.length : batch.done + 2;
    }
    const more = batch.done < batch.cases.length;
    return {
        ...notes,
        answers,
        values: takeValues(),
        more,
        absent: absent.seen.items,
        passedOver: running.passedOver,
        borrowed: running.borrowed.items,
    };
}

/**
 * Whether an absent field is used as though it were there, and not just looked for as in `a.w ?? a.width`.
 * In arithmetic, undefined acts exactly as NaN does, and unlike null.
 * @type {(field: string) => boolean}
 */
function reliesOn(field) {
    const [withNaN, withNull, asItIs] = list(NaN, null, undefined).map((value) => {
        absent.field = field;
        absent.standIn = value;
        let answers = '';
        for (let at = 0; at < batch.cases.length; at += 2) answers += answerFor(at, record({}));
        return answers;
    });
    const neverVaries = !matches(/1/, asItIs) || !matches(/[0u]/, asItIs);
    return withNaN === asItIs && (withNull !== asItIs || neverVaries);
}

/** @type {Record<string, (request: any, cases: Numbers[]) => object>} */
const HANDLERS = {
    load({ files, quiet, recorded, assertionFailed }) {
        sourceFiles.push(...files);
        const { outline } = (sourceFiles[0].unit = readUnit(sourceFiles[0], recorded));
        recording.looksIntoObjects = !outline.whole.mentions.has('Proxy');
        ownOutlines = outlines.length;
        builtIns = watchBuiltIns(outline.whole.mentions.items);
        output.assertionFailed = assertionFailed;
        output.room = quiet ? 0 : MOST_LINES;
        return { decimalComma: outline.decimalComma, stopped: runFiles().stopped };
    },
    survey({ shapes, only }, cases) {
        if (since.acted) startAfresh();
        const { listed, steps } = planSurvey(catalogue, shapes, cases, only);
        let done = 0;
        since.called = true;
        output.room = 0;
        goOn = () => {
            for (const stopAt = now() + SLICE_MILLISECONDS; done < steps.length; done++) {
                if (now() >= stopAt) return { more: true };
                since.acted = steps[done]() || since.acted;
            }
            return { functions: listed };
        };
        return goOn();
    },
    run(request, cases) {
        if (request.fresh && since.called && !startAfresh()) return { restart: true };
        output.room = MOST_LINES;
        startBatch(request, cases);
        goOn = continueBatch;
        return goOn();
    },
    trace(request, cases) {
        startBatch(request, cases);
        const { call } = batch;
        const { fn } = /** @type {Candidate} */ (catalogue.functions.find((one) => one.name === request.function));
        batch.call = (...shapes) => withRecording(outlineOf(fn), () => apply(call, undefined, shapes));
        return { ...continueBatch(), recording: takeRecording() };
    },
    more: () => goOn(),
    blame(request, cases) {
        startBatch(request, cases);
        return { absent: silently(() => request.fields.filter(reliesOn)) };
    },
};

/** @type {(text: string) => string} */
function handle(text) {
    const [header, table, digits] = split(text, '\n');
    const request = detached(parseJson(header));
    if (request.shapes) wantedNumbers.count = request.numbers ?? 0;
    let reply;
    try {
        reply = HANDLERS[request.do](request, request.shapes ? decodeShapes(request.shapes, table, digits) : list());
    } catch (/** @type {any} */ error) {
        reply = { refusal: weakGet(REFUSALS, error) ?? { reason: 'unexpected', cause: causeOf(error) } };
    }
    return asJson({ ...reply, log: output.lines.splice(0) });
}

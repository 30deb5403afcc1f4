// The learner's console, which keeps a few short lines however much is written to it.

const MOST_LINES = 50;
const LONGEST_LINE = 200;
const MOST_LINES_IN_A_CALL = 10000;

const output = { lines: list(), room: MOST_LINES, inThisCall: 0, assertionFailed: '' };

const shortened = (text) => (text.length > LONGEST_LINE ? sliced(text, 0, LONGEST_LINE) + '…' : text);

function writtenOut(value, depth) {
    if (typeof value === 'string') return depth === 0 ? shortened(value) : `"${shortened(value)}"`;
    if (typeof value === 'function') return `[function ${value.name}]`;
    if (!isObject(value)) return toText(value);
    if (isError(value)) return value.message ? `${value.name}: ${value.message}` : `${value.name}`;
    if (depth > 2) return '…';
    const MOST_ITEMS = 12;
    if (isArray(value) || isView(value)) {
        const items = list();
        while (items.length < MOST_ITEMS && items.length < value.length) {
            items.push(shown(value[items.length], depth + 1));
        }
        return `[${items.join(', ')}${value.length > MOST_ITEMS ? ', …' : ''}]`;
    }
    const keys = keysOf(value);
    const fields = keys.slice(0, MOST_ITEMS).map((key) => `${key}: ${shown(value[key], depth + 1)}`);
    return `{${fields.join(', ')}${keys.length > MOST_ITEMS ? ', …' : ''}}`;
}

/** Looking at a value may run the learner's getters, and one that throws must not change an answer. */
function shown(value, depth = 0) {
    try {
        return writtenOut(value, depth);
    } catch {
        return '…';
    }
}

/** Also called after each call, since the learner's own try...catch may have swallowed the refusal. */
function refuseFlood() {
    if (output.inThisCall > MOST_LINES_IN_A_CALL) throw refusal('flood');
}

function writeLine(...values) {
    output.inThisCall++;
    refuseFlood();
    if (output.room === 0) return;
    output.room--;
    const parts = asList(values).map((value) => shown(value));
    output.lines.push(shortened(parts.join(' ')));
}

function silently(work) {
    const room = output.room;
    output.room = 0;
    try {
        return work();
    } finally {
        output.room = room;
    }
}

const doNothing = () => {};

const CONSOLE_METHODS = {
    assert: (holds, ...values) => (holds ? undefined : writeLine(output.assertionFailed, ...asList(values))),
};
for (const name of ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table', 'trace', 'group']) {
    CONSOLE_METHODS[name] = writeLine;
}
for (const name of ['clear', 'count', 'groupCollapsed', 'groupEnd', 'time', 'timeEnd']) {
    CONSOLE_METHODS[name] = doNothing;
}

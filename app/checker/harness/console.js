// The learner's console, which keeps a few short lines however much is written to it.

const MOST_LINES = 50;
const LONGEST_LINE = 200;
const MOST_LINES_IN_A_CALL = 10000;

const output = { lines: [], room: MOST_LINES, inThisCall: 0 };

const shortened = (text) => (text.length > LONGEST_LINE ? text.slice(0, LONGEST_LINE) + '…' : text);

function shown(value, depth = 0) {
    if (typeof value === 'string') return depth === 0 ? shortened(value) : `"${shortened(value)}"`;
    if (typeof value === 'function') return `[function ${value.name}]`;
    if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
    if (depth > 2) return '…';
    const MOST_ITEMS = 12;
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
        const items = Array.from(Array.prototype.slice.call(value, 0, MOST_ITEMS), (item) => shown(item, depth + 1));
        return `[${items.join(', ')}${value.length > MOST_ITEMS ? ', …' : ''}]`;
    }
    const keys = Object.keys(value);
    const fields = keys.slice(0, MOST_ITEMS).map((key) => `${key}: ${shown(value[key], depth + 1)}`);
    return `{${fields.join(', ')}${keys.length > MOST_ITEMS ? ', …' : ''}}`;
}

/** Also called after each call, since the learner's own try...catch may have swallowed the refusal. */
function refuseFlood() {
    if (output.inThisCall <= MOST_LINES_IN_A_CALL) return;
    throw new Refusal(
        'The code floods the console: over 10,000 lines at a time. Is console.log inside an endless loop?',
    );
}

function writeLine(...values) {
    output.inThisCall++;
    refuseFlood();
    if (output.room === 0) return;
    output.room--;
    output.lines.push(shortened(values.map((value) => shown(value)).join(' ')));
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

const learnersConsole = {
    assert: (holds, ...values) => (holds ? undefined : writeLine('Assertion failed:', ...values)),
};
for (const name of ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table', 'trace', 'group']) {
    learnersConsole[name] = writeLine;
}
for (const name of ['clear', 'count', 'groupCollapsed', 'groupEnd', 'time', 'timeEnd']) {
    learnersConsole[name] = doNothing;
}

// Reads just enough of the learner's text to load it. No verdict ever depends on how the source is written.

/** A reason why the check cannot go on, worded for the learner. */
class Refusal extends Error {
    constructor(message, details = {}) {
        super(message);
        this.details = details;
    }
}

// The letters of most scripts. \p{ID_Start} would be exact, but takes milliseconds to compile in every pattern.
const LETTERS = 'A-Za-z_$\\u00C0-\\u1FFF\\u3040-\\uD7FF';
const NAME = `[${LETTERS}][${LETTERS}0-9]*`;
const NOT_CODE = new RegExp(
    [
        /\/\/.*/,
        /\/\*[^]*?(?:\*\/|$)/,
        /"(?:\\[^]|[^"\\\n])*"/,
        /'(?:\\[^]|[^'\\\n])*'/,
        /`(?:\\[^]|[^`\\])*`/,
        /[(,=:] *\/(?![*/])(?:\\.|[^/\\\n])+\//, // A regular expression, with the sign that tells it from a division.
    ]
        .map((pattern) => pattern.source)
        .join('|'),
    'g',
);

const blanked = (text) => text.replace(/[^\n]/g, ' ');

/** The text with comments and literals turned to spaces, so that every position and line stays where it was. */
const codeOnly = (text) =>
    text.replace(NOT_CODE, (found) => (/^[(,=:]/.test(found) ? found[0] + blanked(found.slice(1)) : blanked(found)));

const namesIn = (text) => new Set(codeOnly(text).match(new RegExp(NAME, 'g')));
const lineAt = (text, position) => text.slice(0, position).split('\n').length;

const EXPORT = new RegExp(
    '(?<=^|[\\s;}])export\\b\\s*(?:' +
        `(?:default\\s+)?(?=(?:async\\s+)?(?:function[\\s*]+|class\\s+(?!extends\\b))(${NAME}))` +
        `|(?=(?:const|let|var)\\s+(${NAME}))` +
        '|\\{([^}]*)\\}' +
        '|(default)\\b)',
    'g',
);

/** Without the Markdown fence or script tags that were copied along with it. */
function unwrapped(text) {
    const opening = /^\s*(?:```\w*|<script\b[^>]*>)/i;
    return opening.test(text) ? text.replace(opening, blanked).replace(/(?:```|<\/script>)\s*$/i, '') : text;
}

/** A module as a plain script with the same line numbers, and the names that it exports. */
function asScript(text) {
    let source = unwrapped(text.replace(/^\uFEFF/, '').replace(/^#!/, '//'));
    // A function with no name at all is as good as a default export.
    const start = /^\s*(?=function\s*\(|\([^()]*\)\s*=>)/.exec(codeOnly(source))?.[0].length;
    if (start !== undefined) source = `${source.slice(0, start)}export default ${source.slice(start)}`;
    const code = codeOnly(source);
    const imported = /^[ \t]*import\b(?!\s*[(.:])/m.exec(code);
    if (imported) {
        throw new Refusal('import is not available here. Put the function and its helpers in one file.', {
            line: lineAt(code, imported.index),
        });
    }
    const exported = new Set();
    let script = '';
    for (const found of code.matchAll(EXPORT)) {
        const [whole, declared, variable, list, isDefault] = found;
        const names =
            list === undefined ? [declared ?? variable] : list.split(',').map((item) => item.trim().split(/\s/)[0]);
        names.forEach((name) => exported.add(name));
        const stand = isDefault ? ';__default=' : '';
        script +=
            source.slice(script.length, found.index) + stand + blanked(whole).replace(' '.repeat(stand.length), '');
    }
    return { script: script + source.slice(script.length), exported };
}

const isStrict = (script) => /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(["'])use strict\1/.test(script);

const sourceOf = (fn) => Function.prototype.toString.call(fn);

/** The parameters' names, with '' for a destructured one; null when the function takes any number. */
function parametersOf(fn) {
    const code = codeOnly(sourceOf(fn));
    if (code.includes('[native code]')) return Array(fn.length).fill('');
    const single = new RegExp(`^(?:async\\s+)?(${NAME})\\s*=>`).exec(code);
    if (single) return [single[1]];

    const parameters = [''];
    let depth = 0;
    for (const letter of code.slice(code.indexOf('(') + 1)) {
        if ('([{'.includes(letter)) depth++;
        if (')]}'.includes(letter) && --depth < 0) break;
        if (letter === ',' && depth === 0) parameters.push('');
        else parameters[parameters.length - 1] += letter;
    }
    const written = parameters.map((parameter) => parameter.trim()).filter(Boolean);
    if (written.some((parameter) => parameter.startsWith('...'))) return null;
    if (written.length === 0 && /\barguments\b/.test(code)) return null;
    return written.map((parameter) => new RegExp(`^${NAME}`).exec(parameter)?.[0] ?? '');
}

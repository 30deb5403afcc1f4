// Reads just enough of the learner's text to load it. No verdict ever depends on how the source is written.

const REFUSALS = new WeakMap();

/**
 * What to throw when the check cannot go on. checker/refusal.cpp has a sentence for each reason, and lists the details.
 * The learner's code may catch it, so it holds nothing itself.
 */
function refusal(reason, details = {}) {
    const thrown = freeze({});
    weakSet(REFUSALS, thrown, { reason, ...details });
    return thrown;
}

const isRefusal = (thrown) => weakGet(REFUSALS, thrown) !== undefined;

function namesIn(tokens) {
    const names = new OrderedSet();
    for (const { text } of tokens.filter(({ kind }) => kind === 'name')) names.add(text);
    return names;
}

/** The parameters' names, with '' for a destructured one; null when the function takes any number. */
function parametersIn(tokens) {
    const isSign = (at, text) => tokens[at]?.kind === 'sign' && tokens[at].text === text && tokens[at].depth === 0;
    const start = tokens.findIndex((_, at) => isSign(at, '(') || isSign(at, '=>'));
    if (isSign(start, '=>')) return list(tokens[start - 1].text);

    const end = tokens.findIndex((_, at) => at > start && isSign(at, ')'));
    const isComma = ({ text, depth }) => text === ',' && depth === 1;
    const firsts = tokens.filter((_, at) => at > start && at < end && (at === start + 1 || isComma(tokens[at - 1])));
    if (firsts.some(({ text }) => text === '...')) return null;
    if (firsts.length === 0 && namesIn(tokens).has('arguments')) return null;
    return firsts.map(({ kind, text }) => (kind === 'name' ? text : ''));
}

// The rest is used only before the learner's file runs, so it has the whole language.

const blanked = (text) => text.replace(/[^\n]/g, ' ');

/** The text with comments and literals turned to spaces, so that every position and line stays where it was. */
function codeOnly(source) {
    const blank = blanked(source);
    let code = '';
    for (const { kind, text, at } of tokensOf(source)) {
        if (kind !== 'literal') code += blank.slice(code.length, at) + text;
    }
    return code + blank.slice(code.length);
}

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
    let code = codeOnly(source);
    const start = /^\s*(?=function\s*\(|\([^()]*\)\s*=>)/.exec(code)?.[0].length;
    if (start !== undefined) {
        [source, code] = [source, code].map((whole) => `${whole.slice(0, start)}export default ${whole.slice(start)}`);
    }
    const imported = /^[^\S\n]*import\b(?!\s*[(.:])/m.exec(code);
    if (imported) throw refusal('import', { line: lineAt(code, imported.index) });
    const exported = new OrderedSet();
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

/** Each number such as 0,5 that stands where a comma cannot be parting two arguments or items, as {line, text}. */
function decimalCommasIn(script, tokens) {
    const isWhole = (token) => token?.kind === 'number' && /^\d+$/.test(token.text);
    return tokens.flatMap(({ text, at, within }, index) => {
        if (text !== ',' || within === 'items') return [];
        const [whole, fraction, next] = [tokens[index - 1], tokens[index + 1], tokens[index + 2]];
        if (!isWhole(whole) || !isWhole(fraction) || (within === 'fields' && next?.text === ':')) return [];
        const number = `${whole.text},${fraction.text}`;
        return script.startsWith(number, whole.at) ? [{ line: lineAt(script, at), text: shortened(number) }] : [];
    });
}

const parseAlone = new Function('text', 'eval(text)');

/** Parses the text on its own, where a stray } or return cannot pair up with anything around it. Nothing runs. */
function syntaxFaultIn(text, opening) {
    try {
        parseAlone(`${opening}throw null;${text}`);
    } catch (error) {
        return error?.message;
    }
}

/** Engines do not say where in an eval a syntax error is, so this finds the shortest start with the same fault. */
function checkSyntax(script, opening, decimalCommas) {
    const fault = syntaxFaultIn(script, opening);
    if (fault === undefined) return;
    const lines = script.trimEnd().split('\n');
    if (/end of (script|input)/.test(fault)) throw refusal('ends-too-soon', { line: lines.length });
    let [clean, line] = [0, lines.length];
    while (line - clean > 1) {
        const middle = (clean + line) >> 1;
        if (syntaxFaultIn(lines.slice(0, middle).join('\n') + '\n', opening) === fault) line = middle;
        else clean = middle;
    }
    const stray = /[^\0-\x7F\s\p{ID_Continue}\u200C\u200D]/u.exec(codeOnly(script).split('\n')[line - 1]);
    if (stray) throw refusal('stray-character', { line, text: stray[0] });
    const decimalComma = decimalCommas.find((one) => one.line === line);
    if (decimalComma) throw refusal('decimal-comma', decimalComma);
    if (fault === 'Parser error') throw refusal('unexpected-text', { line });
    throw refusal('syntax', { line, text: shortened(fault).replace(/(?<![.?])$/, '.') });
}

/** All that is needed of the learner's text, once it is known to parse. `names` are those that could be variables. */
function readSource(text) {
    const { script, exported } = asScript(text);
    const opening = isStrict(script) ? '"use strict";' : '';
    const tokens = tokensOf(script);
    const decimalCommas = decimalCommasIn(script, tokens);
    checkSyntax(script, opening, decimalCommas);
    const canBeVariable = (name) => name !== 'arguments' && syntaxFaultIn(`let ${name};`, opening) === undefined;
    const required = tokens.find((token, at) => token.text === 'require' && tokens[at + 1]?.text === '(');
    return {
        script,
        opening,
        exported,
        names: namesIn(tokens).items.filter(canBeVariable),
        requireLine: required ? lineAt(script, required.at) : 0,
        decimalComma: decimalCommas[0],
    };
}

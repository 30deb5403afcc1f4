// Parses a file, or says what is wrong with it, in the same words in every engine.

/** @type {{parse: (code: string, options: object) => any}} */
// @ts-expect-error: harness.cpp puts @babel/parser before these files.
const babel = babelExports;

/** The name given to the class or object round methods that were pasted without theirs. */
const PASTED = '__pasted';

/** @type {(code: string, plugins: string[]) => SyntaxNode} */
const treeOf = (code, plugins) =>
    babel.parse(code, {
        sourceType: /\bimport\.meta\b/.test(code) ? 'module' : 'script',
        allowImportExportEverywhere: true,
        allowAwaitOutsideFunction: true,
        allowUndeclaredExports: true,
        allowSuperOutsideMethod: true,
        attachComment: false,
        plugins,
    }).program;

/** What may be missing from before and after a piece of code that was cut out of its file. */
const SURROUNDINGS = [
    ['', ''],
    ['export default ', ''],
    [`class ${PASTED} { `, '\n}'],
    [`const ${PASTED} = { `, '\n}'],
];

/** @type {[string, RegExp][]} */
const SIGNS_OF_LANGUAGES = [
    ['Python', /^\s*def \w+\(.*\).*:\s*$/m],
    ['C or C++', /^\s*#include\b/m],
    ['C#', /^\s*using (System|UnityEngine)\b|^\s*(public|private|static) (static )?bool \w+\(/m],
    ['Java', /^\s*import java\.|^\s*((public|private|static) )*(boolean|void) \w+\(.*\)\s*\{/m],
    ['C or C++', /^\s*(bool|int) [\w:]+\(.*\)/m],
    ['GDScript', /^\s*func \w+\(.*\).*:\s*$/m],
    ['Lua', /^\s*(local )?function [\w.:]+\(.*\)\s*$[^{]*^\s*end\s*$/m],
];

/** @type {Record<string, string>} */
const WRITTEN_INSTEAD = { and: '&&', or: '||', '=<': '<=', '<>': '!==' };

/**
 * @param {string} code
 * @param {{pos: number, message: string, reasonCode: string}} error The parser's.
 */
function syntaxRefusal(code, { pos, message, reasonCode }) {
    const [before, after] = [code.slice(0, pos), code.slice(pos)];
    const line = lineAt(code, Math.min(pos, code.trimEnd().length));
    const language = SIGNS_OF_LANGUAGES.find(([, sign]) => sign.test(code));
    if (language) return refusal('other-language', { line, text: language[0] });
    if (after.trim() === '') return refusal('ends-too-soon', { line });

    const inString = reasonCode === 'UnterminatedString';
    const stray = inString ? /^.*?([‘’“”])/.exec(after) : /^([^\0-\x7F\s\p{ID_Continue}])/u.exec(after);
    if (stray) return refusal('stray-character', { line, text: stray[1] });
    if (inString) return refusal('unclosed-quote', { line });

    const [whole, fraction] = [/\b\d+,$/.exec(before.slice(-20)), /^\d+/.exec(after)];
    if (whole && fraction) return refusal('decimal-comma', { line, text: shortened(whole[0] + fraction[0]) });

    const written = /^\s*(and|or)\b/.exec(after)?.[1] ?? /^(=<|<>)/.exec(before.slice(-1) + after)?.[1];
    if (written) return refusal('wrong-operator', { line, name: written, text: WRITTEN_INSTEAD[written] });
    if (after[0] === '}' && /^\s*$/.test(before.slice(before.lastIndexOf('\n') + 1)) && !message.includes(', expected'))
        return refusal('unexpected-text', { line });
    return refusal('syntax', {
        line,
        text: shortened(message.replace(/\.? \(\d+:\d+\)$/, '')).replace(/(?<![?])$/, '.'),
    });
}

/**
 * Tries it as JavaScript and TypeScript, whole and as a cut-out piece. The fault that is reported is that of the
 * reading which got furthest.
 * @param {{name: string, text: string}} file
 * @returns {{code: string, tree: SyntaxNode}} Plain JavaScript, on the file's own lines.
 */
function parseFile(file) {
    const code = codeOf(file);
    const typed = ['typescript', 'decorators-legacy'];
    const dialects = /\.[mc]?tsx?$/i.test(file.name) ? [typed] : [[], typed];
    if (/<\/|\/>/.test(code)) dialects.push([...typed, 'jsx']);
    let fault;
    for (const [opening, closing] of SURROUNDINGS) {
        for (const plugins of dialects) {
            const whole = opening + code + closing;
            try {
                const tree = treeOf(whole, plugins);
                if (plugins.length === 0) return { code: whole, tree };
                const plain = withoutTypes(whole, tree);
                return { code: plain, tree: treeOf(plain, []) };
            } catch (/** @type {any} */ error) {
                if (typeof error.pos !== 'number') throw error;
                const pos = error.pos - opening.length;
                const isFurther = !fault || lineAt(code, pos) > lineAt(code, fault.pos);
                if (isFurther) fault = { pos, message: error.message, reasonCode: error.reasonCode };
            }
        }
    }
    throw syntaxRefusal(code, /** @type {any} */ (fault));
}

// What a file's own calls of a function say about the order of its numbers. own_calls.py does the same.

/**
 * @typedef {object} Argument
 * @property {string} sorts Those that it may serve as: a place (x, y), a width, a height, a radius or a diameter. Empty
 *     if its text does not say.
 * @property {string} owner The thing whose own x or width it is.
 */

/** @type {Record<string, string>} */
const SORT_OF_ROLE = record({
    ...{ x: 'x', left: 'x', right: 'x', x1: 'x', x2: 'x', y: 'y', top: 'y', bottom: 'y', y1: 'y', y2: 'y' },
    ...{ width: 'w', height: 'h', radius: 'r', diameter: 'd' },
});

/** A round thing's width may be its radius or its diameter. */
const SORT_NAMES = [
    { sorts: '', names: /size|vel|speed|scale|len|dim|dir|off|orig|^[dv][xy]$/ },
    { sorts: 'wrd', names: /\bw(idth)?\b/ },
    { sorts: 'hrd', names: /\bh(eight)?\b/ },
    { sorts: 'r', names: /\bradius\b|^r$/ },
    { sorts: 'x', names: /\bx\b|^(left|right|(mouse|[a-z])x)$/ },
    { sorts: 'y', names: /\by\b|^(top|bottom|(mouse|[a-z])y)$/ },
];

/** @type {(node: SyntaxNode, code: string) => Argument} */
function argumentOf(node, code) {
    if (node.type === 'BinaryExpression' && node.operator === '+') {
        const { sorts } = argumentOf(node.left, code);
        return { sorts: sorts === 'x' || sorts === 'y' ? sorts : '', owner: '' };
    }
    const name = node.name ?? memberNameOf(node) ?? '';
    const holder = isMemberNode(node) ? code.slice(node.object.start, node.object.end) : '';
    if (/(size|vel\w*|dim\w*)$/i.test(holder)) return { sorts: '', owner: '' };
    const words = wordsOf(name);
    return {
        sorts: SORT_NAMES.find(({ names }) => names.test(words))?.sorts ?? '',
        owner: /^([xywhr]|width|height|radius)$/.test(name) ? holder : '',
    };
}

/**
 * A size that is given twice, as a square's is, may serve as any.
 * @type {(call: SyntaxNode, code: string) => Argument[]}
 */
function argumentsOf(call, code) {
    /** @type {string[]} */
    const texts = call.arguments.map((/** @type {SyntaxNode} */ one) => code.slice(one.start, one.end));
    return asList(
        texts.map((text, at) => {
            const one = argumentOf(call.arguments[at], code);
            const isRepeated = texts.indexOf(text) !== texts.lastIndexOf(text);
            return isRepeated && /[whr]/.test(one.sorts) ? { sorts: 'whrd', owner: '' } : one;
        }),
    );
}

/** @type {(layout: Slot[], call: Argument[]) => boolean} */
const agreesWithCall = (layout, call) =>
    layout.every(({ shape, role }, at) => {
        const { sorts, owner } = call[at];
        if (sorts !== '' && indexIn(sorts, SORT_OF_ROLE[role] ?? '') < 0) return false;
        return owner === '' || layout.every((other, place) => call[place].owner !== owner || other.shape === shape);
    });

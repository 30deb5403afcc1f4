// Walking the parser's tree, and editing the text that it came from.
//
// This file and those up to rewrite.js read a file before it runs, so they have the whole language.

/** @typedef {any} SyntaxNode One of @babel/parser's. */

const NOT_CHILDREN = new Set(['loc', 'extra', 'range', 'errors', 'comments', 'tokens']);

/**
 * @param {SyntaxNode} node
 * @param {(child: SyntaxNode, key: string) => void} visit
 */
function forEachChild(node, visit) {
    for (const key in node) {
        const value = node[key];
        if (typeof value !== 'object' || value === null || NOT_CHILDREN.has(key)) continue;
        if (!isArray(value)) visit(value, key);
        else for (const item of value) if (item) visit(item, key);
    }
}

const FUNCTION_TYPES = new Set([
    'FunctionDeclaration',
    'FunctionExpression',
    'ArrowFunctionExpression',
    'ObjectMethod',
    'ClassMethod',
    'ClassPrivateMethod',
]);

/** @type {(node: SyntaxNode) => boolean} */
const isFunctionNode = (node) => FUNCTION_TYPES.has(node?.type);

/** @type {(node: SyntaxNode) => boolean} */
const isClassNode = (node) => node?.type === 'ClassDeclaration' || node?.type === 'ClassExpression';

/**
 * The variables that a parameter or the left side of a declaration makes.
 * @type {(pattern: SyntaxNode) => string[]}
 */
function namesBoundBy(pattern) {
    switch (pattern?.type) {
        case 'Identifier':
            return [pattern.name];
        case 'AssignmentPattern':
            return namesBoundBy(pattern.left);
        case 'RestElement':
            return namesBoundBy(pattern.argument);
        case 'ArrayPattern':
            return pattern.elements.flatMap(namesBoundBy);
        case 'ObjectPattern':
            return pattern.properties.flatMap((/** @type {SyntaxNode} */ one) => namesBoundBy(one.value ?? one));
        default:
            return [];
    }
}

/** @type {(statement: SyntaxNode) => string[]} */
function namesDeclaredBy(statement) {
    if (statement.declaration) return namesDeclaredBy(statement.declaration);
    if (statement.type !== 'VariableDeclaration') return namesBoundBy(statement.id);
    return statement.declarations.flatMap((/** @type {SyntaxNode} */ one) => namesBoundBy(one.id));
}

/** @type {(text: string) => string} */
const blanked = (text) => text.replace(/[^\n]/g, ' ');

/** @type {(text: string, position: number) => number} */
const lineAt = (text, position) => text.slice(0, position).split('\n').length;

/** Changes to a text, none of which moves anything to another line. Those at one place keep their order. */
class Edits {
    /** @type {{start: number, end: number, text: string}[]} */
    #edits = [];
    #source;

    /** @param {string} source */
    constructor(source) {
        this.#source = source;
    }

    /** @type {(at: number, text: string) => void} */
    insert(at, text) {
        this.#edits.push({ start: at, end: at, text });
    }

    /** @type {(start: number, end: number, text?: string) => void} */
    replace(start, end, text = '') {
        this.#edits.push({ start, end, text: `${text} ${this.#source.slice(start, end).replace(/[^\n]/g, '')}` });
    }

    result() {
        let text = '';
        let done = 0;
        for (const edit of this.#edits.sort((a, b) => a.start - b.start)) {
            text += this.#source.slice(done, edit.start) + edit.text;
            done = Math.max(done, edit.end);
        }
        return text + this.#source.slice(done);
    }
}

// Chooses where the submission reports its values, for the "trace" request. recording.js has the hooks that it calls.
//
// A probe passes a value through unchanged, and only goes round an expression whose value alone matters: never a
// callee, a target, a part of a chain, or a function that takes its name from where it stands.

/**
 * @typedef {object} Wording An expression's text, cut where values go in.
 * @property {string} text What comes before the value.
 * @property {number} probe
 * @property {string} source What stands there if there is no plain value.
 * @property {boolean} isOperand A negative number needs brackets.
 */

/** @typedef {{line: number, probe: number, wording: Wording[], sides: Wording[]}} Clause */

/**
 * @typedef {object} Site A place that makes a step.
 * @property {string} kind As in checker/protocol.h.
 * @property {WatchedFunction} owner
 * @property {number} line
 * @property {number} column
 * @property {string} name
 * @property {Clause[]} clauses
 * @property {boolean} isCompound It is more than its one clause.
 * @property {string[]} parameters
 */

/** @typedef {{outline: number, first: number, last: number, spans: number[][]}} WatchedFunction */

/** @type {Site[]} */
const sites = list();

const RECORDER = `${HOOKS}.recorder`;
const ALL_COMPARISONS = new Set([...COMPARISONS, '==', '===', '!=', '!==']);

/** @type {(node: SyntaxNode) => boolean} */
const isConstantNode = (node) =>
    /^(Numeric|Boolean|Null|String|BigInt)Literal$/.test(node.type) ||
    (node.type === 'UnaryExpression' && isConstantNode(node.argument));

/**
 * The parts that short-circuiting may pass over, each of which is shown by itself.
 * @type {(node: SyntaxNode) => SyntaxNode[]}
 */
function clausesOf(node) {
    if (node.type === 'LogicalExpression' && node.operator !== '??') return [node.left, node.right].flatMap(clausesOf);
    if (node.type === 'ConditionalExpression') return [node.test, node.consequent, node.alternate].flatMap(clausesOf);
    const inner = node.type === 'UnaryExpression' && node.operator === '!' ? clausesOf(node.argument) : [];
    return inner.length > 1 ? inner : [node];
}

/**
 * Null for an expression that is shown as one value.
 * @type {(node: SyntaxNode) => SyntaxNode[] | null}
 */
function operandsOf(node) {
    if (isConstantNode(node) || isFunctionNode(node) || isClassNode(node) || node.type === 'PrivateName') return [];
    switch (node.type) {
        case 'BinaryExpression':
        case 'LogicalExpression':
            return [node.left, node.right];
        case 'ConditionalExpression':
            return [node.test, node.consequent, node.alternate];
        case 'UnaryExpression':
            return /^(typeof|delete)$/.test(node.operator) ? null : [node.argument];
        case 'AssignmentExpression':
            return [node.right];
        case 'SpreadElement':
            return [];
        case 'CallExpression':
        case 'NewExpression':
            return node.arguments.length > 0 ? node.arguments : null;
        default:
            return null;
    }
}

class Probes {
    /** @type {Map<SyntaxNode, {before: string, after: string}>} */
    #wrappers = new Map();
    /** @type {Map<SyntaxNode, string>} The statement that opens each function's body. */
    #openings = new Map();
    /** @type {Map<SyntaxNode, number>} */
    #probes = new Map();
    #code;
    #outline;

    /**
     * @param {{code: string, tree: SyntaxNode}} parsed
     * @param {FileOutline} outline
     */
    constructor({ code, tree }, outline) {
        this.#code = code;
        this.#outline = outline;
        this.#visit(tree, undefined);
    }

    /** @type {(node: SyntaxNode) => {before: string, after: string} | undefined} */
    around(node) {
        return this.#wrappers.get(node);
    }

    /** @type {(node: SyntaxNode) => string | undefined} */
    openingOf(node) {
        return this.#openings.get(node);
    }

    /** @type {(node: SyntaxNode, before: string, after: string) => void} */
    #wrap(node, before, after) {
        const inner = this.#wrappers.get(node) ?? { before: '', after: '' };
        this.#wrappers.set(node, { before: ` ${before}${inner.before}`, after: inner.after + after });
    }

    /** @type {(node: SyntaxNode) => number} */
    #probe(node) {
        if (isFunctionNode(node) || isClassNode(node) || node.type === 'PrivateName') return -1;
        if (!this.#probes.has(node)) {
            this.#wrap(node, `${RECORDER}.saw(${sites.length}, ${this.#probes.size}, (`, '))');
            this.#probes.set(node, this.#probes.size);
        }
        return this.#probes.get(node) ?? -1;
    }

    /** @type {(start: number, end: number) => string} */
    #text(start, end) {
        return this.#code
            .slice(start, Math.min(end, start + LONGEST_LINE))
            .replace(/\/\*[^]*?\*\/|\/\/.*\n/g, ' ')
            .replace(/\s+/g, ' ');
    }

    /** @type {(whole: SyntaxNode, leaves: {node: SyntaxNode, isOperand: boolean}[]) => Wording[]} */
    #wording(whole, leaves) {
        let done = whole.start;
        const parts = leaves.map(({ node, isOperand }) => {
            const text = this.#text(done, node.start);
            done = node.end;
            return { text, probe: this.#probe(node), source: this.#text(node.start, node.end), isOperand };
        });
        return list(...parts, { text: this.#text(done, whole.end), probe: -1, source: '', isOperand: false });
    }

    /** @type {(node: SyntaxNode, parent: SyntaxNode) => {node: SyntaxNode, isOperand: boolean}[]} */
    #leavesOf(node, parent) {
        const operands = operandsOf(node);
        if (operands) return operands.flatMap((operand) => this.#leavesOf(operand, node));
        const isSum = /^[-+*/%]/.test(parent?.operator ?? '') && parent.type !== 'AssignmentExpression';
        const isFirst = parent?.left === node && /^[-+]$/.test(parent.operator);
        return [{ node, isOperand: isSum && !isFirst && !node.extra?.parenthesized }];
    }

    /** @type {(node: SyntaxNode) => Clause} */
    #clause(node) {
        const compares = node.type === 'BinaryExpression' && ALL_COMPARISONS.has(node.operator);
        const [left, right] = [node.left, node.right].map((side) => (compares ? this.#probe(side) : -1));
        return {
            line: node.loc.end.line,
            wording: this.#wording(node, this.#leavesOf(node, undefined)),
            probe: this.#probe(node),
            sides: compares
                ? list(
                      { text: '', probe: left, source: '…', isOperand: false },
                      { text: ` ${node.operator} `, probe: right, source: '…', isOperand: false },
                  )
                : list(),
        };
    }

    /** @type {(kind: string, owner: WatchedFunction, at: SyntaxNode, more?: Partial<Site>) => number} */
    #site(kind, owner, { line, column }, more = {}) {
        const plain = { name: '', clauses: list(), isCompound: false, parameters: list() };
        return sites.push({ kind, owner, line, column, ...plain, ...more }) - 1;
    }

    /** @type {(kind: string, node: SyntaxNode, statement: SyntaxNode, owner: WatchedFunction, name?: string) => void} */
    #watch(kind, node, statement, owner, name = '') {
        if (!node || isFunctionNode(node) || isClassNode(node)) return;
        const parts = clausesOf(node);
        const clauses = asList(parts.map((part) => this.#clause(part)));
        const site = this.#site(kind, owner, node.loc.end, { name, clauses, isCompound: parts[0] !== node });
        owner.spans.push(list(statement.loc.start.line, node.loc.end.line));
        this.#wrap(node, `${RECORDER}.done(${RECORDER}.begin(${site}), (`, '))');
    }

    /** @type {(statement: SyntaxNode, kind: string, owner: WatchedFunction) => void} */
    #mark(statement, kind, owner) {
        owner.spans.push(list(statement.loc.start.line, statement.loc.end.line));
        this.#wrap(statement, `{ ${RECORDER}.passed(${this.#site(kind, owner, statement.loc.start)}); `, '}');
    }

    /** @type {(node: SyntaxNode) => void} */
    #visitFunction(node) {
        const { start, end } = node.loc;
        const outline = this.#outline.byNode.get(node)?.id ?? -1;
        // One that can pause would mix its steps with its caller's.
        const owner =
            node.generator || node.async ? undefined : { outline, first: start.line, last: end.line, spans: list() };
        this.#visit(node.body, owner);
        if (!owner) return;
        const parameters = asList(node.params.flatMap(namesBoundBy));
        const call = `${RECORDER}.called(${this.#site('call', owner, start, { parameters })}, [${parameters.join()}])`;
        if (node.body.type === 'BlockStatement') {
            this.#openings.set(node, `;${call};`);
        } else if (!isFunctionNode(node.body) && !isClassNode(node.body)) {
            this.#watch('return', node.body, node.body, owner);
            this.#wrap(node.body, `(${call}, `, ')');
        }
    }

    /** @type {(statement: SyntaxNode, owner: WatchedFunction) => void} */
    #watchExpression(statement, owner) {
        const { expression } = statement;
        if (expression.type === 'UpdateExpression') return this.#mark(statement, 'reach', owner);
        if (expression.operator !== '=') return this.#watch('value', expression, statement, owner);
        const { left, right } = expression;
        this.#watch('value', right, statement, owner, this.#text(left.start, left.end));
    }

    /** @type {(node: SyntaxNode, owner: WatchedFunction | undefined) => void} */
    #visit(node, owner) {
        if (isFunctionNode(node)) return this.#visitFunction(node);
        forEachChild(node, (child) => this.#visit(child, isClassNode(node) ? undefined : owner));
        if (!owner) return;
        const { type } = node;
        if (type === 'VariableDeclarator') this.#watch('value', node.init, node, owner, node.id.name);
        if (type === 'ExpressionStatement') this.#watchExpression(node, owner);
        if (type === 'IfStatement') this.#watch('test', node.test, node, owner);
        if (type === 'SwitchStatement') this.#watch('value', node.discriminant, node, owner);
        if (type === 'ReturnStatement' && node.argument) this.#watch('return', node.argument, node, owner);
        if (type === 'ReturnStatement' && !node.argument) this.#mark(node, 'return', owner);
        if (/^(Break|Continue|Throw)Statement$/.test(type)) this.#mark(node, 'reach', owner);
        if (!LOOP_TYPES.test(type)) return;
        this.#watch('loop', node.test, node.test, owner);
        if (node.right) this.#watch('value', node.right, node, owner);
        // Only the loop's own variables are sure to exist.
        const parameters = asList(namesDeclaredBy(node.init ?? node.left ?? node));
        const site = this.#site('turn', owner, node.loc.start, { parameters });
        this.#wrap(node.body, `{ ${RECORDER}.called(${site}, [${parameters.join()}]); `, '}');
    }
}

// Rewrites a file so that its functions can be reached and run without the game round them. Every line stays where it
// was. The new code talks to HOOKS, whose members are in load.js:
//
// - each scope that may hold a test hands out its variables, and a function that is such a scope can be opened;
// - a statement that fails for want of the page or of another file can be passed over;
// - a name that the file does not declare is looked for elsewhere;
// - each turn of a loop is counted;
// - each function and class carries the number of its Outline, in a comment.

const HOOKS = '__hitbox';
const OUTLINE_MARK = /\/\*hitbox (\d+)\*\//;
const LOOP_TYPES = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/** @typedef {{from: string, name: string}} Import The name is "default", "*", or that of an export. */

/** @type {(statement: SyntaxNode) => boolean} */
const neverEnds = ({ type, test }) => /^(For|While|DoWhile)Statement$/.test(type) && (!test || Boolean(test.value));

/**
 * Whether a statement is there to make something, as opposed to playing the game.
 * @type {(statement: SyntaxNode) => boolean}
 */
function isDefinition({ type, expression }) {
    if (type !== 'ExpressionStatement') return type === 'BlockStatement';
    const { callee } = expression.argument ?? expression;
    return (
        expression.type === 'AssignmentExpression' ||
        isFunctionNode(callee?.object ?? callee) ||
        callee?.object?.name === 'Object'
    );
}

/**
 * The variables of a branch that only feed statements which act on the game, as `total` does in
 * `if (hit) { const total = Number(label.textContent) + 1; label.textContent = total; }`.
 * @type {(branch: SyntaxNode, code: string, locals: OrderedSet<string>) => SyntaxNode[]}
 */
function declaratorsOfAsides({ body }, code, locals) {
    /** @type {(node: SyntaxNode) => string} */
    const textOf = ({ start, end }) => code.slice(start, end);
    /** @type {(statement: SyntaxNode) => boolean} */
    const actsOnGame = ({ expression }) => {
        let target = expression?.left ?? expression?.callee;
        if (!isMemberNode(target)) return false;
        while (target.object ?? target.callee) target = target.object ?? target.callee;
        return target.type === 'Identifier' && !locals.has(target.name);
    };
    return body.flatMap((/** @type {SyntaxNode} */ statement) => {
        const { declarations, kind } = statement;
        if (declarations?.length !== 1 || kind === 'var') return [];
        const [{ id, init }] = declarations;
        if (!id.name || !init || /\b(await|yield|function|class)\b|=>/.test(textOf(init))) return [];
        const users = body.filter((/** @type {SyntaxNode} */ one) => one !== statement && textOf(one).includes(id.name));
        return users.length > 0 && users.every(actsOnGame) ? declarations : [];
    });
}

class Rewriter {
    /** @type {Record<string, Import>} By the name that the file uses. */
    imports = record({});
    /** @type {Record<string, string>} The variable behind each exported name. */
    exports = record({});
    /** @type {string[]} The modules whose exports it passes on. */
    passedOn = list();
    #code;
    #edits;
    #outline;
    #isProvided;
    #probes;
    /** @type {Outline[]} */
    #open = [];

    /**
     * @param {{code: string, tree: SyntaxNode}} parsed
     * @param {FileOutline} outline
     * @param {(name: string) => boolean} isProvided Whether the engine or the harness has a name.
     * @param {Probes | undefined} probes For a file whose values are to be recorded.
     */
    constructor({ code, tree }, outline, isProvided, probes) {
        this.#probes = probes;
        this.#code = code;
        this.#edits = new Edits(code);
        this.#outline = outline;
        this.#isProvided = isProvided;
        for (const statement of tree.body) this.#noteModuleStatement(statement);
        this.#visitScope(tree, tree.body[0]?.start ?? code.length);
    }

    script() {
        return this.#edits.result();
    }

    /** @type {(statement: SyntaxNode) => void} */
    #noteModuleStatement(statement) {
        const { type, source, specifiers = [] } = statement;
        if (type === 'ImportDeclaration') {
            for (const { type: form, local, imported } of specifiers) {
                const name = imported?.name ?? (form === 'ImportDefaultSpecifier' ? 'default' : '*');
                this.imports[local.name] = { from: source.value, name };
            }
        } else if (source) {
            this.passedOn.push(source.value);
        } else if (type === 'ExportNamedDeclaration') {
            for (const name of namesDeclaredBy(statement)) this.exports[name] = name;
            for (const { local, exported } of specifiers) this.exports[exported.name] = local.name;
        } else if (type === 'ExportDefaultDeclaration' && statement.declaration.id) {
            this.exports.default = statement.declaration.id.name;
        }
    }

    /** @type {(node: SyntaxNode, before: string, after: string, visitInside: () => void) => void} */
    #wrap(node, before, after, visitInside) {
        this.#edits.insert(node.start, before);
        visitInside();
        this.#edits.insert(node.end, after);
    }

    /**
     * Whether to treat a function as a place where a test is kept. A test's own helpers are left within it.
     * @type {(node: SyntaxNode) => boolean}
     */
    #isScope(node) {
        const outline = this.#outline.byNode.get(node);
        if (!outline?.holdsTest || node.body.type !== 'BlockStatement' || node.generator || node.key) return false;
        return !(node.params.length > 1 && outline.returns && !node.isCalledAtOnce && !node.isModule);
    }

    /** @type {(scope: SyntaxNode, start: number) => void} */
    #visitScope(scope, start) {
        const variables = [...new Set(scope.body.flatMap(namesDeclaredBy))].map((name) => `["${name}", () => ${name}]`);
        const inner = scope.body
            .map((/** @type {SyntaxNode} */ one) => one.declaration ?? one)
            .filter(
                (/** @type {SyntaxNode} */ one) => one.type === 'FunctionDeclaration' && one.id && this.#isScope(one),
            )
            .map((/** @type {SyntaxNode} */ one) => `${HOOKS}.scope(${one.id.name});`);
        const id = this.#open.at(-1)?.id ?? -1;
        this.#edits.insert(start, `;${HOOKS}.enter(${id}, ${start}, [${variables}]);${inner.join('')}`);
        for (const statement of scope.body) this.#visitInScope(statement, scope);
    }

    /** @type {(statement: SyntaxNode, scope: SyntaxNode) => void} */
    #visitInScope(statement, scope) {
        const { type, declaration } = statement;
        const line = statement.loc.start.line;
        const unnamed = type === 'ExportDefaultDeclaration' && !declaration.id ? declaration : statement.expression;
        if (/^(Import|Export)/.test(type) && !declaration) {
            this.#edits.replace(statement.start, statement.end, ';');
        } else if (unnamed && (declaration || isFunctionNode(unnamed))) {
            this.#edits.replace(statement.start, unnamed.extra?.parenStart ?? unnamed.start, ';exports.default =');
            this.#visitValue(unnamed, statement, 'expression');
            this.#edits.insert(statement.end, ';');
        } else if (declaration) {
            this.#edits.replace(statement.start, declaration.start, ';');
            this.#visitInScope(declaration, scope);
        } else if (type === 'VariableDeclaration') {
            for (const declarator of statement.declarations) {
                this.#visit(declarator.id, declarator, 'id');
                if (declarator.init) this.#visitValue(declarator.init, declarator, 'init');
            }
        } else if (/^(Function|Class)Declaration$|^(Return|Empty)Statement$/.test(type)) {
            this.#visit(statement, scope, 'body');
        } else {
            const handsOnScope = statement.expression?.arguments?.some(
                (/** @type {SyntaxNode} */ one) => isFunctionNode(one) && this.#isScope(one),
            );
            const hook = handsOnScope || isDefinition(statement) ? 'defines' : 'plays';
            const condition = `${HOOKS}.${hook}(${neverEnds(statement)})`;
            const handler = `}} catch (__error) { ${HOOKS}.stopped(__error, ${line}); }`;
            this.#wrap(statement, `;try { if (${condition}) {`, handler, () =>
                statement.expression
                    ? this.#visit(statement.expression, statement, 'expression')
                    : this.#visit(statement, scope, 'body'),
            );
        }
    }

    /** @type {(value: SyntaxNode, parent: SyntaxNode, key: string) => void} */
    #visitValue(value, parent, key) {
        if (isFunctionNode(value) || value.type.endsWith('Literal')) return this.#visit(value, parent, key);
        const isUnpacked = parent.id?.type.endsWith('Pattern') ?? false;
        const after = `), "${parent.id?.name ?? ''}", ${value.loc.start.line}, ${isUnpacked})`;
        this.#wrap(value, `${HOOKS}.value(() => (`, after, () => this.#visit(value, parent, key));
    }

    /** @type {(node: SyntaxNode) => void} */
    #visitFunction(node) {
        const outline = /** @type {Outline} */ (this.#outline.byNode.get(node));
        const { body } = node;
        const isScope = isFunctionNode(node) && this.#isScope(node);
        const isOffered = isScope && node.type !== 'FunctionDeclaration' && !node.isCalledAtOnce;
        if (isOffered) this.#edits.insert(node.start, `${HOOKS}.scope(`);
        forEachChild(node, (child, key) => key !== 'body' && this.#visit(child, node, key));
        const isBraced = body.type === 'BlockStatement' || body.type === 'ClassBody';
        this.#edits.insert(isBraced ? body.start + 1 : body.start, `/*hitbox ${outline.id}*/`);
        const opening = this.#probes?.openingOf(node);
        if (opening) this.#edits.insert(body.directives.at(-1)?.end ?? body.start + 1, opening);
        this.#open.push(outline);
        const waited = this.#waits;
        this.#waits = node.async && !isScope;
        if (isScope) this.#visitScope(body, body.body[0]?.start ?? body.end - 1);
        else if (isBraced) forEachChild(body, (child, key) => this.#visit(child, body, key));
        else this.#visit(body, node, 'body');
        this.#waits = waited;
        this.#open.pop();
        if (isOffered) this.#edits.insert(node.end, ')');
    }

    /** Whether `await` is left as it is. Nothing that a scope waits for would ever come. */
    #waits = false;

    /**
     * The code that fetches whatever takes a thing's place, for each function round it that has it as an outsider.
     * @type {(thing: string | undefined) => string[]}
     */
    #lentFor(thing) {
        return this.#open.flatMap(({ id, outsiders }) => {
            const at = outsiders.findIndex((name) => name === thing);
            return at < 0 ? [] : `${HOOKS}.lent(${id}, ${at})`;
        });
    }

    /** @type {(node: SyntaxNode, parent: SyntaxNode) => void} */
    #visitName({ name, start, end, loc }, parent) {
        const isKnown = name === 'arguments' || this.#outline.declared.has(name) || this.#isProvided(name);
        let value = name;
        if (!isKnown || name in this.imports) {
            value = `(typeof ${name} === "undefined" ? ${HOOKS}.need("${name}", ${loc.start.line}) : ${name})`;
        }
        const isMouse = name === MOUSE || name === 'mouseY';
        for (const lent of this.#lentFor(isMouse ? MOUSE : name)) {
            value = `(${lent}${isMouse ? `?.${name.at(-1).toLowerCase()}` : ''} ?? ${value})`;
        }
        for (const { looseParts } of this.#open) {
            const part = looseParts[name];
            if (!part) continue;
            // The variable is still read, so that one which is misspelt or out of scope throws as in the game.
            for (const lent of this.#lentFor(part.thing))
                value = `((${lent} && (${name}, ${lent}.${part.key})) ?? ${value})`;
        }
        if (value !== name) this.#edits.replace(start, end, parent.shorthand ? `${name}: ${value}` : value);
    }

    /** @type {(node: SyntaxNode, parent: SyntaxNode, key: string) => void} */
    #visit(node, parent, key) {
        const probe = this.#probes?.around(node);
        if (probe) this.#wrap(node, probe.before, probe.after, () => this.#rewrite(node, parent, key));
        else this.#rewrite(node, parent, key);
    }

    /** @type {(node: SyntaxNode, parent: SyntaxNode, key: string) => void} */
    #rewrite(node, parent, key) {
        const { type } = node;
        if (type === 'Identifier') return isRead(parent, key) ? this.#visitName(node, parent) : undefined;
        if (isFunctionNode(node) || isClassNode(node)) return this.#visitFunction(node);
        if (node.object?.type === 'ThisExpression' && /^(object|right|arguments)$/.test(key)) {
            const lent = this.#lentFor(thingNamedBy(node));
            if (lent.length > 0) return this.#wrap(node, `(${lent.join(' ?? ')} ?? `, ')', doNothing);
        }
        if (type === 'MetaProperty' && node.meta.name === 'import')
            return this.#edits.replace(node.start, node.end, 'module');
        if (type === 'Import') return this.#edits.replace(node.start, node.end, 'require');
        if (type === 'AwaitExpression' && !this.#waits) this.#edits.replace(node.start, node.start + 'await'.length);
        if (type === 'CallExpression') {
            const called = isFunctionNode(node.callee) ? node.callee : node.callee.object;
            if (isFunctionNode(called)) called.isCalledAtOnce = true;
            const takesModule = isFunctionNode(called) || /^(define|require|requirejs)$/.test(node.callee.name);
            if (takesModule && isFunctionNode(node.arguments.at(-1))) node.arguments.at(-1).isModule = true;
        }
        if (type === 'BlockStatement' && parent.type === 'IfStatement' && this.#open.length > 0) {
            const { locals } = this.#open[this.#open.length - 1];
            for (const declarator of declaratorsOfAsides(node, this.#code, locals)) declarator.isAside = true;
        }
        if (node.isAside) {
            const { init, loc } = node;
            return this.#wrap(init, `${HOOKS}.aside(() => (`, `), ${loc.start.line})`, () => this.#visit(init, node, 'init'));
        }
        const visitInside = () => {
            if (type === 'BlockStatement' && this.#open.length === 0 && !LOOP_TYPES.test(parent.type)) {
                return this.#visitScope(node, node.start + 1);
            }
            if (type !== 'ExpressionStatement') return forEachChild(node, (child, at) => this.#visit(child, node, at));
            // An assignment to one of the file's variables is part of the working, and is never passed over.
            const isAside = !this.#outline.declared.has(node.expression.left?.name);
            const handler = `} catch (__error) { ${HOOKS}.passOver(__error, ${node.loc.start.line}, ${isAside}); }`;
            this.#wrap(node, 'try {', handler, () => this.#visit(node.expression, node, 'expression'));
        };
        if (key === 'body' && LOOP_TYPES.test(parent.type)) this.#wrap(node, `{ ${HOOKS}.turn(); `, '}', visitInside);
        else visitInside();
    }
}

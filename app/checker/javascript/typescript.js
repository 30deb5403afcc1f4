// Turns TypeScript and JSX into plain JavaScript on the same lines. Types are dropped, and never checked.

const TYPE_PARTS = new Set([
    'TSTypeAnnotation',
    'TSTypeParameterDeclaration',
    'TSTypeParameterInstantiation',
    'Decorator',
]);
const TYPE_STATEMENTS = new Set([
    'TSInterfaceDeclaration',
    'TSTypeAliasDeclaration',
    'TSDeclareFunction',
    'TSDeclareMethod',
    'TSIndexSignature',
    'TSImportEqualsDeclaration',
    'TSNamespaceExportDeclaration',
]);
const TYPE_SUFFIXES = new Set(['TSAsExpression', 'TSSatisfiesExpression', 'TSNonNullExpression']);
const MODIFIERS = /\b(public|private|protected|readonly|override|abstract)\s/g;

/** @type {(node: SyntaxNode) => boolean} */
function isOnlyForTypes(node) {
    if (node.declaration) return isOnlyForTypes(node.declaration);
    if (node.type === 'ClassProperty' && !node.value) return true;
    return TYPE_STATEMENTS.has(node.type) || node.declare || node.importKind === 'type' || node.exportKind === 'type';
}

/** @type {(node: SyntaxNode, code: string) => string} */
function enumAsObject({ id, members }, code) {
    const steps = members.map((/** @type {SyntaxNode} */ { id: member, initializer }) => {
        const value = initializer ? code.slice(initializer.start, initializer.end).replace(/\n/g, ' ') : '__last + 1';
        const local = member.name ? `const ${member.name} = ` : '';
        return `${local}__last = __all[${JSON.stringify(member.name ?? member.value)}] = ${value};`;
    });
    return `var ${id.name} = (() => { const __all = {}; let __last = -1; ${steps.join(' ')} return __all; })();`;
}

/** @type {(code: string, tree: SyntaxNode) => string} */
function withoutTypes(code, tree) {
    const edits = new Edits(code);

    /** @type {(start: number, end: number, pattern: RegExp) => void} */
    const dropMatches = (start, end, pattern) => {
        for (const { 0: text, index = 0 } of code.slice(start, end).matchAll(pattern)) {
            edits.replace(start + index, start + index + text.length);
        }
    };

    /** @type {(node: SyntaxNode) => void} */
    const assignParameters = ({ params, body }) => {
        const names = params.flatMap((/** @type {SyntaxNode} */ one) => namesBoundBy(one.parameter));
        const superCall = body.body.find((/** @type {SyntaxNode} */ one) => one.expression?.callee?.type === 'Super');
        for (const name of names) edits.insert(superCall?.end ?? body.start + 1, `;this.${name} = ${name};`);
    };

    /** @type {(node: SyntaxNode) => void} */
    const namespaceAsObject = (node) => {
        let { body } = node;
        while (body.type === 'TSModuleDeclaration') body = body.body;
        edits.replace(node.start, body.start + 1, `var ${node.id.name} = ${node.id.name} || {}; {`);
        for (const statement of body.body) {
            const isExported = statement.declaration && !isOnlyForTypes(statement);
            if (isExported) edits.replace(statement.start, statement.declaration.start, ';');
            visit(isExported ? statement.declaration : statement);
            for (const name of isExported ? namesDeclaredBy(statement) : []) {
                edits.insert(statement.end, `;${node.id.name}.${name} = ${name};`);
            }
        }
    };

    /** @type {(node: SyntaxNode) => void} */
    const dropMarks = (node) => {
        if (node.type === 'TSParameterProperty') dropMatches(node.start, node.parameter.start, MODIFIERS);
        if (node.key && node.type.startsWith('Class')) dropMatches(node.start, node.key.start, MODIFIERS);
        if (node.abstract && isClassNode(node)) dropMatches(node.start, node.id.start, MODIFIERS);
        if (node.implements?.length) {
            edits.replace(code.lastIndexOf('implements', node.implements[0].start), node.body.start);
        }
        const named = node.type === 'VariableDeclarator' ? node.id : node;
        if ((node.optional || node.definite) && !node.type.startsWith('Optional')) {
            dropMatches(named.start, (named.typeAnnotation ?? node.value ?? named).start || named.end, /[?!]/g);
            if (node.type === 'Identifier' && !node.typeAnnotation) dropMatches(node.start, node.end, /\?/g);
        }
        if (node.kind === 'constructor') assignParameters(node);
        if (node.params?.[0]?.name === 'this')
            edits.replace(node.params[0].start, node.params[1]?.start ?? node.params[0].end);
    };

    /** @type {(node: SyntaxNode, key?: string) => void} */
    function visit(node, key = '') {
        if (key === 'implements' || (key === 'params' && node.name === 'this')) return;
        if (node.type === 'ImportSpecifier') return dropMatches(node.start, node.imported.start, /type/g);
        if (TYPE_PARTS.has(node.type)) return edits.replace(node.start, node.end);
        if (isOnlyForTypes(node)) return edits.replace(node.start, node.end, ';');
        if (node.type === 'JSXElement' || node.type === 'JSXFragment')
            return edits.replace(node.start, node.end, 'null');
        if (node.type === 'TSEnumDeclaration') return edits.replace(node.start, node.end, enumAsObject(node, code));
        if (node.type === 'TSModuleDeclaration') return namespaceAsObject(node);
        if (node.type === 'TSExportAssignment')
            edits.replace(node.start, code.indexOf('=', node.start), 'module.exports');
        if (node.type === 'TSTypeAssertion') {
            edits.replace(node.start, code.indexOf('>', node.typeAnnotation.end) + 1);
            return visit(node.expression);
        }
        if (TYPE_SUFFIXES.has(node.type)) {
            visit(node.expression);
            const suffix = code.slice(node.expression.end, node.end).search(/[^\s)]/);
            return edits.replace(node.expression.end + suffix, node.end);
        }
        dropMarks(node);
        forEachChild(node, visit);
    }

    visit(tree);
    return edits.result();
}

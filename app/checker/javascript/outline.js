// What a file's text says of each function and class in it. It only suggests what to try: no verdict rests on it.

/**
 * @typedef {object} Parameter
 * @property {string} name Empty if it is destructured.
 * @property {string[]} keys Those that it is destructured into.
 * @property {boolean} optional
 * @property {boolean} isPlaced The function reads its position.
 */

/** A function or a class. Its sets include what the functions within it do. It is still read once the file has run. */
class Outline {
    id = 0;
    line = 0;
    /** @type {Parameter[] | null} Null for a function that takes any number, and for a class with no constructor. */
    parameters = null;
    /** @type {OrderedSet<string>} The variables and members that it names. */
    mentions = new OrderedSet();
    /** @type {OrderedSet<string>} */
    members = new OrderedSet();
    /** @type {OrderedSet<string>} The members that it calls. */
    methods = new OrderedSet();
    /** @type {OrderedSet<string>} Those that it gives to `this`, or to an object that it writes out. */
    fields = new OrderedSet();
    /** @type {OrderedSet<string>} The members that it names on `this`. */
    ownMembers = new OrderedSet();
    /** @type {OrderedSet<string>} */
    locals = new OrderedSet();
    /** @type {OrderedSet<string>} The variables whose position it reads. */
    placed = new OrderedSet();
    /** @type {OrderedSet<string>} The elements that it measures, and members such as "this.player" whose position it reads. */
    held = new OrderedSet();
    /** @type {OrderedSet<string>} The variables, and members such as "this.walls", that it goes through as lists. */
    walked = new OrderedSet();
    /** @type {string[]} The one or two of all those that are not its own, such as the game's player, or MOUSE. */
    outsiders = list();
    /** @type {Record<string, {thing: string, key: string} | undefined>} Variables such as ballX, as parts of outsiders. */
    looseParts = record({});
    /** Its outsiders are more than one variable's position. */
    reachesFar = false;
    isClass = false;
    returns = false;
    compares = false;
    loops = false;
    /** It takes an item by its number, as in box[2]. */
    indexes = false;
    usesThis = false;
    unpacks = false;
    /** It has a statement that is there to change something. */
    acts = false;
    /** It puts a function into an object. */
    makesMethods = false;
    /** It declares a function or a class that might be a test. */
    holdsTest = false;
}

const MOUSE = 'mouseX';
const POSITION_KEYS = new Set(['x', 'y', 'position', 'pos', 'left', 'top']);
const ELEMENT_KEYS = new Set(['getBoundingClientRect', 'offsetLeft']);
const LIST_METHODS = /^(some|every|find|filter|forEach)$/;
const OWN_PARTS = /^(pos|loc|cent|size|dim|vel|speed|dir|min|max|start|end|offset|origin|el(ement)?$)|(box|rect|bounds|body|sprite)$/i;
const LOOSE_PART = /^(\w+?)_?(?:pos_?)?(x|y|width|height|w|h|radius|r|diameter|size)$/i;
const COMPARISONS = new Set(['<', '<=', '>', '>=']);

/** @type {(node: SyntaxNode) => Parameter} */
function parameterOf(node) {
    const target = node.type === 'AssignmentPattern' ? node.left : node;
    const keys = (target.properties ?? []).flatMap((/** @type {SyntaxNode} */ one) => one.key?.name ?? []);
    return { name: target.name ?? '', keys: asList(keys), optional: target !== node, isPlaced: false };
}

/** @type {(node: SyntaxNode) => Parameter[] | null} */
function parametersOf(node) {
    const { params } = isClassNode(node)
        ? (node.body.body.find((/** @type {SyntaxNode} */ one) => one.kind === 'constructor') ?? { params: null })
        : node;
    return !params || params.at(-1)?.type === 'RestElement' ? null : asList(params.map(parameterOf));
}

/** @type {(node: SyntaxNode) => string | undefined} */
const memberNameOf = ({ property, computed }) => (computed ? undefined : property?.name);

/** @type {(node: SyntaxNode) => boolean} */
const isMemberNode = (node) => node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression';

/**
 * "walls" or "this.walls", for a node that names a thing apart from `this` itself.
 * @type {(node: SyntaxNode) => string | undefined}
 */
function thingNamedBy(node) {
    if (node.type === 'Identifier') return node.name;
    const name = node.object?.type === 'ThisExpression' ? memberNameOf(node) : undefined;
    return name && !OWN_PARTS.test(name) ? `this.${name}` : undefined;
}

/** @type {(outline: Outline) => void} */
function noteOutsiders(outline) {
    const { placed, held, walked, locals, parameters, usesThis } = outline;
    if (!outline.compares || !outline.returns) return;
    const variables = placed.items.filter((name) => !locals.has(name));
    const all = list(...new Set([...variables, ...held.items, ...walked.items])).filter((name) => !locals.has(name));
    outline.reachesFar = variables.length !== 1 || (parameters?.length === 0 && !usesThis);
    if (!outline.reachesFar) outline.outsiders = variables;
    else if (all.length <= (parameters?.length === 0 ? 2 : 1)) outline.outsiders = all;
    if (all.every((name) => name === MOUSE)) noteLooseThings(outline, all);
}

/**
 * Things that are kept in several variables, as in ballX, ballY and ballRadius.
 * @type {(outline: Outline, others: string[]) => void}
 */
function noteLooseThings(outline, others) {
    const { mentions, members, locals, parameters } = outline;
    // It would not see what it stored in one of them.
    if (outline.acts) return;
    const parts = mentions.items.flatMap((name) => {
        const found = locals.has(name) || members.has(name) ? null : LOOSE_PART.exec(name);
        return found ? list({ name, thing: `${found[1].toLowerCase()}X`, key: found[2].toLowerCase() }) : list();
    });
    // Two variables for one part may differ in the game.
    if (new Set(parts.map(({ thing, key }) => `${thing}.${key[0]}`)).size < parts.length) return;
    /** @type {(thing: string, keys: RegExp) => boolean} */
    const has = (thing, keys) => parts.some((part) => part.thing === thing && keys.test(part.key));
    const loose = list(...new Set(parts.map(({ thing }) => thing))).filter(
        (thing) => thing !== MOUSE && has(thing, /^x$/) && has(thing, /^y$/),
    );
    const count = loose.length + others.length;
    if (!loose.some((thing) => has(thing, /^[^xy]/)) || count > (parameters?.length === 0 ? 2 : 1)) return;
    outline.outsiders = list(...others, ...loose);
    outline.reachesFar = true;
    for (const part of parts) if (loose.includes(part.thing)) outline.looseParts[part.name] = part;
}

/**
 * Going by how it is drawn. A file that halves it is left to the conventions.
 * @type {(code: string) => 'radius' | 'diameter' | ''}
 */
function meaningOfSize(code) {
    if (/\.size *(\/ *2|\* *0?\.5)\b/.test(code)) return '';
    if (/\b(ellipse|circle)\(([^,\n]+,){2} *\w+\.size *[,)]/.test(code)) return 'diameter';
    return /\barc\(([^,\n]+,){2} *\w+\.size *,|\.size *\* *2\b/.test(code) ? 'radius' : '';
}

/**
 * Whether an identifier stands for a variable's value.
 * @type {(parent: SyntaxNode, key: string) => boolean}
 */
function isRead(parent, key) {
    if (key === 'property' || key === 'key') return parent.computed === true;
    if (key === 'left') return parent.type === 'BinaryExpression' || parent.type === 'LogicalExpression';
    if (key === 'argument')
        return !/^(UpdateExpression|RestElement)$/.test(parent.type) && !/^(typeof|delete)$/.test(parent.operator);
    if (key === 'value' && parent.inPattern) return false;
    return !/^(id|params?|label|meta|local|imported|exported)$/.test(key) && parent.type !== 'ArrayPattern';
}

/**
 * `a[0] < b[2]` is right for edges, and a common slip for x, y, width, height. Only the text can tell which.
 * @type {(code: string) => boolean}
 */
function listsEdges(code) {
    const across = String.raw`(?:\w{0,4}x(?:\d|_?m[ia][nx])?|\w{0,4}(?:left|right)\w?)(?:: *number)?`;
    const down = String.raw`(?:\w{0,4}y(?:\d|_?m[ia][nx])?|\w{0,4}(?:top|bottom)\w?)(?:: *number)?`;
    const edges = new RegExp(String.raw`(?:\[|//.*[ (]|\* .*[ (]) *${across}, *${down}, *${across}, *${down}\b`, 'i');
    const joinsBoxes = /\bmin\(\w+\[0\] *,/.test(code) && /\bmax\(\w+\[2\] *,/.test(code);
    return (joinsBoxes || edges.test(code)) && !/\[ *\w*x\d?, *\w*y\d?, *\w*(w|width)\d?\b/i.test(code);
}

/**
 * Whether the things that have an `origin` have no other position. Each class has its own `this`.
 * @type {(code: string) => boolean}
 */
function placesByOrigin(code) {
    const owners = new Set(Array.from(code.matchAll(/\b(\w+)\.origin\b/g), (found) => found[1]));
    const ownLines = code.split('\n').filter((line) => line.includes('this.origin'));
    const hasPlace = (/** @type {string} */ owner) =>
        new RegExp(`\\b${owner}\\.(x|pos|position|left|center)\\b`).test(owner === 'this' ? ownLines.join() : code);
    return owners.size > 0 && ![...owners].some(hasPlace);
}

/** A whole file. */
class FileOutline {
    /** @type {Map<SyntaxNode, Outline>} */
    byNode = new Map();
    /** @type {Set<string>} In any scope. */
    declared = new Set();
    whole = new Outline();
    /** @type {OrderedSet<string>} The members that it assigns, on anything. */
    assigned = new OrderedSet();
    /** @type {Record<string, Argument[][]>} The first few with several numbers, by the name that is called. */
    calls = record({});
    /** Whether a `size` has parts, as in size.x. */
    sizeIsPair = false;
    /** What the file's drawing shows a round thing's `size` to be, if anything. */
    roundSize = '';
    /** Whether `origin` is where a shape is, and no offset. */
    originIsPlace = false;
    hasPrivateFields = false;
    /** Whether four numbers in a row are a box's edges here, and never its place and size. */
    listsEdges = false;
    /** @type {{line: number, text: string} | undefined} The first number such as 0,5 that is read as two. */
    decimalComma = undefined;
    #open = [this.whole];
    #code;
    #register;

    /**
     * @param {{code: string, tree: SyntaxNode}} parsed
     * @param {(outline: Outline) => void} register
     */
    constructor({ code, tree }, register) {
        this.#code = code;
        this.#register = register;
        this.#visit(tree, tree, '');
        if (this.whole.members.has('size')) this.roundSize = meaningOfSize(code);
        if (this.whole.members.has('origin')) this.originIsPlace = placesByOrigin(code);
        this.listsEdges = this.whole.indexes || this.whole.unpacks ? listsEdges(code) : false;
    }

    /** @type {(set: 'mentions' | 'members' | 'methods' | 'fields' | 'ownMembers' | 'locals' | 'placed' | 'held' | 'walked', name?: string) => void} */
    #note(set, name) {
        if (name !== undefined) for (const outline of this.#open) outline[set].add(name);
    }

    /** @type {(flag: 'compares' | 'loops' | 'indexes' | 'usesThis' | 'unpacks') => void} */
    #flag(flag) {
        for (const outline of this.#open) outline[flag] = true;
    }

    /** @type {(pattern: SyntaxNode) => void} */
    #declare(pattern) {
        for (const name of namesBoundBy(pattern)) {
            this.declared.add(name);
            this.#note('locals', name);
        }
    }

    /** @type {(name?: string) => void} */
    #noteMember(name) {
        this.#note('members', name);
        this.#note('mentions', name);
    }

    get #current() {
        return this.#open[this.#open.length - 1];
    }

    /** @type {(node: SyntaxNode, parent: SyntaxNode) => void} */
    #visitFunction(node, parent) {
        this.#declare(node.id);
        const outline = new Outline();
        outline.line = node.loc.start.line;
        outline.isClass = isClassNode(node);
        outline.parameters = parametersOf(node);
        outline.returns = !outline.isClass && node.body.type !== 'BlockStatement';
        this.#register(outline);
        this.byNode.set(node, outline);
        this.#open.push(outline);
        for (const parameter of node.params ?? []) this.#declare(parameter);
        forEachChild(node, (child, key) => this.#visit(child, node, key));
        this.#open.pop();

        if (outline.parameters?.length === 0 && outline.mentions.has('arguments')) outline.parameters = null;
        for (const parameter of outline.parameters ?? []) parameter.isPlaced = outline.placed.has(parameter.name);
        noteOutsiders(outline);
        if (node.kind === 'constructor') this.#current.makesMethods ||= outline.makesMethods;
        const wrapper = parent.callee && (parent.callee.name ?? memberNameOf(parent.callee));
        const isNamed = !/^(CallExpression|NewExpression)$/.test(parent.type) || wrapper === 'useCallback';
        const mayBeTest = isNamed && outline.returns && outline.compares && outline.parameters?.length !== 0;
        this.#current.holdsTest ||= mayBeTest || outline.holdsTest;
        if (
            node.type === 'ObjectMethod' ||
            /^(ObjectProperty|ClassProperty)$/.test(parent.type) ||
            isMemberNode(parent.left)
        )
            this.#current.makesMethods = true;
    }

    /** @type {(expression: SyntaxNode) => void} */
    #visitStatement({ type, callee, left, argument }) {
        const target = left ?? argument;
        const changesLocal = target?.type === 'Identifier' && this.#current.locals.has(target.name);
        const callsOwn = callee?.type === 'Identifier' || callee?.object?.type === 'ThisExpression';
        if (type === 'CallExpression' ? !callsOwn : /^(Assignment|Update)/.test(type) && !changesLocal)
            this.#current.acts = true;
    }

    /** @type {(node: SyntaxNode) => void} */
    #visitCall(node) {
        const MOST_KEPT = 4;
        if (node.arguments.length < 3) return;
        const calls = (this.calls[node.callee.name ?? memberNameOf(node.callee) ?? ''] ??= list());
        if (calls.length < MOST_KEPT) calls.push(argumentsOf(node, this.#code));
    }

    /** @type {(node: SyntaxNode) => void} */
    #visitSequence({ expressions }) {
        for (const { end, loc } of expressions.slice(0, -1)) {
            const whole = /(?<![\w$.])\d+$/.exec(this.#code.slice(Math.max(0, end - 20), end));
            const fraction = /^,\d+/.exec(this.#code.slice(end, end + 20));
            if (whole && fraction) this.decimalComma ??= { line: loc.end.line, text: whole[0] + fraction[0] };
        }
    }

    /** @type {(node: SyntaxNode, parent: SyntaxNode, key: string) => void} */
    #visitMember(node, parent, key) {
        const name = memberNameOf(node) ?? '';
        const { object } = node;
        this.#noteMember(name || (typeof node.property.value === 'string' ? node.property.value : undefined));
        if (typeof node.property.value === 'number') this.#flag('indexes');
        const walks = key === 'callee' && LIST_METHODS.test(name);
        if (walks) this.#flag('loops');
        if (walks || (name === 'length' && parent.type === 'BinaryExpression' && key === 'right'))
            this.#note('walked', thingNamedBy(object));
        if (ELEMENT_KEYS.has(name) || (POSITION_KEYS.has(name) && object.type !== 'Identifier'))
            this.#note('held', thingNamedBy(object));
        // Math.min() says nothing about a box's `min`.
        if (key === 'callee' && object.name !== 'Math') this.#note('methods', name);
        if (key === 'left' && parent.type === 'AssignmentExpression' && object.type === 'ThisExpression')
            this.#note('fields', name);
        if (key === 'left' && parent.type === 'AssignmentExpression') this.assigned.add(name);
        if (object.type === 'ThisExpression') this.#note('ownMembers', name);
        if (object.type === 'Identifier' && POSITION_KEYS.has(name)) this.#note('placed', object.name);
        if (isMemberNode(object) && memberNameOf(object) === 'size' && /^(x|w|width|)$/.test(name))
            this.sizeIsPair = true;
    }

    /** @type {(node: SyntaxNode, parent: SyntaxNode, key: string) => void} */
    #visit(node, parent, key) {
        if (isFunctionNode(node) || isClassNode(node)) return this.#visitFunction(node, parent);
        if (LOOP_TYPES.test(node.type)) this.#flag('loops');
        switch (node.type) {
            case 'Identifier':
                if (!isRead(parent, key)) return;
                if (node.name === MOUSE) this.#note('placed', MOUSE);
                return this.#note('mentions', node.name);
            case 'MemberExpression':
            case 'OptionalMemberExpression':
                this.#visitMember(node, parent, key);
                break;
            case 'ObjectProperty':
                node.inPattern = parent.type === 'ObjectPattern';
                if (node.inPattern) this.#noteMember(node.key.name);
                else this.#note('fields', node.key.name);
                break;
            case 'ClassProperty':
                this.#note('fields', node.key.name);
                break;
            case 'VariableDeclarator':
                this.#declare(node.id);
                break;
            case 'ForOfStatement':
                this.#note('walked', thingNamedBy(node.right));
                break;
            case 'CatchClause':
                this.#declare(node.param);
                break;
            case 'ExpressionStatement':
                this.#visitStatement(node.expression);
                break;
            case 'CallExpression':
                this.#visitCall(node);
                break;
            case 'SequenceExpression':
                this.#visitSequence(node);
                break;
            case 'ReturnStatement':
                this.#current.returns ||= node.argument !== null;
                break;
            case 'BinaryExpression':
                if (COMPARISONS.has(node.operator)) this.#flag('compares');
                break;
            case 'ThisExpression':
                this.#flag('usesThis');
                break;
            case 'ArrayPattern':
            case 'SpreadElement':
                this.#flag('unpacks');
                break;
            case 'PrivateName':
                this.hasPrivateFields = true;
                break;
        }
        forEachChild(node, (child, childKey) => this.#visit(child, node, childKey));
    }
}

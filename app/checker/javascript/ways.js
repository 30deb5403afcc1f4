// The ways in which one function may be given two shapes, and calling it in one of them.

/**
 * @typedef {object} Usage What a function and its helpers ask of the objects that they are given.
 * @property {OrderedSet<string>} members
 * @property {OrderedSet<string>} methods
 * @property {boolean} unpacks
 * @property {boolean} mayIndexEdges
 * @property {boolean} sizeIsPair
 * @property {boolean} originIsPlace
 * @property {string} roundSize
 * @property {(x: number, y: number) => any} vector
 */

/**
 * @typedef {object} Way
 * @property {Slot[]} layout
 * @property {number} self The shape that is `this`, or -1.
 * @property {number[]} lent The shapes that take the places of the function's outsiders.
 * @property {boolean} bundled The parameters are the keys of one object.
 * @property {(ShapeType | undefined)[]} types What each shape is made as, if not as a plain object.
 * @property {boolean} isOtherArray Shapes are indexed as their kinds' other arrays.
 * @property {boolean} guessed
 * @property {boolean} spare
 */

/**
 * The functions that one mentions, directly or through others.
 * @type {(caller: Candidate, functions: Candidate[]) => Candidate[]}
 */
function helpersOf(caller, functions) {
    /** @type {OrderedSet<Candidate>} */
    const reached = new OrderedSet();
    /** @type {(one: Candidate) => void} */
    const reach = ({ outline }) => {
        for (let at = 0; at < functions.length; at++) {
            const other = functions[at];
            if (!outline.mentions.has(other.key) || other === caller || reached.has(other)) continue;
            if (outline.locals.has(other.key) && !outline.members.has(other.key) && !outline.holdsTest) continue;
            reached.add(other);
            reach(other);
        }
    };
    reach(caller);
    return reached.items;
}

/** @type {(candidate: Candidate, catalogue: Catalogue) => Usage} */
function usageOf(candidate, { functions, types }) {
    const used = list(candidate, ...helpersOf(candidate, functions)).map(({ outline }) => outline);
    /** @type {Usage} */
    const usage = {
        members: new OrderedSet(),
        methods: new OrderedSet(),
        unpacks: used.some(({ unpacks }) => unpacks),
        mayIndexEdges: used.some(({ indexes, unpacks }) => indexes || unpacks) && (sourceFiles[0].unit?.outline.listsEdges ?? false),
        sizeIsPair: sourceFiles.some(({ unit }) => unit?.outline.sizeIsPair),
        originIsPlace: sourceFiles[0].unit?.outline.originIsPlace ?? false,
        roundSize: sourceFiles[0].unit?.outline.roundSize ?? '',
        vector: (x, y) => new Vector(x, y),
    };
    for (const { members, methods } of used) {
        for (const key of members.items) usage.members.add(key);
        for (const key of methods.items) usage.methods.add(key);
    }
    const ownVector = types.find((type) => {
        const names = parametersOfType(type).map(({ name }) => name);
        return (
            matches(/^x,y(,z)?$/, names.join()) &&
            type !== candidate.type &&
            usage.methods.items.some((key) => hasMember(type, key) && !aliasOf('rect', key)) &&
            !list('width', 'w', 'r', 'radius', 'size').some((key) => hasMember(type, key))
        );
    });
    if (ownVector) usage.vector = (x, y) => constructed(ownVector, list(x, y)) ?? new Vector(x, y);
    else usage.vector = vectorWithNames(usage.members);
    return usage;
}

/**
 * Makes points that also answer to the code's own names for x and y, such as `X` or `lng`.
 * @type {(members: OrderedSet<string>) => Usage['vector']}
 */
function vectorWithNames(members) {
    const across = members.items.filter((key) => key === 'X' || OTHER_NAMES_OF_X.includes(key));
    const down = members.items.filter((key) => key === 'Y' || OTHER_NAMES_OF_Y.includes(key) || (key === 'z' && !members.has('y')));
    if (down.length === 0) return (x, y) => new Vector(x, y);
    return (x, y) => {
        const vector = new Vector(x, y);
        for (const key of across) defineField(vector, key, x);
        for (const key of down) defineField(vector, key, y);
        return vector;
    };
}

/**
 * What to make a shape as: the learner's types that work out something which the function reads, and a plain object
 * unless one of those has all that it reads. So a fault in an edge that a class works out is not hidden.
 * @type {(format: ShapeFormat, usage: Usage, types: ShapeType[]) => (ShapeType | undefined)[]}
 */
function typesToTry({ kind }, usage, types) {
    /** @type {(type: ShapeType, field: string) => boolean} */
    const holds = (type, field) =>
        type.outlines.some(({ fields }) => fields.items.some((key) => aliasOf(kind, key)?.reads.includes(field))) ||
        parametersOfType(type).some(({ name }) => aliasOf(kind, name)?.reads.includes(field));
    const needed = KINDS[kind].forms[0].map((role) => aliasOf(kind, role)?.reads[0] ?? role);
    /** @type {(type: ShapeType) => number} */
    const workedOut = (type) =>
        usage.members.items.filter((key) => hasMember(type, key) && !aliasOf(kind, key)?.isPrimary).length;
    /** @type {(type: ShapeType) => boolean} */
    const isOfKind = (type) =>
        needed.every((field) => holds(type, field)) &&
        (needed.length > 2 || !KINDS[kind].foreign.some((key) => hasMember(type, key)));
    const useful = types
        .filter((type) => isOfKind(type) && workedOut(type) > 0)
        .sort((a, b) => workedOut(b) - workedOut(a));
    /** @type {(ShapeType | undefined)[]} */
    const best = useful.slice(0, 2);
    return useful.length > 0 && hasAllThatIsRead(useful[0], kind, usage) ? best : list(...best, undefined);
}

/** @type {(type: ShapeType, kind: string, usage: Usage) => boolean} */
const hasAllThatIsRead = (type, kind, usage) =>
    usage.members.items.every(
        (key) => hasMember(type, key) || (aliasOf(kind, key)?.isPrimary ?? true) || matches(/^(min|max)$/, key),
    );

/** @type {(candidate: Candidate, formats: ShapeFormat[], usage: Usage, types: ShapeType[]) => Way[]} */
function waysOf({ outline, type, key }, formats, usage, types) {
    const { parameters, usesThis, outsiders, reachesFar } = outline;
    const areAlike = formats[0].kind === formats[1].kind;
    const options = formats.map((format) => typesToTry(format, usage, types));
    /** @type {Way[]} */
    const ways = list();

    /** @type {(kind: string) => boolean} */
    const hasOtherArray = (kind) => KINDS[kind].asOtherArray !== undefined && (kind !== 'rect' || usage.mayIndexEdges);

    /** @type {(suited: {layouts: Slot[][], guessed: boolean, spare: boolean}, how: Partial<Way>) => void} */
    const add = ({ layouts, guessed, spare }, how) => {
        const { self = -1, lent = list(), bundled = false } = record(how);
        for (const layout of layouts) {
            const choices = options.map((some, shape) => {
                if (shape === self) return list(type);
                if (!lent.includes(shape) && !layout.some((slot) => slot.shape === shape && isWhole(slot)))
                    return list(undefined);
                if (self < 0 || !areAlike || !type?.make) return some;
                return hasAllThatIsRead(type, formats[shape].kind, usage)
                    ? list(type)
                    : list(type, ...some.filter((other) => other !== type));
            });
            for (const first of choices[0]) {
                for (const second of choices[1]) {
                    const types = list(first, second);
                    const way = { layout, self, lent, bundled, types, isOtherArray: false, guessed, spare };
                    ways.push(way);
                    if (layout.some((slot) => isWhole(slot) && !types[slot.shape] && hasOtherArray(formats[slot.shape].kind)))
                        ways.push({ ...way, isOtherArray: true });
                }
            }
        }
    };

    const ofTwo = layoutsOfTwo(formats);
    const whole = ofTwo.filter((layout) => layout.every(isWhole));
    if (parameters === null) {
        add({ layouts: whole, guessed: false, spare: false }, {});
        return ways;
    }
    const calls = (sourceFiles[0].unit?.outline.calls[key] ?? list()).filter(({ length }) => length === parameters.length);
    const isPlaceholder = outline.returns && outline.mentions.items.length === 0;
    const isMethod =
        type !== undefined && (usesThis || (outsiders.length > 0 && !reachesFar) || type.isFactory || isPlaceholder);
    for (const held of areAlike ? list(0) : list(0, 1)) {
        const other = 1 - held;
        /** @type {(...shapes: number[]) => boolean} */
        const mayLend = (...shapes) =>
            outsiders.length === shapes.length &&
            outsiders.every((name, at) => name !== MOUSE || KINDS[formats[shapes[at]].kind].asArray.length === 2);
        const alone = { layouts: list(list()), guessed: false, spare: true };
        const suited = layoutsThatSuit(layoutsOfOne(formats[other], other), parameters, formats, calls);
        if (isMethod) add(suited, { self: held });
        if (isMethod && mayLend(other) && parameters.length === 0)
            add(alone, { self: held, lent: list(other) });
        if (mayLend(held) && (reachesFar || !(type?.make && usesThis)))
            add({ ...suited, spare: true }, { lent: list(held) });
        if (mayLend(held, other)) add(alone, { lent: list(held, other) });
    }
    add(layoutsThatSuit(ofTwo, parameters, formats, calls), {});
    if (parameters.length === 1 && parameters[0].keys.length > 1) {
        const keys = parameters[0].keys.map((name) => ({ name, keys: list(), optional: false, isPlaced: false }));
        add(layoutsThatSuit(ofTwo, keys, formats), { bundled: true });
    }
    if (parameters.length === 0 && ways.length === 0)
        add({ layouts: whole.slice(0, 1), guessed: false, spare: true }, {});
    if (ways.length === 0 && outline.returns && outline.compares)
        add({ layouts: layoutsOfPlaces(parameters, formats), guessed: false, spare: true }, {});
    return ways;
}

/**
 * Whether the function goes through what it has under this name, and so wants a list of shapes. A polygon is one.
 * @type {(outline: Outline, name: string | undefined, format: ShapeFormat) => boolean}
 */
const wantsList = ({ walked }, name, { fields }) => fields.length > 0 && name !== undefined && walked.has(name);

/** @type {(outline: Outline, way: Way, formats: ShapeFormat[]) => boolean} */
const takesList = (outline, { layout, lent }, formats) =>
    layout.some((slot, at) => isWhole(slot) && wantsList(outline, outline.parameters?.[at]?.name, formats[slot.shape])) ||
    lent.some((shape, at) => wantsList(outline, outline.outsiders[at], formats[shape]));

/**
 * A function from two shapes' numbers to what the learner's function returns for them.
 * @param {Candidate} candidate
 * @param {Way} way
 * @param {ShapeFormat[]} formats
 * @param {Usage} usage
 * @param {(shape: object, index: number) => object} watched Each whole shape is passed through this.
 * @returns {(first: Numbers, second: Numbers) => unknown}
 */
function bind(
    { fn, owner, key, isPerInstance, outline },
    way,
    formats,
    usage,
    watched,
) {
    const { layout, self, lent, bundled, types, isOtherArray } = way;
    running.hasList = takesList(outline, way, formats);
    const plains = formats.map(({ kind, fields }) => {
        const Maker = fields.length === 0 ? CornerLists : PlainShapes;
        return new Maker({ kind, fields, isOtherArray: isOtherArray && (kind !== 'rect' || usage.mayIndexEdges) }, usage);
    });
    const makers = plains.map((plain, shape) => {
        const type = types[shape];
        return type ? new Instances(type, plain, usage) : plain;
    });
    /** @type {(shape: number, first: Numbers, second: Numbers) => any} */
    const made = (shape, first, second) => watched(makers[shape].make(shape === 0 ? first : second), shape);

    /** @type {(shape: number, name: string | undefined) => (first: Numbers, second: Numbers) => unknown} */
    const wholeReader = (shape, name) =>
        wantsList(outline, name, formats[shape])
            ? (first, second) => [made(shape, first, second)]
            : (first, second) => made(shape, first, second);
    const lenders = lent.map((shape, at) => wholeReader(shape, outline.outsiders[at]));

    /** @type {((first: Numbers, second: Numbers) => unknown)[]} */
    const readers = layout.map(({ shape, role }, at) => {
        if (role === 'shape') return wholeReader(shape, outline.parameters?.[at]?.name);
        const { get } = /** @type {Alias} */ (aliasOf(formats[shape].kind, role));
        const { dialect } = plains[shape];
        return (first, second) => get(shape === 0 ? first : second, dialect);
    });
    const parameters = outline.parameters ?? list();
    // A parameter that is left over is most often a margin or a factor.
    if (!bundled && requiredOf(parameters) > layout.length) {
        const neutral = matches(/scale|factor|ratio|bounc|restitut|elastic|^e$/i, parameters[layout.length].name) ? 1 : 0;
        readers.push(() => neutral);
    }
    const values = readers.map(() => /** @type {unknown} */ (undefined));
    return (first, second) => {
        for (let at = 0; at < readers.length; at++) values[at] = readers[at](first, second);
        const receiver = self < 0 ? owner : made(self, first, second);
        running.lentTo = lenders.length === 0 ? -1 : outline.id;
        for (let at = 0; at < lenders.length; at++) running.lent[at] = lenders[at](first, second);
        if (!bundled) return apply(self >= 0 && isPerInstance ? receiver[key] : fn, receiver, values);
        const bundle = record({});
        for (let at = 0; at < values.length; at++) writeField(bundle, parameters[0].keys[at], values[at]);
        return apply(fn, receiver, list(bundle));
    };
}

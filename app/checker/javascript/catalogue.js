// Lists the functions that a loaded submission holds: in its variables, objects, classes and exports.

/**
 * @typedef {object} ShapeType Something of the learner's that a shape can be made as.
 * @property {Function | undefined} make A class, a constructor or a factory; none for a lone object.
 * @property {boolean} isFactory
 * @property {any} prototype
 * @property {Outline[]} outlines Its own, then those of the classes that it extends.
 */

/**
 * @typedef {object} Candidate
 * @property {string} name
 * @property {string[]} aliases
 * @property {string} key Its name within whatever holds it.
 * @property {Function} fn
 * @property {Outline} outline
 * @property {unknown} owner What `this` is when it is not a shape.
 * @property {ShapeType | undefined} type What `this` is made as when it is a shape.
 * @property {boolean} isPerInstance Each instance has its own copy, under `key`.
 * @property {boolean} exported
 */

const LONGEST_NAME = 60;

/** @type {(owner: object, key: string | symbol) => any} */
function ownValue(owner, key) {
    const field = getOwnPropertyDescriptor(owner, key);
    return field && hasOwn(field, 'value') ? field.value : undefined;
}

/** @type {(owner: object) => {key: string, value: any}[]} */
function ownMembers(owner) {
    if (isArray(owner) || isView(owner) || isStandIn(owner)) return list();
    const keys = /** @type {string[]} */ (asList(ownKeys(owner)).filter((key) => typeof key === 'string'));
    return keys
        .filter((key) => key !== 'constructor' && key !== 'prototype')
        .map((key) => ({ key, value: ownValue(owner, key) }));
}

/**
 * A name that comes back unchanged from a button or a terminal, and that no other function has.
 * @type {(wanted: string, taken: OrderedSet<string>) => string}
 */
function distinctName(wanted, taken) {
    const printable = trimmed(replaced(wanted, /\p{Cc}/gu, () => ' '));
    const stem = wellFormed(trimmed(sliced(printable, 0, LONGEST_NAME))) || 'default';
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
    taken.add(name);
    return name;
}

/** @type {(fn: Function) => Outline | undefined} */
function outlineOfBound(fn) {
    if (!startsWith(fieldOf(fn, 'name', 'string') ?? '', 'bound ')) return undefined;
    const outline = new Outline();
    outline.returns = outline.compares = true;
    outline.parameters = list();
    while (outline.parameters.length < smaller(fn.length, 16))
        outline.parameters.push({ name: '', keys: list(), optional: false, isPlaced: false });
    return outline;
}

/** @type {(make: Function) => ShapeType | undefined} */
function typeMadeBy(make) {
    const own = outlineOf(make);
    if (!own) return undefined;
    const prototype = ownValue(make, 'prototype');
    const hasMethods = isObject(prototype) && ownMembers(prototype).length > 0;
    const isFactory = !own.isClass && !hasMethods && own.returns;
    const isMaker = isFactory ? own.makesMethods : own.isClass || hasMethods || (own.usesThis && isObject(prototype));
    if (!isMaker) return undefined;
    const chain = list(own);
    for (let base = getPrototypeOf(make); typeof base === 'function' && !isStandIn(base); base = getPrototypeOf(base)) {
        const outline = outlineOf(base);
        if (outline) chain.push(outline);
    }
    return { make, isFactory, prototype: isFactory ? OBJECT_PROTOTYPE : prototype, outlines: chain };
}

class Catalogue {
    /** @type {Candidate[]} */
    functions = list();
    /** @type {ShapeType[]} */
    types = list();
    /** @type {OrderedSet<string>} */
    #taken = new OrderedSet();
    /** @type {{name: string, value: unknown}[]} */
    #values = list();
    #builtIns;
    #ownOutlines;

    /**
     * @param {LoadedFile} file
     * @param {BuiltInsWatch} builtIns
     * @param {number} ownOutlines How many of the outlines are the submission's.
     */
    constructor(file, builtIns, ownOutlines) {
        this.#builtIns = builtIns;
        this.#ownOutlines = ownOutlines;
        for (const { name, read } of file.variables) {
            try {
                this.#values.push({ name, value: read() });
            } catch {
                // The file stopped before it got there.
            }
        }
        for (const name of builtIns.addedGlobals()) this.#values.push({ name, value: ownValue(GLOBAL, name) });

        const exported = keysOf(file.unit.exports).map((name) => file.unit.exports[name]);
        // Classes go first, so that a method is named after its class and not after an instance.
        for (const wantsFunctions of list(true, false)) {
            for (const { name, value } of this.#values.filter(
                (one) => (typeof one.value === 'function') === wantsFunctions,
            )) {
                this.#addWithMembers(name === PASTED ? '' : name, value, exported.includes(name), 0);
            }
        }
        this.#addWithMembers('', file.given.p5.prototype, false, 0);
        const { exports } = file.given.module;
        if (!isObject(exports)) return;
        for (const value of list(ownValue(exports, 'default'), exports)) {
            this.#addWithMembers(
                (typeof value === 'function' && fieldOf(value, 'name', 'string')) || '',
                value,
                true,
                0,
            );
        }
    }

    /** @type {(name: string, fn: unknown, how: Partial<Candidate>) => void} */
    #add(name, fn, how) {
        if (typeof fn !== 'function' || isStandIn(fn)) return;
        const outline = outlineOf(fn) ?? outlineOfBound(fn);
        if (!outline || outline.isClass || outline.id >= this.#ownOutlines) return;
        const { owner, type, isPerInstance = false, exported = false } = record(how);
        let known = this.functions.find((other) => other.fn === fn || (other.outline === outline && other.type));
        if (!known) {
            const key = /** @type {string} */ (split(name, '.').pop());
            known = {
                name: distinctName(name, this.#taken),
                aliases: list(),
                key,
                fn,
                outline,
                owner,
                type,
                isPerInstance,
                exported,
            };
            this.functions.push(known);
        }
        known.aliases.push(name);
        known.exported ||= exported;
    }

    /** @type {(prefix: string, type: ShapeType, exported: boolean) => void} */
    #addMethods(prefix, type, exported) {
        const { make, prototype, isFactory, outlines: chain } = type;
        const methods = isFactory ? list() : ownMembers(prototype);
        const existing = isFactory
            ? undefined
            : this.#values.find(({ value }) => isPrototypeOf(prototype, /** @type {any} */ (value)));
        const isWanted = chain[0].holdsTest || methods.length > 0;
        const made = isWanted && (chain[0].makesMethods || !existing) ? specimenOf(type) : undefined;
        const owner = existing?.value ?? made ?? create(prototype);
        for (const { key, value } of methods) {
            const hasStaticNamesake = make && typeof ownValue(make, key) === 'function';
            this.#add(prefix + (hasStaticNamesake ? `prototype.${key}` : key), value, { owner, type, exported });
        }
        for (const { key, value } of made && chain[0].makesMethods ? ownMembers(made) : list()) {
            if (typeof value !== 'function' || isStandIn(value) || !outlineOf(value)) continue;
            this.#add(prefix + key, value, { owner: made, type, exported, isPerInstance: true });
        }
    }

    /** @type {(name: string, value: any, exported: boolean, depth: number, owner?: object) => void} */
    #addWithMembers(name, value, exported, depth, owner = undefined) {
        const DEEPEST = 3;
        if (!isObject(value) || this.#builtIns.includes(value)) return;
        const prefix = name ? `${name}.` : '';
        const added = weakGet(STAND_INS, value);
        if (added) {
            if (depth > 0) return;
            for (const { key, value: member } of list(...ownMembers(added.members), ...ownMembers(added.prototype))) {
                this.#addWithMembers(
                    prefix + key,
                    member,
                    exported,
                    depth + 1,
                    ownValue(added.prototype, key) ? added.prototype : value,
                );
            }
            return;
        }
        const members = depth < DEEPEST ? ownMembers(value).slice(0, 200) : list();
        if (typeof value === 'function') {
            const isLoneObject = owner !== undefined && typeof owner !== 'function';
            const type = isLoneObject
                ? { make: undefined, isFactory: false, prototype: owner, outlines: list() }
                : undefined;
            this.#add(name || 'default', value, { owner, type, exported });
        }
        const made =
            typeof value === 'function'
                ? (this.types.find(({ make }) => make === value) ?? typeMadeBy(value))
                : undefined;
        for (const { key, value: member } of members) {
            const isNamespace = isObject(member) && getPrototypeOf(member) === OBJECT_PROTOTYPE;
            if (typeof member === 'function' || isNamespace)
                this.#addWithMembers(prefix + key, member, exported, depth + 1, value);
        }
        if (!made) return;
        if (!this.types.includes(made)) this.types.push(made);
        this.#addMethods(prefix, made, exported);
    }
}

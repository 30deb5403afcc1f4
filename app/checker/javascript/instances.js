// Builds shapes as the learner's own classes do, so that whatever a constructor works out is the learner's working.

const TURNS_FOR_A_CONSTRUCTOR = 2000;

/** @type {(type: ShapeType) => Parameter[]} */
const parametersOfType = (type) => type.outlines.find(({ parameters }) => parameters !== null)?.parameters ?? list();

/**
 * Whether the type's instances have a member of their own making.
 * @type {(type: ShapeType, key: string) => boolean}
 */
const hasMember = (type, key) => defines(type.prototype, key) || type.outlines.some(({ fields }) => fields.has(key));

/**
 * Whether a class reads `this.r`, say, while it keeps that number under another name and nothing ever sets `r`.
 * @type {(type: ShapeType, kind: string, key: string) => boolean}
 */
function misnamesOwnField(type, kind, key) {
    const { make, outlines: family } = type;
    const number = aliasOf(kind, key)?.reads[0];
    if (!number || !make || hasMember(type, key) || !family.some(({ ownMembers }) => ownMembers.has(key))) return false;
    for (let base = getPrototypeOf(make); typeof base === 'function'; base = getPrototypeOf(base)) {
        if (isStandIn(base)) return false;
    }
    const mayBeSetElsewhere =
        sourceFiles.some(({ unit }) => unit?.outline.assigned.has(key)) ||
        family.some(({ methods }) => list(key, 'assign', 'call', 'apply').some((name) => methods.has(name)));
    return (
        !mayBeSetElsewhere &&
        family.some(({ fields }) => fields.items.some((other) => aliasOf(kind, other)?.reads.includes(number)))
    );
}

const NOT_OF_THE_SHAPE = /vel|speed|acc|dir|max|min|start|end|init|spawn|target|prev|last|old|next|off|orig|half|scale|frame|source|font|line|canvas|screen|game|world|window|board|map|mouse|cent|^[dvs] /;

/**
 * For a field such as `tileSize` or `ballX`, in a class that keeps that number nowhere else.
 * @type {(type: ShapeType, kind: string, key: string) => Alias | undefined}
 */
function aliasByLastWord(type, kind, key) {
    /** @type {(name: string) => Alias | undefined} */
    const byLastWord = (name) => {
        const words = wordsOf(name);
        const last = firstMatch(/ (x|y|w|h|width|height|radius|size)$/, words)?.[1];
        return last && !matches(NOT_OF_THE_SHAPE, words) ? aliasOf(kind, last) : undefined;
    };
    const found = hasMember(type, key) ? byLastWord(key) : undefined;
    /** @type {(other: string) => boolean} */
    const isRival = (other) => other !== key && (aliasOf(kind, other) ?? byLastWord(other))?.reads.some((field) => field === found?.reads[0]) === true;
    return found && !type.outlines.some(({ fields }) => fields.items.some(isRival)) ? found : undefined;
}

/**
 * Runs a constructor or a factory, putting up with whatever it lacks. Undefined if it still fails.
 * @type {(type: ShapeType, values: unknown[], target?: Function) => any}
 */
function constructed({ make, isFactory }, values, target = make) {
    if (!make) return undefined;
    const { left } = fuel;
    const { room, inThisCall } = output;
    fuel.left = TURNS_FOR_A_CONSTRUCTOR;
    output.room = 0;
    leniency.depth++;
    try {
        const made = isFactory ? apply(make, undefined, values) : construct(make, values, target);
        return isObject(made) && !isStandIn(made) ? made : undefined;
    } catch {
        return undefined;
    } finally {
        leniency.depth--;
        fuel.left = left;
        output.room = room;
        output.inThisCall = inThisCall;
    }
}

/**
 * An instance that is no shape in particular.
 * @type {(type: ShapeType) => any}
 */
const specimenOf = (type) =>
    constructed(
        type,
        parametersOfType(type).map(({ name, optional }) => (optional ? undefined : standIn(name))),
    );

/** Makes shapes of one kind as one of the learner's types. */
class Instances {
    #type;
    #plain;
    #prototype;
    #target = function () {};
    /** @type {((numbers: Numbers) => unknown)[]} */
    #arguments;
    /** @type {{key: string, get: (numbers: Numbers) => any}[]} The fields that hold the shape's own numbers. */
    #primaries = list();
    /** @type {Numbers} Those of the shape that is being built. */
    #building = record({});
    #constructs = true;

    /**
     * @param {ShapeType} type
     * @param {PlainShapes} plain
     * @param {Usage} usage
     */
    constructor(type, plain, usage) {
        this.#type = type;
        this.#plain = plain;
        this.#prototype = this.#target.prototype = create(type.prototype);
        defineProperty(this.#prototype, NUMBERS, record({ writable: true }));
        this.#arguments = this.#argumentsFor(parametersOfType(type));
        const keys = new OrderedSet();
        const ofType = type.outlines.flatMap(({ fields, members }) => list(...fields.items, ...members.items));
        for (const key of list(...usage.members.items, ...ofType)) {
            if (usage.members.has(key) || aliasOf(plain.format.kind, key) || this.#primaryReader(key)) keys.add(key);
        }
        for (const key of keys.items) this.#provide(key, usage);
    }

    /** @type {(key: string) => ((numbers: Numbers) => any) | undefined} */
    #primaryReader(key) {
        const { kind, fields } = this.#plain.format;
        const { dialect } = this.#plain;
        // A class with no radius may keep one under another name.
        const isRadius =
            fields.includes('radius') && !fields.includes('size') && matches(dialect.roundSize ? /^rad$/ : /^(size|rad)$/, plainKey(key));
        if (
            isRadius &&
            !list('r', 'radius').some((other) => hasMember(this.#type, other)) &&
            hasMember(this.#type, key)
        ) {
            return ({ radius }) => radius;
        }
        const known = aliasOf(kind, key) ?? aliasByLastWord(this.#type, kind, key);
        return known?.isPrimary ? (numbers) => known.get(numbers, dialect) : undefined;
    }

    /** @type {(parameters: Parameter[]) => ((numbers: Numbers) => unknown)[]} */
    #argumentsFor(parameters) {
        // Names such as l, t, r, b mean something only together.
        const form = KINDS[this.#plain.format.kind].forms.find(
            (roles) =>
                roles.length <= parameters.length &&
                roles.every((role, at) => namesRole(wordsOf(parameters[at].name), role)),
        );
        return parameters.map((parameter, at) =>
            this.#argumentFor(form && at < form.length ? { ...parameter, name: form[at] } : parameter),
        );
    }

    /** @type {(parameter: Parameter) => (numbers: Numbers) => unknown} */
    #argumentFor({ name, keys, optional }) {
        if (keys.length > 0) {
            const parts = keys.map((key) => ({
                key,
                get: this.#argumentFor({ name: key, keys: list(), optional: true, isPlaced: false }),
            }));
            return (numbers) => {
                const bundle = record({});
                for (let at = 0; at < parts.length; at++) writeField(bundle, parts[at].key, parts[at].get(numbers));
                return bundle;
            };
        }
        const { kind } = this.#plain.format;
        const { dialect } = this.#plain;
        if (matches(/\b(opt(ion)?s|config|cfg|props|properties|attr(ibute)?s|params|args|data|settings|spec|def)$/, wordsOf(name)))
            return (numbers) => this.#plain.make(numbers);
        const words = wordsOf(name);
        const role = KINDS[kind].forms[0].find(
            (one) => namesRole(words, one) && !matches(/^[vd][xy]$|vel|speed|dir|offset/, words),
        );
        const known = aliasOf(kind, name) ?? (role ? aliasOf(kind, role) : undefined);
        const read = this.#primaryReader(name) ?? ((/** @type {Numbers} */ numbers) => known?.get(numbers, dialect));
        const otherwise = optional ? undefined : standIn(name);
        return (numbers) => read(numbers) ?? otherwise;
    }

    /**
     * What a primary field is to hold in place of what the constructor gave it, which may be a fixed size.
     * @type {(given: any, wanted: any) => unknown}
     */
    static #corrected(given, wanted) {
        if (wanted === undefined || (typeof given === 'function' && !isStandIn(given))) return given;
        if (typeof given !== 'object' || given === null || isArray(wanted)) return wanted;
        if (!isObject(wanted)) return given;
        if (isArray(given)) return [wanted.x, wanted.y];
        const copy = create(getPrototypeOf(given));
        for (const key of keysOf(given)) {
            const part = startsWith(key, '_') ? sliced(key, 1) : key;
            defineField(copy, key, hasOwn(wanted, part) ? wanted[part] : given[key]);
        }
        return keysOf(given).length > 0 ? copy : given;
    }

    /** @type {(key: string, usage: Usage) => void} */
    #provide(key, usage) {
        const { prototype, make } = this.#type;
        const readPrimary = usage.methods.has(key) ? undefined : this.#primaryReader(key);
        // A thing that starts switched off, as an attack's hitbox may, is switched on.
        const isSwitch = aliasOf(this.#plain.format.kind, key) === OF_ANY_THING.active;
        if (defines(prototype, key)) {
            // A lone object's own numbers are replaced, but a class's getters and methods stand.
            if (readPrimary && !make && ownValue(prototype, key) !== undefined)
                this.#primaries.push({ key, get: readPrimary });
            return;
        }
        if (matches(/^(toString|valueOf|hasOwnProperty|constructor|__proto__)$/, key)) return;
        if (readPrimary) this.#primaries.push({ key, get: readPrimary });
        const { kind } = this.#plain.format;
        const read = misnamesOwnField(this.#type, kind, key) ? () => undefined : this.#plain.readerOf(key);
        const isPart = aliasOf(kind, key) === OF_ANY_THING.hitbox || aliasOf(kind, key)?.get === sizePairOf;
        const numbersInMaking = () => this.#building;
        /** @this {any} */
        function get() {
            return read(this[NUMBERS] ?? numbersInMaking()) ?? readAbsent(kind, key);
        }
        /** @type {(this: any, value: unknown) => void} */
        function set(value) {
            if (isSwitch && value === false && this[NUMBERS] === undefined) return;
            // An element or a picture that could not be loaded is the shape again.
            if (isPart && isStandIn(value)) return;
            const isSettled = !readPrimary || this[NUMBERS] !== undefined;
            defineField(this, key, isSettled ? value : Instances.#corrected(value, readPrimary(numbersInMaking())));
        }
        defineProperty(this.#prototype, key, record({ get, set }));
    }

    /** @type {(numbers: Numbers) => object} */
    make(numbers) {
        this.#building = numbers;
        let shape =
            this.#constructs &&
            constructed(
                this.#type,
                this.#arguments.map((get) => get(numbers)),
                this.#target,
            );
        if (!shape) {
            this.#constructs = false;
            shape = create(this.#prototype);
        } else if (getPrototypeOf(shape) === this.#type.prototype) {
            // A factory, or a constructor that returns an object of its own making.
            trySetPrototype(shape, this.#prototype);
        }
        writeField(shape, NUMBERS, numbers);
        const primaries = this.#primaries;
        for (let at = 0; at < primaries.length; at++) {
            const { key, get } = primaries[at];
            if (this.#type.make && !hasOwn(shape, key)) continue;
            const given = shape[key];
            const wanted = get(numbers);
            const agrees =
                given === wanted ||
                (isObject(wanted) &&
                    !isArray(wanted) &&
                    isObject(given) &&
                    !isStandIn(given) &&
                    given.x === wanted.x &&
                    given.y === wanted.y);
            if (!agrees) writeField(shape, key, Instances.#corrected(given, wanted));
        }
        return shape;
    }
}

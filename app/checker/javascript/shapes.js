// The shapes that a learner's function is given. Every call gets new ones, so changing them disturbs nothing.

/**
 * An entry of a request's "shapes", and whether a way indexes it as its kind's other array.
 * @typedef {{kind: string, fields: string[], isOtherArray?: boolean}} ShapeFormat
 */

/** @type {(format: ShapeFormat) => string[]} */
const arrayKeysOf = ({ kind, isOtherArray }) => (isOtherArray && KINDS[kind].asOtherArray) || KINDS[kind].asArray;

/** Fields that were read and do not exist, as "circle.width"; and what such a read gives. */
const absent = {
    /** @type {OrderedSet<string>} */
    seen: new OrderedSet(),
    /** @type {string | undefined} */
    last: undefined,
    /** @type {string | undefined} */
    field: undefined,
    /** @type {unknown} */
    standIn: undefined,
};

/** @type {(kind: string, key: string) => unknown} */
function readAbsent(kind, key) {
    if (leniency.depth > 0) return undefined;
    absent.last = `${kind}.${key}`;
    if (absent.seen.items.length < 20) absent.seen.add(absent.last);
    return absent.last === absent.field ? absent.standIn : undefined;
}

/** @type {Record<string, string>} */
const PLAIN_KEYS = record({});

/**
 * "getCenter_X" as "centerx".
 * @type {(key: string) => string}
 */
const plainKey = (key) => (PLAIN_KEYS[key] ??= lowerCase(replaced(key, /^get(?=[A-Z_])|_/g, () => '')));

/** @type {(kind: string, key: string) => Alias | undefined} */
const aliasOf = (kind, key) =>
    KINDS[kind].aliases[plainKey(key)] ??
    (matches(/[a-z](Box|Rect|Bounds|Hitbox)$/, key) ? KINDS[kind].aliases.hitbox : undefined);

/** @type {Record<string, string>} */
const ON_THE_GROUND = record({ z: 'y', z0: 'y0', z1: 'y1', z2: 'y2', minZ: 'minY', maxZ: 'maxY', zMin: 'yMin', zMax: 'yMax' });

/** Under this key a shape keeps the numbers that it was made from. */
const NUMBERS = Symbol('numbers');

/**
 * Written out as text, because an engine fills declared fields several times quicker than ones named by a variable.
 * @type {(keys: string[], readers: ((numbers: Numbers) => unknown)[]) => new (numbers: Numbers) => object}
 */
function classWithFields(keys, readers) {
    const names = keys.map((_, at) => `, read${at}`).join('');
    const fields = keys.map((key) => `${asJson(key)};`).join('');
    const steps = keys.map((key, at) => `this[${asJson(key)}] = read${at}(numbers);`).join('');
    const text = `((NUMBERS${names}) => class { [NUMBERS]; ${fields} constructor(numbers) { this[NUMBERS] = numbers; ${steps} } })`;
    return apply(evaluateGlobally(text), undefined, list(/** @type {unknown} */ (NUMBERS), ...readers));
}

/** How a function and its helpers use shapes, and the plain objects that suit it. */
class PlainShapes {
    /** @type {Dialect} */
    dialect;
    /** @type {ShapeFormat} */
    format;
    #usage;
    #class;

    /**
     * @param {ShapeFormat} format
     * @param {Usage} usage
     */
    constructor(format, usage) {
        const { kind, fields } = format;
        this.format = format;
        this.#usage = usage;
        this.dialect = {
            vector: usage.vector,
            plain: (numbers) => this.make(numbers),
            mentions: (name) => usage.members.has(name),
            sizeIsPair: usage.sizeIsPair,
            originIsPlace: usage.originIsPlace,
            roundSize: usage.roundSize,
        };
        // The numbers that the code names are the shape's own, so that it can copy and change them.
        const example = record({ all: list() });
        for (const field of fields) writeField(example, field, 1);
        const keys = new OrderedSet();
        for (const key of list(...fields, ...usage.members.items)) {
            const known = aliasOf(kind, key);
            if (known && known.reads[0] !== '' && known.get(example, this.dialect) !== undefined) keys.add(key);
        }

        /** @type {(target: object, key: string | symbol, shape: any) => unknown} */
        const get = (target, key, shape) => {
            if (key === ITERATOR && usage.unpacks) return () => iteratorOver(this.#asArray(shape[NUMBERS]));
            if (typeof key === 'symbol') return undefined;
            const value = this.readerOf(key)(shape[NUMBERS]);
            if (value !== undefined || key === 'toJSON') return value;
            return matches(/^(toString|valueOf|hasOwnProperty|constructor)$/, key)
                ? readField(target, key, shape)
                : readAbsent(kind, key);
        };
        // A prototype that hears of every read which the shape itself cannot answer, and costs nothing otherwise.
        this.#class = classWithFields(
            keys.items,
            keys.items.map((key) => this.readerOf(key)),
        );
        setPrototypeOf(this.#class.prototype, new NewProxy({}, record({ get })));
    }

    /** @type {(numbers: Numbers) => unknown[]} */
    #asArray(numbers) {
        return arrayKeysOf(this.format).map((key) => aliasOf(this.format.kind, key)?.get(numbers, this.dialect));
    }

    /**
     * From a shape's numbers to what the code expects under a key; undefined where there is no such thing.
     * @type {(key: string) => (numbers: Numbers) => unknown}
     */
    readerOf(key) {
        const { dialect } = this;
        const { kind } = this.format;
        const asArray = arrayKeysOf(this.format);
        const known = aliasOf(
            kind,
            matches(/^\d$/, key) && toNumber(key) < asArray.length ? asArray[toNumber(key)] : key,
        );
        // As jQuery has them.
        if (matches(/^(offset|position)$/, key) && this.#usage.methods.has(key) && this.#usage.members.has('left'))
            return (numbers) => () => this.make(numbers);
        if (known && !this.#usage.methods.has(key)) return (numbers) => known.get(numbers, dialect);
        if (known)
            return (numbers) =>
                known.get(numbers, dialect) === undefined ? undefined : () => known.get(numbers, dialect);
        // A game on the ground of a 3D world has x and z.
        const upright = ON_THE_GROUND[key];
        if (upright && !this.#usage.members.has(upright) && !this.#usage.members.has('y')) return this.readerOf(upright);
        if (key === 'offset' && this.#usage.methods.has(key)) return (numbers) => () => this.make(numbers);
        // A shape that is nothing but a place may be used as a vector.
        if (KINDS[kind].asArray.length !== 2 || !this.#usage.methods.has(key)) return () => undefined;
        return ({ x, y }) => {
            const vector = dialect.vector(x, y);
            return defines(vector, key) ? bound(vector[key], vector) : undefined;
        };
    }

    /** @type {(numbers: Numbers) => object} */
    make(numbers) {
        return new this.#class(numbers);
    }
}

/** A polygon is a real array of its corners, which also answers to the names that an object would have. */
class CornerLists extends PlainShapes {
    #prototype = create(getPrototypeOf([]));
    #items;

    /**
     * @param {ShapeFormat} format
     * @param {Usage} usage
     */
    constructor(format, usage) {
        super(format, usage);
        const { kind, isOtherArray } = format;
        this.#items = /** @type {Alias} */ (aliasOf(kind, isOtherArray ? 'flat' : 'corners')).get;
        defineProperty(this.#prototype, NUMBERS, record({ writable: true }));
        for (const key of usage.members.items) {
            if (!(key in this.#prototype) && !matches(/^\d+$/, key)) this.#provide(key, usage);
        }
    }

    /** @type {(key: string, usage: Usage) => void} */
    #provide(key, usage) {
        const { kind } = this.format;
        const read = this.readerOf(key);
        const isItself = aliasOf(kind, key)?.get === cornersOf && !usage.methods.has(key);
        /** @this {any} */
        function get() {
            return isItself ? this : (read(this[NUMBERS]) ?? readAbsent(kind, key));
        }
        /** @type {(this: any, value: unknown) => void} */
        function set(value) {
            defineField(this, key, value);
        }
        defineProperty(this.#prototype, key, record({ get, set }));
    }

    /** @type {(numbers: Numbers) => object} */
    make(numbers) {
        const corners = /** @type {any} */ (this.#items(numbers, this.dialect));
        trySetPrototype(corners, this.#prototype);
        corners[NUMBERS] = numbers;
        return corners;
    }
}

// Several times quicker than a saved charCodeAt, which the engine cannot inline.
/** @type {Record<string, number>} */
const DIGIT_VALUES = record({});
for (let digit = 0; digit < 2 * 47; digit++) DIGIT_VALUES[String.fromCharCode(32 + digit)] = digit;

const NUMBERS_PROTOTYPE = create(null);

/**
 * Reads the two lines that encodePairs() writes (pair_encoding.h). A shape with no fields has its numbers in `all`.
 * @param {ShapeFormat[]} formats
 * @param {string} tableLine
 * @param {string} digits
 * @returns {Numbers[]} The first case's shapes, then the second's, and so on.
 */
function decodeShapes(formats, tableLine, digits) {
    const table = split(tableLine, ',').map((number) => toNumber(number));
    let at = 0;
    const next = () => {
        for (let index = 0; ;) {
            const digit = DIGIT_VALUES[digits[at++]];
            index = index * 47 + (digit % 47);
            if (!(digit >= 47)) return table[index];
        }
    };
    /** @type {Numbers[]} */
    const shapes = list();
    while (at < digits.length) {
        const { fields } = formats[shapes.length % formats.length];
        const numbers = create(NUMBERS_PROTOTYPE);
        for (let field = 0; field < fields.length; field++) numbers[fields[field]] = next();
        if (fields.length === 0) {
            numbers.all = list();
            for (let left = next(); left > 0; left--) numbers.all.push(next());
        }
        shapes[shapes.length] = numbers;
    }
    return shapes;
}

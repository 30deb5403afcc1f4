// The harness shares one engine with the learner's file, which may replace, remove or add to any built-in. So once the
// file has run, the harness uses the language's operators and what this file saved beforehand, and nothing else:
//
// - no global, and no method of a string, a regular expression, a function or a plain array;
// - only a list() is spread, destructured or looped over with for...of;
// - an object either declares every field that is read or assigned, or is a record().
//
// tests/checker/tampering_test.cpp holds the harness to this, by booby-trapping every built-in.

const GLOBAL = globalThis;
const { apply, construct, defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
const { get: readField, set: writeField, isExtensible, ownKeys, setPrototypeOf: trySetPrototype } = Reflect;
const { create, freeze, hasOwn, is: isSame, keys: plainKeys, setPrototypeOf, prototype: OBJECT_PROTOTYPE } = Object;
const { isArray } = Array;
const { isView } = ArrayBuffer;
const { parse: parseJson, stringify: primitiveAsJson } = JSON;
const { now } = Date;
const { max: larger, min: smaller, sqrt: squareRoot } = Math;
const { hasInstance: HAS_INSTANCE, iterator: ITERATOR, toPrimitive: TO_PRIMITIVE } = Symbol;
const { String: toText, Number: toNumber, Proxy: NewProxy, Set: NewSet, RegExp: NewRegExp } = GLOBAL;
const { eval: evaluateGlobally, ReferenceError: NewReferenceError } = GLOBAL;

/**
 * A method as a function that takes its receiver first.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...values: Arguments) => Result} method
 * @returns {(receiver: unknown, ...values: Arguments) => Result}
 */
const unbound = (method) => Function.prototype.call.bind(method);

const sourceOf = unbound(Function.prototype.toString);
const isPrototypeOf = unbound(Object.prototype.isPrototypeOf);
/** @type {(fn: Function, receiver?: unknown) => Function} */
const bound = unbound(Function.prototype.bind);
const indexIn = unbound(String.prototype.indexOf);
const sliced = unbound(String.prototype.slice);
const startsWith = unbound(String.prototype.startsWith);
const endsWith = unbound(String.prototype.endsWith);
const trimmed = unbound(String.prototype.trim);
const lowerCase = unbound(String.prototype.toLowerCase);
const firstMatch = unbound(RegExp.prototype.exec);
const setHas = unbound(Set.prototype.has);
const setAdd = unbound(Set.prototype.add);
const weakGet = unbound(WeakMap.prototype.get);
const weakSet = unbound(WeakMap.prototype.set);

/**
 * `instanceof`, which a class cannot overrule.
 * @param {{prototype: object}} type
 * @returns {(value: any) => boolean}
 */
function testFor({ prototype }) {
    return (value) => isPrototypeOf(prototype, value);
}

const isError = testFor(Error);
const isTypeError = testFor(TypeError);
const isReferenceError = testFor(ReferenceError);
const isPromise = testFor(Promise);

/** @type {(value: unknown) => boolean} */
const isObject = (value) => (typeof value === 'object' && value !== null) || typeof value === 'function';

/**
 * Whether an object or its class has the key, as opposed to every object.
 * @param {object} object
 * @param {string} key
 * @returns {boolean}
 */
function defines(object, key) {
    if (!(key in object)) return false;
    /** @type {object | null} */
    let owner = object;
    while (owner !== null && !hasOwn(owner, key)) owner = getPrototypeOf(owner);
    return owner !== OBJECT_PROTOTYPE;
}

/**
 * The object, cut off from Object.prototype.
 * @template {object} Fields
 * @param {Fields} fields
 * @returns {Fields}
 */
const record = (fields) => setPrototypeOf(fields, null);

/**
 * Gives an object a field of its own, whatever setters it inherits.
 * @type {(object: object, key: string | symbol, value: unknown) => boolean}
 */
const defineField = (object, key, value) =>
    defineProperty(
        object,
        key,
        /** @type {PropertyDescriptor} */ ({
            __proto__: null,
            value,
            writable: true,
            enumerable: true,
            configurable: true,
        }),
    );

const LIST_PROTOTYPE = create(null);

/**
 * The array, with the saved methods in place of Array.prototype.
 * @template Item
 * @param {Item[]} array
 * @returns {Item[]}
 */
const asList = (array) => setPrototypeOf(array, LIST_PROTOTYPE);

/** @type {<Item>(...items: Item[]) => Item[]} */
const list = (...items) => asList(items);

for (const name of ['at', 'every', 'find', 'findIndex', 'includes', 'join', 'pop', 'push', 'reduce', 'some', 'sort']) {
    LIST_PROTOTYPE[name] = readField(Array.prototype, name);
}
for (const name of ['filter', 'flatMap', 'map', 'slice', 'splice']) {
    const method = readField(Array.prototype, name);
    /** @type {(this: unknown[], ...values: unknown[]) => unknown[]} */
    LIST_PROTOTYPE[name] = function (...values) {
        return asList(apply(method, this, values));
    };
}
/** @type {(this: unknown[]) => Iterator<unknown>} */
LIST_PROTOTYPE[Symbol.iterator] = function () {
    let at = 0;
    return record({ next: () => ({ done: at >= this.length, value: this[at++] }) });
};

/** @type {(items: unknown[]) => Iterator<unknown>} */
const iteratorOver = unbound(LIST_PROTOTYPE[Symbol.iterator]);

/** @type {(object: object) => string[]} */
const keysOf = (object) => asList(plainKeys(object));

/**
 * Turns the arrays and plain objects of a table or a request into lists and records, all the way down.
 * @template Value
 * @param {Value} value
 * @returns {Value}
 */
function detached(value) {
    if (typeof value !== 'object' || value === null) return value;
    if (isArray(value)) asList(value);
    else if (getPrototypeOf(value) === OBJECT_PROTOTYPE) record(value);
    for (const key of keysOf(value)) detached(readField(value, key));
    return value;
}

/**
 * A set whose `items` are a list, in the order of their adding.
 * @template Item
 */
class OrderedSet {
    #members = new NewSet();
    /** @type {Item[]} */
    items = list();

    /** @param {Item} item */
    has(item) {
        return setHas(this.#members, item);
    }

    /** @param {Item} item */
    add(item) {
        if (this.has(item)) return;
        setAdd(this.#members, item);
        this.items.push(item);
    }
}

/** @type {(pattern: RegExp, text: string) => boolean} */
const matches = (pattern, text) => firstMatch(pattern, text) !== null;

/**
 * @param {string} text
 * @param {RegExp} pattern Global, and never matching nothing.
 * @param {(found: RegExpExecArray) => string} replacement
 * @returns {string}
 */
function replaced(text, pattern, replacement) {
    let result = '';
    let done = 0;
    pattern.lastIndex = 0;
    for (let found; (found = firstMatch(pattern, text)) !== null; done = pattern.lastIndex) {
        result += sliced(text, done, found.index) + replacement(found);
    }
    return result + sliced(text, done);
}

/**
 * @param {string} text
 * @param {string} separator
 * @returns {string[]}
 */
function split(text, separator) {
    /** @type {string[]} */
    const parts = list();
    let start = 0;
    for (let end; (end = indexIn(text, separator, start)) >= 0; start = end + separator.length) {
        parts.push(sliced(text, start, end));
    }
    parts.push(sliced(text, start));
    return parts;
}

/**
 * Half of a surrogate pair, which cutting a line short can leave, is not valid in UTF-8.
 * @type {(text: string) => string}
 */
const wellFormed = (text) => replaced(text, /[\uD800-\uDFFF]/gu, () => '\uFFFD');

/**
 * JSON.stringify would hand each object to any toJSON that it inherits.
 * @param {unknown} value
 * @returns {string}
 */
function asJson(value) {
    if (isArray(value)) return `[${value.map(asJson).join(',')}]`;
    if (typeof value === 'string') return primitiveAsJson(wellFormed(value));
    if (typeof value !== 'object' || value === null) return primitiveAsJson(value);
    const keys = keysOf(value).filter((key) => readField(value, key) !== undefined);
    return `{${keys.map((key) => `${asJson(key)}:${asJson(readField(value, key))}`).join(',')}}`;
}

// Stand-ins for what the game has and the checker has not: the page, libraries, and files that were not handed in.

/** While the file is loaded or a shape is built, a stand-in puts up with anything. In a test, using one is an error. */
const leniency = { depth: 0 };

/** @type {<Result>(work: () => Result) => Result} */
function leniently(work) {
    leniency.depth++;
    try {
        return work();
    } finally {
        leniency.depth--;
    }
}

/** @type {WeakMap<object, {use: () => void, members: object, prototype: object}>} */
const STAND_INS = new WeakMap();

/** @type {(value: any) => boolean} */
const isStandIn = (value) => typeof value === 'function' && weakGet(STAND_INS, value) !== undefined;

/**
 * @param {string} name What it stands for.
 * @param {string} from The module that this was to come from, if any.
 * @param {number} line
 * @param {boolean} isModule Whether its members are what an error should name.
 * @returns {any}
 */
function standIn(name, from = '', line = 0, isModule = false) {
    /** @type {Error | undefined} */
    let error;
    const use = () => {
        if (leniency.depth === 0) throw (error ??= missingNameError(name, from, line));
    };
    /**
     * What is made from an object with methods, as by View.extend({...}) or new Vue({methods}), has those methods.
     * @type {(target: unknown, receiver: unknown, values: unknown[]) => unknown}
     */
    const call = (_, __, values) => {
        use();
        const given = /** @type {object} */ (values.length > 0 ? values[values.length - 1] : undefined);
        if (!isObject(given) || getPrototypeOf(given) !== OBJECT_PROTOTYPE) return proxy;
        const holder = ownValue(given, 'methods');
        const methods = ownMembers(isObject(holder) ? holder : given).filter(({ value }) => typeof value === 'function');
        if (methods.length === 0) return proxy;
        const made = standIn(name, from, line);
        for (const { key, value } of methods) made[key] = value;
        return made;
    };
    /** @type {(target: unknown, key: string | symbol) => unknown} */
    const get = (_, key) => {
        // A sketch in instance mode reaches p5's helpers through an object.
        if (typeof key === 'string' && key in P5_HELPERS && !from) return P5_HELPERS[key];
        if (isModule && typeof key === 'string' && key !== 'prototype') return standIn(key, from, line);
        if (key in members) return members[key];
        if (key === 'useCallback') return REACT.useCallback;
        // `instanceof` asks this of a class that extends it.
        if (key === HAS_INSTANCE) return undefined;
        use();
        if (key === TO_PRIMITIVE) return (/** @type {string} */ hint) => (hint === 'string' ? name : NaN);
        if (key === ITERATOR) return () => iteratorOver(list(proxy, proxy, proxy, proxy));
        if (key === 'prototype') return prototype;
        return typeof key === 'symbol' ? undefined : proxy;
    };
    // A file may add its own things to a namespace or a class from elsewhere.
    /** @type {Record<string | symbol, unknown>} */
    const members = record({});
    /** @type {(target: unknown, key: string | symbol, value: unknown, receiver: object) => boolean} */
    const set = (_, key, value, receiver) => {
        use();
        if (receiver !== proxy) return defineField(receiver, key, value);
        if (isObject(value)) members[key] = value;
        return true;
    };
    // What a class that extends it inherits.
    const prototype = {};
    /** @type {(target: unknown, values: unknown[], made: Function) => object} */
    const construct = (_, values, made) => (made === proxy ? call(_, made, values) : create(made.prototype));
    const traps = record({ get, set, apply: call, construct });
    /** @type {any} */
    const proxy = new NewProxy(
        bound(function () {}),
        traps,
    );
    weakSet(STAND_INS, proxy, { use, members, prototype });
    return proxy;
}

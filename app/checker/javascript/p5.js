// What p5.js sketches use without declaring, in every form that p5's reference gives.

/** @type {Record<string, unknown>} */
const P5_HELPERS = (() => {
    const { abs, atan2, ceil, cos, floor, hypot, max, min, pow, round, sin, sqrt, trunc, PI } = Math;
    const parseWhole = parseInt;

    /** @type {(pick: (...values: number[]) => number) => (...values: (number | number[])[]) => number} */
    const ofArrayOrValues =
        (pick) =>
        (...values) =>
            apply(pick, undefined, values.length > 0 && isArray(values[0]) ? values[0] : values);

    /**
     * @param {unknown} value A number, a boolean, a string, or an array of them.
     * @param {number} radix Of a string.
     * @returns {number | unknown[]}
     */
    function int(value, radix = 10) {
        if (isArray(value)) return value.map((item) => int(item, radix));
        return typeof value === 'string' ? parseWhole(value, radix) : trunc(toNumber(value));
    }

    /**
     * @param {number[]} values Two points: x1, y1, x2, y2, or x1, y1, z1, x2, y2, z2.
     * @returns {number}
     */
    function dist(...values) {
        asList(values);
        if (values.length !== 6) return hypot(values[2] - values[0], values[3] - values[1]);
        return hypot(values[3] - values[0], values[4] - values[1], values[5] - values[2]);
    }

    return record({
        abs,
        atan2,
        ceil,
        cos,
        dist,
        floor,
        int,
        pow,
        sin,
        sqrt,
        PI,
        min: ofArrayOrValues(min),
        max: ofArrayOrValues(max),
        /** @type {(value: number, decimals?: number) => number} */
        round: (value, decimals) => (decimals ? round(value * 10 ** decimals) / 10 ** decimals : round(value)),
        /** @type {(value: number) => number} */
        sq: (value) => value * value,
        /** @type {(x: number, y: number) => number} */
        mag: (x, y) => hypot(x, y),
        /** @type {(value: number, low: number, high: number) => number} */
        constrain: (value, low, high) => max(min(value, high), low),
        /** @type {(x?: number, y?: number, z?: number) => Vector} */
        // Not an arrow, because some sketches put `new` before it.
        createVector: function (x, y, z) {
            return new Vector(x, y, z);
        },
    });
})();

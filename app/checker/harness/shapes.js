// The shapes that a learner's function is given. Every call gets new ones, so changing them disturbs nothing.

/** Fields that were read and do not exist, as "circle.width"; and what such a read gives. */
const absent = { seen: new OrderedSet(), last: undefined, field: undefined, standIn: undefined };

/** A prototype that hears of every read which the shape itself cannot answer, and costs nothing otherwise. */
function listener(kind, inherited = OBJECT_PROTOTYPE) {
    const get = (target, key, shape) => {
        if (typeof key === 'symbol' || key in target || key === 'toJSON') return readField(target, key, shape);
        absent.last = `${kind}.${key}`;
        if (absent.seen.items.length < 20) absent.seen.add(absent.last);
        return absent.last === absent.field ? absent.standIn : undefined;
    };
    return new NewProxy(create(inherited), record({ get }));
}

/** How many numbers Hitbox sends for a shape, in the order in which its constructor reads them. */
const numbersIn = (kind, origins) => ({ point: 2, circle: 3, rect: origins ? 6 : 4 })[kind];

// The fields are declared, because assigning a new one would consult the listener, which is slow.
const SHAPE_TYPES = {
    point: class {
        x;
        y;
        constructor(numbers, at) {
            this.x = numbers[at];
            this.y = numbers[at + 1];
        }
    },
    circle: class {
        x;
        y;
        radius;
        r;
        origin_x = 0;
        origin_y = 0;
        originX = 0;
        originY = 0;
        constructor(numbers, at) {
            this.x = numbers[at];
            this.y = numbers[at + 1];
            this.radius = this.r = numbers[at + 2];
        }
    },
    rect: class {
        x;
        y;
        width;
        height;
        origin_x;
        origin_y;
        w;
        h;
        originX;
        originY;
        left;
        top;
        right;
        bottom;
        constructor(numbers, at, origins) {
            this.x = numbers[at];
            this.y = numbers[at + 1];
            this.width = this.w = numbers[at + 2];
            this.height = this.h = numbers[at + 3];
            this.origin_x = this.originX = origins ? numbers[at + 4] : 0;
            this.origin_y = this.originY = origins ? numbers[at + 5] : 0;
            this.left = this.x - this.originX;
            this.top = this.y - this.originY;
            this.right = this.left + this.width;
            this.bottom = this.top + this.height;
        }
    },
};

/** For functions that take a shape as an array: ([x, y, w, h], ...) or a[0]. */
const AS_ARRAY = detached({
    point: ['x', 'y'],
    circle: ['x', 'y', 'radius'],
    rect: ['x', 'y', 'width', 'height', 'originX', 'originY'],
});

const arrayIterator = unbound(Array.prototype.values);

for (const [kind, { prototype }] of Object.entries(SHAPE_TYPES)) {
    for (const [index, field] of [...AS_ARRAY[kind]].entries()) {
        Object.defineProperty(prototype, index, {
            get() {
                return this[field];
            },
        });
    }
    prototype[Symbol.iterator] = function () {
        return arrayIterator(AS_ARRAY[kind].map((field) => this[field]));
    };
    Object.setPrototypeOf(prototype, listener(kind));
}

/** Turns shapes into instances of the learner's class, whose own getters and methods then replace the aliases. */
function adopter(kind, prototype) {
    const heard = listener(kind, prototype);
    const overridden = list('left', 'top', 'right', 'bottom', 'w', 'h', 'r').filter((key) => defines(prototype, key));
    return (shape) => {
        for (const key of overridden) deleteProperty(shape, key);
        return setPrototypeOf(shape, heard);
    };
}

// Several times quicker than a saved charCodeAt, which the engine cannot inline.
const DIGIT_VALUES = record({});
for (let digit = 0; digit < 2 * 47; digit++) DIGIT_VALUES[String.fromCharCode(32 + digit)] = digit;

/** Reads the two lines that encodePairs() writes (pair_encoding.h), as {numbers, count}. */
function decodeNumbers(tableLine, digits) {
    const table = split(tableLine, ',').map((number) => toNumber(number));
    const numbers = new NewFloats(digits.length);
    let count = 0;
    for (let at = 0, index = 0; at < digits.length; at++) {
        const digit = DIGIT_VALUES[digits[at]];
        index = index * 47 + (digit % 47);
        if (digit >= 47) continue;
        numbers[count++] = table[index];
        index = 0;
    }
    return { numbers, count };
}

// The shapes that a learner's function is given. Every call gets new ones, so changing them disturbs nothing.

/** Fields that were read and do not exist, as "circle.width"; and what such a read gives. */
const absent = { seen: new Set(), last: undefined, field: undefined, standIn: undefined };

/** A prototype that hears of every read which the shape itself cannot answer, and costs nothing otherwise. */
function listener(kind, inherited = Object.prototype) {
  return new Proxy(Object.create(inherited), {
    get(target, key, shape) {
      if (typeof key === 'symbol' || key in target || key === 'toJSON') return Reflect.get(target, key, shape);
      absent.last = `${kind}.${key}`;
      if (absent.seen.size < 20) absent.seen.add(absent.last);
      return absent.last === absent.field ? absent.standIn : undefined;
    },
  });
}

const LISTENERS = { point: listener('point'), circle: listener('circle'), rect: listener('rect') };

/** How many numbers Hitbox sends for a shape, in the order in which its maker reads them. */
const numbersIn = (kind, origins) => ({ point: 2, circle: 3, rect: origins ? 6 : 4 })[kind];

const MAKERS = {
  point: (n, at) => ({ __proto__: LISTENERS.point, x: n[at], y: n[at + 1] }),
  circle: (n, at) => ({
    __proto__: LISTENERS.circle,
    x: n[at], y: n[at + 1], radius: n[at + 2], r: n[at + 2], origin_x: 0, origin_y: 0, originX: 0, originY: 0,
  }),
  rect(n, at, origins) {
    const x = n[at], y = n[at + 1], width = n[at + 2], height = n[at + 3];
    const originX = origins ? n[at + 4] : 0, originY = origins ? n[at + 5] : 0;
    const left = x - originX, top = y - originY;
    return {
      __proto__: LISTENERS.rect,
      x, y, width, height, origin_x: originX, origin_y: originY,
      w: width, h: height, originX, originY, left, top, right: left + width, bottom: top + height,
    };
  },
};

/** Turns shapes into instances of the learner's class, whose own getters and methods then replace the aliases. */
function adopter(kind, prototype) {
  const heard = listener(kind, prototype);
  const replaced = ['left', 'top', 'right', 'bottom', 'w', 'h', 'r'].filter(key => key in prototype);
  return shape => {
    for (const key of replaced) delete shape[key];
    return Object.setPrototypeOf(shape, heard);
  };
}

/** Reads the two lines that encodePairs() writes (pair_encoding.h). */
function decodeNumbers(tableLine, digits) {
  const table = tableLine.split(',').map(Number);
  const numbers = new Float64Array(digits.length);
  let count = 0;
  for (let at = 0, index = 0; at < digits.length; at++) {
    const digit = digits.charCodeAt(at) - 32;
    index = index * 47 + (digit % 47);
    if (digit >= 47) continue;
    numbers[count++] = table[index];
    index = 0;
  }
  return numbers.subarray(0, count);
}

// A vector with the methods of p5's, and their usual other names.

class Vector {
    x = 0;
    y = 0;
    z = 0;

    constructor(x = 0, y = 0, z = 0) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** @type {(x: any, y?: number) => Vector} */
    static from(x, y = 0) {
        if (isArray(x)) return new Vector(x[0], x[1]);
        return isObject(x) ? new Vector(x.x, x.y) : new Vector(x, y);
    }

    /** @type {(a: Vector, b: Vector) => Vector} */
    static add = function (a, b) {
        return Vector.from(a).add(b);
    };
    /** @type {(a: Vector, b: Vector) => Vector} */
    static sub = function (a, b) {
        return Vector.from(a).sub(b);
    };
    /** @type {(a: Vector, factor: number) => Vector} */
    static mult = function (a, factor) {
        return Vector.from(a).mult(factor);
    };
    /** @type {(a: Vector, divisor: number) => Vector} */
    static div = function (a, divisor) {
        return Vector.from(a).div(divisor);
    };
    /** @type {(a: Vector, b: Vector) => number} */
    static dist = (a, b) => Vector.from(a).dist(b);
    /** @type {(a: Vector, b: Vector) => number} */
    static dot = (a, b) => Vector.from(a).dot(b);
    /** @type {(a: Vector) => number} */
    static mag = (a) => Vector.from(a).mag();

    get 0() {
        return this.x;
    }

    get 1() {
        return this.y;
    }

    [Symbol.iterator]() {
        return iteratorOver(list(this.x, this.y));
    }

    copy() {
        return new Vector(this.x, this.y);
    }

    /** @type {(x: any, y?: number) => this} */
    set(x, y = 0) {
        ({ x: this.x, y: this.y } = Vector.from(x, y));
        return this;
    }

    /** @type {(x: any, y?: number) => this} */
    add(x, y = 0) {
        const other = Vector.from(x, y);
        return this.set(this.x + other.x, this.y + other.y);
    }

    /** @type {(x: any, y?: number) => this} */
    sub(x, y = 0) {
        return this.add(Vector.from(x, y).mult(-1));
    }

    /** @type {(factor: number) => this} */
    mult(factor) {
        return this.set(this.x * factor, this.y * factor);
    }

    /** @type {(divisor: number) => this} */
    div(divisor) {
        return this.set(this.x / divisor, this.y / divisor);
    }

    /** @type {(other: {x: number, y: number}) => number} */
    dot(other) {
        return this.x * other.x + this.y * other.y;
    }

    magSq() {
        return this.dot(this);
    }

    mag() {
        return squareRoot(this.magSq());
    }

    /** @type {(other: {x: number, y: number}) => number} */
    dist(other) {
        return new Vector(this.x - other.x, this.y - other.y).mag();
    }

    // Unlike p5's add, sub and mult, these leave the vector as it is.

    /** @type {(other: Vector) => Vector} */
    plus(other) {
        return new Vector(this.x + other.x, this.y + other.y);
    }

    /** @type {(other: Vector) => Vector} */
    minus(other) {
        return new Vector(this.x - other.x, this.y - other.y);
    }

    /** @type {(factor: number) => Vector} */
    times(factor) {
        return new Vector(this.x * factor, this.y * factor);
    }

    normalize() {
        return this.div(this.mag() || 1);
    }

    /** @type {(length: number) => this} */
    setMag(length) {
        return this.normalize().mult(length);
    }

    /** @type {(most: number) => this} */
    limit(most) {
        return this.mag() > most ? this.setMag(most) : this;
    }
}

for (const [name, others] of Object.entries({
    copy: ['clone'],
    dist: ['distance', 'distanceTo'],
    mag: ['length', 'magnitude'],
    magSq: ['lengthSq'],
})) {
    for (const other of others) writeField(Vector.prototype, other, readField(Vector.prototype, name));
}

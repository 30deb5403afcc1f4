// All that the harness knows of the kinds of shape. A new kind is a new entry in KINDS.

/** @typedef {Record<string, any>} Numbers A shape's numbers, under the names of the request's "fields". */

/**
 * @typedef {object} Dialect How one function speaks of shapes.
 * @property {(x: number, y: number) => any} vector
 * @property {(numbers: Numbers) => any} plain The whole shape again, for a `hitbox` or `bounds`.
 * @property {(name: string) => boolean} mentions
 * @property {boolean} sizeIsPair
 * @property {boolean} originIsPlace
 * @property {string} roundSize What a circle's `size` is: 'radius', 'diameter' or nothing.
 */

/**
 * @typedef {object} Alias Something that code may read from a shape. It is also a method, if the code calls it.
 * @property {string[]} reads The fields that it is made from.
 * @property {(numbers: Numbers, dialect: Dialect) => unknown} get Undefined if the shape has no such thing.
 * @property {boolean} isPrimary Whether it is one of the shape's own numbers, which a constructor must not replace.
 */

/**
 * @typedef {object} Kind
 * @property {RegExp} names Of a parameter that takes the whole shape.
 * @property {string[][]} forms The ways to take it in parts: an alias for each parameter, named as ROLE_NAMES says.
 * @property {string[][]} [oddForms] Used only where names ask for them, since a slip in a usual form could pass as one.
 * @property {string[]} asArray
 * @property {string[]} [asOtherArray] Another way to index it, which is tried too.
 * @property {string[]} foreign Keys that suggest code for another kind, unless the request's fields have them.
 * @property {Record<string, Alias>} aliases By their names in lower case, without underscores or a leading "get".
 */

/** @type {(names: string, reads: string, get: Alias['get'], isPrimary?: boolean) => Record<string, Alias>} */
function alias(names, reads, get, isPrimary = false) {
    const entry = { reads: asList(reads.split(' ')), get, isPrimary };
    return Object.fromEntries(names.split(' ').map((name) => [name, entry]));
}

/** @type {(names: string, field: string) => Record<string, Alias>} */
const primary = (names, field) => alias(names, field, (shape) => shape[field], true);

/** @type {(shape: Numbers) => number} */
const leftOf = (shape) => shape.x - (shape.origin_x ?? 0);

/** @type {(shape: Numbers) => number} */
const topOf = (shape) => shape.y - (shape.origin_y ?? 0);

/** @type {(shape: Numbers, dialect: Dialect) => object} */
function sizePairOf({ width, height }, { vector }) {
    const pair = vector(width, height);
    for (const key of list('width', 'w')) defineField(pair, key, width);
    for (const key of list('height', 'h')) defineField(pair, key, height);
    return pair;
}

/**
 * Some files place a shape by its `origin`. Beside another position, it is the offset from that.
 * @type {(shape: Numbers, dialect: Dialect) => object}
 */
const originOf = (shape, { vector, originIsPlace }) =>
    originIsPlace && shape.origin_x === undefined
        ? vector(shape.x, shape.y)
        : vector(shape.origin_x ?? 0, shape.origin_y ?? 0);

/** Of every kind: what a game's things have besides their geometry. */
const OF_ANY_THING = {
    ...alias('active isactive alive isalive visible isvisible enabled solid exists collidable', '', () => true),
    ...alias('scale scalex scaley', '', () => 1),
    ...alias(
        'hitbox bounds boundingbox boundingclientrect rect box aabb body collider shape circle sprite element el transform ' +
            'object obj mesh node div gameobject entity',
        '',
        (shape, { plain }) => plain(shape),
    ),
};

/** On a map or in a grid. */
const OTHER_NAMES_OF_X = list('lng', 'lon', 'long', 'longitude', 'col', 'column');
const OTHER_NAMES_OF_Y = list('lat', 'latitude', 'row');

/** Of a kind that has x and y. */
const OF_A_PLACED_THING = {
    ...OF_ANY_THING,
    ...primary('x posx xpos positionx xposition collisionx', 'x'),
    ...primary('y posy ypos positiony yposition collisiony', 'y'),
    ...alias(OTHER_NAMES_OF_X.join(' '), 'x', (shape) => shape.x),
    ...alias(OTHER_NAMES_OF_Y.join(' '), 'y', (shape) => shape.y),
    ...alias(
        'position pos location loc coords coordinates',
        'x y',
        (shape, { vector }) => vector(shape.x, shape.y),
        true,
    ),
    ...alias('origin', 'x y', originOf),
};

const OF_A_CENTRED_THING = {
    ...OF_A_PLACED_THING,
    ...primary('cx centerx centrex', 'x'),
    ...primary('cy centery centrey', 'y'),
    ...alias('center centre', 'x y', (shape, { vector }) => vector(shape.x, shape.y), true),
};

/** @type {Record<string, Kind>} */
const KINDS = detached({
    point: {
        names: /^p$|^pt|point|pos|mouse|click|cursor/,
        forms: [['x', 'y']],
        asArray: ['x', 'y'],
        foreign: ['width', 'height', 'w', 'h', 'r', 'radius', 'size'],
        aliases: {
            ...OF_A_CENTRED_THING,
            ...alias('clientx pagex', 'x', (point) => point.x),
            ...alias('clienty pagey', 'y', (point) => point.y),
        },
    },
    circle: {
        names: /^c$|circ|ball|disc/,
        forms: [
            ['x', 'y', 'radius'],
            ['x', 'y', 'diameter'],
            ['x', 'y', 'size'],
            ['position', 'radius'],
        ],
        oddForms: [['radius', 'x', 'y']],
        asArray: ['x', 'y', 'radius'],
        foreign: ['width', 'height', 'w', 'h', 'left', 'top', 'right', 'bottom'],
        aliases: {
            ...OF_A_CENTRED_THING,
            ...primary('radius r rds circleradius collisionradius hitradius hitboxradius radio raio rayon raggio', 'radius'),
            ...alias('rx ry radiusx radiusy', 'radius', (circle) => circle.radius),
            ...alias('diameter diam d', 'radius', (circle) => circle.diameter ?? circle.radius * 2, true),
            ...alias('originx originy', '', () => 0),
            ...alias('left', 'x radius', (circle) => circle.x - circle.radius),
            ...alias('top', 'y radius', (circle) => circle.y - circle.radius),
            ...alias('right', 'x radius', (circle) => circle.x + circle.radius),
            ...alias('bottom', 'y radius', (circle) => circle.y + circle.radius),
            // Only a convention, or the way in which the file draws it, gives it these.
            ...alias('size s', 'size radius', (circle, { roundSize }) =>
                    circle.size ?? (roundSize ? circle.radius * (roundSize === 'diameter' ? 2 : 1) : undefined), true),
            ...primary('width w', 'width'),
            ...primary('height h', 'height'),
        },
    },
    rect: {
        names: /^r$|rect|box|paddle|wall|bounds/,
        forms: [
            ['x', 'y', 'width', 'height'],
            ['left', 'top', 'right', 'bottom'],
            ['left', 'right', 'top', 'bottom'],
            ['x', 'width', 'y', 'height'],
            ['x', 'y', 'height', 'width'],
            ['x', 'y', 'width', 'height', 'originX', 'originY'],
            ['x', 'y', 'originX', 'originY', 'width', 'height'],
            ['x', 'y', 'size'],
            ['position', 'dimensions'],
            ['position', 'width', 'height'],
            ['min', 'max'],
        ],
        oddForms: [
            ['top', 'bottom', 'left', 'right'],
            ['top', 'left', 'bottom', 'right'],
            ['width', 'height', 'x', 'y'],
        ],
        asArray: ['x', 'y', 'width', 'height', 'originX', 'originY'],
        asOtherArray: ['left', 'top', 'right', 'bottom'],
        foreign: ['r', 'radius'],
        aliases: {
            ...OF_A_PLACED_THING,
            ...primary('width w sizex ancho largura largeur larghezza breite', 'width'),
            ...primary('height h sizey alto altura hauteur altezza hoehe', 'height'),
            ...alias('originx', 'origin_x', (rect) => rect.origin_x ?? 0, true),
            ...alias('originy', 'origin_y', (rect) => rect.origin_y ?? 0, true),
            ...alias(
                'size side s d',
                'size width',
                (rect, dialect) => (dialect.sizeIsPair ? sizePairOf(rect, dialect) : rect.size),
                true,
            ),
            ...alias('dimensions dimension dim', 'width height', sizePairOf, true),
            ...alias('offsetwidth clientwidth outerwidth displaywidth imagewidth imgwidth colspan', 'width', (rect) => rect.width),
            ...alias('offsetheight clientheight outerheight displayheight imageheight imgheight rowspan', 'height', (rect) => rect.height),
            ...alias('img image', 'width height', sizePairOf),
            ...alias('halfsize halfextents half', 'width height', ({ width, height }, dialect) =>
                sizePairOf({ width: width / 2, height: height / 2 }, dialect),
            ),
            ...alias('halfwidth halfw hw', 'width', (rect) => rect.width / 2),
            ...alias('halfheight halfh hh', 'height', (rect) => rect.height / 2),
            ...alias('left x0 minx xmin offsetleft', 'x', leftOf),
            ...alias('top y0 miny ymin offsettop', 'y', topOf),
            ...alias('right x2 maxx xmax', 'x width', (rect) => leftOf(rect) + rect.width),
            ...alias('bottom y2 maxy ymax', 'y height', (rect) => topOf(rect) + rect.height),
            ...alias('x1', 'x', (rect, { mentions }) => leftOf(rect) + (mentions('x0') ? rect.width : 0)),
            ...alias('y1', 'y', (rect, { mentions }) => topOf(rect) + (mentions('y0') || mentions('z0') ? rect.height : 0)),
            ...alias('centerx centrex cx midx', 'x', (rect) => leftOf(rect) + rect.width / 2),
            ...alias('centery centrey cy midy', 'y', (rect) => topOf(rect) + rect.height / 2),
            ...alias('center centre', 'x y', (rect, { vector }) =>
                vector(leftOf(rect) + rect.width / 2, topOf(rect) + rect.height / 2),
            ),
            ...alias('min topleft', 'x y', (rect, { vector }) => vector(leftOf(rect), topOf(rect))),
            ...alias('max bottomright', 'x y width height', (rect, { vector }) =>
                vector(leftOf(rect) + rect.width, topOf(rect) + rect.height),
            ),
            ...alias('style', 'x y width height', (rect) => ({
                left: `${leftOf(rect)}px`,
                top: `${topOf(rect)}px`,
                width: `${rect.width}px`,
                height: `${rect.height}px`,
            })),
        },
    },
});

/**
 * For each part of a form: the words that name it, and the letter that ends (or starts) short names such as "ax" and "w2".
 * @type {Record<string, RegExp>}
 */
const ROLE_NAMES = record({
    x: /\bx\b|\bleft\b|^(?!box$|hitbox$)[a-z]{1,6}x$|^x([ab]|pos)$/,
    y: /\by\b|\btop\b|^(?!body$|enemy$|entity$|array$)[a-z]{1,6}y$|^y([ab]|pos)$/,
    width: /width|\bw\b|^[a-z]w$|^w[a-z]$|^(rect|box)w$/,
    height: /height|\bh\b|^[a-z]h$|^h[a-z]$|^(rect|box)h$/,
    radius: /rad|^(\w+ )?r( [ab])?$|^[a-z]r$|^r[abc]$|^circler$/,
    diameter: /diam|^(\w+ )?d$|^cd$/,
    size: /size|side|^[a-z]?s$|^w$/,
    left: /left|\b[xl]\b|^[a-z]{1,4}x$|^[abr]l$|^xmin$/,
    top: /top|\b[yt]\b|^[a-z]{1,4}y$|^[abr]t$|^ymin$/,
    right: /right|\bx\b|\br$|^[a-z]{1,4}x$|^[abr]r$|^xmax$/,
    bottom: /bottom|\by\b|\bb$|^[a-z]{1,4}y$|^[abr]b$|^ymax$/,
    originX: /(origin|offset|off|anchor|pivot|o) ?[ab]? ?x/,
    originY: /(origin|offset|off|anchor|pivot|o) ?[ab]? ?y/,
    position: /^(?!.*\b[xy]\b)(.*(pos|cent|loc|point|origin|circle).*|[pcvab])$/,
    dimensions: /^(?!.*\b[xy]\b).*(size|dim)|^s$/,
    min: /^(?!.*\b[xy]\b).*(\bmin\b|top left)/,
    max: /^(?!.*\b[xy]\b).*(\bmax\b|bottom right)/,
});

/** The parts that are not bare numbers. */
const VECTOR_ROLES = list('position', 'dimensions', 'min', 'max');

// What the harness knows of segments, rays, turned boxes and polygons. They join the tables of kinds.js.

/** @type {(names: string, x: string, y: string) => Record<string, Alias>} */
const primaryPoint = (names, x, y) =>
    alias(names, `${x} ${y}`, (shape, { vector }) => vector(shape[x], shape[y]), true);

/** @type {(polygon: Numbers, dialect: Dialect) => any[]} */
function cornersOf({ all }, { vector }) {
    const corners = [];
    for (let at = 0; at < all.length; at += 2) corners[at / 2] = vector(all[at], all[at + 1]);
    return corners;
}

/** @type {(polygon: Numbers, first: number, stride: number) => number[]} */
function numbersOf({ all }, first, stride) {
    const numbers = [];
    for (let at = first; at < all.length; at += stride) numbers[numbers.length] = all[at];
    return numbers;
}

/** @type {(names: string, field: string, whenCountedFromZero: string) => Record<string, Alias>} */
const numbered = (names, field, whenCountedFromZero) =>
    alias(names, field, (shape, { mentions }) => shape[mentions('x0') ? whenCountedFromZero : field], true);

/** @type {(names: string, zeroth: string) => Record<string, Alias>} */
const firstOrSecondEnd = (names, zeroth) =>
    alias(
        names,
        'x1 y1',
        (segment, { vector, mentions }) =>
            mentions(zeroth) ? vector(segment.x2, segment.y2) : vector(segment.x1, segment.y1),
        true,
    );

/** @type {Record<string, Kind>} */
const SLANTED_KINDS = detached({
    segment: {
        names: /seg|line|edge|wall|^[ls]$/,
        forms: [
            ['x1', 'y1', 'x2', 'y2'],
            ['start', 'end'],
        ],
        asArray: ['x1', 'y1', 'x2', 'y2'],
        asOtherArray: ['start', 'end'],
        foreign: ['width', 'height', 'w', 'h', 'r', 'radius'],
        aliases: {
            ...OF_ANY_THING,
            ...primary('x0 ax startx fromx sx', 'x1'),
            ...primary('y0 ay starty fromy sy', 'y1'),
            ...numbered('x1', 'x1', 'x2'),
            ...numbered('y1', 'y1', 'y2'),
            ...primary('x2 bx endx tox ex', 'x2'),
            ...primary('y2 by endy toy ey', 'y2'),
            ...primaryPoint('start a p0 v0 from begin p pointa startpoint startpos first', 'x1', 'y1'),
            ...firstOrSecondEnd('p1', 'p0'),
            ...firstOrSecondEnd('v1', 'v0'),
            ...primaryPoint('point1 pt1', 'x1', 'y1'),
            ...primaryPoint('end b p2 v2 to q pointb point2 pt2 endpoint endpos second', 'x2', 'y2'),
        },
    },
    ray: {
        names: /ray|beam|laser/,
        forms: [
            ['x', 'y', 'dx', 'dy'],
            ['origin', 'direction'],
        ],
        asArray: ['x', 'y', 'dx', 'dy'],
        asOtherArray: ['origin', 'direction'],
        foreign: ['width', 'height', 'w', 'h', 'r', 'radius'],
        aliases: {
            ...OF_A_PLACED_THING,
            ...primary('ox originx startx', 'x'),
            ...primary('oy originy starty', 'y'),
            ...primary('dx dirx directionx vx', 'dx'),
            ...primary('dy diry directiony vy', 'dy'),
            ...primaryPoint('origin orig o start from p source', 'x', 'y'),
            ...primaryPoint('direction dir d delta step v heading', 'dx', 'dy'),
        },
    },
    box: {
        names: /^[rb]$|rect|box|obb/,
        forms: [
            ['x', 'y', 'width', 'height', 'angle'],
            ['x', 'y', 'angle', 'width', 'height'],
            ['position', 'width', 'height', 'angle'],
            ['position', 'dimensions', 'angle'],
        ],
        asArray: ['x', 'y', 'width', 'height', 'angle'],
        foreign: ['radius'],
        aliases: {
            ...OF_A_CENTRED_THING,
            ...primary('width w sizex', 'width'),
            ...primary('height h sizey', 'height'),
            ...primary('angle rotation rot a theta degrees deg angledeg angledegrees', 'angle'),
            ...alias('radians rad anglerad angleradians', 'angle', (box) => (box.angle * 3.141592653589793) / 180),
            ...alias('size dimensions dimension dim', 'width height', sizePairOf, true),
            ...alias('halfwidth halfw hw originx', 'width', (box) => box.width / 2),
            ...alias('halfheight halfh hh originy', 'height', (box) => box.height / 2),
            ...alias('half halfsize halfextents extents', 'width height', (box, { vector }) =>
                vector(box.width / 2, box.height / 2),
            ),
        },
    },
    polygon: {
        names: /poly|vert|points|corners|^vs$|pts|ring|path|arr|shape|outline/,
        forms: [
            ['xs', 'ys'],
            ['count', 'xs', 'ys'],
        ],
        asArray: [],
        asOtherArray: ['flat'],
        foreign: ['width', 'height', 'w', 'h', 'r', 'radius'],
        aliases: {
            ...OF_ANY_THING,
            ...alias(
                'corners points vertices verts vertexes vertexs pts vs coords coordinates calcpoints worldvertices',
                'corners',
                cornersOf,
                true,
            ),
            ...alias('flat', 'corners', (polygon) => numbersOf(polygon, 0, 1)),
            ...alias('xs xpoints', 'corners', (polygon) => numbersOf(polygon, 0, 2), true),
            ...alias('ys ypoints', 'corners', (polygon) => numbersOf(polygon, 1, 2), true),
            ...alias('count npoints sides', 'corners', (polygon) => polygon.all.length / 2),
            // Its corners are where they stand in the scene.
            ...alias('x y angle rotation', '', () => 0, true),
            ...alias('pos position offset', '', (_, { vector }) => vector(0, 0), true),
        },
    },
});
for (const kind of Object.keys(SLANTED_KINDS)) KINDS[kind] = SLANTED_KINDS[kind];

const NAMES_AN_END = /^(?!.*(\b[xy]\b|circ|cent|rad|rect|box))(?!r$|[a-z]?[xy]$)/;

Object.assign(ROLE_NAMES, {
    x1: ROLE_NAMES.x,
    y1: ROLE_NAMES.y,
    x2: ROLE_NAMES.x,
    y2: ROLE_NAMES.y,
    dx: ROLE_NAMES.x,
    dy: ROLE_NAMES.y,
    start: NAMES_AN_END,
    end: NAMES_AN_END,
    origin: /^(?!.*\b[xy]\b)(.*(orig|start|from|pos|source).*|r?o|p)$/,
    direction: /^(?!.*\b[xy]\b)(.*(dir|delta|step|vel|heading).*|r?d|v)$/,
    angle: /ang|rot|theta|deg|radians|^[a-z]?a$/,
    count: /^n|count|corners|sides/,
    xs: /^xs$|^(vert|poly|corners?|points?) ?xs?$|^x ?(points|coords|p)$/,
    ys: /^ys$|^(vert|poly|corners?|points?) ?ys?$|^y ?(points|coords|p)$/,
});
VECTOR_ROLES.push('start', 'end', 'origin', 'direction', 'xs', 'ys');

// Tasks whose functions return numbers: what they are given, and how their results are read.

/** How many numbers the running request wants from each call, if any; and those that have come, as text. */
const wantedNumbers = {
    count: 0,
    /** @type {string[]} */
    values: list(),
};

const NAMES_OF_A_TIME = list('time', 't', 'toi', 'entryTime', 'fraction');
const NAMES_OF_A_PAIR = list(list('x', 'y'), list('dx', 'dy'), list('vx', 'vy'), list('0', '1'));

/** @type {(result: any) => unknown[]} */
function numbersIn(result) {
    if (!isObject(result)) return wantedNumbers.count === 1 ? list(result) : list(NaN, NaN);
    if (wantedNumbers.count === 1) return list(result[NAMES_OF_A_TIME.find((name) => defines(result, name)) ?? '0']);
    const keys = NAMES_OF_A_PAIR.find((pair) => result[pair[0]] !== undefined) ?? NAMES_OF_A_PAIR[0];
    return keys.map((key) => result[key]);
}

/**
 * Keeps a result's numbers for the reply, and gives its letter.
 * @type {(result: unknown) => string}
 */
function keepNumbers(result) {
    if (result === undefined) return 'u';
    if (result === null || result === false) return '0';
    for (const value of numbersIn(result)) wantedNumbers.values.push(typeof value === 'number' ? `${value}` : 'NaN');
    return '1';
}

const takeValues = () => wantedNumbers.values.splice(0);

KINDS.velocity = detached({
    ...KINDS.point,
    names: /^[vd]$|vel|speed|dir|move|incom/,
    aliases: { ...KINDS.point.aliases, ...primary('vx dx', 'x'), ...primary('vy dy', 'y') },
});
KINDS.normal = detached({
    ...KINDS.point,
    names: /^n$|norm/,
    aliases: { ...KINDS.point.aliases, ...primary('nx', 'x'), ...primary('ny', 'y') },
});
KINDS.mover = detached({
    names: /^a$|mov|player|ball|bullet/,
    forms: [
        ['x', 'y', 'width', 'height', 'vx', 'vy'],
        ['shape', 'vx', 'vy'],
        ['shape', 'velocity'],
    ],
    asArray: ['x', 'y', 'width', 'height', 'vx', 'vy'],
    foreign: KINDS.rect.foreign,
    aliases: {
        ...KINDS.rect.aliases,
        ...primary('vx dx velx velocityx speedx xspeed xvel', 'vx'),
        ...primary('vy dy vely velocityy speedy yspeed yvel', 'vy'),
        ...primaryPoint('velocity vel v move delta', 'vx', 'vy'),
    },
});

Object.assign(ROLE_NAMES, {
    vx: ROLE_NAMES.x,
    vy: ROLE_NAMES.y,
    velocity: /^(?!.*\b[xy]\b)(.*(vel|move$|motion|delta|disp|step|dir).*|[vd])$/,
});
VECTOR_ROLES.push('velocity');

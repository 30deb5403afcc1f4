// Makes every built-in throw when it is touched, and gives every object a field for each word that throws too.
((words) => {
    const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
    const trapsOf = (owner, keys) =>
        keys.map((key) => {
            const warning = `the harness touched ${String(key)}`;
            const spring = () => {
                throw warning;
            };
            return { owner, key, field: { __proto__: null, get: spring, set: spring, configurable: false } };
        });

    const unnamed = [[].values(), ''[Symbol.iterator](), new Set().values(), ''.matchAll(/x/g), (function* () {})()];
    const owners = new Set([globalThis, ...unnamed]);
    for (const owner of owners) {
        const values = ownKeys(owner).map((key) => getOwnPropertyDescriptor(owner, key).value);
        for (const value of [getPrototypeOf(owner), ...values]) if (Object(value) === value) owners.add(value);
    }
    // An error's name is part of what a function throws.
    const describesError = (owner, key) => key === 'name' && (owner === Error.prototype || owner instanceof Error);
    const traps = [...owners].flatMap((owner) =>
        trapsOf(
            owner,
            ownKeys(owner).filter((key) => !describesError(owner, key)),
        ),
    );
    const symbols = ownKeys(Symbol)
        .map((key) => Symbol[key])
        .filter((value) => typeof value === 'symbol');
    traps.push(...trapsOf(Object.prototype, [...words, ...symbols, ...Array(20).keys(), '-1']));
    for (let at = 0; at < traps.length; at++) defineProperty(traps[at].owner, traps[at].key, traps[at].field);
})

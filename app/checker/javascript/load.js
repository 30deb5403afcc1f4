// Runs the submission, and as much of its siblings as it asks for. These are the hooks that rewrite.js calls.

/** How many turns its loops may take in a statement outside the functions, and in all of those. */
const TURNS_FOR_A_STATEMENT = 100_000;
const TURNS_FOR_A_FILE = 1_000_000;

/** Turns of a loop that are left. */
const fuel = { left: Infinity };
const OUT_OF_FUEL = new RangeError('a loop did not end');

/** What the running call has done and been given. */
const running = {
    /** @type {Thrown[]} One for each line. */
    passedOver: list(),
    /** @type {OrderedSet<string>} */
    borrowed: new OrderedSet(),
    /** It has a list of shapes, so it may answer with a list of those that are hit. */
    hasList: false,
    lentTo: -1,
    /** @type {unknown[]} For each of that function's outsiders. */
    lent: list(),
};

/** @type {(require: (from: string) => unknown) => Record<string, any>} */
function surroundings(require) {
    const module = { exports: {} };
    const p5 = function () {};
    p5.prototype = create({ ...P5_HELPERS });
    defineField(p5, 'Vector', Vector);
    return record({
        ...P5_HELPERS,
        p5,
        print: writeLine,
        module,
        require,
        exports: module.exports,
        console: { ...CONSOLE_METHODS },
        alert: writeLine,
        window: GLOBAL,
        self: GLOBAL,
        setTimeout: doNothing,
        setInterval: doNothing,
        requestAnimationFrame: doNothing,
    });
}

/** As much of React as it takes to reach a test within a component. */
const REACT = record({
    /** @type {(callback: unknown) => unknown} */
    useCallback: (callback) => callback,
    /** @type {(make: () => unknown) => unknown} */
    useMemo: (make) => make(),
    /** @type {(current: unknown) => object} */
    useRef: (current) => ({ current: current ?? standIn('ref') }),
    /** @type {(first: unknown) => unknown[]} */
    useState: (first) => [first, doNothing],
    useEffect: doNothing,
});

/** @typedef {{name: string, read: () => unknown, isTop: boolean}} Variable */

/** One run of one file. */
class LoadedFile {
    /** @type {Variable[]} */
    variables = list();
    /** @type {Thrown | undefined} The first statement outside the functions that failed. */
    stopped = undefined;
    /** @type {Record<string, any>} */
    given;
    /** @type {Unit} */
    unit;
    /** @type {LoadedFile[]} All of this run's. */
    #all;
    /** @type {Function[]} */
    #scopes = list();
    /** @type {OrderedSet<number | string>} */
    #entered = new OrderedSet();
    /** @type {Record<string, {value: unknown, file: string} | null>} */
    #found = record({});
    /** @type {Record<string, unknown>} */
    #standIns = record({});
    #loading = true;
    /** Whether statements that only play the game are run. In the submission they may be the learner's own tests. */
    #plays;
    #turnsLeft = TURNS_FOR_A_FILE;
    #turnsGiven = 0;
    /** Of the declaration that is running. */
    #line = 0;

    /**
     * @param {Unit} unit
     * @param {LoadedFile[]} all
     */
    constructor(unit, all) {
        this.unit = unit;
        this.#all = all;
        this.#plays = all.push(this) === 1;
        this.given = surroundings(
            (from) =>
                this.#imported({ from: toText(from), name: '*' })?.value ??
                standIn(toText(from), toText(from), this.#line, true),
        );
        const fuelBefore = fuel.left;
        this.#attempt(() =>
            apply(unit.run, undefined, list(this.#hooks(), ...unit.given.map((name) => this.given[name]))),
        );
        this.#plays = false;
        for (const scope of this.#scopes) {
            const outline = outlineOf(scope);
            if (!outline || this.#entered.has(outline.id)) continue;
            const values = (outline.parameters ?? list()).map(({ name }) => this.#kept(name, standIn(name)));
            this.#attempt(() => silently(() => apply(scope, create(standIn('this')), values)));
        }
        this.#loading = false;
        fuel.left = fuelBefore;
    }

    /** @type {(name: string) => unknown} */
    valueOf(name) {
        try {
            return this.variables.find((one) => one.isTop && one.name === name)?.read() ?? ownValue(GLOBAL, name);
        } catch {
            return undefined;
        }
    }

    /** @type {(name: string) => unknown} */
    exported(name) {
        const { exports } = this.given.module;
        if (name in this.unit.exports) return this.valueOf(this.unit.exports[name]);
        if (name === '*') {
            for (const key of keysOf(this.unit.exports)) defineField(exports, key, this.exported(key));
            return exports;
        }
        const passed = this.unit.passedOn.map((from) => this.#imported({ from, name })?.value);
        const own = isObject(exports) ? ownValue(exports, name) : undefined;
        return own ?? passed.find((value) => value !== undefined) ?? (name === 'default' ? exports : undefined);
    }

    /**
     * Makes a stand-in one of the variables, since the file may hang its test on it.
     * @type {(name: string, value: unknown) => unknown}
     */
    #kept(name, value) {
        if (this.#loading) this.variables.push({ name, read: () => value, isTop: false });
        return value;
    }

    /** @type {(work: () => unknown) => void} */
    #attempt(work) {
        try {
            this.#refuel();
            leniently(work);
        } catch (error) {
            this.#noteStop(error, 0);
        }
    }

    #refuel() {
        if (this.#turnsGiven > 0) this.#turnsLeft -= this.#turnsGiven - larger(0, fuel.left);
        fuel.left = this.#turnsGiven = larger(1, smaller(TURNS_FOR_A_STATEMENT, this.#turnsLeft));
        output.inThisCall = 0;
    }

    /** @type {(error: unknown, line: number) => void} */
    #noteStop(error, line) {
        if (!isRefusal(error)) this.stopped ??= { ...thrownOf(error), line: line || lineOf(error) };
    }

    /** @type {(file: SourceFile | undefined) => LoadedFile | undefined} */
    #loaded(file) {
        const unit = file && unitOf(file);
        if (!unit) return undefined;
        return this.#all.find((one) => one.unit === unit) ?? silently(() => new LoadedFile(unit, this.#all));
    }

    /** @type {(wanted: Import) => {value: unknown, file: string} | null} */
    #imported({ from, name }) {
        if (from === 'p5') {
            const { p5 } = surroundings(doNothing);
            return { value: name === 'Vector' ? Vector : p5, file: '' };
        }
        if (from === 'react' && name in REACT) return { value: readField(REACT, name), file: '' };
        const file = this.#loaded(fileImportedAs(from));
        const value = file?.exported(name);
        return file && value !== undefined ? { value, file: file.unit.name } : null;
    }

    /** @type {(name: string) => {value: unknown, file: string} | null} */
    #lookElsewhere(name) {
        if (name in this.unit.imports) return this.#imported(this.unit.imports[name]);
        for (const source of list(...filesThatMayDeclare(name), sourceFiles[0])) {
            const file = this.#loaded(source);
            const value = file === this ? undefined : file?.valueOf(name);
            if (value !== undefined) return { value, file: source === sourceFiles[0] ? '' : source.name };
        }
        return null;
    }

    /** @type {(name: string, line: number) => unknown} */
    #need(name, line) {
        if (!(name in this.#found)) this.#found[name] = this.#lookElsewhere(name);
        const found = this.#found[name];
        if (found) {
            if (leniency.depth === 0 && found.file) running.borrowed.add(found.file);
            return found.value;
        }
        const from = this.unit.imports[name]?.from ?? '';
        if (leniency.depth === 0) throw missingNameError(name, from, this === this.#all[0] ? line : 0);
        return (this.#standIns[name] ??= this.#kept(name, standIn(name, from)));
    }

    #hooks() {
        return freeze({
            /** @type {(outline: number, position: number, variables: [string, () => unknown][]) => void} */
            enter: (outline, position, variables) => {
                if (!this.#loading || this.#entered.has(`at ${position}`)) return;
                const isTop = this.#entered.items.length === 0;
                this.#entered.add(`at ${position}`);
                this.#entered.add(outline);
                for (const pair of asList(variables)) this.variables.push({ name: pair[0], read: pair[1], isTop });
            },
            /** @type {(fn: Function) => Function} */
            scope: (fn) => (this.#loading && this.#scopes.push(fn), fn),
            defines: () => (this.#loading && this.#refuel(), true),
            /** @type {(isEndless: boolean) => boolean} */
            plays: (isEndless) => !this.#loading || (this.#refuel(), this.#plays && !isEndless),
            /** @type {(error: unknown, line: number) => void} */
            stopped: (error, line) => (this.#loading ? this.#noteStop(error, line) : passOver(error, line, true)),
            /** @type {(make: () => unknown, name: string, line: number, isUnpacked: boolean) => unknown} */
            value: (make, name, line, isUnpacked) => {
                if (leniency.depth === 0) return make();
                try {
                    if (this.#loading) this.#refuel();
                    this.#line = this === this.#all[0] ? line : 0;
                    const value = make();
                    return isUnpacked ? (value ?? standIn(name)) : value;
                } catch (error) {
                    this.#noteStop(error, line);
                    return standIn(missingNameIn(error) ?? name, '', line);
                }
            },
            /** @type {(make: () => unknown, line: number) => unknown} */
            aside(make, line) {
                try {
                    return make();
                } catch (error) {
                    passOver(error, line, true);
                    return standIn(missingNameIn(error) ?? '', '', line);
                }
            },
            /** @type {(name: string, line: number) => unknown} */
            need: (name, line) => this.#need(name, line),
            /** @type {(outline: number, at: number) => unknown} */
            lent: (outline, at) => (running.lentTo === outline ? running.lent[at] : undefined),
            turn() {
                if (--fuel.left < 0) throw OUT_OF_FUEL;
            },
            passOver,
            recorder: RECORDER_HOOKS,
        });
    }
}

/**
 * Lets a function go on after a statement that needs the rest of the game, such as one that plays a sound.
 * @type {(error: unknown, line: number, isAside: boolean) => void}
 */
function passOver(error, line, isAside) {
    const needsGame = missingNameIn(error) !== undefined || (isTypeError(error) && absent.last !== undefined);
    if (leniency.depth > 0 && (needsGame || isTypeError(error))) return;
    if (!needsGame || !isAside) throw error;
    const MOST_KEPT = 20;
    const { passedOver } = running;
    if (passedOver.length < MOST_KEPT && !passedOver.some((one) => one.line === line))
        passedOver.push({ ...thrownOf(error), line });
}

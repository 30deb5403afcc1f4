// The submission and its siblings, each read once however often it is run.

/**
 * @typedef {object} Unit A file, ready to run.
 * @property {string} name
 * @property {Function} run Takes the hooks, then the values of `given`.
 * @property {string[]} given
 * @property {Record<string, Import>} imports
 * @property {Record<string, string>} exports
 * @property {string[]} passedOn
 * @property {FileOutline} outline
 */

/** @typedef {{name: string, text: string, unit?: Unit | null}} SourceFile Its unit is null if it cannot be read. */

/** @type {SourceFile[]} The submission comes first. */
const sourceFiles = list();

/** @type {Outline[]} Of all the files that have been read, by their ids. */
const outlines = list();

/** Siblings are read only when they are needed, and no more of them than this, which keeps a request quick. */
let siblingBytesLeft = 400_000;

/** @type {(fn: Function) => Outline | undefined} */
function outlineOf(fn) {
    const text = sourceOf(fn);
    const mark = firstMatch(OUTLINE_MARK, text);
    return mark && toNumber(mark[1]) < outlines.length ? outlines[toNumber(mark[1])] : undefined;
}

/** @type {(file: SourceFile, isRecorded?: boolean) => Unit} */
function readUnit(file, isRecorded = false) {
    const parsed = parseFile(file);
    const outline = new FileOutline(parsed, (one) => (one.id = outlines.push(one) - 1));
    const provided = surroundings(doNothing);
    const probes = isRecorded ? new Probes(parsed, outline) : undefined;
    const rewriter = new Rewriter(parsed, outline, (name) => name in provided || ORIGINAL_GLOBALS.has(name), probes);
    const { imports, exports, passedOn } = rewriter;
    const given = keysOf(provided).filter((name) => !(name in imports));
    const address = file === sourceFiles[0] ? SCRIPT_NAME : 'sibling.js';
    try {
        // All of the opening stands on the script's first line, to keep the line numbers.
        const run = evaluateGlobally(
            `(function (${HOOKS}, ${given.join()}) { (function () { ${rewriter.script()}\n}).call(window); })\n//# sourceURL=${address}`,
        );
        return { name: file.name, run, given, imports, exports, passedOn, outline };
    } catch (error) {
        // What the parser lets through, such as a faulty regular expression.
        throw refusal('syntax', { text: `${shortened(messageOf(error))}.` });
    }
}

/**
 * The parser needs the built-ins, so a sibling stays unread if the learner's file has broken them.
 * @type {(file: SourceFile) => Unit | null}
 */
function unitOf(file) {
    if (file.unit !== undefined) return file.unit;
    file.unit = null;
    if (file.text.length > siblingBytesLeft) return null;
    siblingBytesLeft -= file.text.length;
    try {
        file.unit = readUnit(file);
    } catch {
        // It is no help, and its faults are not the submission's.
    }
    return file.unit;
}

/**
 * "./lib/Numbers.js" as "lib/numbers".
 * @type {(path: string) => string}
 */
const stemOf = (path) => replaced(lowerCase(path), /^(?:[.@~]{0,2}\/)+|(?:\/index)?\.[mc]?[jt]sx?$/g, () => '');

/** @type {(from: string) => SourceFile | undefined} */
function fileImportedAs(from) {
    const siblings = sourceFiles.slice(1);
    const wanted = `/${stemOf(from)}`;
    /** @type {(ending: string) => SourceFile | undefined} */
    const endingWith = (ending) => siblings.find(({ name }) => endsWith(`/${stemOf(name)}`, ending));
    return endingWith(wanted) ?? endingWith(`/${split(wanted, '/').pop()}`);
}

/**
 * The siblings whose text might declare a name.
 * @type {(name: string) => SourceFile[]}
 */
function filesThatMayDeclare(name) {
    const word = replaced(name, /\$/g, () => '\\$');
    const declaration = new NewRegExp(
        `(?:\\b(?:function|class|const|let|var)\\s+|^|\\bwindow\\.)${word}\\s*(?:[=({]|extends)`,
        'm',
    );
    return sourceFiles.slice(1).filter(({ text }) => indexIn(text, name) >= 0 && matches(declaration, text));
}

// A class's work, as the teacher's desk takes it: every file's name, and the bytes of those that are worth reading.

/** @typedef {{name: string, file: File}} ChosenFile */

// One more than the program takes, so that it can refuse them in its own words.
const mostClassFiles = 50001;
// The program holds a zip a few times over while it opens it, and has 2 GB in all.
const mostClassBytes = 256 * 1024 * 1024;

/** @param {string} path */
function isInLibrary(path) {
    return /\/(\.[^/]*|node_modules|venv|__pycache__|__MACOSX)\//.test(path);
}

/**
 * A folder of lessons is read as one wherever it is offered.
 * @param {ChosenFile[]} files
 * @param {string[]} classEndings
 */
function isReadAsClass(files, classEndings) {
    return classEndings.length > 0 && !files.some(({ name }) => /^([^/]+\/)?course\.toml$/i.test(name));
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @param {string} path
 * @param {ChosenFile[]} files Those found so far.
 * @returns {Promise<ChosenFile[]>}
 */
async function filesOfClassFolder(folder, path = folder.name, files = []) {
    const reader = folder.createReader();
    /** @type {() => Promise<FileSystemEntry[]>} */
    const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    // What cannot be read arrives empty, and stops nothing else.
    const addUnread = (/** @type {string} */ name) => files.push({ name, file: new File([], name) });
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
        for (const entry of batch) {
            if (files.length >= mostClassFiles) return files;
            const name = `${path}/${entry.name}`;
            if (entry.isFile) {
                await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))
                    .then((file) => files.push({ name, file }), () => addUnread(name));
            } else if (!isInLibrary(`${name}/`)) {
                await filesOfClassFolder(/** @type {FileSystemDirectoryEntry} */ (entry), name, files)
                    .catch(() => addUnread(`${name}/${entry.name}`));
            }
        }
    }
    return files;
}

/**
 * Gives the files, and the names of those for which there was no room.
 * @param {ChosenFile[]} chosen
 * @param {string[]} classEndings
 * @returns {Promise<[{name: string, bytes: Uint8Array}[], string[]]>}
 */
async function readClassFiles(chosen, classEndings) {
    const wantedBytes = (/** @type {ChosenFile} */ { name, file }) => {
        if (/\.zip$/i.test(name)) return file.size;
        const isWanted = chosen.length === 1 || classEndings.some((ending) => name.toLowerCase().endsWith(ending));
        return isWanted ? Math.min(file.size, mostBytes(name)) : 0;
    };
    // The smallest come first, so that one learner's huge file leaves nobody else out.
    const files = chosen.filter(({ name }) => !isInLibrary(name)).slice(0, mostClassFiles)
        .map((entry) => ({ ...entry, size: wantedBytes(entry) })).sort((a, b) => a.size - b.size);
    let room = mostClassBytes;
    const fitting = files.filter(({ size }) => (room -= size) >= 0);
    const read = await Promise.all(fitting.map(async ({ name, file, size }) => {
        const buffer = size > 0 ? await file.slice(0, size).arrayBuffer().catch(() => null) : null;
        return { name, bytes: new Uint8Array(buffer ?? []) };
    }));
    return [read.sort((a, b) => (a.name < b.name ? -1 : 1)), files.slice(fitting.length).map(({ name }) => name)];
}

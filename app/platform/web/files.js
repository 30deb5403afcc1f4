// Files in, by picker or by dropping, and files out, as downloads.

// One more byte and a few more files than the program takes, so that it can refuse them in its own words.
function mostBytes(name) {
    if (/\.(zip|html?)$/i.test(name)) return 128 * 1024 * 1024 + 1; // Either may be a whole course.
    const megabytes = /\.toml$/i.test(name) ? 12 : 2; // A scene may hold pictures, and any other file may be one.
    return megabytes * 1024 * 1024 + 1;
}
const mostFiles = 2100;

// A file that cannot be read arrives empty, and is refused by name.
function readFiles(files) {
    // A folder may hold a whole album. Twice what a course may use is read, and no more.
    let roomForPictures = 128 * 1024 * 1024;
    const fits = ({ name, file }) => !/\.png$/i.test(name) || (roomForPictures -= Math.min(file.size, mostBytes(name))) >= 0;
    return Promise.all(files.slice(0, mostFiles).filter(fits).map(async ({ name, file }) => {
        const buffer = await file.slice(0, mostBytes(name)).arrayBuffer().catch(() => new ArrayBuffer(0));
        return { name, bytes: new Uint8Array(buffer) };
    }));
}

// `path` is "folder/file". The program decides what belongs to a course, and warns of a page that is misnamed or a
// folder or two down. This only spares reading what it could not want.
function mayBelongToCourse(path) {
    return /^[^/]+(\/[^/.][^/]*){1,3}$/.test(path) && /\.(md|markdown|mdown|mkd|mdx|toml|txt|png|po)(\.\w+)?$/i.test(path);
}

// The folder's own files come first, so that they are never the ones over the limit.
function shallowFirst(files) {
    return files.sort((a, b) => a.name.split('/').length - b.name.split('/').length);
}

// `classEndings` is empty unless the program is waiting for a class's work.
function pickFiles(extensionList, wholeFolder, classEndings, deliver) {
    const multiple = classEndings.length > 0 && extensionList === '.zip';
    const extensions = multiple ? [] : (extensionList.match(/\w+/g) ?? []).map((extension) => `.${extension}`);
    document.getElementById('picker')?.remove();
    const picker = Object.assign(document.createElement('input'), {
        id: 'picker', type: 'file', hidden: true, accept: extensions.join(), webkitdirectory: wholeFolder, multiple,
    });
    picker.addEventListener('change', async () => {
        const files = [...picker.files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
        if (isReadAsClass(files, classEndings)) return deliver(...await readClassFiles(files, classEndings));
        deliver(await readFiles(shallowFirst(files.filter(({ name }) => !wholeFolder || mayBelongToCourse(name)))));
    });
    document.body.append(picker);
    picker.click();
}

async function filesOfFolder(folder, path = folder.name) {
    const reader = folder.createReader();
    const files = [];
    // The entries come in batches, then an empty one.
    for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length > 0;) {
        for (const entry of batch) {
            const name = `${path}/${entry.name}`;
            if (entry.isDirectory && mayBelongToCourse(`${name}/page.md`) && files.length < mostFiles) {
                files.push(...await filesOfFolder(entry, name).catch(() => []));
            }
            if (!entry.isFile || !mayBelongToCourse(name)) continue;
            files.push({ name, file: await new Promise((resolve, reject) => entry.file(resolve, reject)) });
        }
    }
    return files;
}

function listenToDrops(endingsOfClassWork, deliver) {
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', async (event) => {
        event.preventDefault();
        const classEndings = endingsOfClassWork();
        const walk = classEndings.length > 0 ? filesOfClassFolder : filesOfFolder;
        const found = [...event.dataTransfer.items].filter((item) => item.kind === 'file').map((item) => {
            const file = item.getAsFile();
            const alone = [{ name: file.name, file }];
            const entry = item.webkitGetAsEntry();
            return entry?.isDirectory ? walk(entry).catch(() => alone) : alone;
        });
        if (found.length === 0) return;
        const files = (await Promise.all(found)).flat();
        if (isReadAsClass(files, classEndings)) return deliver(...await readClassFiles(files, classEndings));
        deliver(await readFiles(shallowFirst(files.filter(({ name }) => !name.includes('/') || mayBelongToCourse(name)))));
    });
}

function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

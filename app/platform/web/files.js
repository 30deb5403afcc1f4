// Files in, by picker or by dropping, and files out, as downloads.

// One more byte and a few more files than the program takes, so that it can refuse them in its own words.
const mostBytes = 1024 * 1024 + 1;
const mostFiles = 2100;

// A file that cannot be read arrives empty, and is refused by name.
function readFiles(files) {
    return Promise.all(files.slice(0, mostFiles).map(async ({ name, file }) => {
        const buffer = await file.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer(0));
        return { name, bytes: new Uint8Array(buffer) };
    }));
}

// `path` is "folder/file". As on the desktop, what is hidden or in a folder further down is left out.
function belongsToCourse(path) {
    return /^[^/]+\/[^/.][^/]*\.(md|toml)$/i.test(path);
}

function pickFiles(extensionList, wholeFolder, deliver) {
    const extensions = (extensionList.match(/\w+/g) ?? []).map((extension) => `.${extension}`);
    document.getElementById('picker')?.remove();
    const picker = Object.assign(document.createElement('input'), {
        id: 'picker', type: 'file', hidden: true, accept: extensions.join(), webkitdirectory: wholeFolder,
    });
    picker.addEventListener('change', async () => {
        const files = [...picker.files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
        deliver(await readFiles(files.filter(({ name }) => !wholeFolder || belongsToCourse(name))));
    });
    document.body.append(picker);
    picker.click();
}

async function filesOfFolder(folder) {
    const reader = folder.createReader();
    const files = [];
    // The entries come in batches, then an empty one.
    for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length > 0;) {
        for (const entry of batch) {
            const name = `${folder.name}/${entry.name}`;
            if (!entry.isFile || !belongsToCourse(name)) continue;
            files.push({ name, file: await new Promise((resolve, reject) => entry.file(resolve, reject)) });
        }
    }
    return files;
}

function listenToDrops(deliver) {
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', async (event) => {
        event.preventDefault();
        const found = [...event.dataTransfer.items].filter((item) => item.kind === 'file').map((item) => {
            const file = item.getAsFile();
            const alone = [{ name: file.name, file }];
            const entry = item.webkitGetAsEntry();
            return entry?.isDirectory ? filesOfFolder(entry).catch(() => alone) : alone;
        });
        if (found.length > 0) deliver(await readFiles((await Promise.all(found)).flat()));
    });
}

function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// Unpacks the program, gives it the browser, and connects the page's events to it.

const surface = document.getElementById('surface');
const picture = new Picture(document.getElementById('screen'));
const message = document.getElementById('message');
const pageFocus = new PageFocus(document.getElementById('keyboard'));
const keyboard = new Keyboard(document.getElementById('keyboard'), pageFocus);
const otherWay = new OtherWay(() => pageFocus.move());
const mirror = new Mirror(document.getElementById('mirror'), surface, {
    request(request) {
        loop.call((host) => host.request(request));
        loop.requestFrame();
    },
    catchUp: () => loop.catchUp(),
    keyDown: (event) => keyboard.onKeyDown(event),
    keyUp: (event) => keyboard.onKeyUp(event),
    paste: (event) => keyboard.onPaste(event),
});
const darkMode = matchMedia('(prefers-color-scheme: dark)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
let loop = null;
let wantsFullScreen = false;

function showFailure(text) {
    message.textContent = text;
    message.hidden = false;
}

function fromBase64(text) {
    const letters = atob(text);
    const bytes = new Uint8Array(letters.length);
    for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
    return bytes;
}

function unpackProgram() {
    const packed = new Response(fromBase64(document.getElementById('program').textContent));
    return new Response(packed.body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

function unpackCourse() {
    const { name, files } = JSON.parse(document.getElementById('course').textContent);
    return { name, files: files.map((file) => ({ name: file.name, bytes: fromBase64(file.base64) })) };
}

function openFiles(files, tooLarge = []) {
    loop.change((host) => host.open(files, tooLarge));
}

function endingsOfClassWork() {
    return browser.host.endingsOfClassWork().split(' ').filter(Boolean);
}

function addressWithoutFragment() {
    return location.href.split('#')[0];
}

function followFragment() {
    const fragment = location.hash.slice(1);
    if (fragment === '') return;
    // Left in the address, the link would undo the learner's later work at each reload. A frame, though, is there to
    // show what its address names.
    if (!isFramed) history.replaceState(history.state, '', addressWithoutFragment());
    loop.change((host) => host.follow(fragment));
}

// What the C++ in this folder calls. runWindow() adds `host`, `stoppedMessage` and `lostPictureMessage`.
const browser = {
    course: unpackCourse(),
    showFailure,
    download,
    ownPage,
    downloads: () => otherWay.downloads(),
    offerOtherWay(offer) {
        // Releases would go to the dialog.
        loop.input({ kind: 'blur' });
        otherWay.show(offer);
    },
    keyboardKind,
    declineTab: () => keyboard.declineTab(),
    limitPicture: (side) => { picture.largestSide = side; },
    pickFiles: (extensions, wholeFolder) => pickFiles(extensions, wholeFolder, endingsOfClassWork(), openFiles),
    address: addressWithoutFragment,
    linkTo: (fragment) => `${addressWithoutFragment()}#${fragment}`,
    rememberPlace: (place) => isFramed || history.replaceState({ place }, ''),
    makeScriptWorker: () => new ScriptWorker(),
    makePythonWorker: () => new PythonWorker(),
    hasPython: PythonWorker.isAvailable(),
    labelKeyboard: (label) => document.getElementById('keyboard').setAttribute('aria-label', label),
    language: () => document.documentElement.lang,
    languages: () => navigator.languages.join(),
    setLanguage,
    clipboard: () => keyboard.clipboard,

    async setClipboard(text, offer) {
        if (!await keyboard.copy(text)) browser.offerOtherWay(offer);
    },

    storage(method, ...parameters) {
        try {
            return { value: localStorage[method](...parameters) };
        } catch (error) {
            return { failure: error.name === 'QuotaExceededError' ? 'full' : 'off' };
        }
    },

    announce,
    setLanguageOfChannel: (channel, tag) => { liveRegion(channel).lang = tag; },
    showOutline: (changed, removed, focus) => mirror.show(changed, removed, focus),
    prefersDark: () => darkMode.matches,
    prefersReducedMotion: () => reducedMotion.matches,

    setFullScreen(on) {
        wantsFullScreen = on;
        if (on === Boolean(document.fullscreenElement)) return;
        // A browser may refuse, or not offer it. The presentation then stays in its window.
        (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
    },

    showInputState(cursor, editingText) {
        surface.style.cursor = cursor;
        keyboard.setEditing(editingText);
    },

    showCaret(left, top, height, canDrawComposition) {
        const ratio = picture.ratio();
        keyboard.showCaret({ left: left / ratio, top: top / ratio, height: height / ratio }, canDrawComposition);
    },
};

// Moving the window to another screen can change the ratio without changing its size.
function watchPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
        loop.change();
        watchPixelRatio();
    }, { once: true });
}

function losePicture() {
    loop.call((host) => {
        host.flush();
        host.loseGraphics();
        showFailure(browser.lostPictureMessage);
    });
}

function restorePicture() {
    let restored = false;
    loop.change((host) => {
        restored = host.restoreGraphics();
        message.hidden = restored;
    });
    return restored;
}

function listen() {
    const send = (event) => loop.input(event);
    const flush = () => loop.call((host) => host.flush());
    listenToPointer(surface, send);
    keyboard.listen(send, () => loop.catchUp());
    listenToDrops(endingsOfClassWork, openFiles);
    watchPixelRatio();
    addEventListener('resize', () => loop.change());
    for (const wish of [darkMode, reducedMotion]) wish.addEventListener('change', () => loop.change());
    addEventListener('hashchange', followFragment);
    addEventListener('blur', flush);
    addEventListener('pagehide', flush);
    addEventListener('beforeunload', (event) => {
        // The last keys may still be waiting for a frame.
        loop.catchUp();
        loop.change((host) => host.mayClose() || event.preventDefault());
    });
    document.addEventListener('visibilitychange', flush);
    // The browser keeps for itself the Escape that ends full screen, which should end the presentation too.
    document.addEventListener('fullscreenchange', () => {
        if (wantsFullScreen && !document.fullscreenElement) keyboard.tap('Escape');
    });
    picture.watch(losePicture, restorePicture);
}

async function start() {
    document.documentElement.classList.toggle('framed', isFramed);
    await startProgram({ wasmBinary: await unpackProgram(), browser });
    if (!browser.host) return;
    loop = new Loop(browser.host, picture);
    message.hidden = true;
    listen();
    if (history.state?.place) loop.change((host) => host.follow(history.state.place));
    followFragment();
    loop.drawFrame();
    performance.mark('first-frame');
    window.hitboxState = () => browser.host.describe();
}

start().catch((error) => {
    showFailure(tr('Hitbox could not start. It needs a browser from 2023 or later.'));
    throw error;
});

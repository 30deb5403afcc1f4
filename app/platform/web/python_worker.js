// Python for base/script_worker.h: Pyodide in a Web Worker, from the files that cmake/pack_python.py adds to the page.
// It takes seconds to start, so a worker is kept, and a restart puts back a copy of its memory from before any request.

/**
 * @typedef {{status: string, text: string}} PythonReply
 * @typedef {{harness: string, request: string, limitSeconds: number, deliver: (reply: PythonReply) => void}} PythonJob
 *     Only the first request after a restart has a harness.
 */

/**
 * Runs inside the worker, from its own source text.
 * @param {(spared: string[]) => void} leaveOnlyLanguage
 */
function pythonWorkerMain(leaveOnlyLanguage) {
    const MOST_BYTES = 512 * 1024 * 1024;
    const scope = /** @type {any} */ (self);
    const send = scope.postMessage.bind(scope);
    const evaluate = eval;
    /** @type {any} */
    let python;
    /** @type {Uint8Array} */
    let bareMemory;
    /** @type {{harness: string, memory: Uint8Array, handle: (request: string) => string} | undefined} */
    let prepared;

    /** @param {string} base64 */
    function unpacked(base64) {
        const letters = atob(base64);
        const bytes = new Uint8Array(letters.length);
        for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
        const stream = new Blob([bytes]).stream().pipeThrough(new scope.DecompressionStream('gzip'));
        return new Response(stream, { headers: { 'Content-Type': 'application/wasm' } });
    }

    function limitMemory() {
        const { grow } = WebAssembly.Memory.prototype;
        WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
            if (this.buffer.byteLength + pages * 65536 > MOST_BYTES) throw new RangeError('over the limit');
            return grow.call(this, pages);
        };
    }

    /** @param {Record<string, string>} files */
    async function startPython(files) {
        const [loader, runtime, lock] = await Promise.all(
            ['pyodide.js', 'pyodide.asm.mjs', 'pyodide-lock.json'].map((name) => unpacked(files[name]).text()));
        send({ status: 'progress', done: 0.15 });
        // The page's policy allows no module and no request, so the one is made a script and the other is answered here.
        const home = 'file:///python/';
        scope.fetch = async (/** @type {URL} */ address) => unpacked(files[`${address}`.slice(home.length)]);
        scope.importScripts = () => { throw new TypeError('there are no scripts to import'); };
        evaluate(loader);
        const create = evaluate(runtime.replaceAll('import.meta.url', `'${home}'`).replace('export default ', ';'));
        limitMemory();
        python = await scope.loadPyodide({
            indexURL: home, lockFileContents: lock, jsglobals: {}, stdout() {}, stderr() {},
            async createPyodideModule(/** @type {object} */ settings) {
                const module = await create(settings);
                send({ status: 'progress', done: 0.5 });
                return module;
            },
        });
        leaveOnlyLanguage(['WebAssembly', 'TextDecoder', 'TextEncoder', 'performance', 'crypto', 'console']);
        send({ status: 'progress', done: 0.7 });
    }

    /** @param {string} harness */
    function restart(harness) {
        if (prepared) python._module.HEAPU8.set(prepared.harness === harness ? prepared.memory : bareMemory);
        else bareMemory = python._module.HEAPU8.slice();
        if (prepared?.harness === harness) return;
        const handle = python.runPython(`${harness}\nhandle`);
        // A first call, so that whatever Pyodide sets up for calls is in the copy too.
        python.runPython('str')('');
        prepared = { harness, handle, memory: python._module.HEAPU8.slice() };
    }

    scope.addEventListener('message', async (/** @type {MessageEvent} */ { data: { files, harness, request } }) => {
        try {
            if (files) await startPython(JSON.parse(files));
            if (harness) restart(harness);
            send({ status: 'started' });
            send({ status: 'answered', text: prepared?.handle(request) });
        } catch (error) {
            const outOfMemory = /** @type {any} */ (error).type === 'MemoryError';
            send({ status: outOfMemory ? 'out of memory' : 'died', text: `${error}`.trim().split('\n').pop() });
        }
    });
    // Pyodide frees Python's objects when their proxies are collected, by which time the memory may be an older copy.
    scope.FinalizationRegistry = class { register() {} unregister() {} };
}

/** One Web Worker. It answers requests in turn, and outlives those who ask. */
class PythonEngine {
    /** @type {PythonEngine[]} */
    static spare = [];
    /** @type {Map<PythonEngine, number>} The checker and a learner's own lines each have one, which may start at once. */
    static starting = new Map();

    /** @type {Worker | null} */
    worker = null;
    /** @type {PythonJob | null} */
    running = null;
    /** @type {PythonJob | null} */
    waiting = null;
    timer = 0;

    /** @param {number | null} done From 0 to 1; null when there is nothing to wait for. */
    showProgress(done) {
        if (done === null) PythonEngine.starting.delete(this);
        else PythonEngine.starting.set(this, done);
        const notice = /** @type {HTMLElement} */ (document.getElementById('unpacking'));
        notice.hidden = PythonEngine.starting.size === 0;
        notice.getElementsByTagName('progress')[0].value = Math.min(1, ...PythonEngine.starting.values());
    }

    /** @param {PythonJob} job It takes the place of one that has not yet begun. */
    ask(job) {
        this.waiting = job;
        if (!this.running) this.begin();
    }

    begin() {
        // Only a guard against hanging: the time that a slow machine takes to start Python is not the learner's.
        const SECONDS_TO_START = 120;
        const job = this.running = this.waiting;
        this.waiting = null;
        if (!job) return;
        const files = this.worker ? '' : document.getElementById('python')?.textContent;
        try {
            this.worker ??= this.startWorker();
        } catch {
            return this.finish({ status: 'forbidden', text: '' });
        }
        this.giveUpAfter(SECONDS_TO_START, 'not started');
        this.worker.postMessage({ files, harness: job.harness, request: job.request });
    }

    startWorker() {
        const source = `(${pythonWorkerMain})(${leaveOnlyLanguage})`;
        const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
        this.showProgress(0.05);
        worker.onmessage = ({ data }) => {
            this.showProgress(data.status === 'progress' ? data.done : null);
            if (data.status === 'started') this.giveUpAfter(this.running?.limitSeconds ?? 0, 'timed out');
            else if (data.status !== 'progress') this.finish(data);
        };
        worker.onerror = (event) => {
            event.preventDefault();
            this.finish({ status: event.message ? 'died' : 'not started', text: event.message ?? '' });
        };
        return worker;
    }

    /**
     * @param {number} seconds
     * @param {string} status
     */
    giveUpAfter(seconds, status) {
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => this.finish({ status, text: '' }), seconds * 1000);
    }

    /** @param {PythonReply} reply */
    finish(reply) {
        clearTimeout(this.timer);
        if (reply.status !== 'answered' && this.worker) {
            this.worker.onmessage = this.worker.onerror = null;
            this.worker.terminate();
            this.worker = null;
            this.showProgress(null);
        }
        this.running?.deliver(reply);
        this.begin();
    }
}

/** As ScriptWorker is for JavaScript. */
class PythonWorker {
    /** @type {PythonEngine | null} */
    engine = null;
    /** @type {string | null} Empty once it has been sent; null when a restart is needed. */
    harness = null;
    /** @type {PythonJob | null} */
    job = null;
    /** @type {PythonReply | null} */
    reply = null;

    static isAvailable() {
        return document.getElementById('python') !== null;
    }

    /** @param {string} harness */
    restart(harness) {
        this.stop();
        this.harness = harness;
    }

    /**
     * @param {string} request
     * @param {number} limitSeconds
     */
    post(request, limitSeconds) {
        if (this.harness === null || !PythonWorker.isAvailable()) {
            this.reply = { status: this.harness === null ? 'died' : 'no python', text: '' };
            return;
        }
        /** @type {PythonJob} */
        const job = this.job = {
            harness: this.harness, request, limitSeconds,
            deliver: (reply) => {
                if (this.job !== job) return;
                if (reply.status !== 'answered') this.stop();
                this.reply = reply;
            },
        };
        this.harness = '';
        this.engine ??= PythonEngine.spare.pop() ?? new PythonEngine();
        this.engine.ask(job);
    }

    poll() {
        const { reply } = this;
        this.reply = null;
        return reply;
    }

    stop() {
        if (this.engine) {
            this.engine.waiting = null;
            PythonEngine.spare.push(this.engine);
        }
        this.engine = this.harness = this.job = this.reply = null;
    }
}

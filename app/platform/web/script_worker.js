// The browser's side of base/script_worker.h.

// Runs inside the worker, from its own source text.
function workerMain(leaveOnlyLanguage) {
    const send = self.postMessage.bind(self);
    const evaluate = eval;
    let answer = null;
    self.addEventListener('message', ({ data: { harness, request } }) => {
        send({ status: 'started' });
        try {
            answer ??= evaluate(harness);
            send({ status: 'answered', text: `${answer(request)}` });
        } catch (error) {
            send({ status: 'died', text: `${error}` });
        }
    });
    // What a learner's code leaves behind, such as a rejected promise, is no fault of the page's.
    self.addEventListener('unhandledrejection', (event) => event.preventDefault());
    leaveOnlyLanguage([]);
}

// Only the language itself is left, as on the desktop: no network, storage, timers or messages.
function leaveOnlyLanguage(spared) {
    const language = new RegExp(`^(${[
        'globalThis|undefined|NaN|Infinity|eval|isFinite|isNaN|parse(Int|Float)|(en|de)codeURI(Component)?|(un)?escape',
        'Object|Function|Boolean|Symbol|Number|BigInt|Math|Date|String|RegExp|JSON|Promise|Proxy|Reflect|Intl|Iterator',
        '(Weak)?(Map|Set)|WeakRef|ArrayBuffer|DataView|((Big)?(Int|Uint|Float)\\d+(Clamped)?)?Array',
        '(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error',
    ].join('|')})$`);
    for (let scope = self; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
        for (const name of Object.getOwnPropertyNames(scope)) {
            if (!language.test(name) && !spared.includes(name)) Reflect.deleteProperty(scope, name);
        }
    }
}

const workerSource = `(${workerMain})(${leaveOnlyLanguage})`;
const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));

class ScriptWorker {
    constructor() {
        this.harness = null;
        this.worker = null;
        this.reply = null;
        this.timer = 0;
    }

    restart(harness) {
        this.stop();
        this.harness = harness;
        this.reply = null;
    }

    post(request, limitSeconds) {
        if (this.harness === null) return this.finish({ status: 'died', text: '' });
        const isFirst = this.worker === null;
        try {
            this.worker ??= new Worker(workerAddress);
        } catch {
            return this.finish({ status: 'forbidden', text: '' });
        }
        this.worker.onmessage = ({ data }) => {
            // The time that a slow machine takes to start the worker is not held against the learner.
            if (data.status === 'started') this.finishAfter(limitSeconds, { status: 'timed out', text: '' });
            else this.finish(data);
        };
        this.worker.onerror = (event) => {
            event.preventDefault();
            this.finish({ status: event.message ? 'died' : 'not started', text: event.message ?? '' });
        };
        this.finishAfter(limitSeconds + 10, { status: 'timed out', text: '' });
        this.worker.postMessage({ harness: isFirst ? this.harness : '', request });
    }

    poll() {
        const { reply } = this;
        this.reply = null;
        return reply;
    }

    stop() {
        clearTimeout(this.timer);
        if (this.worker) this.worker.onmessage = this.worker.onerror = null;
        this.worker?.terminate();
        this.worker = null;
        this.harness = null;
    }

    finishAfter(seconds, reply) {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.finish(reply), seconds * 1000);
    }

    finish(reply) {
        clearTimeout(this.timer);
        if (reply.status !== 'answered') this.stop();
        this.reply = reply;
    }
}

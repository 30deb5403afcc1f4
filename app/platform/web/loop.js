// Draws a frame only when the program asks for one, and calls its ticks in between.
class Loop {
    constructor(host, picture) {
        this.host = host;
        this.picture = picture;
        this.running = false;
        this.frameRequested = false;
        this.tickTimer = 0;
        this.stopped = false;
    }

    // Every call into the program goes through here: after a crash its state cannot be trusted, least of all saved.
    call(action) {
        if (this.stopped) return;
        const wasRunning = this.running;
        this.running = true;
        try {
            action(this.host);
        } catch (error) {
            this.stopped = true;
            showFailure(browser.stoppedMessage);
            throw error;
        } finally {
            this.running = wasRunning;
        }
    }

    input(event) {
        this.call((host) => host.input(event));
        this.requestFrame();
    }

    // For anything but input that may change the picture.
    change(action = () => {}) {
        this.call((host) => {
            action(host);
            host.invalidate();
        });
        this.requestFrame();
    }

    requestFrame() {
        if (this.frameRequested) return;
        this.frameRequested = true;
        requestAnimationFrame(() => {
            this.frameRequested = false;
            this.drawFrame();
        });
    }

    drawFrame() {
        this.runFrames((host, display) => host.drawFrame(...display));
    }

    // Acts on all input now, for what a browser allows only inside an event's handler. The picture follows as usual.
    catchUp() {
        if (!this.running) this.runFrames((host, display) => host.catchUp(...display));
    }

    // `run` returns whether another frame should follow.
    runFrames(run) {
        if (this.picture.lost) return;
        this.picture.fit();
        this.call((host) => {
            const { width, height } = this.picture.canvas;
            const touch = matchMedia('(pointer: coarse)').matches;
            if (run(host, [width, height, this.picture.ratio(), touch])) this.requestFrame();
        });
        this.scheduleTick();
    }

    scheduleTick() {
        clearTimeout(this.tickTimer);
        this.call((host) => {
            const seconds = host.secondsToTick();
            if (seconds !== null) this.tickTimer = setTimeout(() => this.tick(), Math.ceil(seconds * 1000));
        });
    }

    tick() {
        this.call((host) => {
            if (host.tick()) this.change();
        });
        this.scheduleTick();
    }
}

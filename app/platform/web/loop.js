// Draws a frame only when the program asks for one, and calls its ticks in between.
class Loop {
    constructor(host, canvas) {
        this.host = host;
        this.canvas = canvas;
        this.frameRequested = false;
        this.tickTimer = 0;
        this.stopped = false;
    }

    // Every call into the program goes through here: after a crash its state cannot be trusted, least of all saved.
    call(action) {
        if (this.stopped) return;
        try {
            action(this.host);
        } catch (error) {
            this.stopped = true;
            showFailure(browser.stoppedMessage);
            throw error;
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
        this.fitCanvas();
        this.call((host) => {
            const touch = matchMedia('(pointer: coarse)').matches;
            if (host.drawFrame(this.canvas.width, this.canvas.height, devicePixelRatio, touch)) this.requestFrame();
        });
        this.scheduleTick();
    }

    // One pixel of the canvas for each of the screen's. Stretching it by even a fraction would blur the text.
    fitCanvas() {
        for (const [side, cssPixels] of [['width', innerWidth], ['height', innerHeight]]) {
            const pixels = Math.max(1, Math.round(cssPixels * devicePixelRatio));
            if (this.canvas[side] !== pixels) this.canvas[side] = pixels;
            this.canvas.style[side] = `${pixels / devicePixelRatio}px`;
        }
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

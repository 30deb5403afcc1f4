// The canvas: its size in pixels, and getting it back when the system takes its WebGL context away.

class Picture {
    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.canvas = canvas;
        /** In pixels: what the graphics can draw into. */
        this.largestSide = Infinity;
        this.lost = false;
    }

    /** The canvas's pixels in one of CSS's: the screen's own, unless that would make too many. */
    ratio() {
        return Math.min(devicePixelRatio, this.largestSide / Math.max(innerWidth, innerHeight));
    }

    // Stretching the canvas by even a fraction would blur the text.
    fit() {
        const ratio = this.ratio();
        for (const [side, cssPixels] of /** @type {const} */ ([['width', innerWidth], ['height', innerHeight]])) {
            const pixels = Math.max(1, Math.round(cssPixels * ratio));
            if (this.canvas[side] !== pixels) this.canvas[side] = pixels;
            this.canvas.style[side] = `${pixels / ratio}px`;
        }
    }

    /**
     * A context is lost when a laptop sleeps, a driver restarts or too many pages want one.
     * @param {() => void} onLost @param {() => boolean} restore Returns whether it could.
     */
    watch(onLost, restore) {
        const { canvas } = this;
        let timer = 0;
        const tryToRestore = () => {
            clearTimeout(timer);
            this.lost = !restore();
            if (this.lost) waitThenReplace();
        };
        // The browser need not ever give it back, but may give a new canvas another.
        const waitThenReplace = () => {
            const patienceMilliseconds = 1500;
            timer = setTimeout(() => requestAnimationFrame(() => {
                if (!this.lost) return;
                const fresh = /** @type {HTMLCanvasElement} */ (this.canvas.cloneNode());
                this.canvas.replaceWith(fresh);
                this.canvas = fresh;
                listen(fresh);
                tryToRestore();
            }), patienceMilliseconds);
        };
        /** @param {HTMLCanvasElement} watched */
        const listen = (watched) => {
            watched.addEventListener('webglcontextlost', (event) => {
                if (watched !== this.canvas) return;
                event.preventDefault();
                this.lost = true;
                onLost();
                waitThenReplace();
            });
            watched.addEventListener('webglcontextrestored', () => watched === this.canvas && tryToRestore());
        };
        listen(canvas);
    }
}

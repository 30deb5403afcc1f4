// Mouse, pen and touch, as the events that browser_events.cpp reads.

function moveTo(point) {
    return { kind: 'move', x: point.clientX * picture.ratio(), y: point.clientY * picture.ratio() };
}

// One finger is the pointer. Two zoom, as a wheel turned between them would.
class Fingers {
    constructor(send) {
        this.send = send;
        this.points = new Map();
        // A finger is 'waiting' for a moment before it is 'pressed', so that a pinch does not begin with a click.
        this.phase = 'none';
        this.timer = 0;
    }

    down(event) {
        this.points.set(event.pointerId, event);
        if (this.phase === 'none') {
            const secondFingerMilliseconds = 120;
            this.phase = 'waiting';
            this.send(moveTo(event));
            this.timer = setTimeout(() => this.press(), secondFingerMilliseconds);
        } else {
            this.release();
            this.phase = 'pinching';
        }
    }

    move(event) {
        const before = this.points.get(event.pointerId);
        if (!before) return;
        const trembleCssPixels = 8;
        if (this.phase === 'waiting' && Fingers.distance(before, event) < trembleCssPixels) return;

        const spread = this.spread();
        this.points.set(event.pointerId, event);
        if (this.phase !== 'pinching') {
            this.press();
            this.send(moveTo(event));
        } else if (spread > 0 && this.spread() > 0) {
            const [a, b] = this.points.values();
            const zoomPerNotch = 1.18; // As on the canvas, so that the picture follows the fingers.
            this.send(moveTo({ clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 }));
            this.send({ kind: 'wheel', x: 0, y: Math.log(this.spread() / spread) / Math.log(zoomPerNotch) });
        }
    }

    up(event) {
        if (!this.points.delete(event.pointerId) || this.points.size > 0) return;
        if (event.type === 'pointerup') this.press();
        this.release();
        this.phase = 'none';
    }

    press() {
        if (this.phase !== 'waiting') return;
        this.phase = 'pressed';
        this.send({ kind: 'button', button: 0, down: true });
    }

    release() {
        clearTimeout(this.timer);
        if (this.phase === 'pressed') this.send({ kind: 'button', button: 0, down: false });
    }

    spread() {
        const [a, b] = this.points.values();
        return b ? Fingers.distance(a, b) : 0;
    }

    static distance(a, b) {
        return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    }
}

function listenToPointer(surface, send) {
    const fingers = new Fingers(send);
    let buttons = 0;

    // A second button going down or up arrives as a move, so all kinds of event are compared alike.
    function onMouse(event) {
        send(moveTo(event));
        for (const button of [0, 1, 2]) {
            if (((buttons ^ event.buttons) >> button & 1) === 0) continue;
            send(keyInput('', false, modifiersOf(event)));
            send({ kind: 'button', button, down: (event.buttons >> button & 1) === 1 });
        }
        buttons = event.buttons;
    }

    const touchActions = { pointerdown: 'down', pointermove: 'move', pointerup: 'up', pointercancel: 'up' };
    for (const [type, action] of Object.entries(touchActions)) {
        surface.addEventListener(type, (event) => event.pointerType === 'touch' ? fingers[action](event) : onMouse(event));
    }
    surface.addEventListener('pointerdown', (event) => surface.setPointerCapture(event.pointerId));
    surface.addEventListener('pointerleave', (event) => {
        if (event.pointerType !== 'touch') send({ kind: 'leave' });
    });
    // By default these would take the focus from the keyboard's field, and open a menu.
    for (const type of ['mousedown', 'contextmenu']) surface.addEventListener(type, (event) => event.preventDefault());

    surface.addEventListener('wheel', (event) => {
        // Someone who is scrolling the page round a frame has not asked to stop here.
        if (isFramed && !document.hasFocus()) return;
        event.preventDefault();
        // A pinch on a touchpad arrives as Ctrl and a few pixels.
        const isPinch = event.ctrlKey && Math.abs(event.deltaY) < 50;
        const perNotch = [isPinch ? 20 : 100, 3, 1][event.deltaMode];
        send(moveTo(event));
        send({ kind: 'wheel', x: -event.deltaX / perNotch, y: -event.deltaY / perNotch });
    }, { passive: false });
}

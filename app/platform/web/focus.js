// The browser's focus, as opposed to the program's own. In a frame it is the other page's until the learner gives it.

const isFramed = window.parent !== window;

/**
 * `data-native` marks a part of the page that the browser works by itself, such as a dialog of real controls.
 * @param {EventTarget | null} target @param {string} selector
 */
function isWithin(target, selector) {
    return target instanceof Element && target.closest(selector) !== null;
}

class PageFocus {
    /** @param {HTMLElement} field */
    constructor(field) {
        this.field = field;
        // Tab meets one of these first on its way into a frame, which tells from which end it came.
        this.edges = { first: document.createElement('span'), last: document.createElement('span') };
        this.leaving = false;
    }

    /** @param {(backwards: boolean) => void} onTabIn */
    listen(onTabIn) {
        for (const edge of isFramed ? Object.values(this.edges) : []) {
            Object.assign(edge, { tabIndex: 0, className: 'unseen' });
            edge.addEventListener('focus', () => {
                if (this.leaving) return;
                this.move();
                onTabIn(edge === this.edges.last);
            });
        }
        this.placeEdges();
        new MutationObserver(() => this.placeEdges()).observe(document.body, { childList: true });
        // The mouse's own way of giving the focus is turned off, as it would leave it on nothing.
        addEventListener('pointerdown', (event) => {
            if (!isWithin(event.target, '[data-native], #mirror') && event.pointerType !== 'touch') this.take();
        }, true);
        // Later, because Tab gives the window the focus just before it gives it to an edge.
        addEventListener('focus', () => setTimeout(() => this.mayMove() && this.take()));
        if (!isFramed) this.move();
    }

    placeEdges() {
        if (!isFramed) return;
        if (document.body.firstChild !== this.edges.first) document.body.prepend(this.edges.first);
        if (document.body.lastChild !== this.edges.last) document.body.append(this.edges.last);
    }

    /** False while moving the focus would take it from the page round this one, or from a dialog of the browser's. */
    mayMove() {
        return (!isFramed || document.hasFocus()) && !this.leaving && !isWithin(document.activeElement, '[data-native]');
    }

    move() {
        this.field.focus({ preventScroll: true });
    }

    /** Leaves the focus where it is, if that is on one of this page's controls. */
    take() {
        const nowhere = [null, document.body, ...Object.values(this.edges)];
        if (!document.hasFocus() || nowhere.some((place) => place === document.activeElement)) this.move();
    }

    /** Giving the focus afresh ends a composition, and makes a phone show or hide its keyboard. */
    renew() {
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        this.move();
    }

    /**
     * Call during Tab's keydown. The browser then goes on from the very end of this page, and so out of it.
     * @param {boolean} backwards
     */
    leave(backwards) {
        this.leaving = true;
        this.edges[backwards ? 'first' : 'last'].focus({ preventScroll: true });
        setTimeout(() => { this.leaving = false; });
    }
}

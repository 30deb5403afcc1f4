// The interface as real elements, for screen readers. They are unseen, and each lies over its picture on the canvas.
// What is done to one goes to the program as a request, and the program's answer is the next outline.

/**
 * @typedef {object} MirrorPort What the mirror needs of the rest of the page.
 * @property {(request: object) => void} request
 * @property {() => void} catchUp Has the program deal with all its input, and answer, at once.
 * @property {(event: KeyboardEvent) => void} keyDown
 * @property {(event: KeyboardEvent) => void} keyUp
 * @property {(event: ClipboardEvent) => void} paste
 */

/** @param {OutlineNode | undefined} node */
function holdsText(node) {
    return node?.role === 'field' || node?.role === 'editor';
}

/**
 * Whether the element's own handling of a key is wanted. A screen reader follows that better than any imitation.
 * @param {KeyboardEvent} event
 * @param {OutlineNode} node
 */
function staysWithElement(event, node) {
    const key = keyOf(event);
    if (node.role === 'slider') return ['ArrowUp', 'ArrowDown', 'Home', 'End'].includes(key);
    if (!holdsText(node) && node.role !== 'number') return false;
    if (event.isComposing) return true;
    if (node.role === 'number' && key === 'Enter') return true;
    // Its own numbers follow a shape, although the program's order of Tab does not have them.
    if (node.role === 'number' && key === 'Tab')
        return event.shiftKey || /** @type {Element} */ (event.target).nextElementSibling !== null;
    if (/^(Tab|Enter|Escape|PageUp|PageDown|F\d+)$/.test(key)) return false;
    const { press, text } = readKey(event);
    if (press.ctrl) return key.length > 1 || /^[acvx]$/i.test(press.key);
    return text !== '' || !(press.alt && /^\d$/.test(press.key)) || isPartOfCharacter(event, true);
}

class Mirror {
    /**
     * @param {HTMLElement} root
     * @param {HTMLElement} canvas
     * @param {MirrorPort} port
     */
    constructor(root, canvas, port) {
        this.root = root;
        this.canvas = canvas;
        this.port = port;
        /** @type {Map<string, HTMLElement>} */
        this.elements = new Map([['root', root]]);
        /** @type {WeakMap<EventTarget, OutlineNode>} */
        this.nodes = new WeakMap();
        this.focusKey = '';
        this.pixelRatio = picture.ratio();
        this.updating = false;
        this.composing = false;
        /** @type {EventTarget | null} A number that has been typed in, and not yet entered. */
        this.unfinished = null;
        /** @type {EventTarget | null} What a finger came down on before the mirror had made way. */
        this.touched = null;
        this.lastTyping = '';
        this.listenToReader();
        this.listenToKeys();
        this.makeWayForPointer();
    }

    hasFocus() {
        return this.root.contains(document.activeElement);
    }

    /** @param {EventTarget | null} element */
    nodeOf(element) {
        return element ? this.nodes.get(element) : undefined;
    }

    // From the program to the page.

    /**
     * @param {OutlineNode[]} changed
     * @param {string[]} removed
     * @param {string} focusKey
     */
    show(changed, removed, focusKey) {
        const held = this.hasFocus() ? /** @type {HTMLElement} */ (document.activeElement) : null;
        const heldBefore = this.nodeOf(held);
        const landmark = /** @type {HTMLElement | null | undefined} */ (held?.parentElement?.closest('[tabindex="-1"]'));
        this.updating = true;
        for (const key of removed) {
            this.elementAt(key).remove();
            this.elements.delete(key);
        }
        for (const node of changed) this.dress(node);
        for (const node of changed) this.arrangeChildren(node);
        if (this.pixelRatio !== picture.ratio()) this.placeAll();
        for (const node of changed) this.showValue(node);
        this.followFocus(focusKey, held, landmark);
        const focused = this.nodeOf(document.activeElement);
        if (focused) this.showValue(focused);
        this.updating = false;
        // The program forgot a control while it was disabled, but the reader is still on it.
        if (focused?.enabled && focused.key === heldBefore?.key && !heldBefore.enabled) this.ask('focus', focused);
    }

    /** @param {string} key */
    elementAt(key) {
        return /** @type {HTMLElement} */ (this.elements.get(key));
    }

    /** @param {OutlineNode} node */
    dress(node) {
        if (node.role === 'root') return;
        const element = this.elements.get(node.key) ?? makeMirrorElement(node);
        this.elements.set(node.key, element);
        this.nodes.set(element, node);
        dressMirrorElement(element, node);
    }

    /**
     * An element that is moved loses the focus and the reader's place, so those that are in order stay put.
     * @param {OutlineNode} node
     */
    arrangeChildren(node) {
        const parent = this.elementAt(node.key);
        const wanted = new Set(node.children.map((key) => this.elementAt(key)));
        for (const child of [...parent.children]) {
            if (!wanted.has(/** @type {HTMLElement} */ (child))) child.remove();
        }
        let next = parent.firstElementChild;
        for (const child of wanted) {
            if (child === next) next = next.nextElementSibling;
            else parent.insertBefore(child, next);
        }
    }

    placeAll() {
        this.pixelRatio = picture.ratio();
        for (const element of this.elements.values()) {
            const node = this.nodeOf(element);
            if (node) placeMirrorElement(element, node);
        }
    }

    /** @param {OutlineNode} node */
    showValue(node) {
        const element = /** @type {TextElement} */ (this.elementAt(node.key));
        // Scrolling forces a layout, which a panel that has never left its top can do without.
        if (node.role === 'panel' && (node.now > 0 || 'scrolled' in element.dataset)) {
            element.dataset.scrolled = '';
            element.scrollTop = node.now / picture.ratio();
        }
        if (node.role === 'slider') element.value = String(node.now);
        if (node.role === 'number' && element !== this.unfinished && element.value !== node.value) element.value = node.value;
        const isFocused = element === document.activeElement;
        if (!holdsText(node) || (isFocused && this.composing)) return;
        if (element.value !== node.value) element.value = node.value;
        if (!isFocused || node.key !== this.focusKey) return;
        selectAsIn(element, node);
        this.lastTyping = JSON.stringify(typingIn(element));
    }

    /**
     * @param {string} focusKey
     * @param {HTMLElement | null} held What had the page's focus, if it was one of ours.
     * @param {HTMLElement | null | undefined} landmark Around that.
     */
    followFocus(focusKey, held, landmark) {
        const moved = this.focusKey !== focusKey;
        this.focusKey = focusKey;
        // Nor is the focus taken from a page that this one is embedded in.
        if (this.root.classList.contains('pointing') || !document.hasFocus()) return;
        const usable = (/** @type {HTMLElement | null | undefined} */ element) =>
            (element?.isConnected && !element.closest('[inert]') ? element : undefined);
        const wanted = this.elements.get(focusKey);
        const heldNode = this.nodeOf(usable(held) ?? null);
        let next = usable(held);
        if (wanted && (moved || (held && !next))) {
            // To the program, a shape's numbers are the shape, or the canvas.
            const isPartOfIt = heldNode?.role === 'number' && ['shape', 'canvas'].includes(this.nodeOf(wanted)?.role ?? '') &&
                wanted.parentElement?.contains(held);
            if (!isPartOfIt) next = wanted;
        } else if (held && (!next || (moved && heldNode?.enabled && held.tabIndex >= 0))) {
            // With the focus on nothing, keys must still arrive, and the reader should not be thrown to the top.
            next = usable(landmark) ?? usable(this.root.querySelector('main'));
        }
        if (next !== document.activeElement) next?.focus({ preventScroll: true });
    }

    // From the page to the program.

    /**
     * @param {string} action
     * @param {OutlineNode} node
     * @param {object} [details]
     */
    ask(action, node, details = {}) {
        if (node.enabled && node.target !== '') this.port.request({ action, target: node.target, ...details });
    }

    /**
     * @param {string} type
     * @param {(node: OutlineNode, element: TextElement, event: any) => void} handle
     */
    on(type, handle) {
        this.root.addEventListener(type, (event) => {
            const node = this.nodeOf(event.target);
            if (node && !this.updating) handle(node, /** @type {TextElement} */ (event.target), event);
        }, { capture: true });
    }

    /**
     * @param {OutlineNode} node
     * @param {TextElement} field
     */
    sendTyping(node, field) {
        const typing = typingIn(field);
        if (JSON.stringify(typing) === this.lastTyping) return;
        this.lastTyping = JSON.stringify(typing);
        this.ask('edit', node, typing);
    }

    listenToReader() {
        this.on('focusin', (node, element) => {
            this.root.classList.remove('pointing');
            if (holdsText(node)) this.lastTyping = JSON.stringify(typingIn(element));
            this.port.request({ action: 'focus', target: node.enabled && element.tabIndex >= 0 ? node.target : '' });
        });
        this.on('click', (node, element) => {
            if (element === this.touched || element.tabIndex < 0) return;
            this.root.classList.remove('pointing');
            element.focus({ preventScroll: true });
            this.ask('press', node);
        });
        this.on('input', (node, element) => {
            if (node.role === 'slider') this.ask('slide', node, { number: Number(element.value) });
            if (node.role === 'number') this.unfinished = element;
            if (!holdsText(node)) return;
            this.lastTyping = '';
            this.sendTyping(node, element);
            // The program may indent what was typed, and the next letter must be added to that.
            this.port.catchUp();
        });
        // A shape waits for the whole number, or it would visit 1 and 12 on its way to 120.
        this.on('change', (node, element) => {
            if (node.role === 'number') this.ask('edit', node, { text: element.value, anchor: 0, caret: 0 });
            this.unfinished = null;
        });
        this.on('focusout', () => { this.unfinished = null; });
        this.on('compositionstart', () => { this.composing = true; });
        this.on('compositionend', () => { this.composing = false; });
        document.addEventListener('selectionchange', () => {
            const node = this.nodeOf(document.activeElement);
            if (node && holdsText(node) && node.key === this.focusKey)
                this.sendTyping(node, /** @type {TextElement} */ (document.activeElement));
        }, { capture: true });
        // A screen reader scrolls to what it reads, and the picture follows.
        this.on('scroll', (node, element) => {
            const pixels = element.scrollTop * picture.ratio();
            if (node.role !== 'panel' || Math.abs(pixels - Math.min(node.now, node.high)) <= 2 * picture.ratio()) return;
            element.dataset.scrolled = '';
            this.ask('scroll', node, { number: pixels });
        });
    }

    listenToKeys() {
        this.on('keydown', (node, element, /** @type {KeyboardEvent} */ event) => {
            if (staysWithElement(event, node)) return;
            if (holdsText(node)) this.sendTyping(node, element);
            if (element === this.unfinished && keyOf(event) === 'Tab') element.dispatchEvent(new Event('change'));
            this.port.keyDown(event);
            // The next key may be typed straight into this field, which must first show what this one did.
            if (holdsText(node) || node.role === 'number') this.port.catchUp();
        });
        this.on('keyup', (node, element, event) => this.port.keyUp(event));
        this.on('paste', (node, element, event) => {
            if (!holdsText(node) && node.role !== 'number') this.port.paste(event);
        });
        // Whoever leaves the pointer for Tab wants to hear where that leads.
        addEventListener('keydown', (event) => {
            const isTyping = this.nodeOf(this.elements.get(this.focusKey) ?? null)?.role === 'editor';
            if (keyOf(event) === 'Tab' && !isTyping) this.root.classList.remove('pointing');
        }, { capture: true });
    }

    // Exploring by touch finds only elements that a pointer could hit. So they can be hit until a real pointer comes,
    // which a screen reader never lets through. From then on it has the canvas, and keys go by the keyboard's own field.
    makeWayForPointer() {
        const makeWay = () => this.root.classList.add('pointing');
        this.canvas.addEventListener('pointerdown', () => {
            makeWay();
            if (this.hasFocus()) /** @type {HTMLElement} */ (document.activeElement).blur();
        }, { capture: true });
        const hover = () => this.root.classList.add('hovered');
        this.root.addEventListener('pointermove', hover);
        this.root.addEventListener('pointerover', (event) => {
            if (event.pointerType === 'mouse') hover();
        });
        this.root.addEventListener('pointerdown', (event) => {
            // A screen reader's click is dressed up as a pointer of no size or no pressure.
            if (event.width === 0 || (event.pointerType === 'mouse' && event.pressure === 0)) return;
            event.preventDefault();
            this.touched = event.target;
            // The canvas captures the pointer, and gets the rest of the gesture.
            this.canvas.dispatchEvent(new PointerEvent(event.type, event));
        });
        this.root.addEventListener('pointerup', (event) => event.stopPropagation());
        this.canvas.addEventListener('pointerup', () => {
            const clickMilliseconds = 500;
            if (this.touched) setTimeout(() => { this.touched = null; }, clickMilliseconds);
        });
        for (const type of ['mousedown', 'contextmenu']) this.root.addEventListener(type, (event) => event.preventDefault());
        this.root.addEventListener('wheel', (event) => {
            if (!this.canvas.dispatchEvent(new WheelEvent(event.type, event))) event.preventDefault();
        }, { passive: false });
    }
}

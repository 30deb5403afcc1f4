// Keys, text and the clipboard. They are heard wherever the focus is, and the mirror's elements pass on those that they
// do not use. As a rule a hidden text field has it: only a field gets accents, input methods and an on-screen keyboard.

class Keyboard {
    /** @param {HTMLTextAreaElement} field @param {PageFocus} focus */
    constructor(field, focus) {
        this.field = field;
        this.focus = focus;
        /** @type {(event: object) => void} */
        this.send = () => {};
        /** Has the program act on all that was sent, before returning. */
        this.catchUp = () => {};
        /** @type {Map<string, string>} By each key's place, the name that it was pressed under. */
        this.held = new Map();
        this.modifiers = noModifiers;
        this.altWasUsed = false;
        this.editing = false;
        this.composition = '';
        /** @type {'none' | 'offered' | 'declined'} */
        this.tab = 'none';
        // A page may read the clipboard only during a paste, so this is what was last pasted or copied here.
        this.clipboard = '';
    }

    /** @param {(event: object) => void} send @param {() => void} catchUp */
    listen(send, catchUp) {
        this.send = send;
        this.catchUp = catchUp;
        /**
         * @template {keyof HTMLElementEventMap} Type
         * @param {Type} type @param {(event: HTMLElementEventMap[Type]) => void} handle
         */
        const on = (type, handle) => document.documentElement.addEventListener(type, (event) => {
            if (!isWithin(event.target, '[data-native], #mirror')) handle(event);
        });
        on('keydown', (event) => this.onKeyDown(event));
        on('keyup', (event) => this.onKeyUp(event));
        on('paste', (event) => this.onPaste(event));
        on('input', (event) => {
            if (!(event instanceof InputEvent && event.isComposing)) this.takeText();
        });
        on('compositionupdate', (event) => this.compose(event.data));
        on('compositionend', () => this.endComposition());
        // These come before the pointer's own listeners, and the next after them.
        addEventListener('pointerdown', () => this.finishComposition(), true);
        for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'wheel'])) {
            addEventListener(type, (event) => {
                if (event.altKey && (event.buttons !== 0 || type === 'wheel')) this.altWasUsed = true;
            }, true);
        }
        on('pointerup', (event) => this.onPointerUp(event));
        addEventListener('blur', () => {
            this.held.clear();
            send({ kind: 'blur' });
        });
        this.clearField();
        this.focus.listen((backwards) => {
            this.tap('TabIn', { ...noModifiers, shift: backwards });
            catchUp();
        });
    }

    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
        if (event.key !== 'Alt') this.altWasUsed = event.altKey;
        else if (!event.repeat) this.altWasUsed = false;
        if (isPartOfCharacter(event, this.editing)) return;
        this.modifiers = modifiersOf(event);
        const { press, text } = readKey(event);
        if (isPaste(press) || (press.ctrl && belongsToBrowser(press))) return;

        this.send(press);
        this.held.set(event.code, press.key);
        if (text) this.send({ kind: 'text', text });
        // A Mac reports no release for a key pressed with Command.
        if (event.metaKey) this.onKeyUp(event);

        this.tab = isFramed && press.key === 'Tab' ? 'offered' : 'none';
        // Safari copies, picks a file or fills the screen only from inside the key's own handler.
        const mayNeedGesture = !event.repeat && (press.ctrl || ['Enter', ' ', 'F2', 'F5', 'F11'].includes(press.key));
        if (this.tab === 'offered' || mayNeedGesture) this.catchUp();
        if (this.takeDeclinedTab()) this.focus.leave(press.shift);
        else if (!belongsToBrowser(press) && event.key !== 'Alt') event.preventDefault();
    }

    /** The program calls this when Tab has passed its last control, or its first. Returns whether the focus leaves. */
    declineTab() {
        if (this.tab === 'offered') this.tab = 'declined';
        return this.tab === 'declined';
    }

    takeDeclinedTab() {
        const declined = this.tab === 'declined';
        this.tab = 'none';
        return declined;
    }

    /** @param {KeyboardEvent} event */
    onKeyUp(event) {
        // Otherwise Firefox takes it for a lone Alt, and opens its menu bar.
        if (event.key === 'Alt' && this.altWasUsed) event.preventDefault();
        this.modifiers = modifiersOf(event);
        this.send(keyInput(this.held.get(event.code) ?? '', false, this.modifiers));
        this.held.delete(event.code);
    }

    /** @param {PointerEvent} event */
    onPointerUp(event) {
        // iOS shows its keyboard only for a focus() inside the gesture's handler, which a frame later is too late for.
        this.catchUp();
        if (isWithin(document.activeElement, '[data-native]')) return;
        if (this.editing && event.pointerType !== 'mouse') this.focus.renew();
        else this.focus.take();
    }

    /** @param {ClipboardEvent} event */
    onPaste(event) {
        event.preventDefault();
        this.clipboard = (event.clipboardData?.getData('text/plain') ?? '').replace(/\r\n?/g, '\n');
        this.tap('v', { ...noModifiers, ctrl: true });
    }

    /** @param {string} key */
    tap(key, modifiers = noModifiers) {
        this.send(keyInput(key, true, modifiers));
        this.send(keyInput(key, false, this.modifiers));
    }

    /** @param {string} text */
    type(text) {
        for (const character of text) {
            if (character === '\n') this.tap('Enter');
            else this.send({ kind: 'text', text: character });
        }
    }

    // The field holds one space, so that an on-screen Backspace has something to delete.
    clearField() {
        if (this.field.value !== ' ') this.field.value = ' ';
    }

    takeText() {
        const { value } = this.field;
        this.clearField();
        if (value === '') this.tap('Backspace');
        this.type(value.replace(/^ /, ''));
    }

    /** @param {string} text */
    compose(text) {
        if (text === this.composition) return;
        this.composition = text;
        this.send({ kind: 'composition', text });
    }

    endComposition() {
        this.compose('');
        this.takeText();
    }

    // A word that Android is still composing belongs where it was typed, not where the next tap puts the caret.
    finishComposition() {
        if (this.composition === '') return;
        this.focus.renew();
        this.endComposition();
    }

    /**
     * Shows the on-screen keyboard, on a device that has one, only while text is being edited.
     * @param {boolean} editing
     */
    setEditing(editing) {
        if (this.editing === editing) return;
        this.editing = editing;
        this.field.inputMode = editing ? 'text' : 'none';
        if (document.activeElement === this.field && this.focus.mayMove()) this.focus.renew();
    }

    /**
     * An input method lists its candidates beside the field, which therefore follows the caret. The system's fonts
     * show a composition that the program's cannot.
     * @param {{left: number, top: number, height: number}} caret In CSS pixels, where the composition starts.
     * @param {boolean} programCanDrawIt
     */
    showCaret({ left, top, height }, programCanDrawIt) {
        const shown = /** @type {HTMLElement} */ (document.getElementById('composition'));
        for (const { style } of [this.field, shown]) {
            Object.assign(style, { left: `${left}px`, top: `${top}px`, height: `${height}px`, lineHeight: `${height}px` });
        }
        shown.style.fontSize = `${height * 0.75}px`;
        shown.textContent = programCanDrawIt || !this.editing ? '' : this.composition;
    }

    /**
     * Resolves to whether the browser allowed it.
     * @param {string} text
     */
    async copy(text) {
        this.clipboard = text;
        // The older way comes first: it needs neither HTTPS nor a frame's permission, only the gesture at hand.
        if (copyByCommand(text)) return true;
        try {
            await navigator.clipboard.writeText(text);
            return true;
        } catch {
            return false;
        }
    }
}

/** @param {string} text */
function copyByCommand(text) {
    let copied = false;
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
        event.clipboardData?.setData('text/plain', text);
        event.preventDefault();
        copied = event.clipboardData !== null;
    };
    document.addEventListener('copy', fill);
    const allowed = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    return allowed && copied;
}

// Keys, text and the clipboard. They come through a hidden text field, because only a field gets pastes, accents,
// input methods and the on-screen keyboard.

function keyEvent(key, down, source) {
    // Windows reports AltGr, which types characters, as Ctrl and Alt.
    const typing = source.getModifierState?.('AltGraph');
    const ctrl = !typing && Boolean(source.ctrlKey || source.metaKey);
    return { kind: 'key', key, down, ctrl, shift: source.shiftKey, alt: !typing && source.altKey, repeat: source.repeat };
}

// Letters follow the layout where it is Latin, and digits their place on the keyboard.
function keyName(event) {
    if (event.key.length > 1 || /[a-z0-9+=_-]/i.test(event.key)) return event.key;
    const place = event.key > '~' ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/;
    return place.exec(event.code)?.[1] ?? event.key;
}

// Reloading, tabs, the address bar and the developer's tools keep their keys.
function belongsToBrowser({ key, ctrl, shift }) {
    if (/^F([346789]|10|12)$/.test(key)) return true;
    return ctrl && (/^([lnqrtw1-9]|Tab|PageUp|PageDown|F5)$/i.test(key) || (shift && /^[ij]$/i.test(key)));
}

class Keyboard {
    constructor(field) {
        this.field = field;
        this.send = () => {};
        this.held = new Map();
        this.lastKeyEvent = {};
        // A page may read the clipboard only during a paste, so this is what was last pasted or copied here.
        this.clipboard = '';
    }

    listen(send) {
        this.send = send;
        this.field.addEventListener('keydown', (event) => this.onKeyDown(event));
        this.field.addEventListener('keyup', (event) => this.onKeyUp(event));
        this.field.addEventListener('paste', (event) => this.onPaste(event));
        this.field.addEventListener('compositionend', () => this.takeText());
        this.field.addEventListener('input', (event) => {
            if (!event.isComposing) this.takeText();
        });
        addEventListener('blur', () => send({ kind: 'blur' }));
        addEventListener('focus', () => this.takeFocus());
        addEventListener('pointerup', () => this.takeFocus());
        this.clearField();
        this.field.focus();
    }

    onKeyDown(event) {
        if (event.isComposing || ['', 'Dead', 'Process', 'Unidentified'].includes(event.key)) return;
        this.lastKeyEvent = event;
        const press = keyEvent(keyName(event), true, event);
        const pastes = (press.ctrl && /^v$/i.test(press.key)) || (press.shift && press.key === 'Insert');
        if (pastes || (press.ctrl && belongsToBrowser(press))) return;
        if (!belongsToBrowser(press)) event.preventDefault();

        this.send(press);
        this.held.set(event.code, press.key);
        if ([...event.key].length === 1 && !press.ctrl) this.send({ kind: 'text', text: event.key });
        // A Mac reports no release for a key pressed with Command.
        if (event.metaKey) this.onKeyUp(event);
    }

    onKeyUp(event) {
        this.lastKeyEvent = event;
        this.send(keyEvent(this.held.get(event.code) ?? '', false, event));
        this.held.delete(event.code);
    }

    onPaste(event) {
        event.preventDefault();
        this.clipboard = event.clipboardData.getData('text/plain').replace(/\r\n?/g, '\n');
        this.tap('v', { ctrlKey: true });
    }

    tap(key, modifiers = {}) {
        this.send(keyEvent(key, true, modifiers));
        this.send(keyEvent(key, false, this.lastKeyEvent));
    }

    // The field holds one space, so that an on-screen Backspace has something to delete.
    clearField() {
        this.field.value = ' ';
    }

    takeText() {
        const { value } = this.field;
        this.clearField();
        if (value === '') this.tap('Backspace');
        for (const text of value.slice(1)) {
            if (text === '\n') this.tap('Enter');
            else this.send({ kind: 'text', text });
        }
    }

    // Shows the on-screen keyboard, on a device that has one, only while text is being edited.
    setEditing(editing) {
        const mode = editing ? 'text' : 'none';
        if (this.field.inputMode === mode) return;
        this.field.inputMode = mode;
        this.field.blur();
        this.takeFocus();
    }

    // An element of the mirror that has the focus keeps it, and passes its keys on.
    takeFocus() {
        if (!document.activeElement?.closest('#mirror')) this.field.focus();
    }

    async copy(text) {
        this.clipboard = text;
        try {
            await navigator.clipboard.writeText(text);
        } catch {
            // A page served over plain HTTP has only the older way.
            this.field.value = text;
            this.field.select();
            document.execCommand('copy');
            this.clearField();
        }
    }
}

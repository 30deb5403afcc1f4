// What a key press means, whatever the system and the layout.

/**
 * @typedef {{ctrl: boolean, shift: boolean, alt: boolean}} Modifiers
 * @typedef {Modifiers & {kind: 'key', key: string, down: boolean, repeat: boolean}} KeyInput
 */

/** The values of KeyboardKind in input.h. An iPad's keyboard is a Mac's. */
function findKeyboardKind() {
    if (/^(Mac|iPhone|iPad|iPod)/.test(navigator.platform)) return 'mac';
    return /\bCrOS\b/.test(navigator.userAgent) ? 'chromebook' : 'pc';
}

const keyboardKind = findKeyboardKind();

/** @type {Modifiers} */
const noModifiers = { ctrl: false, shift: false, alt: false };

/** @param {string} key @param {boolean} down @param {Modifiers} modifiers @returns {KeyInput} */
function keyInput(key, down, modifiers, repeat = false) {
    return { kind: 'key', key, down, ...modifiers, repeat };
}

/**
 * `event.key`, but for Shift+Tab, which WebKitGTK cannot name.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
    return event.key === 'Unidentified' && event.code === 'Tab' ? 'Tab' : event.key;
}

/** @param {KeyboardEvent} event */
function isCharacter(event) {
    return [...event.key].length === 1;
}

/**
 * Whether Ctrl and Alt, if they are reported at all, stand for the key that types a layout's third characters.
 * @param {KeyboardEvent | MouseEvent} event
 */
function holdsAltGr(event) {
    // A Mac has no such key, though Firefox reports Option as one.
    if (keyboardKind === 'mac') return false;
    if (event.getModifierState('AltGraph')) return true;
    // Windows takes Ctrl and Alt together for it. Where that types nothing, the plain letter or digit is reported.
    return event instanceof KeyboardEvent && event.ctrlKey && event.altKey && /^[^a-z0-9 ]$/iu.test(event.key);
}

/** @param {KeyboardEvent | MouseEvent} event @returns {Modifiers} */
function modifiersOf(event) {
    if (holdsAltGr(event)) return { ...noModifiers, shift: event.shiftKey };
    return { ctrl: event.ctrlKey || event.metaKey, shift: event.shiftKey, alt: event.altKey };
}

/**
 * Letters follow the layout where it is Latin, and digits their place on the keyboard.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
    const digit = /^Digit(.)$/.exec(event.code)?.[1];
    // French has a minus on the 6, and Czech a plus on the 1. They count as such only without Alt.
    if (digit && event.altKey) return digit;
    if (!isCharacter(event) || /[a-z0-9+=_-]/i.test(event.key)) return keyOf(event);
    const letter = event.key > '~' ? /^Key(.)$/.exec(event.code)?.[1] : undefined;
    return digit ?? letter ?? event.key;
}

/**
 * The shortcut that a key may be, and the text that it may type. A Mac's Option+5 can be either: the program gives
 * both to the first that wants one, and a field comes first.
 * @param {KeyboardEvent} event
 * @returns {{press: KeyInput, text: string}}
 */
function readKey(event) {
    const modifiers = modifiersOf(event);
    const isMac = keyboardKind === 'mac';
    if (isMac && event.ctrlKey && !event.metaKey && /^Digit[1-9]$/.test(event.code)) {
        // So that tabs can be changed while typing, Control does there what Alt does elsewhere.
        return { press: keyInput(event.code.slice(-1), true, { ...modifiers, ctrl: false, alt: true }), text: '' };
    }
    const types = isCharacter(event) && !modifiers.ctrl && (isMac || !modifiers.alt);
    // Option is often still down for the space after a brace, and would make one that no language accepts.
    const text = modifiers.alt && event.key === '\u00a0' ? ' ' : event.key;
    const name = types && holdsAltGr(event) ? '' : keyName(event);
    return { press: keyInput(name, true, modifiers, event.repeat), text: types ? text : '' };
}

/**
 * Whether the system is still making a character of this key, which then comes as text.
 * @param {KeyboardEvent} event @param {boolean} editing
 */
function isPartOfCharacter(event, editing) {
    const inputMethodCode = 229; // Safari marks the Enter that ends a composition in no other way.
    const isAltCode = editing && navigator.platform.startsWith('Win') && event.altKey && /^Numpad\d$/.test(event.code);
    return event.isComposing || event.keyCode === inputMethodCode || isAltCode ||
        ['', 'Dead', 'Process', 'Unidentified'].includes(keyOf(event));
}

/** @param {KeyInput} press */
function isPaste({ key, ctrl, shift }) {
    return (ctrl && /^v$/i.test(key)) || (shift && key === 'Insert');
}

/**
 * Reloading, tabs, the address bar and the developer's tools keep their keys.
 * @param {KeyInput} press
 */
function belongsToBrowser({ key, ctrl, shift, alt }) {
    if (/^F([346789]|10|12)$/.test(key)) return true;
    return ctrl && (/^([lnqrtw1-9]|Tab|PageUp|PageDown|F5)$/i.test(key) || ((shift || alt) && /^[ij]$/i.test(key)));
}

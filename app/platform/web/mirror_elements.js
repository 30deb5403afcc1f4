// The element that stands for each kind of node in the program's outline (platform/outline.h).

/**
 * @typedef {object} OutlineNode As browser_mirror.cpp makes them. Lengths are in the canvas's pixels.
 * @property {string} key
 * @property {string} role
 * @property {string} target
 * @property {string} name
 * @property {string} value
 * @property {string} description
 * @property {string} language
 * @property {number} left
 * @property {number} top
 * @property {number} width
 * @property {number} height
 * @property {number} low
 * @property {number} now
 * @property {number} high
 * @property {number} level
 * @property {boolean} selected
 * @property {boolean} enabled
 * @property {boolean} inert
 * @property {number} anchor In bytes of UTF-8.
 * @property {number} caret
 * @property {string[]} children
 */

/**
 * @typedef {object} ElementForm
 * @property {string} tag
 * @property {Record<string, string>} [attributes]
 * @property {boolean} [worded] Its name is its content, not a label.
 * @property {string} [state] The attribute that says whether it is selected.
 */

const TYPED_AS_IT_IS = { autocapitalize: 'off', autocomplete: 'off', autocorrect: 'off', spellcheck: 'false' };

/** @type {Record<string, ElementForm>} */
const ELEMENT_FORMS = {
    banner: { tag: 'header', attributes: { tabindex: '-1' } },
    main: { tag: 'main', attributes: { tabindex: '-1' } },
    region: { tag: 'section', attributes: { tabindex: '-1' } },
    panel: { tag: 'div', attributes: { class: 'panel' } },
    // A menu is one too: ours hold switches and captions, and are walked with Tab.
    // What lies behind it is inert; aria-modal would shut out the live regions as well.
    dialog: { tag: 'div', attributes: { role: 'dialog', tabindex: '-1' } },
    group: { tag: 'div', attributes: { role: 'group' } },
    tabList: { tag: 'div', attributes: { role: 'tablist' } },
    table: { tag: 'div', attributes: { role: 'table' } },
    row: { tag: 'div', attributes: { role: 'row' } },
    heading: { tag: 'div', attributes: { role: 'heading' }, worded: true },
    text: { tag: 'p', worded: true },
    columnHeader: { tag: 'div', attributes: { role: 'columnheader' }, worded: true },
    cell: { tag: 'div', attributes: { role: 'cell' }, worded: true },
    picture: { tag: 'div', attributes: { role: 'img' } },
    button: { tag: 'button', worded: true },
    menuButton: { tag: 'button', attributes: { 'aria-haspopup': 'dialog' }, worded: true },
    tab: { tag: 'button', attributes: { role: 'tab' }, worded: true, state: 'aria-selected' },
    choice: { tag: 'button', worded: true, state: 'aria-pressed' },
    checkBox: { tag: 'button', attributes: { role: 'checkbox' }, worded: true, state: 'aria-checked' },
    slider: { tag: 'input', attributes: { type: 'range' } },
    // In an application, a screen reader hands over the arrow keys.
    canvas: { tag: 'div', attributes: { role: 'application', tabindex: '0' } },
    shape: { tag: 'div', attributes: { role: 'application', tabindex: '0' } },
    field: { tag: 'input', attributes: { type: 'text', ...TYPED_AS_IT_IS } },
    editor: { tag: 'textarea', attributes: { wrap: 'off', ...TYPED_AS_IT_IS } },
    number: { tag: 'input', attributes: { type: 'number', step: 'any' } },
};

/** @param {OutlineNode} node */
function makeMirrorElement(node) {
    const { tag, attributes = {} } = ELEMENT_FORMS[node.role];
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
}

/**
 * A screen reader may speak of an attribute that is set again, even to the same value.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} value Empty for none.
 */
function keepAttribute(element, name, value) {
    if (value === '') element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Everything but its children and its text being edited.
 * @param {HTMLElement} element
 * @param {OutlineNode} node
 */
function dressMirrorElement(element, node) {
    const { worded, state } = ELEMENT_FORMS[node.role];
    if (!worded) keepAttribute(element, 'aria-label', node.name);
    else if (element.textContent !== node.name) element.textContent = node.name;
    keepAttribute(element, 'aria-description', node.description);
    keepAttribute(element, 'lang', node.language);
    keepAttribute(element, 'aria-level', node.level > 0 ? String(node.level) : '');
    // Unlike `disabled`, this leaves the reader's place where it was when an answer closes its own button.
    keepAttribute(element, 'aria-disabled', node.enabled ? '' : 'true');
    if (state) keepAttribute(element, state, String(node.selected));
    if (node.role === 'button') keepAttribute(element, 'aria-current', node.selected ? 'true' : '');
    element.toggleAttribute('inert', node.inert);
    if (node.role === 'field') element.toggleAttribute('readonly', !node.enabled);
    if (node.role === 'slider') {
        keepAttribute(element, 'min', String(node.low));
        keepAttribute(element, 'max', String(node.high));
        keepAttribute(element, 'aria-valuetext', node.value);
    }
    placeMirrorElement(element, node);
}

/**
 * @param {HTMLElement} element
 * @param {OutlineNode} node
 */
function placeMirrorElement(element, node) {
    for (const side of /** @type {const} */ (['left', 'top', 'width', 'height'])) {
        element.style[side] = `${node[side] / picture.ratio()}px`;
    }
    if (node.role === 'panel') element.style.setProperty('--contents', `${(node.height + node.high) / picture.ratio()}px`);
}

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextElement */

/**
 * A field's text and selection, as the program counts them.
 * @param {TextElement} field
 */
function typingIn(field) {
    const bytesTo = (/** @type {number | null} */ end) => new TextEncoder().encode(field.value.slice(0, end ?? 0)).length;
    const ends = [bytesTo(field.selectionStart), bytesTo(field.selectionEnd)];
    const [anchor, caret] = field.selectionDirection === 'backward' ? ends.reverse() : ends;
    return { text: field.value, anchor, caret };
}

/**
 * @param {TextElement} field
 * @param {OutlineNode} node
 */
function selectAsIn(field, node) {
    const now = typingIn(field);
    if (now.anchor === node.anchor && now.caret === node.caret) return;
    const bytes = new TextEncoder().encode(node.value);
    const [anchor, caret] = [node.anchor, node.caret].map((end) => new TextDecoder().decode(bytes.subarray(0, end)).length);
    field.setSelectionRange(Math.min(anchor, caret), Math.max(anchor, caret), caret < anchor ? 'backward' : 'forward');
}

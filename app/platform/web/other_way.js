// What a frame's sandbox may refuse in silence, a download or a copy, is offered in a dialog of the browser's own
// controls. Selecting text and saving a picture there need no permission.

/**
 * Only a frame of the same origin can see its own sandbox, and nothing reports a download that was refused.
 * @returns {'allowed' | 'refused' | 'unknown'}
 */
function downloadPermission() {
    for (let inner = /** @type {Window} */ (window); inner.parent !== inner; inner = inner.parent) {
        let frame = null;
        try {
            frame = inner.frameElement;
        } catch {
            // The frame above is of another origin, as when there is no element.
        }
        if (!frame) return 'unknown';
        if (!/(^|\s)allow-downloads(\s|$)/i.test(frame.getAttribute('sandbox') ?? 'allow-downloads')) return 'refused';
    }
    return 'allowed';
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
function makeElement(tag, properties) {
    return Object.assign(document.createElement(tag), properties);
}

/**
 * All the words come from the program, which translates them.
 * @typedef {object} Offer
 * @property {string} title
 * @property {string} advice
 * @property {string} [text] To be copied.
 * @property {string} [picture] A data: address.
 * @property {string} copy @property {string} copied @property {string} close
 * @property {string} [arrived] A button that says that downloads work after all.
 */

class OtherWay {
    /** @param {() => void} onClose */
    constructor(onClose) {
        this.onClose = onClose;
        this.downloadsArrive = false;
    }

    downloads() {
        return this.downloadsArrive ? 'allowed' : downloadPermission();
    }

    /** @param {Offer} offer */
    show(offer) {
        document.getElementById('other-way')?.remove();
        const dialog = makeElement('dialog', { id: 'other-way' });
        dialog.dataset.native = '';
        dialog.setAttribute('aria-labelledby', 'other-way-title');
        dialog.setAttribute('aria-describedby', 'other-way-advice');
        const buttons = makeElement('div', {});
        const text = makeElement('textarea', { value: offer.text, readOnly: true, ariaLabel: offer.advice });
        dialog.append(makeElement('h2', { id: 'other-way-title', textContent: offer.title }),
            makeElement('p', { id: 'other-way-advice', textContent: offer.advice }),
            offer.picture ? makeElement('img', { src: offer.picture, alt: offer.title }) : text, buttons);

        /** @param {string} name @param {string} label @param {(button: HTMLElement) => void} onClick */
        const addButton = (name, label, onClick) => {
            const button = buttons.appendChild(makeElement('button', { name, textContent: label }));
            button.addEventListener('click', () => onClick(button));
        };
        if (!offer.picture) {
            addButton('copy', offer.copy, (button) => {
                text.select();
                if (document.execCommand('copy')) button.textContent = offer.copied;
            });
        }
        if (offer.arrived) {
            addButton('arrived', offer.arrived, () => {
                this.downloadsArrive = true;
                dialog.close();
            });
        }
        addButton('close', offer.close, () => dialog.close());
        dialog.addEventListener('close', () => {
            dialog.remove();
            this.onClose();
        });
        // The key that asked for this may still be down, and must not go on to press a button.
        dialog.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault());
        document.body.append(dialog);
        dialog.showModal();
        text.select();
        text.scrollTop = 0;
    }
}

// What a screen reader is told without asking. Each of the program's channels has a live region in page.html.

/** @param {string} channel */
function liveRegion(channel) {
    const id = `live-${channel}`;
    const known = document.getElementById(id);
    if (known) return known;
    const region = /** @type {HTMLElement} */ (document.getElementById('live-message')?.cloneNode());
    return document.body.appendChild(Object.assign(region, { id }));
}

/**
 * @param {string} channel
 * @param {string} text
 */
function announce(channel, text) {
    // In a new element, the same words as before are news again.
    const words = Object.assign(document.createElement('span'), { textContent: text });
    liveRegion(channel).replaceChildren(words);
    // Once heard, they would only be met again at the foot of the page, and perhaps no longer true.
    const millisecondsToBeHeard = 10_000;
    setTimeout(() => { words.hidden = true; }, millisecondsToBeHeard);
}

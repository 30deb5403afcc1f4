// The page's own few sentences, which are needed before the program has started. pack_page.py looks them up.

/** @type {Record<string, Record<string, string>>} By language, then by their English. */
const pageWords = JSON.parse(document.getElementById('words')?.textContent ?? '{}');

/** @param {string} english */
function tr(english) {
    return pageWords[document.documentElement.lang]?.[english] ?? english;
}

/** The link's language, or else the browser's. The program may then choose another. */
function startingLanguage() {
    const linked = /[#&]language=([\w-]+)/i.exec(location.hash)?.[1] ?? '';
    const spoken = Object.keys(pageWords);
    const withoutCountry = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
    for (const wanted of [linked, ...navigator.languages]) {
        const found = spoken.find((tag) => tag === wanted) ??
            spoken.find((tag) => withoutCountry(tag) === withoutCountry(wanted));
        if (found) return found;
    }
    return 'en';
}

/**
 * @param {string} id
 * @param {string} sentence It takes the place of the text that the element starts with.
 */
function reword(id, sentence) {
    const words = document.getElementById(id)?.firstChild;
    if (words) words.textContent = sentence;
}

/** @param {string} tag */
function setLanguage(tag) {
    document.documentElement.lang = tag;
    reword('unpacking', tr('Unpacking Python…'));
}

setLanguage(startingLanguage());
reword('message', tr('Starting Hitbox…'));

// The page as it was loaded, from which a teacher's copy is made. A page may not read its own file, so this script comes
// first, before anything has changed the document. The clone shares its long texts, and costs next to nothing.

const pristineDocument = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @returns {Uint8Array} */
function ownPage() {
    // A line break at the end would be parsed into the body, and each copy of a copy would grow.
    return new TextEncoder().encode(`<!DOCTYPE html>\n${pristineDocument.outerHTML}`);
}

// Takes the code out of what it came wrapped in, and leaves every line where it was.

const SCRIPT_OR_COMMENT = /<!--[^]*?(?:-->|$)|(<script\b(?:[^>"']|"[^"]*"|'[^']*')*>)([^]*?)(?:<\/script\s*>|$)/gi;
const SCRIPT_TYPE = /\stype\s*=\s*["']?([^"'\s>]*)/i;

/** @type {(page: string) => string} */
function scriptsOf(page) {
    let code = '';
    for (const { 1: tag, 2: script, index = 0 } of page.matchAll(SCRIPT_OR_COMMENT)) {
        if (!tag || !/^$|script|module|babel/i.test(SCRIPT_TYPE.exec(tag)?.[1] ?? '') || !script.trim()) continue;
        code += `${blanked(page.slice(code.length, index + tag.length - 1))};${script}`;
        // A comment on a script's last line would hide a script that starts on that line.
        code = code.replace(/(?<=^|[\s;])\/\/[^\n'"`]*$/, blanked);
    }
    if (code === '') throw refusal('no-script');
    return code.replace(';', ' ');
}

/**
 * Without the web page or the Markdown fence round it.
 * @param {{name: string, text: string}} file
 */
function codeOf({ name, text }) {
    const plain = text
        .replace(/^\uFEFF/, '')
        .replace(/\r\n?/g, '\n')
        .replace(/^#!/, '//');
    const hasScript = /<script\b/i.test(plain);
    const isPage = /\.html?$/i.test(name);
    if (/^\s*<[!a-z]/i.test(plain) ? isPage || hasScript : isPage && hasScript) return scriptsOf(plain);
    const fence = /^\s*```\w*/;
    return fence.test(plain) ? plain.replace(fence, blanked).replace(/```\s*$/, '') : plain;
}

// Splits JavaScript into tokens, so that a comment, a string, a template or a regular expression is never taken for
// code. It checks nothing, and gets through any text.

/**
 * What a bracket holds: the head of an if, a for or a while; arguments, parameters or an array's items; a value in
 * parentheses; an object's fields; statements; or a value inside a template.
 * @typedef {'head' | 'items' | 'group' | 'fields' | 'block' | 'template'} Bracket
 */

/**
 * @typedef {object} Token
 * @property {'name' | 'number' | 'literal' | 'sign'} kind
 * @property {string} text
 * @property {number} at Where it starts.
 * @property {number} depth How many brackets are around it. A bracket is not around itself.
 * @property {Bracket} within The innermost of them.
 */

// Beyond ASCII, whatever is not a space can stand in valid code only as part of a name.
const NAME = '[^\\s\\0-#%-@[-^`{-\\x7F][^\\s\\0-#%-/:-@[-^`{-\\x7F]*';

const TOKEN_PATTERNS = {
    gap: /\s+|(?:\/\/|<!--).*|\/\*[^]*?(?:\*\/|$)/y,
    name: new RegExp(NAME, 'y'),
    number: /\.?\d[\w.]*/y,
    string: /"[^"\\\n]*(?:\\[^][^"\\\n]*)*"|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'/y,
    regularExpression: /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\/\w*/y,
    /** From a template's start, or the end of a value in it, to its end or the next value. */
    templatePart: /[`}][^`\\$]*(?:(?:\\[^]?|\$(?!\{))[^`\\$]*)*(?:`|\$\{|$)/y,
    sign: /\+\+|--|=>|\.\.\.|[^]/y,
};

const WORDS_BEFORE_A_HEAD = list('if', 'for', 'while', 'with');
const WORDS_BEFORE_A_STATEMENT = list('do', 'else');
const WORDS_BEFORE_A_VALUE = split('await case default delete in instanceof new return throw typeof void yield', ' ');

/** Where the scanner stands in the grammar, as far as it takes to tell a regular expression from a division. */
class Position {
    /** @type {'statement' | 'value' | 'head' | 'operator' | 'field'} */
    expects = 'statement';
    /** @type {Bracket[]} */
    brackets = list();

    get within() {
        return this.brackets.at(-1) ?? 'block';
    }

    get allowsRegularExpression() {
        return this.expects === 'statement' || this.expects === 'value';
    }

    /** @param {string} name */
    passName(name) {
        if (this.expects === 'field') this.expects = 'operator';
        else if (this.expects === 'head' && name === 'await') this.expects = 'head';
        else if (WORDS_BEFORE_A_HEAD.includes(name)) this.expects = 'head';
        else if (WORDS_BEFORE_A_STATEMENT.includes(name)) this.expects = 'statement';
        else if (WORDS_BEFORE_A_VALUE.includes(name)) this.expects = 'value';
        else if (name === 'of' && this.within === 'head' && this.expects === 'operator') this.expects = 'value';
        else this.expects = 'operator';
    }

    /** @param {string} sign */
    passSign(sign) {
        if (sign === '(' || sign === '[' || sign === '{') {
            this.brackets.push(this.#openedBy(sign));
            this.expects = this.within === 'block' ? 'statement' : 'value';
        } else if (sign === ')' || sign === ']' || sign === '}') {
            const closed = this.brackets.pop();
            this.expects = closed === 'head' || closed === 'block' ? 'statement' : 'operator';
        } else if (sign === '.' || sign === '#') {
            this.expects = 'field';
        } else if (sign === ';' || sign === '=>' || (sign === ':' && this.within === 'block')) {
            this.expects = 'statement';
        } else if (sign !== '++' && sign !== '--') {
            this.expects = 'value';
        }
    }

    /** @param {string} part */
    passTemplatePart(part) {
        if (startsWith(part, '}')) this.brackets.pop();
        const opensValue = endsWith(part, '${');
        if (opensValue) this.brackets.push('template');
        this.expects = opensValue ? 'value' : 'operator';
    }

    /**
     * @param {string} sign
     * @returns {Bracket}
     */
    #openedBy(sign) {
        if (sign === '[') return 'items';
        if (sign === '{') return this.expects === 'value' ? 'fields' : 'block';
        if (this.expects === 'head') return 'head';
        return this.allowsRegularExpression ? 'group' : 'items';
    }
}

/**
 * @param {string} source
 * @returns {Token[]} Without spaces and comments.
 */
function tokensOf(source) {
    /** @type {Token[]} */
    const tokens = list();
    const position = new Position();
    let at = 0;
    let text = '';
    /** @type {(pattern: RegExp) => boolean} */
    const reads = (pattern) => {
        pattern.lastIndex = at;
        text = firstMatch(pattern, source)?.[0] ?? '';
        return text !== '';
    };

    for (; at < source.length; at += text.length) {
        if (reads(TOKEN_PATTERNS.gap)) continue;
        const letter = charAt(source, at);
        /** @type {Token} */
        const token = { kind: 'literal', text: '', at, depth: position.brackets.length, within: position.within };
        if (reads(TOKEN_PATTERNS.name)) {
            token.kind = 'name';
            position.passName(text);
        } else if (reads(TOKEN_PATTERNS.number)) {
            token.kind = 'number';
            position.expects = 'operator';
        } else if (letter === '`' || (letter === '}' && position.within === 'template')) {
            reads(TOKEN_PATTERNS.templatePart);
            position.passTemplatePart(text);
        } else if (
            reads(TOKEN_PATTERNS.string) ||
            (letter === '/' && position.allowsRegularExpression && reads(TOKEN_PATTERNS.regularExpression))
        ) {
            position.expects = 'operator';
        } else {
            reads(TOKEN_PATTERNS.sign);
            token.kind = 'sign';
            position.passSign(text);
        }
        // The engine gives up on a pattern that takes it too long.
        text ||= letter;
        token.text = text;
        if (position.brackets.length < token.depth) token.depth = position.brackets.length;
        tokens.push(token);
    }
    return tokens;
}

"""Parses a learner's file, or says in plain terms what is wrong with it."""
import ast
import re
import textwrap
import unicodedata  # noqa: F401 (the parser imports it when it meets a name that is not ASCII)
import warnings

from console import Refusal

warnings.simplefilter("ignore")

PYTHON_2_PRINT = re.compile(r"^([ \t]*(?:[^#'\"\n]*:[ \t]*)?)print[ \t]+(?![(=])(?:>>)?(.*?)([ \t]+#[^'\"\n]*)?$", re.M)
QUOTED_OR_COMMENT = re.compile(r"""("[^"]*"|'[^']*'|#.*)""")
BLOCK_WORDS = r"\s*(if|elif|else|for|while|def|class|try|except|finally|with)\b"
OTHER_LANGUAGES_SIGNS = re.compile(r"&&|\|\||===|!==|!(?!=)|\belse if\b|^\s*//")


def parse(text: str, file: str) -> ast.Module:
    text = text.replace("\u00a0", " ")
    faults = []
    # A method that was pasted without its class is indented as a whole.
    for attempt in (text, textwrap.dedent(text), PYTHON_2_PRINT.sub(r"\1print(\2)", text)):
        try:
            # Only the compiler notices a `return` that has slipped out of its function.
            compile(attempt, file, "exec", dont_inherit=True)
            return ast.parse(attempt, file)
        except SyntaxError as error:
            faults.append(error)
        except (ValueError, RecursionError, MemoryError) as error:
            raise Refusal("syntax", text=str(error) or type(error).__name__) from None
    raise refusal_for(max(faults, key=lambda fault: fault.lineno or 0), text)


def refusal_for(error: SyntaxError, text: str) -> Refusal:
    """Goes by the error's class and the line itself, as far as it can, since each Python words errors differently."""
    lines = text.split("\n")
    number = min(error.lineno or 1, len(lines))
    line = lines[number - 1]
    code = QUOTED_OR_COMMENT.sub("''", line.partition("#")[0]).rstrip()

    def because(reason: str, quoted: str = "") -> Refusal:
        return Refusal(reason, line=number, text=quoted)

    if re.search(r"^\s*(export\s+)?function\b[\s\w]*\(|^\s*(const|let|var) \w+ *=", text, re.M) and "def " not in text:
        return because("javascript-as-python")
    if isinstance(error, TabError):
        return because("mixed-indent")
    if isinstance(error, IndentationError):
        return because(indentation_fault(lines[:number]) if "expected an" not in error.msg else "missing-indent")
    if "outside function" in error.msg:
        return because("return-outside")
    if stray := next((letter for letter in code if not letter.isascii() and not letter.isalnum()), None):
        return because("stray-character", stray)
    if sign := OTHER_LANGUAGES_SIGNS.search(code):
        return because("not-python", sign[0].strip())
    if "never closed" in error.msg:
        return because("never-closed", line[(error.offset or 1) - 1:][:1])
    block = re.match(BLOCK_WORDS, code)
    if block and ":" not in code and code.count("(") == code.count(")"):
        return because("missing-colon", block[1])
    if block and block[1] in ("if", "elif", "while") and re.search(r"(?<![=<>!:])=(?![=<>])", code.partition(":")[0]):
        return because("assignment-as-test")
    return because("syntax", error.msg)


def indentation_fault(lines: list[str]) -> str:
    """For the last of the lines."""
    depths = [len(line) - len(line.lstrip()) for line in lines if line.strip() and not line.lstrip().startswith("#")]
    return "uneven-indent" if len(depths) > 1 and depths[-1] < depths[-2] else "extra-indent"

"""Remove templates, whose source is not loaded, and expand a few built-in functions."""

from wikisense.etl.wikitext.limits import MAX_NESTING, PageTooComplex
from wikisense.etl.wikitext.marks import GAP, escape_syntax


def strip_templates(text: str, title: str) -> tuple[str, set[str]]:
    """Return the text without its templates, and their names in lower case."""
    first, *pieces = text.split("{{")
    output = [first]
    names = set()
    built_ins = {
        "!": "|",
        "=": GAP + "=",
        "pagename": escape_syntax(title),
        "fullpagename": escape_syntax(title),
    }
    open_indexes: list[int] = []  # where in `output` each unclosed template starts
    for piece in pieces:
        open_indexes.append(len(output))
        if len(open_indexes) > MAX_NESTING:
            raise PageTooComplex(f"templates are nested more than {MAX_NESTING} deep")
        head, *tails = piece.split("}}", len(open_indexes))
        output += "{{", head
        for tail in tails:
            start = open_indexes.pop()
            call = output[start + 1].partition("|")[0]
            name = call.strip().lower()
            names.add(name)
            if name.startswith("formatnum:"):
                printed = call.partition(":")[2].strip() or GAP
            else:
                printed = built_ins.get(name, GAP)
            if head.startswith("{"):  # a parameter, {{{1}}}, which leaves a third brace
                tail = tail.removeprefix("}")
            output[start:] = printed, tail
    return "".join(output), names

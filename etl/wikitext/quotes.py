"""Bold and italic quotes, distinguished from apostrophes as MediaWiki does it."""

import re

from wikisense.etl.wikitext.marks import GAP

_RUN = re.compile("(''+)")


def strip_quotes(line: str) -> str:
    """Remove the bold and italic markup of one line."""
    if "''" not in line:
        return line
    if "'''" not in line:
        return line.replace("''", GAP)
    parts = _RUN.split(line)
    texts, runs = parts[::2], [len(run) for run in parts[1::2]]
    for index, length in enumerate(runs):
        if length == 4 or length > 5:
            runs[index] = 3 if length == 4 else 5
            texts[index] += "'" * (length - runs[index])
    bolds, italics = len(runs) - runs.count(2), len(runs) - runs.count(3)
    if bolds % 2 and italics % 2 and 3 in runs:
        # One ''' is an apostrophe next to italics, as in: L'''Odyssée''
        candidates = (index for index, length in enumerate(runs) if length == 3)
        texts[min(candidates, key=lambda index: _rank_apostrophe(texts[index]))] += "'"
    return GAP.join(texts)


def _rank_apostrophe(before: str) -> int:
    """An apostrophe most likely follows a one-letter word, and least likely a space."""
    if before.endswith(" "):
        return 2
    return 0 if before[-2:-1] == " " else 1

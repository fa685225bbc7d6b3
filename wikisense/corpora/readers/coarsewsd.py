"""CoarseWSD-20: a directory a word, with line-aligned sentences and class numbers."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from wikisense.corpora.example import ErrorCollector, Example, RowValidationError
from wikisense.corpora.readers.splits import infer_splits
from wikisense.errors import InvalidArgumentError
from wikisense.runtime.files import read_lines

_CLASS_MAP = "classes_map.txt"


def read_coarsewsd(path: Path, *, encoding: str = "utf-8") -> Iterator[Example]:
    """Yield the examples of one word's directory, or of a directory of them."""
    files = sorted([*path.glob("*.data.txt"), *path.glob("*/*.data.txt")])
    if not files:
        raise InvalidArgumentError(
            f"{path} is not a CoarseWSD directory. Give one that holds WORD/train.data.txt, "
            f"WORD/train.gold.txt and WORD/{_CLASS_MAP}."
        )
    with ErrorCollector() as errors:
        for file, split in infer_splits(files, path).items():
            word, part = file.absolute().parent.name, file.name.removesuffix(".data.txt")
            senses = _read_class_map(file.with_name(_CLASS_MAP), encoding)
            gold = file.with_name(f"{part}.gold.txt")
            pairs = zip_longest(
                read_lines(file, encoding), read_lines(gold, encoding), fillvalue=""
            )
            for number, (line, label) in enumerate(pairs, 1):
                if not (line + label).strip():
                    continue
                location = f"{file}, line {number}"
                with errors.catch(location):
                    sense = senses.get(label.strip())
                    if sense is None:
                        raise RowValidationError(
                            f"that line of {gold.name} has {label.strip()!r}, "
                            f"which is no class of {_CLASS_MAP}."
                        )
                    yield Example(
                        f"{word}.{part}.{number}",
                        word,
                        (sense,),
                        *_parse_line(line),
                        split=split,
                        location=location,
                    )


def _read_class_map(path: Path, encoding: str) -> dict[str, str]:
    try:
        classes = json.loads("".join(read_lines(path, encoding)))
    except ValueError:
        classes = None
    if not isinstance(classes, dict):
        raise InvalidArgumentError(f'{path} should be a JSON object such as {{"0": "bank_river"}}.')
    return {number: str(sense) for number, sense in classes.items()}


def _parse_line(line: str) -> tuple[str, int, int]:
    index, _, text = line.rstrip("\n").partition("\t")
    # The index counts over str.split(), for which a no-break space also separates tokens.
    spans = [token.span() for token in re.finditer(r"\S+", text)]
    if not index.isdecimal() or int(index) >= len(spans):
        raise RowValidationError(
            "expected the index of a token, a tab, and a sentence with that token."
        )
    return text, *spans[int(index)]

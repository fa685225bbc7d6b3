"""All-words corpora: sentences of `<wf>` and `<instance>` tokens, and a key file."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from wikisense.corpora.example import ErrorCollector, Example, Split
from wikisense.corpora.readers.keys import Keys
from wikisense.corpora.readers.markup import Tag, normalize_markup_text, read_tags
from wikisense.corpora.readers.splits import infer_splits
from wikisense.errors import InvalidArgumentError

_DATA, _KEY = ".data.xml", ".gold.key.txt"
# By how a tag begins: Raganato's are universal, SemEval-2013's are TreeTagger's (NN, NE, NOM).
_PARTS_OF_SPEECH = {"N": "n", "PROPN": "n", "V": "v", "ADJ": "a", "J": "a", "ADV": "r", "R": "r"}


def read_raganato(
    path: Path, *, key: Path | None = None, encoding: str | None = None
) -> Iterator[Example]:
    """Yield the instances that have a key, each with its sentence. The word is `lemma.pos`.

    `path` is one XML file, or a directory that holds NAME.data.xml and NAME.gold.key.txt files.
    """
    if not path.is_dir():
        yield from _read_file(path, _read_keys(path, key, encoding), encoding, "", None)
        return
    parts = {_get_part_name(file): file for file in sorted(path.rglob(f"*{_DATA}"))}
    if not parts or key:
        raise InvalidArgumentError(
            f"A directory must hold NAME{_DATA} and NAME{_KEY} files, and takes no `key`. "
            f"Else give one XML file in {path}, and its key file with `key`."
        )
    if "ALL" in parts:
        ids = _read_keys(parts["ALL"], None, encoding).senses
        for name in {instance_id.partition(".")[0] for instance_id in ids}:
            parts.pop(name, None)
    files = [file for file in sorted(path.rglob(f"*{_DATA}")) if _get_part_name(file) in parts]
    for file, split in infer_splits(files, path).items():
        # The parts' ids collide, so they get the prefix that they have in ALL.
        prefix = (
            f"{_get_part_name(file)}." if len(files) > 1 and _get_part_name(file) != "ALL" else ""
        )
        yield from _read_file(file, _read_keys(file, None, encoding), encoding, prefix, split)


def _get_part_name(file: Path) -> str:
    return file.name.removesuffix(_DATA)


def _read_keys(file: Path, key: Path | None, encoding: str | None) -> Keys:
    beside = file.with_name(_get_part_name(file) + _KEY)
    if not key and not beside.is_file():
        raise InvalidArgumentError(f"Found no key file for {file}. Name it with `key`.")
    return Keys([key or beside], encoding or "utf-8", lexical_sample=False)


def _read_file(
    file: Path, keys: Keys, encoding: str | None, prefix: str, split: Split | None
) -> Iterator[Example]:
    with ErrorCollector() as errors:
        for document, tags in _iter_sentences(file, encoding):
            text, instances = _join_tokens(tags)
            for tag, start, end in instances:
                instance_id = tag.attributes.get("id", "")
                if senses := keys.look_up(instance_id):
                    location = f"{file}, line {tag.line}"
                    with errors.catch(location):
                        yield Example(
                            prefix + instance_id,
                            _format_word(tag, text[start:end]),
                            senses,
                            text,
                            start,
                            end,
                            document=prefix + document if document else None,
                            split=split,
                            location=location,
                        )
    keys.finish_file(file)
    keys.report_unused(file)


def _iter_sentences(file: Path, encoding: str | None) -> Iterator[tuple[str | None, list[Tag]]]:
    document = None
    tags: list[Tag] = []
    for tag in read_tags(file, encoding, must_close={"corpus", "text", "sentence"}):
        if tag.name == "text":
            document = tag.attributes.get("id")
        if tags or tag.name == "sentence":
            tags.append(tag)
        if tag.name == "/sentence":
            yield document, tags
            tags = []


def _join_tokens(tags: list[Tag]) -> tuple[str, list[tuple[Tag, int, int]]]:
    """Return the sentence and its instances' spans.

    Any text between two tags is a token, as SemEval-2013 has `<worform>` and `</o>` for `<wf>`.
    """
    tokens, instances, start = [], [], 0
    for tag, following in pairwise(tags):
        token = normalize_markup_text(following.text_before).strip()
        if tag.name == "instance":
            instances.append((tag, start, start + len(token)))
        if token:
            tokens.append(token)
            start += len(token) + 1
    return " ".join(tokens), instances


def _format_word(instance: Tag, token: str) -> str:
    lemma = instance.attributes.get("lemma") or token
    pos = instance.attributes.get("pos", "").upper()
    letter = next((v for k, v in _PARTS_OF_SPEECH.items() if pos.startswith(k)), pos.lower())
    return f"{lemma}.{letter}" if letter else lemma

"""Senseval lexical samples: `<lexelt>`s of `<instance>`s, each with a `<head>` in its context."""

from collections.abc import Iterator
from pathlib import Path

from wikisense.corpora.example import (
    ErrorCollector,
    Example,
    RowValidationError,
    Split,
    deduplicate_senses,
)
from wikisense.corpora.readers.columns import parse_integer, parse_split
from wikisense.corpora.readers.keys import Keys
from wikisense.corpora.readers.markup import Tag, normalize_markup_text, read_first_bytes, read_tags
from wikisense.corpora.readers.splits import infer_splits
from wikisense.corpora.xml_escapes import GENERATOR, restore_controls
from wikisense.errors import InvalidArgumentError


def read_senseval(
    path: Path, *, key: Path | None = None, encoding: str | None = None
) -> Iterator[Example]:
    """Yield the examples of one file, or of a directory with train, test and key files.

    Senses come from a key, or else from the instance's `<answer>`s.
    """
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if file.is_file())
        splits = infer_splits([file for file in files if _is_sample(file)], path)
        key_files = [file for file in files if file.name == "key" or file.suffix == ".key"]
        if not splits:
            raise InvalidArgumentError(
                f"No file in {path} has <lexelt> and <instance>. Check the path."
            )
    else:
        splits = {path: None}
        beside = (Path(f"{path}.key"), path.with_suffix(".key"))
        key_files = [file for file in beside if file.is_file()][:1]
    keys = Keys([key] if key else key_files, encoding or "utf-8", lexical_sample=True)
    with ErrorCollector() as errors:
        for file, split in splits.items():
            for word, tags, exported in _iter_instances(file, encoding):
                location = f"{file}, line {tags[0].line}"
                with errors.catch(location):
                    answers = (t.attributes.get("senseid", "") for t in tags if t.name == "answer")
                    instance_id = tags[0].attributes.get("id", "")
                    if senses := keys.look_up(instance_id, deduplicate_senses(answers)):
                        yield _parse_instance(
                            word, senses, tags, split, location, exported=exported
                        )
            keys.finish_file(file)
    keys.report_unused(path)


def _is_sample(file: Path) -> bool:
    start = read_first_bytes(file)
    return b"<lexelt" in start and b"<instance" in start  # A dictionary has only the first.


def _iter_instances(file: Path, encoding: str | None) -> Iterator[tuple[str, list[Tag], bool]]:
    """Yield each instance's word, its tags, and whether `export_corpus` wrote it."""
    word, exported = "", False
    tags: list[Tag] = []
    for tag in read_tags(file, encoding, must_close={"corpus", "lexelt", "instance", "context"}):
        if exported:
            restored = {name: restore_controls(value) for name, value in tag.attributes.items()}
            tag = Tag(tag.name, restored, restore_controls(tag.text_before), tag.line)
        if tag.name == "corpus":
            exported = tag.attributes.get("generator") == GENERATOR
        elif tag.name == "lexelt":
            word = tag.attributes.get("item", "").strip()
        elif tag.name == "instance" and not word:
            raise InvalidArgumentError(
                f"{file}, line {tag.line}: <instance> is in no <lexelt item=...>. "
                "For an all-words corpus, use the raganato format."
            )
        elif tag.name == "/instance" and tags:
            yield word, tags, exported
            tags = []
        elif tags or tag.name == "instance":
            tags.append(tag)


def _parse_instance(
    word: str,
    senses: tuple[str, ...],
    tags: list[Tag],
    split: Split | None,
    location: str,
    *,
    exported: bool,
) -> Example:
    attributes = tags[0].attributes
    before, head, after = _split_context(tags)
    document = attributes.get("docsrc")
    if not exported:
        before = normalize_markup_text(before + head[: len(head) - len(head.lstrip())]).lstrip()
        after = normalize_markup_text(head[len(head.rstrip()) :] + after).rstrip()
        head = normalize_markup_text(head).strip()
        # "efe_10873" is a document, but "BNC" is a collection, whose examples need many folds.
        if document and not any(map(str.isdigit, document)):
            document = None
    return Example(
        attributes.get("id", "").strip(),
        word,
        senses,
        before + head + after,
        len(before),
        len(before) + len(head),
        document=document,
        page_id=parse_integer("page_id", attributes.get("page_id")),
        split=parse_split(attributes.get("split")) or split,
        location=location,
    )


def _split_context(tags: list[Tag]) -> tuple[str, str, str]:
    """Return the text before, in and after the first head. Later heads are plain text."""
    names = [tag.name for tag in tags]
    bounds = [0]
    for name in ("context", "head", "/head", "/context"):
        if name not in names[bounds[-1] :]:
            raise RowValidationError(
                "the instance needs a <context> with its word in <head>...</head>."
            )
        bounds.append(names.index(name, bounds[-1]) + 1)
    before, head, after = (
        "".join(tag.text_before for tag in tags[bounds[i] : bounds[i + 1]]) for i in (1, 2, 3)
    )
    return before, head, after

"""Read line-aligned files, and pair each noun with its translations."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import batched, islice
from pathlib import Path
from typing import NamedTuple

from wikisense.errors import InvalidArgumentError
from wikisense.nlp.content_words import get_lemmas, load_stop_words, mark_content_words
from wikisense.nlp.tagger import find_tagger, tag_windows
from wikisense.nlp.tokens import Tokens, tokenize
from wikisense.nlp.translation.alignment import align
from wikisense.runtime.files import read_lines
from wikisense.runtime.progress import log, show_progress

# The lines and their nouns are held in memory.
MAX_LINES = 200_000
MAX_LINE_CHARACTERS = 10_000
LINES_PER_BATCH = 256
NOUN_TAGS = ("NOUN", "PROPN")

type Texts = Mapping[str, Sequence[str]]  # the lines of each language


class Word(NamedTuple):
    """`lines[line][start:end]`, and its lemma."""

    line: int
    start: int
    end: int
    lemma: str


class Noun(NamedTuple):
    """A noun, and its aligned word in each other language that has one."""

    word: Word
    translations: dict[str, Word]


type TaggedWord = tuple[Word, str]  # with its sense


def read_texts(files: Mapping[str, str | Path], encoding: str, *, aligned: bool) -> Texts:
    texts = {lang: _read_text_lines(Path(path), encoding) for lang, path in files.items()}
    if aligned and len(set(map(len, texts.values()))) > 1:
        # Editors add and remove empty lines at the end.
        for lines in texts.values():
            while not lines[-1].strip():
                lines.pop()
        if len(set(map(len, texts.values()))) > 1:
            sizes = ", ".join(f"{files[lang]} has {len(texts[lang]):,}" for lang in texts)
            raise InvalidArgumentError(
                f"The files must have as many lines each, but {sizes}. "
                "Line n of each must translate line n of the others."
            )
    return texts


def find_nouns(texts: Texts, lang: str) -> list[Noun]:
    """Return the nouns of one language, aligned with all the others in `texts`.

    Without a tagger for the language, every content word counts as a noun.
    """
    tagger = find_tagger(lang)
    if not tagger:
        log.warning(
            "No spaCy pipeline for %s is installed, so verbs and adjectives are tagged like "
            "nouns. If spaCy has one: wikisense tagger install %s",
            *[lang] * 2,
        )
    stop_words = {language: load_stop_words(language) for language in texts}
    nouns: list[Noun] = []
    with show_progress(f"Finding nouns and translations ({lang})", len(texts[lang])) as advance:
        for indices in batched(range(len(texts[lang])), LINES_PER_BATCH, strict=False):
            batch = {
                language: [
                    _parse_line(index, lines[index], language, stop_words[language])
                    for index in indices
                ]
                for language, lines in texts.items()
            }
            source_lines = batch.pop(lang)
            nouns += _align_nouns(source_lines, batch, tagger)
            advance(len(source_lines))
    return nouns


class _Line(NamedTuple):
    tokens: Tokens
    content: dict[int, Word]  # by token index


def _parse_line(line_index: int, text: str, language: str, stop_words: frozenset[str]) -> _Line:
    tokens = tokenize(text, language)
    words = zip(tokens.starts, tokens.ends, get_lemmas(tokens, language), strict=True)
    is_content = mark_content_words(tokens, stop_words)
    return _Line(
        tokens, {i: Word(line_index, *word) for i, word in enumerate(words) if is_content[i]}
    )


def _align_nouns(
    source_lines: list[_Line], target_lines: dict[str, list[_Line]], tagger: str | None
) -> Iterator[Noun]:
    rows = [row for row, line in enumerate(source_lines) if line.content]
    windows = [(source_lines[row].tokens, 0, len(source_lines[row].tokens.starts)) for row in rows]
    tags = dict(zip(rows, tag_windows(windows, 0, tagger), strict=True)) if tagger else None
    # All languages in one call, so that the aligner encodes each source line once.
    pairs = [
        (source_lines[row].tokens.surfaces, lines[row].tokens.surfaces)
        for row in rows
        for lines in target_lines.values()
    ]
    alignments = iter(align(pairs))
    for row in rows:
        links = {lang: next(alignments) for lang in target_lines}
        for i, word in source_lines[row].content.items():
            if tags is None or tags[row][i] in NOUN_TAGS:
                translations = {
                    lang: lines[row].content[j]
                    for lang, lines in target_lines.items()
                    if (j := links[lang][i]) is not None and j in lines[row].content
                }
                yield Noun(word, translations)


def _read_text_lines(path: Path, encoding: str) -> list[str]:
    # Only "\n" ends a line: other Unicode line separators would misalign the files.
    lines = list(islice(read_lines(path, encoding, newline="\n"), MAX_LINES + 1))
    if len(lines) == 1:
        lines = lines[0].rstrip().split("\r")
    if len(lines) > MAX_LINES:
        raise InvalidArgumentError(f"{path} has over {MAX_LINES:,} lines. Split the files.")
    if any("\0" in line for line in lines):
        raise InvalidArgumentError(
            f"{path} is not {encoding} text. Name its encoding with `encoding`."
        )
    for line_number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_CHARACTERS:
            raise InvalidArgumentError(
                f"{path}, line {line_number} has over {MAX_LINE_CHARACTERS:,} characters. "
                "Put each sentence on a line of its own."
            )
    if not any(map(str.strip, lines)):
        raise InvalidArgumentError(f"{path} has no text. Give a file with a sentence on each line.")
    return [line.rstrip("\r\n") for line in lines]

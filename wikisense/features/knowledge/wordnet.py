"""WordNet as `KnowledgeGraph`: read from the files that wndb(5WN) and senseidx(5WN) describe."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from wikisense.errors import InvalidArgumentError
from wikisense.features.knowledge.builder import KnowledgeBuilder
from wikisense.features.knowledge.graph import KnowledgeGraph, Sense
from wikisense.runtime.files import read_lines

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
FILES = (
    "index.sense",
    *(f"data.{name}" for name in PARTS_OF_SPEECH.values()),
    *(f"{name}.exc" for name in PARTS_OF_SPEECH.values()),
)
# A POSIX pattern too: PostgreSQL tests a corpus's senses with it.
SENSE_KEY = "^[^%]+%[1-5]:[0-9][0-9]:[0-9][0-9]:[^:]*:[0-9]*$"

# A sense's frequency is its tag count plus this divided by its sense number.
UNTAGGED_FREQUENCY = 2.0
_KEY_TYPES = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_TOPIC_POINTER = ";c"
_ADJECTIVE_POSITION = re.compile(r"\((a|p|ip)\)$")


def read_wordnet(directory: Path) -> KnowledgeGraph:
    builder = KnowledgeBuilder("en")
    synset_count = 0
    try:
        for letter, name in PARTS_OF_SPEECH.items():
            for line in _read_data_lines(file := directory / f"data.{name}"):
                _add_synset(builder, letter, line)
                synset_count += 1
        irregular = defaultdict(list)
        for letter, name in PARTS_OF_SPEECH.items():
            for form, *lemmas in map(
                str.split, _read_data_lines(file := directory / f"{name}.exc")
            ):
                for lemma in lemmas:
                    irregular[lemma, letter].append(form)
        for sense_number, key, offset, tag_count in sorted(
            _read_sense_index(file := directory / "index.sense")
        ):
            lemma, _, kind = key.partition("%")
            letter = _KEY_TYPES[kind[0]]
            frequency = tag_count + UNTAGGED_FREQUENCY / sense_number
            builder.add_sense(f"{lemma}.{letter}", key, letter + offset, frequency)
            for form in {lemma, *_inflect_regularly(lemma, letter)}.union(irregular[lemma, letter]):
                builder.add_meaning(form, letter + offset, frequency)
        if len(builder.concepts) > 1 + synset_count:  # One is the unknown concept.
            file = directory
            raise ValueError("it names synsets that the data files lack")
    except (ValueError, LookupError) as error:
        raise InvalidArgumentError(
            f"{file} is corrupt, or is not a WordNet file ({error}). To get WordNet 3.0 again:\n"
            "  wikisense wordnet --download"
        ) from None
    return builder.build()


def get_senses(wordnet: KnowledgeGraph, word: str) -> list[Sense]:
    """Return the senses of `bank.n` in WordNet's order, or of `bank` in every part of speech."""
    word = word.replace(" ", "_")
    return wordnet.senses(word) or [
        sense for letter in PARTS_OF_SPEECH for sense in wordnet.senses(f"{word}.{letter}")
    ]


def _read_data_lines(file: Path) -> Iterator[str]:
    """Skip the licence, whose lines are indented."""
    return (line for line in read_lines(file, "utf-8") if not line[0].isspace())


def _read_sense_index(file: Path) -> Iterator[tuple[int, str, str, int]]:
    for key, offset, sense_number, tag_count in map(str.split, _read_data_lines(file)):
        yield int(sense_number), key, offset, int(tag_count)


def _add_synset(builder: KnowledgeBuilder, letter: str, line: str) -> None:
    record, gloss = line.split("|", 1)
    offset, lexicographer_file, _, lemma_count, *rest = record.split()
    synset, end = letter + offset, 2 * int(lemma_count, 16)
    builder.add_gloss(synset, " ".join(_ADJECTIVE_POSITION.sub("", w) for w in rest[:end:2]))
    builder.add_gloss(synset, gloss)
    builder.add_mentions(synset, gloss)
    builder.add_category(synset, f"file {lexicographer_file}")
    for first in range(end + 1, end + 1 + 4 * int(rest[end]), 4):
        pointer, other_offset, kind = rest[first : first + 3]
        other = kind.replace("s", "a") + other_offset
        builder.add_relation(synset, other)
        if pointer == _TOPIC_POINTER:
            builder.add_category(synset, f"topic {other}")


def _inflect_regularly(lemma: str, letter: str) -> list[str]:
    """Inflect a noun's last word or a verb's first. The exception lists have the other forms."""
    if letter == "n":
        return [_add_s_suffix(lemma)]
    if letter != "v":
        return []
    verb, separator, rest = lemma.partition("_")
    stem = verb.removesuffix("e")
    return [form + separator + rest for form in (_add_s_suffix(verb), f"{stem}ed", f"{stem}ing")]


def _add_s_suffix(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return f"{word}es"
    return f"{word[:-1]}ies" if re.search("[^aeiou]y$", word) else f"{word}s"

"""Turn parallel text into a sense-tagged corpus."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from wikisense.corpora.dataset import DatasetSpec, open_dataset
from wikisense.corpora.writers import Record, write_jsonl
from wikisense.db.database import Database
from wikisense.errors import InvalidArgumentError
from wikisense.features.knowledge.wordnet_files import find_wordnet
from wikisense.nlp.translation.alignment import get_aligner_name, require_aligner
from wikisense.runtime.files import open_atomic
from wikisense.runtime.names import WIKIPEDIA
from wikisense.training.projection import diab_resnik, ide, inventories, khapra
from wikisense.training.projection.methods import DEFAULT_MIN_COUNT, Inventory, Method
from wikisense.training.projection.parallel_text import (
    Noun,
    TaggedWord,
    Texts,
    find_nouns,
    read_texts,
)


@dataclass(frozen=True)
class ProjectionResult:
    """Counts of the written corpus. `noun_count` is the number of nouns that were considered."""

    lang: str
    noun_count: int
    example_count: int
    word_count: int
    ambiguous_word_count: int  # tagged with two or more senses


def project(
    path: str | Path,
    files: Mapping[str, str | Path],
    *,
    method: Method = "ide",
    lang: str | None = None,
    inventory: Inventory = "wikipedia",
    comparable: bool = False,
    min_count: int = DEFAULT_MIN_COUNT,
    encoding: str = "utf-8",
    replace: bool = False,
    db: Database | None = None,
) -> ProjectionResult:
    """Tag the nouns of `lang`, by default the first of `files`, and write them as JSON Lines.

    `diab-resnik` takes its senses from the first language, and projects them onto `lang`.
    """
    lang = _validate_arguments(Path(path), list(files), method, lang, inventory, comparable)
    others = [other for other in files if other != lang]
    texts = read_texts(files, encoding, aligned=not comparable)
    with open_atomic(Path(path), replace=replace) as file:
        if not comparable:
            require_aligner(get_aligner_name())
        if method == "ide":
            nouns = find_nouns(texts, lang)
            tagged = list(ide.tag_by_translations(nouns, others, min_count))
        elif method == "diab-resnik":
            nouns, tagged = _tag_by_diab_resnik(texts, lang, inventory, db)
        else:
            wikis = [open_dataset(db, WIKIPEDIA, code, None) for code in (lang, *others)]
            nouns = find_nouns({lang: texts[lang]} if comparable else texts, lang)
            tagged = tag_by_bilingual_em(nouns, texts, *wikis, comparable=comparable)
        if not tagged:
            raise InvalidArgumentError(
                f"{method} found evidence for none of the {len(nouns):,} nouns, so nothing was "
                "written. Check that each file is in the language named, or give more text."
            )
        write_jsonl(_iter_records(tagged, texts[lang], lang), file)
    senses = Counter(lemma for lemma, _ in {(word.lemma, sense) for word, sense in tagged})
    return ProjectionResult(
        lang, len(nouns), len(tagged), len(senses), sum(n > 1 for n in senses.values())
    )


def tag_by_bilingual_em(
    nouns: Sequence[Noun],
    texts: Texts,
    source: DatasetSpec,
    target: DatasetSpec,
    *,
    comparable: bool,
) -> list[TaggedWord]:
    """Estimate sense distributions from word counts. Unless `comparable`, also use alignments."""
    source_counts = Counter(noun.word.lemma for noun in nouns)
    target_nouns = find_nouns({target.lang: texts[target.lang]}, target.lang)
    target_counts = Counter(noun.word.lemma for noun in target_nouns)
    source_senses, target_senses = inventories.read_linked_dictionaries(
        source, source_counts, target, target_counts
    )
    source_distributions, target_distributions = khapra.estimate_distributions(
        source_senses, source_counts, target_senses, target_counts
    )
    return list(
        khapra.tag_by_distributions(
            nouns, source_distributions, None if comparable else target_distributions
        )
    )


def _tag_by_diab_resnik(
    texts: Texts, lang: str, inventory: Inventory, db: Database | None
) -> tuple[list[Noun], list[TaggedWord]]:
    first = next(iter(texts))
    # Detect a missing inventory before the slow alignment.
    source = find_wordnet() if inventory == "wordnet" else open_dataset(db, WIKIPEDIA, first, None)
    nouns = find_nouns(texts, first)
    if isinstance(source, DatasetSpec):
        get_senses = inventories.load_wikipedia_senses(source, {noun.word.lemma for noun in nouns})
    else:
        get_senses = inventories.load_wordnet_senses(source)
    tagged = set(diab_resnik.tag_by_target_sets(nouns, get_senses, None if lang == first else lang))
    # A compound that translates two nouns may get two senses, and is then skipped.
    counts = Counter(word for word, _ in tagged)
    return nouns, [(word, sense) for word, sense in tagged if counts[word] == 1]


def _validate_arguments(
    path: Path, langs: list[str], method: str, lang: str | None, inventory: str, comparable: bool
) -> str:
    """Validate the arguments, and return the language to tag."""
    for name, value, kind in (("method", method, Method), ("inventory", inventory, Inventory)):
        if value not in get_args(kind):
            raise InvalidArgumentError(
                f"{value!r} is not a valid `{name}`. Choose from: {', '.join(get_args(kind))}."
            )
    if path.suffix.lower() not in (".jsonl", ".ndjson"):
        raise InvalidArgumentError(f"The corpus is written as JSON Lines: end {path} in .jsonl.")
    if len(langs) < 2 or (method == "khapra" and len(langs) > 2):
        expected = "two languages" if method == "khapra" else "two or more languages"
        raise InvalidArgumentError(f"{method} needs {expected}, but got {len(langs)}.")
    if lang not in (None, *langs):
        raise InvalidArgumentError(
            f"There is no text in {lang}. Choose `lang` from: {', '.join(langs)}."
        )
    if comparable and method != "khapra":
        raise InvalidArgumentError(
            f"{method} needs aligned lines. Only khapra takes `comparable=True`."
        )
    if inventory == "wordnet" and (method, langs[0]) != ("diab-resnik", "en"):
        raise InvalidArgumentError(
            "WordNet requires `method='diab-resnik'`, with English as the first language. "
            "Change those, or leave out `inventory`."
        )
    return lang or langs[0]


def _iter_records(
    tagged: Sequence[TaggedWord], lines: Sequence[str], lang: str
) -> Iterator[Record]:
    for (line, start, end, lemma), sense in sorted(tagged):
        yield Record(
            id=f"{line + 1}:{start}",
            lang=lang,
            word=lemma,
            sense=sense,
            gold_senses=[sense],
            text=lines[line],
            char_start=start,
            char_end=end,
            page_id=line + 1,
            document=None,
            url=None,
            license=None,
            split=None,
            fold=None,
        )

"""The examples that a command was asked to work on."""

import shlex
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import batched
from typing import Self

from wikisense.db.database import Database, open_database
from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.inventory.pin import DataPin, pin_data
from wikisense.inventory.wikis import Wiki, find_wiki, read_loaded_wikis, require_words
from wikisense.runtime.names import WIKIPEDIA, Grain, Names, check_grain, parse_names
from wikisense.runtime.progress import log
from wikisense.runtime.wiki_codes import resolve_wiki_code
lazy from wikisense.corpora.store import find_corpus, normalize_word

_WORDS_LISTED = 5


@dataclass(frozen=True)
class SenseLabels:
    """Maps senses to labels: at the coarse grain to their clusters, else to themselves."""

    clusters: Mapping[tuple[str, str], str]

    def get_label(self, word: str, sense: str) -> str:
        return self.clusters.get((word, sense), sense)

    def get_labels(self, word: str, senses: Iterable[str]) -> list[str]:
        """Return the distinct labels of the senses, in their order."""
        return list(dict.fromkeys(self.get_label(word, sense) for sense in senses))


@dataclass(frozen=True)
class DatasetSpec:
    """Words of one corpus. An imported corpus has a `wiki` if that of its language is loaded."""

    db: Database
    corpus: str
    lang: str
    wiki: Wiki | None
    words: tuple[str, ...]
    grain: Grain = "fine"
    # Always so at the coarse grain. See `read_excluded_test_articles`.
    excludes_clustering_articles: bool = False
    # Each (word, sense) whose rows an experiment neither trains on nor tests.
    excluded_senses: frozenset[tuple[str, str]] = frozenset()
    # The version of the data from which `wiki` and `words` were read. See `pin`.
    base_pin: DataPin | None = field(default=None, compare=False, repr=False)

    @property
    def pin(self) -> DataPin:
        """The version of all the data that determines this dataset's examples and labels."""
        pin = self.base_pin or DataPin(self.db)
        uses_clusters = self.grain == "coarse" or self.excludes_clustering_articles
        return pin.with_clusters(self.corpus, self.lang) if uses_clusters else pin

    @property
    def language(self) -> str:
        """The language of the text: `en` for the wiki `simple`."""
        return self.wiki.content_lang if self.wiki else self.lang

    @property
    def is_wikipedia(self) -> bool:
        return self.corpus == WIKIPEDIA

    @property
    def parameters(self) -> dict[str, object]:
        """Values for `DATASET_ROWS`."""
        return {"corpus": self.corpus, "lang": self.lang, "words": list(self.words)}

    def read_labels(self) -> SenseLabels:
        return SenseLabels(self.read_clusters())

    def read_clusters(self) -> dict[tuple[str, str], str]:
        """Return the label that replaces each (word, sense). At the fine grain none does."""
        if self.grain == "fine":
            return {}
        query = f"select word, sense, cluster from senses.clusters where {DATASET_ROWS}"
        with self.db.connect() as connection:
            rows = connection.execute(query, self.parameters)
            return {(word, sense): cluster for word, sense, cluster in rows}

    def read_excluded_test_articles(self) -> dict[str, list[int]]:
        """Return, by word, the articles that clustering read. Their examples are never tested."""
        if not (self.excludes_clustering_articles and self.is_wikipedia):
            return {}
        query = """
            select word, page_ids from coarse.studied_articles where lang = %s and word = any(%s)
        """
        with self.db.connect() as connection:
            return dict(connection.execute(query, [self.lang, list(self.words)]).fetchall())

    def with_words(self, words: Iterable[str]) -> Self:
        return replace(self, words=tuple(words))

    def iter_batches(self, size: int) -> Iterator[Self]:
        return map(self.with_words, batched(self.words, size, strict=False))


WORD_ROWS = "lang = %(lang)s and word = any(%(words)s)"
DATASET_ROWS = f"corpus = %(corpus)s and {WORD_ROWS}"


def open_dataset(
    db: Database | None, corpus: str, lang: str | None, words: Names | None, grain: Grain = "fine"
) -> DatasetSpec:
    """Validate a request, update the inventories and pin the data. `words=None` means all."""
    check_grain(grain)
    dataset = _choose_words(open_database(db), corpus, lang, words)
    return dataset if grain == "fine" else to_coarse_grain(dataset)


def to_coarse_grain(dataset: DatasetSpec) -> DatasetSpec:
    """Return the dataset at the coarse grain, without the words that are left with one cluster."""
    where = f"--lang {dataset.lang}"
    if not dataset.is_wikipedia:
        where = f"--corpus {shlex.quote(dataset.corpus)}"
    with dataset.db.connect() as connection:
        query = "select from coarse.members where corpus = %(corpus)s and lang = %(lang)s limit 1"
        if not connection.execute(query, dataset.parameters).rowcount:
            name = f"The {dataset.lang} wiki" if dataset.is_wikipedia else dataset.corpus
            raise NotFoundError(
                f"{name} has no coarse senses yet. Load your own:\n"
                f"  wikisense cluster {where} --file clusters.csv"
                + f"\nOr find them automatically:\n  wikisense cluster {where}"
                * dataset.is_wikipedia
            )
        query = f"select word from senses.coarse_words where {DATASET_ROWS} and not is_ambiguous"
        merged = {word for (word,) in connection.execute(query, dataset.parameters)}
    listed = ", ".join(sorted(merged)[:_WORDS_LISTED]) + ", ..." * (len(merged) > _WORDS_LISTED)
    if len(merged) == len(dataset.words):
        raise InvalidArgumentError(
            f"At the coarse grain no word is ambiguous: one cluster holds all senses of "
            f"{listed}. Use `grain='fine'`, or change the clusters:\n"
            f"  wikisense cluster {where} --file clusters.csv"
        )
    if merged:
        log.info(
            "%s: words left out for having one cluster: %s (%s)", dataset.lang, len(merged), listed
        )
    words = tuple(word for word in dataset.words if word not in merged)
    return replace(dataset, words=words, grain="coarse", excludes_clustering_articles=True)


def _choose_words(db: Database, corpus: str, lang: str | None, words: Names | None) -> DatasetSpec:
    requested = None if words is None else parse_names(words)
    if corpus == WIKIPEDIA:
        lang = find_wiki(db, lang).lang
        pin = pin_data(db, lang)
        selected = tuple(require_words(db, lang, requested))
        return DatasetSpec(db, corpus, lang, find_wiki(db, lang), selected, base_pin=pin)

    corpus_lang = find_corpus(corpus, db=db).lang
    if lang is not None and resolve_wiki_code(lang, [corpus_lang]) != corpus_lang:
        raise InvalidArgumentError(f"{corpus} is in {corpus_lang}, not {lang}. Omit `lang`.")
    pin = pin_data(db, corpus_lang, corpus=corpus)
    with db.connect() as connection:
        query = "select distinct word from corpora.examples where corpus = %s and lang = %s"
        known = {word for (word,) in connection.execute(query, [corpus, corpus_lang])}
    chosen = known if requested is None else {normalize_word(w, corpus_lang) for w in requested}
    if unknown := sorted(chosen - known):
        raise NotFoundError(
            f"{corpus} has no examples of {', '.join(map(repr, unknown))}. "
            "Write words as in corpora.examples, with any part of speech: bank.n"
        )
    wiki = read_loaded_wikis(db).get(corpus_lang)
    return DatasetSpec(db, corpus, corpus_lang, wiki, tuple(sorted(chosen)), base_pin=pin)

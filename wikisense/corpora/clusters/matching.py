"""Find the words and senses that the rows of a cluster file refer to."""

import difflib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from wikisense.corpora.clusters.table import Row
from wikisense.corpora.dataset import DATASET_ROWS, DatasetSpec
from wikisense.corpora.example import RowValidationError
from wikisense.nlp.words import normalize_form

_WIKI_SENSES = """
    select word, sense, case when dropped_because is null then example_count else 0 end
    from senses.candidates where lang = %(lang)s and word = any(%(words)s)
"""
_CORPUS_SENSES = f"select word, sense, example_count from senses.clusters where {DATASET_ROWS}"
_LEMMAS = "select form, word from intermediate.int_inflections where lang = %s and form = any(%s)"
_REDIRECTS = """
    select title, sense from intermediate.int_redirects
    where lang = %s and title = any(%s) and sense is not null
"""


@dataclass(frozen=True)
class Matcher:
    """The senses, kept or dropped, of the words that the rows name."""

    dataset: DatasetSpec
    # Of each word's senses. A dropped sense has none.
    example_counts: dict[str, dict[str, int]]
    lemmas: dict[str, str]
    redirects: dict[str, str]

    def find(self, row: Row) -> tuple[str, str]:
        """Return the row's word and sense as the inventory writes them."""
        word = self.get_word(row)
        if not (senses := self.example_counts.get(word)):
            raise RowValidationError(f"unknown word {row.word!r}.")
        title = _parse_title(row.sense)
        for spelling in (row.sense, title, self.redirects.get(title)):
            if spelling in senses:
                return word, spelling
        candidates = [
            sense
            for sense in senses
            if self._normalize_title(sense) == self._normalize_title(title)
        ]
        candidates = [sense for sense in candidates if senses[sense]] or candidates
        if len(candidates) == 1:
            return word, candidates[0]
        suggestions = candidates or difflib.get_close_matches(
            title, [s for s in senses if senses[s]], 1
        )
        raise RowValidationError(
            f"unknown sense {row.sense!r} of {word!r}."
            + (
                f" Did you mean {' or '.join(map(repr, sorted(suggestions)))}?"
                if suggestions
                else ""
            )
        )

    def get_word(self, row: Row) -> str:
        form = normalize_form(row.word, self.dataset.language)
        return self.lemmas.get(form, form)

    def _normalize_title(self, sense: str) -> str:
        return normalize_form(sense.replace("_", " "), self.dataset.language)


def build_matcher(dataset: DatasetSpec, rows: Sequence[Row]) -> Matcher:
    forms = sorted({normalize_form(row.word, dataset.language) for row in rows})
    lemmas: dict[str, str] = {}
    redirects: dict[str, str] = {}
    counts: dict[str, dict[str, int]] = defaultdict(dict)
    with dataset.db.connect() as connection:
        if dataset.is_wikipedia:
            titles = [_parse_title(row.sense) for row in rows]
            lemmas = dict(connection.execute(_LEMMAS, [dataset.lang, forms]).fetchall())
            redirects = dict(connection.execute(_REDIRECTS, [dataset.lang, titles]).fetchall())
        named = dataset.with_words(lemmas.get(form, form) for form in forms)
        query = _WIKI_SENSES if dataset.is_wikipedia else _CORPUS_SENSES
        for word, sense, count in connection.execute(query, named.parameters):
            counts[word][sense] = count
    return Matcher(dataset, counts, lemmas, redirects)


def _parse_title(spelling: str) -> str:
    """Return the title that a cell stands for, which may be the article's URL."""
    if spelling.startswith(("http://", "https://")):
        spelling = unquote(spelling.partition("/wiki/")[2]).replace("\0", "")
    title = " ".join(spelling.replace("_", " ").split())
    return title[:1].upper() + title[1:]

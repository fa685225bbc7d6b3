"""Validate the supporting languages, and record a run's example counts for each."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wikisense.corpora.dataset import DatasetSpec
from wikisense.db.bulk import copy_rows
from wikisense.db.tables.translations import run_support
from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.inventory.wikis import read_loaded_wikis
from wikisense.runtime.wiki_codes import resolve_wiki_code

AUTO = "auto"


def resolve_support_languages(dataset: DatasetSpec, support: Sequence[str]) -> tuple[str, ...]:
    """With none named, or `auto`, return all other loaded wikis."""
    loaded = read_loaded_wikis(dataset.db)
    requested = tuple(dict.fromkeys(resolve_wiki_code(lang, loaded) for lang in support))
    if requested in ((), (AUTO,)):
        if others := sorted(loaded.keys() - {dataset.lang}):
            return tuple(others)
        raise NotFoundError(
            f"No other wiki is loaded to support {dataset.lang}. "
            "Name languages in `support`, or add a wiki:\n  wikisense build LANG"
        )
    for lang in requested:
        if lang == AUTO:
            raise InvalidArgumentError(
                f"{lang!r} cannot be among the supporting languages. "
                "Give codes, as in `support='de,fr'`, or else `support='auto'`."
            )
        if lang == dataset.lang:
            raise InvalidArgumentError(f"{lang} cannot support itself. Remove it from `support`.")
    return requested


def require_linked_wikis(dataset: DatasetSpec, support: Sequence[str]) -> None:
    if not dataset.is_wikipedia:
        raise InvalidArgumentError(
            f"The senses of {dataset.corpus} are not articles, so they have no language links. "
            "Use the system trans, which needs none."
        )
    loaded = read_loaded_wikis(dataset.db)
    query = """
        select from raw.langlinks
        where (lang = %(a)s and to_lang = %(b)s) or (lang = %(b)s and to_lang = %(a)s) limit 1
    """
    for lang in support:
        if lang not in loaded:
            raise NotFoundError(
                f"The supporting wiki {lang} is not loaded. Add it:\n  wikisense build {lang}\n"
                "Or use the system trans, which needs only a translator."
            )
        with dataset.db.connect() as connection:
            if not connection.execute(query, {"a": dataset.lang, "b": lang}).rowcount:
                raise NotFoundError(
                    f"No language link joins {dataset.lang} and {lang}. Load the langlinks table "
                    f"of either wiki:\n  wikisense load {dataset.lang.replace('-', '_')}wiki-DATE-"
                    "langlinks.sql.gz"
                )


class TranslationCounts(NamedTuple):
    """Numbers of examples, by word."""

    to_train: Counter[str]
    in_run: Counter[str]
    unaligned: Counter[str]


def record_support(dataset: DatasetSpec, run_id: int, lang: str, counts: TranslationCounts) -> None:
    query = """
        select word, min(support_count) from senses.support_senses
        where lang = %s and word = any(%s) and support_lang = %s group by word
    """
    words = list(dataset.words) if dataset.is_wikipedia else []
    with dataset.db.connect() as connection:
        cursor = connection.execute(query, [dataset.lang, words, lang])
        min_support_counts: dict[str, int] = dict(cursor.fetchall())
        connection.execute(
            "delete from ml.run_support where run_id = %s and support_lang = %s", [run_id, lang]
        )
        rows = (
            (
                run_id,
                word,
                lang,
                min_support_counts.get(word, 0),
                *(count[word] for count in counts),
            )
            for word in dataset.words
        )
        copy_rows(connection, run_support, rows)

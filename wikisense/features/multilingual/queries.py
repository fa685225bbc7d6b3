"""Sets of contexts that multilingual systems read, each given by a query on dbt's views."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from wikisense.corpora.dataset import DATASET_ROWS, WORD_ROWS, DatasetSpec
from wikisense.features.store import StoredExtractor, compute_listed

WORDS_PER_QUERY = 100

_PLAN_FILTER = f"{WORD_ROWS} and purpose = %(purpose)s and fills_gaps = %(fills_gaps)s"
_COLUMNS = "word, sense, example_id, content_key, text, char_start, char_end"


@dataclass(frozen=True)
class ContextQuery:
    """A query with _COLUMNS, `article_id`, `is_translated` and each row's `fold`."""

    query: str
    parameters: Mapping[str, Any]

    def where(self, condition: str) -> Self:
        return replace(self, query=f"select * from ({self.query}) as unfiltered where {condition}")

    def iter_parameters(
        self, dataset: DatasetSpec, **extra_parameters: Any
    ) -> Iterator[dict[str, Any]]:
        for batch in dataset.iter_batches(WORDS_PER_QUERY):
            yield {**batch.parameters, **self.parameters, **extra_parameters}

    def run(
        self, dataset: DatasetSpec, query: str, **extra_parameters: Any
    ) -> Iterator[list[tuple[Any, ...]]]:
        """Run a query on the relation `selection`, and yield the rows of each batch of words."""
        for parameters in self.iter_parameters(dataset, **extra_parameters):
            with dataset.db.connect() as connection:
                rows = connection.execute(
                    self._wrap_query(query), parameters, binary=True
                ).fetchall()
            yield rows

    def count_by_word(
        self, dataset: DatasetSpec, condition: str = "true", **extra_parameters: Any
    ) -> Counter[str]:
        query = f"""
            select word, count(distinct example_id) from selection where {condition} group by word
        """
        return Counter(
            {word: n for rows in self.run(dataset, query, **extra_parameters) for word, n in rows}
        )

    def store_features(
        self, dataset: DatasetSpec, lang: str, stored: StoredExtractor, jobs: int | None
    ) -> None:
        """`lang` is the wiki that the contexts come from."""
        query = f"""
            select content_key, article_id, text, char_start, char_end from selection
            where not exists (select {STORED_FEATURES} = %(id)s)
        """
        batches = self.iter_parameters(dataset, id=stored.extractor_id)
        compute_listed(lang, stored, self._wrap_query(query), batches, jobs)

    def _wrap_query(self, query: str) -> str:
        return f"with selection as materialized ({self.query}) {query}"


# To be followed by a test of the extractor's id.
STORED_FEATURES = """
    from features.contexts
    where contexts.content_key = selection.content_key
        and contexts.article_id = selection.article_id
        and contexts.extractor_id
"""

# Every example, marked as translated.
ALL_EXAMPLES = ContextQuery(
    f"""
    select {_COLUMNS}, article_id, true as is_translated, null::integer as fold
    from features.training_contexts where {DATASET_ROWS} and role = 'example'
    """,
    {},
)


def build_support_links_query(support_lang: str, per_sense: int) -> ContextQuery:
    """Select up to `per_sense` links to each sense's counterpart, without balancing."""
    query = f"""
        select {_COLUMNS}, page_id as article_id, false as is_translated, null::integer as fold
        from senses.support_examples
        where {WORD_ROWS} and support_lang = %(support_lang)s and turn <= %(per_sense)s
    """
    return ContextQuery(query, {"support_lang": support_lang, "per_sense": per_sense})


def build_balanced_sample_query(
    support_lang: str,
    purpose: str,
    *,
    support: Sequence[str],
    per_word: int | None,
    fills_gaps: bool,
    share: float,
    ratio: float | None,
) -> ContextQuery:
    """Select one language's rows of `senses.support_samples`. See `Mu` for the parameters."""
    query = f"""
        select {_COLUMNS}, page_id as article_id, is_translated, fold from senses.support_samples
        where {_PLAN_FILTER} and support_lang = %(support_lang)s and turn <= least(
            round(%(share)s::numeric * sample_count), round(%(ratio)s::numeric * reference_count)
        )
    """
    if per_word:
        query += f"""
            and ((word, support_lang, coalesce(fold, -1)) in (
                select word, support_lang, coalesce(fold, -1) from ({_CHEAPEST_LANGUAGES}) as ranked
            )) is true  -- which keeps this a hashed test, run once, and not a join
        """
    elif not fills_gaps:
        query += f"""
            and (word, sense) not in (
                select word, sense from senses.sense_gaps
                where {WORD_ROWS} and support_lang = any(%(support)s)
            )
        """
    parameters = {"support_lang": support_lang, "purpose": purpose, "support": list(support)}
    settings = {"per_word": per_word, "fills_gaps": fills_gaps, "share": share, "ratio": ratio}
    return ContextQuery(query, parameters | settings)


_CHEAPEST_LANGUAGES = f"""
    select word, support_lang, fold from (
        select *, row_number() over (partition by word, fold order by place) as rank
        from senses.support_ranks where {_PLAN_FILTER} and support_lang = any(%(support)s)
    ) as candidates
    where rank <= %(per_word)s
"""


def find_cheapest_languages(
    dataset: DatasetSpec, candidates: Sequence[str], per_word: int, *, fills_gaps: bool
) -> list[str]:
    """Return the languages among any word's `per_word` lowest in translation cost."""
    settings = {"purpose": "train", "fills_gaps": fills_gaps, "per_word": per_word}
    cheapest = ContextQuery(_CHEAPEST_LANGUAGES, {"support": list(candidates), **settings})
    batches = cheapest.run(dataset, "select distinct support_lang from selection")
    return sorted({lang for rows in batches for (lang,) in rows})

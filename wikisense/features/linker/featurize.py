"""Fill the linker's feature tables. Completed batches are kept, so a stopped run resumes."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import batched, groupby
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from wikisense.corpora.dataset import DatasetSpec
from wikisense.db.locks import hold_advisory_lock
from wikisense.features.articles import MAX_ARTICLES
from wikisense.features.linker import extraction
from wikisense.features.linker.articles import read_articles, tokenize_documents
from wikisense.features.linker.extraction import AnchorRow
from wikisense.features.linker.knowledge_base import VOCABULARY
from wikisense.features.linker.phrase_keys import PrefixFilter
from wikisense.features.linker.store import (
    NO_FOLD,
    TEST_FOLD,
    FeatureSet,
    read_vocabulary,
    write_form_frequencies,
)
from wikisense.features.linker.support import extract_support_records
from wikisense.features.linker.tables import Array, Table
from wikisense.features.linker.vocabulary import Vocabulary
from wikisense.features.topic_learning import fit_lsa_embeddings
from wikisense.inventory.pin import DataPin
from wikisense.inventory.wikis import Wiki
from wikisense.nlp.stems import get_stemmer_name
from wikisense.nlp.words import get_lemmatiser_name
from wikisense.runtime.executors import map_tasks
from wikisense.runtime.names import WIKIPEDIA
from wikisense.runtime.progress import show_progress
from wikisense.runtime.serialization import compute_fingerprint, serialize

# Raise this when the records change.
REVISION = 1
LINKS_PER_SHARD = 400_000
ARTICLES_PER_BATCH = 500
NAMES_PER_BATCH = 50_000
# Link probabilities are counted in about this many articles, which bounds the records.
MAX_COUNTED_ARTICLES = 200_000
_COMPLETE = "complete"

# A supporting wiki in the same language adds its forms, so that they can be detected.
_ANCHORS = """
    select form, name, sense, is_title::int + 2 * is_redirect::int + 4 * is_qualified_title::int
        + 8 * is_disambiguation_entry::int as sources
    from features.linker_names where lang = %(lang)s
    union all
    select names.form, null, counterparts.to_sense, 0
    from features.linker_names as names
    join features.linker_counterparts as counterparts using (lang, sense)
    where lang = any(%(same_language)s) and counterparts.to_lang = %(lang)s
    order by 1, 3, 4
"""
_ARTICLES = """
    select fold, page_id, title from features.linker_articles where lang = %(lang)s order by 1, 2
"""
# An article is held out together with its counterpart, which may have the same content.
_SUPPORT_ARTICLES = f"""
    select coalesce(own.fold, {NO_FOLD}), articles.page_id, articles.title
    from features.linker_articles as articles
    left join features.linker_counterparts as counterparts
        on (counterparts.lang, counterparts.sense, counterparts.to_lang)
            = (articles.lang, articles.title, %(lang)s)
    left join features.linker_articles as own
        on (own.lang, own.page_id) = (%(lang)s, counterparts.to_page_id)
    where articles.lang = %(source)s order by 1, 2
"""
_ENTITIES = """
    select page_id, jsonb_strip_nulls(jsonb_build_object(
        'sense', sense, 'url', url, 'wikidata_id', wikidata_id, 'description', description,
        'gloss', gloss, 'titles', titles
    ))
    from features.linker_entities where lang = %(lang)s order by sense
"""


class _ArticleBatch(NamedTuple):
    name: str
    fold: int
    titles: dict[int, str]
    is_counted: bool


def featurize_wiki(
    pin: DataPin, wiki: Wiki, support: Sequence[Wiki], jobs: int | None
) -> FeatureSet:
    """Return the feature set of `wiki` with `support`, after computing whatever it lacks."""
    with pin, hold_advisory_lock(pin.db, f"linker features {wiki.lang}"):
        features = _open_feature_set(pin, wiki, support)
        if features.read_component(_COMPLETE) is not None:
            return features
        if features.read_component(VOCABULARY) is None:
            _extract_names(features, _fit_vocabulary(pin, wiki, jobs), support, jobs)
        for source in (wiki, *support):
            _extract_articles(features, source, jobs)
        if not support:
            with show_progress(f"Counting forms ({wiki.lang})", features.shard_count) as advance:
                for shard in range(features.shard_count):
                    write_form_frequencies(features, shard)
                    advance(1)
        features.write_component(_COMPLETE, b"")
    return features


def _open_feature_set(pin: DataPin, wiki: Wiki, support: Sequence[Wiki]) -> FeatureSet:
    tools = get_stemmer_name(wiki.content_lang), get_lemmatiser_name(wiki.content_lang)
    values = {
        "lang": wiki.lang,
        "support": ",".join(other.lang for other in support),
        "key": compute_fingerprint(
            REVISION, tools, [source.fingerprint for source in (wiki, *support)]
        ),
        "sources": [source.lang for source in (wiki, *support)],
    }
    same_set = "lang = %(lang)s and support = %(support)s"
    select = f"""
        select set_id, shard_count from features.linker_sets
        where {same_set} and fingerprint = %(key)s
    """
    insert = f"""
        insert into features.linker_sets (lang, support, fingerprint, shard_count)
        select %(lang)s, %(support)s, %(key)s, 1 + sum(link_count) / {LINKS_PER_SHARD}
        from senses.entities where lang = any(%(sources)s) returning set_id, shard_count
    """
    with pin.db.connect() as connection:
        if (row := connection.execute(select, values).fetchone()) is None:
            connection.execute(f"delete from features.linker_sets where {same_set}", values)
            if not support:
                delete = "delete from features.form_frequencies where lang = %(lang)s"
                connection.execute(delete, values)
            [row] = connection.execute(insert, values)
    return FeatureSet(pin, row[0], str(values["key"]), wiki.lang, row[1])


def _fit_vocabulary(pin: DataPin, wiki: Wiki, jobs: int | None) -> Vocabulary:
    query = """
        select page_id from features.linker_articles where lang = %s and fold <> %s
        order by sample_rank limit %s
    """
    with pin.db.connect() as connection:
        rows = connection.execute(query, [wiki.lang, TEST_FOLD, MAX_ARTICLES])
        page_ids = sorted(page_id for (page_id,) in rows)
    dataset = DatasetSpec(pin.db, WIKIPEDIA, wiki.lang, wiki, ())
    embeddings = fit_lsa_embeddings(dataset, page_ids, np.empty(0, np.int64), jobs)
    return Vocabulary.from_embeddings(embeddings, wiki.content_lang)


def _extract_names(
    features: FeatureSet, vocabulary: Vocabulary, support: Sequence[Wiki], jobs: int | None
) -> None:
    same_language = [wiki.lang for wiki in support if wiki.content_lang == vocabulary.language]
    parameters = {"lang": features.lang, "same_language": same_language}
    anchor_count = _count_rows(features, _ANCHORS, parameters)
    jobs = jobs if anchor_count > NAMES_PER_BATCH else 1
    # Names need term ids but no vectors, which would be sent with every task.
    encoder = Vocabulary(vocabulary.language, vocabulary.stems, vocabulary.idf, np.empty(0))
    prefixes = PrefixFilter.make_empty(anchor_count)
    with show_progress(f"Indexing forms ({features.lang})", anchor_count) as advance:
        task = partial(_store_names, features, encoder)
        for row_count, keys in map_tasks(
            task, _stream_batches(features, _ANCHORS, parameters), jobs=jobs
        ):
            prefixes.add(keys)
            advance(row_count)
    with show_progress(f"Indexing entities ({features.lang})", None) as advance:
        store = partial(_store_titles, features, encoder)
        for row_count in map_tasks(
            store, _stream_batches(features, _ENTITIES, parameters), jobs=jobs
        ):
            advance(row_count)
    header = {"prefixes": prefixes.bits, "shard_count": features.shard_count}
    features.write_component(VOCABULARY, serialize(vocabulary.get_state() | header))


def _count_rows(features: FeatureSet, query: str, parameters: Mapping[str, Any]) -> int:
    with features.db.connect() as connection:
        unordered = query.rpartition("order by")[0]
        [(count,)] = connection.execute(f"select count(*) from ({unordered}) as rows", parameters)
    return int(count)


def _stream_rows(features: FeatureSet, query: str, parameters: Mapping[str, Any]) -> Iterator[Any]:
    with features.db.connect() as connection, connection.cursor("linker_rows") as cursor:
        connection.execute("set local cursor_tuple_fraction = 1; set local jit = off")
        cursor.itersize = NAMES_PER_BATCH
        yield from cursor.execute(query, parameters)


def _stream_batches(
    features: FeatureSet, query: str, parameters: Mapping[str, Any]
) -> Iterator[tuple[int, Sequence[Any]]]:
    rows = _stream_rows(features, query, parameters)
    return enumerate(batched(rows, NAMES_PER_BATCH, strict=False))


def _store_names(
    features: FeatureSet, vocabulary: Vocabulary, task: tuple[int, Sequence[Any]]
) -> tuple[int, Array]:
    index, rows = task
    tables, prefixes = extraction.extract_names(list(map(AnchorRow._make, rows)), vocabulary)
    features.write_records(f"names {index}", NO_FOLD, tables)
    return len(rows), prefixes


def _store_titles(
    features: FeatureSet, vocabulary: Vocabulary, task: tuple[int, Sequence[Any]]
) -> int:
    index, rows = task
    features.write_records(f"titles {index}", NO_FOLD, extraction.extract_titles(rows, vocabulary))
    return len(rows)


def _extract_articles(features: FeatureSet, source: Wiki, jobs: int | None) -> None:
    article_count = _count_rows(features, _ARTICLES, {"lang": source.lang})
    batches = _list_article_batches(features, source, 1 + article_count // MAX_COUNTED_ARTICLES)
    jobs = jobs if article_count > ARTICLES_PER_BATCH else 1
    description = f"Reading links in context ({source.lang})"
    with closing(batches), show_progress(description, article_count) as advance:
        for count in map_tasks(partial(_store_articles, features, source), batches, jobs=jobs):
            advance(count)


def _list_article_batches(
    features: FeatureSet, source: Wiki, counting_stride: int
) -> Generator[_ArticleBatch]:
    """Yield the batches that are not stored yet. A batch has articles of one fold."""
    query = _ARTICLES if source.lang == features.lang else _SUPPORT_ARTICLES
    stored = features.list_batches()
    rows = _stream_rows(features, query, {"lang": features.lang, "source": source.lang})
    for fold, fold_rows in groupby(rows, itemgetter(0)):
        for index, batch in enumerate(batched(fold_rows, ARTICLES_PER_BATCH, strict=False)):
            if (name := f"{source.lang} {fold} {index}") not in stored:
                titles = {page_id: title for _, page_id, title in batch}
                yield _ArticleBatch(name, fold, titles, (index + fold) % counting_stride == 0)


def _store_articles(features: FeatureSet, source: Wiki, task: _ArticleBatch) -> int:
    if source.lang == features.lang:
        tables = _extract_article_records(features, task)
    else:
        vocabulary, page_ids = read_vocabulary(features)[0], list(task.titles)
        tables = extract_support_records(features.db, features.lang, source, page_ids, vocabulary)
    features.write_records(task.name, task.fold, tables)
    return len(task.titles)


def _extract_article_records(features: FeatureSet, task: _ArticleBatch) -> dict[str, Table]:
    vocabulary, prefixes = read_vocabulary(features)
    articles = read_articles(features.db, features.lang, list(task.titles))
    page_ids = np.array([article[0].page_id for article in articles])
    linked = tokenize_documents(articles, vocabulary)
    titles = [task.titles[page_id] for page_id in page_ids.tolist()]
    tables = {
        "anchors": extraction.extract_anchors(linked),
        "contexts": Table.concatenate(
            [
                extraction.extract_link_contexts(linked, page_ids),
                extraction.extract_lead_contexts(linked.tokens, page_ids, titles),
            ]
        ),
        "articles": extraction.extract_article_vectors(linked.tokens, page_ids),
    }
    if task.is_counted:
        tables["frequencies"] = extraction.extract_frequencies(linked, prefixes)
    return tables

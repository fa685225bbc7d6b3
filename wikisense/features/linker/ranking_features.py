"""The ranker's input: a row of features for each candidate of each mention."""

from dataclasses import dataclass

import numpy as np

from wikisense.features.linker import context_features
from wikisense.features.linker.candidates import Candidates
from wikisense.features.linker.context_features import Features, Pairs
from wikisense.features.linker.knowledge_base import KnowledgeBase, NameSource, decode_counts
from wikisense.features.linker.tables import Array, ListColumn
from wikisense.features.linker.token_batch import Case, Spans, TokenBatch
from wikisense.features.linker.vocabulary import NO_TERM

# These describe the mention or its text, and are equal for all its candidates.
_NOT_COMPARED = ("_length", "is_", "has_")


@dataclass(frozen=True)
class RankingFeatures:
    """`by_mention` lists each mention's entities by descending prior: one per element below."""

    by_mention: ListColumn
    prior: Array
    features: Features


def compute_ranking_features(
    kb: KnowledgeBase,
    batch: TokenBatch,
    spans: Spans,
    candidates: Candidates,
    *,
    context: Array,
    mentions: Array,
) -> RankingFeatures:
    """Return the features of the spans `mentions`. Both it and `context` index `spans`."""
    mention_forms = candidates.forms.indices[mentions]
    entities = candidates.by_form
    by_mention = ListColumn(entities.offsets, np.arange(len(entities.values))).take(mention_forms)
    rows = by_mention.values
    keys, entity_rows = np.unique(entities.values, return_inverse=True)
    pairs = Pairs(
        spans.take(mentions),
        mention_forms,
        by_mention,
        by_mention.rows,
        entity_rows[rows],
        entity_rows,
        kb.entities.look_up(keys, ["terms", "neighbors", "articles"]),
        kb.titles.look_up(keys, ["terms"]),
    )
    prior = candidates.prior[rows].astype(np.float32)
    of_context = context_features.compute_text_features(
        kb, batch, pairs
    ) | context_features.compute_graph_features(batch, pairs, candidates, spans, context)
    of_candidate = _compute_candidate_features(candidates, pairs)
    of_mention = _compute_mention_features(kb, batch, pairs.mentions)
    spellings = batch.get_spelling_keys(pairs.mentions)[pairs.mention_rows]
    features = (
        {name: values[rows] for name, values in of_candidate.items()}
        | {name: values[pairs.mention_rows] for name, values in of_mention.items()}
        | {"is_exact_title": spellings == pairs.titles.records["spelling"][pairs.entity_rows]}
        | context_features.compute_neighbor_features(batch, pairs, candidates)
        | of_context
        | _compare_candidates(of_context, prior, by_mention)
    )
    return RankingFeatures(ListColumn(by_mention.offsets, entities.values[rows]), prior, features)


def _compute_candidate_features(candidates: Candidates, pairs: Pairs) -> Features:
    """Return the features that do not depend on the context, for each element of `candidates`."""
    rows, statistics = candidates.form_rows, candidates.statistics
    entities = pairs.entities.records.take(pairs.candidate_entity_rows)
    titles = pairs.titles.records.take(pairs.candidate_entity_rows)
    links = candidates.entity_links

    def sum_by_form(values: Array) -> Array:
        return np.bincount(rows, values)[rows]

    features = {
        "log_prior": np.log(candidates.prior),
        "is_first": np.arange(len(rows)) == candidates.by_form.offsets[rows],
        "candidate_count": np.log(candidates.by_form.lengths[rows]),
        "entity_links": np.log1p(links),
        "entity_articles": np.log1p(decode_counts(entities["articles"])),
        "entity_link_fraction": np.sqrt(links / (sum_by_form(links) + 1)),
        "entity_lowercase_fraction": (decode_counts(entities["lowercase_links"]) + 0.2)
        / (links + 1),
        "form_given_entity": np.sqrt(candidates.form_links / (links + 1)),
        "lemma_given_entity": np.sqrt(candidates.lemma_links / (links + 1)),
        "has_article": titles["page_id"] > 0,
        "has_qualifier": titles["has_qualifier"],
        "is_inflected": (candidates.forms.keys != candidates.forms.lemma_keys)[rows],
        "link_probability": np.log(statistics.link_probability[rows] + 1e-5),
        "lemma_link_probability": np.log(statistics.lemma_link_probability[rows] + 1e-5),
        "form_articles": np.log1p(statistics.article_count[rows]),
        "form_lowercase_fraction": statistics.lowercase_fraction[rows],
    }
    for name in ("case_links", "form_links", "lemma_links"):
        counts = getattr(candidates, name)
        total = sum_by_form(counts)
        features[name], features[f"{name}_total"] = np.log1p(counts), np.log1p(total)
        features[f"{name}_fraction"] = counts / (total + 0.5)
        features[f"{name}_log_fraction"] = np.log((counts + 0.1) / (total + 1))
    for name, counts in zip(("first_word", "last_word"), candidates.partial_links.T, strict=True):
        features[f"{name}_links"] = np.log1p(counts)
        features[f"{name}_fraction"] = counts / (sum_by_form(counts) + 1)
    for source in NameSource:
        name = str(source.name).lower()
        features[f"is_{name}"] = candidates.sources & source > 0
        features[f"is_lemma_{name}"] = candidates.lemma_sources & source > 0
    features["title_count"] = sum_by_form(features["is_title"] | features["is_lemma_title"])
    for case in Case:
        features[f"is_{case.name.lower()}"] = candidates.forms.cases[rows] == case
    return features


def _compute_mention_features(kb: KnowledgeBase, batch: TokenBatch, mentions: Spans) -> Features:
    is_capitalized = (batch.cases == Case.CAPITALIZED) | (batch.cases == Case.UPPER)
    capitals, words = (
        np.bincount(batch.documents, mask) for mask in (is_capitalized, batch.is_word)
    )
    documents = batch.documents[mentions.firsts]
    features = {
        "position": np.log1p(mentions.firsts - batch.documents.searchsorted(documents)),
        "is_first_word_function_word": batch.terms[mentions.firsts] == NO_TERM,
        "token_count": np.log(mentions.lasts - mentions.firsts),
        "capitalized_fraction": (capitals / (words + 1))[documents],
    }
    neighbors = batch.find_neighbors(mentions)
    keys, rows = np.unique(batch.keys[neighbors], return_inverse=True)
    records = kb.forms.look_up(keys).records
    for column, side in enumerate(("left", "right")):
        tokens, token_rows = neighbors[:, column], rows[:, column]
        occurrences = decode_counts(records["occurrences"])[token_rows] * (tokens >= 0)
        links = decode_counts(records["adjacent_links"][:, column])[token_rows] * (tokens >= 0)
        features[f"{side}_frequency"] = np.log1p(occurrences)
        # How often this token is next to a link: a noun follows "the", and rarely "will".
        features[f"{side}_link_rate"] = np.log((links + 0.5) / (occurrences + 10))
        features[f"is_{side}_capitalized"] = is_capitalized[tokens] & (tokens >= 0)
        features[f"is_{side}_word"] = batch.is_word[tokens] & (tokens >= 0)
    return features


def _compare_candidates(features: Features, prior: Array, by_mention: ListColumn) -> Features:
    """Return each feature's difference from its mention's best and prior-weighted mean value."""
    lengths = by_mention.lengths
    starts, lengths = by_mention.offsets[:-1][lengths > 0], lengths[lengths > 0]
    differences = {}
    for name, values in features.items():
        if not any(part in name for part in _NOT_COMPARED):
            best, mean = (
                np.maximum.reduceat(values, starts),
                np.add.reduceat(values * prior, starts),
            )
            differences[f"{name}_below_best"] = best.repeat(lengths) - values
            differences[f"{name}_above_mean"] = values - mean.repeat(lengths)
    return differences

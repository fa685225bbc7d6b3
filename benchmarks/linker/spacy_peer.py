"""spaCy's EntityLinker, trained on the same dump and scored on the same held-out links.

It gets our candidates, priors and LSA entity vectors, from a knowledge base without the test
articles, so only the rankers differ. Its other settings are spaCy's defaults.
"""

import random
from collections.abc import Iterator
from itertools import batched, islice
from typing import NamedTuple

import numpy as np
import spacy
from spacy.kb import InMemoryLookupKB
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from wikisense.db.database import Database
from wikisense.features.linker.knowledge_base import KnowledgeBase
from wikisense.features.linker.phrase_keys import hash_strings
from wikisense.features.linker.store import TEST_FOLD, FeatureSet
from wikisense.features.linker.tables import ListColumn
from wikisense.features.linker.vocabulary import DIMENSIONS, make_term_matrix
from wikisense.models.linker.model import rank_candidates
from wikisense.models.linker.ranker import Ranker
from wikisense.runtime.progress import show_progress
from wikisense.training.linker.examples import build_examples, open_knowledge_base, read_fold
from wikisense.training.linker.fitting import get_ranker
from wikisense.training.linker.runs import LinkerJob

HEADINGS = ["wiki", "links", "prior %", "spaCy %", "linker %", "errors, of spaCy's"]
TRAINING_LINKS = 12_000
TEST_LINKS = 4_000
EPOCHS = 2
CONTEXT_CHARACTERS = 300


class AmbiguousLink(NamedTuple):
    text: str
    start: int
    end: int
    sense: str
    priors: dict[str, float]
    our_answer: str


def read_links(
    features: FeatureSet, kb: KnowledgeBase, ranker: Ranker, folds: range
) -> Iterator[AmbiguousLink]:
    """Yield the links that `evaluate` counts, each with the text around it."""
    for documents in (batch for fold in folds for batch in read_fold(features, fold, 5_000)):
        examples = build_examples(kb, documents)
        ranking, ranked = examples.ranking, rank_candidates(ranker, examples.ranking)
        details = kb.read_details(ranking.by_mention.values)
        titles = [details[key]["sense"] for key in ranking.by_mention.values.tolist()]
        for index, (paragraph, link) in enumerate(examples.linked.links):
            rows = slice(*ranking.by_mention.offsets[index : index + 2])
            if len(titles[rows]) > 1 and link.sense in titles[rows]:
                offset = max(0, link.start - CONTEXT_CHARACTERS)
                yield AmbiguousLink(
                    paragraph.text[offset : link.end + CONTEXT_CHARACTERS],
                    link.start - offset,
                    link.end - offset,
                    link.sense,
                    dict(zip(titles[rows], (ranking.prior[rows] * 0.999).tolist(), strict=True)),
                    titles[ranked.rows[rows.start]],
                )


def make_doc(nlp: Language, link: AmbiguousLink, *, is_gold: bool = False) -> Doc:
    """The mention is one token, so that spaCy's tokenization cannot misalign it."""
    before, after = nlp.tokenizer(link.text[: link.start]), nlp.tokenizer(link.text[link.end :])
    words = [*(t.text for t in before), link.text[link.start : link.end], *(t.text for t in after)]
    doc = nlp.get_pipe("sentencizer")(Doc(nlp.vocab, words=words))
    mention = doc[len(before) : len(before) + 1]
    doc.ents = [spacy.tokens.Span(doc, mention.start, mention.end, "LINK", link.sense * is_gold)]
    return doc


def build_spacy_kb(
    nlp: Language, kb: KnowledgeBase, links: list[AmbiguousLink]
) -> InMemoryLookupKB:
    aliases = {link.text[link.start : link.end]: link.priors for link in links}
    titles = sorted({title for link in links for title in link.priors})
    keys, rows = np.unique(hash_strings(titles), return_inverse=True)
    stored = kb.entities.look_up(keys, ["terms"]).lists["terms"]
    terms = ListColumn(stored.offsets, stored.values["term"])
    vectors = kb.vocabulary.embed(make_term_matrix(terms, stored.values["weight"]))[rows]
    # spaCy divides by the norm, and would choose the resulting NaN.
    vectors[~vectors.any(axis=1)] = DIMENSIONS**-0.5
    spacy_kb = InMemoryLookupKB(nlp.vocab, DIMENSIONS)
    spacy_kb.set_entities(titles, [1] * len(titles), vectors.tolist())
    for alias, priors in aliases.items():
        spacy_kb.add_alias(alias, list(priors), list(priors.values()))
    return spacy_kb


def compare_with_spacy(db: Database, lang: str) -> list[object]:
    features = LinkerJob(db, lang, [], None).featurize()
    ranker, generator = get_ranker(features, None), random.Random(0)
    with open_knowledge_base(features, {TEST_FOLD}, None) as kb:
        test = list(read_links(features, kb, ranker, range(TEST_FOLD, TEST_FOLD + 1)))
        test = generator.sample(test, min(TEST_LINKS, len(test)))
        training = list(islice(read_links(features, kb, ranker, range(1, 10)), TRAINING_LINKS))
        spacy.util.fix_random_seed(0)
        nlp = spacy.blank(kb.vocabulary.language)
        nlp.add_pipe("sentencizer")
        component = nlp.add_pipe("entity_linker", config={"entity_vector_length": DIMENSIONS})
        spacy_kb = build_spacy_kb(nlp, kb, training + test)
    component.set_kb(lambda _: spacy_kb)
    examples = [
        Example(make_doc(nlp, link), make_doc(nlp, link, is_gold=True)) for link in training
    ]
    optimizer = nlp.initialize(lambda: examples[:100])
    with show_progress(f"Training spaCy's linker ({lang})", EPOCHS * len(examples)) as advance:
        for _ in range(EPOCHS):
            generator.shuffle(examples)
            for batch in batched(examples, 32, strict=False):
                component.update(list(batch), drop=0.1, sgd=optimizer)
                advance(len(batch))
    docs = component.pipe(make_doc(nlp, link) for link in test)
    answers = [
        (next(iter(link.priors)), doc.ents[0].kb_id_, link.our_answer)
        for link, doc in zip(test, docs, strict=True)
    ]
    is_correct = np.array(answers) == np.array([[link.sense] for link in test])
    prior, peer, linker_accuracy = (100 * is_correct.mean(axis=0)).tolist()
    return [lang, len(test), prior, peer, linker_accuracy, (100 - linker_accuracy) / (100 - peer)]

"""Fit the weights of the linker's abstention model, on labelled spans of training articles.

    python -m benchmarks.linker.fit_abstention           # print the weights
    python -m benchmarks.linker.fit_abstention sample    # print spans to label

The configured database must have the sample corpus and Simple English. The articles are held out
of the knowledge base, so that their text is as new to it as a user's.
"""

import random
import sys
from collections.abc import Iterator

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

from benchmarks.linker.labels import LabelledSpan, print_for_labelling, read_labels
from benchmarks.linker.public_sets import compute_calibration_error
from wikisense.db.database import open_database
from wikisense.features.linker.store import TEST_FOLD
from wikisense.inference.linker_stages import LinkAbstentionModel, make_linker_stages
from wikisense.inference.sections import Paragraph, Section
from wikisense.models.linker.model import LinkerModel
from wikisense.nlp.tokens import tokenize
from wikisense.training.linker.examples import open_knowledge_base, read_fold
from wikisense.training.linker.fitting import get_ranker
from wikisense.training.linker.runs import LinkerJob

SAMPLE_SIZES = {"en": 330, "fr": 270, "simple": 240}
FOLD = 9
ARTICLE_COUNT = 200
PARAGRAPHS_PER_ARTICLE = 6


def list_spans(lang: str) -> Iterator[tuple[LabelledSpan, str, dict[str, float]]]:
    """Yield every detected span, with its paragraph's text and its features."""
    features = LinkerJob(open_database(), lang, [], None).featurize()
    with open_knowledge_base(features, {TEST_FOLD, FOLD}, None) as kb:
        stages = make_linker_stages(LinkerModel(kb, get_ranker(features, None), {}), 0, 0, 1)
        assert isinstance(stages.abstention_model, LinkAbstentionModel)
        language, sections, sources = kb.vocabulary.language, [], {}
        for document in (
            each for batch in read_fold(features, FOLD, ARTICLE_COUNT) for each in batch
        ):
            rows = document[-PARAGRAPHS_PER_ARTICLE:]
            paragraphs = [Paragraph(0, tokenize(row.text, language), language) for row in rows]
            sources |= dict(zip(paragraphs, rows, strict=True))
            sections.append(Section("", paragraphs))
        for section, spans in zip(sections, stages.detector.detect_spans(sections), strict=True):
            section.spans = spans
        candidates = stages.candidate_generator.generate_candidates(sections)
        scores = stages.scorer.score_candidates(sections, candidates)
        indices, columns = stages.abstention_model.compute_features(scores)
        entities = scores.ranked.by_mention.values[scores.ranked.by_mention.offsets[indices]]
        details = kb.read_details(entities)
        for row, (index, entity) in enumerate(zip(indices, entities.tolist(), strict=True)):
            span = candidates.spans[index]
            source = sources[span.paragraph]
            location = source.page_id, source.paragraph_no, span.start, span.end
            values = {name: float(column[row]) for name, column in columns.items()}
            yield LabelledSpan(lang, *location, details[entity]["sense"]), source.text, values


def print_sample() -> None:
    for lang, size in SAMPLE_SIZES.items():
        for span, text, _ in random.Random(0).sample(list(list_spans(lang)), size):
            print_for_labelling(span, text)


def print_weights() -> None:
    labels = read_labels("linker-dev.tsv")
    rows = [
        (values, labels[span])
        for lang in SAMPLE_SIZES
        for span, _, values in list_spans(lang)
        if span in labels
    ]
    X, y = np.array([list(values.values()) for values, _ in rows]), np.array([y for _, y in rows])
    model = LogisticRegression(alpha=0.5, fit_intercept=False, max_iter=1_000)
    held_out = cross_val_predict(model, X, y, cv=10, method="predict_proba")[:, 1]
    print(
        f"{len(y)} of {len(labels)} labels are of the current answer; {y.mean():.1%} are correct."
    )
    print(f"Cross-validated calibration error: {compute_calibration_error(held_out, y):.3f}")
    for threshold in (0.35, 0.45, 0.55, 0.65):
        is_answered = held_out >= threshold
        precision, recall = y[is_answered].mean(), is_answered[y].mean()
        print(f"Threshold {threshold}: precision {precision:.1%}, recall {recall:.1%}")
    weights = model.fit(X, y).coef_[0].round(2).tolist()
    print("WEIGHTS =", dict(zip(rows[0][0], weights, strict=True)))


if __name__ == "__main__":
    print_sample() if sys.argv[1:] == ["sample"] else print_weights()

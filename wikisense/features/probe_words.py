"""Choose the vocabulary of the paragraphs on which extractors are probed."""

from collections import Counter

from wikisense.corpora.dataset import DATASET_ROWS, DatasetSpec
from wikisense.features.probes import MAX_PROBE_WORDS
from wikisense.nlp.tokens import tokenize

SAMPLED_WORD_COUNT = 40
SAMPLED_TEXT_COUNT = 1_000
# Probes are stored in model files, so they must not reveal an imported corpus's rare words.
MIN_IMPORTED_TEXT_COUNT = 3


def read_probe_words(dataset: DatasetSpec) -> list[str]:
    """Return the most frequent words in a seeded sample of the dataset's examples."""
    sample = dataset.with_words(dataset.words[:: 1 + len(dataset.words) // SAMPLED_WORD_COUNT])
    query = f"""
        select text from senses.examples where {DATASET_ROWS}
        group by text order by md5(text) limit {SAMPLED_TEXT_COUNT}
    """
    with dataset.db.connect() as connection:
        texts = [text for (text,) in connection.execute(query, sample.parameters)]
    counts = Counter(
        token
        for text in texts
        for token in dict.fromkeys(tokenize(text, dataset.language).surfaces)
        if token[0].isalpha()
    )
    min_count = 1 if dataset.is_wikipedia else MIN_IMPORTED_TEXT_COUNT
    words = [word for word, count in counts.most_common(MAX_PROBE_WORDS) if count >= min_count]
    return words or list(sample.words)

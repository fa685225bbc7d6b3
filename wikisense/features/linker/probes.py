"""Check that the stemmer and the lemmatiser still give the output that a linker was trained on."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from wikisense.errors import MissingDependencyError
from wikisense.features.linker.token_batch import TokenBatch
from wikisense.features.linker.vocabulary import Vocabulary
from wikisense.nlp.tokens import tokenize
from wikisense.runtime.schema import Array

MAX_PROBE_WORDS = 1_000
# A changed lemma only changes which inflected forms have candidates.
_MAX_CHANGED_LEMMA_FRACTION = 0.02
PROBES_SCHEMA = {"text": str, "terms": Array("i", "tokens"), "lemmas": Array("u", "tokens")}


def record_probes(vocabulary: Vocabulary, texts: Sequence[str]) -> dict[str, Any]:
    """Record the terms and lemmas of some distinct words of `texts`."""
    keys = tokenize(" ".join(texts), vocabulary.language).keys
    words = list(dict.fromkeys(filter(str.isalpha, keys)))[:MAX_PROBE_WORDS]
    return _compute_output(vocabulary, " ".join(sorted(words)))


def verify_probes(vocabulary: Vocabulary, expected: Mapping[str, Any]) -> None:
    actual = _compute_output(vocabulary, expected["text"])
    if not np.array_equal(actual["terms"], expected["terms"]):
        tool = "stemmer (PyStemmer)"
    elif (actual["lemmas"] != expected["lemmas"]).sum() > _MAX_CHANGED_LEMMA_FRACTION * len(
        expected["lemmas"]
    ):
        tool = "lemmatiser (simplemma)"
    else:
        return
    raise MissingDependencyError(
        f"The {tool} no longer gives the output that this linker was trained on. "
        "Train the linker again, or restore the release that it was trained with."
    )


def _compute_output(vocabulary: Vocabulary, text: str) -> dict[str, Any]:
    batch = TokenBatch([[tokenize(text, vocabulary.language)]], vocabulary)
    return {"text": text, "terms": batch.terms, "lemmas": batch.lemma_keys}

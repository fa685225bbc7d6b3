"""Check that an extractor still computes the features that a model was trained on.

Training records the extractor's output for a few synthetic paragraphs, and loading recomputes it.
A library upgrade is thus refused only if it changes that output.
"""

import zlib
from collections.abc import Mapping, Sequence
from itertools import batched

import numpy as np

from wikisense.errors import MissingDependencyError
from wikisense.features.extractor import Extractor, FeatureVector, Occurrence
from wikisense.features.reference_stems import has_stemmer_changed
from wikisense.nlp.tokens import tokenize
from wikisense.runtime.schema import Array, ListOf, MapOf
from wikisense.runtime.serialization import State

# The context window of `topics` is 15 words on either side of the target.
WORDS_PER_PROBE = 31
MAX_PROBE_WORDS = 64 * WORDS_PER_PROBE
PROJECTION_COUNT = 4
# Vectors are float16, and BLAS implementations differ in the last bits.
VECTOR_TOLERANCE = 0.01

OUTPUT_SCHEMA = {
    "local": Array("u", "probes"),
    "context": Array("u", "probes"),
    "vectors": Array("f", "probes", PROJECTION_COUNT),
}
PROBES_SCHEMA = {"texts": ListOf(str, "probes"), "outputs": MapOf(OUTPUT_SCHEMA)}


def record_probes(extractors: Mapping[str, Extractor], words: Sequence[str]) -> State:
    """Record each extractor's output for paragraphs made of `words`, in a seeded order."""
    shuffled = np.random.default_rng(0).permutation(sorted(words[:MAX_PROBE_WORDS])).tolist()
    texts = [" ".join(batch) for batch in batched(shuffled, WORDS_PER_PROBE, strict=False)]
    outputs = {
        name: compute_probe_output(target, texts)
        for name, extractor in extractors.items()
        if texts and (target := extractor.get_probe_target())
    }
    return {"texts": texts, "outputs": outputs}


def verify_extractor(name: str, extractor: Extractor, probes: State | None) -> None:
    """Raise MissingDependencyError if `extractor` now computes other features."""
    target = extractor.get_probe_target()
    for checked in (extractor, target or extractor):
        if checked.config["revision"] != checked.revision:
            cause = f"its revision was {checked.config['revision']}, and is {checked.revision}"
            raise _build_mismatch_error(name, checked, cause)
    if target is None:
        return
    if probes and name in probes["outputs"]:
        if not matches_probe_output(target, probes["texts"], probes["outputs"][name]):
            raise _build_mismatch_error(name, target, "its output for the same text has changed")
    elif (version := target.config.get("stemmer")) and has_stemmer_changed(
        version, target.language
    ):
        raise _build_mismatch_error(name, target, "its stemmer gives other stems")


def compute_probe_output(extractor: Extractor, texts: Sequence[str]) -> State:
    occurrences = []
    for text in texts:
        tokens = tokenize(text or ".", extractor.language)
        middle = len(tokens.starts) // 2
        occurrences.append(Occurrence(tokens, tokens.starts[middle], tokens.ends[middle], text))
    rows = extractor.extract(occurrences)
    return {
        "local": np.array([_hash_bag(row.local) for row in rows], np.uint32),
        "context": np.array([_hash_bag(row.context) for row in rows], np.uint32),
        "vectors": np.array(list(map(_project_vector, rows)), np.float32),
    }


def matches_probe_output(extractor: Extractor, texts: Sequence[str], expected: State) -> bool:
    actual = compute_probe_output(extractor, texts)
    return bool(
        np.array_equal(actual["context"], expected["context"])
        and (actual["local"] != expected["local"]).mean() <= extractor.probe_tolerance
        and np.allclose(actual["vectors"], expected["vectors"], VECTOR_TOLERANCE, VECTOR_TOLERANCE)
    )


def _hash_bag(names: Sequence[str]) -> int:
    return zlib.crc32("\n".join(sorted(names)).encode())


def _project_vector(row: FeatureVector) -> list[float]:
    angles = np.outer(np.arange(1, len(row.vector) + 1), np.arange(1, PROJECTION_COUNT + 1))
    projections: list[float] = (np.asarray(row.vector, np.float64) @ np.cos(angles)).tolist()
    return projections


def _build_mismatch_error(name: str, extractor: Extractor, cause: str) -> MissingDependencyError:
    libraries = filter(None, map(extractor.config.get, ("stemmer", "lemmatiser", "tagger")))
    return MissingDependencyError(
        f"The extractor {name} no longer computes the features that these models were trained "
        f"on: {cause}. Train them again, or restore what they were trained with "
        f"({', '.join(libraries) or 'the same extractor'})."
    )

"""Compare a model's answers with those that `write_fixtures.py` recorded."""

import pytest

from tests.releases import recording

# Mention rounds to four decimals, and BLAS implementations differ in the last bits.
TOLERANCE = 1e-3
# An encoder runs in bfloat16 or in float32, depending on the CPU.
ENCODER_TOLERANCE = 0.03
# `boosting` is refitted on loading, and its random trees differ between releases of scikit-learn.
REFITTED_TOLERANCE = 0.1


def get_tolerance(expected):
    if expected.get("is_refitted_randomly"):
        return REFITTED_TOLERANCE
    return ENCODER_TOLERANCE if "torch" in expected.get("modules", []) else TOLERANCE


def approximate_confidences(records, tolerance):
    return [
        record | {"confidence": pytest.approx(record["confidence"], abs=tolerance)}
        for record in records
    ]


def assert_same_mentions(expected, **options):
    """Compare every recorded field of Mention except `confidence`, with abstention disabled."""
    mentions = recording.collect_mentions(threshold=0, explain=expected["explain"], **options)
    fields = expected["mentions"][0].keys() - {"confidence", "evidence"}
    assert [{name: mention[name] for name in fields} for mention in mentions] == [
        {name: mention[name] for name in fields} for mention in expected["mentions"]
    ]
    assert expected.get("is_refitted_randomly") or [
        mention["evidence"] for mention in mentions
    ] == [
        mention["evidence"] and pytest.approx(mention["evidence"], abs=0.011)
        for mention in expected["mentions"]
    ]


def assert_same_probabilities(expected, **options):
    actual = recording.collect_probabilities(expected["words"], **options)
    assert actual == approximate_confidences(expected["probabilities"], get_tolerance(expected))


def assert_same_confidences(expected, **options):
    """Compare `confidence`, and the abstentions that follow from it at the default threshold."""
    actual = recording.collect_decisions(**options)
    assert actual == approximate_confidences(expected["decisions"], get_tolerance(expected))

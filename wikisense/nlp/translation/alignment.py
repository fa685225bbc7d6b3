"""Align the words of a sentence with those of its translation.

A multilingual encoder gives a word and its translation similar vectors in context, so this needs
no training and no dictionary, and works on any translator's output.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import batched
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
lazy import torch

from wikisense.encoder.files import (
    EncoderFiles,
    UnusableEncoderError,
    find_files,
    resolve_model_name,
)
from wikisense.encoder.model import Span, get_token_limit, load_pretrained
from wikisense.errors import MissingDependencyError
from wikisense.nlp.tokens import Tokens, is_word
from wikisense.runtime import config

DEFAULT_ALIGNER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

# Chosen on XL-WA's development sets. Later layers are slower, and align no better.
LAYERS = 5
INVERSE_TEMPERATURE = 20
DISTORTION = 4  # The penalty for words at opposite ends of the two sentences.
SINKHORN_ITERATIONS = 10
MIN_PROBABILITY = 0.35

SENTENCES_PER_BATCH = 16
PAIRS_PER_CHUNK = 512
MAX_GAP = 2  # Tokens between the parts of a translated phrase.

type Words = Sequence[str]
type Floats = NDArray[np.floating[Any]]


class AlignmentRequest(NamedTuple):
    """Requests the span of `target` that translates `source.text[start:end]`."""

    source: Tokens
    start: int
    end: int
    target: Tokens


def get_aligner_name() -> str:
    return resolve_model_name(config.read_environment().aligner or DEFAULT_ALIGNER)


def get_aligner_version(model: str) -> str:
    """Return the name and, as a directory can be overwritten, its checksum."""
    directory = Path(model)
    is_directory = directory.is_absolute() and directory.is_dir()
    return f"{model} {EncoderFiles(directory).compute_checksum()}" if is_directory else model


def require_aligner(model: str) -> None:
    """Raise if the model is unavailable, without loading it."""
    with _translate_encoder_errors(model):
        find_files(model)


def align(pairs: Sequence[tuple[Words, Words]], model: str | None = None) -> list[list[int | None]]:
    """For each word of each pair's first sentence, return the index of its translation, if any."""
    links = []
    for chunk in batched([(tuple(a), tuple(b)) for a, b in pairs], PAIRS_PER_CHUNK, strict=False):
        vectors = _embed({words for pair in chunk for words in pair}, model or get_aligner_name())
        links += [_match_words(vectors[source], vectors[target]) for source, target in chunk]
    return links


def align_spans(
    requests: Sequence[AlignmentRequest], model: str | None = None
) -> list[Span | None]:
    """Return the character offsets of each span's translation, or None where none is found."""
    pairs = [(request.source.surfaces, request.target.surfaces) for request in requests]
    return list(map(_find_translated_span, requests, align(pairs, model), strict=False))


def _find_translated_span(request: AlignmentRequest, links: Sequence[int | None]) -> Span | None:
    source, start, end, target = request
    first, last = source.get_token_span(start, end)
    target_indices = sorted(
        {j for j in links[first:last] if j is not None and is_word(target.surfaces[j])}
    )
    if not target_indices:
        return None
    # If the aligned tokens are not contiguous, use their longest run.
    run = max(
        np.split(target_indices, np.flatnonzero(np.diff(target_indices) > MAX_GAP + 1) + 1), key=len
    )
    return target.starts[run[0]], target.ends[run[-1]]


def _match_words(source: Floats, target: Floats) -> list[int | None]:
    if not len(source) or not len(target):
        return [None] * len(source)
    source_positions, target_positions = (
        (np.arange(len(side)) + 0.5) / len(side) for side in (source, target)
    )
    scores = INVERSE_TEMPERATURE * source @ target.T - DISTORTION * np.abs(
        source_positions[:, None] - target_positions
    )
    # Sinkhorn normalization approximates a one-to-one matching, so a mistranslated word that is
    # similar to nothing is still aligned with the remaining target word.
    probabilities = np.exp(scores)
    for _ in range(SINKHORN_ITERATIONS):
        probabilities /= probabilities.sum(axis=0)
        probabilities /= probabilities.sum(axis=1, keepdims=True)
    best = probabilities.argmax(axis=1)
    is_encoded = source.any(axis=1) & target[best].any(axis=1)
    is_aligned = is_encoded & (probabilities.max(axis=1) >= MIN_PROBABILITY)
    return [int(j) if aligned else None for j, aligned in zip(best, is_aligned, strict=True)]


def _embed(sentences: set[tuple[str, ...]], model: str) -> dict[tuple[str, ...], Floats]:
    """Return a unit vector for each word. Those past the token limit get zeros."""
    tokenizer, encoder = _load(model, get_aligner_version(model))
    vectors: dict[tuple[str, ...], Floats] = {(): np.zeros((0, 0))}
    # Sorting by length minimizes padding.
    ordered = sorted(sentences - {()}, key=lambda words: (sum(map(len, words)), words))
    for batch in batched(ordered, SENTENCES_PER_BATCH, strict=False):
        encoded = tokenizer(
            list(map(list, batch)),
            is_split_into_words=True,
            padding=True,
            truncation=True,
            max_length=get_token_limit(encoder),
            return_tensors="pt",
        )
        with torch.inference_mode():
            states = encoder(**encoded.to(encoder.device)).last_hidden_state.float().cpu().numpy()
        for row, words in enumerate(batch):
            word_indices = [-1 if word is None else word for word in encoded.word_ids(row)]
            sums = (np.arange(len(words))[:, None] == word_indices).astype(np.float32) @ states[row]
            vectors[words] = sums / np.linalg.norm(sums, axis=1, keepdims=True).clip(min=1e-9)
    return vectors


@lru_cache(maxsize=1)
def _load(model: str, _version: str) -> tuple[Any, Any]:
    with _translate_encoder_errors(model):
        directory = find_files(model).directory
        return load_pretrained(directory, torch.float32, LAYERS)


@contextmanager
def _translate_encoder_errors(model: str) -> Iterator[None]:
    """Name the aligner's variable in an error, instead of the encoder's."""
    try:
        yield
    except UnusableEncoderError as error:
        raise MissingDependencyError(
            f"Cannot align words with {model}: {error.cause}. "
            f"In WIKISENSE_ALIGNER, name a multilingual encoder such as {DEFAULT_ALIGNER}, "
            "or its directory."
        ) from error

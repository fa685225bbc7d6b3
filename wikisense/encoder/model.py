"""Contextual vectors for spans of text."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
lazy import torch
lazy from transformers import AutoConfig, AutoModel, AutoTokenizer
lazy from transformers.utils import logging

from wikisense.encoder.files import UnusableEncoderError, find_files
from wikisense.errors import WikisenseError
from wikisense.runtime.progress import log
from wikisense.runtime.text import sanitize_text

LAST_FOUR_LAYERS = (-4, -3, -2, -1)
MAX_TOKENS = 510
TOKENS_PER_BATCH = {"cpu": 1_024, "cuda": 16_384}

Span = tuple[int, int]
type Vectors = NDArray[np.float32]


class Encoder:
    """The model in a directory, on a GPU if one works. `precision` names a torch dtype."""

    def __init__(self, directory: Path, precision: str | None = None) -> None:
        self._device = _select_device()
        self.precision = precision or _select_precision(self._device)
        self._tokenizer, self._model = load_pretrained(directory, getattr(torch, self.precision))

    def embed(
        self,
        texts: Sequence[str],
        spans: Sequence[Sequence[Span]],
        layers: Sequence[int] = LAST_FOUR_LAYERS,
    ) -> list[Vectors]:
        """Return a matrix for each text, with a row for each of its spans of characters.

        A row is the mean over the span's tokens and over `layers`, of which 0 is the embeddings.
        It is zeros if the span has no tokens, or lies past the encoder's token limit.
        """
        if not texts:
            return []
        encoded = self._tokenizer(
            [sanitize_text(text, "?") for text in texts],
            truncation=True,
            max_length=get_token_limit(self._model),
            return_offsets_mapping=True,
        )
        ids, vectors = encoded["input_ids"], {}
        for batch in _iter_batches(list(map(len, ids)), TOKENS_PER_BATCH[self._device]):
            states = self._compute_states([ids[i] for i in batch], layers)
            for i, tokens in zip(batch, states, strict=True):
                vectors[i] = (
                    _compute_pooling_weights(spans[i], encoded["offset_mapping"][i])
                    @ tokens[: len(ids[i])]
                )
        return [vectors[i] for i in range(len(texts))]

    def _compute_states(self, texts: Sequence[list[int]], layers: Sequence[int]) -> Vectors:
        """Return a vector for each token of each text, padded to the longest."""
        lengths = np.array(list(map(len, texts)))
        is_token = np.arange(max(1, int(lengths.max()))) < lengths[:, None]
        ids = np.full(is_token.shape, self._tokenizer.pad_token_id or 0)
        ids[is_token] = np.concatenate(texts)
        with torch.inference_mode():
            hidden = self._model(
                input_ids=torch.as_tensor(ids, device=self._device),
                attention_mask=torch.as_tensor(is_token, device=self._device).long(),
                output_hidden_states=True,
            ).hidden_states
            # A shallow model gives the layers that it has.
            selected = [hidden[layer] for layer in layers if -len(hidden) <= layer]
            states: Vectors = torch.stack(selected).float().mean(dim=0).cpu().numpy()
        return states


def open_encoder(name: str) -> Encoder:
    """Return the encoder of this name or directory."""
    files = find_files(name)
    return load_encoder(files.directory, files.compute_checksum())


@lru_cache(maxsize=2)
def load_encoder(directory: Path, checksum: str) -> Encoder:
    """Load a model once in each process, and again if its files have changed."""
    return Encoder(directory)


def _iter_batches(lengths: Sequence[int], tokens: int) -> Iterator[list[int]]:
    """Group the indices of texts by length, which minimizes padding."""
    order = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    first = 0
    while first < len(order):
        size = max(1, tokens // max(1, lengths[order[first]]))
        yield order[first : first + size]
        first += size


def _compute_pooling_weights(spans: Sequence[Span], tokens: Sequence[Span]) -> Vectors:
    """Return each token's weight in each span's mean."""
    starts, ends = np.reshape(spans, (-1, 2)).T[:, :, None]
    token_starts, token_ends = np.reshape(tokens, (-1, 2)).T
    overlaps = np.maximum(starts, token_starts) < np.minimum(ends, token_ends)
    weights: Vectors = (overlaps / overlaps.sum(axis=1, keepdims=True).clip(min=1)).astype("f4")
    return weights


def _select_precision(device: str) -> str:
    """bfloat16 barely changes the vectors, but is slow on hardware that has to emulate it."""
    if device == "cuda":
        is_native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_native = torch.cpu.get_capabilities().get("avx512_bf16", False)
    return "bfloat16" if is_native else "float32"


def load_pretrained(directory: Path, dtype: Any, max_layers: int | None = None) -> tuple[Any, Any]:
    """Return the tokenizer and the model, or only its first layers, on the best device."""
    safe_options = {"trust_remote_code": False, "local_files_only": True}
    with translate_load_errors(partial(UnusableEncoderError, str(directory))):
        config = AutoConfig.from_pretrained(directory, **safe_options)
        if config.is_encoder_decoder:
            raise UnusableEncoderError(str(directory), "it is a sequence-to-sequence model")
        if max_layers:
            config.num_hidden_layers = min(max_layers, config.num_hidden_layers)
        tokenizer = AutoTokenizer.from_pretrained(directory, **safe_options)
        model, report = AutoModel.from_pretrained(
            directory,
            config=config,
            use_safetensors=True,
            dtype=dtype,
            output_loading_info=True,
            **safe_options,
        )
    # transformers initializes missing weights randomly, and the vectors would be noise.
    if missing := sorted(key for key in report["missing_keys"] if not key.startswith("pooler.")):
        raise UnusableEncoderError(str(directory), f"it lacks weights such as {missing[0]}")
    if not tokenizer.is_fast or len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
        raise UnusableEncoderError(str(directory), "it lacks tokenizer.json")
    return tokenizer, model.to(_select_device()).eval()


def get_token_limit(model: Any) -> int:
    positions: int = getattr(model.config, "max_position_embeddings", MAX_TOKENS + 2)
    return min(MAX_TOKENS, positions - 2)  # RoBERTa reserves two positions.


@contextmanager
def translate_load_errors(build_error: Callable[[str], WikisenseError]) -> Iterator[None]:
    """Hide transformers' report on unused weights, and raise `build_error(cause)` on failure."""
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    except WikisenseError:
        raise
    except Exception as error:  # For a corrupt file, tokenizers raises a bare Exception.
        raise build_error(str(error).partition("\n")[0].rstrip(". ")) from error
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()


@cache
def _select_device() -> str:
    """Use CUDA only if a probe succeeds: torch may have no kernels for a GPU that it detects."""
    if not torch.cuda.is_available():
        return "cpu"
    try:
        probe = torch.ones(2, 2, device="cuda")
        (probe @ probe).cpu()
    except RuntimeError as error:
        log.warning("Encoding on the CPU, because CUDA failed: %s", str(error).partition("\n")[0])
        return "cpu"
    return "cuda"

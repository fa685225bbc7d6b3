"""Hugging Face sequence-to-sequence models, run by CTranslate2 in 8 bits."""

import os
import re
import warnings
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock
lazy import ctranslate2
lazy from ctranslate2.converters import TransformersConverter
lazy from transformers import AutoTokenizer

from wikisense.encoder.model import translate_load_errors
from wikisense.errors import MissingDependencyError
from wikisense.nlp.translation.engine import Step
from wikisense.nlp.translation.languages import (
    find_language_token,
    get_english_name,
    list_language_tokens,
)
from wikisense.nlp.translation.model_files import build_pair_error, read_config
from wikisense.runtime import config
from wikisense.runtime.extras import require_extra
from wikisense.runtime.progress import log
from wikisense.runtime.serialization import compute_fingerprint

SENTENCES_PER_BATCH = 32
MAX_TOKENS = 256
PROBE_SENTENCE = "This is a test."

_LAYER_INDEX = re.compile(r"\.\d+\.")


class Seq2Seq:
    def __init__(self, step: Step, threads: int) -> None:
        require_translate()
        with translate_load_errors(partial(_build_load_error, step)), warnings.catch_warnings():
            # Marian's tokenizer asks for this, to normalize punctuation, and works without it.
            warnings.filterwarnings("ignore", ".*sacremoses")
            self._tokenizer = AutoTokenizer.from_pretrained(step.engine, trust_remote_code=False)
            self._set_languages(step)
            self._load_model(str(_ensure_converted(step)), threads)

    def _set_languages(self, step: Step) -> None:
        """Select the languages by the convention of the model's family."""
        self._prompt = ""
        self._target_prefix: list[str] = []
        tokens = list_language_tokens(self._tokenizer.get_vocab())
        source_token, target_token = (
            find_language_token(tokens, code) for code in (step.source, step.target)
        )
        if hasattr(self._tokenizer, "src_lang"):
            if not source_token or not target_token:
                missing = step.target if source_token else step.source
                raise build_pair_error(step, f"has no token for {missing}")
            self._tokenizer.src_lang = source_token.strip("_")
            self._target_prefix = [target_token]
        elif target_token:
            self._prompt = f"{target_token} "
        elif "t5" in read_config(step.engine)["model_type"]:
            if tokens:
                raise build_pair_error(step, f"has no token for {step.target}")
            source, target = (get_english_name(code) or code for code in (step.source, step.target))
            self._prompt = f"translate {source} to {target}: "

    def _load_model(self, path: str, threads: int) -> None:
        """Use CUDA only if a probe succeeds: cuBLAS is not loaded until the first batch."""
        if ctranslate2.get_cuda_device_count():
            try:
                self._model = ctranslate2.Translator(path, device="cuda")
                self.translate([PROBE_SENTENCE])
            except (RuntimeError, ValueError) as error:
                log.warning("Translating on the CPU, because CUDA failed: %s", error)
            else:
                return
        self._model = ctranslate2.Translator(path, device="cpu", intra_threads=threads)

    def translate(self, sentences: Sequence[str]) -> list[str]:
        token_ids = self._tokenizer(
            [self._prompt + sentence for sentence in sentences],
            truncation=True,
            max_length=MAX_TOKENS,
        )["input_ids"]
        results = self._model.translate_batch(
            list(map(self._tokenizer.convert_ids_to_tokens, token_ids)),
            target_prefix=[self._target_prefix] * len(sentences) if self._target_prefix else None,
            beam_size=1,
            max_batch_size=SENTENCES_PER_BATCH,
            max_decoding_length=MAX_TOKENS,
            # Small models can loop, and a batch lasts as long as its longest output.
            no_repeat_ngram_size=6,
            disable_unk=True,
        )
        outputs = [result.hypotheses[0][len(self._target_prefix) :] for result in results]
        return [self._tokenizer.convert_tokens_to_string(tokens).strip() for tokens in outputs]


def require_translate() -> None:
    require_extra("translate", "babel", "ctranslate2", "sentencepiece", "torch", "transformers")


def _build_load_error(step: Step, cause: str) -> MissingDependencyError:
    return MissingDependencyError(
        f"Cannot load the model {step.engine}: {cause}.\nCheck its name and your connection, or "
        "name another model or a directory in WIKISENSE_TRANSLATOR."
    )


def _ensure_converted(step: Step) -> Path:
    """Return the directory of the model in CTranslate2's format, converting it on first use."""
    directory = (
        config.get_cache_directory()
        / "translators"
        / compute_fingerprint(step.engine, step.revision)
    )
    directory.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(directory.with_suffix(".lock")):
        if not directory.is_dir():
            log.info("Converting the translator %s. This is done once.", step.engine)
            with TemporaryDirectory(dir=directory.parent) as temporary_directory:
                output_directory = Path(temporary_directory, "model")
                _convert(step, output_directory)
                output_directory.rename(directory)
    return directory


def _convert(step: Step, output_directory: Path) -> None:
    def load_complete_model(model_class: Any, name: str, **options: Any) -> Any:
        # Many opus-mt models exist only as pickles. transformers reads those with torch's
        # `weights_only`, which rejects all but tensors and plain values.
        model, report = model_class.from_pretrained(name, output_loading_info=True, **options)
        # Missing weights are initialized randomly. Those outside layers may be tied or computed.
        if missing := sorted(filter(_LAYER_INDEX.search, report["missing_keys"])):
            raise _build_load_error(step, f"it lacks weights such as {missing[0]}")
        return model

    # Otherwise transformers downloads a pickled model twice: also as converted safetensors.
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    converter = TransformersConverter(step.engine)
    converter.load_model = load_complete_model
    converter.convert(str(output_directory), quantization="int8")

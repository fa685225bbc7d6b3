"""Find the inventory's words in texts, and predict their senses."""

from pathlib import Path
from typing import Any
lazy import difflib

from wikisense.errors import NotFoundError
from wikisense.inference.annotator import Annotator
from wikisense.inference.display import MentionList
from wikisense.inference.document import SpansArgument, TextFormat
from wikisense.inference.predictor import Predictor
from wikisense.inference.stages import Stages
from wikisense.inference.word_stages import (
    WordAbstentionModel,
    WordCandidateGenerator,
    WordDetector,
    WordIndex,
    WordScorer,
)
from wikisense.models.format.manifest import Manifest
from wikisense.nlp.tokens import tokenize
from wikisense.runtime.names import DEFAULT_THRESHOLD, WIKIPEDIA, Grain
from wikisense.training.model_store import open_models
lazy from wikisense.db.database import Database


class Disambiguator(Annotator):
    """Trained per-word models, from the database or from the file `model`.

    It abstains where `confidence` is below `threshold`. With `word` it detects only that word,
    and the default threshold is 0. A word's model is loaded when the word first occurs.
    """

    def __init__(
        self,
        lang: str | None = None,
        *,
        system: str | None = None,
        corpus: str = WIKIPEDIA,
        grain: Grain = "fine",
        variant: str | None = None,
        model: str | Path | None = None,
        threshold: float | None = None,
        word: str | None = None,
        top_k: int | None = None,
        explain: bool = False,
        db: Database | None = None,
    ) -> None:
        self.models = open_models(model, db, corpus, lang, system, grain, variant)
        manifest = self.models.manifest
        forms = self.models.read_forms()
        self.words = sorted(forms)
        self.word = None if word is None else _resolve_word(word, forms, manifest)
        if self.word is not None:
            forms = {self.word: forms[self.word]}
        # Only a wiki's models learn to abstain. An imported corpus may have names as senses.
        is_selective = word is None and manifest.corpus == WIKIPEDIA
        index, predictor = WordIndex(forms, manifest.language), Predictor(self.models)
        super().__init__(
            Stages(
                WordDetector(index, skips_names=is_selective),
                WordCandidateGenerator(index, predictor),
                WordScorer(predictor, ranks_all_senses=(top_k or 0) > 1),
                WordAbstentionModel(),
            ),
            manifest.language,
            default_threshold=DEFAULT_THRESHOLD if is_selective else 0.0,
            threshold=threshold,
            top_k=top_k,
            explain=explain,
        )

    @property
    def is_outdated(self) -> bool:
        """Whether the data has changed since training. It is False for a model file."""
        return self.models.is_outdated


def disambiguate(
    text: str,
    lang: str | None = None,
    *,
    spans: SpansArgument | None = None,
    format: TextFormat = "text",
    **options: Any,
) -> MentionList:
    """Return the mentions in one text. For several texts, reuse a `Disambiguator(lang, ...)`."""
    return Disambiguator(lang, **options)(text, spans=spans, format=format)


def _resolve_word(word: str, forms: dict[str, list[str]], manifest: Manifest) -> str:
    """Return the inventory's word of which `word` is the lemma or a form."""
    tokens = tokenize(word, manifest.language)
    key = " ".join(tokens.keys)
    for candidates in ({lemma: [lemma] for lemma in forms}, forms):
        if match := WordIndex(candidates, manifest.language).get_word(key, tokens.normalized):
            return match
    suggestions = difflib.get_close_matches(key, forms)
    raise NotFoundError(
        f"The {manifest.system} models of {manifest.lang} do not know the word {word!r}. "
        + (f"Did you mean {', '.join(map(repr, suggestions))}? " if suggestions else "")
        + "A word with one cluster has no coarse model. " * (manifest.grain == "coarse")
        + f"To list the ambiguous words:\n  wikisense senses --lang {manifest.lang}"
    )

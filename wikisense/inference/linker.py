"""Link every word, phrase and name of a text to its Wikipedia article."""

from functools import partial
from pathlib import Path
from typing import Any

from wikisense.errors import InvalidArgumentError
from wikisense.inference.annotator import Annotator
from wikisense.inference.display import MentionList
from wikisense.inference.document import SpansArgument, TextFormat
from wikisense.inference.linker_stages import make_linker_stages
from wikisense.models.linker.model import LinkerModel
from wikisense.runtime.names import DEFAULT_LINK_THRESHOLD
from wikisense.training.linker.model_cache import open_linker_artifact
lazy from wikisense.db.database import Database


class Linker(Annotator):
    """A trained linker, from the database or from the file `model`.

    It reports the spans with a `confidence` of at least `threshold`, and a `link_probability` of
    at least `min_link_probability`. A span that the user gives is always reported. It is safe
    across threads, and forked processes share its memory-mapped model.
    """

    def __init__(
        self,
        lang: str | None = None,
        *,
        model: str | Path | None = None,
        variant: str | None = None,
        threshold: float | None = None,
        min_link_probability: float = 0.0,
        top_k: int | None = None,
        explain: bool = False,
        db: Database | None = None,
    ) -> None:
        if not 0 <= min_link_probability <= 1:
            raise InvalidArgumentError(
                f"`min_link_probability` must be from 0 to 1, not {min_link_probability}."
            )
        self.models = open_linker_artifact(model, db, lang, variant)
        self._options = {
            "threshold": threshold,
            "min_link_probability": min_link_probability,
            "top_k": top_k,
            "explain": explain,
        }
        min_confidence = DEFAULT_LINK_THRESHOLD if threshold is None else threshold
        super().__init__(
            make_linker_stages(
                LinkerModel.open(self.models), min_confidence, min_link_probability, top_k or 1
            ),
            self.models.manifest.language,
            default_threshold=DEFAULT_LINK_THRESHOLD,
            threshold=threshold,
            top_k=top_k,
            explain=explain,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process maps the same file, instead of receiving a copy of its arrays."""
        return partial(Linker, model=self.models.path.absolute(), **self._options), ()  # type: ignore[arg-type]

    @property
    def is_outdated(self) -> bool:
        """Whether the wiki has changed since training. It is False for a model file."""
        return self.models.is_outdated


def link_text(
    text: str,
    lang: str | None = None,
    *,
    spans: SpansArgument | None = None,
    format: TextFormat = "text",
    **options: Any,
) -> MentionList:
    """Return the links of one text. For several texts, reuse a `Linker(lang, ...)`."""
    return Linker(lang, **options)(text, spans=spans, format=format)

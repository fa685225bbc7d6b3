"""The spaCy factories `wikisense` and `wikisense_linker`.

spaCy imports this module for every pipeline, so the models' code is imported lazily.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import cached_property, partial
from itertools import batched
from pathlib import Path
from typing import Any, ClassVar, Self

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from wikisense.errors import InvalidArgumentError
from wikisense.inference.mention import Mention
from wikisense.runtime.names import WIKIPEDIA
lazy from wikisense.inference.disambiguator import Disambiguator
lazy from wikisense.inference.linker import Linker
lazy from wikisense.models.format.archive import write_models

SPAN_ATTRIBUTES = (
    "sense",
    "word",
    "confidence",
    "url",
    "gloss",
    "titles",
    "wikidata_id",
    "description",
    "link_probability",
)
MODEL_FILE = "models.wikisense"
# spaCy does not update `doc.spans` when these change the tokens.
RETOKENIZING_FACTORIES = frozenset(
    {"merge_entities", "merge_noun_chunks", "merge_subtokens", "token_splitter"}
)


class Component(ABC):
    """Stores each answer in `doc.spans[spans_key]`, labelled with its sense."""

    spans_key: ClassVar[str]

    def __init__(self, nlp: Language, **options: Any) -> None:
        self._nlp = nlp
        if not options["lang"] and not options["model"]:
            options["lang"] = nlp.lang
        self._options = options
        _register_extensions()

    @abstractmethod
    def create_annotator(self, **options: Any) -> Disambiguator | Linker: ...

    @cached_property
    def annotator(self) -> Disambiguator | Linker:
        """Opened on first use, because `from_disk` can replace the model."""
        return self.create_annotator(**self._options)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 1_000) -> Iterator[Doc]:
        self._check_component_order()
        if not Span.has_extension("wikisense_answers"):  # in a process that unpickled the pipeline
            _register_extensions()
        for batch in batched(docs, batch_size, strict=False):
            results = self.annotator.pipe(doc.text for doc in batch)
            yield from map(self._set_spans, batch, results, strict=True)

    def to_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> None:
        path.mkdir(exist_ok=True)
        write_models(self.annotator.models, path / MODEL_FILE, replace=True)

    def from_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> Self:
        self._options["model"] = path / MODEL_FILE
        vars(self).pop("annotator", None)
        return self

    def _check_component_order(self) -> None:
        names = self._nlp.pipe_names
        name = next((name for name, pipe in self._nlp.pipeline if pipe is self), None)
        for later in names[names.index(name) + 1 :] if name else ():
            if self._nlp.get_pipe_meta(later).factory in RETOKENIZING_FACTORIES:
                raise InvalidArgumentError(
                    f"The component {later} changes the tokens after {name}, which would move the "
                    f"spans onto other words. Add it with nlp.add_pipe({later!r}, before={name!r})."
                )

    def _set_spans(self, doc: Doc, mentions: Iterable[Mention]) -> Doc:
        spans = []
        for mention in mentions:
            if mention.sense is None:
                continue
            span = doc.char_span(
                mention.start,
                mention.end,
                label=mention.sense,
                kb_id=mention.wikidata_id or mention.sense,
                alignment_mode="expand",
                span_id=f"{self.spans_key}:{mention.start}-{mention.end}",
            )
            if span is None:
                continue
            values = {name: getattr(mention, name) for name in SPAN_ATTRIBUTES}
            if mention.candidates is not None:  # As dicts, so that the Doc can be serialized.
                values["candidates"] = list(map(asdict, mention.candidates))
            # spaCy keys extension values by offsets, which two spans in one token share.
            span._.wikisense_answers = (span._.wikisense_answers or {}) | {span.id_: values}
            spans.append(span)
        doc.spans[self.spans_key] = spans
        # The most confident answer is written last, so a token with several keeps that one.
        for span in sorted(spans, key=lambda span: span._.confidence):
            for token in span:
                token._.sense = span.label_
        return doc


class DisambiguatorComponent(Component):
    spans_key = "wikisense"

    def create_annotator(self, **options: Any) -> Disambiguator:
        return Disambiguator(**options)


class LinkerComponent(Component):
    spans_key = "wikisense_linker"

    def create_annotator(self, **options: Any) -> Linker:
        return Linker(**options)


@Language.factory(
    "wikisense",
    default_config=dict.fromkeys(["lang", "system", "variant", "model", "threshold", "top_k"])
    | {"corpus": WIKIPEDIA, "grain": "fine"},
    assigns=["doc.spans"],
)
def make_component(
    nlp: Language,
    name: str,
    lang: str | None,
    system: str | None,
    corpus: str,
    grain: str,
    variant: str | None,
    model: str | None,
    threshold: float | None,
    top_k: int | None,
) -> Component:
    return DisambiguatorComponent(
        nlp,
        lang=lang,
        system=system,
        corpus=corpus,
        grain=grain,
        variant=variant,
        model=model,
        threshold=threshold,
        top_k=top_k,
    )


@Language.factory(
    "wikisense_linker",
    default_config=dict.fromkeys(
        ["lang", "variant", "model", "threshold", "min_link_probability", "top_k"]
    ),
    assigns=["doc.spans"],
)
def make_linker_component(
    nlp: Language,
    name: str,
    lang: str | None,
    variant: str | None,
    model: str | None,
    threshold: float | None,
    min_link_probability: float | None,
    top_k: int | None,
) -> Component:
    options = {} if min_link_probability is None else {"min_link_probability": min_link_probability}
    return LinkerComponent(
        nlp, lang=lang, variant=variant, model=model, threshold=threshold, top_k=top_k, **options
    )


def _find_answer_id(span: Span) -> str:
    """A span without our ID, such as `doc[2:3]`, has the first answer with its offsets."""
    answers = span._.wikisense_answers or {}
    return span.id_ if span.id_ in answers else next(iter(answers), span.id_)


def _get_span_attribute(name: str, span: Span) -> Any:
    return (span._.wikisense_answers or {}).get(_find_answer_id(span), {}).get(name)


def _set_span_attribute(name: str, span: Span, value: Any) -> None:
    answers, answer_id = span._.wikisense_answers or {}, _find_answer_id(span)
    span._.wikisense_answers = answers | {answer_id: answers.get(answer_id, {}) | {name: value}}


def _register_extensions() -> None:
    Span.set_extension("wikisense_answers", default=None, force=True)
    for name in (*SPAN_ATTRIBUTES, "candidates"):
        getter, setter = partial(_get_span_attribute, name), partial(_set_span_attribute, name)
        Span.set_extension(name, getter=getter, setter=setter, force=True)
    Token.set_extension("sense", default=None, force=True)

"""Parts of speech from the language's spaCy pipeline."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.metadata import entry_points, version
from pathlib import Path

lazy import spacy
lazy from spacy.language import Language

from wikisense.errors import MissingDependencyError
from wikisense.nlp.tokens import Tokens
from wikisense.runtime import config

_SIZES_BY_SPEED = ("sm", "md", "lg", "trf")
_UNUSED_COMPONENTS = ("parser", "ner", "lemmatizer", "senter")


def find_tagger(language: str) -> str | None:
    """Return an installed pipeline of the language, as "name version", without importing spaCy."""
    installed = _list_pipelines()
    for size in _SIZES_BY_SPEED:
        for name, (release, _) in sorted(installed.items()):
            if name.startswith(f"{language}_") and name.endswith(f"_{size}"):
                return f"{name} {release}"
    return None


def get_spacy_series() -> str:
    """Return spaCy's minor version. A pipeline works with the one that it was built for."""
    return ".".join(version("spacy").split(".")[:2])


def get_tagger_directory() -> Path:
    """Return the directory in which `wikisense tagger install` puts NAME-VERSION."""
    return config.get_cache_directory() / "taggers" / f"spacy-{get_spacy_series()}"


def load_pipeline(source: str | Path) -> Language:
    """Load a pipeline's tagging components, from a package name or a directory."""
    return spacy.load(source, exclude=_UNUSED_COMPONENTS)


def tag_windows(
    spans: Sequence[tuple[Tokens, int, int]], radius: int, tagger: str
) -> Iterator[dict[int, str]]:
    """For each span `[first:last]`, yield the universal tags within `radius`, by token index."""
    windows = [
        (text, range(max(0, first - radius), min(len(text.starts), last + radius)))
        for text, first, last in spans
    ]
    pieces = (text.text[text.starts[window[0]] : text.ends[window[-1]]] for text, window in windows)
    docs = _get_pipeline(tagger.split()[0]).pipe(pieces, batch_size=128)
    for (text, window), doc in zip(windows, docs, strict=True):
        starts = [token.idx + text.starts[window[0]] for token in doc]
        yield {i: doc[bisect_right(starts, text.starts[i]) - 1].pos_ for i in window}


def _list_pipelines() -> dict[str, tuple[str, str | Path]]:
    """Return each pipeline's version and source. A package overrides a downloaded pipeline."""
    pipelines: dict[str, tuple[str, str | Path]] = {}
    for directory in sorted(get_tagger_directory().glob("*-*")):
        name, _, release = directory.name.partition("-")
        pipelines[name] = release, directory
    for entry in entry_points(group="spacy_models"):
        if entry.dist:
            pipelines[entry.name] = entry.dist.version, entry.name
    return pipelines


@cache
def _get_pipeline(name: str) -> Language:
    return load_pipeline(get_pipeline_source(name))


def get_pipeline_source(name: str) -> str | Path:
    """Return what `spacy.load` takes for an installed pipeline."""
    if not (pipeline := _list_pipelines().get(name)):
        is_small = name.endswith("_sm")  # `tagger install` fetches no other size.
        language = name.partition("_")[0]
        fix = (
            f"wikisense tagger install {language}"
            if is_small
            else f"python -m spacy download {name}"
        )
        raise MissingDependencyError(
            f"This model reads parts of speech from the spaCy pipeline {name}, which is not "
            f"installed. Install it, or train again without it:\n  {fix}"
        )
    return pipeline[1]

"""Install a language's small spaCy pipeline from conda-forge, in wikisense's cache."""

import re
import shlex
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from wikisense.errors import InvalidArgumentError, MissingDependencyError
from wikisense.nlp.tagger import find_tagger, get_spacy_series, get_tagger_directory, load_pipeline
from wikisense.runtime import conda, config
from wikisense.runtime.progress import log
from wikisense.runtime.wiki_codes import get_content_language

# spaCy names a pipeline after its training genre, which is news except for these languages.
WEB_PIPELINE_LANGUAGES = ("en", "zh")


def install_tagger(lang: str) -> str:
    """Install a pipeline for a language or wiki, unless there is one. Return "name version"."""
    language = get_content_language(lang)
    if not re.fullmatch(r"[a-z]{2,3}", language):
        raise InvalidArgumentError(
            f"{lang!r} is not a language code that spaCy uses. Give one such as en or de."
        )
    if installed := find_tagger(language):
        return installed
    name = f"{language}_core_{'web' if language in WEB_PIPELINE_LANGUAGES else 'news'}_sm"
    directory = get_tagger_directory()
    directory.mkdir(parents=True, exist_ok=True)
    with FileLock(directory.with_name("install.lock")):
        return find_tagger(language) or _install(name, directory)


def _install(name: str, directory: Path) -> str:
    log.info("Installing the spaCy pipeline %s from conda-forge in %s", name, directory)
    with TemporaryDirectory(dir=directory.parent) as temporary:
        spec = f"spacy-model-{name} {get_spacy_series()}.*"
        try:
            conda.unpack_package(
                spec, Path(temporary), cache=config.get_cache_directory() / "conda"
            )
            [pipeline] = Path(temporary).glob(f"site-packages/{name}/{name}-*")
            # A pipeline that needs a missing package, as Japanese does, would fail every run.
            load_pipeline(pipeline)
        except (conda.CondaError, ImportError) as error:
            raise MissingDependencyError(
                f"{error}\nIf https://spacy.io/models lists a pipeline for the language, run:\n"
                f"  {shlex.quote(sys.executable)} -m spacy download {name}"
            ) from error
        pipeline.rename(directory / pipeline.name)
    return pipeline.name.replace("-", " ", 1)

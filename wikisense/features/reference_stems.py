"""Check the stemmer of a format 1 model, which recorded its version but none of its output."""

from functools import cache

from wikisense.nlp.stems import get_stemmer, get_stemmer_name
from wikisense.runtime.progress import log
from wikisense.runtime.serialization import compute_fingerprint

# These gave the same stems for over 20,000 words in each of 29 languages.
REFERENCE_VERSIONS = frozenset({"snowball 3.1.0", "snowball 3.2.1"})
# Common suffixes and special cases, with the fingerprint of their stems in those versions.
REFERENCES = {
    "de": (
        "häuser müssen muessen lehrerinnen system wechseln freundlichkeit zeitungen gearbeitet "
        "ergebnisse",
        "90c6e4897c7bd057",
    ),
    "en": (
        "banks deposits cities running happily added evening university international "
        "organization geologist emergency lateral pasted generously skies",
        "05fecbbca7742e83",
    ),
    "es": (
        "bancos naciones nación alimentacion rápidamente cantábamos comiéndolo ciudades biologías",
        "a76e0b44fcea3be8",
    ),
    "fr": (
        "banques chevaux hiboux palais mauvaise rapidement finissaient nationalités chanteuses "
        "anciennes",
        "a1a4bdfa3d4dc559",
    ),
    "it": (
        "banche divano nazioni rapidamente cantavamo mangiandolo città possibilità attrici",
        "9624dd9281272de4",
    ),
}


def has_stemmer_changed(stored_version: str, language: str) -> bool:
    """Return whether the installed stemmer is known to differ. Warn if that cannot be decided."""
    installed_version = get_stemmer_name(language)
    if installed_version is None:
        return True
    if stored_version in REFERENCE_VERSIONS and language in REFERENCES:
        words, expected = REFERENCES[language]
        return compute_fingerprint(get_stemmer(language)(words.split())) != expected
    versions = {stored_version, installed_version}
    if len(versions) > 1 and not versions <= REFERENCE_VERSIONS:
        _warn_once(stored_version, installed_version)
    return False


@cache
def _warn_once(stored_version: str, installed_version: str) -> None:
    log.warning(
        "These models were trained with %s, and %s is installed. Their format is too old to "
        "check that the stems are the same. Train them again to have that checked.",
        stored_version,
        installed_version,
    )

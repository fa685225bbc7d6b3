"""The settings under which a file is parsed: from its header and the wiki's site settings."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import metadata
from typing import Any

import xxhash

from wikisense.errors import InvalidArgumentError
from wikisense.etl.dumps.identify import SITEINFO, XML, Dump
from wikisense.etl.dumps.parts import list_dump_parts
from wikisense.etl.rows.tasks import get_site
from wikisense.etl.store.files import FileRecord
from wikisense.nlp.words import get_lemmatiser_name
from wikisense.runtime.wiki_codes import normalize_wiki_code

ARTICLE_PATH = re.compile(r"https?://([^/]+/wiki/)")


@dataclass(frozen=True)
class FileSettings:
    site: str
    """The arguments of `site_for`, as JSON."""
    content_lang: str
    base_url: str
    siteinfo: dict[str, Any] | None
    """The file's own content, if it holds site settings."""
    dump_parts: list[str]
    """The names of all known parts of the dump, if the file is one of them."""

    @property
    def recorded(self) -> dict[str, Any]:
        """What `raw.files` keeps, and `raw.wikis` is derived from."""
        return {
            "content_lang": self.content_lang,
            "base_url": self.base_url,
            "lemmatiser": get_lemmatiser_name(self.content_lang),
            "siteinfo": self.siteinfo,
            "dump_parts": self.dump_parts,
        }

    def compute_config_hash(self, chunk_bytes: int) -> str:
        """Hash everything that determines a chunk's rows besides the file's bytes."""
        parts = [self.site, self.recorded["lemmatiser"], chunk_bytes, metadata.version("wikisense")]
        return xxhash.xxh3_128_hexdigest(json.dumps(parts).encode())


def resolve_siteinfo(
    dumps: Sequence[Dump], visible: Sequence[FileRecord], *, replace: bool = False
) -> dict[str, Any] | None:
    """Return the site settings that a wiki with the files `visible` has after loading `dumps`."""
    given = [dump.siteinfo for dump in dumps if dump.siteinfo]
    stored = [file.settings["siteinfo"] for file in visible if file.kind == SITEINFO]
    if replace and given:
        return _merge_siteinfo(given)
    return _merge_siteinfo(stored + [document for document in given if document not in stored])


def _merge_siteinfo(documents: Iterable[dict[str, Any]]) -> dict[str, Any] | None:
    """Merge responses of the siteinfo API. Later ones override the same keys of earlier ones."""
    query = {key: value for document in documents for key, value in document["query"].items()}
    return {"query": query} if query else None


def resolve_file_settings(dump: Dump, lang: str, siteinfo: dict[str, Any] | None) -> FileSettings:
    arguments: dict[str, Any] = {"lang": lang, "namespaces": {}, "siteinfo": siteinfo}
    base_url = f"https://{lang}.wikipedia.org/wiki/"
    if header := dump.xml_header:
        arguments |= {
            "namespaces": header.namespaces,
            "first_letter_case": header.first_letter_case,
        }
        # A header that names the wrong wiki is wrong about these too.
        if dump.header_wiki in (normalize_wiki_code(lang), None):
            arguments["content_lang"] = header.content_lang
            if article_path := ARTICLE_PATH.match(header.base or ""):
                base_url = f"https://{article_path[1]}"
    site = json.dumps(arguments, sort_keys=True)
    try:
        language = get_site(site).content_lang
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise InvalidArgumentError(
            f"Cannot load {dump.path}: the site settings of {lang} are not as MediaWiki writes "
            f"them ({error!r}). Download siteinfo-namespaces.json again, or omit it."
        ) from error
    dump_parts = list_dump_parts(dump.path) if dump.kind == XML else []
    return FileSettings(site, language, base_url, dump.siteinfo, dump_parts)

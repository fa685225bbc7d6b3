"""Cache translations and alignments in PostgreSQL, keyed by model and source text."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from uuid import UUID

from wikisense.db.database import Database
from wikisense.encoder.model import Span
from wikisense.nlp.translation.engine import Step

_STEP_FILTER = "(engine, source_lang, target_lang, revision) = (%s, %s, %s, %s)"


def hash_text(text: str) -> UUID:
    """Equal to `md5(text)::uuid` in SQL."""
    return UUID(bytes=hashlib.md5(text.encode(), usedforsecurity=False).digest())


@dataclass(frozen=True)
class Cache:
    """Without a database, it stores nothing."""

    db: Database | None

    def read_translations(self, step: Step, texts: Collection[str]) -> dict[str, str]:
        if not self.db:
            return {}
        query = f"""
            select text, translation from translations.sentences
            where {_STEP_FILTER} and text_key = any(%s)
        """
        with self.db.connect() as connection:
            return dict(connection.execute(query, [*step, list(map(hash_text, texts))]).fetchall())

    def add_translations(self, step: Step, translations: Mapping[str, str]) -> None:
        self._insert(
            "sentences (engine, source_lang, target_lang, revision, text_key, text, translation)",
            [
                (*step, hash_text(text), text, translation)
                for text, translation in translations.items()
            ],
        )

    def read_alignments(self, aligner: str, keys: Collection[UUID]) -> dict[UUID, Span | None]:
        if not self.db:
            return {}
        query = """
            select pair_key, char_start, char_end from translations.alignments
            where aligner = %s and pair_key = any(%s)
        """
        with self.db.connect() as connection:
            rows = connection.execute(query, [aligner, list(keys)])
            return {key: None if start is None else (start, end) for key, start, end in rows}

    def add_alignments(self, aligner: str, spans: Mapping[UUID, Span | None]) -> None:
        self._insert(
            "alignments (aligner, pair_key, char_start, char_end)",
            [(aligner, key, *(span or (None, None))) for key, span in spans.items()],
        )

    def _insert(self, table: str, rows: list[tuple[object, ...]]) -> None:
        if self.db and rows:
            values = ", ".join(["%s"] * len(rows[0]))
            query = f"insert into translations.{table} values ({values}) on conflict do nothing"
            with self.db.connect() as connection:
                # Sorted, so that two commands cannot deadlock.
                connection.cursor().executemany(query, sorted(rows, key=str))

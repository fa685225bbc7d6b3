"""Find finished training runs."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any

from psycopg.rows import class_row

from wikisense.db.database import Connection


@dataclass(frozen=True)
class Training:
    """A finished row of `ml.runs` whose kind is 'train'."""

    run_id: int
    corpus: str
    lang: str
    system: str
    grain: str
    variant: str
    settings: dict[str, Any]
    versions: dict[str, Any]
    finished_at: datetime


def list_trainings(
    connection: Connection,
    corpus: str,
    lang: str | None = None,
    system: str | None = None,
    grain: str | None = None,
) -> list[Training]:
    """Return the finished training runs, latest first. A filter that is None matches any value."""
    query = f"""
        select {", ".join(field.name for field in fields(Training))} from ml.runs
        where kind = 'train' and finished_at is not null and corpus = %s
            and (lang, system, grain)
                = (coalesce(%s, lang), coalesce(%s, system), coalesce(%s, grain))
        order by finished_at desc, run_id desc
    """
    cursor = connection.cursor(row_factory=class_row(Training))
    return cursor.execute(query, [corpus, lang, system, grain]).fetchall()

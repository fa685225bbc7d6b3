"""What the pages read. Results are cached until the data or the runs change."""

from functools import lru_cache
from typing import Any

import streamlit as st
from psycopg.rows import dict_row

from wikisense.db import schema
from wikisense.db.database import Database, get_configured_database, open_database
from wikisense.errors import NotFoundError

Row = dict[str, Any]

STALE = "The views are not up to date. Run this, then reload the page:\n  wikisense dbt run"

_HAS_DATA = """
    select from raw.wikis union all select from corpora.corpora union all select from ml.runs
    limit 1
"""
_VERSION = """
    select md5(concat(
        (select string_agg(data_version, '' order by data_version) from senses.data_versions),
        (select array_agg(wikis order by lang) from senses.counted_wikis as wikis),
        (select (count(*), max(finished_at)) from ml.runs where finished_at is not null),
        (select (count(*), max(finished_at)) from reports.experiments)
    ))
"""


def get_database() -> Database:
    db: Database = st.session_state["database"]
    return db


def refresh() -> None:
    """Record the database's version, for this page view."""
    st.session_state["database"] = open_database(get_configured_database())
    with get_database().connect() as connection:
        if not connection.execute(_HAS_DATA).rowcount:
            raise NotFoundError(schema.EMPTY)
        [(st.session_state["version"],)] = connection.execute(_VERSION)


def read(query: str, *parameters: object) -> list[Row]:
    with get_database().connect() as connection:
        return connection.cursor(row_factory=dict_row).execute(query, parameters).fetchall()


def read_cached(query: str, *parameters: object) -> list[Row]:
    """Like `read`, for a query that grows with a wiki or a run. Do not change its rows."""
    return _read_cached(st.session_state["version"], query, parameters)


@lru_cache(maxsize=200)
def _read_cached(version: str, query: str, parameters: tuple[object, ...]) -> list[Row]:
    with st.spinner("Reading the database"):
        return read(query, *parameters)


def read_wikis() -> list[Row]:
    rows = read("select * from reports.coverage order by link_count desc, lang")
    if rows:
        return rows
    if read("select lang from raw.wikis"):
        raise NotFoundError(STALE)
    raise NotFoundError("No wiki is loaded. To add one:\n  wikisense build SOURCE")


def read_words(lang: str) -> list[Row]:
    query = "select * from senses.words where lang = %s order by example_count desc, word"
    return read_cached(query, lang)

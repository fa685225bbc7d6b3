import pytest
from hypothesis import given
from hypothesis import strategies as st
from psycopg.conninfo import conninfo_to_dict

from wikisense.db.database import Database
from wikisense.db.urls import format_url, get_libpq_environment, parse_url
from wikisense.errors import WikisenseError

texts = st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1)


@pytest.mark.parametrize(
    "typed",
    [
        "postgresql://ann:p%40ss@db.example:5433/wiki",
        "postgres://ann:p%40ss@db.example:5433/wiki",
        "postgresql+psycopg://ann:p%40ss@db.example:5433/wiki",
        " postgresql+psycopg2://ann:p%40ss@db.example:5433/wiki\n",
        "postgresql://db.example:5433/wiki?user=ann&password=p@ss",
        "host=db.example port=5433 dbname=wiki user=ann password='p@ss'",
    ],
)
def test_urls_as_people_type_them(typed):
    db = Database(typed)
    assert db.url == "postgresql://ann:p%40ss@db.example:5433/wiki"
    assert str(db) == "postgresql://ann@db.example:5433/wiki"
    assert "ss" not in repr(db)


@pytest.mark.parametrize(
    "typed",
    [
        "postgresql://ann:hun@ter2@db.example/wiki",
        "postgresql://ann:hun/ter2@db.example/wiki",
        "postgresql://ann:12/ter2@db.example/wiki",
        "postgresql://ann:hun%ter2@db.example/wiki",
        "postgresql://ann:hun@ter2?x@db.example/wiki",
        "postgresql://ann:ter2/wiki",
        "mysql://ann:hunter2@db.example/wiki",
        "host=db.example password=hun ter2",
    ],
)
def test_a_bad_url_is_refused_without_being_quoted(typed):
    with pytest.raises(WikisenseError, match="Cannot read the database URL") as raised:
        Database(typed)
    assert "ter2" not in str(raised.value)
    assert raised.value.__context__ is None


@given(
    st.fixed_dictionaries(
        {},
        optional=dict.fromkeys(("user", "password", "dbname", "host", "options"), texts)
        | {"port": st.integers(1, 65535).map(str)},
    )
)
def test_libpq_reads_back_what_was_written(parameters):
    url = format_url(parameters)
    assert conninfo_to_dict(url) == parse_url(url) == parameters


def test_libpq_environment():
    assert get_libpq_environment("postgresql://ann:p%40ss@[::1]:5433/wiki?sslmode=require") == {
        "PGUSER": "ann",
        "PGPASSWORD": "p@ss",
        "PGHOST": "::1",
        "PGPORT": "5433",
        "PGDATABASE": "wiki",
        "PGSSLMODE": "require",
    }

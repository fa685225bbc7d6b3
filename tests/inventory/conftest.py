"""One database that dbt has built and tested, and cheap copies of it. Starting dbt is slow."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.dumps import write_sql, write_xml
from tests.inventory.german import GERMAN_LANGLINKS, GERMAN_PAGES
from wikisense.db.database import Database
from wikisense.demo import miniwiki
from wikisense.etl.load import load


@dataclass(frozen=True)
class Build:
    db: Database
    target: Path
    output: str
    status: int


@pytest.fixture(scope="session")
def build(make_database, tmp_path_factory, cli):
    """The miniature English wiki and a smaller German one, after `wikisense dbt build`."""
    home = tmp_path_factory.mktemp("built")
    german = [
        write_xml(home / "dewiki-pages-articles.xml", GERMAN_PAGES, lang="de"),
        write_sql(home / "dewiki-langlinks.sql", "langlinks", GERMAN_LANGLINKS, lang="de"),
    ]
    db = make_database()
    load([miniwiki.ENGLISH_DIRECTORY, *german], jobs=1, db=db)
    with db.connect() as connection:
        connection.execute(Path(__file__).with_name("stored_run.sql").read_text())
    result = cli("dbt", "build", env={"WIKISENSE_DATABASE_URL": db.url, "WIKISENSE_HOME": home})
    return Build(db, home / "dbt/1/target", result.stdout + result.stderr, result.returncode)


@pytest.fixture
def built(build, make_database, tmp_path, monkeypatch):
    """A copy of the built database, which is also the configured one."""
    db = make_database(build.db)
    monkeypatch.setenv("WIKISENSE_DATABASE_URL", db.url)
    monkeypatch.setenv("WIKISENSE_HOME", str(tmp_path / "home"))
    return db


@pytest.fixture
def rows(built):
    """Return a function that runs SQL in the copy, and gives back any rows."""

    def run(query, *parameters):
        with built.connect() as connection:
            cursor = connection.execute(query, parameters or None)
            while cursor.nextset():
                pass
            return cursor.fetchall() if cursor.description is not None else None

    return run

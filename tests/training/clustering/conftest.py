import itertools
import re

import pytest

import wikisense
from wikisense.demo import miniwiki
from wikisense.inventory.dbt import ensure_inventory


@pytest.fixture(scope="session")
def twins_template(make_database, tmp_path_factory):
    """The miniature English wiki, with a twin of the drinking place.

    It gets every other example, and it shares the anchor "tavern".
    """
    xml = next(miniwiki.ENGLISH_DIRECTORY.glob("*.xml"))
    twins = itertools.cycle(["[[Bar (establishment)|bar]]", "[[Bar (tavern)|bar]]"])
    text = re.sub(re.escape(next(twins)), lambda _: next(twins), xml.read_text("utf-8"))
    text = text.replace("|tavern]]", "|tavern]] or [[Bar (tavern)|tavern]]")
    copy = tmp_path_factory.mktemp("twins") / xml.name
    copy.write_text(text, "utf-8")
    db = make_database()
    wikisense.load([copy, *miniwiki.ENGLISH_DIRECTORY.glob("*.sql")], jobs=1, db=db)
    ensure_inventory(db)
    wikisense.featurize(systems="mono", jobs=1, db=db)
    return db


@pytest.fixture
def twins(use_copy, twins_template):
    return use_copy(twins_template)


@pytest.fixture
def load_text(twins, tmp_path):
    """Return a function that loads a cluster file with the given content."""

    def load(text, **options):
        path = tmp_path / "clusters.csv"
        path.write_bytes(text.encode())
        return wikisense.load_clusters(path, **options)

    return load


@pytest.fixture
def clusters_of(query):
    def read(word):
        return dict(query("select sense, cluster from senses.inventory where word = %s", word))

    return read

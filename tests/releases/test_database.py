"""A release's database keeps its contents through a restore, and through an upgrade in place."""

import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

import wikisense
from tests.releases import comparisons, recording

RELEASE_DIRECTORY = Path(__file__).with_name("v0_2_1")
BACKUP_PATH = RELEASE_DIRECTORY / "database.dump"
EXPECTED = recording.read_json(RELEASE_DIRECTORY / "database.json")


class Databases(NamedTuple):
    restored: wikisense.Database
    upgraded: wikisense.Database


def run_checked(cli, db, *arguments):
    result = cli(*arguments, env={"WIKISENSE_DATABASE_URL": db.url})
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture(scope="module")
def databases(server, cli):
    """`restored` is from `db restore`; `upgraded` is from `db upgrade` and `dbt run` in place."""
    names = [f"release_{name}" for name in Databases._fields]
    maintenance_db = wikisense.Database(server.get_url("postgres"))
    with maintenance_db.connect(autocommit=True) as connection:
        [(bin_directory,)] = connection.execute("select setting from pg_config where name='BINDIR'")
        for name in names:
            connection.execute(f"create database {name}")
    restored, upgraded = (wikisense.Database(server.get_url(name)) for name in names)

    run_checked(cli, restored, "db", "restore", BACKUP_PATH)

    # Unlike `db restore`, pg_restore keeps the grants and the release's schema revision.
    pg_restore = Path(bin_directory, "pg_restore")
    subprocess.run([pg_restore, "--no-owner", "--dbname", upgraded.url, BACKUP_PATH], check=True)
    run_checked(cli, upgraded, "db", "upgrade")
    run_checked(cli, upgraded, "dbt", "run")

    yield Databases(restored, upgraded)
    with maintenance_db.connect(autocommit=True) as connection:
        for name in names:
            connection.execute(f"drop database {name} with (force)")


@pytest.fixture(params=Databases._fields)
def release_db(request, databases):
    """Shared between tests, so it must not be modified."""
    return getattr(databases, request.param)


@pytest.fixture(params=EXPECTED["models"])
def expected(request):
    recorded = EXPECTED["models"][request.param]
    if request.param == "mono-with-settings":
        # The release used the latest training. Now a variant must be named.
        return recorded | {"options": recorded["options"] | {"variant": "smoothing=1.0"}}
    return recorded


@pytest.mark.parametrize("query_name", EXPECTED["rows"])
def test_rows_are_unchanged(release_db, query_name):
    rows = recording.fetch_rows(release_db, recording.QUERIES[query_name])
    assert rows
    assert rows == EXPECTED["rows"][query_name]


def test_stored_mentions_are_unchanged(release_db, expected):
    comparisons.assert_same_mentions(expected, db=release_db, **expected["options"])


def test_stored_probabilities_are_unchanged(release_db, expected):
    comparisons.assert_same_probabilities(expected, db=release_db, **expected["options"])


def test_stored_confidences_are_unchanged(release_db, expected):
    comparisons.assert_same_confidences(expected, db=release_db, **expected["options"])


def test_stored_models_can_be_exported(release_db, expected, tmp_path):
    path = tmp_path / "exported.wikisense"
    wikisense.export_models(path, db=release_db, **expected["options"])
    comparisons.assert_same_mentions(expected, model=path)


@pytest.mark.parametrize("relation", ["senses.words", "public.contested_words"])
def test_grants_survive_an_upgrade(databases, relation):
    statement = f"""
        select has_table_privilege('public', '{relation}', 'select'),
            has_schema_privilege('public', 'senses', 'usage')
    """
    assert recording.fetch_rows(databases.upgraded, statement) == [[True, True]]


def test_exported_clusters_can_be_loaded(use_copy, databases):
    db = use_copy(databases.restored)
    statement = "select word, sense, cluster from senses.clusters where corpus = 'wikipedia'"
    expected_rows = recording.fetch_rows(db, statement)
    wikisense.clear_clusters("en", db=db)
    assert recording.fetch_rows(db, statement) != expected_rows
    wikisense.load_clusters(RELEASE_DIRECTORY / "clusters.csv", "en", strict=True, db=db)
    assert recording.fetch_rows(db, statement) == expected_rows


def test_training_another_word_keeps_the_stored_words(use_copy, databases):
    db = use_copy(databases.restored)
    wikisense.train("en", systems="linear", words=["spring"], jobs=1, db=db)
    assert wikisense.Disambiguator("en", system="linear", db=db).words == ["bank", "bar", "spring"]

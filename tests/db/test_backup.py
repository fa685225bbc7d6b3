"""A restored database answers as the first one did, and work goes on in it."""

from collections import Counter

import pytest

import wikisense
from tests.dumps import Page, write_xml
from wikisense import WikisenseError
from wikisense.db.backup import backup, restore
from wikisense.db.database import Database
from wikisense.db.urls import parse_url
from wikisense.demo import miniwiki
from wikisense.etl import stage_file
from wikisense.etl.store import finishing

SENTENCE = "He left the bar and walked along the bank of the river."
# xmin changes whenever a row is written again.
WRITTEN = """
    select array_agg(distinct row(tableoid::regclass, xmin)::text) from (
        select tableoid, xmin from features.contexts
        union all select tableoid, xmin from wikisense_meta.watermarks
        union all select tableoid, xmin from ml.predictions
        union all select tableoid, xmin from ml.models
        union all select tableoid, xmin from raw.wikis
    ) as written
"""


def normalize_row(row):
    """The last digits of a sum depend on the order in which the plan reads its terms."""
    return tuple(str(round(value, 9) if isinstance(value, float) else value) for value in row)


def read_contents(db):
    """Return every row of every report and of the inventory."""
    with db.connect() as connection:
        reports = "select 'reports.' || viewname from pg_views where schemaname = 'reports'"
        names = [name for (name,) in connection.execute(reports).fetchall()]
        return {
            name: Counter(map(normalize_row, connection.execute(f"select * from {name}")))
            for name in [*names, "senses.inventory", "senses.examples", "senses.thresholds"]
        }


def write_backup(db, path):
    with path.open("wb") as file:
        backup(db, file)
    return path


def test_work_goes_on_after_a_restore_to_a_new_managed_server(
    trained, managed, cli, query, tmp_path, caplog
):
    file = tmp_path / "a backup"
    query(trained, "create view public.mine as select count(*) from senses.words")
    wikisense.create_reader(trained)  # The backup has grants for a role that the new server lacks.
    result = cli("db", "backup", file, env={"WIKISENSE_DATABASE_URL": trained.url})
    assert result.returncode == 0, result.stderr
    managed.start()
    query(managed, "alter database wikisense set timezone = 'Asia/Kathmandu'")
    query(managed, "alter database wikisense set datestyle = 'German'")
    result = cli("db", "restore", file, env={"PATH": ""})
    assert result.returncode == 0, result.stderr

    restored = Database(managed.get_url())
    before = read_contents(trained)
    assert before["reports.accuracy"]
    assert read_contents(restored) == before
    assert query(restored, "table public.mine") == query(trained, "table public.mine")
    mentions = wikisense.disambiguate(SENTENCE, "en", db=trained)
    assert [mention.text for mention in mentions] == ["bar", "bank"]
    assert wikisense.disambiguate(SENTENCE, "en") == mentions
    assert query(restored, "select reltuples from pg_class where oid = 'raw.links'::regclass") > 0

    written = query(restored, WRITTEN)
    with caplog.at_level("INFO", "wikisense"):
        wikisense.build(miniwiki.ENGLISH_DIRECTORY, jobs=1)
    assert "dbt" not in caplog.text
    assert query(restored, WRITTEN) == written

    pages = [Page(f"Tune {n}", f"Tune {n} has a [[Bar (music)|bar]].", 9000 + n) for n in range(3)]
    more = write_xml(tmp_path / "enwiki-more-pages-articles.xml", pages)
    wikisense.build(more, systems="mfs", thresholds=wikisense.Thresholds(min_senses=3), jobs=1)
    words = "select array_agg(word order by word) from senses.words where lang = 'en'"
    assert query(restored, words) == ["bar", "spring"]
    for grown, by in [
        ("select example_count from senses.words where lang = 'en' and word = 'bar'", 3),
        ("select max(run_id) from ml.runs", 2),  # One evaluates, and one trains.
        ("select max(file_id) from raw.files", 1),
    ]:
        assert query(restored, grown) == query(trained, grown) + by
    others = "select max(counted_at) from senses.counted_wikis where lang <> 'en'"
    assert query(restored, others) == query(trained, others)


def test_an_owner_with_a_password_restores_and_the_read_only_role_can_read(
    mini, blank, as_analyst, query, tmp_path
):
    owner = as_analyst(blank(f"owner {parse_url(as_analyst(mini).url)['user']}"))
    name = parse_url(owner.url)["dbname"]
    query(mini, f"create role {name}_reader login")
    restore(owner, write_backup(mini, tmp_path / "first"))
    reader = Database(f"{mini.with_name(name).url}&user={name}_reader")
    assert wikisense.words("en", db=reader).equals(wikisense.words("en", db=mini))
    with pytest.raises(WikisenseError, match="privilege"):
        query(reader, "delete from ml.runs")
    assert write_backup(owner, tmp_path / "second").stat().st_size


def test_a_half_loaded_file_is_loaded_anew(db, blank, query, tmp_path, monkeypatch):
    monkeypatch.setattr(stage_file, "CHUNK_BYTES", 1)
    pages = [Page("Old", "An [[oak]].", 50), Page("Fir", f"A [[fir]].<!--{' ' * 200_000}-->", 51)]
    dump = write_xml(tmp_path / "a.xml", [*pages, Page("New", "An [[elm]].", 50)])
    with monkeypatch.context() as patch:
        patch.setattr(finishing, "drop_repeated_pages", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            wikisense.load(dump, jobs=1)
    assert query(db, "select count(*) from raw_parts.checkpoints") > 1

    restored = blank()
    restore(restored, write_backup(db, tmp_path / "backup"))
    wikisense.load(dump, jobs=1, db=restored)
    anchors = "select array_agg(anchor order by anchor) from raw.links"
    assert query(restored, anchors) == ["elm", "fir"]
    assert query(restored, "select array_agg(title) from raw.skipped_pages") == ["Old"]


def test_a_backup_is_replaced_only_on_request_and_only_by_a_whole_one(
    db, as_analyst, cli, tmp_path
):
    file = tmp_path / "backup"
    file.write_text("earlier")
    assert "--replace" in cli("db", "backup", file).stderr
    may_not_read = {"WIKISENSE_DATABASE_URL": as_analyst(db).url}
    failed = cli("db", "backup", file, "--replace", env=may_not_read)
    assert failed.returncode == 1
    assert "permission denied" in failed.stderr
    assert "s3cret" not in failed.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]
    assert cli("db", "backup", file, "--replace").returncode == 0
    assert file.read_bytes().startswith(b"PGDMP")
    assert file.stat().st_mode & 0o077 == 0


def test_a_restore_that_fails_changes_nothing(db, blank, query, tmp_path):
    query(db, "create table public.big as select md5(n::text) from generate_series(1, 50000) as n")
    whole = write_backup(db, tmp_path / "whole")
    cut, other = tmp_path / "cut", tmp_path / "other"
    cut.write_bytes(whole.read_bytes()[:-200_000])
    other.write_text("select 1;")
    target = blank()
    for file in (cut, other):
        with pytest.raises(WikisenseError, match="nothing was changed"):
            restore(target, file)
    query(target, "create table mine ()")
    with pytest.raises(WikisenseError, match="not empty: it has mine"):
        restore(target, whole)
    assert query(target, "select to_regnamespace('raw')") is None

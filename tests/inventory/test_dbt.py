"""Repeated dbt runs: what it recounts, what it keeps, and what it refuses."""

import logging
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.dumps import Page, write_xml
from tests.inventory.german import GERMAN_PAGES, build_usage_pages
from wikisense.db.database import Database
from wikisense.db.urls import format_url, parse_url
from wikisense.errors import WikisenseError
from wikisense.etl.load import load
from wikisense.etl.wikis import drop
from wikisense.inventory.dbt import (
    PROJECT,
    ensure_inventory,
    get_dbt_environment,
    refresh_inventory,
)
from wikisense.inventory.thresholds import Thresholds

# xmin changes whenever a row is written again.
COUNTS = (
    "select xmin::text, word, sense from intermediate.int_link_counts where lang = %s order by 2, 3"
)
GERMAN_WORDS = "select word, sense_count, example_count from senses.words where lang = 'de'"
GERMAN_EXAMPLES = (
    "select example_id, sense, fold, content_key from senses.examples where lang = 'de' order by 1"
)
MINIMUMS = "select lang, min_examples, min_senses from senses.wiki_settings order by lang"


@pytest.fixture
def dbt_runs(caplog):
    """Return a function that counts the times that ensure_inventory has started dbt."""
    caplog.set_level(logging.INFO, "wikisense")
    return lambda: caplog.messages.count("Updating the sense inventories with dbt")


def test_dbt_runs_only_when_a_view_is_missing_and_only_once(built, rows, dbt_runs):
    ensure_inventory(built)
    ensure_inventory(built, Thresholds())
    assert dbt_runs() == 0

    rows("drop view reports.accuracy cascade")
    with ThreadPoolExecutor() as pool:
        list(pool.map(ensure_inventory, [built, built]))
    assert dbt_runs() == 1
    assert rows("select run_id from reports.accuracy") == [(1,)]


def test_vars_set_thresholds_without_a_recount_and_keep_overrides(built, rows, cli, dbt_runs):
    counts, report = rows(COUNTS, "en"), rows("table reports.accuracy")
    bar = "select sense_count from senses.words where lang = 'en' and word = 'bar'"
    assert rows(bar) == [(3,)]
    ensure_inventory(built, Thresholds(min_examples=4), "de")

    with built.connect() as reader:
        reader.execute("select count(*) from senses.examples")
        result = cli(
            *("dbt", "run", "--vars", "{min_examples: 2, min_senses: 3}"),
            env={"PGOPTIONS": "-c lock_timeout=2s"},
        )
    assert result.returncode == 0, result.stdout
    assert rows(bar) == [(5,)]
    assert rows(MINIMUMS) == [("de", 4, 3), ("en", 2, 3)]
    ensure_inventory(built)
    assert dbt_runs() == 0
    assert rows(COUNTS, "en") == counts
    assert rows("table reports.accuracy") == report


def test_null_in_vars_resets_an_override_and_a_typo_changes_nothing(built, rows, cli):
    rows("insert into senses.thresholds (lang, min_examples, min_senses) values ('de', 3, 4)")
    result = cli("dbt", "run", "--select", "words", "--vars", "{lang: [de], min_examples: null}")
    assert result.returncode == 0, result.stdout
    assert rows(MINIMUMS) == [("de", 10, 4), ("en", 10, 2)]

    typo = cli("dbt", "run", "--vars", "{min_senses: 3, min_exampels: 5}")
    assert typo.returncode != 0
    assert "Unknown threshold 'min_exampels'. Choose from: min_examples," in typo.stdout
    assert rows(MINIMUMS) == [("de", 10, 4), ("en", 10, 2)]


def test_a_failed_automatic_run_reports_dbts_error(built, rows):
    rows(
        """
        delete from wikisense_meta.watermarks where model = 'int_redirects';
        alter table intermediate.int_redirects add constraint rejects_all check (false) not valid
        """
    )
    with pytest.raises(WikisenseError, match=r"(?s)dbt could not update.*rejects_all.*dbt\.log"):
        ensure_inventory(built)


def test_plain_dbt_full_refresh_keeps_users_views_and_grants(built, rows, cli, tmp_path):
    rows(
        """
        create view public.my_words as select * from senses.words;
        create view public.my_counts as select word from intermediate.int_link_counts;
        create view public.my_thresholds as select * from senses.thresholds;
        grant select on senses.words to public;
        update senses.thresholds set min_examples = 11;
        create or replace view senses.words as
        select ''::text collate "C" as lang, ''::text collate "C" as word, 0::bigint as sense_count,
            0::bigint as example_count, 0::float as mfs_share, 0::float as entropy
        """
    )
    counts = rows(COUNTS, "en")
    dbt = shlex.quote(str(Path(sys.executable).with_name("dbt")))
    result = subprocess.run(
        ["sh", "-c", f"{cli('db', 'env').stdout}\n{dbt} run --full-refresh"],
        cwd=PROJECT,
        env=os.environ | {"DBT_TARGET_PATH": str(tmp_path), "DBT_LOG_PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout

    assert rows("select word from my_words order by 1") == [
        ("bank",),
        ("bar",),
        ("bass",),
        ("spring",),
    ]
    assert rows("select min_examples from my_thresholds") == [(11,)]
    assert rows("select count(*) > 0 from my_counts") == [(True,)]
    assert rows("select has_table_privilege('public', 'senses.words', 'select')") == [(True,)]
    recounted = rows(COUNTS, "en")
    assert recounted != counts
    assert [row[1:] for row in recounted] == [row[1:] for row in counts]


def test_a_new_file_waits_for_the_recount_of_its_wiki_alone(built, rows, tmp_path):
    english = rows(COUNTS, "en")
    repeated = Page("Abschrift", "Satz 0 nennt [[Geldhaus|Bank]].")
    pages = [*build_usage_pages("[[Sandbank|Bank]]", 10), repeated]
    load(write_xml(tmp_path / "dewiki-2.xml", pages, lang="de", first_id=1000), jobs=1, db=built)
    assert rows(GERMAN_WORDS) == [("bank", 2, 15)]
    assert len(rows(GERMAN_EXAMPLES)) == 15

    refresh_inventory(built)
    assert rows(GERMAN_WORDS) == [("bank", 3, 25)]
    assert len(rows(GERMAN_EXAMPLES)) == 25
    assert rows(COUNTS, "en") == english
    assert rows("select bool_and(is_current) from senses.counted_wikis") == [(True,)]


def test_replaced_and_dropped_wikis_never_show_old_counts(built, rows, tmp_path):
    rows("create view public.mine as select lang from senses.examples")
    examples = rows(GERMAN_EXAMPLES)
    parts = [
        write_xml(tmp_path / "dewiki-a.xml", GERMAN_PAGES[20:], lang="de", first_id=21),
        write_xml(tmp_path / "dewiki-b.xml", GERMAN_PAGES[:20], lang="de"),
    ]
    load(parts, replace=True, jobs=1, db=built)
    drop("en", db=built)
    for view in ["candidates", "links", "examples", "counterparts"]:
        assert rows(f"select from senses.{view}") == []

    ensure_inventory(built)
    # Other files in another order, and yet the same folds and keys.
    assert set(examples) < set(rows(GERMAN_EXAMPLES))
    assert rows("select distinct lang from mine") == [("de",)]
    assert rows(COUNTS, "en") == rows("table intermediate.int_counterparts") == []


def test_real_wikis_give_sensible_candidates(built, rows, shared):
    samples = shared / "samples" / "xml"
    drop("de", db=built)
    load([*samples.glob("dewiki-2013-*"), *samples.glob("eswiki-2010-*")], jobs=1, db=built)
    ensure_inventory(built, Thresholds(min_examples=2))

    verdicts = dict(
        rows(
            "select lang || ' ' || sense, dropped_because from senses.candidates"
            " where word = any(%s) and example_count > 1",
            ["immanuel kant", "isotop", "españa"],
        )
    )
    assert verdicts["de Immanuel Kant"] == verdicts["es España"] == "not a common noun"
    assert verdicts["de Isotop"] in (None, "too few senses")
    assert rows("select sense from senses.inventory where word = 'newton' order by 1") == [
        ("Newton (Einheit)",),
        ("Newton (PDA)",),
    ]


def test_the_environment_keeps_the_password_secret_and_passes_options_on(db):
    extras = {"password": "p'w {{ 1 }}", "sslmode": "disable"}
    variables = get_dbt_environment(Database(format_url(parse_url(db.url) | extras)))
    assert [name for name, value in variables.items() if extras["password"] in value] == [
        "DBT_ENV_SECRET_WIKISENSE_PASSWORD"
    ]
    assert variables["PGSSLMODE"] == "disable"
    assert variables["WIKISENSE_DBT_DBNAME"] == parse_url(db.url)["dbname"]

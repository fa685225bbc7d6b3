"""The stored paragraphs of frequent senses make look-ups quicker, and never change their rows."""

from tests.dumps import Page, write_xml
from wikisense.etl.load import load
from wikisense.inventory.dbt import ensure_inventory
from wikisense.inventory.thresholds import Thresholds

EXAMPLES = "select * from senses.examples where lang = 'en' and word = %s order by example_id"
# xmin changes whenever a row is written again.
STORED = """
    select sense, count(*), min(xmin::text) from intermediate.int_frequent_texts
    group by sense order by sense
"""


def load_links(db, directory, first_id, counts):
    pages = [
        Page(f"Use {first_id} {number} {n}", f"Line {first_id + n} tells of a {link} here.")
        for number, (link, count) in enumerate(counts.items())
        for n in range(count)
    ]
    path = directory / f"enwiki-pages-articles{first_id}.xml"
    load([write_xml(path, pages, first_id=first_id)], jobs=1, db=db)


def test_a_new_threshold_adds_senses_and_rewrites_none(built, rows, cli, tmp_path):
    seals = {"[[Pinniped|seal]]": 200, "[[Wax seal|seal]]": 12}
    load_links(built, tmp_path, 10_000, seals | {"[[Rodent|mouse]]": 210, "[[Pointer|mouse]]": 4})
    ensure_inventory(built)
    [seal] = rows(STORED)
    assert seal[:2] == ("Pinniped", 200)

    ensure_inventory(built, Thresholds(min_examples=4))
    assert len(rows(EXAMPLES, "mouse")) == 214
    assert cli("dbt", "run", "--select", "int_frequent_texts").returncode == 0
    assert [row[:2] for row in rows(STORED)] == [("Pinniped", 200), ("Rodent", 210)]
    assert rows(STORED)[0] == seal
    stored = rows(EXAMPLES, "seal")
    assert len(stored) == 212
    assert len(rows(EXAMPLES, "mouse")) == 214

    rows("update intermediate.int_frequent_texts set text = 'stored'")
    assert sum("stored" in row for row in rows(EXAMPLES, "seal")) == 200
    rows("update intermediate.int_frequent_texts set counted_at = '2000-01-01'")
    assert rows(EXAMPLES, "seal") == stored


def test_examples_stored_before_a_recount_are_ignored(built, rows, cli, tmp_path):
    load_links(built, tmp_path, 10_000, {"[[Pinniped|seal]]": 200, "[[Wax seal|seal]]": 12})
    ensure_inventory(built)
    load_links(built, tmp_path, 20_000, {"[[Pinniped|seal]]": 5})
    assert (
        cli(
            "dbt",
            "run",
            "--select",
            "config.materialized:per_wiki",
            "--exclude",
            "int_frequent_texts",
        ).returncode
        == 0
    )
    assert [row[:2] for row in rows(STORED)] == [("Pinniped", 200)]
    live = rows(EXAMPLES, "seal")
    assert len(live) == 217

    assert cli("dbt", "run", "--select", "int_frequent_texts").returncode == 0
    assert [row[:2] for row in rows(STORED)] == [("Pinniped", 205)]
    assert rows(EXAMPLES, "seal") == live

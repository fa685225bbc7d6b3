"""`build` and `demo`, from dumps to answers."""

import json
import re

import pytest

import wikisense
from tests.dumps import Page, make_redirect, write, write_sql, write_xml
from tests.wikimedia_server import WikimediaServer
from wikisense import WikisenseError
from wikisense.demo import miniwiki
from wikisense.etl.wikis import drop

STORED = """
    select (select array_agg(xmin::text order by content_key, extractor_id, article_id)
            from features.contexts),
        (select array_agg(file_id order by file_id) from raw.files),
        (select array_agg(run_id order by run_id) from ml.runs)
"""


def test_the_demo_runs_from_nothing_in_a_separate_database(cli, tmp_path):
    env = {"WIKISENSE_HOME": tmp_path / "a home", "WIKISENSE_DATABASE_URL": None}
    try:
        result = cli("demo", env=env)
        default_database = cli("disambiguate", "a bar", env=env)
    finally:
        cli("db", "stop", env=env)
    assert result.returncode == 0, result.stderr
    assert re.search(r"crosses the Adriatic Sea.* Adriatic Sea +Adriatic Sea", result.stdout)
    assert re.search(r"beer at the bar.* Bar \(establishment\)", result.stdout)
    assert re.search(r"last bar of the piece.* Bar \(music\)", result.stdout)
    assert re.search(r"muddy bank.* Bank \(geography\)", result.stdout)
    assert re.search(r"pesca con la canna.* Pesca \(sport\)", result.stdout)
    assert default_database.returncode == 1
    assert "wikisense build" in default_database.stderr


def test_a_second_build_reuses_all_work(trained, query, cli):
    before = query(STORED)
    result = cli("build", miniwiki.ENGLISH_DIRECTORY, "--json")
    assert result.returncode == 0, result.stderr
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(row["system"], row["word_count"]) for row in rows[1:]] == [
        ("mfs", 5),
        ("mono", 5),
        ("linear", 5),
    ]
    assert rows[0]["system"] == "linker"
    assert query(STORED) == before


def test_a_new_threshold_is_used_and_kept_and_changes_no_stored_run(trained, query, caplog):
    reports = query("select * from reports.accuracy order by run_id")
    counted = query("select max(counted_at) from senses.counted_wikis")
    three_senses = wikisense.Thresholds(min_senses=3)
    first = wikisense.build(
        miniwiki.ENGLISH_DIRECTORY, systems="mfs", thresholds=three_senses, jobs=1
    )

    assert query("select word from senses.words where lang = 'en' order by 1") == [
        ("bar",),
        ("spring",),
    ]
    assert list(first.word_count) == [2]
    assert list(wikisense.evaluate("en", systems="mfs").word_count) == [2]
    assert list(wikisense.build(miniwiki.ENGLISH_DIRECTORY, systems="mfs", jobs=1).word_count) == [
        2
    ]
    assert query("select min_senses from senses.wiki_settings where lang = 'fr'") == [(2,)]
    assert query("select max(counted_at) from senses.counted_wikis") == counted
    assert query("select * from reports.accuracy order by run_id")[: len(reports)] == reports

    # The old model keeps its own inventory, and says that the data has moved on.
    [mention] = wikisense.disambiguate("A loan from the bank.", "en", word="bank")
    assert mention.sense == "Bank"
    assert "wikisense train --lang en --system linear" in caplog.text

    # Back at the first threshold, the first models are the latest again.
    two_senses = wikisense.Thresholds(min_senses=2)
    wikisense.build(miniwiki.ENGLISH_DIRECTORY, systems="mfs", thresholds=two_senses, jobs=1)
    assert len(wikisense.Disambiguator("en", system="mfs").words) == 5


def test_a_language_code_is_downloaded_once(use_copy, mini_template, monkeypatch, tmp_path):
    use_copy(mini_template)
    drop("de")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "*")
    directory = miniwiki.ENGLISH_DIRECTORY.with_name("dewiki")
    pages = write(tmp_path / "p.bz2", (directory / "dewiki-mini-pages-articles.xml").read_bytes())
    with WikimediaServer() as server:
        server.add_classic("dewiki", "20260101", {"pages-articles.xml.bz2": pages.read_bytes()})
        options = {"systems": "linear", "download_options": {"mirror": server.url}, "jobs": 1}
        first = wikisense.build("de", **options)
    assert wikisense.build("de", **options).equals(first)  # with the server gone
    text = "Sie hat bei der Bank einen Kredit aufgenommen und zahlt hohe Zinsen."
    [mention] = wikisense.disambiguate(text, "de", word="Bank")
    assert mention.sense == "Bank (Kreditinstitut)"


def test_a_partial_build_resolves_redirects_and_disambiguation_pages_of_other_parts(
    db, query, cli, tmp_path
):
    links = [
        *("[[bird]]", "[[Birds|bird]]"),
        *("[[Bar (pub)|bar]]", "[[Pubs|bar]]", "[[Bar (music)|bar]]", "[[bar]]"),
    ]
    articles = [
        Page(
            f"Story {number}",
            "\n\n".join(f"Line {index} of {number}: a {link}." for index, link in enumerate(links)),
        )
        for number in range(12)
    ]
    later_pages = [
        make_redirect("Birds", "Bird", 100),
        make_redirect("Pubs", "Bar (pub)", 101),
        Page("Bar", "{{disambiguation}}", 102),
    ]
    page_rows = [(page.page_id, 0, page.title, int(bool(page.redirect))) for page in later_pages]
    redirect_rows = [(100, 0, "Bird", "", ""), (101, 0, "Bar_(pub)", "", "")]
    paths = [
        write_xml(tmp_path / "pages-articles1.xml-p1p99.bz2", articles),
        write_xml(tmp_path / "pages-articles2.xml-p100p199.bz2", later_pages),
        write_sql(tmp_path / "page.sql.gz", "page", page_rows),
        write_sql(tmp_path / "redirect.sql.gz", "redirect", redirect_rows),
        write_sql(tmp_path / "page_props.sql.gz", "page_props", [(102, "disambiguation", "", 0)]),
    ]
    with WikimediaServer() as server:
        server.add_classic("enwiki", "20260101", {path.name: path.read_bytes() for path in paths})
        options = ["--parts", 1, "--mirror", server.url, "--system", "mfs", "--jobs", 1]
        result = cli("build", "en", *options, env={"no_proxy": "*"})
    assert result.returncode == 0, result.stderr
    assert not server.list_fetches("p100p199.bz2")
    assert query("select word, sense, example_count from senses.inventory order by 1, 2") == [
        ("bar", "Bar (music)", 12),
        ("bar", "Bar (pub)", 24),
    ]


def test_load_refreshes_a_built_inventory(mini, query, cli, tmp_path):
    link_count = "select count(*) from senses.links where lang = 'en'"
    [(before,)] = query(link_count)
    path = write_xml(tmp_path / "a.xml", [Page("New", "A new [[Bar (music)|bar]].", 9999)])
    assert cli("load", path, "--jobs", 1).returncode == 0
    assert query(link_count) == [(before + 1,)]


def test_a_wiki_too_small_is_told_which_thresholds_to_lower(mini, tmp_path):
    dump = write_xml(tmp_path / "nlwiki-pages.xml", [Page("Kroeg", "Een [[bar]].")], lang="nl")
    with pytest.raises(WikisenseError, match=r"(?s)too small.*min_examples=3"):
        wikisense.build(dump, systems="linear", jobs=1)
    # The linker needs no ambiguous word.
    wikisense.build(dump, jobs=1)
    assert wikisense.link_text("een bar", "nl", spans=[(4, 7)])[0].sense == "Bar"


@pytest.mark.parametrize(
    ("source", "systems", "message"),
    [("dumps/typo", "mfs", "not a file, a directory"), ("de", "lineer", "no system 'lineer'")],
)
def test_an_invalid_argument_is_rejected_before_any_work(source, systems, message):
    with pytest.raises(WikisenseError, match=message):
        wikisense.build(source, systems=systems)


def test_every_public_name_can_be_imported():
    assert all(callable(getattr(wikisense, name)) for name in wikisense.__all__)

"""Loads that would lose data or build an incomplete wiki."""

import json
import os
import pty
import subprocess
import sys
from importlib import import_module

import pytest

from tests import dumps
from tests.dumps import Page, make_redirect, write_sql, write_xml
from tests.wikimedia_server import WikimediaServer, reject
from wikisense.errors import InvalidArgumentError, NotFoundError, WikisenseError
from wikisense.etl.download import download
from wikisense.etl.load import load
from wikisense.etl.wikis import drop, get_wiki, list_wikis

PART_1 = "enwiki-20240101-pages-articles1.xml-p1p9.bz2"
PART_2 = "enwiki-20240101-pages-articles2.xml-p10p19.bz2"
ARTICLES = [Page(f"Tree {number}", "An [[oak]].") for number in range(6)]
UNPARSABLE = "{{a|" * 600
COMPLETENESS = "select is_partial, has_all_redirects from raw.wikis"


def test_a_partial_wiki_is_recorded_until_its_parts_are_loaded(db, tmp_path, select, caplog):
    load(write_xml(tmp_path / PART_1, ARTICLES), jobs=1)
    assert "will be mistaken for senses" in caplog.text
    assert select(db, COMPLETENESS) == [(True, False)]
    assert get_wiki("en").is_partial
    assert get_wiki("en").missing == ["pages", "redirects", "page_props", "langlinks"]

    caplog.clear()
    pages = [(1, 0, "Tree_0", 0), (10, 0, "Oaks", 1), (11, 0, "Ash", 0), (12, 0, "Oak", 0)]
    write_sql(tmp_path / "page.sql", "page", pages)
    write_sql(tmp_path / "redirect.sql", "redirect", [(10, 0, "Oak", "", "")])
    write_sql(tmp_path / "page_props.sql", "page_props", [(11, "disambiguation", "", None)])
    load(tmp_path, jobs=1)
    assert not caplog.text
    assert select(db, COMPLETENESS) == [(True, True)]
    unloaded = "select page_id, title, is_disambiguation from raw.unloaded_pages order by 1"
    assert select(db, unloaded) == [(11, "Ash", True), (12, "Oak", False)]

    pages = [make_redirect("Oaks", "Oak"), Page("Ash"), Page("Oak")]
    load(write_xml(tmp_path / PART_2, pages, first_id=10), jobs=1)
    assert select(db, unloaded) == []
    assert get_wiki("en").missing == ["langlinks"]


def test_the_migration_marks_existing_partial_wikis(db):
    with db.connect() as connection:
        for lang, names in {"de": [PART_1], "en": [PART_1, PART_2], "fr": ["a1.xml"]}.items():
            connection.execute(
                "insert into raw.wikis (lang, content_lang, base_url, first_version, version, "
                "fingerprint) values (%s, '', '', 1, 1, '')",
                [lang],
            )
            connection.execute(
                "insert into raw.files (lang, name, kind, version) "
                "select %s, unnest(%s::text[]), 'xml', 1",
                [lang, names],
            )
        migration = import_module("migrations.versions.0007_partial_wikis")
        connection.execute(migration.BACKFILL)
        rows = connection.execute(f"{COMPLETENESS} order by lang").fetchall()
    assert rows == [(True, False), (False, True), (False, True)]


def test_a_download_that_stopped_between_files_needs_allow_partial(
    db, tmp_path, select, monkeypatch
):
    monkeypatch.setenv("no_proxy", "*")
    part = write_xml(tmp_path / "part.bz2", ARTICLES).read_bytes()
    directory = tmp_path / "dumps"
    with WikimediaServer() as server:
        server.add_export("enwiki", "2026-01-01", {"p1p9.xml.bz2": part, "p10p19.xml.bz2": b"x"})
        download("en", mirror=server.url, folder=directory, parts=1)
        server.faults["p10p19.xml.bz2"] = [reject(404)]
        with pytest.raises(WikisenseError, match="does not have"):
            download("en", mirror=server.url, folder=directory)
    assert not list(directory.rglob("*.part"))
    with pytest.raises(InvalidArgumentError, match=r"Incomplete download: .*2026-01-01"):
        load(directory)
    assert list_wikis() == []
    load(directory, allow_partial=True, jobs=1)
    assert select(db, COMPLETENESS) == [(True, False)]


def test_a_file_with_many_unparsable_pages_needs_allow_partial(db, tmp_path, select):
    pages = [*ARTICLES, *(Page(f"Deep {number}", UNPARSABLE) for number in range(4))]
    path = write_xml(tmp_path / "a.xml", pages)
    with pytest.raises(InvalidArgumentError, match=r"4 of its 10 pages.*'Deep 0'.*allow_partial"):
        load(path, jobs=1)
    assert list_wikis() == []
    [file] = load(path, allow_partial=True, jobs=1)
    assert (file.links, file.skipped_pages) == (6, 4)
    assert get_wiki("en").partial_files == 1


def test_one_percent_of_unparsable_pages_is_tolerated_and_empty_articles_are_counted(db, tmp_path):
    texts = [UNPARSABLE] * 4 + ["", " \n"] + ["Text."] * 393
    pages = [Page(f"Page {number}", text) for number, text in enumerate(texts)]
    [file] = load(write_xml(tmp_path / "a.xml", [*pages, Page("Old", redirect="Page 9")]), jobs=1)
    assert (file.damage, file.skipped_pages, file.empty_articles) == (None, 4, 2)
    assert get_wiki("en").empty_articles == 2


@pytest.mark.parametrize(
    ("pages", "message"),
    [
        ([make_redirect("Oaks", "Oak")], "6 articles, and the given files have only 0"),
        ([Page(page.title) for page in ARTICLES], "6 links, and the given files have only 0"),
    ],
    ids=["articles", "links"],
)
def test_replace_that_loses_most_of_a_wiki_needs_allow_shrink(db, tmp_path, pages, message):
    load(write_xml(tmp_path / "old.xml", ARTICLES), jobs=1)
    path = write_xml(tmp_path / "new.xml", pages)
    with pytest.raises(InvalidArgumentError, match=f"{message}.*allow_shrink"):
        load(path, replace=True, allow_partial=True, jobs=1)
    assert (get_wiki("en").articles, get_wiki("en").links) == (6, 6)
    load(path, replace=True, allow_shrink=True, jobs=1)
    assert (get_wiki("en").links, get_wiki("en").unfinished_files) == (0, 0)


def test_new_site_settings_for_loaded_pages_need_replace(db, tmp_path, select):
    load(write_xml(tmp_path / "a.xml", [Page("One", "[[Shelf:First]]")]), jobs=1)
    siteinfo = {"query": {"general": {}, "namespacealiases": [{"id": 14, "*": "Shelf"}]}}
    dumps.write(tmp_path / "enwiki.json", json.dumps(siteinfo).encode())
    with pytest.raises(InvalidArgumentError, match=r"other site settings.*replace=True"):
        load(tmp_path, jobs=1)
    assert get_wiki("en").files == 1
    load(tmp_path, replace=True, allow_shrink=True, jobs=1)
    assert select(db, "select category from raw.categories") == [("First",)]
    assert all(file.was_already_loaded for file in load(tmp_path, jobs=1))


def test_aliases_are_resolved_in_language_links_and_in_drop(db, tmp_path, select):
    rows = [(1, "nb", "Eik"), (1, "yue", "Alias"), (1, "zh-yue", "Canonical"), (2, "de", "Eiche")]
    load(write_sql(tmp_path / "a.sql", "langlinks", rows, lang="be-x-old"), jobs=1)
    assert select(db, "select lang, to_lang, to_title from raw.langlinks order by 2") == [
        ("be-x-old", "de", "Eiche"),
        ("be-x-old", "no", "Eik"),
        ("be-x-old", "zh-yue", "Canonical"),
    ]
    with pytest.raises(InvalidArgumentError, match="not a wiki code"):
        drop("be\udcff")
    drop("be-tarask")
    with pytest.raises(NotFoundError):
        get_wiki("be-x-old")


@pytest.mark.parametrize(
    ("options", "reply", "is_dropped"),
    [([], b"\n", False), ([], b"y\n", True), (["-y"], b"", True)],
)
def test_drop_asks_for_confirmation_at_a_terminal(db, tmp_path, options, reply, is_dropped):
    load(write_sql(tmp_path / "a.sql", "langlinks", []), jobs=1)
    controller, terminal = pty.openpty()
    os.write(controller, reply)
    command = [sys.executable, "-m", "wikisense", "drop", "en", *options]
    result = subprocess.run(command, stdin=terminal, capture_output=True, text=True, timeout=120)
    os.close(controller)
    os.close(terminal)
    assert ("Drop the wiki en" in result.stderr) == (not options)
    assert (result.returncode == 0, not list_wikis()) == (is_dropped, is_dropped)

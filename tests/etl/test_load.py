"""What a load puts in the tables, and what it refuses."""

import json
import shutil
from pathlib import Path

import pytest

from tests import dumps
from tests.dumps import Page, make_redirect, write_sql, write_xml
from wikisense.errors import WikisenseError
from wikisense.etl import stage_file
from wikisense.etl.load import load
from wikisense.etl.wikis import drop, list_wikis
from wikisense.etl.wikitext import MAX_CHARACTERS

PUB = "A 🍺 pub.\n\nNo link.\n\n== Inside ==\nTwo [[bar (counter)#Use|bar]]s.\n[[Category:Pubs]]"
PAGES = [
    Page("Pub", PUB),
    Page("Bar", "{{disambiguation}} A [[Pub]]."),
    Page("Mercury", "It may be a [[planet]]."),
    make_redirect("Tavern", "Pub#History"),
    make_redirect("Pubs", "Category:Pub"),
    Page("Talk:Pub", "A [[chat]].", namespace=1),
]
FILLER = Page("Talk:Filler", "x" * 140_000, namespace=1)
SITEINFO = {
    "query": {
        "general": {"wikiid": "enwiki", "lang": "en"},
        "namespacealiases": [{"id": 14, "*": "Shelf"}],
    }
}


@pytest.fixture
def xml(tmp_path):
    return write_xml(tmp_path / "enwiki-20240101-pages-articles.xml.bz2", PAGES)


def test_the_rows_of_a_small_wiki(db, xml, raw_contents):
    [file] = load(xml, jobs=1)
    assert (file.pages, file.main_namespace_pages, file.main_namespace_redirects) == (6, 5, 2)
    raw = raw_contents(db)
    assert raw["wikis"][0][:3] == ("en", "en", "https://en.wikipedia.org/wiki/")
    assert raw["pages"] == [
        ("en", 1, "Pub", False),
        ("en", 2, "Bar", True),
        ("en", 3, "Mercury", False),
    ]
    assert raw["redirects"] == [
        ("en", "Pubs", "Category:Pub", None, False),
        ("en", "Tavern", "Pub", "History", True),
    ]
    assert [row[3:] for row in raw["paragraphs"] if row[1] == 1] == [
        (True, None, "A 🍺 pub."),
        (False, "Inside", "Two bars."),
    ]
    assert raw["links"][0][3:-1] == (4, 8, "bars", "Bar (counter)", "Use", "bars", "bar", True)
    assert raw["categories"] == [("en", 1, "Pubs")]


def test_the_order_of_loads_does_not_matter(db, make_database, xml, tmp_path, raw_contents):
    pages = [(4, 0, "Tavern", 1), (3, 0, "Mercury", 1), (8, 0, "Ale_house", 1), (9, 0, "Wikt", 1)]
    redirects = [(4, 0, "Stale", "", ""), (3, 0, "Stale", "", ""), (9, 0, "pub", "wikt", None)]
    paths = [
        xml,
        write_sql(tmp_path / "a.gz", "page_props", [(3, "disambiguation", "", None)]),
        write_sql(tmp_path / "b.xz", "page", [*pages, (10, 1, "Ale_house", 1)]),
        write_sql(tmp_path / "c", "redirect", [*redirects, (8, 0, "Public_house", "", "Beer")]),
    ]
    load(paths, jobs=1)
    other = make_database()
    for batch in (paths[2:], paths[:1], paths[1:2]):
        load(batch, jobs=1, db=other)
    raw = raw_contents(db)
    assert raw == raw_contents(other)
    assert [row[2] for row in raw["pages"] if row[3]] == ["Mercury"]
    assert [row[1:4] for row in raw["redirects"]] == [
        ("Ale house", "Public house", "Beer"),
        ("Pubs", "Category:Pub", None),
        ("Tavern", "Pub", "History"),
    ]


def test_site_settings_apply_in_any_order_and_to_later_loads(db, tmp_path, select):
    first = write_xml(tmp_path / "a.xml", [Page("One", "[[Shelf:First]]")])
    later = write_xml(tmp_path / "b.xml", [Page("Two", "[[Shelf:Later]]", 2)])
    load([first, dumps.write(tmp_path / "z.json.gz", json.dumps(SITEINFO).encode())], jobs=1)
    assert select(db, "select category from raw.categories") == [("First",)]
    load(later, replace=True, jobs=1)
    assert select(db, "select category from raw.categories") == [("Later",)]


def test_site_settings_of_the_wrong_shape_are_refused(db, tmp_path, select):
    path = dumps.write(tmp_path / "enwiki.json", b'{"query": {"namespaces": [3]}}')
    with pytest.raises(WikisenseError, match="not as MediaWiki writes them"):
        load(path)
    assert select(db, "select name from raw.files") == []


def test_the_content_language_decides_the_lemmatiser(db, tmp_path, select):
    pages = [Page("Pub", "[[bars]]")]
    write_xml(tmp_path / "a.xml", pages, lang="simple", content_lang="en")
    write_xml(tmp_path / "b.xml", pages, lang="roa-tara")
    load(tmp_path, jobs=1)
    assert select(
        db,
        "select lang, left(lemmatiser, 9), lemma from raw.wikis join raw.links using (lang) "
        "order by lang",
    ) == [("roa-tara", None, None), ("simple", "simplemma", "bar")]


def test_the_same_content_loads_once(db, xml, tmp_path, select, monkeypatch):
    copy = shutil.copy(xml, tmp_path / "renamed")
    assert [file.was_already_loaded for file in load([xml, copy, xml], jobs=1)] == [False]
    before = select(db, "select * from raw.wikis")
    assert [file.was_already_loaded for file in load(copy)] == [True]
    # An untouched file is not even read to its end.
    monkeypatch.setattr("xxhash.xxh3_128", None)
    assert [file.was_already_loaded for file in load(xml)] == [True]
    assert select(db, "select * from raw.wikis") == before


def test_a_file_with_pages_that_the_wiki_has_is_refused(db, xml, tmp_path, raw_contents):
    load([xml, write_sql(tmp_path / "old.sql", "langlinks", [(1, "de", "Kneipe")])], jobs=1)
    before = raw_contents(db)
    for clash in (
        write_xml(xml, [Page("New", page_id=70), Page("Moved", page_id=4)]),
        write_xml(tmp_path / "renumbered.xml", PAGES, first_id=100),
        write_sql(tmp_path / "new.sql", "langlinks", [(1, "fr", "Pub")]),
    ):
        with pytest.raises(WikisenseError, match=r"already has the page.*`replace=True`"):
            load(clash, jobs=1)
    assert raw_contents(db) == before


def test_an_overlap_after_the_first_chunk_is_refused_too(db, xml, tmp_path, monkeypatch):
    monkeypatch.setattr(stage_file, "CHUNK_BYTES", 1)
    load(xml, jobs=1)
    pages = [Page("New"), *[FILLER] * 8, Page("Late", page_id=1)]
    with pytest.raises(WikisenseError, match="already has the page with id 1,"):
        load(write_xml(tmp_path / "late.xml", pages, first_id=100), jobs=1)


@pytest.mark.parametrize("between", [[], [FILLER] * 2], ids=["one chunk", "two chunks"])
def test_repeated_ids_and_titles_leave_links_in_the_right_paragraphs(
    db, tmp_path, select, monkeypatch, between
):
    monkeypatch.setattr(stage_file, "CHUNK_BYTES", 1)
    first = [Page("Old", "An [[oak]]. [[Category:Old]]", 50), Page("Twin", "[[Ash]]", 51)]
    last = [Page("New", "The big [[elm]].", 50), Page("Twin", "A [[fir]]", 52)]
    [file] = load(write_xml(tmp_path / "a.xml", first + between + last))
    assert select(
        db,
        """
        select title, anchor, text from raw.links
        join raw.paragraphs using (lang, page_id, paragraph_no)
        join raw.pages using (lang, page_id) order by page_id
        """,
    ) == [("New", "elm", "The big elm."), ("Twin", "Ash", "Ash"), ("Twin", "fir", "A fir")]
    assert select(db, "select page_id, title from raw.skipped_pages") == [(50, "Old")]
    assert select(db, "select category from raw.categories") == []
    assert (file.main_namespace_pages, file.skipped_pages, file.links) == (4, 1, 3)


def test_pages_past_a_limit_are_skipped_counted_and_listed(db, tmp_path, select):
    pages = [
        Page("Long", "x" * (MAX_CHARACTERS + 1)),
        Page("Huge", "x" * 18_000_000),
        Page("Deep", "{{a|" * 5000 + "}}" * 5000),
        Page("Fine", "A [[bar]]."),
    ]
    [file] = load(write_xml(tmp_path / "a.xml", pages), jobs=1)
    assert (file.pages, file.skipped_pages, file.links) == (4, 3, 1)
    skipped = dict(select(db, "select title, reason from raw.skipped_pages"))
    assert skipped.keys() == {"Long", "Huge", "Deep"}
    assert skipped["Huge"] == "its XML has over 16 MB"


def test_replace_changes_one_wiki_and_keeps_views_and_grants(db, xml, tmp_path, select):
    french = write_xml(tmp_path / "fr.xml", [Page("Bar", "Un [[pub]].")], lang="fr")
    load([xml, french, write_sql(tmp_path / "ll.sql", "langlinks", [(1, "de", "K")])], jobs=1)
    with db.connect() as connection:
        connection.execute("create view mine as select lang, anchor from raw.links")
        connection.execute("grant select on raw.links to public")
    [(old_version,)] = select(db, "select version from raw.wikis where lang = 'en'")
    # Files of one name, so that neither may be taken for a leftover of the other.
    write_xml(tmp_path / "new/1/a.xml", [Page("Inn", "An [[inn]].", 1)])
    write_xml(tmp_path / "new/2/a.xml", [Page("Ale", "An [[ale]].", 2)])
    load(tmp_path / "new", replace=True, jobs=1)
    assert select(db, "table mine order by 1, 2") == [("en", "ale"), ("en", "inn"), ("fr", "pub")]
    assert select(db, "select has_table_privilege('public', 'raw.links', 'select')") == [(True,)]
    assert select(db, "select count(*) from raw.langlinks") == [(0,)]
    assert select(db, "select first_version from raw.wikis where lang = 'en'")[0][0] > old_version


def test_replace_refuses_to_leave_a_wiki_without_pages(db, xml, tmp_path):
    load(xml, jobs=1)
    with pytest.raises(WikisenseError, match="hold no pages"):
        load(write_sql(tmp_path / "ll.sql", "langlinks", []), replace=True)


def test_leaves_are_attached_with_their_indexes_and_statistics(db, xml, select):
    load(xml, jobs=1)
    leaves = "select indexname from pg_indexes where tablename = 'links_1' order by 1"
    assert select(db, leaves) == [("file_1_links_page_id",), ("file_1_links_target",)]
    assert select(db, "select from pg_index where not indisvalid") == []
    assert select(db, "select from pg_stats where tablename = 'links' and attname = 'target'")


def test_drop_removes_one_wiki_and_preserves_user_views(db, xml, tmp_path, select):
    load([xml, write_xml(tmp_path / "fr.xml", PAGES[:1], lang="fr")], jobs=1)
    with db.connect() as connection:
        connection.execute("create view mine as select distinct lang from raw.links")
        connection.execute("create view unwise as select * from raw_parts.links_en")
    with pytest.raises(WikisenseError, match="Nothing was removed: view unwise depends"):
        drop("en")
    drop("fr")
    assert select(db, "table mine") == [("en",)]
    assert [(wiki.lang, wiki.articles, wiki.links) for wiki in list_wikis()] == [("en", 3, 3)]
    assert select(db, "select from pg_tables where tablename in ('links_fr', 'links_2')") == []


def test_the_commands(db, xml, cli):
    loaded = cli("load", xml)
    assert (loaded.stdout, loaded.stderr) == (f"en: {xml.name}: loaded 6 pages, 3 links\n", "")
    again = json.loads(cli("load", xml, "--json").stdout)
    assert (Path(again["path"]), again["was_already_loaded"]) == (xml, True)
    assert json.loads(cli("wikis", "--json").stdout)["redirects"] == 2
    assert cli("drop", "en").returncode == 0
    refused = cli("drop", "en")
    assert refused.returncode == 1
    assert refused.stderr.startswith("There is no wiki 'en'")

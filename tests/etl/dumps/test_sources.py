import json

import pytest

from tests import dumps
from wikisense.errors import WikisenseError
from wikisense.etl.dumps.sources import find_dumps

PAGES = [dumps.Page("Pub", "A [[bar]].")]
STUB = dumps.build_xml_dump(PAGES).replace(
    b'xml:space="preserve">A [[bar]].</text>', b'bytes="9" id="4" />'
)
COMPANIONS = {
    "enwiki-20240101-pages-articles-multistream-index1.txt-p1p9.bz2": b"612:1:Pub\n",
    "enwiki-20240101-sha1sums.txt": b"ab" * 20 + b"  enwiki-20240101-page.sql.gz\n",
    "SHA256SUMS": b"ab" * 32 + b"  enwiki-2024-01-01-p1p9.xml.bz2\n",
    "dumpstatus.json": b'{"jobs": {}, "version": "0.8"}',
}
UNRELATED = {
    "README.md": b"# Dumps\n",
    "labels/senses.tsv": b"bar\tPub\n",
    "notes.json": b'{"query": 3}',
    "empty": b"",
    "enwiki-20240101-stub-articles.xml.gz": STUB,
    "enwiki-20240101-category.sql.gz": dumps.build_sql_dump("category", [], columns=["cat_id"]),
}


def list_dumps(paths, lang=None, **options):
    wikis = find_dumps(paths, lang, **options)
    return {wiki: [(dump.path.name, dump.kind) for dump in files] for wiki, files in wikis.items()}


def test_files_are_known_by_content_and_settings_come_first(tmp_path):
    dumps.write_xml(tmp_path / "a10.sql", PAGES, lang="zh-yue")
    dumps.write_sql(tmp_path / "deep" / "a9.xml.xz", "redirect", [], lang="zh-yue")
    siteinfo = {"query": {"general": {"wikiid": "zh_yuewiki"}}}
    dumps.write(tmp_path / "z.gz", json.dumps(siteinfo).encode())
    assert list_dumps([tmp_path]) == {
        "zh-yue": [("z.gz", "siteinfo"), ("a9.xml.xz", "redirect"), ("a10.sql", "xml")]
    }


def test_unrelated_files_in_a_directory_are_skipped(tmp_path):
    for name, content in (COMPANIONS | UNRELATED).items():
        dumps.write(tmp_path / name, content)
    dumps.write(tmp_path / "video.mp4.part", b"unrelated")
    dumps.write_xml(tmp_path / ".trash" / "enwiki.xml", PAGES)
    dumps.write_xml(tmp_path / "enwiki-2024-01-01-p1p9.xml.bz2", PAGES)
    assert list_dumps([tmp_path]) == {"en": [("enwiki-2024-01-01-p1p9.xml.bz2", "xml")]}


@pytest.mark.parametrize("name", ["2024-01-01-p10p19.xml.bz2", "20240101-page_props.sql.gz"])
def test_incomplete_download_needs_allow_partial(tmp_path, name):
    for lang in ("en", "fr"):
        dumps.write_xml(tmp_path / f"{lang}wiki.xml", PAGES, lang=lang)
    (tmp_path / f"enwiki-{name}.part").write_bytes(b"BZh")
    for lang in (None, "en"):
        with pytest.raises(WikisenseError, match=rf"Incomplete.*{name}\.part.*allow_partial"):
            list_dumps([tmp_path], lang)
    assert list_dumps([tmp_path], "en", allow_partial=True) == {"en": [("enwiki.xml", "xml")]}
    assert list_dumps([tmp_path], "fr") == {"fr": [("frwiki.xml", "xml")]}


@pytest.mark.parametrize("lang", [None, "be-tarask", "BE_X_OLD"])
def test_aliases_give_one_wiki_code(tmp_path, lang):
    dumps.write_xml(tmp_path / "be_x_oldwiki-1.xml", PAGES, lang="be-tarask")
    assert list(list_dumps([tmp_path], lang)) == ["be-x-old"]


def test_companions_may_be_named_as_by_a_shell_pattern(tmp_path):
    paths = [dumps.write(tmp_path / name, content) for name, content in COMPANIONS.items()]
    with pytest.raises(WikisenseError, match="Found nothing to load"):
        list_dumps(paths)
    assert list_dumps([*paths, dumps.write_xml(tmp_path / "a", PAGES)]) == {"en": [("a", "xml")]}


@pytest.mark.parametrize("name", UNRELATED)
def test_an_unknown_file_named_explicitly_is_an_error(tmp_path, name):
    with pytest.raises(WikisenseError, match=r"Cannot load .*: it .* wikisense reads XML dumps"):
        list_dumps([dumps.write(tmp_path / name, UNRELATED[name])])


@pytest.mark.parametrize("content", [b"", b"<html>404</html>", b"BZh91AY&SY", b"\x1f\x8b\x08"])
def test_a_corrupt_dump_in_a_directory_is_an_error(tmp_path, content):
    dumps.write_xml(tmp_path / "enwiki-20240101-pages-articles1.xml-p1p9.bz2", PAGES)
    (tmp_path / "enwiki-20240101-pages-articles2.xml-p10p19.bz2").write_bytes(content)
    with pytest.raises(WikisenseError, match=r"Cannot load .*p10p19"):
        list_dumps([tmp_path])


def test_a_name_and_a_header_that_disagree_need_lang(tmp_path):
    path = dumps.write_xml(tmp_path / "eswiki-20130101-pages-articles.xml", PAGES, lang="it")
    with pytest.raises(WikisenseError, match=r"name says the wiki is es.*header says it.*`lang`"):
        list_dumps([path])
    assert list(list_dumps([path], "es")) == ["es"]


def test_a_file_that_names_no_wiki_needs_lang(tmp_path):
    path = dumps.write(tmp_path / "pages.xml", b"<mediawiki></mediawiki>")
    with pytest.raises(WikisenseError, match="`lang`"):
        list_dumps([path])


def test_lang_picks_one_of_several_wikis_and_never_merges_them(tmp_path):
    for lang in ("en", "fr"):
        dumps.write_xml(tmp_path / f"{lang}wiki.xml", PAGES, lang=lang)
    assert list_dumps([tmp_path], "fr") == {"fr": [("frwiki.xml", "xml")]}
    with pytest.raises(WikisenseError, match=r"several wikis \(en, fr\)"):
        list_dumps([tmp_path], "de")


@pytest.mark.parametrize("lang", ["", "e\udcff", "en'; --", "x" * 60])
def test_lang_must_be_a_code(tmp_path, lang):
    with pytest.raises(WikisenseError, match="not a wiki code"):
        list_dumps([tmp_path], lang)


def test_a_missing_path_is_named(tmp_path):
    with pytest.raises(WikisenseError, match="nowhere: there is no such file"):
        list_dumps([tmp_path / "nowhere"])

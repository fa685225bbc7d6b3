"""Real dumps, of many years and languages."""

import csv

import pytest

from wikisense.errors import WikisenseError
from wikisense.etl.load import load
from wikisense.runtime.executors import LocalExecutor

COUNTS = ("pages", "main_namespace_pages", "main_namespace_redirects", "rows")
WRONG_OFFSETS = """
    select count(*) from raw.links left join raw.paragraphs using (lang, page_id, paragraph_no)
    where substr(text, char_start + 1, char_end - char_start) is distinct from anchor
"""


def test_every_sample_gives_its_counts_and_offsets(db, shared, select, monkeypatch):
    directory = shared / "samples"
    with (directory / "expected.tsv").open() as table:
        samples = list(csv.DictReader(table, delimiter="\t"))
    # One pool serves all the loads: starting one for each would take most of the time.
    with LocalExecutor(2) as executor, monkeypatch.context() as patch:
        patch.setattr("wikisense.etl.load.open_executor", lambda jobs: executor)
        patch.setattr(executor, "stop", lambda: None)
        for sample in samples:
            is_partial = sample["complete"] == "no"
            replace = sample["kind"] == "xml"
            path = directory / sample["file"]
            options = {"replace": replace, "allow_partial": is_partial, "allow_shrink": True}
            [file] = load(path, lang=sample["lang"], **options)
            counts = {name: int(sample[name]) if sample[name] else None for name in COUNTS}
            assert {name: getattr(file, name) for name in COUNTS} == counts, path
            assert bool(file.damage) == is_partial, path
            assert select(db, WRONG_OFFSETS) == [(0,)], path
    # The Dutch sample has one redirect twice.
    assert select(db, "select lang, title from raw.skipped_pages") == [("nl", "Architekt")]
    assert select(db, "select content_lang from raw.wikis where lang = 'ru'") == [("ru",)]
    assert select(db, "select count(*) from raw.langlinks where to_title = ''")[0][0] >= 147
    assert select(db, "select count(*) from raw.redirects where lang = 'cr'")[0][0] > 0


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("enwiki-2022-cut-off.xml.bz2", "the XML ends before its closing tag"),
        ("eswiki-2013-disambiguation.xml", "name says the wiki is es, but its header says it"),
    ],
)
def test_samples_that_need_an_option_say_which(db, shared, name, cause):
    with pytest.raises(WikisenseError, match=f"{cause}.*`(allow_partial|lang)"):
        load(shared / "samples" / "xml" / name)


def test_wikidata_ids_and_short_descriptions_are_loaded(db, shared, select):
    files = load(shared / "samples" / "enwiki-20210701", jobs=1)
    assert [file.damage for file in files] == [None] * 7
    query = """
        select page_id, value from raw.page_props join raw.pages using (lang, page_id)
        where name = %s
    """
    wikidata_ids = dict(select(db, query, "wikibase_item"))
    assert (len(wikidata_ids), wikidata_ids[53221]) == (5, "Q177499")
    descriptions = dict(select(db, query, "wikibase-shortdesc"))
    assert descriptions[61599] == "Fictional character in The Lord of the Rings"


def test_a_multistream_part_has_the_pages_of_its_index(db, shared, select):
    paths = sorted((shared / "corpus" / "frwiki").glob("*-p1p679.bz2"))
    [file] = load(paths)
    assert (len(paths), file.pages, file.skipped_pages) == (2, 679, 0)
    assert file.links > 100_000
    assert select(db, WRONG_OFFSETS) == [(0,)]

import gzip
import json
from contextlib import closing

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.etl.download.dumps import (
    CLASSIC,
    EXPORT,
    INDEXES,
    PLAIN,
    TABLES,
    get_dates,
    make_random_files,
    read_contents,
)
from tests.wikimedia_server import reject
from wikisense.errors import WikisenseError
from wikisense.etl.download import download
from wikisense.etl.download.dump import RemoteFile
from wikisense.etl.download.dump_index import DumpIndex, sort_parts
from wikisense.etl.download.mirror import Mirror

STATUS = "/dewiki/20260101/dumpstatus.json"


def update_langlinks_entry(server, edit):
    status = json.loads(server.files[STATUS])
    job = status["jobs"]["langlinkstable"]
    job["files"] = edit(*job["files"].popitem())
    server.files[STATUS] = json.dumps(status).encode()


def test_real_status_file_gives_one_form_in_page_order(server, shared):
    status = gzip.decompress((shared / "samples/enwiki-20240801-dumpstatus.json.gz").read_bytes())
    server.files["/enwiki/20240801/dumpstatus.json"] = status
    with closing(Mirror(httpx.URL(server.url + "/"), "")) as mirror:
        index = DumpIndex(mirror, "enwiki")
        dump = index.find_newest("auto")
        title_tables = index.find_title_tables(dump.date)

    assert len(dump.files) == 3 + 67
    assert [file.name.removeprefix("enwiki-20240801-") for file in dump.select_files(1)] == [
        *TABLES,
        "pages-articles-multistream1.xml-p1p41242.bz2",
    ]
    assert dump.files[3].checksum == "36995a67bb0d932ddeddbab49a406047231453ea"
    first_pages = [int(file.name.split("p")[-2]) for file in dump.files[3:]]
    assert first_pages == sorted(first_pages)
    assert [file.name for file in title_tables] == [
        "enwiki-20240801-page.sql.gz",
        "enwiki-20240801-redirect.sql.gz",
    ]


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.integers(1, 10**8), min_size=1, unique=True))
def test_parts_are_ordered_by_number_not_by_spelling(first_pages):
    files = [
        RemoteFile(path=f"a-2026-01-01-p{n}p{n}.xml.bz2", size=n, algorithm="md5", checksum="")
        for n in first_pages
    ]
    ordered = [(file.part, file.size) for file in sort_parts(files)]
    assert ordered == list(enumerate(sorted(first_pages), start=1))


def test_newest_dump_is_fetched_in_one_form_without_indexes(server, tmp_path):
    server.add_classic("dewiki", "20251201", CLASSIC)
    server.add_classic("dewiki", "20260101", CLASSIC | PLAIN | INDEXES)
    paths = download("de")
    assert read_contents(paths) == CLASSIC
    assert {path.parent for path in paths} == {tmp_path / "dumps/dewiki/20260101"}


def test_small_wiki_has_one_part(server):
    files = TABLES | make_random_files("pages-articles-multistream.xml.bz2")
    index = make_random_files("pages-articles-multistream-index.txt.bz2")
    server.add_classic("zh_min_nanwiki", "20260101", files | index)
    assert read_contents(download("zh-min-nan", parts=1)) == files


@pytest.mark.parametrize(
    "statuses",
    [
        {"articlesmultistreamdump": "in-progress"},
        {"langlinkstable": "waiting"},
        {"pagepropstable": "failed"},
    ],
)
def test_unfinished_run_is_skipped_or_rejected(server, statuses):
    server.add_classic("dewiki", "20251201", CLASSIC)
    server.add_classic("dewiki", "20260101", CLASSIC, statuses=statuses)
    assert get_dates(download("de")) == {"20251201"}
    with pytest.raises(WikisenseError, match=r"no complete dump .* 2026-01-01.*20251201"):
        download("de", date="20260101")


@pytest.mark.parametrize("status", [b'{"jobs": {"articlesd', b"[]", b'{"jobs": {"namespaces": 1}}'])
def test_run_with_a_broken_status_file_is_skipped(server, status):
    server.add_classic("dewiki", "20251201", CLASSIC)
    server.files[STATUS] = status
    assert get_dates(download("de")) == {"20251201"}


def test_run_without_checksums_is_not_complete(server):
    server.add_classic("dewiki", "20260101", CLASSIC)
    update_langlinks_entry(server, lambda name, entry: {name: {"size": entry["size"]}})
    with pytest.raises(WikisenseError, match="no complete dump"):
        download("de")


def test_directory_keeps_its_form_when_multistream_finishes_later(server):
    waiting = {"articlesmultistreamdump": "waiting"}
    server.add_classic("dewiki", "20260101", CLASSIC | PLAIN, statuses=waiting)
    assert read_contents(download("de")) == TABLES | PLAIN
    server.add_classic("dewiki", "20260101", CLASSIC | PLAIN)
    assert read_contents(download("de")) == TABLES | PLAIN


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "20260101"),
        ({"source": "export"}, "2026-01-01"),
        ({"date": "2026-01-01"}, "20260101"),
        ({"date": "20251201"}, "2025-12-01"),
    ],
)
def test_choice_between_sources(server, options, expected):
    server.add_classic("dewiki", "20260101", CLASSIC)
    server.add_export("dewiki", "2025-12-01", EXPORT)
    server.add_export("dewiki", "2026-01-01", EXPORT)
    server.add_export("dewiki", "2026-02-01", EXPORT, finished=False)
    assert get_dates(download("de", **options)) == {expected}


def test_newer_export_wins_and_takes_the_nearest_finished_tables(server):
    server.add_classic("dewiki", "20251101", CLASSIC)
    server.add_classic("dewiki", "20260120", TABLES)
    server.add_classic("dewiki", "20260201", TABLES, statuses={"langlinkstable": "waiting"})
    server.add_classic("dewiki", "20260301", TABLES)
    server.add_export("dewiki", "2026-02-01", EXPORT)
    assert [path.name for path in download("de", parts=2)] == [
        *(f"dewiki-20260120-{name}" for name in TABLES),
        "dewiki-2026-02-01-p1p99.xml.bz2",
        "dewiki-2026-02-01-p100p999.xml.bz2",
    ]
    assert get_dates(download("de", source="classic")) == {"20251101"}


def test_export_without_any_tables_logs_a_warning(server, caplog):
    server.add_export("dewiki", "2026-02-01", EXPORT)
    assert len(download("de")) == 3
    assert "no langlinks table" in caplog.text


def test_forbidden_exports_do_not_block_a_classic_dump(server):
    server.add_classic("dewiki", "20260101", CLASSIC)
    server.faults["current/dewiki/"] = [reject(403)]
    assert read_contents(download("de")) == CLASSIC


def test_mirror_with_other_beside_dumps(server):
    server.add_classic("dewiki", "20260101", CLASSIC, root="/mirror/dumps")
    server.add_export("dewiki", "2026-02-01", EXPORT, root="/mirror")
    paths = download("de", mirror=f"{server.url}/mirror/dumps")
    assert {path.read_bytes() for path in paths} == {*TABLES.values(), *EXPORT.values()}


def test_unknown_wiki(tmp_path):
    with pytest.raises(WikisenseError, match=r"no dumps of xxwiki.*de for de\.wikipedia"):
        download("xx")
    assert not (tmp_path / "dumps/xxwiki").exists()


@pytest.mark.parametrize(
    "name", ["../up.gz", "dewiki-20260101-/../../up.gz", "dewiki-20260101-..\\up.gz", ".lock"]
)
def test_names_that_are_not_dump_files_are_refused(server, tmp_path, name):
    server.add_classic("dewiki", "20260101", CLASSIC)
    update_langlinks_entry(server, lambda _, entry: {name: entry})
    with pytest.raises(WikisenseError, match="not the name of a dump file"):
        download("de")
    assert not server.list_fetches()
    assert not list(tmp_path.rglob("*.gz"))


def test_export_names_are_checked_too(server):
    server.add_export("dewiki", "2026-02-01", make_random_files("/../../up.xml.bz2"))
    with pytest.raises(WikisenseError, match="not the name of a dump file"):
        download("de")


def test_urls_in_the_status_file_are_not_followed(server):
    server.add_classic("dewiki", "20260101", CLASSIC)
    elsewhere = {"url": f"{server.url}/elsewhere", "sha1": None}
    update_langlinks_entry(server, lambda name, entry: {name: entry | elsewhere})
    assert read_contents(download("de")) == CLASSIC
    assert not server.list_fetches("/elsewhere")

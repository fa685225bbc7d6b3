import json
import logging
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.etl.download.dumps import CLASSIC, FIRST_PART, TITLE_TABLES, get_dates, read_contents
from tests.wikimedia_server import drop_after, pause_after, reject
from wikisense.errors import WikisenseError
from wikisense.etl.download import download
from wikisense.etl.download.arguments import get_database_name

COMMAND = [sys.executable, "-c", "from wikisense.cli.main import main; main()", "download"]


@pytest.fixture(autouse=True)
def _january(server):
    server.add_classic("dewiki", "20260101", CLASSIC)


def interrupt_download(server):
    server.faults[FIRST_PART] = [drop_after(1000), reject(403)]
    with pytest.raises(WikisenseError, match="403"):
        download("de")


def test_rerun_neither_fetches_nor_hashes(server, monkeypatch):
    paths = download("de")
    server.requests.clear()
    monkeypatch.delattr("hashlib.file_digest")
    assert download("de", date="20260101") == download("de", reuse=True) == paths
    assert not server.requests
    assert download("de") == paths
    assert not server.list_fetches()


def test_changed_files_are_verified_again(server):
    touched, corrupted, deleted, *_ = paths = download("de")
    corrupted.write_bytes(b"x" * 5000)
    deleted.unlink()
    for path in (touched, corrupted):
        os.utime(path, (1, 1))
    server.requests.clear()
    assert read_contents(download("de")) == read_contents(paths) == CLASSIC
    assert {Path(request.path).name for request in server.list_fetches()} == {
        corrupted.name,
        deleted.name,
    }


def test_corrupt_manifest_causes_no_refetch(server):
    paths = download("de")
    (paths[0].parent / ".download.json").write_text("{")
    server.requests.clear()
    assert download("de") == paths
    assert not server.list_fetches()


def test_whole_download_reuses_the_first_parts(server):
    assert list(read_contents(download("de", parts=1))) == list(CLASSIC)[:4]
    assert read_contents(download("de", parts=99)) == CLASSIC
    assert len(server.list_fetches()) == len(CLASSIC)


def test_title_tables_are_fetched_only_for_a_partial_wiki(server, caplog):
    server.add_classic("dewiki", "20260101", CLASSIC | TITLE_TABLES)
    assert read_contents(download("de")) == read_contents(download("de", parts=2)) == CLASSIC
    expected = dict(list(CLASSIC.items())[:4]) | TITLE_TABLES
    assert read_contents(download("de", parts=1)) == expected
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_title_tables_come_from_the_nearest_run_that_finished_both(server):
    server.add_classic("dewiki", "20251201", TITLE_TABLES)
    unfinished = {"pagetable": "in-progress"}
    server.add_classic("dewiki", "20260101", CLASSIC | TITLE_TABLES, statuses=unfinished)
    names = {path.name for path in download("de", parts=1)}
    assert {"dewiki-20251201-page.sql.gz", "dewiki-20251201-redirect.sql.gz"} < names


def test_missing_title_tables_are_reported_before_any_transfer(server, caplog):
    server.faults[".gz"] = [reject(403)] * 3
    with pytest.raises(WikisenseError, match="403"):
        download("de", parts=1)
    assert "no page and redirect tables" in caplog.text


def test_partial_download_of_the_previous_release_gains_title_tables(server):
    server.add_classic("dewiki", "20260101", CLASSIC | TITLE_TABLES)
    manifest_path = download("de")[0].with_name(".download.json")
    manifest = json.loads(manifest_path.read_text())
    del manifest["dump"]["title_tables"]
    index = {"path": "dewiki-20260101-pages-articles-multistream-index1.txt-p1p9.bz2", "part": 1}
    manifest["dump"]["files"].append(manifest["dump"]["files"][0] | index)
    manifest_path.write_text(json.dumps(manifest))
    server.requests.clear()
    download("de", parts=1, reuse=True)
    assert {request.path.split("-", 2)[2] for request in server.list_fetches()} == {*TITLE_TABLES}


def test_source_and_size_are_reported(server, caplog):
    caplog.set_level(logging.INFO, "wikisense")
    download("de", parts=1)
    assert "dewiki: the classic dump of 2026-01-01, 1 of 2 parts; 20.0 kB" in caplog.text
    assert f"fetching 4 of 4 files, 20.0 kB, from {server.url}" in caplog.text


def test_interrupted_download_keeps_its_date(server):
    interrupt_download(server)
    server.add_classic("dewiki", "20260201", CLASSIC)
    assert get_dates(download("de")) == {"20260101"}
    assert get_dates(download("de", reuse=True)) == {"20260101"}
    assert get_dates(download("de")) == {"20260201"}


def test_partial_download_does_not_finish_an_interrupted_download(server):
    server.faults["2.xml-p10p99.bz2"] = [drop_after(1000), reject(403)]
    with pytest.raises(WikisenseError, match="403"):
        download("de")
    server.add_classic("dewiki", "20260201", CLASSIC)
    assert get_dates(download("de", parts=1)) == get_dates(download("de")) == {"20260101"}


def test_latest_abandons_an_interrupted_download(server):
    interrupt_download(server)
    server.files.clear()
    server.add_classic("dewiki", "20260201", CLASSIC)
    with pytest.raises(WikisenseError, match=r"from 2026-01-01[\s\S]*latest"):
        download("de")
    assert get_dates(download("de", date="latest")) == get_dates(download("de")) == {"20260201"}


def test_concurrent_downloads_fetch_each_file_once(server):
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(download, ["de", "de"])
    assert read_contents(first) == read_contents(second) == CLASSIC
    assert len(server.list_fetches()) == len(CLASSIC)


def test_free_disk_is_checked_first(server, tmp_path):
    path = "/dewiki/20260101/dumpstatus.json"
    server.files[path] = server.files[path].replace(b'"size": 5000', b'"size": %d' % 10**15)
    with pytest.raises(WikisenseError, match=r"needs 5\.0 PB more"):
        download("de")
    assert not server.list_fetches()
    assert not (tmp_path / "dumps/dewiki").exists()


def test_output_directory_that_is_a_file_is_rejected(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(WikisenseError, match="Cannot download into"):
        download("de", folder=tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"


def test_wiki_names():
    codes = ["DE", "simple", "zh-min-nan", "be-tarask", "nb", "yue"]
    names = ["dewiki", "simplewiki", "zh_min_nanwiki", "be_x_oldwiki", "nowiki", "zh_yuewiki"]
    assert list(map(get_database_name, codes)) == names


@pytest.mark.parametrize(
    ("options", "message"),
    [
        *[({"lang": lang}, "not a wiki code") for lang in ("", "../de", "de\n", "d" * 99)],
        *[({"date": date}, "not a date") for date in ("20261301", "2026-W01-1", "../20260101")],
        ({"source": "torrent"}, "not a source"),
        ({"parts": 0}, "1 or more"),
        ({"contact": "me\r\nX-Extra: 1"}, "one line"),
    ],
)
def test_bad_arguments_are_refused_before_any_request(server, options, message):
    with pytest.raises(WikisenseError, match=message):
        download(**{"lang": "de"} | options)
    assert not server.requests


@pytest.mark.parametrize(
    "form", ["{}", "ftp://{}", "http://me:secret@{}", "http://{}/?a", "http://"]
)
def test_bad_mirror(server, form):
    with pytest.raises(WikisenseError, match="The mirror") as refusal:
        download("de", mirror=form.format(server.url.removeprefix("http://")))
    assert "secret" not in str(refusal.value)


def test_command_survives_a_kill_and_ctrl_c(server, tmp_path):
    server.add_classic("itwiki", "20260101", CLASSIC)
    command = [*COMMAND, "de", "it", "--parts", "1", "--folder", tmp_path / "my dumps"]
    part = tmp_path / f"my dumps/dewiki/20260101/dewiki-20260101-{FIRST_PART}.part"
    release = threading.Event()
    server.faults[FIRST_PART] = [pause_after(1000, release)] * 2
    for size, stop in [(1000, signal.SIGKILL), (2000, signal.SIGINT)]:
        with subprocess.Popen(
            command,
            stderr=subprocess.PIPE,
            # A shell's background jobs inherit an ignored SIGINT.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            while not (part.exists() and part.stat().st_size == size):
                assert process.poll() is None, process.stderr.read()
                time.sleep(0.02)
            process.send_signal(stop)
            assert b"Traceback" not in process.communicate(timeout=30)[1]
            assert process.returncode != 0
    release.set()

    result = subprocess.run(command, capture_output=True, text=True, check=True)
    paths = list(map(Path, result.stdout.splitlines()))
    assert read_contents(paths[:4]) == read_contents(paths[4:]) == dict(list(CLASSIC.items())[:4])
    assert (
        server.list_fetches(f"dewiki-20260101-{FIRST_PART}")[-1].headers["Range"] == "bytes=2000-"
    )


def test_command_checks_every_code_first(server):
    result = subprocess.run([*COMMAND, "de", "i/t"], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("'i/t' is not a wiki code.")
    assert not server.requests

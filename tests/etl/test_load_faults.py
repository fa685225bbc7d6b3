"""Each fault is injected into a real load, and the tables are compared with a clean load's."""

import os
import random
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests import dumps
from tests.dumps import Page, write_sql, write_xml
from wikisense.db.database import Database, open_database
from wikisense.db.server.managed import Server
from wikisense.errors import WikisenseError
from wikisense.etl import stage_file
from wikisense.etl.load import load
from wikisense.etl.wikis import list_wikis

PAGES_PER_CHUNK = 10
# Comments are quick to parse, and make a dump of several chunks.
PADDING = f"<!--{' ' * (stage_file.CHUNK_BYTES // PAGES_PER_CHUNK)}-->"
PAGES = [Page(f"Page {n}", f"See [[bar {n}]]. [[Category:{n}]]{PADDING}") for n in range(55)]
OLD_PAGES = [Page("Old", "An [[oak]].")]
CHECKPOINTS = "select chunk_no, xmin::text from raw_parts.checkpoints order by 1"
BARRIER_KEY = 7
# A trigger runs one of these when the rows of the fourth or a later chunk have been written.
WAIT_AT_BARRIER = f"perform pg_advisory_xact_lock_shared({BARRIER_KEY})"
DISK_FULL = "raise disk_full using message = 'could not extend file: No space left on device'"


@pytest.fixture(scope="module")
def dump(tmp_path_factory):
    return write_xml(tmp_path_factory.mktemp("dump") / "enwiki-20240101-pages.xml.gz", PAGES)


@pytest.fixture(scope="module")
def clean(dump, make_database, raw_contents):
    db = make_database()
    load(dump, jobs=1, db=db)
    contents = raw_contents(db)
    assert len(contents["links"]) == len(PAGES)
    return contents


@pytest.fixture
def start_load():
    """Return a function that starts `wikisense load` in a process group of its own."""
    processes = []

    def start(db, *arguments):
        process = subprocess.Popen(
            [sys.executable, "-m", "wikisense", "load", "--jobs", "2", *arguments],
            env=os.environ | {"WIKISENSE_DATABASE_URL": db.url},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        processes.append(process)
        return process

    yield start
    for process in processes:
        process.kill()
        process.communicate(timeout=60)


def install_fault(
    db, action, when="after insert on raw_parts.checkpoints", where="new.chunk_no >= 3"
):
    with db.connect() as connection:
        connection.execute(
            f"""
            create function fault() returns trigger language plpgsql
            as $$ begin {action}; return new; end $$;
            create trigger fault {when} for each row when ({where}) execute function fault()
            """
        )


def remove_fault(db):
    with db.connect() as connection:
        connection.execute("drop function fault cascade")


def hold_barrier(db, **trigger_options):
    """Make loads wait, until the connection that is returned closes."""
    install_fault(db, WAIT_AT_BARRIER, **trigger_options)
    barrier = db.connect(autocommit=True)
    barrier.execute(f"select pg_advisory_lock({BARRIER_KEY})")
    return barrier


def wait_until(connection, condition):
    deadline = time.monotonic() + 120
    while not connection.execute(f"select {condition}").fetchone()[0]:
        assert time.monotonic() < deadline, condition
        time.sleep(0.05)


def wait_for_blocked_workers(barrier, waiting=2):
    waiters = f"select count(*) from pg_locks where objid = {BARRIER_KEY} and not granted"
    wait_until(barrier, f"({waiters}) = {waiting}")


def resume(db, dump, select, *, done=3, **options):
    """Run the load again, and check that the chunks that were done are not written twice."""
    xmins = [xmin for _, xmin in select(db, CHECKPOINTS)]
    assert len(xmins) >= done
    load(dump, db=db, **options)
    writers = {xmin for (xmin,) in select(db, "select distinct xmin::text from raw.links")}
    assert writers >= set(xmins)


@pytest.mark.parametrize("fault", ["kill -9", "ctrl-c"])
def test_an_interrupted_load_resumes(db, dump, clean, start_load, select, raw_contents, fault):
    with hold_barrier(db) as barrier:
        process = start_load(db, dump)
        wait_for_blocked_workers(barrier)
        if fault == "kill -9":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        # This returns only when the workers, which share the pipes, are gone too.
        _, errors = process.communicate(timeout=60)
    if fault == "ctrl-c":
        assert errors == "Interrupted. The same command resumes from its checkpoint.\n"
        assert process.returncode == 130
    assert select(db, "select from raw.links union all select from raw.wikis") == []
    assert [(wiki.files, wiki.unfinished_files) for wiki in list_wikis()] == [(0, 1)]
    resume(db, dump, select)
    assert raw_contents(db) == clean


def test_ctrl_c_while_workers_start_prints_no_traceback(db, dump, start_load):
    process = start_load(db, dump)
    parent = psutil.Process(process.pid)
    while len(parent.children()) < 4 and process.poll() is None:
        time.sleep(0.01)
    time.sleep(0.05)
    os.killpg(process.pid, signal.SIGINT)
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130


def test_a_load_resumes_after_a_full_disk(db, dump, clean, select, raw_contents):
    install_fault(db, DISK_FULL)
    with pytest.raises(WikisenseError, match="disk is full"):
        load(dump)
    assert select(db, "select from raw.links") == []
    remove_fault(db)
    resume(db, dump, select)
    assert raw_contents(db) == clean


def test_a_load_resumes_after_a_restart(dump, clean, start_load, select, raw_contents, tmp_path):
    server = Server(tmp_path / "server", durable=False)
    server.start()
    try:
        db = open_database(Database(server.get_url()), write=True)
        barrier = hold_barrier(db)
        process = start_load(db, dump)
        wait_for_blocked_workers(barrier)
        server.stop()
        barrier.close()
        _, errors = process.communicate(timeout=60)
        assert process.returncode == 1
        assert errors.startswith(("The connection to PostgreSQL was lost", "Cannot connect"))
        server.start()
        resume(db, dump, select)
        assert raw_contents(db) == clean
    finally:
        server.stop()


def test_concurrent_loads_of_a_wiki_are_serialized(db, dump, clean, start_load, raw_contents):
    with hold_barrier(db) as barrier:
        first = start_load(db, dump)
        wait_for_blocked_workers(barrier)
        second = start_load(db, dump)
        assert second.stderr.readline().startswith("Waiting for another command")
    assert "loaded 55 pages" in first.communicate(timeout=60)[0]
    assert "already loaded" in second.communicate(timeout=60)[0]
    assert raw_contents(db) == clean


def test_a_load_of_another_wiki_does_not_wait(db, dump, start_load, tmp_path, select):
    with hold_barrier(db) as barrier:
        english = start_load(db, dump)
        wait_for_blocked_workers(barrier)
        load(write_xml(tmp_path / "fr.xml", OLD_PAGES, lang="fr"), jobs=1)
    assert english.wait(timeout=60) == 0
    counts = select(db, "select lang, count(*) from raw.links group by lang order by lang")
    assert counts == [("en", len(PAGES)), ("fr", 1)]


def test_replace_killed_in_the_swap_leaves_the_old_wiki(
    db, dump, clean, start_load, tmp_path, select, raw_contents
):
    load(write_xml(tmp_path / "old.xml", OLD_PAGES), jobs=1)
    old = raw_contents(db)
    with hold_barrier(db, when="after insert on raw.wikis", where="true") as barrier:
        process = start_load(db, dump, "--replace")
        wait_for_blocked_workers(barrier, 1)
        process.kill()
        process.communicate(timeout=60)
    assert raw_contents(db) | {"files": old["files"]} == old
    resume(db, dump, select, done=6, replace=True)
    assert raw_contents(db) == clean


def test_replace_with_one_bad_file_leaves_the_old_wiki(db, tmp_path, raw_contents):
    load(write_xml(tmp_path / "old.xml", OLD_PAGES), jobs=1)
    old = raw_contents(db)
    write_xml(tmp_path / "new" / "1.xml", [Page("New", "An [[elm]].")])
    dumps.write(tmp_path / "new" / "2.xml", dumps.build_xml_dump([Page("Cut")], first_id=2)[:-5])
    with pytest.raises(WikisenseError, match="ends before its closing tag"):
        load(tmp_path / "new", replace=True, jobs=1)
    assert raw_contents(db) | {"files": old["files"]} == old


def test_replace_waits_for_a_reader_who_sees_only_the_old_wiki(
    db, dump, clean, tmp_path, raw_contents
):
    load(write_xml(tmp_path / "old.xml", OLD_PAGES), jobs=1)
    with ThreadPoolExecutor() as threads, db.connect() as reader:
        reader.execute("select from raw.links")
        replacing = threads.submit(load, dump, replace=True)
        wait_until(reader, "exists (select from pg_locks where not granted)")
        # The swap holds these tables and wants `links`: one of the two must give way.
        assert reader.execute("select title from raw.pages").fetchall() == [("Old",)]
        assert reader.execute("select text from raw.paragraphs").fetchall() == [("An oak.",)]
    replacing.result()
    assert raw_contents(db) == clean


def test_a_file_that_changes_during_its_load_is_refused(db, dump, start_load, tmp_path, select):
    path = dumps.write(tmp_path / "dump", dump.read_bytes())
    with hold_barrier(db) as barrier:
        process = start_load(db, path)
        wait_for_blocked_workers(barrier)
        path.write_bytes(path.read_bytes() + bytes(8))
    assert "changed while it was being read" in process.communicate(timeout=60)[1]
    assert select(db, "select from raw.files") == []


def test_a_killed_worker_loses_no_rows(db, dump, clean, start_load, raw_contents):
    with hold_barrier(db) as barrier:
        process = start_load(db, dump)
        wait_for_blocked_workers(barrier)
        children = psutil.Process(process.pid).children()
        next(child for child in children if "popen_loky" in " ".join(child.cmdline())).kill()
        assert process.stderr.readline().startswith("A worker died")
    assert process.wait(timeout=60) == 0
    assert raw_contents(db) == clean


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("sum(range(10**15))", "it kills the parser"),
        ("bytearray(5 << 30)", "the parser failed: MemoryError"),
    ],
    ids=["hang", "memory"],
)
def test_a_page_that_hangs_or_exhausts_memory_is_skipped(db, tmp_path, cli, select, fault, reason):
    if "bytearray" in fault and sys.platform != "linux":
        pytest.skip("memory is limited only on Linux")
    # Every Python process imports this file as it starts, workers too.
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        "if 'loky.backend.popen_loky_posix' in sys.orig_argv:\n"
        "    from wikisense.etl.rows import from_xml, limits\n"
        "    limits.MAX_PAGE_SECONDS = 0.5\n"
        "    parse = from_xml.parse_article\n"
        f"    from_xml.parse_article = lambda *a: {fault} if a[2] == 'Bad' else parse(*a)\n"
    )
    pages = [Page(title, "A [[bar]].") for title in ("Before", "Bad", "After")]
    path = write_xml(tmp_path / "a.xml", pages)
    result = cli(
        "load", path, "--jobs", 1, env={"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    )
    assert "skipped 1 of its pages" in result.stderr
    assert select(db, "select title from raw.pages order by 1") == [("After",), ("Before",)]
    [(title, given_reason)] = select(db, "select title, reason from raw.skipped_pages")
    assert (title, given_reason[: len(reason)]) == ("Bad", reason)


def test_a_truncated_file_is_rejected_and_its_staged_rows_are_discarded(
    db, dump, clean, tmp_path, select, raw_contents
):
    cut = tmp_path / dump.name
    cut.write_bytes(dump.read_bytes()[: dump.stat().st_size // 2])
    with pytest.raises(WikisenseError, match=r"the gzip stream ends early.*`allow_partial=True`"):
        load(cut)
    assert select(db, "select from raw.pages") == []
    load(dump)
    assert raw_contents(db) == clean


@pytest.mark.parametrize("fault", ["cut", "malformed"])
def test_allow_partial_loads_the_valid_pages(db, clean, tmp_path, raw_contents, fault):
    content = dumps.build_xml_dump(PAGES)
    offset = content.index(b"See [[bar 30]]")
    path = tmp_path / "a.xml"
    path.write_bytes(content[:offset] + (b"" if fault == "cut" else b"<\0" + content[offset:]))
    with pytest.raises(WikisenseError, match="closing tag" if fault == "cut" else "'Page 30'"):
        load(path)
    [file] = load(path, allow_partial=True)
    assert file.damage
    valid_links = [row for row in clean["links"] if row[1] < 31 or (fault != "cut" and row[1] > 31)]
    assert raw_contents(db)["links"] == valid_links


def test_a_corrupt_bzip2_file_is_refused(db, tmp_path, select):
    random_text = random.Random(0).randbytes(1_500_000).hex()
    pages = [
        Page(f"Page {at}", random_text[at : at + 10_000])
        for at in range(0, len(random_text), 10_000)
    ]
    path = write_xml(tmp_path / "a.xml.bz2", pages)
    content = path.read_bytes()
    path.write_bytes(content[:1_000_000] + b"oops" + content[1_000_004:])
    with pytest.raises(WikisenseError, match="cut off or corrupt"):
        load(path, jobs=1)
    assert select(db, "select from raw.pages") == []


def test_a_truncated_page_props_table_does_not_override_the_templates(db, tmp_path, select):
    write_xml(tmp_path / "a.xml", [Page("One"), Page("Two", "{{disambiguation}}"), Page("Three")])
    props = [(page_id, "disambiguation", "", None) for page_id in (1, 2)]
    path = write_sql(tmp_path / "b.sql", "page_props", props)
    path.write_bytes(path.read_bytes().partition(b"(2,")[0])
    with pytest.raises(WikisenseError, match="the SQL ends inside a statement"):
        load(tmp_path, jobs=1)
    load(tmp_path, allow_partial=True, jobs=1)
    assert select(db, "select page_id from raw.pages where is_disambiguation order by 1") == [
        (1,),
        (2,),
    ]

"""A real Dask scheduler and worker processes, on loopback."""

import itertools
import json
import operator
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import wikisense
from wikisense import WikisenseError
from wikisense.db import dask_workers
from wikisense.db.bulk import copy_new_rows
from wikisense.db.dask_workers import use_dask_executor
from wikisense.db.database import Database
from wikisense.demo import miniwiki
from wikisense.runtime import dask_executor
from wikisense.runtime.executors import map_tasks

pytest.importorskip("distributed", reason="needs the extra dask")

LOOPBACK = ("--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0")
RAW = [
    "select page_id, paragraph_no, text from raw.paragraphs where lang = 'en'",
    "select page_id, paragraph_no, char_start, form, target from raw.links where lang = 'en'",
    "select page_id, to_lang, to_title from raw.langlinks where lang = 'en'",
]
LEARNED = [
    "select name, content_key, article_id, local, context, vector"
    " from features.contexts join features.extractors using (extractor_id)",
    "select word, turn, page_id, char_start from features.unlinked",
    "select system, word, example_id, predicted_sense, confidence"
    " from ml.predictions join ml.runs using (run_id)",
    "select system, word, state from ml.models join ml.runs using (run_id)",
    "select system, data_fingerprint, macro_accuracy from reports.accuracy",
]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


class Cluster:
    def __init__(self, directory):
        self.directory, self.workers, self._numbers = directory, {}, itertools.count()
        file = directory / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port=0", f"--scheduler-file={file}")
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def add_worker(self):
        name = f"worker {next(self._numbers)}"
        self.workers[name] = self._start(
            "worker", self.address, "--nthreads=1", "--no-nanny", PGAPPNAME=name
        )

    def _start(self, *arguments, **variables):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        with (self.directory / "log").open("a") as log:
            return subprocess.Popen(command, env=os.environ | variables, stderr=log)

    def stop(self):
        for process in [*self.workers.values(), self.scheduler]:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("dask"))
    cluster.add_worker()
    cluster.add_worker()
    yield cluster
    cluster.stop()


def read_contents(db, queries):
    with db.connect() as connection:
        result = [sorted(connection.execute(query)) for query in queries]
    assert all(result)
    return result


def kill_workers_as_they_commit(cluster, db, tables, work):
    """Let a worker's commit to each table go through, but its result never reach the scheduler."""
    waiter = """
        select application_name, backend_xid::text from pg_stat_activity join pg_locks using (pid)
        where objid = %s and not granted
    """
    with ThreadPoolExecutor() as pool, db.connect(autocommit=True) as blocker:
        blocker.execute(
            """
            create function wait_for_lock() returns trigger language plpgsql
            as $$ begin perform pg_advisory_xact_lock_shared(tg_argv[0]::int); return new; end $$
            """
        )
        for key, table in enumerate(tables):
            blocker.execute(
                f"""
                create constraint trigger blocker after insert on {table} initially deferred
                for each row when (current_setting('application_name') <> 'wikisense')
                execute function wait_for_lock({key});
                select pg_advisory_lock({key})
                """
            )
        running, transactions = pool.submit(work), []
        for key in range(len(tables)):
            name, transaction = wait_until(
                lambda key=key: (
                    blocker.execute(waiter, [key]).fetchone()
                    or (running.done() and running.result())
                )
            )
            cluster.workers[name].kill()
            blocker.execute("select pg_advisory_unlock(%s)", [key])
            transactions.append(transaction)
            cluster.add_worker()
        running.result(timeout=300)
        for transaction in transactions:
            status = blocker.execute("select pg_xact_status(%s::xid8)", [transaction])
            assert status.fetchone() == ("committed",)


def test_a_load_that_loses_a_worker_equals_a_local_one(cluster, db, mini_template, cli):
    def load():
        result = cli("load", miniwiki.ENGLISH_DIRECTORY, "--scheduler", cluster.address)
        assert result.returncode == 0, result.stderr

    kill_workers_as_they_commit(cluster, db, ["raw_parts.checkpoints"], load)
    assert read_contents(db, RAW) == read_contents(mini_template, RAW)


def test_a_build_that_loses_workers_equals_a_local_one(cluster, mini, trained_template):
    # In the order in which a build first writes to them.
    tables = ["features.linker_records", "ml.predictions", "features.contexts", "ml.models"]
    build = partial(wikisense.build, miniwiki.ENGLISH_DIRECTORY, scheduler=cluster.address)
    kill_workers_as_they_commit(cluster, mini, tables, build)
    assert read_contents(mini, LEARNED) == read_contents(trained_template, LEARNED)


@pytest.mark.parametrize("command", ["featurize", "evaluate", "train", "build"])
def test_each_command_takes_a_scheduler(db, cli, command):
    result = cli(
        command, *[miniwiki.ENGLISH_DIRECTORY] * (command == "build"), "--scheduler=nonsense://x"
    )
    assert result.returncode == 1
    assert result.stderr.startswith("Cannot reach a Dask scheduler at 'nonsense://x'")


def test_tasks_run_on_the_cluster_only_within_the_block(cluster, db):
    with use_dask_executor(cluster.address, db):
        [process_id] = map_tasks(operator.call, [os.getpid], jobs=1)
        # Dask would take this tuple for a call.
        assert list(map_tasks(len, [(abs, -1)])) == [2]
    assert process_id in {worker.pid for worker in cluster.workers.values()}
    assert list(map_tasks(operator.call, [os.getpid], jobs=1)) == [os.getpid()]


def test_no_password_is_sent_to_workers(cluster, db):
    with_password = Database(f"{db.url}&password=s3cret")
    with use_dask_executor(cluster.address, with_password):
        assert list(map_tasks(operator.attrgetter("url"), [with_password])) == [db.url]


def test_a_worker_uses_the_password_in_its_environment(db, monkeypatch):
    with_password = Database(f"{db.url}&password=s3cret")
    monkeypatch.setenv("WIKISENSE_DATABASE_URL", with_password.url)
    assert dask_workers._restore_database(db.url) == with_password
    other = db.with_name("other")
    assert dask_workers._restore_database(other.url) == other


@pytest.mark.parametrize(
    ("module", "function", "result", "message"),
    [
        (dask_workers, "_get_server_id", "another", "finds another server at"),
        (
            dask_workers,
            "_reduce_without_secrets",
            (Database, ("host=/nonexistent",)),
            "cannot use the database",
        ),
        (dask_executor, "_get_versions", ("wikisense 0",), "and this command has wikisense 0"),
    ],
)
def test_a_worker_that_could_give_other_results_is_refused(
    cluster, db, monkeypatch, module, function, result, message
):
    monkeypatch.setattr(module, function, lambda *_: result)
    with pytest.raises(WikisenseError, match=message):
        wikisense.load(miniwiki.ENGLISH_DIRECTORY, scheduler=cluster.address)
    with db.connect() as connection:
        assert connection.execute("select from raw.files").fetchall() == []


def test_rows_that_are_partly_stored_are_completed(db):
    with db.connect() as connection:
        connection.execute("create table numbers (number integer primary key)")
        for rows in ([[1], [2]], [[2], [3]], [[0], [3]]):
            copy_new_rows(connection, "numbers", rows)
        assert sorted(connection.execute("table numbers")) == [(0,), (1,), (2,), (3,)]

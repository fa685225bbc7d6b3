import itertools
import math
import operator
import os
import subprocess
import sys

import psutil
import pytest

from wikisense.errors import WikisenseError
from wikisense.runtime.executors import (
    TASKS_IN_FLIGHT_PER_WORKER,
    LocalExecutor,
    WorkerCrashedError,
    get_job_count,
    limit_jobs_by_memory,
    map_tasks,
)


def test_results_are_in_order_and_tasks_are_read_lazily():
    tasks = itertools.count()
    results = map_tasks(operator.neg, tasks, jobs=2)
    assert list(itertools.islice(results, 50)) == list(range(0, -50, -1))
    results.close()
    assert next(tasks) <= 50 + 2 * TASKS_IN_FLIGHT_PER_WORKER


@pytest.mark.parametrize(("jobs", "is_here"), [(1, True), (2, False)])
def test_only_one_job_runs_in_this_process(jobs, is_here):
    [process_id] = map_tasks(operator.call, [os.getpid], jobs=jobs)
    assert (process_id == os.getpid()) == is_here


def test_workers_are_as_many_as_fit_in_memory_unless_the_user_says():
    free = psutil.virtual_memory().available
    assert limit_jobs_by_memory(None, 1) == get_job_count(None)
    assert limit_jobs_by_memory(None, free * 2 // 3) == 1
    assert limit_jobs_by_memory(None, free * 10) == 1
    assert limit_jobs_by_memory(7, free * 10) == 7


def test_a_tasks_exception_reaches_the_caller():
    with pytest.raises(ValueError, match="negative"):
        list(map_tasks(math.factorial, [1, -1], jobs=2))


def test_a_dead_worker_is_explained_and_replaced():
    with LocalExecutor(2) as workers:
        with pytest.raises(WorkerCrashedError, match="lower `jobs`"):
            list(workers.map(os._exit, [1]))
        assert list(workers.map(abs, [-1])) == [1]


def test_jobs_must_be_positive():
    with pytest.raises(WikisenseError, match="1 or more"):
        list(map_tasks(abs, [1], jobs=0))


def test_a_script_needs_no_main_guard_and_its_workers_end_when_it_is_killed(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import time\n"
        "from wikisense.runtime.executors import map_tasks\n"
        "for _ in map_tasks(time.sleep, [0, 600, 600], jobs=2):\n"
        "    print('running', flush=True)\n"
    )
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, text=True) as parent:
        assert parent.stdout.readline() == "running\n"
        assert len(psutil.Process(parent.pid).children()) >= 2
        parent.kill()
        # The pipe closes only when every process that inherited it has ended.
        assert parent.communicate(timeout=60)[0] == ""

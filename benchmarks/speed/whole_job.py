"""Time each stage on the English corpus or a multiple of it, then all that builds on them."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.data import SHARED
from benchmarks.measure import (
    WIKISENSE,
    measure,
    open_temporary_database,
    print_rows,
    read_database_megabytes,
)
from benchmarks.speed import dashboard, disambiguation, features, look_ups
from benchmarks.speed.larger_wiki import write_wiki
from wikisense.db.database import Database
from wikisense.runtime.executors import get_job_count

STAGES = [
    "load {dumps}",
    "dbt run",
    "featurize --system linear",
    "featurize --system mono",
    "evaluate --system mono",
    "evaluate --system linear",
    "train --system linear",
    "build {dumps} --system linear",
    "export models {directory}/en.wikisense",
    "export corpus {directory}/en.parquet",
    "cluster",
]
_SIZES = """
    select (select sum(links) from raw.files) as links, count(*) as words,
        sum(example_count) as examples, (select count(*) from features.contexts) as contexts,
        (select count(distinct word) from intermediate.int_link_counts) as anchors
    from senses.words
"""


def time_stages(db: Database, directory: Path) -> Iterator[list[Any]]:
    for stage in STAGES:
        arguments = [
            word.format(directory=directory, dumps=directory / "dumps") for word in stage.split()
        ]
        cost = measure([*WIKISENSE, *arguments])
        memory = [cost.peak_bytes // 10**6, cost.server_peak_bytes // 10**6]
        yield [stage, cost.seconds, cost.cpu_seconds, *memory, read_database_megabytes(db)]


def compare_with_plain_script(examples: Path) -> Iterator[list[Any]]:
    script = [sys.executable, "-m", "benchmarks.speed.plain_mono", examples]
    wikisense_cost = measure([*WIKISENSE, "evaluate", "--system=mono"])
    yield [
        "evaluate --system mono",
        wikisense_cost.seconds,
        1.0,
        " ".join(wikisense_cost.output.split()[-4:-2]),
    ]
    for jobs in sorted({1, get_job_count(None)}):
        cost = measure([*script, str(jobs)])
        ratio = cost.seconds / wikisense_cost.seconds
        yield [f"plain script, {jobs} processes", cost.seconds, ratio, cost.output.strip()]


def main(copy_count: int) -> None:
    with tempfile.TemporaryDirectory() as name, open_temporary_database() as db:
        directory = Path(name)
        (directory / "dumps").mkdir()
        print(f"MB of XML: {write_wiki(copy_count, directory / 'dumps') // 10**6}")
        headings = ["command", "seconds", "CPU seconds", "peak MB", "server's", "database MB"]
        print_rows(headings, time_stages(db, directory))
        with db.connect() as connection:
            sizes = connection.execute(_SIZES)
            print_rows([column.name for column in sizes.description or ()], sizes)
        if copy_count == 1:
            headings = ["program", "seconds", "times as long", "macro and micro %"]
            print_rows(headings, compare_with_plain_script(directory / "en.parquet"))
        print_rows(disambiguation.HEADINGS, disambiguation.measure_timings(db))
        measure([*WIKISENSE, "load", SHARED / "corpus" / "frwiki"])
        measure([*WIKISENSE, "dbt", "run"])
        print_rows(look_ups.HEADINGS, look_ups.measure_timings(db))
        print_rows(features.HEADINGS, features.measure_timings(directory))
        print_rows(dashboard.HEADINGS, dashboard.measure_pages())

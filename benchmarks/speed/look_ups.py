"""Time look-ups of one word, and a change of threshold, in a database of many links."""

import statistics
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import wikisense
from benchmarks.measure import (
    WIKISENSE,
    measure,
    measure_seconds,
    open_temporary_database,
    print_rows,
    read_database_megabytes,
    run_command,
)
from benchmarks.speed.many_links import fill
from wikisense.db.database import Database

HEADINGS = ["look-up", "median ms", "95th percentile", "most frequent word"]
SAMPLE_SIZE = 200
COMMAND_RUN_COUNT = 5
VIEWS = ["inventory", "examples", "support_counts"]


def measure_timings(db: Database) -> Iterator[list[Any]]:
    """Yield a row per look-up. A query's time includes fetching all rows, as in psql."""
    with db.connect(autocommit=True) as connection:

        def fetch(view: str, word: str) -> Any:
            query = f"select * from senses.{view} where lang = 'en' and word = %s"
            cursor = connection.execute(query, [word], prepare=False)
            if not cursor.rowcount:
                raise LookupError(f"senses.{view} has no row for {word}")
            return cursor

        words_query = (
            "select word, example_count from senses.words where lang = 'en' order by md5(word)"
        )
        counts = dict(connection.execute(words_query).fetchall())
        sample, most_frequent_word = list(counts)[:SAMPLE_SIZE], max(counts, key=counts.__getitem__)
        median = statistics.median(counts[word] for word in sample)
        print(f"Words: {len(counts)}. Examples: median {median}, maximum {max(counts.values())}.")

        def time_look_up(
            name: str, look_up: Callable[[str], object], words: list[str]
        ) -> list[Any]:
            *times, most_frequent_time = (
                1000 * measure_seconds(partial(look_up, w), runs=1)
                for w in [*words, most_frequent_word]
            )
            percentile_95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
            return [name, statistics.median(times), percentile_95, most_frequent_time]

        for view in VIEWS:
            for attempt in ("first", "again"):
                yield time_look_up(f"senses.{view}, {attempt}", partial(fetch, view), sample)
        yield time_look_up(
            "senses.examples, as tuples", lambda w: fetch("examples", w).fetchall(), sample
        )
        yield time_look_up("wikisense.senses", partial(wikisense.senses, lang="en", db=db), sample)
        yield time_look_up(
            "wikisense senses",
            lambda word: run_command(db, "senses", "--lang=en", "--", word),
            sample[:COMMAND_RUN_COUNT],
        )
        for query in [
            words_query,
            "select * from reports.filters",
            "select * from reports.accuracy",
        ]:
            yield [query, 1000 * measure_seconds(partial(connection.execute, query))]


def main(link_count: int) -> None:
    with open_temporary_database() as db:
        fill(db, link_count)

        def time_builds() -> Iterator[list[Any]]:
            for options in ([], ["--vars", "{min_examples: 5}"], ["--vars", "{min_examples: 10}"]):
                cost = measure([*WIKISENSE, "dbt", "run", *options])
                server = cost.server_peak_bytes // 10**6
                yield [
                    " ".join(["dbt run", *options]),
                    cost.seconds,
                    server,
                    read_database_megabytes(db),
                ]

        print_rows(["command", "seconds", "server's peak MB", "database MB"], time_builds())
        print_rows(HEADINGS, measure_timings(db))

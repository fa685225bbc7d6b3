"""Time `wikisense load`, to committed, indexed and analysed tables, beside three peers.

The programs run alternately, and medians are shown. Each load goes into an empty database on a
server that is already running.

gensim and wikipedia2vec have no build for Python 3.15, so the first run installs the peers in a
virtual environment of their own in wikisense's cache. That needs uv and a Python
from 3.11 to 3.13. UV_PYTHON selects the interpreter.
"""

import bz2
import os
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from functools import cache
from pathlib import Path

from benchmarks.data import SHARED
from benchmarks.measure import WIKISENSE, measure, open_temporary_database, print_rows
from wikisense.etl.wikis import drop, list_wikis
from wikisense.runtime import config
from wikisense.runtime.executors import get_job_count

ENGLISH = SHARED / "corpus/enwiki/enwiki-20150101-pages-articles-multistream1.xml-p1p4055.bz2"
FRENCH = SHARED / "corpus/frwiki/frwiki-20150101-pages-articles-multistream1.xml-p1p679.bz2"
LANGLINKS = SHARED / "samples/sql/avwiki-20171201-langlinks.sql.bz2"
RUNS = 5
PEER_PYTHON = ">=3.11,<3.14"
PEER_PACKAGES = ("wikiextractor", "gensim", "wikipedia2vec")
PEERS = {
    "wikiextractor": "wikiextractor --links --no-templates --processes {jobs} -o {output} {dump}",
    "segment_wiki": "python -m gensim.scripts.segment_wiki -i -w {jobs} -o {output} -f {dump}",
    "build-dump-db": "wikipedia2vec build-dump-db --pool-size {jobs} {dump} {output}",
}


@cache
def install_peers() -> Path:
    """Return the directory of the peers' executables."""
    environment = config.get_cache_directory() / "benchmark-peers"
    uv = [sys.executable, "-m", "uv", "--quiet"]
    if not environment.exists():
        python = os.environ.get("UV_PYTHON", PEER_PYTHON)
        subprocess.run([*uv, "venv", "--no-project", "--python", python, environment], check=True)
    subprocess.run([*uv, "pip", "install", "--python", environment, *PEER_PACKAGES], check=True)
    return environment / "bin"


def write_single_stream(directory: Path) -> Path:
    path = directory / "enwiki-20150101-pages-articles1.xml-p1p4055.bz2"
    with bz2.open(ENGLISH) as streams:
        path.write_bytes(bz2.compress(streams.read()))
    return path


def time_program(name: str, dump: Path) -> float:
    if name == "wikisense":
        cost = measure([*WIKISENSE, "load", dump])
        [wiki] = list_wikis()
        drop(wiki.lang)
        return cost.seconds
    program, *arguments = PEERS[name].split()
    with tempfile.TemporaryDirectory() as directory:
        values = {"jobs": get_job_count(None), "dump": dump, "output": Path(directory, "output")}
        arguments = [argument.format(**values) for argument in arguments]
        return measure([install_peers() / program, *arguments]).seconds


def compare(
    title: str, dump: Path, repeated_peers: list[str], single_run_peers: list[str]
) -> list[list[str]]:
    seconds = defaultdict(list)
    for name in ["wikisense", *repeated_peers] * RUNS + single_run_peers:
        seconds[name].append(time_program(name, dump))
    medians = {name: statistics.median(times) for name, times in seconds.items()}
    return [
        [title, name, f"{median:.1f}", f"{median / medians['wikisense']:.2f}"]
        for name, median in medians.items()
    ]


def main() -> None:
    install_peers()
    fastest_peers, other_peers = ["wikiextractor"], ["segment_wiki", "build-dump-db"]
    with tempfile.TemporaryDirectory() as directory, open_temporary_database():
        rows = [
            *compare("English", ENGLISH, fastest_peers, other_peers),
            *compare("single stream", write_single_stream(Path(directory)), fastest_peers, []),
            *compare("French", FRENCH, fastest_peers, other_peers),
            *compare("langlinks", LANGLINKS, [], []),
        ]
    print_rows(["file", "program", "seconds", "times as long"], rows)

"""Time every feature through each interface, at two sizes, and beside peers.

    pip install -e '.[benchmarks,dev,classic,dashboard,translate]'
    python -m benchmarks.speed [PART ...]

The parts are below; by default all run, which takes about an hour on two cores and 35 GB in the
temporary directory. Each uses a new managed server.
"""

import argparse
from functools import partial

from benchmarks.speed import loading, look_ups, whole_job

PARTS = {
    "load": loading.main,
    "small": partial(whole_job.main, copy_count=1),
    "large": partial(whole_job.main, copy_count=10),
    "links": partial(look_ups.main, link_count=50_000_000),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - PARTS.keys():
        parser.error(f"there is no part {min(unknown)!r}")
    for name in names:
        print(f"\n## {name}", flush=True)
        PARTS[name]()


if __name__ == "__main__":
    main()

"""Start dbt in a subprocess that never outlives this process."""

import itertools
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
lazy import subprocess

lazy import filelock

from wikisense.errors import WikisenseError
from wikisense.inventory import dbt_main
from wikisense.runtime import config


def call_dbt(
    arguments: Sequence[str],
    variables: Mapping[str, str | Path],
    handle_line: Callable[[str], None] | None = None,
) -> int:
    """Return dbt's exit status. Its output goes to `handle_line`, or else to this process's."""
    # Settings meant for the user's other dbt projects, such as DBT_TARGET, would break this one.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    read_descriptor, write_descriptor = os.pipe()
    with (
        os.fdopen(read_descriptor, "rb"),
        os.fdopen(write_descriptor, "wb") as parent_pipe,
        subprocess.Popen(
            # -P keeps the script's directory, which has a dbt.py, out of sys.path.
            [sys.executable, "-P", dbt_main.__file__, str(read_descriptor), *arguments],
            env=inherited | {name: str(value) for name, value in variables.items()},
            pass_fds=[read_descriptor],
            stdout=subprocess.PIPE if handle_line else None,
            stderr=subprocess.STDOUT if handle_line else None,
            encoding="utf-8",
            errors="replace",
        ) as process,
    ):
        try:
            if process.stdout and handle_line:
                for line in process.stdout:
                    handle_line(line)
            process.wait()
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt):
                # A terminal sends SIGINT to dbt too, and a second one would abort its cancellation.
                with suppress(subprocess.TimeoutExpired):
                    process.communicate(timeout=1)
            parent_pipe.close()
            process.communicate()
            raise
    if process.returncode == dbt_main.DISK_FULL_STATUS:
        raise WikisenseError(
            f"dbt cannot write its files: the disk is full. "
            f"Free some space for {config.get_home_directory()}, "
            "then run the command again. The models that it had built are kept."
        )
    return process.returncode


@contextmanager
def acquire_working_directory() -> Iterator[Path]:
    """Yield the first directory that no other run is using. Reusing one keeps the parse cache."""
    for index in itertools.count(1):
        directory = config.get_home_directory() / "dbt" / str(index)
        try:
            directory.mkdir(parents=True, exist_ok=True)
            lock = filelock.FileLock(directory / "lock").acquire(blocking=False)
        except filelock.Timeout:
            continue
        except OSError as error:
            raise WikisenseError(
                f"Cannot write dbt's working files in {directory}: {error.strerror}. "
                "Set WIKISENSE_HOME to a writable directory."
            ) from error
        with lock:
            yield directory
        return

"""Create the managed server's data directory, with settings for bulk loads and analytic views."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from wikisense.db.server import account
from wikisense.errors import DatabaseUnavailableError

USER = "wikisense"
DATABASE = "wikisense"
PORT = 5432  # Only names the socket file.

# Text sorts by code point, which is quick and which no upgrade of the system's libraries changes.
# The character classes are Unicode's, so lower() and ILIKE know accents.
CHARACTER_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"


def init_data_directory(data: Path, binaries: Path, *, durable: bool) -> None:
    """Create the data directory `data`, atomically."""
    temporary_directory = data.with_name(f"{data.name}.new")
    shutil.rmtree(temporary_directory, ignore_errors=True)
    temporary_directory.mkdir()
    with account.grant_directory(temporary_directory) as (path, descriptors):
        initdb = [f"--pgdata={path}", f"--username={USER}", "--encoding=UTF8", "--locale=C"]
        initdb += [f"--lc-ctype={CHARACTER_LOCALE}", "--auth-local=trust", "--auth-host=reject"]
        _run(binaries / "initdb", initdb if durable else [*initdb, "--no-sync"], descriptors)
        with (temporary_directory / "postgresql.conf").open("a") as file:
            file.write("\n# Set by wikisense. Change them with ALTER SYSTEM.\n")
            file.writelines(
                f"{name} = '{value}'\n" for name, value in _compute_settings(durable).items()
            )
        single_user = ["--single", "-D", path, "-c", "exit_on_error=on", "postgres"]
        _run(binaries / "postgres", single_user, descriptors, f"create database {DATABASE}\n")
    temporary_directory.rename(data)


def _run(program: Path, arguments: list[str], descriptors: list[int], stdin: str = "") -> None:
    result = subprocess.run(
        [program, *arguments],
        input=stdin.encode(),
        capture_output=True,
        pass_fds=descriptors,
        **account.get_process_options(),
    )
    if result.returncode:
        raise DatabaseUnavailableError(
            f"Cannot create the database. {program.name} failed:\n"
            f"{result.stderr.decode(errors='replace').strip()}\n"
            "Set WIKISENSE_HOME to a directory on a local disk with free space, "
            "or WIKISENSE_DATABASE_URL to an existing server."
        )


def _compute_settings(durable: bool) -> dict[str, object]:
    megabytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2**20
    cores = os.cpu_count() or 1
    settings: dict[str, object] = {
        # No TCP, unless loopback.py opens a port. The socket is in the data directory,
        # which only the owner can enter.
        "listen_addresses": "",
        "unix_socket_directories": ".",
        "unix_socket_permissions": "0700",
        "port": PORT,
        "cluster_name": "wikisense",
        "logging_collector": "off",
        "log_checkpoints": "off",
        "max_connections": max(100, 4 * cores),
        # Workers in Python need most of the memory.
        "shared_buffers": f"{min(max(megabytes // 16, 128), 4096)}MB",
        "effective_cache_size": f"{megabytes // 2}MB",
        "work_mem": f"{min(max(megabytes // 256, 16), 256)}MB",
        "maintenance_work_mem": f"{min(max(megabytes // 32, 64), 1024)}MB",
        # A table filled in the transaction that made it skips the write-ahead log.
        "wal_level": "minimal",
        "max_wal_senders": 0,
        "max_wal_size": "4GB",
        "checkpoint_timeout": "15min",
        # Compiling a plan over many partitions takes longer than running it.
        "jit": "off",
        "random_page_cost": 1.1,
        # A query locks each partition that it reads, and each of its indexes.
        "max_locks_per_transaction": 1024,
    }
    if sys.platform == "linux":
        # Not /dev/shm, which a container limits to 64 MB: too little for a parallel hash join.
        settings["dynamic_shared_memory_type"] = "sysv"
        # Stop the query of a client that was killed, which would hold its locks to the end.
        settings["client_connection_check_interval"] = "2s"
    if not durable:
        settings |= {"fsync": "off", "full_page_writes": "off", "shared_buffers": "128MB"}
    return settings

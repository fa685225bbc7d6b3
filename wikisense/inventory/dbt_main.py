"""The script that runs dbt in a subprocess. Its arguments: a pipe's descriptor, then dbt's.

It imports nothing from wikisense.
"""

import errno
import gc
import os
import signal
import sys
import threading
import time
from types import CodeType

CANCEL_TIMEOUT_SECONDS = 5
DISK_FULL_STATUS = 28


def _exit_with_parent(pipe_descriptor: int) -> None:
    """Stop dbt once the parent's end of the pipe is closed, which any exit of the parent does."""
    os.read(pipe_descriptor, 1)
    # On SIGINT dbt cancels its query. If it were killed, the query would go on.
    os.kill(os.getpid(), signal.SIGINT)
    time.sleep(CANCEL_TIMEOUT_SECONDS)
    os._exit(1)


def _exit_if_disk_is_full(code: CodeType, offset: int, error: BaseException) -> None:
    """dbt catches this error itself, and prints a traceback for every write that fails."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        os._exit(DISK_FULL_STATUS)


def main() -> None:
    pipe_descriptor = int(sys.argv.pop(1))
    threading.Thread(target=_exit_with_parent, args=[pipe_descriptor], daemon=True).start()
    # dbt allocates millions of long-lived objects, which full collections would scan repeatedly.
    gc.set_threshold(200_000)
    from dbt.cli.main import cli

    gc.freeze()
    monitoring = sys.monitoring
    monitoring.use_tool_id(monitoring.OPTIMIZER_ID, "wikisense")
    monitoring.register_callback(
        monitoring.OPTIMIZER_ID, monitoring.events.RAISE, _exit_if_disk_is_full
    )
    monitoring.set_events(monitoring.OPTIMIZER_ID, monitoring.events.RAISE)
    try:
        cli(prog_name="dbt")
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()

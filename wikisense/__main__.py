"""The entry point of `wikisense` and `python -m wikisense`.

It imports nothing else before it handles Ctrl-C.
"""

import signal
import sys

lazy from wikisense.cli.main import main as run_cli


def main() -> None:
    interrupted = False

    def handle_interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    # A background job starts with SIGINT ignored.
    handles_interrupts = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if handles_interrupts:
        signal.signal(signal.SIGINT, handle_interrupt)
    try:
        run_cli()
    except BaseException:
        # An interrupted import of an extension module raises another type, such as ImportError.
        if interrupted:
            sys.exit(128 + signal.SIGINT)
        raise
    finally:
        if handles_interrupts:
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # No traceback from an exit handler.


if __name__ == "__main__":
    main()

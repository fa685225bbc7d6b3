"""What every command shares: messages, --version, and start-up."""

import os
import subprocess
import sys
from importlib.metadata import version

import pytest
import typer

from wikisense.cli.main import app
from wikisense.cli.messages import MessageFormatter, find_command


@pytest.mark.parametrize(
    ("command", "message", "expected"),
    [
        ("train", "Pass `lang`, such as `lang='en'`.", "Pass --lang, such as --lang en."),
        ("train", "`systems`, `words=['a', 'b c']`", "--system, --words 'a,b c'"),
        ("train", "`settings={'a': 1, 'b': 'x'}`", "--set a=1 --set b=x"),
        ("train", "`jobs=N`, `replace=True`, `psql`", "--jobs N, `replace=True`, `psql`"),
        ("export corpus", "`replace=True` or another `path`", "--replace or another PATH"),
        ("dashboard", "`open_browser=False`", "--no-browser"),
        ("train", "Run `wikisense train --lang en`.", "Run `wikisense train --lang en`."),
    ],
)
def test_parameters_are_printed_as_the_commands_options(command, message, expected):
    root = typer.main.get_command(app)
    formatter = MessageFormatter(lambda: find_command(root, [*command.split(), "--json"]))
    assert formatter.format_message(message) == expected


def test_an_error_escapes_control_characters_in_a_file_name(cli, tmp_path):
    path = tmp_path / "\x1b]0;title\x07"
    path.touch()
    result = cli("db", "backup", path)
    expected = rf"{tmp_path}/\x1b]0;title\x07 exists. Choose another name, or pass --replace."
    assert (result.returncode, result.stderr.strip()) == (1, expected)


def test_output_is_utf_8_in_an_ascii_locale():
    variables = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    script = "import wikisense.cli.main as cli; cli.app = lambda **_: print('\\xe9'); cli.main()"
    command = [sys.executable, "-c", script]
    assert subprocess.check_output(command, env=os.environ | variables) == "é\n".encode()


def test_version(cli):
    result = cli("--version")
    assert (result.returncode, result.stdout) == (0, f"wikisense {version('wikisense')}\n")


def run_main(preamble, *arguments):
    script = f"{preamble}\nfrom wikisense.__main__ import main\nmain()"
    return subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, text=True
    )


def test_help_imports_nothing_heavy():
    result = run_main("import atexit, sys; atexit.register(lambda: print(*sys.modules))", "--help")
    modules = set(result.stdout.splitlines()[-1].split())
    assert "typer" in modules
    assert not modules & {"numpy", "pandas", "psycopg", "pydantic", "sqlalchemy", "streamlit"}


@pytest.mark.parametrize("module", ["typer", "psycopg"])
@pytest.mark.parametrize("raised_type", ["KeyboardInterrupt", "ImportError"])
def test_ctrl_c_during_an_import_is_quiet(module, raised_type):
    preamble = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)

def interrupt(event, arguments):
    if event == "import" and arguments[0] == "{module}":
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            raise {raised_type}

sys.addaudithook(interrupt)
"""
    result = run_main(preamble, "db", "status")
    assert (result.returncode, result.stderr) == (130, "")

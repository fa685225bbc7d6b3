"""The manual's examples run, its commands and links exist, and its reference is current."""

import json
import re
import runpy
import shlex
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest
from typer.main import get_command

import wikisense
from wikisense.cli.main import app
from wikisense.runtime.config import Environment

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
GENERATOR = runpy.run_path(str(ROOT / "docs" / "generate_reference.py"))
COMMANDS = dict(GENERATOR["list_commands"](get_command(app)))


def find_code_blocks(page, language):
    """Omit the blocks that follow a `<!-- not run: REASON -->` line."""
    pattern = rf"(<!-- not run: [^\n]+ -->\n+)?```{language}\n(.*?)```"
    return [code for marker, code in re.findall(pattern, PAGES[page], re.DOTALL) if not marker]


def find_commands(page):
    """Return the arguments of each `wikisense` command in the page's shell blocks."""
    lines = "".join(find_code_blocks(page, "sh")).replace("\\\n", " ").splitlines()
    matches = [re.match(r"(?:[A-Z_]+=\S+ )*wikisense (.*)", line) for line in lines]
    return [shlex.split(match[1], comments=True) for match in matches if match]


def list_anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [page for page in PAGES if find_code_blocks(page, "python")])
def test_python_examples_run(trained, tmp_path, page):
    for name, content in re.findall(r"`(\w+\.csv)`:\n\n```csv\n(.*?)```", PAGES[page], re.DOTALL):
        (tmp_path / name).write_text(content, "utf-8")
    # The miniature English wiki substitutes for Simple English.
    script = "\n".join(find_code_blocks(page, "python")).replace('"simple"', '"en"')
    (tmp_path / "examples.py").write_text(script, "utf-8")
    result = subprocess.run(
        [sys.executable, "examples.py"], cwd=tmp_path, capture_output=True, text=True, timeout=600
    )
    assert result.returncode == 0, result.stderr


def test_tutorial_commands_run(trained, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "README.md").write_text(PAGES["README.md"], "utf-8")
    for arguments in find_commands("docs/tutorial.md"):
        if arguments in (["build", "simple"], ["db", "stop"]):
            continue
        command_line = shlex.join(arguments).partition(" '>'")[0]
        command_line = command_line.replace("simple", "en").replace("mercury", "bar")
        command_line = re.sub(r"'Mercury .*?'", "'He ordered a beer at the bar.'", command_line)
        result = cli(*shlex.split(command_line))
        assert result.returncode == 0, result.stderr
        assert result.stdout, command_line


def test_sql_examples_return_rows(trained, query):
    statements = [code for page in PAGES for code in find_code_blocks(page, "sql")]
    statements = [code for code in statements if "{{" not in code]  # The others are dbt models.
    assert len(statements) >= 10
    for statement in statements:
        for part in statement.split(";\n\n"):
            assert query(part) != [], part


@pytest.mark.parametrize("page", PAGES)
def test_shell_examples_use_existing_commands_and_options(page):
    for arguments in find_commands(page):
        command = COMMANDS.get(" ".join(arguments[:2])) or COMMANDS[arguments[0]]
        if not command.context_settings.get("ignore_unknown_options"):
            known = {name for each in command.params for name in each.opts + each.secondary_opts}
            used = {word.partition("=")[0] for word in arguments if word.startswith("--")}
            assert used <= known, arguments


@pytest.mark.parametrize("page", PAGES)
def test_links_resolve(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), name
        assert not anchor or anchor in list_anchors(target), f"{name}#{anchor}"


def test_the_readme_links_every_page():
    pages = [page for page in PAGES if page != "README.md"]
    assert [page for page in pages if f"({page})" not in PAGES["README.md"]] == []


def test_generated_pages_are_current():
    expected_pages = GENERATOR["render_pages"]()
    outdated = [
        path.name for path, text in expected_pages.items() if path.read_text("utf-8") != text
    ]
    assert outdated == [], "Run: python docs/generate_reference.py"


def test_the_reference_names_every_system_and_setting(cli):
    systems = [json.loads(line) for line in cli("systems", "--json").stdout.splitlines()]
    names = {name for system in systems for name in [system["system"], *system["settings"]]}
    assert "linear" in names
    assert {
        name for name in names if f"`{name}`" not in PAGES["docs/reference/systems.md"]
    } == set()


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("settings.md", [f"WIKISENSE_{field.name.upper()}" for field in fields(Environment)]),
        ("settings.md", [field.name for field in fields(wikisense.Thresholds)]),
        ("formats.md", [field.name for field in fields(wikisense.Mention)]),
    ],
    ids=["variables", "thresholds", "mention_fields"],
)
def test_the_reference_names_every_field(page, names):
    assert [name for name in names if f"`{name}`" not in PAGES[f"docs/reference/{page}"]] == []

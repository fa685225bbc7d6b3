"""`wikisense disambiguate`, and the files that it reads."""

import json
import os
import pty
import subprocess
import sys
from dataclasses import asdict

import pytest

from tests.inference.test_disambiguator import BEER, MELODY
from wikisense import WikisenseError
from wikisense.inference.documents import read_documents


def read_texts(path, format=None, field="text", encoding="utf-8-sig"):
    documents = read_documents([path], format, field, encoding)
    return [(origin, "".join(document)) for origin, document in documents]


def test_command_output_equals_python_output(trained, cli, disambiguator):
    for result in (
        cli("disambiguate", BEER, "--lang=en", "--json"),
        cli("disambiguate", "--lang=en", "--json", input=BEER),
    ):
        assert [json.loads(result.stdout)] == list(map(asdict, disambiguator(BEER)))


def test_directory_is_read_until_an_invalid_record(cli, model_file, tmp_path):
    (tmp_path / "a.TXT").write_bytes(f"\ufeffTitle\r\n\r\n{BEER}".encode())
    (tmp_path / "b.jsonl").write_text(json.dumps({"id": "x\ud800", "text": MELODY}) + "\n\n{oops\n")
    (tmp_path / "c.png").write_bytes(b"\xff")
    result = cli("disambiguate", "--file", tmp_path, "--model", model_file, "--json")
    first, second = map(json.loads, result.stdout.splitlines())
    assert (first["file"], first["start"]) == (str(tmp_path / "a.TXT"), 34)
    assert (second["line"], second["id"], second["sense"]) == (1, "x\ud800", "Bar (music)")
    assert result.returncode == 1
    assert "b.jsonl, line 3 is not JSON" in result.stderr


def test_a_word_that_the_text_lacks_is_an_error(cli, model_file):
    result = cli("disambiguate", BEER, "--word=bank", "--model", model_file)
    assert (result.returncode, result.stdout) == (1, "")
    assert "no form of 'bank'" in result.stderr


def test_each_line_can_be_a_document(tmp_path):
    (path := tmp_path / "lines.txt").write_text("é\nb", encoding="utf-16")
    assert read_texts(path, "lines", encoding="utf-16") == [
        ({"file": str(path), "line": 1}, "é\n"),
        ({"file": str(path), "line": 2}, "b"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "été".encode("cp1252"), "encoding"),
        ("a.txt", "bar".encode("utf-16-le"), "encoding=.utf-16-le"),
        ("a.txt", "a bar".encode("utf-16-be"), "encoding=.utf-16-be"),
        ("a.jsonl", b'["bar"]', "line 1 is not a JSON object"),
        ("a.jsonl", b'{"body": "bar"}', "`field`: body"),
        ("a.jsonl", b'{"text": 3}', "no text in the field 'text'"),
        ("a.jsonl", b'{"a":' * 100_000, "line 1 is not JSON"),
        ("a.jsonl", b'[{"text": "bar"}]', "array of records.*format=.json"),
        ("a.json", b'{"text": "a"}\n{"text": "b"}', "format=.jsonl"),
        ("a.json", b'[{"text": "a"}, "b"]', "record 2 is not a JSON object"),
        ("a.txt", None, "Cannot read .*No such file"),
    ],
    ids=range(11),
)
def test_invalid_file_error_names_the_cause(tmp_path, name, content, message):
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(WikisenseError, match=message):
        read_texts(tmp_path / name)


def test_suffix_selects_the_format(tmp_path):
    (tmp_path / "a.html").write_text("<p class=bar>One</p>")
    (tmp_path / "b.json").write_text('[{"id": 7, "text": "Two"}, {"text": null}]')
    (tmp_path / "c.md").write_text("[Three](bar.md)")
    (tmp_path / "d.txt").write_text("Four\0five\0\0\0\0")
    assert [(origin.get("record"), text) for origin, text in read_texts(tmp_path)] == [
        (None, "One"),
        (1, "Two"),
        (2, ""),
        (None, "Three"),
        (None, "Four\ufffdfive\ufffd\ufffd\ufffd\ufffd"),
    ]


def test_given_spans_are_answered_as_standard_json(cli, model_file):
    spans = [{"start": 25, "end": 28}, {"start": 0, "end": 2}]
    record = json.dumps({"id": float("nan"), "text": BEER, "marks": spans})
    invalid = json.dumps({"text": "bar", "marks": [{"start": 0, "end": 4}]})
    options = "--spans=marks", "--top-k=2", "--json", "--model", model_file
    result = cli("disambiguate", *options, input=f"{record}\n{invalid}\n")
    bar, pronoun = (json.loads(line) for line in result.stdout.splitlines())
    assert (bar["id"], bar["candidates"][0]["sense"]) == (None, "Bar (establishment)")
    assert (pronoun["text"], pronoun["sense"], pronoun["candidates"]) == ("He", None, [])
    assert "line 2: The span 0-4 is empty or outside" in result.stderr


def test_html_output_shows_visible_text_as_text(cli, model_file):
    source = f"<script>x</script><p>&lt;img src=x&gt; {BEER}</p>"
    page = cli("disambiguate", source, "--format=html", "--html", "--model", model_file).stdout
    assert "&lt;img src=x&gt; He ordered" in page
    assert '<a href="https://en.wikipedia.org/wiki/Bar_(establishment)"' in page
    assert "<script" not in page


def test_terminal_output_is_coloured_and_escapes_file_names(model_file, tmp_path):
    (path := tmp_path / "a\x1b[2J\n.txt").write_text(BEER)
    reader, writer = pty.openpty()
    command = [
        sys.executable,
        "-m",
        "wikisense",
        "disambiguate",
        "--file",
        path,
        "--model",
        model_file,
    ]
    subprocess.run(command, stdout=writer, env=os.environ | {"NO_COLOR": ""}, check=True)
    output = os.read(reader, 10_000).decode()
    os.close(reader)
    os.close(writer)
    assert "\x1b[32mBar (establishment)\x1b[0m" in output
    assert "a\\x1b[2J\\n.txt:25-28" in output

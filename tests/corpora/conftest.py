import pytest

from wikisense.corpora.readers import read_corpus


@pytest.fixture
def write(tmp_path):
    """Return a function that writes a file exactly as given, and returns its path."""

    def write(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode(encoding))
        return path

    return write


@pytest.fixture
def read(write):
    """Return a function that reads a format's examples from a string."""
    return lambda format, content: list(read_corpus(format, write("data", content)))

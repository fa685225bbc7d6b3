import bz2
import random

import pytest

from tests import dumps
from wikisense.etl.dumps.compression import (
    BLOCK_BYTES,
    CorruptDumpError,
    TruncatedDumpError,
    read_blocks,
)

CONTENT = random.Random(0).randbytes(200_000).hex().encode()
# Blocks of 100 kB, so that a cut bzip2 file has some whole ones.
COMPRESSORS = dumps.COMPRESSORS | {".bz2": lambda content: bz2.compress(content, 1)}


@pytest.fixture(params=COMPRESSORS)
def compressed(request):
    return COMPRESSORS[request.param](CONTENT)


def test_compression_is_known_by_content_and_progress_counts_the_files_bytes(tmp_path, compressed):
    steps = []
    blocks = list(read_blocks(dumps.write(tmp_path / "dump", compressed), advance=steps.append))
    assert b"".join(blocks) == CONTENT
    assert {len(block) for block in blocks[:-1]} == {BLOCK_BYTES}
    assert 0.7 * len(compressed) < sum(steps) <= len(compressed)


@pytest.mark.parametrize("threads", [1, 3])
def test_every_stream_of_a_multistream_file_is_read(tmp_path, threads):
    streams = [bz2.compress(CONTENT[at : at + 9000]) for at in range(0, len(CONTENT), 9000)]
    path = dumps.write(tmp_path / "dump", b"".join(streams))
    assert b"".join(read_blocks(path, threads=threads)) == CONTENT


def test_a_truncated_file_yields_its_valid_part_first(tmp_path, compressed):
    blocks = []
    path = dumps.write(tmp_path / "dump", compressed[: len(compressed) * 2 // 3])
    with pytest.raises(TruncatedDumpError, match="ends early"):
        blocks.extend(read_blocks(path))
    assert CONTENT.startswith(b"".join(blocks))
    assert sum(map(len, blocks)) > len(CONTENT) // 3


@pytest.mark.parametrize("threads", [1, 3])
def test_a_corrupt_file_raises(tmp_path, compressed, threads):
    path = dumps.write(tmp_path / "dump", compressed[:90_000] + b"oops" + compressed[90_004:])
    with pytest.raises(CorruptDumpError, match="corrupt"):
        list(read_blocks(path, threads=threads))


def test_no_byte_of_a_corrupt_bzip2_block_is_yielded(tmp_path):
    compressed = COMPRESSORS[".bz2"](CONTENT)
    for spot in range(30_000, len(compressed), 9001):
        blocks = []
        path = dumps.write(tmp_path / "dump", compressed[:spot] + b"oops" + compressed[spot + 4 :])
        with pytest.raises(CorruptDumpError):
            blocks.extend(read_blocks(path))
        assert CONTENT.startswith(b"".join(blocks))
    assert len(blocks) > 3

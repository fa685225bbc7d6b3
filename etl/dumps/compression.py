"""Decompress a dump file in blocks."""

import gzip
import io
import lzma
import zlib
from collections.abc import Callable, Generator
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any

# Several times as fast as `bz2`, and parallel without a multistream index.
lazy import indexed_bzip2

from wikisense.runtime.progress import Advance

BLOCK_BYTES = 1 << 16
# A read that fails returns nothing, so this is the most that is lost before a truncation.
BZIP2_READ_BYTES = 1 << 14

# Decompressed bytes, each piece with the position that it reaches in the file.
type Pieces = Generator[tuple[bytes, int]]


class CorruptDumpError(Exception):
    """A file is truncated or corrupt. The message gives the cause, as a clause."""


class TruncatedDumpError(CorruptDumpError):
    """A file ends early. The bytes read before its end are valid."""


def read_blocks(
    path: Path, *, threads: int = 1, advance: Advance = lambda _: None
) -> Generator[bytes]:
    """Yield the decompressed content, and report the compressed bytes read to `advance`.

    All blocks but the last have BLOCK_BYTES, so chunk boundaries are deterministic and a
    checkpoint needs only a chunk's number.
    """
    buffer = bytearray()
    position = 0
    corruption: CorruptDumpError | None = None
    with path.open("rb") as file:
        name, pieces = _decompress(file, threads)
        try:
            with closing(pieces):
                for piece, reached in pieces:
                    advance(reached - position)
                    position = reached
                    buffer += piece
                    while len(buffer) >= BLOCK_BYTES:
                        yield bytes(buffer[:BLOCK_BYTES])
                        del buffer[:BLOCK_BYTES]
        except (EOFError, OSError, RuntimeError, ValueError, lzma.LZMAError, zlib.error) as error:
            if isinstance(error, OSError) and error.errno:
                raise
            if isinstance(error, EOFError):
                corruption = TruncatedDumpError(f"the {name} stream ends early")
            else:
                corruption = CorruptDumpError(f"the {name} stream is corrupt ({error})")
    if buffer:
        yield bytes(buffer)
    if corruption:
        raise corruption


def _decompress(file: io.BufferedReader, threads: int) -> tuple[str, Pieces]:
    magic = file.peek(6)
    if magic.startswith(b"BZh"):
        return "bzip2", _read_bzip2(file.name, threads)
    if magic.startswith(b"\x1f\x8b"):
        return "gzip", _read(file, gzip.open)
    if magic.startswith(b"\xfd7zXZ"):
        return "xz", _read(file, lzma.open)
    return "plain", _read(file, nullcontext)


def _read(file: io.BufferedReader, open_stream: Callable[[io.BufferedReader], Any]) -> Pieces:
    with open_stream(file) as stream:
        while piece := stream.read1(BLOCK_BYTES):
            yield piece, file.tell()


def _read_bzip2(name: str, threads: int) -> Pieces:
    # The decoder checks a block's CRC only after returning its bytes, so they are buffered until
    # it advances to the next block.
    unchecked = bytearray()
    position = 0
    with indexed_bzip2.IndexedBzip2FileRaw(name, parallelization=threads) as stream:
        try:
            while piece := stream.read(BZIP2_READ_BYTES):
                reached = stream.bz2reader.tell_compressed() // 8
                if reached != position:
                    yield bytes(unchecked), position
                    unchecked.clear()
                    position = reached
                unchecked += piece
        except RuntimeError as error:
            if "end of file" not in str(error).lower():
                raise
            yield bytes(unchecked), position
            raise EOFError from error
    yield bytes(unchecked), position

"""Zip members that are read without a shared file position, and so are safe across forks."""

import mmap
import os
import struct
import weakref
import zlib
from collections.abc import Buffer, Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

# A compressed member may expand to the larger of these, so memory use follows the file's size.
MAX_COMPRESSION_RATIO = 20
MAX_UNCHECKED_EXPANSION_BYTES = 2**20
ALIGNMENT = 64
CHUNK_BYTES = 2**20

# The fixed part of a local file header ends with the lengths of its name and its extra field.
_LOCAL_HEADER = struct.Struct("<26xHH")
_EXTRA_FIELD_HEADER = struct.Struct("<HH")
_PADDING_FIELD_ID = 0xD935  # as in Android's zipalign
_ZIP64_FIELD_BYTES = 20


class MappedZip:
    """Methods raise ValueError for a malformed archive. The caller verifies checksums."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("rb")
        weakref.finalize(self, self._file.close)
        try:
            with ZipFile(self._file) as archive:
                self.members = {info.filename: info for info in archive.infolist()}
        except (BadZipFile, NotImplementedError) as error:
            raise ValueError(str(error)) from None
        self._mapping = mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ)

    def read_member(self, name: str) -> bytes:
        """Return a copy of a member."""
        info, offset = self._locate_member(name)
        data = os.pread(self._file.fileno(), info.compress_size, offset)
        if info.compress_type == ZIP_STORED:
            return data
        limit = max(MAX_UNCHECKED_EXPANSION_BYTES, MAX_COMPRESSION_RATIO * info.compress_size)
        if info.file_size > limit:
            raise ValueError(f"{name} expands to {info.file_size:,} bytes, over {limit:,}")
        try:
            return zlib.decompressobj(-zlib.MAX_WBITS).decompress(data, info.file_size + 1)
        except zlib.error as error:
            raise ValueError(f"{name}: {error}") from None

    def map_member(self, name: str) -> Buffer:
        """Return a member without copying it, unless it is compressed."""
        info, offset = self._locate_member(name)
        if info.compress_type != ZIP_STORED:
            return self.read_member(name)
        return memoryview(self._mapping)[offset : offset + info.compress_size]

    def read_member_chunks(self, name: str) -> Iterator[bytes]:
        """Yield a member in chunks, without making its mapped pages resident."""
        info, start = self._locate_member(name)
        if info.compress_type != ZIP_STORED:
            yield self.read_member(name)
            return
        end = start + info.compress_size
        for offset in range(start, end, CHUNK_BYTES):
            yield os.pread(self._file.fileno(), min(CHUNK_BYTES, end - offset), offset)

    def _locate_member(self, name: str) -> tuple[ZipInfo, int]:
        if (info := self.members.get(name)) is None:
            raise ValueError(f"{name} is missing")
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError(f"{name} uses an unsupported compression method")
        file_size = min(len(self._mapping), self._mapping.size())
        offset = info.header_offset + _LOCAL_HEADER.size
        if _LOCAL_HEADER.size <= offset <= file_size:
            header = os.pread(self._file.fileno(), _LOCAL_HEADER.size, info.header_offset)
            offset += sum(_LOCAL_HEADER.unpack(header))
            if offset + info.compress_size <= file_size:
                return info, offset
        raise ValueError(f"{name} is truncated")


def write_aligned_member(archive: ZipFile, name: str, data: Buffer) -> None:
    """Write an uncompressed member whose content starts at a multiple of ALIGNMENT."""
    assert archive.fp is not None
    header_size = _LOCAL_HEADER.size + len(name.encode())
    header_size += _EXTRA_FIELD_HEADER.size + _ZIP64_FIELD_BYTES
    padding = -(archive.fp.tell() + header_size) % ALIGNMENT
    info = ZipInfo(name)
    info.extra = _EXTRA_FIELD_HEADER.pack(_PADDING_FIELD_ID, padding) + bytes(padding)
    with archive.open(info, "w", force_zip64=True) as member:
        member.write(data)

"""A dump as the server describes it."""

import datetime
from typing import Literal

from pydantic import BaseModel, field_validator

type Source = Literal["classic", "export"]
type SourceChoice = Literal["auto", "classic", "export"]

SOURCE_NAMES = {"auto": "dump", "classic": "classic dump", "export": "content export"}


class RemoteFile(BaseModel):
    path: str  # relative to the mirror
    size: int
    algorithm: Literal["sha256", "sha1", "md5"]
    checksum: str
    part: int = 0  # from 1, in page order; 0 for tables and site settings

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


class RemoteDump(BaseModel):
    source: Source
    date: datetime.date
    files: list[RemoteFile]
    title_tables: list[RemoteFile] | None = None
    """`page` and `redirect`. None until looked up, and empty if the server lacks either."""

    @field_validator("files")
    @classmethod
    def _exclude_indexes(cls, files: list[RemoteFile]) -> list[RemoteFile]:
        """The loader decompresses in parallel without a multistream index."""
        return [file for file in files if "-multistream-index" not in file.name]

    @property
    def label(self) -> str:
        return format_date(self.source, self.date)

    @property
    def part_count(self) -> int:
        return max(file.part for file in self.files)

    def is_partial(self, parts: int | None) -> bool:
        """Return whether the first `parts` parts omit pages."""
        return parts is not None and parts < self.part_count

    def select_files(self, parts: int | None) -> list[RemoteFile]:
        """Return the tables, the site settings and the first `parts` parts; None means all.

        Links of the first parts lead to redirects and disambiguation pages of the others, so a
        partial selection includes `title_tables`.
        """
        title_tables = (self.title_tables or []) if self.is_partial(parts) else []
        files = [file for file in self.files if parts is None or file.part <= parts]
        return sorted(files + title_tables, key=lambda file: file.part)


def format_date(source: Source, date: datetime.date) -> str:
    """Format a date as the server does, which also gives each source its own directory."""
    return date.isoformat() if source == "export" else date.isoformat().replace("-", "")

"""Find a complete dump on the server, and the files of it that the loader needs."""

import datetime
import re
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from wikisense.errors import NotFoundError, WikisenseError
from wikisense.etl.download.arguments import parse_date
from wikisense.etl.download.dump import (
    SOURCE_NAMES,
    RemoteDump,
    RemoteFile,
    SourceChoice,
    format_date,
)
from wikisense.etl.download.mirror import Mirror
from wikisense.runtime.progress import log

# In order of preference. The "recombine" jobs repeat the same pages as one file.
PAGE_JOBS = ("articlesmultistreamdump", "articlesdump")
TABLE_JOBS = ("namespaces", "langlinkstable", "pagepropstable")
TITLE_TABLE_JOBS = ("pagetable", "redirecttable")
EXPORTS = "other/mediawiki_content_current"


class _StatusFile(BaseModel):
    size: Annotated[int, Field(gt=0, lt=2**63)] | None = None
    sha1: str | None = None
    md5: str | None = None


class _Job(BaseModel):
    status: str
    files: dict[str, _StatusFile] = {}


class _Status(BaseModel):
    # Only the jobs that are used are validated.
    jobs: dict[str, object]


class DumpIndex:
    """The dumps of one wiki on one server."""

    def __init__(self, mirror: Mirror, wiki: str) -> None:
        self.mirror = mirror
        self.wiki = wiki

    def find_newest(self, source: SourceChoice) -> RemoteDump:
        """Return the newest complete dump.

        Within a month, a classic dump is preferred: it is about half the size of an export.
        """
        classic = None
        if source != "export":
            classic = next(filter(None, map(self._read_classic_dump, self._classic_dates)), None)
        if source != "classic":
            try:
                for date in self._export_dates:
                    if classic and date.replace(day=1) <= classic.date:
                        break
                    if export := self._read_export(date):
                        return export
            except WikisenseError as error:
                if not classic:
                    raise
                log.warning("Skipping the content exports. %s", str(error).splitlines()[0])
        if not classic:
            raise self._build_no_dump_error(source, "")
        return classic

    def find(self, source: SourceChoice, date: datetime.date) -> RemoteDump:
        dump = self._read_classic_dump(date) if source != "export" else None
        if not dump and source != "classic":
            dump = self._read_export(date)
        if not dump:
            raise self._build_no_dump_error(source, f" from {date}")
        return dump

    def find_title_tables(self, date: datetime.date) -> list[RemoteFile]:
        """Return `page` and `redirect` of the run nearest to `date` that has finished both."""
        for run in self._list_nearest_runs(date):
            jobs = self._read_jobs(run)
            tables = [self._get_job_files(jobs.get(job), run) for job in TITLE_TABLE_JOBS]
            if all(tables):
                return [file for files in tables for file in files]
        return []

    def _list_nearest_runs(self, date: datetime.date) -> list[datetime.date]:
        return sorted(self._classic_dates, key=lambda run: abs(run - date))

    def _read_classic_dump(self, date: datetime.date) -> RemoteDump | None:
        jobs = self._read_jobs(date)
        tables = self._get_tables(jobs, date)
        pages = next(
            filter(None, (self._get_job_files(jobs.get(job), date) for job in PAGE_JOBS)), None
        )
        if tables is None or not pages:
            return None
        return RemoteDump(source="classic", date=date, files=tables + sort_parts(pages))

    def _read_export(self, date: datetime.date) -> RemoteDump | None:
        label = format_date("export", date)
        directory = f"{self._exports_directory}/{label}/xml/bzip2"
        # SHA256SUMS appears only when the export is finished.
        sums = self.mirror.fetch_text(f"{directory}/SHA256SUMS") or ""
        pages = []
        for checksum, name in re.findall(r"(?m)^([0-9a-f]{64}) [ *](?:\./)?(.*\.bz2)\r?$", sums):
            path = self._build_path(directory, label, name)
            try:
                size = self.mirror.fetch_size(path)
            except NotFoundError:  # a mirror that is still copying
                return None
            pages.append(RemoteFile(path=path, size=size, algorithm="sha256", checksum=checksum))
        if not pages:
            return None
        runs = self._list_nearest_runs(date)
        tables = next(
            filter(None, (self._get_tables(self._read_jobs(run), run) for run in runs)), []
        )
        return RemoteDump(source="export", date=date, files=tables + sort_parts(pages))

    def _read_jobs(self, date: datetime.date) -> dict[str, _Job]:
        path = f"{self.wiki}/{format_date('classic', date)}/dumpstatus.json"
        text = self.mirror.fetch_text(path)
        if text is None:
            return {}
        try:
            jobs = _Status.model_validate_json(text).jobs
            used = jobs.keys() & {*PAGE_JOBS, *TABLE_JOBS, *TITLE_TABLE_JOBS}
            return {name: _Job.model_validate(jobs[name]) for name in used}
        except ValidationError:
            log.warning("%s is not a valid status file.", self.mirror.url.join(path))
            return {}

    def _get_tables(self, jobs: dict[str, _Job], date: datetime.date) -> list[RemoteFile] | None:
        """Return a run's tables and site settings, or None if one of them is not finished."""
        planned = [jobs[job] for job in TABLE_JOBS if job in jobs and jobs[job].status != "skipped"]
        tables = [self._get_job_files(job, date) for job in planned]
        return [file for files in tables for file in files] if all(tables) else None

    def _get_job_files(self, job: _Job | None, date: datetime.date) -> list[RemoteFile]:
        """Return a job's files, or none unless it is done and all have a size and a checksum."""
        if not job or job.status != "done":
            return []
        label = format_date("classic", date)
        files = []
        for name, entry in job.files.items():
            checksum = entry.sha1 or entry.md5
            if not checksum or not entry.size:
                return []
            # The entry's URL is ignored: it is wrong on a mirror, and could name any host.
            path = self._build_path(f"{self.wiki}/{label}", label, name)
            algorithm: Literal["sha1", "md5"] = "sha1" if entry.sha1 else "md5"
            files.append(
                RemoteFile(
                    path=path, size=entry.size, algorithm=algorithm, checksum=checksum.lower()
                )
            )
        return files

    def _build_path(self, directory: str, label: str, name: str) -> str:
        if not re.fullmatch(rf"{self.wiki}-{label}-[A-Za-z0-9_.-]{{1,150}}\.(gz|bz2)", name):
            raise WikisenseError(
                f"{self.mirror.url.join(directory)} lists {name[:200]!r}, which is not the "
                "name of a dump file.\nChoose another `mirror`."
            )
        return f"{directory}/{name}"

    @cached_property
    def _classic_dates(self) -> list[datetime.date]:
        return self._list_dates(self.wiki)

    @cached_property
    def _export_dates(self) -> list[datetime.date]:
        return self._list_dates(self._exports_directory)

    @cached_property
    def _exports_directory(self) -> str:
        inside = f"{EXPORTS}/{self.wiki}"
        # Some mirrors keep other/ beside dumps/, not in it.
        if self.mirror.url.path.endswith("/dumps/") and not self._list_dates(inside):
            return f"../{inside}"
        return inside

    def _list_dates(self, directory: str) -> list[datetime.date]:
        """Return the dates in a directory's index page, newest first."""
        listing = self.mirror.fetch_text(f"{directory}/") or ""
        labels = re.findall(r"""(?i)href=["'](?:[^"'<>]{0,300}/)?([0-9-]{8,10})/?["']""", listing)
        return sorted(set(filter(None, map(parse_date, labels))), reverse=True)

    def _build_no_dump_error(self, source: SourceChoice, when: str) -> NotFoundError:
        runs = [format_date("classic", date) for date in self._classic_dates[:6]]
        runs += [format_date("export", date) + " (export)" for date in self._export_dates[:6]]
        if not runs:
            return NotFoundError(
                f"{self.mirror.url} has no dumps of {self.wiki}. A wiki's code starts its "
                "address: de for de.wikipedia.org.\nIf the code is right, choose another `mirror`."
            )
        return NotFoundError(
            f"{self.mirror.url} has no complete {SOURCE_NAMES[source]} of {self.wiki}{when}. "
            f"Its runs, finished or not: {', '.join(runs)}.\n"
            "Try later, or choose another `date` (latest is the newest), `source` or `mirror`."
        )


def sort_parts(files: list[RemoteFile]) -> list[RemoteFile]:
    """Number and sort the parts. An index has the same numbers in its name as its part."""

    def parse_numbers(file: RemoteFile) -> tuple[int, ...]:
        # The wiki and the date, which come first, are the same for all.
        return tuple(map(int, re.findall(r"[0-9]+", file.name.removesuffix(".bz2"))))

    parts = {key: part for part, key in enumerate(sorted(set(map(parse_numbers, files))), start=1)}
    numbered = [file.model_copy(update={"part": parts[parse_numbers(file)]}) for file in files]
    return sorted(numbered, key=lambda file: (file.part, file.name))

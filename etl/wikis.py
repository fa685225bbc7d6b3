"""List the loaded wikis, and drop one."""

from dataclasses import dataclass

from psycopg.rows import class_row

from wikisense.db.database import Database, open_database
from wikisense.errors import NotFoundError
from wikisense.etl.store import files, publishing
from wikisense.runtime.wiki_codes import resolve_wiki_code


@dataclass(frozen=True)
class Wiki:
    """A wiki in `raw`. Counts are of its XML files; `unfinished_files` add nothing to them."""

    lang: str
    content_lang: str | None
    files: int
    partial_files: int
    unfinished_files: int
    articles: int
    empty_articles: int
    redirects: int
    links: int
    skipped_pages: int
    is_partial: bool
    missing: list[str]
    """What the wiki is known to lack: any of pages, redirects, page_props and langlinks."""


def list_wikis(*, db: Database | None = None) -> list[Wiki]:
    """Return the wikis that are loaded, or being loaded."""
    with open_database(db).connect() as connection:
        cursor = connection.cursor(row_factory=class_row(Wiki))
        return cursor.execute(
            """
            select
                staged.lang,
                wikis.content_lang,
                count(files.file_id) as files,
                count(files.damage) as partial_files,
                count(*) - count(files.file_id) as unfinished_files,
                (select count(*) from raw.articles where lang = staged.lang) as articles,
                coalesce(sum(files.empty_articles), 0)::bigint as empty_articles,
                (select count(*) from raw.redirect_pages where lang = staged.lang) as redirects,
                coalesce(sum(files.links), 0)::bigint as links,
                coalesce(sum(files.skipped_pages), 0)::bigint as skipped_pages,
                coalesce(wikis.is_partial, false) as is_partial,
                array_remove(array[
                    case when wikis.is_partial then 'pages' end,
                    case when not wikis.has_all_redirects then 'redirects' end,
                    case when not wikis.has_page_props then 'page_props' end,
                    case when not bool_or(files.kind = 'langlinks') then 'langlinks' end
                ], null) as missing
            from raw.files as staged
            left join raw.files on files.file_id = staged.file_id and files.version is not null
            left join raw.wikis on wikis.lang = staged.lang
            group by staged.lang, wikis.lang
            order by staged.lang
            """
        ).fetchall()


def get_wiki(lang: str, *, db: Database | None = None) -> Wiki:
    """Return the wiki that `lang` or its alias names, or raise NotFoundError."""
    wikis = {wiki.lang: wiki for wiki in list_wikis(db=db)}
    if wiki := wikis.get(resolve_wiki_code(lang, wikis)):
        return wiki
    raise _build_unknown_wiki_error(lang)


def drop(lang: str, *, db: Database | None = None) -> None:
    """Remove a wiki from `raw`, with any unfinished load of it. Runs and models are kept."""
    with open_database(db, write=True).connect(autocommit=True) as connection:
        code = resolve_wiki_code(lang, files.list_wiki_codes(connection))
        files.lock_wiki(connection, code)
        if not files.list_files(connection, code):
            raise _build_unknown_wiki_error(lang)
        publishing.drop_wiki(connection, code)


def _build_unknown_wiki_error(lang: str) -> NotFoundError:
    return NotFoundError(f"There is no wiki {lang!r}. To list the loaded wikis: wikisense wikis")

"""Find pages that a staged file shares with other files of its wiki."""

from collections.abc import Sequence

from psycopg import sql

from wikisense.db.database import Connection
from wikisense.etl.store.files import FileRecord
from wikisense.etl.store.tables import TABLES_OF_KIND, get_leaf_table

TITLES_TO_SAMPLE = 200


def find_overlap(connection: Connection, file: FileRecord, other_ids: Sequence[int]) -> str | None:
    """Describe a page that both a staged file and one of the `other_ids` hold."""
    tables = TABLES_OF_KIND[file.kind][:2]
    if not tables or not other_ids:
        return None
    columns = sql.SQL("page_id, title" if file.kind == "xml" else "page_id")

    def select_pages(file_ids: Sequence[int]) -> sql.Composable:
        return sql.SQL(" union all ").join(
            sql.SQL("select {}, {} as file_id from {}").format(
                columns, file_id, get_leaf_table(table, file_id)
            )
            for file_id in file_ids
            for table in tables
        )

    pages = {"new_pages": select_pages([file.file_id]), "old_pages": select_pages(other_ids)}
    # Parts cover ranges of ids, so the bounds exclude almost all rows from the join.
    bounds = sql.SQL("select min(page_id), max(page_id) from ({new_pages}) as new_pages")
    [(first, last)] = connection.execute(bounds.format(**pages))
    same_id = sql.SQL(
        """
        select page_id, name
        from ({old_pages}) as old_pages
        join ({new_pages}) as new_pages using (page_id)
        join raw.files on files.file_id = old_pages.file_id
        where old_pages.page_id between {first} and {last}
        limit 1
        """
    )
    if overlap := connection.execute(same_id.format(**pages, first=first, last=last)).fetchone():
        return f"the page with id {overlap[0]}, from {overlap[1]}"
    if file.kind != "xml":
        return None
    # A page that moves during a dump leaves one title in two parts. Most titles, under other
    # ids, mean another copy of the wiki.
    sample = sql.SQL("select title from ({new_pages}) as new_pages limit {size}")
    titles = {row[0] for row in connection.execute(sample.format(**pages, size=TITLES_TO_SAMPLE))}
    same_title = sql.SQL(
        "select distinct title from ({old_pages}) as old_pages where title = any(%s)"
    )
    shared_titles = connection.execute(same_title.format(**pages), [list(titles)]).fetchall()
    return f"the page {min(shared_titles)[0]!r}" if 2 * len(shared_titles) > len(titles) else None

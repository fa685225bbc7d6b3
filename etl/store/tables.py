"""The tables that each kind of file fills, and the names of their partitions.

`raw.links` has a partition `raw_parts.links_en` for each wiki, which has a leaf
`raw_parts.links_7` for each file.
"""

from psycopg import sql

from wikisense.db.database import Connection

PARTS_SCHEMA = "raw_parts"
REPEATED_ID = "a later page in the file has the same id"

TABLES_OF_KIND = {
    "xml": ("articles", "redirect_pages", "paragraphs", "links", "categories", "skipped_pages"),
    "langlinks": ("langlinks",),
    "page": ("page_rows",),
    "page_props": ("page_props",),
    "redirect": ("redirect_rows",),
    "siteinfo": (),
}


def get_parent_table(table: str) -> sql.Identifier:
    return sql.Identifier("raw", table)


def get_wiki_partition(table: str, lang: str) -> sql.Identifier:
    return sql.Identifier(PARTS_SCHEMA, f"{table}_{lang}")


def get_leaf_table(table: str, file_id: int) -> sql.Identifier:
    return sql.Identifier(PARTS_SCHEMA, f"{table}_{file_id}")


def execute(connection: Connection, statement: str, **parts: object) -> None:
    """Run a statement whose `{names}` are identifiers or literals: DDL takes no parameters."""
    connection.execute(sql.SQL(statement).format(**parts))

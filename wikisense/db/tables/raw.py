"""The raw schema: what the loaders read from dumps. See docs/reference/tables.md."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB

from wikisense.db.tables import metadata

# Keys are compared byte by byte: faster, and the same on every server.
Key = sa.Text(collation="C")


def _define_required_column(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _define_partitioned_table(name: str, *columns: sa.schema.SchemaItem) -> sa.Table:
    """Describe a table that is partitioned by wiki, then by file."""
    return sa.Table(
        name,
        metadata,
        _define_required_column("lang", Key),
        _define_required_column("file_id", sa.Integer),
        *columns,
        schema="raw",
        postgresql_partition_by="list (lang)",
    )


wikis = sa.Table(
    "wikis",
    metadata,
    sa.Column("lang", Key, primary_key=True),
    _define_required_column("content_lang", sa.Text),
    _define_required_column("base_url", sa.Text),
    sa.Column("lemmatiser", sa.Text),
    sa.Column("has_page_props", sa.Boolean, nullable=False, server_default=sa.false()),
    _define_required_column("first_version", sa.BigInteger),
    _define_required_column("version", sa.BigInteger),
    _define_required_column("fingerprint", sa.Text),
    sa.Column("is_partial", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("has_all_redirects", sa.Boolean, nullable=False, server_default=sa.true()),
    schema="raw",
)

files = sa.Table(
    "files",
    metadata,
    sa.Column("file_id", sa.Integer, sa.Identity(), primary_key=True),
    _define_required_column("lang", Key),
    _define_required_column("name", sa.Text),
    _define_required_column("kind", sa.Text),
    sa.Column("version", sa.BigInteger),
    sa.Column("size", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("content_hash", sa.Text),
    sa.Column("stamp", sa.Text),
    sa.Column("recipe", sa.Text),
    sa.Column("settings", JSONB),
    sa.Column("damage", sa.Text),
    sa.Column("pages", sa.BigInteger),
    sa.Column("main_namespace_pages", sa.BigInteger),
    sa.Column("main_namespace_redirects", sa.BigInteger),
    sa.Column("skipped_pages", sa.BigInteger),
    sa.Column("paragraphs", sa.BigInteger),
    sa.Column("links", sa.BigInteger),
    sa.Column("rows", sa.BigInteger),
    sa.Column("loaded_at", sa.DateTime(timezone=True)),
    sa.Column("empty_articles", sa.BigInteger),
    sa.Column("sanitized_rows", sa.BigInteger),
    schema="raw",
)

checkpoints = sa.Table(
    "checkpoints",
    metadata,
    sa.Column("file_id", sa.ForeignKey(files.c.file_id, ondelete="cascade"), primary_key=True),
    sa.Column("chunk_no", sa.Integer, primary_key=True),
    _define_required_column("counts", JSONB),
    sa.Column("damage", sa.Text),
    schema="raw_parts",
)

articles = _define_partitioned_table(
    "articles",
    _define_required_column("page_id", sa.BigInteger),
    _define_required_column("title", Key),
    _define_required_column("has_disambiguation_template", sa.Boolean),
    sa.Index("articles_page_id", "page_id"),
    sa.Index("articles_title", "title"),
)

redirect_pages = _define_partitioned_table(
    "redirect_pages",
    _define_required_column("page_id", sa.BigInteger),
    _define_required_column("title", Key),
    _define_required_column("target", Key),
    sa.Column("fragment", sa.Text),
    _define_required_column("to_article", sa.Boolean),
    sa.Index("redirect_pages_page_id", "page_id"),
    sa.Index("redirect_pages_title", "title"),
)

paragraphs = _define_partitioned_table(
    "paragraphs",
    _define_required_column("page_id", sa.BigInteger),
    _define_required_column("paragraph_no", sa.Integer),
    _define_required_column("is_lead", sa.Boolean),
    sa.Column("section", sa.Text),
    _define_required_column("text", sa.Text),
    sa.Index("paragraphs_page_id", "page_id", "paragraph_no"),
)

links = _define_partitioned_table(
    "links",
    _define_required_column("page_id", sa.BigInteger),
    _define_required_column("paragraph_hash", sa.BigInteger),
    _define_required_column("paragraph_no", sa.Integer),
    _define_required_column("char_start", sa.Integer),
    _define_required_column("char_end", sa.Integer),
    _define_required_column("anchor", Key),
    _define_required_column("target", Key),
    sa.Column("fragment", sa.Text),
    _define_required_column("form", Key),
    sa.Column("lemma", Key),
    sa.Column("is_lowercase", sa.Boolean),
    sa.Index("links_target", "target"),
    sa.Index("links_page_id", "page_id"),
)

categories = _define_partitioned_table(
    "categories",
    _define_required_column("page_id", sa.BigInteger),
    _define_required_column("category", Key),
    sa.Index("categories_page_id", "page_id"),
)

skipped_pages = _define_partitioned_table(
    "skipped_pages",
    sa.Column("page_id", sa.BigInteger),
    _define_required_column("title", Key),
    _define_required_column("reason", sa.Text),
)

langlinks = _define_partitioned_table(
    "langlinks",
    _define_required_column("page_id", sa.BigInteger),
    _define_required_column("to_lang", Key),
    _define_required_column("to_title", Key),
    sa.Column("to_fragment", sa.Text),
    sa.Index("langlinks_page_id", "page_id"),
)

page_props = _define_partitioned_table(
    "page_props",
    _define_required_column("page_id", sa.BigInteger),
    _define_required_column("name", Key),
    _define_required_column("value", sa.Text),
    sa.Index("page_props_page_id", "page_id"),
)

page_rows = _define_partitioned_table(
    "page_rows",
    _define_required_column("page_id", sa.BigInteger),
    _define_required_column("is_redirect", sa.Boolean),
    _define_required_column("title", Key),
    sa.Index("page_rows_page_id", "page_id"),
    sa.Index("page_rows_title", "title"),
)

redirect_rows = _define_partitioned_table(
    "redirect_rows",
    _define_required_column("page_id", sa.BigInteger),
    _define_required_column("namespace", sa.Integer),
    _define_required_column("target", Key),
    sa.Column("fragment", sa.Text),
    sa.Column("interwiki", Key),
    sa.Index("redirect_rows_page_id", "page_id"),
)

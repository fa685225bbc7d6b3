"""The feature store."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

from wikisense.db.tables import metadata

# One row per version of an extractor. `state` holds what it learned from the wiki.
extractors = sa.Table(
    "extractors",
    metadata,
    sa.Column("extractor_id", sa.Integer, sa.Identity(), primary_key=True),
    sa.Column("lang", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("wiki_fingerprint", sa.Text),
    sa.Column("tools", JSONB, nullable=False),
    sa.Column("state", sa.LargeBinary, nullable=False),
    sa.Column(
        "created_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()
    ),
    sa.Column("wiki_version", sa.BigInteger),  # raw.wikis.version when it was fitted
    schema="features",
)


def _make_extractor_id_column() -> sa.Column[int]:
    return sa.Column(
        "extractor_id",
        sa.ForeignKey(extractors.c.extractor_id, ondelete="CASCADE"),
        primary_key=True,
    )


# One row per extractor and word in context. `article_id` is as in features.training_contexts.
contexts = sa.Table(
    "contexts",
    metadata,
    _make_extractor_id_column(),
    sa.Column("content_key", sa.Uuid, primary_key=True),
    sa.Column("article_id", sa.BigInteger, primary_key=True),
    sa.Column("local", ARRAY(sa.Text), nullable=False),
    sa.Column("context", ARRAY(sa.Text), nullable=False),
    sa.Column("vector", sa.LargeBinary, nullable=False),
    schema="features",
)

_KEY = sa.Text(collation="C")

# A wiki whose text has been searched for its inventory's forms. `inputs` covers the text and forms.
scans = sa.Table(
    "scans",
    metadata,
    sa.Column("lang", _KEY, primary_key=True),
    sa.Column("inputs", sa.Text, nullable=False),
    schema="features",
)


def _make_word_columns() -> tuple[sa.Column[str], sa.Column[str]]:
    return (
        sa.Column("lang", _KEY, sa.ForeignKey(scans.c.lang, ondelete="CASCADE"), primary_key=True),
        sa.Column("word", _KEY, primary_key=True),
    )


# How often the searched articles have a form, and how often it is a whole link.
form_counts = sa.Table(
    "form_counts",
    metadata,
    *_make_word_columns(),
    sa.Column("form", _KEY, primary_key=True),
    sa.Column("occurrence_count", sa.Integer, nullable=False),
    sa.Column("link_count", sa.Integer, nullable=False),
    schema="features",
)

# A seeded sample of each word's occurrences outside links. The first n by `turn` are one too.
unlinked = sa.Table(
    "unlinked",
    metadata,
    *_make_word_columns(),
    sa.Column("turn", sa.Integer, primary_key=True),
    sa.Column("file_id", sa.Integer, nullable=False),
    sa.Column("page_id", sa.BigInteger, nullable=False),
    sa.Column("paragraph_no", sa.Integer, nullable=False),
    sa.Column("char_start", sa.Integer, nullable=False),
    sa.Column("char_end", sa.Integer, nullable=False),
    schema="features",
)

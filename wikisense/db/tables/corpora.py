"""Sense-tagged corpora that were imported rather than derived from a wiki."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY

from wikisense.db.tables import metadata

_KEY = sa.Text(collation="C")

corpora = sa.Table(
    "corpora",
    metadata,
    sa.Column("corpus", _KEY, primary_key=True),
    sa.Column("lang", _KEY, nullable=False),
    sa.Column("format", sa.Text, nullable=False),
    sa.Column("fingerprint", sa.Text, nullable=False),
    sa.Column("example_count", sa.BigInteger, nullable=False),
    sa.Column(
        "imported_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()
    ),
    schema="corpora",
)

examples = sa.Table(
    "examples",
    metadata,
    sa.Column(
        "corpus", _KEY, sa.ForeignKey(corpora.c.corpus, ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("example_id", _KEY, primary_key=True),
    sa.Column("lang", _KEY, nullable=False),
    sa.Column("word", _KEY, nullable=False),
    sa.Column("sense", _KEY, nullable=False),
    sa.Column("gold_senses", ARRAY(_KEY), nullable=False),
    sa.Column("page_id", sa.BigInteger, nullable=False),
    sa.Column("document", sa.Text),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("char_start", sa.Integer, nullable=False),
    sa.Column("char_end", sa.Integer, nullable=False),
    sa.Column("split", sa.Text),
    sa.Index("examples_by_word", "corpus", "word"),
    schema="corpora",
)

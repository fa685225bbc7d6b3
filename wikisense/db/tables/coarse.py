"""Coarse senses. They are kept by title, so they outlive a reload or a new threshold."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY

from wikisense.db.tables import metadata

_KEY = sa.Text(collation="C")

# A sense with no row is a cluster of its own.
members = sa.Table(
    "members",
    metadata,
    sa.Column("corpus", _KEY, primary_key=True),
    sa.Column("lang", _KEY, primary_key=True),
    sa.Column("word", _KEY, primary_key=True),
    sa.Column("sense", _KEY, primary_key=True),
    sa.Column("cluster", _KEY, nullable=False),  # its name, within the word
    sa.Column("source", sa.Text, nullable=False),  # 'file' or 'automatic'
    schema="coarse",
)

# The articles from which a word's automatic clusters were derived. They are never tested.
studied_articles = sa.Table(
    "studied_articles",
    metadata,
    sa.Column("lang", _KEY, primary_key=True),
    sa.Column("word", _KEY, primary_key=True),
    sa.Column("page_ids", ARRAY(sa.BigInteger), nullable=False),
    schema="coarse",
)

"""The linker's feature tables."""

import sqlalchemy as sa

from wikisense.db.tables import metadata, raw

_KEY = sa.Text(collation="C")


def _make_lang_column(*, primary_key: bool = False) -> sa.Column[str]:
    wiki = sa.ForeignKey(raw.wikis.c.lang, ondelete="CASCADE")
    return sa.Column("lang", _KEY, wiki, nullable=False, primary_key=primary_key)


# One row for each wiki and choice of supporting wikis. `fingerprint` covers all inputs.
linker_sets = sa.Table(
    "linker_sets",
    metadata,
    sa.Column("set_id", sa.Integer, sa.Identity(), primary_key=True),
    _make_lang_column(),
    sa.Column("support", sa.Text, nullable=False, server_default=""),
    sa.Column("fingerprint", sa.Text, nullable=False),
    sa.Column("shard_count", sa.Integer, nullable=False),
    schema="features",
)


def _make_set_id_column() -> sa.Column[int]:
    feature_set = sa.ForeignKey(linker_sets.c.set_id, ondelete="CASCADE")
    return sa.Column("set_id", feature_set, primary_key=True)


# What all of a set's knowledge bases share: the vocabulary and the fitted ranker.
linker_components = sa.Table(
    "linker_components",
    metadata,
    _make_set_id_column(),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("state", sa.LargeBinary, nullable=False),
    schema="features",
)

# The records that one batch of articles or names contributes to one shard.
linker_records = sa.Table(
    "linker_records",
    metadata,
    _make_set_id_column(),
    sa.Column("kind", _KEY, primary_key=True),
    sa.Column("shard", sa.Integer, primary_key=True),
    sa.Column("batch", _KEY, primary_key=True),
    sa.Column("fold", sa.SmallInteger, nullable=False),
    sa.Column("state", sa.LargeBinary, nullable=False),
    schema="features",
)

form_frequencies = sa.Table(
    "form_frequencies",
    metadata,
    _make_lang_column(primary_key=True),
    sa.Column("form", _KEY, primary_key=True),
    sa.Column("article_count", sa.Integer, nullable=False),
    sa.Column("linking_article_count", sa.Integer, nullable=False),
    schema="features",
)

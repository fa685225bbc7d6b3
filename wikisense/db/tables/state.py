"""Thresholds and build state. dbt reads these tables as sources."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY

from wikisense.db.tables import metadata

_KEY = sa.Text(collation="C")
_SCHEMA = "wikisense_meta"

# A null takes the value of the row whose lang is '*'. The SQL function set_thresholds writes it.
thresholds = sa.Table(
    "thresholds",
    metadata,
    sa.Column("lang", _KEY, primary_key=True),
    sa.Column("min_examples", sa.Integer),
    sa.Column("min_qualified_examples", sa.Integer),
    sa.Column("min_lowercase_share", sa.Numeric),
    sa.Column("min_senses", sa.Integer),
    sa.Column("drop_disambiguation_pages", sa.Boolean),
    sa.Column("common_noun_test", sa.Text),
    sa.Column("use_other_languages", sa.Boolean),
    sa.Column("use_own_signals", sa.Boolean),
    schema=_SCHEMA,
)

# The wiki version from which each partition of a per_wiki model was derived.
watermarks = sa.Table(
    "watermarks",
    metadata,
    sa.Column("model", sa.Text, primary_key=True),
    sa.Column("lang", _KEY, primary_key=True),
    sa.Column("to_lang", _KEY, primary_key=True),  # empty unless the model holds pairs of wikis
    sa.Column("version", sa.BigInteger, nullable=False),
    sa.Column("inputs", sa.Text, nullable=False),  # a hash of the upstream state and the SQL
    sa.Column(
        "refreshed_at",
        sa.DateTime(timezone=True),
        nullable=False,
        server_default=sa.func.clock_timestamp(),
    ),
    schema=_SCHEMA,
)

# At most one row: the last dbt run that built every model.
build = sa.Table(
    "build",
    metadata,
    sa.Column("project_hash", sa.Text, primary_key=True),
    sa.Column("relations", ARRAY(sa.Text), nullable=False),
    sa.Column("per_wiki_models", ARRAY(sa.Text), nullable=False),
    schema=_SCHEMA,
)

# Written by triggers, and read by `inventory.pin`.
last_changes = sa.Table(
    "last_changes",
    metadata,
    sa.Column("kind", sa.Text, primary_key=True),  # wiki, thresholds, corpus or clusters
    sa.Column("name", _KEY, primary_key=True),
    sa.Column("transaction_id", sa.BigInteger, nullable=False),
    schema=_SCHEMA,
)

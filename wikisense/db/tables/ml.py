"""Runs, their predictions and their models. No reload or new threshold changes these rows."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

from wikisense.db.tables import metadata

runs = sa.Table(
    "runs",
    metadata,
    sa.Column("run_id", sa.Integer, sa.Identity(), primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),  # 'evaluate' or 'train'
    sa.Column("corpus", sa.Text, nullable=False),
    sa.Column("lang", sa.Text, nullable=False),
    sa.Column("system", sa.Text, nullable=False),
    sa.Column("grain", sa.Text, nullable=False),
    sa.Column("settings", JSONB, nullable=False),
    sa.Column("variant", sa.Text, nullable=False),  # the settings that differ from the defaults
    sa.Column("versions", JSONB, nullable=False),
    # Of all inputs: an unfinished run is resumed by the same request.
    sa.Column("request_fingerprint", sa.Text, nullable=False),
    # Of the words, examples, senses and folds: runs that share it can be compared.
    sa.Column("data_fingerprint", sa.Text),
    sa.Column(
        "started_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()
    ),
    sa.Column("finished_at", sa.DateTime(timezone=True)),  # null until the run is complete
    sa.Column("backend_pid", sa.Integer),  # of the connection that holds the run's lock
    sa.Column("error", sa.Text),  # why the last attempt failed
    sa.Column(
        "status",
        sa.Text,
        sa.Computed(
            "case when finished_at is not null then 'finished' "
            "when error is not null then 'failed' else 'running' end"
        ),
        nullable=False,
    ),
    sa.Column("protocol", sa.Text),  # how an evaluation splits its data: see reports.runs
    schema="ml",
)


def _make_run_id_column() -> sa.Column[int]:
    return sa.Column("run_id", sa.ForeignKey(runs.c.run_id, ondelete="CASCADE"), primary_key=True)


# Every word that a run has processed.
run_words = sa.Table(
    "run_words",
    metadata,
    _make_run_id_column(),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("sense_count", sa.Integer, nullable=False),
    sa.Column("skipped_because", sa.Text),  # null if the word was evaluated or trained
    sa.Column("data_fingerprint", sa.Text, nullable=False),
    schema="ml",
)

predictions = sa.Table(
    "predictions",
    metadata,
    _make_run_id_column(),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("example_id", sa.Text, primary_key=True),
    sa.Column("page_id", sa.BigInteger, nullable=False),
    sa.Column("content_key", sa.Uuid, nullable=False),
    sa.Column("fold", sa.SmallInteger, nullable=False),
    sa.Column("gold_senses", ARRAY(sa.Text), nullable=False),
    sa.Column("predicted_sense", sa.Text),  # null if the system had no answer
    sa.Column("confidence", sa.Double),
    sa.Column("mfs_sense", sa.Text),  # the baseline's answer, from the same training folds
    schema="ml",
)

# `state` holds arrays and JSON: the classifier and the word's own inventory.
models = sa.Table(
    "models",
    metadata,
    _make_run_id_column(),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("example_count", sa.Integer, nullable=False),
    sa.Column("forms", ARRAY(sa.Text), nullable=False),
    sa.Column("senses", ARRAY(sa.Text), nullable=False),
    sa.Column("state", sa.LargeBinary, nullable=False),
    schema="ml",
)

# What a run's models share: a copy of each extractor's state, so that they outlive a reload.
model_parts = sa.Table(
    "model_parts",
    metadata,
    _make_run_id_column(),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("state", sa.LargeBinary, nullable=False),
    schema="ml",
)

# The variant of a system's models that is used where none is named.
promoted_variants = sa.Table(
    "promoted_variants",
    metadata,
    sa.Column("corpus", sa.Text, primary_key=True),
    sa.Column("lang", sa.Text, primary_key=True),
    sa.Column("system", sa.Text, primary_key=True),
    sa.Column("grain", sa.Text, primary_key=True),
    sa.Column("variant", sa.Text, nullable=False),
    schema="ml",
)

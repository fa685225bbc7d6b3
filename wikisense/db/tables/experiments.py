"""Finished experiments. An interrupted one resumes from its runs."""

import sqlalchemy as sa

from wikisense.db.tables import metadata, ml

experiments = sa.Table(
    "experiments",
    metadata,
    sa.Column("experiment_id", sa.Integer, sa.Identity(), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("corpus", sa.Text, nullable=False),
    sa.Column("lang", sa.Text, nullable=False),
    sa.Column("x_label", sa.Text),  # null unless the experiment draws a curve
    # Of its results, so that repeating it adds no copy.
    sa.Column("fingerprint", sa.Text, nullable=False, unique=True),
    sa.Column(
        "finished_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()
    ),
    schema="ml",
)


def _make_experiment_id_column() -> sa.Column[int]:
    key = sa.ForeignKey(experiments.c.experiment_id, ondelete="CASCADE")
    return sa.Column("experiment_id", key, primary_key=True)


# Runs that share a system, a series and an x are averaged into one point.
runs = sa.Table(
    "experiment_runs",
    metadata,
    _make_experiment_id_column(),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("system", sa.Text, nullable=False),
    sa.Column("series", sa.Text, nullable=False),
    sa.Column("x", sa.Double),
    sa.Column("run_id", sa.ForeignKey(ml.runs.c.run_id, ondelete="CASCADE"), nullable=False),
    schema="ml",
)

translations = sa.Table(
    "experiment_translations",
    metadata,
    _make_experiment_id_column(),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("system", sa.Text, primary_key=True),
    sa.Column("support_lang", sa.Text, primary_key=True),
    sa.Column("translation_count", sa.Integer, nullable=False),
    schema="ml",
)

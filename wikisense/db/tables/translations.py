"""The cache of translations and alignments, and what each multilingual run needed."""

import sqlalchemy as sa

from wikisense.db.tables import metadata, ml

# One row per engine, direction and sentence. `text_key` is md5(text).
sentences = sa.Table(
    "sentences",
    metadata,
    sa.Column("engine", sa.Text),
    sa.Column("source_lang", sa.Text),
    sa.Column("target_lang", sa.Text),
    sa.Column("revision", sa.Text),
    sa.Column("text_key", sa.Uuid),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("translation", sa.Text, nullable=False),
    sa.PrimaryKeyConstraint("text_key", "engine", "source_lang", "target_lang", "revision"),
    schema="translations",
)

# The span of a sentence's word in its translation. The offsets are null if it was not found.
alignments = sa.Table(
    "alignments",
    metadata,
    sa.Column("aligner", sa.Text),
    sa.Column("pair_key", sa.Uuid),
    sa.Column("char_start", sa.Integer),
    sa.Column("char_end", sa.Integer),
    sa.PrimaryKeyConstraint("pair_key", "aligner"),
    schema="translations",
)

# One row per run, word and supporting language. `reports.translations_by_word` describes them.
run_support = sa.Table(
    "run_support",
    metadata,
    sa.Column("run_id", sa.ForeignKey(ml.runs.c.run_id, ondelete="CASCADE"), primary_key=True),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("support_lang", sa.Text, primary_key=True),
    sa.Column("least_support_count", sa.Integer, nullable=False),
    sa.Column("training_translation_count", sa.Integer, nullable=False),
    sa.Column("translated_count", sa.Integer, nullable=False),
    sa.Column("unaligned_count", sa.Integer, nullable=False),
    schema="ml",
)

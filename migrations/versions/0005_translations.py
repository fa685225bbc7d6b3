"""Create the cache of translations and alignments, and the translations that each run needed."""

from alembic import op

revision = "0005"
down_revision = "0004"

TABLES = """
create schema translations;

create table translations.sentences (
    engine text,
    source_lang text,
    target_lang text,
    revision text,
    text_key uuid,
    text text not null,
    translation text not null,
    primary key (text_key, engine, source_lang, target_lang, revision)
);

create table translations.alignments (
    aligner text,
    pair_key uuid,
    char_start integer,
    char_end integer,
    primary key (pair_key, aligner)
);

create table ml.run_support (
    run_id integer references ml.runs on delete cascade,
    word text,
    support_lang text,
    least_support_count integer not null,
    training_translation_count integer not null,
    translated_count integer not null,
    unaligned_count integer not null,
    primary key (run_id, word, support_lang)
);
"""


def upgrade() -> None:
    op.execute(TABLES)

"""Create the tables of imported corpora."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute(
        """
        create schema if not exists corpora;

        create table corpora.corpora (
            corpus text collate "C" primary key check (corpus <> 'wikipedia'),
            lang text collate "C" not null,
            format text not null,
            fingerprint text not null,
            example_count bigint not null,
            imported_at timestamptz not null default now()
        );
        comment on table corpora.corpora is 'One row per imported corpus.';
        comment on column corpora.corpora.fingerprint is
            'A hash of the examples, whatever their order or file format.';

        create table corpora.examples (
            corpus text collate "C" references corpora.corpora on delete cascade,
            example_id text collate "C",
            lang text collate "C" not null,
            word text collate "C" not null,
            sense text collate "C" not null,
            gold_senses text[] collate "C" not null,
            page_id bigint not null,
            document text,
            text text not null,
            char_start integer not null,
            char_end integer not null,
            split text check (split in ('train', 'test')),
            primary key (corpus, example_id)
        );
        create index examples_by_word on corpora.examples (corpus, word);
        comment on table corpora.examples is 'One row per sense-tagged occurrence of a word.';
        comment on column corpora.examples.sense is 'The first of gold_senses.';
        comment on column corpora.examples.page_id is
            'The document. Its examples of a word share a fold.';
        """
    )

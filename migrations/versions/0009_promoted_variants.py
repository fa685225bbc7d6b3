"""Record which variant of a system's models is used where none is named."""

from alembic import op

revision = "0009"
down_revision = "0008"

STATEMENTS = """
create table ml.promoted_variants (
    corpus text not null,
    lang text not null,
    system text not null,
    grain text not null,
    variant text not null,
    primary key (corpus, lang, system, grain)
);

-- A training's variant now holds only requested settings. The corpus determines `source`.
update ml.runs set variant = ltrim(regexp_replace(variant, '^source=(wikipedia|wordnet)', ''))
where kind = 'train' and variant like 'source=%';
"""


def upgrade() -> None:
    op.execute(STATEMENTS)

"""Read a wiki's ambiguous words, and the senses of one."""

from collections import defaultdict
from dataclasses import dataclass

from psycopg.rows import dict_row
lazy import pandas as pd

from wikisense.db.database import Database, open_database
from wikisense.errors import InvalidArgumentError
from wikisense.inventory.dbt import ensure_inventory
from wikisense.inventory.wikis import Wiki, find_wiki, find_word, make_empty_inventory_error


@dataclass(frozen=True)
class Example:
    """A link in its paragraph: `text[char_start:char_end]` is the anchor."""

    text: str
    char_start: int
    char_end: int
    page_id: int


@dataclass(frozen=True)
class Sense:
    """An article that a word links to. A dropped one has only its counts and its reason."""

    lang: str
    word: str
    sense: str
    example_count: int
    dropped_because: str | None
    link_count: int
    lowercase_count: int
    common_noun_evidence: str
    is_loaded: bool
    prior: float | None
    cluster: str | None
    gloss: str | None
    url: str | None
    examples: tuple[Example, ...]
    wikidata_id: str | None
    description: str | None


_SENSES = """
select
    lang, word, sense, candidates.example_count, dropped_because, link_count, lowercase_count,
    common_noun_evidence, candidates.is_loaded, prior, cluster, gloss, url, wikidata_id,
    description
from senses.candidates
left join senses.inventory using (lang, word, sense)
where lang = %s and word = %s
order by dropped_because is not null, candidates.example_count desc, sense
"""

_EXAMPLES = """
select sense, text, char_start, char_end, page_id from (
    select *, row_number() over (
        partition by sense order by fold, page_id, paragraph_no, char_start
    ) as example_rank
    from senses.examples where corpus = 'wikipedia' and lang = %s and word = %s
) as numbered
where example_rank <= %s
order by example_rank
"""


def senses(
    word: str, *, lang: str | None = None, examples: int = 3, db: Database | None = None
) -> list[Sense]:
    """Return every article that a word links to: those kept first, then the most frequent.

    The word may be in any case or inflected form. Each kept sense comes with up to `examples`.
    """
    if examples < 0:
        raise InvalidArgumentError(f"`examples` must be 0 or more, not {examples}.")
    db, wiki = _open_inventory(db, lang)
    with db.connect() as connection:
        connection.execute("set transaction isolation level repeatable read")
        word = find_word(connection, wiki, word)
        examples_by_sense = defaultdict(list)
        for sense, *example in connection.execute(_EXAMPLES, [wiki.lang, word, examples]):
            examples_by_sense[sense].append(Example(*example))
        rows = connection.cursor(row_factory=dict_row).execute(_SENSES, [wiki.lang, word])
        return [Sense(**row, examples=tuple(examples_by_sense[row["sense"]])) for row in rows]


def words(lang: str | None = None, *, db: Database | None = None) -> pd.DataFrame:
    """Return a wiki's ambiguous words, as in `senses.words`, those with most examples first."""
    db, wiki = _open_inventory(db, lang)
    with db.connect() as connection:
        query = "select * from senses.words where lang = %s order by example_count desc, word"
        rows = connection.cursor(row_factory=dict_row).execute(query, [wiki.lang]).fetchall()
        if not rows:
            raise make_empty_inventory_error(connection, wiki.lang)
    return pd.DataFrame(rows)


def _open_inventory(db: Database | None, lang: str | None) -> tuple[Database, Wiki]:
    db = open_database(db)
    wiki = find_wiki(db, lang)
    ensure_inventory(db)
    return db, wiki

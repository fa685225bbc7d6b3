"""Import, list and drop corpora."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import sqlalchemy as sa
import xxhash

from wikisense.corpora.example import MAX_REPORTED_ERRORS, ErrorCollector, Example
from wikisense.corpora.readers import read_corpus
from wikisense.db.database import Connection, Database, open_database
from wikisense.db.tables import corpora as tables
from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.nlp.words import normalize_form
from wikisense.runtime.names import WIKIPEDIA
from wikisense.runtime.progress import log, show_progress
from wikisense.runtime.text import sanitize_text, validate_name
from wikisense.runtime.wiki_codes import is_wikipedia_code, normalize_wiki_code

_COLUMNS = (
    "corpus, lang, example_id, word, sense, gold_senses, page_id, document, "
    "text, char_start, char_end, split"
)


@dataclass(frozen=True)
class Corpus:
    """An imported corpus. Without an official split, `train_count` and `test_count` are 0."""

    corpus: str
    lang: str
    format: str
    fingerprint: str
    imported_at: datetime
    example_count: int
    word_count: int
    train_count: int
    test_count: int


def import_corpus(
    format: str,
    path: str | Path,
    *,
    corpus: str,
    lang: str,
    replace: bool = False,
    key: str | Path | None = None,
    encoding: str | None = None,
    db: Database | None = None,
) -> Corpus:
    """Store the examples of a file or directory under the name `corpus`: all of them, or none."""
    _check_names(corpus, lang)
    lang = normalize_wiki_code(lang)
    examples = read_corpus(format, path, key=key, encoding=encoding)
    db = open_database(db, write=True, allow_demo=False)
    with db.connect() as connection:
        _reserve_name(connection, corpus, lang, format, replace=replace)
        try:
            count, fingerprint = _stage(connection, examples, corpus, lang)
            if not count:
                raise InvalidArgumentError(f"{path} holds no examples in the {format} format.")
            _check_staged(connection)
        except InvalidArgumentError as error:
            raise InvalidArgumentError(f"{error}\nNothing was imported.") from None
        connection.execute("delete from corpora.examples where corpus = %s", [corpus])
        connection.execute(
            f"insert into corpora.examples ({_COLUMNS}) select {_COLUMNS} from staged"
        )
        connection.execute(
            "update corpora.corpora set example_count = %s, fingerprint = %s where corpus = %s",
            [count, fingerprint, corpus],
        )
        connection.execute("analyze corpora.examples")
    imported = find_corpus(corpus, db=db)
    if not (imported.train_count or imported.test_count):
        log.info(
            "%s has no train and test split, so it will be cross-validated. Its scores are not "
            "comparable with published ones on an official split.",
            corpus,
        )
    elif not (imported.train_count and imported.test_count):
        log.warning(
            "Every example is in the same split, so %s cannot be evaluated. "
            "To cross-validate it, import it with no split column.",
            corpus,
        )
    return imported


def list_corpora(*, db: Database | None = None) -> list[Corpus]:
    """Return the imported corpora, by name."""
    return _read_corpora(open_database(db), sa.true())


def find_corpus(corpus: str, *, db: Database | None = None) -> Corpus:
    """Return an imported corpus, or raise an error that lists the imported ones."""
    validate_name(corpus, "corpus")
    db = open_database(db)
    if matches := _read_corpora(db, tables.corpora.c.corpus == corpus):
        return matches[0]
    names = ", ".join(other.corpus for other in list_corpora(db=db))
    fix = f"Choose from: {names}." if names else "Add one with `wikisense import`."
    raise NotFoundError(f"No imported corpus is named {corpus!r}. {fix}")


def drop_corpus(corpus: str, *, db: Database | None = None) -> None:
    """Remove an imported corpus and its examples. Runs and models made from it stay."""
    db = open_database(db, write=True)
    find_corpus(corpus, db=db)
    with db.begin() as connection:
        connection.execute(tables.corpora.delete().where(tables.corpora.c.corpus == corpus))


def normalize_word(word: str, lang: str) -> str:
    """Return the one spelling under which an imported corpus keeps a word."""
    return normalize_form(unicodedata.normalize("NFC", word), lang)


def _read_corpora(db: Database, condition: sa.ColumnElement[bool]) -> list[Corpus]:
    examples = tables.examples.c
    query = (
        sa.select(
            tables.corpora,
            sa.func.count(examples.word.distinct()).label("word_count"),
            sa.func.count().filter(examples.split == "train").label("train_count"),
            sa.func.count().filter(examples.split == "test").label("test_count"),
        )
        .outerjoin(tables.examples)
        .where(condition)
        .group_by(tables.corpora.c.corpus)
        .order_by(tables.corpora.c.corpus)
    )
    with db.begin() as connection:
        return [Corpus(**row) for row in connection.execute(query).mappings()]


def _check_names(corpus: str, lang: str) -> None:
    if corpus.lower() == WIKIPEDIA:
        raise InvalidArgumentError(
            f"The name {corpus!r} is reserved for the loaded wikis. Choose another `corpus`."
        )
    if not re.fullmatch(r"\w[\w .+-]{0,62}(?<! )", corpus):
        raise InvalidArgumentError(
            f"Cannot name a corpus {corpus!r}. Use up to 63 letters, digits, spaces and . _ + -"
        )
    if not is_wikipedia_code(lang):
        raise InvalidArgumentError(
            f"{lang!r} is not a language code. Give `lang` one such as en or es."
        )


def _reserve_name(
    connection: Connection, corpus: str, lang: str, format: str, *, replace: bool
) -> None:
    """Write the corpus's row first: its lock makes another import of the name wait for this."""
    reservation = connection.execute(
        """
        insert into corpora.corpora (corpus, lang, format, fingerprint, example_count)
        values (%s, %s, %s, '', 0)
        on conflict (corpus) do update
        set lang = excluded.lang, format = excluded.format, imported_at = now()
        where %s
        """,
        [corpus, lang, format, replace],
    )
    if not reservation.rowcount:
        raise InvalidArgumentError(
            f"A corpus named {corpus!r} exists. Choose another name, or pass `replace=True`."
        )


def _stage(
    connection: Connection, examples: Iterable[Example], corpus: str, lang: str
) -> tuple[int, str]:
    """Copy the examples to a temporary table, and return their count and fingerprint."""
    connection.execute(
        "create temporary table staged (like corpora.examples, position bigint, location text) "
        "on commit drop"
    )
    count = hash_sum = 0
    with (
        connection.cursor().copy(
            f"copy staged ({_COLUMNS}, position, location) from stdin"
        ) as copy,
        show_progress(f"Importing {corpus}", None) as advance,
    ):
        for count, example in enumerate(examples, 1):
            row = (
                lang,
                example.example_id,
                normalize_word(example.word, lang),
                example.senses[0],
                list(example.senses),
                _get_page_id(example),
                example.document,
                example.text,
                example.char_start,
                example.char_end,
                example.split,
            )
            copy.write_row((corpus, *row, count, sanitize_text(example.location)))
            hash_sum += xxhash.xxh3_128_intdigest(ascii(row).encode())
            advance(1)
    return count, f"{hash_sum % 2**128:032x}"


def _get_page_id(example: Example) -> int:
    """Return the document's id. Without one, examples that share a text must share a fold."""
    if example.page_id is not None:
        return example.page_id
    # 53 bits, so that readers of an export who hold numbers as doubles lose nothing.
    return xxhash.xxh3_64_intdigest((example.document or example.text).encode()) >> 11


def _check_staged(connection: Connection) -> None:
    """Check the constraints across rows. SQL does it, so that no row is held in memory."""
    repeats = connection.execute(
        """
        select location, example_id, first_location
        from (
            select position, location, example_id,
                first_value(location) over same_id as first_location,
                row_number() over same_id as nth
            from staged
            window same_id as (partition by example_id order by position)
        ) as ids
        where nth > 1 order by position limit %s
        """,
        [MAX_REPORTED_ERRORS],
    )
    unsplit = connection.execute(
        """
        select location from staged
        where split is null and exists (select from staged where split is not null)
        order by position limit %s
        """,
        [MAX_REPORTED_ERRORS],
    )
    with ErrorCollector() as errors:
        for location, example_id, first_location in repeats:
            errors.add(location, f"the id {example_id!r} is also at {first_location}.")
        for (location,) in unsplit:
            errors.add(location, "it has no split, though others have. Make it train or test.")

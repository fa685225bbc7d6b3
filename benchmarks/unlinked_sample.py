"""Random unlinked occurrences of inventory words, from articles that training never sees.

`labels/unlinked-LANG-SPLIT.tsv` says which of the word's senses, if any, each one has. The labels
are model-labelled; `labels/README.md` gives the rules.
"""

import csv
import random
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from wikisense.db.database import Database
from wikisense.nlp.phrases import PhraseMatcher
from wikisense.nlp.tokens import tokenize

LABELS = Path(__file__).with_name("labels")
# An article's split is its page id modulo 20.
REMAINDERS = {"test": 0, "dev": 10}
SIZES = {"test": 200, "dev": 1_200}


class Location(NamedTuple):
    page_id: int
    paragraph_no: int
    start: int
    end: int
    word: str


def move_held_out_articles(db: Database) -> None:
    """Move both splits' paragraphs and links from `raw` to `public`. Do it before dbt runs."""
    with db.connect() as connection:
        for table in ("paragraphs", "links"):
            held_out = f"from raw.{table} where page_id % 10 = 0"
            connection.execute(f"create table public.held_out_{table} as select * {held_out}")
            connection.execute(f"delete {held_out}")


def read_articles(db: Database, lang: str, split: str) -> dict[int, dict[int, str]]:
    """Return the text of a split's paragraphs, by page id and paragraph number."""
    query = """
        select page_id, paragraph_no, text from public.held_out_paragraphs
        where lang = %s and mod(page_id, 20) = %s order by page_id, paragraph_no
    """
    paragraphs_by_page: dict[int, dict[int, str]] = defaultdict(dict)
    with db.connect() as connection:
        for page_id, paragraph_no, text in connection.execute(query, [lang, REMAINDERS[split]]):
            paragraphs_by_page[page_id][paragraph_no] = text
    return paragraphs_by_page


def sample_locations(db: Database, lang: str, split: str) -> list[Location]:
    """Return the sample to be labelled. Every unlinked occurrence is equally probable."""
    with db.connect() as connection:
        forms = connection.execute("select form, word from senses.forms where lang = %s", [lang])
        matcher = PhraseMatcher(
            {tuple(tokenize(form, lang).normalized): word for form, word in forms}
        )
        query = """
            select page_id, paragraph_no, char_start, char_end from public.held_out_links
            where lang = %s
        """
        links = defaultdict(list)
        for page_id, paragraph_no, start, end in connection.execute(query, [lang]):
            links[page_id, paragraph_no].append((start, end))

    locations = []
    for page_id, paragraphs in read_articles(db, lang, split).items():
        for paragraph_no, text in paragraphs.items():
            tokens = tokenize(text, lang)
            for first, last, word in matcher.find(tokens.normalized):
                start, end = tokens.starts[first], tokens.ends[last - 1]
                if not any(i < end and start < j for i, j in links[page_id, paragraph_no]):
                    locations.append(Location(page_id, paragraph_no, start, end, word))
    return random.Random(0).sample(locations, SIZES[split])


def read_labels(lang: str, split: str) -> dict[Location, set[str]]:
    """Return each location's gold senses: none if its meaning is not in the inventory."""
    with (LABELS / f"unlinked-{lang}-{split}.tsv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file, delimiter="\t")
    return {
        Location(int(page_id), int(paragraph_no), int(start), int(end), word): set(
            filter(None, senses.split("|"))
        )
        for page_id, paragraph_no, start, end, word, senses in rows
    }

"""Fixtures for the tests of loading."""

import pytest

# All that a load leaves behind, without the ids and versions that depend on its history.
CONTENTS = {
    "wikis": "lang, content_lang, base_url, lemmatiser, has_page_props, fingerprint",
    "files": "lang, name, kind, version is null, damage, pages, main_namespace_pages, "
    "main_namespace_redirects, skipped_pages, paragraphs, links, rows",
    "pages": "lang, page_id, title, is_disambiguation",
    "redirects": "lang, title, target, fragment, to_article",
    "paragraphs": "lang, page_id, paragraph_no, is_lead, section, text",
    "links": "lang, page_id, paragraph_no, char_start, char_end, anchor, target, fragment, form, "
    "lemma, is_lowercase, paragraph_hash",
    "categories": "lang, page_id, category",
    "langlinks": "lang, page_id, to_lang, to_title, to_fragment",
    "page_props": "lang, page_id, name, value",
    "skipped_pages": "lang, page_id, title, reason",
}


def _select(db, query, *parameters):
    with db.connect() as connection:
        return connection.execute(query, parameters or None).fetchall()


@pytest.fixture(scope="session")
def select():
    """Return a function that runs a query on a database and returns its rows."""
    return _select


@pytest.fixture(scope="session")
def raw_contents():
    """Return a function that reads all of `raw`, in a form that two loads can be compared by."""

    def read(db):
        with db.connect() as connection:
            return {
                table: sorted(connection.execute(f"select {columns} from raw.{table}"), key=repr)
                for table, columns in CONTENTS.items()
            }

    return read

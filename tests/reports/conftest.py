import pytest
from psycopg.rows import dict_row


class Reports:
    """Stores runs and reads reports, in one transaction that is never committed."""

    def __init__(self, connection):
        self.connection = connection

    def fetch_dicts(self, query, *parameters):
        cursor = self.connection.cursor(row_factory=dict_row)
        return cursor.execute(query, parameters or None).fetchall()

    def fetch_rows(self, query, *parameters):
        return self.connection.execute(query, parameters or None).fetchall()

    def store(self, system, words, *, variant="", fingerprint="f", data="d", lang="en"):
        """`words` gives each word's answers, as (right senses, answer, the baseline's answer).

        Senses are single letters. A word with no answers was skipped.
        """
        [(run_id,)] = self.fetch_rows(
            """
            insert into ml.runs (kind, corpus, lang, system, grain, settings, variant, versions,
                request_fingerprint, data_fingerprint, finished_at)
            values ('evaluate', 'wikipedia', %s, %s, 'fine', '{}', %s,
                jsonb_build_object('data', %s::text), '', %s, clock_timestamp())
            returning run_id
            """,
            *(lang, system, variant, data, fingerprint),
        )
        with self.connection.cursor().copy("copy ml.run_words from stdin") as copy:
            for word, answers in words.items():
                copy.write_row([run_id, word, 2, None if answers else "one article", fingerprint])
        with self.connection.cursor().copy("copy ml.predictions from stdin") as copy:
            for word, answers in words.items():
                for n, (gold, answer, baseline) in enumerate(answers):
                    copy.write_row(
                        [run_id, word, n, n, "0" * 32, 0, list(gold), answer, 0.5, baseline]
                    )
        return run_id

    def store_scores(self, system, scores, **options):
        """`scores` gives each word's right answers of four, and the baseline's."""
        words = {
            f"w{number}": [("A", "AB"[n >= right], "AB"[n >= baseline]) for n in range(4)]
            for number, (right, baseline) in enumerate(scores)
        }
        return self.store(system, words, **options)


@pytest.fixture(scope="module")
def _connection(make_database, mini_template):
    with make_database(mini_template).connect() as connection:
        yield connection


@pytest.fixture
def reports(_connection):
    yield Reports(_connection)
    _connection.rollback()

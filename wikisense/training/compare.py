"""Compare two evaluations by a paired test on the words that they share."""

from typing import Any, NamedTuple

from psycopg.rows import class_row, dict_row
lazy import pandas as pd

from wikisense.db.database import Connection, Database, open_database
from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.inventory.dbt import ensure_inventory
from wikisense.runtime.names import WIKIPEDIA, Grain, check_grain
from wikisense.runtime.progress import log
from wikisense.runtime.wiki_codes import resolve_wiki_code

# A run id, or a competitor of reports.runs: a system's name, then any variant.
type RunReference = int | str

_MAX_LISTED_RUNS = 10


class _Evaluation(NamedTuple):
    run_id: int
    corpus: str
    lang: str
    grain: str
    competitor: str

    def __str__(self) -> str:
        return f"run {self.run_id} ({self.competitor}; {self.corpus}, {self.lang}, {self.grain})"


def compare_runs(
    run: RunReference,
    *other_runs: RunReference,
    lang: str | None = None,
    corpus: str = WIKIPEDIA,
    grain: Grain = "fine",
    by_word: bool = False,
    db: Database | None = None,
) -> pd.DataFrame:
    """Return the row of `reports.comparisons` for `run` against each of `other_runs`.

    A run is an id, or a system's name for its latest evaluation on `corpus`, `lang` and `grain`.
    Only words that both runs tested on the same examples, senses and folds are compared. With
    `by_word`, return the rows of `reports.comparisons_by_word` instead.
    """
    check_grain(grain)
    if not other_runs:
        raise InvalidArgumentError("A comparison needs at least two runs.")
    db = open_database(db)
    ensure_inventory(db)
    rows: list[dict[str, Any]] = []
    with db.connect() as connection:
        query = f"""
            select {", ".join(_Evaluation._fields)} from reports.runs
            order by finished_at desc, run_id desc
        """
        evaluations = (
            connection.cursor(row_factory=class_row(_Evaluation)).execute(query).fetchall()
        )
        references = [run, *other_runs]
        # A run that is given by id determines the dataset of those that are given by name.
        for reference in filter(_is_run_id, references):
            _, corpus, lang, dataset_grain, _ = _find_by_id(evaluations, int(reference))
            break
        else:
            dataset_grain = grain
        first, *others = (
            _find_by_id(evaluations, int(reference))
            if _is_run_id(reference)
            else _find_latest(evaluations, str(reference), corpus, lang, dataset_grain)
            for reference in references
        )
        for other in others:
            rows += _read_comparison(connection, first, other, by_word=by_word)
    return pd.DataFrame(rows)


def _is_run_id(reference: RunReference) -> bool:
    return str(reference).isdecimal()


def _find_by_id(evaluations: list[_Evaluation], run_id: int) -> _Evaluation:
    for evaluation in evaluations:
        if evaluation.run_id == run_id:
            return evaluation
    raise NotFoundError(f"No finished evaluation has the id {run_id}. {_list_runs(evaluations)}")


def _find_latest(
    evaluations: list[_Evaluation], competitor: str, corpus: str, lang: str | None, grain: str
) -> _Evaluation:
    candidates = [e for e in evaluations if (e.corpus, e.grain) == (corpus, grain)]
    langs = sorted({evaluation.lang for evaluation in candidates})
    if lang is not None:
        lang = resolve_wiki_code(lang, langs)
    elif len(langs) > 1:
        raise InvalidArgumentError(
            f"Several wikis have evaluations: {', '.join(langs)}. Choose one with `lang`."
        )
    for evaluation in candidates:
        if evaluation.competitor == competitor and lang in (None, evaluation.lang):
            return evaluation
    dataset = ", ".join(filter(None, [corpus, lang, grain]))
    raise NotFoundError(
        f"{competitor!r} has no finished evaluation on {dataset}. {_list_runs(evaluations)}"
    )


def _list_runs(evaluations: list[_Evaluation]) -> str:
    if not evaluations:
        return "Run `wikisense evaluate` first."
    return "The latest are:" + "".join(f"\n  {run}" for run in evaluations[:_MAX_LISTED_RUNS])


def _read_comparison(
    connection: Connection, run: _Evaluation, other: _Evaluation, *, by_word: bool
) -> list[dict[str, Any]]:
    if run == other:
        raise InvalidArgumentError(f"Cannot compare {run} with itself.")
    run_ids = [run.run_id, other.run_id]
    query = f"""
        select * from reports.{"comparisons_by_word" if by_word else "comparisons"}
        where run_id = %s and other_run_id = %s {"order by word" if by_word else ""}
    """
    rows = connection.cursor(row_factory=dict_row).execute(query, run_ids).fetchall()
    if not rows:
        raise InvalidArgumentError(
            f"Cannot compare {run} with {other}: they tested no word on the same examples, senses "
            "and folds. Evaluate both on the same data."
        )
    query = """
        select count(*) from ml.run_words as words join ml.run_words as others using (word)
        where words.run_id = %s and others.run_id = %s
            and words.data_fingerprint <> others.data_fingerprint
    """
    [(changed_count,)] = connection.execute(query, run_ids)
    if changed_count:
        log.info("Words omitted because their data differs in %s: %s", other, changed_count)
    return rows

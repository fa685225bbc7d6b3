"""Drop-down lists whose value is stored in the query string, and persists across pages."""

from collections.abc import Mapping, Sequence

import streamlit as st

from wikisense.dashboard import data
from wikisense.errors import NotFoundError

_TEST_SETS = """
    select test_set, test_set_name
    from reports.runs
    where word_count > 0 and not is_curve_point
    group by test_set, test_set_name, is_main_test_set, corpus, grain, word_count
    order by
        is_main_test_set desc, corpus <> 'wikipedia', grain desc, word_count desc, test_set_name
"""


def choose(
    label: str, name: str, options: Sequence[str] | Mapping[str, str], *, accept_new: bool = False
) -> str:
    """Return the chosen option. A mapping gives the options' labels."""
    labels = dict(options) if isinstance(options, Mapping) else {o: o for o in options}
    key = f"{name} {hash(tuple(labels))}"
    stored_choices = st.session_state.setdefault("choices", {})
    if name in st.query_params:
        stored_choices[name] = st.query_params[name]
        if accept_new:
            labels.setdefault(stored_choices[name], stored_choices[name])
    requested = stored_choices.get(name)
    st.session_state[key] = requested if requested in labels else next(iter(labels))

    def store_choice() -> None:
        st.query_params[name] = st.session_state[key] or ""

    chosen: str = st.selectbox(
        label,
        list(labels),
        format_func=lambda option: labels.get(option, option),
        key=key,
        on_change=store_choice,
        accept_new_options=accept_new,
    )
    return chosen


def choose_test_set() -> list[data.Row]:
    """Return the latest runs on the chosen test set, the best first."""
    names = {row["test_set"]: row["test_set_name"] for row in data.read_cached(_TEST_SETS)}
    if not names:
        raise NotFoundError(
            "No system has been evaluated yet. Run:\n  wikisense evaluate --system mfs,mono,linear"
        )
    query = "select * from reports.latest_runs where test_set = %s order by rank, competitor"
    return data.read_cached(query, choose("Test set", "test_set", names))


def choose_run(label: str, name: str, runs: Sequence[data.Row]) -> data.Row:
    by_competitor = {run["competitor"]: run for run in runs}
    return by_competitor[choose(label, name, list(by_competitor))]

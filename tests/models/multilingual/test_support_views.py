"""Supporting corpora in SQL, on the miniature wikis."""

from collections import Counter
from fractions import Fraction
from math import floor

from hypothesis import given, settings
from hypothesis import strategies as st

SPRING = "lang = 'en' and word = 'spring'"


def compute_thesis_counts(counts, share):
    """Equations 5 to 9 as printed, in fractions. `counts` are pairs of NR and NS."""
    target_sizes = [Fraction(500 * nr, max(counts)[0]) for nr, _ in counts]
    supply = [floor(share * nr) if ns < nr and ns < 50 else ns for nr, ns in counts]
    ratio = min(1, *(t / pd for t, pd in zip(supply, target_sizes, strict=True)))
    sizes = [floor(ratio * pd) for pd in target_sizes]
    return [(size, max(0, size - ns)) for size, (_, ns) in zip(sizes, counts, strict=True)]


def test_links_are_followed_through_redirects_and_in_reverse(mini, query):
    actual = query(
        f"select support_lang, sense, support_sense, gap_because from senses.support_senses"
        f" where {SPRING}"
    )
    assert ("es", "Spring (device)", "Muelle (mecánica)", None) in actual
    assert ("fr", "Spring (season)", "Printemps", None) in actual
    assert sorted(query(f"select support_lang, sense from senses.sense_gaps where {SPRING}")) == [
        ("de", "Spring (hydrology)"),
        ("it", "Spring (device)"),
    ]


def test_counts_are_the_formulas_for_any_numbers(mini):
    pair = st.tuples(st.integers(1, 120) | st.integers(1, 10**9), st.integers(0, 700))
    with mini.connect() as connection:
        [(view,)] = connection.execute("select pg_get_viewdef('senses.support_counts')")
        inputs = """(
            select 'en' as lang, 'w' as word, 'de' as support_lang, '' as support_sense,
                '' as gap_because, *
            from unnest(%s::integer[], %s::integer[]) with ordinality
                as given (reference_count, support_count, sense)
        ) as support_senses"""
        on_inputs = view.rstrip(";").replace("FROM senses.support_senses", f"FROM {inputs}")
        statement = f"select sample_count, translation_count from ({on_inputs}) as c order by sense"

        @settings(max_examples=150)
        @given(st.lists(pair, min_size=1, max_size=6))
        def check(counts):
            actual = connection.execute(statement, list(map(list, zip(*counts, strict=True))))
            assert actual.fetchall() == compute_thesis_counts(counts, Fraction(9, 10))

        check()


def test_each_fold_is_balanced_and_filled_from_the_other_folds(mini, query):
    examples = query(f"select example_id, sense, fold from senses.examples where {SPRING}")
    german = f"{SPRING} and support_lang = 'de'"
    links = dict(query(f"select sense, support_count from senses.support_senses where {german}"))
    sample = query(
        "select fold, sense, example_id, is_translated from senses.support_samples"
        f" where {german} and fills_gaps"
    )
    for tested in [*range(10), None]:
        training = {example: sense for example, sense, fold in examples if fold != tested}
        counts = Counter(training.values())
        share = Fraction(9, 10) if tested is None else 1
        expected = compute_thesis_counts([(counts[sense], links[sense]) for sense in links], share)
        drawn = [row[1:] for row in sample if row[0] == tested]
        sizes = Counter(sense for sense, _, _ in set(drawn))
        translated = {example: sense for sense, example, is_translated in drawn if is_translated}
        filled = Counter(translated.values())
        assert [(sizes[sense], filled[sense]) for sense in links] == expected
        assert translated
        assert translated.items() <= training.items()


def test_supporting_examples_are_links_to_the_counterpart_with_any_anchor(mini, query):
    drawn = query(
        "select substr(text, char_start + 1, char_end - char_start) from senses.support_examples"
        f" where {SPRING} and support_lang = 'de' and sense = 'Spring (device)'"
    )
    links = query("select form from senses.links where lang = 'de' and sense = 'Feder (Technik)'")
    assert sorted(anchor.lower() for (anchor,) in drawn) == sorted(form for (form,) in links)
    assert len(set(links)) > 1

"""Clusters from users' files."""

import json

import pytest

import wikisense
from wikisense import WikisenseError
from wikisense.corpora.clusters.store import format_cluster_name

DRINKS = "bar,Bar (establishment),drinks\nbar,Bar (tavern),drinks\n"
VERSIONS = "select grain, data_version from senses.data_versions"


def test_named_numbered_and_unlisted_clusters_get_the_expected_names(load_text, clusters_of):
    result = load_text(
        DRINKS + "spring,Spring (season),1\nspring,Spring (device),1\nspring,Spring (hydrology),2"
    )
    assert clusters_of("bar") == {
        "Bar (establishment)": "drinks",
        "Bar (tavern)": "drinks",
        "Bar (music)": "Bar (music)",
        "Bar (unit)": "Bar (unit)",
    }
    assert clusters_of("spring") == {
        "Spring (device)": "Spring (device) + Spring (season)",
        "Spring (season)": "Spring (device) + Spring (season)",
        "Spring (hydrology)": "Spring (hydrology)",
    }
    assert (result.word_count, result.sense_count, result.cluster_count) == (2, 7, 5)
    assert result.unclustered_word_count == 3


def test_a_long_name_counts_its_rarer_senses():
    assert format_cluster_name({"A": 1, "B": 9, "C": 5, "D": 1}) == "B + C + 2 more"


def test_words_senses_and_clusters_may_be_spelt_in_other_ways(load_text, clusters_of, query):
    [(redirect, sense)] = query(
        "select title, sense from intermediate.int_redirects"
        " where sense in (select sense from senses.inventory where word = 'bank') limit 1"
    )
    result = load_text(
        "Bars,bar_(MUSIC),Units\nBAR,https://en.wikipedia.org/wiki/Bar_%28unit%29,units\n"
        "spring,Spring (device),01\nspring,Spring (season),1.0\nspring,Spring (hydrology),1E+00\n"
        f"bank,{redirect},by redirect\nbass,Bass guitar,1.1\nbass,Bass (fish),1.10\n"
    )
    assert result.skipped_rows == ()
    assert clusters_of("bar")["Bar (music)"] == clusters_of("bar")["Bar (unit)"] == "Units"
    assert len(set(clusters_of("spring").values())) == 1
    assert clusters_of("bank")[sense] == "by redirect"
    assert len(set(clusters_of("bass").values())) == 2


def test_a_dropped_sense_is_stored_for_when_it_is_kept(load_text, clusters_of, query):
    assert load_text('bar,Bar (unit),1\nbar,"Bar, Montenegro",1').skipped_rows == ()
    assert "Bar, Montenegro" not in clusters_of("bar")
    assert query("select distinct cluster, count(*) from coarse.members group by 1") == [
        ("Bar (unit)", 2)
    ]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("bar,Bar (unit),1\nbaz,Baz,1", {}, "(?s)line 2: unknown word 'baz'.*`strict=False`"),
        ("bar,Bar (unit),1\nbar,Bar (music),", {}, "line 2: it has no cluster"),
        ("baz,Baz,1", {"strict": False}, "No row of .* names a sense"),
        ("bar,Bar (unit),1\nbars,Bar_(unit),2", {}, "line 2: .* '2' here, and in '1' at .*line 1"),
    ],
)
def test_a_rejected_file_leaves_the_clusters_unchanged(
    load_text, clusters_of, text, options, message
):
    load_text(DRINKS)
    with pytest.raises(WikisenseError, match=message):
        load_text(text, **options)
    assert clusters_of("bar")["Bar (tavern)"] == "drinks"


def test_a_file_replaces_only_the_words_that_it_names(load_text, clusters_of):
    load_text(DRINKS + "bank,Bank,money\nbank,Bank (geography),river")
    assert load_text("bank,Bank,finance").word_count == 2
    assert clusters_of("bar")["Bar (tavern)"] == "drinks"
    assert clusters_of("bank") == {"Bank": "finance", "Bank (geography)": "Bank (geography)"}
    assert load_text("bank,Bank,finance", replace=True).word_count == 1
    assert clusters_of("bar")["Bar (tavern)"] == "Bar (tavern)"


def test_only_the_coarse_data_version_follows_the_clusters(load_text, query):
    before = dict(query(VERSIONS))
    load_text(DRINKS)
    first = dict(query(VERSIONS))
    load_text(DRINKS + "bar,Bar (unit),drinks")
    second = dict(query(VERSIONS))
    assert before["fine"] == first["fine"] == second["fine"]
    assert len({before["coarse"], first["coarse"], second["coarse"]}) == 3
    assert wikisense.clear_clusters() == 1
    assert dict(query(VERSIONS)) == before


def test_exported_clusters_load_again_unchanged(load_text, tmp_path, query):
    load_text(DRINKS + "bank,Bank,1\nbank,Bank (geography),1")
    clusters_query = "select word, sense, cluster from senses.clusters order by 1, 2"
    before = query(clusters_query)
    assert wikisense.export_clusters(tmp_path / "out.tsv") == len(before) == 13
    wikisense.clear_clusters()
    assert wikisense.load_clusters(tmp_path / "out.tsv", strict=True).word_count == 5
    assert query(clusters_query) == before


def test_the_command_reports_unknown_rows_and_loads_the_others(twins, cli, tmp_path):
    path = tmp_path / "clusters.csv"
    path.write_text(f"word,sense,cluster\n{DRINKS}baz,Baz,1\nbar,Bar (musik),2\n")
    refused = cli("cluster", "--file", path)
    assert refused.returncode == 1
    assert "skip them with --no-strict" in refused.stderr
    result = cli("cluster", "--file", path, "--no-strict", "--json")
    assert result.returncode == 0
    assert result.stderr.splitlines() == [
        f"{path}, line 4: unknown word 'baz'.",
        f"{path}, line 5: unknown sense 'Bar (musik)' of 'bar'. Did you mean 'Bar (music)'?",
    ]
    assert json.loads(result.stdout)["cluster_count"] == 3

    output = cli("senses", "bar").stdout
    assert "4 kept in 3 clusters" in output
    assert output.count("cluster: drinks") == 2

    refused = cli("cluster", "--file", path, "--threshold", "0.2")
    assert refused.returncode == 1
    assert refused.stderr.startswith("--threshold is for automatic clustering")

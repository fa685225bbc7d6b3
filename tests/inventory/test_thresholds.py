"""Thresholds: their validation, their precedence, and the command that sets them without dbt."""

import json
from dataclasses import fields

import pytest

from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.inventory.dbt import is_inventory_current
from wikisense.inventory.thresholds import Thresholds, get_thresholds, set_thresholds

MINIMUMS = "select lang, min_examples, min_senses from senses.wiki_settings order by lang"


def test_the_dataclass_and_the_database_name_the_same_thresholds(rows):
    names = [(field.name,) for field in fields(Thresholds)]
    assert rows("select name from wikisense_meta.threshold_definitions") == names
    [(settings,)] = rows("select to_jsonb(s) from senses.wiki_settings as s where lang = 'en'")
    assert settings.keys() >= {name for (name,) in names}


def test_a_value_for_all_wikis_keeps_each_wikis_override(built, rows):
    set_thresholds({"min_examples": 3}, "DE")
    set_thresholds({"min_examples": 7, "min_senses": 3})
    assert rows(MINIMUMS) == [("de", 3, 3), ("en", 7, 3)]
    set_thresholds({"min_examples": None}, ["de"])
    set_thresholds({"min_senses": None})
    assert rows(MINIMUMS) == [("de", 7, 2), ("en", 7, 2)]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"min_lowercase_share": 20}, "min_lowercase_share must be a number from 0 to 1, not 20"),
        ({"min_lowercase_share": float("nan")}, "from 0 to 1, not nan"),
        ({"min_senses": 2.5}, "min_senses must be an integer from 1 to 1000000000, not 2.5"),
        ({"min_senses": True}, "must be an integer .* not True"),
        ({"min_senses": 10**30}, "must be an integer"),
        ({"min_senses": ""}, "not empty"),
        ({"use_own_signals": "maybe"}, "true or false, not maybe"),
        ({"common_noun_test": "a\0'"}, "auto, case or case_free"),
        ({"lang": "de"}, "Unknown threshold 'lang'. Choose from: min_examples,"),
    ],
)
def test_an_invalid_threshold_changes_nothing(build, changes, message):
    before = get_thresholds(db=build.db)
    with pytest.raises(InvalidArgumentError, match=message):
        set_thresholds({"min_examples": 3} | changes, db=build.db)
    assert get_thresholds(db=build.db) == before


def test_a_wiki_that_is_not_loaded_is_refused(built, rows):
    with pytest.raises(NotFoundError, match=r"'xx': no such wiki is loaded\. Loaded: de, en"):
        set_thresholds({"min_senses": 3}, ["de", "xx"])
    assert rows(MINIMUMS) == [("de", 10, 2), ("en", 10, 2)]


def test_the_command_changes_inventories_and_reports_without_dbt(built, rows, cli, tmp_path):
    result = cli("thresholds", "--lang", "en", "min_examples=2", "min_senses=3", "--json")
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["min_examples"] == 2
    assert not (tmp_path / "home" / "dbt").exists()
    with built.connect() as connection:
        assert is_inventory_current(connection)
    assert rows("select sense_count from senses.words where (lang, word) = ('en', 'bar')") == [(5,)]
    assert rows("select sense_count from reports.coverage where lang = 'en'") == rows(
        "select count(*) from senses.inventory where lang = 'en'"
    )

    table = cli("thresholds", "min_senses=default").stdout
    assert ["min_senses", "2", "2", "3"] in [line.split() for line in table.splitlines()]
    assert "Expected NAME=VALUE" in cli("thresholds", "min_senses").stderr


def test_thresholds_outlive_dbts_schemas(built, rows):
    set_thresholds({"min_examples": 3}, "de")
    rows("drop schema senses, intermediate cascade")
    assert get_thresholds("de")["de"].min_examples == 3

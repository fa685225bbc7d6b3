import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikisense.features.linker.phrase_keys import (
    MAX_PHRASE_TOKENS,
    PrefixFilter,
    hash_phrases,
    hash_prefixes,
    hash_strings,
)
from wikisense.features.linker.tables import (
    ListColumn,
    Schema,
    ShardedTable,
    Table,
    compute_offsets,
    make_records,
)
from wikisense.runtime.serialization import deserialize, serialize

SCHEMA = Schema(np.dtype([("length", "<u2"), ("flag", "?")]), {"items": np.dtype("<i4")})
KEYS = st.integers(0, 2**64 - 1)
WORDS = st.lists(st.sampled_from("abcd"), min_size=1, max_size=MAX_PHRASE_TOKENS)


def make_table(lists_by_key):
    lengths = np.array([len(items) for items in lists_by_key.values()], int)
    values = np.array([item for items in lists_by_key.values() for item in items], np.int32)
    records = make_records(SCHEMA.record, length=lengths, flag=True)
    column = ListColumn(compute_offsets(lengths), values)
    return Table(np.array(list(lists_by_key), np.uint64), records, {"items": column})


@given(st.dictionaries(KEYS, st.lists(st.integers(0, 99))), st.sets(KEYS), st.integers(1, 7))
def test_stored_shards_answer_as_a_dict_does(lists_by_key, other_keys, shard_count):
    shards = [Table.make_empty(SCHEMA)] * shard_count
    for index, shard in make_table(lists_by_key).split(shard_count):
        shards[index] = Table.from_state(deserialize(serialize(shard.get_state())), SCHEMA)
    keys = sorted(other_keys | set(lists_by_key))
    result = ShardedTable(SCHEMA, shards).look_up(np.array(keys, np.uint64), ["items"])
    column = result.lists["items"]
    lists = [column.take(np.array([row])).values.tolist() for row in range(len(keys))]
    assert lists == [lists_by_key.get(key, []) for key in keys]
    assert result.records["flag"].tolist() == [key in lists_by_key for key in keys]


def test_a_table_with_truncated_arrays_is_rejected():
    state = make_table({1: [1, 2], 2: [3]}).get_state()
    with pytest.raises(ValueError, match="inconsistent lengths"):
        Table.from_state(state | {"items_values": state["items_values"][:8]}, SCHEMA)


@given(st.lists(WORDS, min_size=1), st.lists(st.sampled_from("abcd"), max_size=40))
def test_the_prefix_filter_finds_every_occurrence_of_a_phrase(phrases, text):
    prefixes = PrefixFilter.make_empty(len(phrases))
    for phrase in phrases:
        for _, keys in hash_prefixes(hash_strings(phrase), np.array([0]), np.array([len(phrase)])):
            prefixes.add(keys)
    firsts, lasts = prefixes.find_phrases(hash_strings(text), np.full(len(text), len(text)))
    expected = {
        (first, first + len(phrase))
        for phrase in phrases
        for first in range(len(text))
        if text[first : first + len(phrase)] == phrase
    }
    assert expected <= set(zip(firsts.tolist(), lasts.tolist(), strict=True))


@given(WORDS, WORDS)
def test_phrases_have_the_same_key_only_if_equal(left, right):
    bounds = np.array([0, len(left), len(left) + len(right)])
    keys = hash_phrases(hash_strings(left + right), bounds[:-1], bounds[1:])
    assert (keys[0] == keys[1]) == (left == right)

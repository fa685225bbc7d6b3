import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikisense.etl.dumps.parts import has_missing_parts, list_dump_parts


def format_part_name(number):
    return f"enwiki-20240101-pages-articles-multistream{number}.xml-p{number}0p{number}9.bz2"


@given(st.integers(2, 12), st.data())
def test_exactly_the_proper_subsets_of_known_parts_are_partial(part_count, data):
    dump_parts = list(map(format_part_name, range(1, part_count + 1)))
    names = data.draw(st.sets(st.sampled_from(dump_parts), min_size=1))
    assert has_missing_parts(names, dump_parts) == (len(names) < part_count)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ([format_part_name(1)], True),
        ([format_part_name(1), format_part_name(3)], True),
        ([format_part_name(1), format_part_name(2)], False),
        (["enwiki-20240101-pages-articles.xml.bz2"], False),
        (["aawiki-2026-02-01-p1p999.xml.bz2"], False),
        (["enwiki-2016.xml", "enwiki-sample7.xml"], False),
    ],
)
def test_part_numbers_reveal_missing_parts(names, expected):
    assert has_missing_parts(names, []) == expected


def test_parts_in_the_directory_belong_to_one_dump(tmp_path):
    parts = ["enwiki-2026-02-01-p10p19.xml.bz2", "enwiki-2026-02-01-p1p9.xml.bz2"]
    other_dumps = ["enwiki-2026-03-01-p1p9.xml.bz2", format_part_name(1)]
    for name in [f"{parts[0]}.part", parts[1], *other_dumps]:
        (tmp_path / name).touch()
    assert list_dump_parts(tmp_path / parts[1]) == parts

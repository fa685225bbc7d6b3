import random

import pytest

import wikisense
from tests.dumps import Page, make_redirect, write_sql, write_xml

# A model-written wiki, whose articles are generated from these word lists.
TOPICS = {
    "Mercury (planet)": "orbit telescope crater astronomer solar probe gravity comet",
    "Mercury (element)": "metal liquid toxic thermometer chemist alloy vapour poison",
}
PAGES = [
    Page("Ada Quill", "'''Ada Quill''' is a minister of the harbour council.", 1),
    Page("Port Selby", "'''Port Selby''' is a harbour town with a ferry.", 2),
    Page("Selby", "'''Selby''' is a province.", 3),
    Page("Inflation", "'''Inflation''' is a rise in prices.", 4),
    Page("Lighthouse", "A '''lighthouse''' is a tower with a lamp.", 5),
    Page("Mercury", "Mercury may be:\n\n[[Hermod]], a messenger in [[Selby]].\n\n{{disambig}}", 6),
    Page("Hermod", "'''Hermod''' is a messenger in myths.", 7),
    Page("Mercury (planet)", "'''Mercury''' is a planet.", 8),
    Page("Mercury (element)", "'''Mercury''' is an element.", 9),
    make_redirect("Quicksilver", "Mercury (element)", 10),
]


def generate_articles(count):
    generator = random.Random(0)
    for index in range(count):
        sense = list(TOPICS)[index % 3 == 0]
        words = [" ".join(generator.sample(TOPICS[sense].split(), 3)) for _ in range(3)]
        other = generator.choice(
            [
                "[[Ada Quill]] spoke",
                "We left [[Port Selby]]",
                "We saw [[inflation]]",
                "In [[Selby]]",
            ]
        )
        text = f"The {words[0]} of [[{sense}|mercury]] has a {words[1]}. {other} on {words[2]}."
        yield Page(f"Report {index}", text, 100 + index)


@pytest.fixture(scope="session")
def linker_dumps(tmp_path_factory):
    directory = tmp_path_factory.mktemp("dumps")
    # Without these, the topics' words would be as frequent as function words.
    others = [Page(f"List {n}", "The top of a list. We saw it.", 500 + n) for n in range(400)]
    pages = [*PAGES, *generate_articles(300), *others]
    write_xml(directory / "enwiki-20240101-pages-articles.xml", pages)
    properties = [
        (1, "wikibase_item", "Q101", None),
        (1, "wikibase-shortdesc", "Harbour minister", None),
        (6, "disambiguation", "", None),
    ]
    write_sql(directory / "enwiki-20240101-page_props.sql", "page_props", properties)
    write_sql(directory / "enwiki-20240101-langlinks.sql", "langlinks", [(4, "de", "Teuerung")])
    return directory


@pytest.fixture(scope="session")
def linker_template(make_database, linker_dumps):
    """A database with the generated wiki and its linker. Copy it; do not change it."""
    db = make_database()
    wikisense.build(linker_dumps, systems="linker", jobs=1, db=db)
    return db


@pytest.fixture(scope="session")
def linker_file(linker_template, tmp_path_factory):
    path = tmp_path_factory.mktemp("models") / "en.wikisense"
    wikisense.export_models(path, system="linker", db=linker_template)
    return path


@pytest.fixture(scope="session")
def linker(linker_file):
    return wikisense.Linker(model=linker_file)

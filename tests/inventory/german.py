"""A model-written German wiki in which only "Bank" is ambiguous, once names are set aside."""

from tests.dumps import Page, make_redirect


def build_usage_pages(link, count):
    return [
        Page(f"Text {link[2:8]} {len(link)} {n}", f"Satz {n} nennt {link}.") for n in range(count)
    ]


GERMAN_PAGES = [
    Page("Kreditinstitut", "Ein '''Kreditinstitut''' verleiht Geld.", page_id=901),
    Page("Bar (Stadt)", "'''Bar''' liegt am Meer.", page_id=902),
    make_redirect("Geldhaus", "Kreditinstitut"),
    *build_usage_pages("[[Geldhaus|Bank]]", 10),
    *build_usage_pages("[[Bank (Möbel)|Bank]]", 5),
    *build_usage_pages("[[Bank (Film, 1915)|Bank]]", 10),
    *build_usage_pages("[[Bar (Stadt)|Bar]]", 10),
    *build_usage_pages("[[Bar (Lokal)|Bar]]", 10),
]
GERMAN_LANGLINKS = [(901, "en", "Bank"), (901, "it", "Banca"), (902, "en", "Bar, Montenegro")]

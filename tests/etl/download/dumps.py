"""The files of small dumps. Their bytes are random: the downloader does not parse them."""

import random

FIRST_PART = "pages-articles-multistream1.xml-p1p9.bz2"


def make_random_files(*names):
    return {name: random.Random(name).randbytes(5000) for name in names}


TABLES = make_random_files("siteinfo-namespaces.json.gz", "langlinks.sql.gz", "page_props.sql.gz")
TITLE_TABLES = make_random_files("page.sql.gz", "redirect.sql.gz")
CLASSIC = TABLES | make_random_files(FIRST_PART, "pages-articles-multistream2.xml-p10p99.bz2")
INDEXES = make_random_files(
    "pages-articles-multistream-index1.txt-p1p9.bz2",
    "pages-articles-multistream-index2.txt-p10p99.bz2",
)
PLAIN = make_random_files("pages-articles.xml.bz2")
EXPORT = make_random_files("p1000p1999.xml.bz2", "p1p99.xml.bz2", "p100p999.xml.bz2")


def read_contents(paths):
    """Map downloaded files' names, without wiki and date, to their bytes."""
    return {path.name.split("-", 2)[2]: path.read_bytes() for path in paths}


def get_dates(paths):
    return {path.parent.name for path in paths}

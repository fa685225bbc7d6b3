"""Write small dumps for tests.

write_xml(tmp_path / "enwiki-20240101-pages-articles.xml.bz2", [Page("Pub", "A [[bar]].")])
write_sql(tmp_path / "enwiki-20240101-langlinks.sql.gz", "langlinks", [(1, "de", "Kneipe")])
"""

import bz2
import gzip
import lzma
from dataclasses import dataclass
from xml.sax.saxutils import escape, quoteattr

COMPRESSORS = {".bz2": bz2.compress, ".gz": gzip.compress, ".xz": lzma.compress}
NAMESPACES = {1: "Talk", 4: "Wikipedia", 6: "File", 10: "Template", 14: "Category"}
COLUMNS = {
    "langlinks": ("ll_from", "ll_lang", "ll_title"),
    "page": ("page_id", "page_namespace", "page_title", "page_is_redirect"),
    "page_props": ("pp_page", "pp_propname", "pp_value", "pp_sortkey"),
    "redirect": ("rd_from", "rd_namespace", "rd_title", "rd_interwiki", "rd_fragment"),
}
XML_END = "</mediawiki>\n"


@dataclass(frozen=True)
class Page:
    """A page. Without a `page_id` it is numbered by its position in the dump."""

    title: str
    text: str = ""
    page_id: int | None = None
    namespace: int = 0
    redirect: str | None = None
    old_revisions: tuple[str, ...] = ()


def make_redirect(title, target, page_id=None):
    return Page(title, f"#REDIRECT [[{target}]]", page_id, redirect=target.partition("#")[0])


def format_xml_header(lang="en", content_lang=None):
    namespaces = "".join(
        f'<namespace key="{n}">{name}</namespace>' for n, name in NAMESPACES.items()
    )
    dbname = lang.replace("-", "_") + "wiki"
    return (
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" '
        f'xml:lang="{content_lang or lang}">\n<siteinfo><dbname>{dbname}</dbname>'
        f"<base>https://{lang}.wikipedia.org/wiki/Main_Page</base><case>first-letter</case>"
        f'<namespaces><namespace key="0" />{namespaces}</namespaces></siteinfo>\n'
    )


def format_xml_page(page, page_id):
    tag = f"<redirect title={quoteattr(page.redirect)} />" if page.redirect else ""
    revisions = "".join(
        f'<revision><id>{number}</id><text xml:space="preserve">{escape(text)}</text></revision>\n'
        for number, text in enumerate([*page.old_revisions, page.text], 1)
    )
    return (
        f"<page>\n<title>{escape(page.title)}</title><ns>{page.namespace}</ns>"
        f"<id>{page.page_id or page_id}</id>{tag}\n{revisions}</page>\n"
    )


def build_xml_dump(pages, *, lang="en", content_lang=None, first_id=1):
    body = "".join(format_xml_page(page, number) for number, page in enumerate(pages, first_id))
    return (format_xml_header(lang, content_lang) + body + XML_END).encode()


def format_sql_value(value):
    if value is None:
        return b"NULL"
    if isinstance(value, int | float):
        return str(value).encode()
    value = value.encode() if isinstance(value, str) else value
    for byte, letter in zip(b"\\'\"\n\r\0\x1a", b"\\'\"nr0Z", strict=True):
        value = value.replace(bytes([byte]), b"\\" + bytes([letter]))
    return b"'" + value + b"'"


def build_sql_dump(
    table, rows, *, lang="en", columns=None, row_per_line=False, rows_per_insert=1000
):
    definition = ",\n".join(f"  `{name}` blob" for name in columns or COLUMNS[table])
    gap = b"\n" if row_per_line else b""
    values = [b"(" + b",".join(map(format_sql_value, row)) + b")" for row in rows]
    inserts = b"".join(
        f"INSERT INTO `{table}` VALUES".encode()
        + (gap or b" ")
        + (b"," + gap).join(values[start : start + rows_per_insert])
        + b";\n"
        for start in range(0, len(values), rows_per_insert)
    )
    head = (
        f"-- MySQL dump 10.19\n--\n-- Host: db    Database: {lang.replace('-', '_')}wiki\n\n"
        f"CREATE TABLE `{table}` (\n{definition}\n) ENGINE=InnoDB;\n"
        f"/*!40000 ALTER TABLE `{table}` DISABLE KEYS */;\n"
    )
    end = f"/*!40000 ALTER TABLE `{table}` ENABLE KEYS */;\n\n-- Dump completed\n"
    return head.encode() + inserts + end.encode()


def write(path, content):
    """Write bytes, compressed as the name's suffix says."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(COMPRESSORS.get(path.suffix, bytes)(content))
    return path


def write_xml(path, pages, **options):
    return write(path, build_xml_dump(pages, **options))


def write_sql(path, table, rows, **options):
    return write(path, build_sql_dump(table, rows, **options))

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikisense.nlp.mapped_text import MappedText
from wikisense.nlp.markup.html import extract_html_text
from wikisense.nlp.markup.markdown import extract_markdown_text


def extract_html(source):
    return extract_html_text(MappedText(source))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<!DOCTYPE html><?xml x?><p title='a > b'>One<!-- x --></p>\r\n<p>two", "One\n\ntwo"),
        ("<style>p {}</style><script>a < b; '</p>'</script>One", "One"),
        ("b<b>a</b>ss\n  caf&eacute; &#x42;&amp;B &bogus; a < b", "bass café B&B &bogus; a < b"),
        ("<ul><li hidden>x<li>One<li style='DISPLAY: none'><b>x</b></ul>two", "One\n\ntwo"),
        ("<div hidden><div>x</div>x<br></div>One<img hidden alt=x>two", "One\ttwo"),
        ("<p hidden>x<p>One<video>x</video></span>", "One"),
        ("<tr><td>One<td>two<br>three<br><br>four", "One\ttwo\t\nthree\n\nfour"),
        ("<ruby>銀<rt>ぎん</rt></ruby>行", "銀行"),
        ("<pre>One\ntwo</pre><svg><desc>x</desc><path d='x'/></svg>", "One\ntwo"),
        ("One<a href='bass", "One"),
        ("One<!-- bass", "One"),
        ("One &amp", "One &"),
    ],
)
def test_visible_html_text(source, expected):
    assert extract_html(source).text == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("---\ntitle: x\n---\n# One #\r\n\r\nTwo\r\n===", "One\n\nTwo"),
        ("a **b *c* d** ~~e~~ f_g_h 2 * 3 \\*i\\<b>", "a b c d e f_g_h 2 * 3 *i<b>"),
        ('[a *b*](x(y).md "x") [c][r] [r] [d]\n\n[r]: x.md "x"', "a b c r [d]"),
        ("[![x *x*](x.png)a](x) b`x`c <https://x.org>", "a b\tc "),
        ("> - One\n>   two\n> 1. Three\n\n```x\nx\n```\n\n    a <b", "One\ntwo\n\nThree\n\na <b"),
        ("| a | b \\| c |\n|---|---|\n| a | |\n| d | e |", "a\n\nb | c\n\na\n\nd\n\ne"),
        ("<div hidden>\n\nx\n\n</div>\n\na <i class=x>b</i> &amp;<!-- x --> <c", "a b & <c"),
        ("a  \nb\\\nc", "a\t\nb\t\nc"),
    ],
)
def test_visible_markdown_text(source, expected):
    assert extract_markdown_text(source).text == expected


def test_markdown_word_is_not_located_in_a_link_destination():
    source = "[a](bass) bass"
    assert extract_markdown_text(source).map_to_source(2, 6) == (10, 14)


PIECES = [
    *"[]()*_~`<>!\\|#-&\t\n ",
    "\r\n",
    "\n\n",
    "](x)",
    "<b>",
    "</p>",
    "&lt;",
    "> ",
    "|-|\n",
    "ZZ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
@pytest.mark.parametrize("extract_text", [extract_html, extract_markdown_text])
def test_visible_letters_map_to_the_same_letters_in_the_source(extract_text, source):
    visible = extract_text(source)
    for match in re.finditer("Z", visible.text):
        start, end = visible.map_to_source(*match.span())
        assert source[start:end] == "Z"

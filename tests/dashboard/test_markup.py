import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

pytest.importorskip("streamlit", reason="needs the extra 'dashboard'")

from wikisense.dashboard import markup

TEXT = st.lists(
    st.sampled_from(["<b>", "</div>", "&amp;", '"', "'", "{}", "{0}", "**", "é", "銀行", "a", " "])
).map("".join)


@given(TEXT, TEXT, TEXT)
def test_an_example_preserves_its_text_with_one_mark(before, anchor, after):
    text = before + anchor + after
    rendered = lxml.html.fromstring(markup.render_context(text, len(before), len(before + anchor)))
    assert [(child.tag, child.text or "") for child in rendered] == [("mark", anchor)]
    assert rendered.text_content().strip("…") in text


@given(TEXT)
def test_a_link_preserves_its_text(text):
    for link in (
        markup.render_page_link(text, "words", word=text),
        markup.render_wiki_link(text, f"https://{text}"),
    ):
        rendered = lxml.html.fromstring(link)
        assert (rendered.tag, len(rendered), rendered.text_content()) == ("a", 0, text)
        assert set(rendered.attrib) <= {"href", "target", "rel"}


def test_only_a_web_address_becomes_a_link():
    assert "href" not in markup.render_wiki_link("Bar", "javascript:void(0)//Bar")


@pytest.mark.parametrize(
    ("text", "rendered"),
    [("A pub.", "A pub."), ("A public house.", "A public…"), ("銀行" * 9, "銀行" * 5 + "…")],
)
def test_a_gloss_is_cut_at_a_space_if_it_has_one(text, rendered):
    assert lxml.html.fromstring(markup.render_gloss(text, 10)).text == rendered

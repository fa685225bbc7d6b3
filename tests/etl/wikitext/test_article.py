import pytest

from wikisense.etl.site import site_for
from wikisense.etl.wikitext import Article, Link, Paragraph, parse_article


def parse(wikitext, lang="en"):
    return parse_article(wikitext, site_for(lang), "Page")


def render(wikitext, lang="en"):
    """Return the paragraphs joined by ¶, with each link as ‹anchor→target›."""
    texts = []
    for paragraph in parse(wikitext, lang).paragraphs:
        text = paragraph.text
        for start, end, target, _ in reversed(paragraph.links):
            text = f"{text[:start]}‹{text[start:end]}→{target}›{text[end:]}"
        texts.append(text)
    return " ¶ ".join(texts)


def test_a_whole_page():
    wikitext = """{{Infobox tree|genus=[[Quercus]]}}
:''For the wood, see [[oak wood]].''
An '''oak''' is a tree.<ref>[[Flora]]</ref>

It has no link.
== Uses of ''[[wood]]'' ==
Staves of [[barrel#Parts|barrel]]s
and floors.
* [[cork]]
* nothing
[[Category:trees|Oak]] [[category:Trees]] [[Category:Hard_woods]] [[fr:Chêne]]"""
    staves = "Staves of barrels and floors."
    assert parse(wikitext) == Article(
        [
            Paragraph(
                0, "For the wood, see oak wood.", None, False, [Link(18, 26, "Oak wood", None)]
            ),
            Paragraph(1, "An oak is a tree.", None, True, []),
            Paragraph(4, staves, "Uses of wood", False, [Link(10, 17, "Barrel", "Parts")]),
            Paragraph(5, "cork", "Uses of wood", False, [Link(0, 4, "Cork", None)]),
        ],
        ["Trees", "Hard woods"],
        False,
    )


@pytest.mark.parametrize(
    ("wikitext", "leads"),
    [
        ("''See also [[ash]].''\n\nAn elm.\n\nA [[tree]].", ["An elm."]),
        ("'''''Elm''''' is a film.", ["Elm is a film."]),
        ("''Elm'' is a film by ''X''.", ["Elm is a film by X."]),
        ("{{a}}.\n\n[[File:A.png|A tree]]\n\nAn elm.", ["An elm."]),
        ("* [[elm]]\n== Kinds ==\nAn [[elm]].", []),
        ("", []),
    ],
)
def test_the_lead_is_the_first_real_paragraph(wikitext, leads):
    assert [
        paragraph.text for paragraph in parse(wikitext).paragraphs if paragraph.is_lead
    ] == leads


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        # Anchors are trimmed, and a link without one is no link.
        ("a[[b| c ]]D", "a ‹c→B› D"),
        ("a [[b|&nbsp;c&#32;]] d", "a ‹c→B› d"),
        ("an [[b|{{c}}]] [[d]]", "an ‹d→D›"),
        # A template in the title leaves the target unknown.
        ("[[{{year}} in art|then]] [[d]]", "then ‹d→D›"),
        ("[[{{PAGENAME}} (film){{!}}it]]", "‹it→Page (film)›"),
        ("[[a]] {{{1|b}}} {{c|{{{2}}}}}.", "‹a→A› ."),
        ("[[a]]{{x}}s [{{x}}[b]]", "‹a→A›s [[b]]"),
        ("{{x}} [[a]]", "‹a→A›"),
        # Entities are decoded once, and never make syntax.
        ("[[a]] &#91;&#91;b]] &amp;lt; &copy=1", "‹a→A› [[b]] &lt; &copy=1"),
        ("[[a]] &#xD800; &#0;", "‹a→A› &#xD800; &#0;"),
        ("[[a]] b\x00\x01\ud800c", "‹a→A› bc"),
        ("[[a]] <nowiki>''b'' &lt; __NOTOC__</nowiki>", "‹a→A› ''b'' < __NOTOC__"),
        ("[//example.org On [[a]]s] [http://example.org] [b]", "On ‹as→A› [b]"),
        ("[[a]] <span title='b'>c</span> <unknown>", "‹a→A› c <unknown>"),
        ("[[a]] <ref>never closed", "‹a→A› never closed"),
        ("[[a]] <!-- never closed [[b]]", "‹a→A›"),
        ("[[a]]\n <!-- alone on its line -->\n[[b]]", "‹a→A› ‹b→B›"),
        ("<poem>\n[[a]]\n [[b]]\n</poem>", "‹a→A› ‹b→B›"),
        ("[[a]]<table><tr><td>[[b]]</td></tr></table>[[c]]", "‹a→A› ¶ ‹c→C›"),
        # Tables that a template opens or closes.
        ("{{start}}\n|-\n| [[a]]\n|}\n[[b]]", "‹b→B›"),
        ("{|\n| [[a]]\n{{end}}\n\n[[b]]\n{|\n| [[c]]\n|}", "‹b→B›"),
        ("[[File:A.png|[[File:B.png|[[a]]]] [//example.org b]]] [[c]]", "‹c→C›"),
        ("[[:Category:Oaks|oaks]] [[:en:oak]] [[w:elm|elms]]", "oaks ‹en:oak→Oak› ‹elms→Elm›"),
    ],
)
def test_markup(wikitext, expected):
    assert render(wikitext) == expected


@pytest.mark.parametrize(
    ("lang", "wikitext", "expected"),
    [
        ("ar", "و[[نهر]]ها ب[[ماء|الماء]]", "‹ونهرها→نهر› ‹بالماء→ماء›"),
        ("ar", "[[نهر]]و[[ماء]]", "‹نهرو→نهر›‹ماء→ماء›"),
        ("ru", "У [[река|рек]]и", "У ‹реки→Река›"),
        ("ca", "[[a]]l·l ''[[b]]''", "‹al·l→A› ‹b→B›"),
        ("tr", "[[istanbul]]da", "‹istanbulda→İstanbul›"),
        ("de", "__KEIN_INHALTSVERZEICHNIS__[[Haus]]", "‹Haus→Haus›"),
        (
            "zh",
            "[[河]]s-{zh-hans:软件;zh-hant:軟體}-[[水|-{水}-]]-{H|zh-cn:a}-",
            "‹河→河›s软件‹水→水›",
        ),
        ("en", "[[a]] -{b}-", "‹a→A› -{b}-"),
        ("unknown", "[[Image:A.png|[[a]]]] [[b]]s [[de:C]]", "‹bs→B›"),
    ],
)
def test_languages(lang, wikitext, expected):
    assert render(wikitext, lang) == expected


@pytest.mark.parametrize(
    ("lang", "wikitext", "expected"),
    [
        ("en", "{{ Disambiguation |geo}}", True),
        ("en", "__DISAMBIG__", True),
        ("de", "{{begriffsklärung}}", True),
        ("en", "{{Disambiguation needed}} {{Begriffsklärung}}", False),
        ("en", "<!-- {{dab}} --><nowiki>{{dab}}</nowiki>", False),
    ],
)
def test_disambiguation_templates(lang, wikitext, expected):
    assert parse(wikitext, lang).has_disambiguation_template is expected

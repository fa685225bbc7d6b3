import time

import pytest

from wikisense.nlp.boundaries import MentionBoundaries
from wikisense.nlp.tokens import make_lookup_key, tokenize


def is_mention(language, text, phrase):
    """Return whether some occurrence of `phrase` in `text` may be a mention."""
    tokens = tokenize(text, language)
    keys = make_lookup_key(phrase, language).split(" ")
    starts = [i for i in range(len(tokens.keys)) if tokens.keys[i : i + len(keys)] == keys]
    assert starts, "The text must contain the phrase's tokens."
    boundaries = MentionBoundaries(tokens, language)
    return any(boundaries.allows_span(i, i + len(keys)) for i in starts)


@pytest.mark.parametrize(
    ("language", "text", "phrase"),
    [
        ("fr", "Il m'a vu.", "m"),
        ("fr", "Il m´a vu.", "m"),
        ("fr", "Il m’ a vu.", "m"),
        ("fr", "M'avez-vous vu ?", "m"),
        ("fr", "Selon M. le maire", "m"),
        ("fr", "Il a vu M.", "m"),
        ("fr", "Où va-t-il ?", "t"),
        ("fr", "la presqu'île", "île"),
        ("fr", "boire de l'alcool", "l'alcool"),
        ("it", "dell'arte", "dell"),
        ("uk", "об'єкт", "об"),
        ("en", "I can't go", "can"),
        ("en", "I'm here", "m"),
        ("en", "Let's go", "let"),
        ("en", "six o'clock", "clock"),
        ("en", "the king's army", "king's"),
        ("en", "the king 's army", "s"),
        ("en", "at 5 p.m. today", "m"),
        ("en", "at 5 p. m. today", "m"),
        ("en", "fish, e.g bass", "g"),
        ("en", "by G. Smith", "g"),
        ("en", "Smith, G.", "g"),
        ("en", "see fig. 3", "fig"),
        ("en", "see p. 3", "p"),
        ("en", "Col. Smith", "col"),
        ("en", "R&B music", "b"),
        ("en", "call get_bass_line", "bass"),
        ("en", "see (HTTP://a.org/x?y=bass#z)", "bass"),
        ("en", "see 10.0.0.1:80/bass", "bass"),
        ("en", "see www.bass.fishing", "bass"),
        ("en", "see bass-pro.co.uk today", "bass"),
        ("en", "see a.org/rock/bass", "bass"),
        ("en", "see https://a.org/ba\xadss", "bass"),
        ("en", "write to <bass+x@a.org>", "bass"),
        ("en", "write to bass@a.org", "bass@a.org"),
        ("en", "open bass.mp3 now", "bass"),
        ("en", "The tent is black\tbear spray is not", "black bear"),
        ("en", "The tent is black      bear spray is not", "black bear"),
        ("en", "The tent is black\r\nBear spray is not", "black bear"),
        ("en", "tent: black\nbear spray: none at all", "black bear"),
        ("en", "red\nblack\nbear\nfox", "black bear"),
        ("en", "The tent is black\n\nbear spray is not", "black bear"),
        ("en", "Take a look at the x\n- ray guns too", "x-ray"),
        ("ja", "バスケットを持つ", "バス"),
        ("ja", "スーパーマウスを持つ", "マウス"),
        ("zh", "他吃花生", "花"),
        ("th", "ดูตาราง", "ตา"),
    ],
)
def test_span_is_rejected(language, text, phrase):
    assert not is_mention(language, text, phrase)


@pytest.mark.parametrize(
    ("language", "text", "phrase"),
    [
        ("fr", "Il mesure 3 m. Il est haut.", "m"),
        ("fr", "boire de l’alcool", "alcool"),
        ("fr", "près de L'Aquila", "L'Aquila"),
        ("fr", "la Côte d'Ivoire", "Côte d'Ivoire"),
        ("fr", "une basse-batterie", "batterie"),
        ("fr", "le mot 'port' ici", "port"),
        ("it", "dell'arte", "arte"),
        ("tr", "Ankara'da", "Ankara"),
        ("en", "the king's army", "king"),
        ("en", "the kings' army", "kings"),
        ("en", "at McDonald's", "McDonald's"),
        ("en", "Mr. O'Neill", "O'Neill"),
        ("en", "in the key of G.", "g"),
        ("en", "Take vitamin C. It helps.", "vitamin C"),
        ("en", "John F. Kennedy spoke", "John F. Kennedy"),
        ("en", "the U.S. army", "U.S."),
        ("en", "St. Louis won", "St. Louis"),
        ("en", "He ate a fig. Then he left.", "fig"),
        ("en", "He left the bar.Then he ran.", "bar"),
        ("en", "at the bar...and then", "bar"),
        ("en", "buy at Amazon.com today", "Amazon.com"),
        ("en", "https://a.org/x has a bass", "bass"),
        ("en", "bass/guitar", "bass"),
        ("en", "The band played heavy\r\n  metal all night.", "heavy metal"),
        ("en", "He has worked for the Bank of\nAmerica since then.", "Bank of America"),
        ("de", "Dort liegt ein großes schwarzes\nLoch im Zentrum der Galaxie.", "schwarzes Loch"),
        ("ja", "😀バスに乗る。a@b.jpへ", "バス"),
        ("zh", "他去银行取钱", "银行"),
        ("th", "เขามีตาสองข้าง", "ตา"),
    ],
)
def test_span_is_allowed(language, text, phrase):
    assert is_mention(language, text, phrase)


@pytest.mark.parametrize(
    "unit",
    [
        "a.",
        "a@",
        "a",
        "a-",
        "a'",
        "a:/",
        ".",
        " ",
        "\n",
        "a-\n",
        "\u0301\u0316",
        "\xad",
        "ア",
        "a.B",
    ],
)
def test_repetitive_text_takes_linear_time(unit):
    def measure_seconds(count):
        start = time.process_time()
        MentionBoundaries(tokenize("a" + unit * count + ".a1", "en"), "en")
        return time.process_time() - start

    assert measure_seconds(16_000) < 24 * measure_seconds(2_000) + 0.1

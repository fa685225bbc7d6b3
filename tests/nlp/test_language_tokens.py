import pytest

pytest.importorskip("babel", reason="needs the extra 'translate'")

from wikisense.nlp.translation.languages import find_language_token, list_language_tokens


@pytest.mark.parametrize(
    ("code", "vocabulary", "expected"),
    [
        ("sr", ">>srp_Latn<< >>srp_Cyrl<< >>slv<<", ">>srp_Cyrl<<"),
        ("sh", ">>srp_Latn<< >>srp_Cyrl<< >>slv<<", ">>srp_Latn<<"),
        ("zh", ">>cmn<< >>cmn_Hant<< >>cmn_Hans<< >>yue<<", ">>cmn_Hans<<"),
        ("zh-yue", ">>cmn<< >>yue_Hans<< >>yue_Hant<<", ">>yue_Hant<<"),
        ("ar", ">>ara_Latn<< >>ara<<", ">>ara<<"),
        ("bs", ">>bos_Latn<<", ">>bos_Latn<<"),
        ("no", "nno_Latn nob_Latn", "nob_Latn"),
        ("fa", "prs_Arab pes_Arab", "pes_Arab"),
        ("fr", "fr ▁fr __fr__", "__fr__"),
        ("fr", "fr_XX de_DE", "fr_XX"),
        ("fr", "<2fr_CA> <2fr>", "<2fr>"),
        ("de", ">>fra<< de", None),
    ],
)
def test_the_token_names_the_language_in_its_default_script(code, vocabulary, expected):
    assert find_language_token(list_language_tokens(vocabulary.split()), code) == expected

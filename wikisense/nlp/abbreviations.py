"""Word lists for recognizing abbreviations, elisions and contractions."""


def _split_words(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Abbreviations wherever a full stop follows. Case is significant.
ABBREVIATIONS = _split_words(
    "Mr Mrs Ms Dr Dra Prof St Ste Mt Ft Jr Sr Sra Inc Ltd Co Corp Bros Dept Ave Blvd "
    "Gen Col Capt Lt Sgt Maj Adm Cpl Sen Rep Gov Pres Rev Hon Fr Sig Dott Hr "
    "MM Mme Mmes Mlle Mgr Me Pr etc vs cf approx ca env av apr bzw vgl usw ibid"
)
# Abbreviations if a full stop and a number follow. In lower case.
NUMBERED_ABBREVIATIONS = _split_words(
    "no nos nr num fig figs tab vol vols pp pag pág ch chap cap sec sect art par para col op "
    "ref eq ex ed éd tel tél abs bd jan feb mar apr jun jul aug sep sept oct nov dec"
)
# Single letters that abbreviate a title even at the end of a paragraph.
TITLE_LETTERS = {"fr": frozenset("M"), "es": frozenset("D")}

# What follows the apostrophe in an English possessive or contraction of a whole word.
CLITICS = _split_words("s ll re ve d m")
# Contractions whose first part is not the noun of the same spelling.
CONTRACTED_WORDS = _split_words("let it he she who that there here what where how")

# Languages in which an apostrophe ends an elided word.
ELISION_LANGUAGES = _split_words("fr it ca oc co fur lij lmo pms scn vec wa ga mt ht rm br lb")
# In French, any other word before an apostrophe starts a compound, such as presqu'île.
FRENCH_ELISIONS = _split_words("c ç d j l m n s t qu jusqu lorsqu puisqu quoiqu quelqu")
# Languages in which an apostrophe separates a word from its suffix.
SUFFIX_LANGUAGES = _split_words("tr az crh gag nl af pl fi et da")

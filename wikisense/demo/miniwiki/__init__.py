"""Five miniature wikis in dump format, for the demo and the tests.

Their articles and language links are model-written, not Wikipedia's, and show nothing about
accuracy. With the default thresholds their ambiguous words are:

    en  bar, bank, spring, bass, black box
    de  bank, feder, bar
    es  banco, muelle, bar
    it  battuta, pesca, bar
    fr  avocat, mesure, bar

Every kept sense of English bank and bar has a linked counterpart in each of the other four wikis.
So has every sense of spring, but for two gaps. These irregularities are deliberate:

- "Spring (hydrology)" has no counterpart in German, and "Spring (device)" has none in Italian.
- The link from "Spring (device)" to Spanish goes through a redirect, "Resorte", to
  "Muelle (mecánica)".
- French "Printemps" links to "Spring (season)", which does not link back.
- The language links of "Bar, Montenegro" and of the senses of bass and black box name articles
  that the other wikis neither hold nor link to, as can happen with part of a dump.
- Feder, muelle, battuta, pesca and mesure each have a sense with no language link, and neither
  sense of avocat has one. The bench (German bank, Spanish banco) is in neither English nor French.

`ENGLISH_DIRECTORY` is the English wiki. `ALL_DIRECTORIES` is all five, English first.
"""

from pathlib import Path

ENGLISH_DIRECTORY = Path(__file__).parent / "enwiki"
ALL_DIRECTORIES = tuple(
    ENGLISH_DIRECTORY.with_name(f"{lang}wiki") for lang in ("en", "de", "es", "it", "fr")
)

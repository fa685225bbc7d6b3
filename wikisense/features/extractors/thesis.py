"""The features of WikiMonoSense: neighbours, their parts of speech, and the paragraph's words."""

from collections.abc import Sequence
from functools import cached_property
from itertools import repeat
from typing import Any, ClassVar, NamedTuple

from wikisense.features.extractor import Extractor, FeatureVector, Occurrence, build_config_schema
from wikisense.nlp.phrases import PhraseMatcher
from wikisense.nlp.stems import get_stemmer_name
from wikisense.nlp.tagger import find_tagger, tag_windows
from wikisense.nlp.tokens import Tokens, is_word, tokenize
from wikisense.runtime.schema import ListOf, Nullable
from wikisense.runtime.serialization import State
lazy from wikisense.corpora.dataset import DatasetSpec

NEIGHBOUR_COUNT = 3
MAX_CONTEXT_TOKENS = 200  # on either side
# Tagging dominates the run time, and the nearest noun and verb are rarely further away.
TAGGED_TOKENS = 20
MAX_TITLES = 200_000
# Rounding can decide between two near-equal tags.
TAGGER_TOLERANCE = 0.1
NEAREST_TAGS = {"noun": ("NOUN", "PROPN"), "verb": ("VERB",)}

_MOST_LINKED_TITLES = """
    select sense from senses.candidates
    where lang = %s and sense like '%% %%' and sense not like '%%)'
    group by sense having sum(link_count) > 1
    order by sum(link_count) desc, sense
    limit %s
"""


class _Term(NamedTuple):
    """The stem of a word or the joined stems of a title, and the index of its last token."""

    stem: str
    token: int


class LexicalExtractor(Extractor):
    revision = 2
    state_schema: ClassVar = {
        "tools": build_config_schema(stemmer=Nullable(str), tagger=Nullable(str)),
        "titles": ListOf(str),
    }

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._stem = self.get_stemmer()
        self._surface_titles: list[str] = state["titles"]
        self.probe_tolerance = TAGGER_TOLERANCE if self.config["tagger"] else 0.0

    @cached_property
    def _titles(self) -> PhraseMatcher[None]:
        """Built lazily, as a run on stored features does not use it."""
        titles = [tuple(title.split(" ")) for title in self._surface_titles]
        # As in a link, only the first letter is case-insensitive: "the who" is not "The Who".
        titles += [(first.lower(), *rest) for first, *rest in titles]
        return PhraseMatcher(dict.fromkeys(titles))

    @classmethod
    def resolve_config(cls, dataset: DatasetSpec, argument: str) -> dict[str, Any]:
        language = dataset.language
        return {
            "revision": cls.revision,
            "language": language,
            "stemmer": get_stemmer_name(language),
            "tagger": find_tagger(language),
        }

    @classmethod
    def fit(cls, dataset: DatasetSpec, config: State, jobs: int | None) -> State:
        with dataset.db.connect() as connection:
            titles = connection.execute(_MOST_LINKED_TITLES, [dataset.lang, MAX_TITLES])
            return {"titles": [" ".join(tokenize(t, dataset.language).surfaces) for (t,) in titles]}

    def extract(self, occurrences: Sequence[Occurrence]) -> list[FeatureVector]:
        spans = [(text, *text.get_token_span(start, end)) for text, start, end, _ in occurrences]
        tagger = self.config["tagger"]
        tags = tag_windows(spans, TAGGED_TOKENS, tagger) if tagger and spans else repeat({})
        return list(map(self._extract_features, occurrences, tags, strict=False))

    def _extract_features(self, occurrence: Occurrence, tags: dict[int, str]) -> FeatureVector:
        paragraph, start, end, _ = occurrence
        first, last = paragraph.get_token_span(start, end)
        before = self._extract_terms(paragraph, max(0, first - MAX_CONTEXT_TOKENS), first)[::-1]
        after = self._extract_terms(paragraph, last, last + MAX_CONTEXT_TOKENS)

        local = [f"word={paragraph.text[start:end]}"]
        if last - 1 in tags:
            local.append(f"pos={tags[last - 1]}")
        for side, terms in (("-", before), ("+", after)):
            for distance, (stem, token) in enumerate(terms[:NEIGHBOUR_COUNT], 1):
                local.append(f"word{side}{distance}={stem}")
                if token in tags:
                    local.append(f"pos{side}{distance}={tags[token]}")
            for kind, accepted_tags in NEAREST_TAGS.items():
                stems = [
                    stem
                    for stem, token in terms[:TAGGED_TOKENS]
                    if tags.get(token) in accepted_tags
                ]
                local += [f"{kind}{side}={stem}" for stem in stems[:1]]
        return FeatureVector(local, sorted(term.stem for term in before + after))

    def _extract_terms(self, paragraph: Tokens, first: int, last: int) -> list[_Term]:
        """Return the terms of tokens [first:last], without punctuation."""
        stems = self._stem(paragraph.normalized[first:last])
        for i, j, _ in self._titles.find(paragraph.surfaces[first:last]):
            stems[i:j] = [""] * (j - i - 1) + ["_".join(stems[i:j])]
        return [_Term(stem, i) for i, stem in enumerate(stems, first) if stem and is_word(stem)]

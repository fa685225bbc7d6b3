"""The result for one span of a text."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible sense of a mention, and its probability among the mention's candidates."""

    sense: str
    probability: float
    url: str | None = None
    wikidata_id: str | None = None
    description: str | None = None


@dataclass(frozen=True, slots=True)
class Mention:
    """`text` is the document's `[start:end]`.

    `confidence` is the probability that `best_sense` is correct. Below the threshold, `sense` and
    the fields that describe it are None or empty.
    """

    start: int
    end: int
    text: str
    word: str
    sense: str | None
    confidence: float
    url: str | None = None
    gloss: str | None = None
    # The sense's title in other languages.
    titles: dict[str, str] = field(default_factory=dict)
    best_sense: str | None = None
    # With `explain`: the context words that most support `best_sense`, with their log odds.
    evidence: dict[str, float] | None = None
    wikidata_id: str | None = None
    description: str | None = None
    # Of the articles that contain the form, the fraction that link it. Only a linker sets it.
    link_probability: float | None = None
    # With `top_k`: the most probable candidates, in descending order.
    candidates: list[Candidate] | None = None
    # The probability of `best_sense`, assuming that one of the candidates is correct.
    sense_probability: float | None = None

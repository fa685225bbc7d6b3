"""The four stages of inference: detect, generate candidates, score, abstain.

Every stage takes a batch of sections. Those after detection treat the sections' `spans` in order.
The type parameters let a set of stages pass its own representation from one to the next.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from wikisense.inference.sections import MentionSpan, Section


class SenseMetadata(NamedTuple):
    """The fields of `Mention` that describe a sense."""

    url: str | None = None
    gloss: str | None = None
    titles: Mapping[str, str] | None = None
    wikidata_id: str | None = None
    description: str | None = None


@dataclass(slots=True)
class Prediction:
    """The answer for one span, before the threshold is applied."""

    word: str
    # Senses with their probabilities, in descending order. Empty if there is no candidate.
    ranking: Sequence[tuple[str, float]] = ()
    # The probability that the first sense is correct, given that none may be.
    confidence: float = 0.0
    link_probability: float | None = None
    # Of detected spans that overlap, the one with the highest priority is kept; then the longest.
    priority: float = 0.0


class Answer(NamedTuple):
    """A span that is part of the output."""

    section: Section
    span: MentionSpan
    prediction: Prediction


class MentionDetector(Protocol):
    def detect_spans(self, sections: Sequence[Section]) -> Sequence[list[MentionSpan]]:
        """Return, for each section, the spans that may be mentions. They may overlap."""

    def has_key(self, key: str) -> bool:
        """Return whether a lookup key has candidates."""


class CandidateGenerator[Candidates](Protocol):
    def generate_candidates(self, sections: Sequence[Section]) -> Candidates:
        """Return the candidates of every span. A span that the user gave may have none."""

    def describe_sense(self, word: str, sense: str) -> SenseMetadata:
        """Return the metadata of a sense that is part of the output."""


class Scorer[Candidates, Scores](Protocol):
    def score_candidates(self, sections: Sequence[Section], candidates: Candidates) -> Scores: ...

    def explain_answers(self, answers: Sequence[Answer]) -> Sequence[dict[str, float]]:
        """Return `Mention.evidence` for each answer. Each has at least one candidate."""


class AbstentionModel[Scores](Protocol):
    def predict_answers(
        self, sections: Sequence[Section], scores: Scores
    ) -> Sequence[Prediction | None]:
        """Return one item for each span of the batch. None removes a detected span."""


@dataclass(frozen=True)
class Stages[Candidates, Scores]:
    detector: MentionDetector
    candidate_generator: CandidateGenerator[Candidates]
    scorer: Scorer[Candidates, Scores]
    abstention_model: AbstentionModel[Scores]

    def predict_answers(self, sections: Sequence[Section]) -> Sequence[Prediction | None]:
        """Run the three stages that follow detection."""
        candidates = self.candidate_generator.generate_candidates(sections)
        scores = self.scorer.score_candidates(sections, candidates)
        return self.abstention_model.predict_answers(sections, scores)

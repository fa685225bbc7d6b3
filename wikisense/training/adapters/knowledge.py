"""Adapters of the knowledge-based systems."""

from dataclasses import replace
from pathlib import Path

from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.features.knowledge.roget import read_roget
from wikisense.features.knowledge.wordnet import SENSE_KEY
from wikisense.features.knowledge.wordnet_files import find_wordnet
from wikisense.models.knowledge.base import KnowledgeBased
from wikisense.models.knowledge.categories import Categories
from wikisense.training.adapters.base import SystemAdapter

# A corpus may hold a few other labels, such as U for "unassignable".
MIN_SENSE_KEY_FRACTION = 0.9


class KnowledgeAdapter[SystemT: KnowledgeBased](SystemAdapter[SystemT]):
    def resolve_params(self) -> SystemT:
        dataset, source, has_keys = self.dataset, self.system.source, self._has_sense_keys()
        self.system.require_extras()
        if source == "auto":
            source = "wordnet" if has_keys else "wikipedia"
        if (source == "wordnet") != has_keys:
            raise InvalidArgumentError(
                f"The senses of {dataset.corpus} are {'' if has_keys else 'not '}WordNet's keys, "
                f"such as bank%1:14:00::, so source={source} cannot look them up. Leave it out."
            )
        if source == "wordnet":
            if dataset.language != "en":
                raise InvalidArgumentError(
                    f"WordNet is English, and {dataset.corpus} is in {dataset.lang}. "
                    "Choose a system that learns from examples, such as linear."
                )
            find_wordnet()
        elif self.system.reads_context and not dataset.wiki:
            raise NotFoundError(
                f"The senses of {dataset.corpus} are not WordNet's keys, so they are looked up as "
                f"Wikipedia titles, but no {dataset.lang} wiki is loaded. To load it:\n"
                f"  wikisense build {dataset.lang}"
            )
        return replace(self.system, source=source)

    def _has_sense_keys(self) -> bool:
        if self.dataset.is_wikipedia:
            return False
        query = "select avg((sense ~ %s)::integer) from corpora.examples where corpus = %s"
        with self.dataset.db.connect() as connection:
            [(fraction,)] = connection.execute(query, [SENSE_KEY, self.dataset.corpus])
        return bool(fraction >= MIN_SENSE_KEY_FRACTION)


class CategoriesAdapter(KnowledgeAdapter[Categories]):
    def resolve_params(self) -> Categories:
        if self.system.thesaurus is None:
            return super().resolve_params()
        if self.dataset.language != "en":
            raise InvalidArgumentError(
                f"Roget's Thesaurus is English, and the text is in {self.dataset.language}. "
                "Leave out the thesaurus, to use Wikipedia's categories."
            )
        path = Path(self.system.thesaurus).expanduser()
        read_roget(path)
        return replace(super().resolve_params(), thesaurus=str(path))

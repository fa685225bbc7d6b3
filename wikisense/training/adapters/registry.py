"""Choose a system's adapter."""

from typing import Any

from wikisense.corpora.dataset import DatasetSpec
from wikisense.models.classic.decision_lists import DecisionList, Yarowsky
from wikisense.models.classic.relatives import Relatives
from wikisense.models.knowledge.base import KnowledgeBased
from wikisense.models.knowledge.categories import Categories
from wikisense.models.multilingual.base import Translating
from wikisense.models.multilingual.mu import Mu
from wikisense.models.subsampled import SubsampledEstimator
from wikisense.models.supervised.neural import SupportedNeural
from wikisense.models.system import System
from wikisense.training.adapters.base import SystemAdapter
from wikisense.training.adapters.classic import (
    DecisionListAdapter,
    RelativesAdapter,
    YarowskyAdapter,
)
from wikisense.training.adapters.knowledge import CategoriesAdapter, KnowledgeAdapter
from wikisense.training.adapters.multilingual import MuAdapter, TranslatingAdapter
from wikisense.training.adapters.neural import NeuralAdapter

_ADAPTERS: dict[type, type[SystemAdapter[Any]]] = {
    Categories: CategoriesAdapter,
    DecisionList: DecisionListAdapter,
    KnowledgeBased: KnowledgeAdapter,
    Mu: MuAdapter,
    Relatives: RelativesAdapter,
    SupportedNeural: NeuralAdapter,
    System: SystemAdapter,
    Translating: TranslatingAdapter,
    Yarowsky: YarowskyAdapter,
}


def get_adapter(system: System, dataset: DatasetSpec) -> SystemAdapter[Any]:
    """Return the adapter of the system's nearest class that has one."""
    if isinstance(system, SubsampledEstimator):
        system = system.inner
    adapter_class = next(_ADAPTERS[cls] for cls in type(system).__mro__ if cls in _ADAPTERS)
    return adapter_class(system, dataset)

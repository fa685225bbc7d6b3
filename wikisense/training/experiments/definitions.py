"""Experiment definitions. Each plans a list of steps, and runs none of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

from wikisense.corpora.dataset import DATASET_ROWS, DatasetSpec, to_coarse_grain
from wikisense.errors import InvalidArgumentError
from wikisense.models.multilingual.base import Translating
from wikisense.models.multilingual.mu import Mu
from wikisense.models.subsampled import SubsampledEstimator
from wikisense.models.system import System
from wikisense.runtime.names import DEFAULT_SYSTEM
from wikisense.runtime.serialization import compute_fingerprint
from wikisense.training.adapters.support import require_linked_wikis
from wikisense.training.experiments.context import ExperimentContext, with_overrides
from wikisense.training.experiments.trials import RunConfig

PERCENTS = range(10, 101, 10)
# The thesis uses up to twice the number of reference examples.
RATIO_PERCENTS = range(10, 201, 10)
MAX_COMBINED_LANGUAGES = 6  # 63 combinations


class EvaluationStep(NamedTuple):
    """An evaluation, with its series and x coordinate in the results."""

    system: str
    series: str
    x: float | None
    dataset: DatasetSpec
    run_config: RunConfig


class TranslationCountStep(NamedTuple):
    """A count of the sentences that a system would translate."""

    system: str
    dataset: DatasetSpec
    estimator: Translating


type Step = EvaluationStep | TranslationCountStep


@dataclass(frozen=True)
class ExperimentDefinition:
    title: str
    plan: Callable[[ExperimentContext], Iterator[Step]]
    default_systems: Sequence[str]
    x_label: str | None = None
    # The base class of the systems that it accepts.
    system_class: type = System


def _plan_accuracy(context: ExperimentContext) -> Iterator[EvaluationStep]:
    for config in context.resolve_runnable_systems():
        yield EvaluationStep(config.name, context.dataset.grain, None, context.dataset, config)


def _plan_learning_curve(context: ExperimentContext) -> Iterator[EvaluationStep]:
    for full_config in context.resolve_runnable_systems():
        for percent in PERCENTS:
            subsampled_config = RunConfig(
                full_config.name,
                SubsampledEstimator(full_config.system, percent),
                f"training={percent}%",
            )
            config = full_config if percent == 100 else subsampled_config
            yield EvaluationStep(
                full_config.name, "training examples", percent, context.dataset, config
            )


def _plan_languages(context: ExperimentContext) -> Iterator[EvaluationStep]:
    series = "supporting languages"
    for config in context.resolve_runnable_systems():
        support = config.system.get_params()["support"]
        if len(support) > MAX_COMBINED_LANGUAGES:
            raise InvalidArgumentError(
                f"{len(support)} supporting languages have {2 ** len(support) - 1:,} combinations. "
                f"Choose up to {MAX_COMBINED_LANGUAGES} with `support`."
            )
        yield EvaluationStep(config.name, series, 0, context.dataset, _get_base_config(config))
        for count in range(1, len(support) + 1):
            for subset in combinations(support, count):
                yield EvaluationStep(
                    config.name,
                    series,
                    count,
                    context.dataset,
                    with_overrides(config, support=subset),
                )


def _plan_support_data(context: ExperimentContext) -> Iterator[EvaluationStep]:
    for config in context.resolve_runnable_systems():
        for series, setting, percents in (
            ("of the balanced sample", "support_share", PERCENTS),
            ("of the reference examples", "support_ratio", RATIO_PERCENTS),
        ):
            yield EvaluationStep(config.name, series, 0, context.dataset, _get_base_config(config))
            for percent in percents:
                limited = with_overrides(config, **{setting: percent / 100})
                yield EvaluationStep(config.name, series, percent, context.dataset, limited)


def _plan_no_translation(context: ExperimentContext) -> Iterator[EvaluationStep]:
    for config in context.resolve_runnable_systems():
        support = config.system.get_params()["support"]
        dataset = _exclude_sense_gaps(context.dataset, support)
        # This keeps a run on other senses from being reused.
        condition = f"senses={compute_fingerprint(sorted(dataset.excluded_senses))}"
        for compared in (_get_base_config(config), with_overrides(config, fill_gaps=False)):
            conditioned = replace(compared, condition=condition)
            yield EvaluationStep(conditioned.name, "no sense gaps", None, dataset, conditioned)


def _plan_translations(context: ExperimentContext) -> Iterator[TranslationCountStep]:
    """Plan translation counts, which need no translator."""
    for config in context.systems:
        with context.skip_if_unrunnable(config.name):
            estimator = config.system.with_settings({"support": context.resolve_support()})
            assert isinstance(estimator, Translating)
            if isinstance(estimator, Mu):
                require_linked_wikis(context.dataset, estimator.support)
            yield TranslationCountStep(config.name, context.dataset, estimator)


def _plan_grain(context: ExperimentContext) -> Iterator[EvaluationStep]:
    """Plan both grains on the same examples, for the words that have two or more clusters.

    Excluding the other words also changes accuracy, so a separate series has all words.
    """
    if context.dataset.grain != "fine":
        raise InvalidArgumentError("The experiment grain compares both grains. Leave out `grain`.")
    coarse = to_coarse_grain(context.dataset)
    excluded_articles = coarse.read_excluded_test_articles()
    condition = f"untested={compute_fingerprint(excluded_articles)}" if excluded_articles else ""
    for config in context.resolve_runnable_systems():
        if coarse.words != context.dataset.words:
            yield EvaluationStep(config.name, "fine, all words", None, context.dataset, config)
        fine = replace(config, condition=condition)
        yield EvaluationStep(config.name, "fine", None, replace(coarse, grain="fine"), fine)
        yield EvaluationStep(config.name, "coarse", None, coarse, config)


def _get_base_config(config: RunConfig) -> RunConfig:
    """Return the monolingual system that a multilingual one builds on."""
    assert isinstance(config.system, Translating)
    return RunConfig(config.system.base, config.system.classifier)


def _exclude_sense_gaps(dataset: DatasetSpec, support: Sequence[str]) -> DatasetSpec:
    """Exclude each sense that a supporting wiki lacks, and then the words with only one label."""
    query = f"""
        select word, sense, cluster, (word, sense) in (
            select word, sense from senses.sense_gaps
            where lang = %(lang)s and word = any(%(words)s) and support_lang = any(%(support)s)
        )
        from senses.clusters where {DATASET_ROWS}
    """
    with dataset.db.connect() as connection:
        rows = connection.execute(query, dataset.parameters | {"support": list(support)}).fetchall()
    labels = defaultdict(set)
    for word, sense, cluster, is_gap in rows:
        if not is_gap:
            labels[word].add(sense if dataset.grain == "fine" else cluster)
    words = tuple(word for word in dataset.words if len(labels[word]) > 1)
    if not words:
        raise InvalidArgumentError(
            f"None of these words has two senses with examples in each of {', '.join(support)}. "
            "Choose more words, or fewer languages with `support`."
        )
    gaps = frozenset((word, sense) for word, sense, _, is_gap in rows if is_gap)
    return replace(dataset, words=words, excluded_senses=gaps)


_ALL_SYSTEMS = ("mono", "trans", "mu", DEFAULT_SYSTEM)
_MULTILINGUAL_SYSTEMS = ("trans", "mu")

EXPERIMENTS = {
    "accuracy": ExperimentDefinition("Accuracy", _plan_accuracy, _ALL_SYSTEMS),
    "learning-curve": ExperimentDefinition(
        "Learning curves",
        _plan_learning_curve,
        ("mono", DEFAULT_SYSTEM),
        "Training examples used (%)",
    ),
    "languages": ExperimentDefinition(
        "Number of supporting languages",
        _plan_languages,
        _MULTILINGUAL_SYSTEMS,
        "Supporting languages",
        Translating,
    ),
    "support-data": ExperimentDefinition(
        "Amount of supporting data", _plan_support_data, ("mu",), "Supporting examples (%)", Mu
    ),
    "no-translation": ExperimentDefinition(
        "Training without translation", _plan_no_translation, ("mu",), system_class=Mu
    ),
    "translations": ExperimentDefinition(
        "Sentences translated to train",
        _plan_translations,
        _MULTILINGUAL_SYSTEMS,
        system_class=Translating,
    ),
    "grain": ExperimentDefinition("Fine against coarse senses", _plan_grain, _ALL_SYSTEMS),
}

"""The inputs of an experiment: a dataset, and the systems that can run on it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from wikisense.corpora.dataset import DatasetSpec
from wikisense.errors import InvalidArgumentError, MissingDependencyError, NotFoundError
from wikisense.models.multilingual.base import Translating
from wikisense.training.adapters.support import resolve_support_languages
from wikisense.training.experiments.trials import RunConfig

# These skip one experiment, system or language. Any other error aborts all experiments.
UNRUNNABLE_ERRORS = InvalidArgumentError, MissingDependencyError, NotFoundError


@dataclass
class ExperimentContext:
    dataset: DatasetSpec
    # The user's settings are already applied.
    systems: Sequence[RunConfig]
    support: Sequence[str]
    # If false, an unusable system or supporting language is skipped and recorded in `notes`.
    is_strict: bool
    # Pairs of a skipped item and the reason.
    notes: list[tuple[str, str]] = field(default_factory=list)

    def resolve_runnable_systems(self) -> list[RunConfig]:
        """Return the systems that can run, each with the supporting languages that it can use."""
        configs = []
        for config in self.systems:
            with self.skip_if_unrunnable(config.name):
                configs.append(self._filter_support(config).resolve_params(self.dataset))
        return configs

    def resolve_support(self) -> tuple[str, ...]:
        return resolve_support_languages(self.dataset, self.support)

    @contextmanager
    def skip_if_unrunnable(self, name: str) -> Iterator[None]:
        try:
            yield
        except UNRUNNABLE_ERRORS as error:
            if self.is_strict:
                raise
            self.notes.append((f"without {name}", str(error)))

    def _filter_support(self, config: RunConfig) -> RunConfig:
        if not isinstance(config.system, Translating):
            return config
        usable_langs, errors = [], {}
        for lang in self.resolve_support():
            try:
                with_overrides(config, support=[lang]).resolve_params(self.dataset)
                usable_langs.append(lang)
            except UNRUNNABLE_ERRORS as error:
                errors[lang] = error
        if errors and (self.is_strict or not usable_langs):
            raise next(iter(errors.values()))
        self.notes += [
            (f"without {lang} for {config.name}", str(error)) for lang, error in errors.items()
        ]
        return with_overrides(config, support=usable_langs)


def with_overrides(config: RunConfig, **settings: Any) -> RunConfig:
    return RunConfig(config.name, config.system.with_settings(settings))

"""The adapter of a system that needs only its rows and their features."""

from dataclasses import dataclass

from wikisense.corpora.dataset import DatasetSpec
from wikisense.features.training_set import TrainingSet
from wikisense.models.system import Purpose, System


@dataclass(frozen=True)
class SystemAdapter[SystemT: System]:
    system: SystemT
    dataset: DatasetSpec

    def resolve_params(self) -> System:
        """Reject an unsuitable dataset, and return the system with dataset-dependent settings.

        It runs for every system before any long work starts, so it must be quick.
        """
        return self.system

    def prepare(self, purpose: Purpose, jobs: int | None) -> None:
        """Store what `load_inputs` will read, before any features are computed."""

    def load_inputs(self, data: TrainingSet, purpose: Purpose) -> TrainingSet:
        """Return `data` with the system's additional inputs. It runs once for all folds."""
        return data

    def record(self, purpose: Purpose, run_id: int) -> None:
        """Store a run's statistics for the reports. It must be idempotent."""

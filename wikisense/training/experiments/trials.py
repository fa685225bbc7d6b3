"""The configuration of one run of an experiment."""

from dataclasses import dataclass

from wikisense.training.system_specs import SystemSpec


@dataclass(frozen=True)
class RunConfig(SystemSpec):
    """A system spec with a non-empty variant, so that its run is distinct from a default run."""

    # Identifies any input, other than the system's settings, that affects the results.
    condition: str = ""

    @property
    def variant(self) -> str:
        return " ".join(filter(None, ["experiment", super().variant, self.condition]))

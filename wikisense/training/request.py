"""Split a request into the linker, which has one model per wiki, and the per-word systems."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wikisense.errors import InvalidArgumentError
from wikisense.models.registry import LINKER
from wikisense.runtime.names import WIKIPEDIA, Names, parse_names
from wikisense.training.system_specs import Settings, Systems, SystemSpec, resolve_systems


class SystemRequest(NamedTuple):
    # The linker's supporting wikis. None if the linker was not requested.
    linker_support: list[str] | None
    specs: list[SystemSpec]


def resolve_request(
    systems: Systems,
    settings: Settings | None = None,
    support: Names | None = None,
    *,
    corpus: str = WIKIPEDIA,
    words: Names | None = None,
    grain: str = "fine",
) -> SystemRequest:
    """Each setting, `support` included, goes to the systems that have it."""
    has_estimators = isinstance(systems, Mapping) or hasattr(systems, "fit")
    names = [] if has_estimators or not isinstance(systems, Iterable) else parse_names(systems)
    if LINKER not in names:
        return SystemRequest(None, resolve_systems(names or systems, settings, support))

    names.remove(LINKER)
    settings = dict(settings or {})
    support = settings.pop("support", support)
    for parameter, is_given in (
        ("corpus", corpus != WIKIPEDIA),
        ("words", words is not None),
        ("grain", grain != "fine"),
        ("settings", settings and not names),
    ):
        if is_given:
            raise InvalidArgumentError(
                f"`{parameter}` does not apply to the linker, which learns from all links of a "
                "wiki. Leave it out, or run the linker separately."
            )
    specs = resolve_systems(names, settings, None) if names else []
    if any("support" in spec.system.get_params() for spec in specs):
        specs = resolve_systems(names, settings, support)
    return SystemRequest([] if support is None else parse_names(support), specs)

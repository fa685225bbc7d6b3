"""Optional dependencies."""

import shlex
import sys
from importlib.util import find_spec
lazy from importlib import metadata

lazy from packaging.requirements import Requirement

from wikisense.errors import MissingDependencyError


def require_extra(extra: str, *modules: str) -> None:
    """Raise, with the command that installs `extra`, if one of its top-level modules is missing."""
    if missing := [module for module in modules if not find_spec(module)]:
        raise MissingDependencyError(
            f"This needs the extra {extra!r}, for {', '.join(missing)}. "
            f"{_format_install_hint(extra)}"
        )


def _format_install_hint(extra: str) -> str:
    # Never by wikisense's name: it is in no registry, so that could fetch an unrelated package.
    pip = [sys.executable, "-m", "pip", "install"]
    if not find_spec("pip"):
        pip = ["uv", "pip", "install", "--python", sys.executable]
    if requirements := _list_requirements(extra):
        return f"Run:\n  {shlex.join([*pip, *requirements])}"
    # A checkout that was never installed, or not since it gained the extra.
    return f"In wikisense's directory, run:\n  {shlex.join([*pip, '--editable', f'.[{extra}]'])}"


def _list_requirements(extra: str) -> list[str]:
    """Return an extra's requirements, with those of the extras that it includes."""
    try:
        declared = map(Requirement, metadata.requires("wikisense") or [])
    except metadata.PackageNotFoundError:
        return []
    requirements = []
    for requirement in declared:
        if not requirement.marker or not requirement.marker.evaluate({"extra": extra}):
            continue
        if requirement.name == "wikisense":
            for included_extra in sorted(requirement.extras):
                requirements += _list_requirements(included_extra)
        else:
            requirement.marker = None
            requirements.append(str(requirement))
    return requirements

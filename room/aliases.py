"""Lets a program import a name from where an earlier release had it. `aliases.toml` says where each is now."""

import sys
import tomllib
from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_MODULES: dict[str, str] = _TABLE["modules"]
_NAMES: dict[str, dict[str, str]] = _TABLE["names"]
_PACKAGES = {module.rpartition(".")[0] for module in (*_MODULES, *_NAMES)}


def _moved_name(module: str, name: str) -> Any:
    if place := _NAMES.get(module, {}).get(name):
        place, _, how = place.partition(" ")
        found = resolve_name(place)
        return found() if how == "called" else _worded(found) if how == "worded" else found
    if module in _MODULES and not name.startswith("__"):
        return getattr(import_module(_MODULES[module]), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _worded(function: Callable[..., Any]) -> Callable[..., str | None]:
    """It gave a sentence, where it now gives a message."""
    return wraps(function)(lambda *arguments, **named: (text := function(*arguments, **named)) and str(text))


class _MovedModule(Loader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = lambda name: _moved_name(module.__name__, name)


class _ModuleWithMovedNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _MovedModule().exec_module(module)


class AliasFinder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _MODULES and name not in _NAMES and name not in _PACKAGES:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _MovedModule(), is_package=name in _PACKAGES) if "." in name else None
        spec.loader = _ModuleWithMovedNames(name, spec.origin)
        if name in _PACKAGES and spec.submodule_search_locations is None:
            spec.submodule_search_locations = []
        return spec


def install() -> None:
    sys.meta_path.insert(0, AliasFinder())

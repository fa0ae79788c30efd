"""Refuses a wrong or unknown setting by name, with the nearest right one."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from room.houses.outline import Setting
from room.kernel.rules.messages import Refusal

# TOML has no null.
UNSET = "none"

_KINDS: dict[str, tuple[tuple[type, ...], str]] = {
    "flag": ((bool,), "true or false"),
    "whole": ((int,), "a whole number"),
    "cents": ((int,), "a whole number of cents (500 for 5.00)"),
    "number": ((int, float), "a number"),
    "text": ((str,), "text in quotes"),
    "list": ((list, tuple), "a list"),
    "group": ((dict,), "a table of settings"),
    "mapping": ((dict,), "a table"),
}


def nearest(word: str, known: Sequence[str]) -> str:
    return get_close_matches(word.lower()[:100], known, n=1, cutoff=0)[0]


def checked(outline: Setting, settings: dict[str, Any]) -> dict[str, Any]:
    """The settings with what is unset as None, and with every default spelled out."""
    homes = {path.rpartition(".")[2]: path for path in reversed(list(_paths(outline)))}
    return _group(outline, settings, "", homes)


def _value(setting: Setting, value: Any, path: str, homes: dict[str, str]) -> Any:
    if setting.optional and (value is None or (value == UNSET and UNSET not in _values(setting))):
        return None
    if setting.kind == "choice":
        return _chosen(setting, value, path)
    types, expected = _KINDS[setting.kind]
    if type(value) not in types:
        raise _wrong(path, f"must be {expected}, not {_shown(value)}")
    if setting.kind == "group":
        return _group(setting, value, path, homes)
    if setting.kind != "flag":
        _check_bounds(setting, value, path)
    if setting.item is None:
        return value
    if setting.kind == "mapping":
        kept = {key: entry for key, entry in value.items() if entry != UNSET}
        return {key: _value(setting.item, entry, f"{path}.{key}", homes) for key, entry in kept.items()}
    return [_value(setting.item, entry, f"{path}[{row}]", homes) for row, entry in enumerate(value, 1)]


def _group(group: Setting, given: dict[str, Any], path: str, homes: dict[str, str]) -> dict[str, Any]:
    prefix = f"{path}." if path else ""
    known = [field.key for field in group.fields]
    for key in given:
        if key not in known:
            # It may be a right name, or nearly one, under the wrong heading.
            paths = homes | {name: prefix + name for name in known}
            close = get_close_matches(key.lower()[:100], paths, n=1, cutoff=0.8)
            meant = paths[close[0] if close else nearest(key, known)]
            raise Refusal("unknown_setting", f"There is no setting “{prefix}{key[:60]}”. The nearest is “{meant}”.")
    for field in group.fields:
        if field.required and field.key not in given:
            raise _wrong(prefix + field.key, "is missing")
    return {
        field.key: _value(field, given.get(field.key, field.default), prefix + field.key, homes)
        for field in group.fields
    }


def _paths(group: Setting) -> Iterator[str]:
    for field in group.fields:
        yield field.key
        yield from (f"{field.key}.{below}" for below in _paths(field))


def _values(setting: Setting) -> list[str | int]:
    return [choice.value for choice in setting.choices]


def _chosen(setting: Setting, value: Any, path: str) -> Any:
    values = _values(setting)
    if type(value) in (str, int) and value in values:
        return value
    meant = nearest(str(value), [str(known) for known in values])
    choices = ", ".join(map(str, values))
    raise _wrong(path, f"cannot be {_shown(value)}. The nearest is “{meant}”; the choices are {choices}")


def _check_bounds(setting: Setting, value: Any, path: str) -> None:
    counted = {"text": " characters", "list": " entries", "mapping": " entries"}.get(setting.kind, "")
    size, verb = (len(value), "have") if counted else (value, "be")
    # Written so that a TOML nan fails too.
    if setting.least is not None and not size >= setting.least:
        raise _wrong(path, f"must {verb} at least {setting.least:,}{counted}, not {_shown(size)}")
    if setting.most is not None and not size <= setting.most:
        raise _wrong(path, f"must {verb} at most {setting.most:,}{counted}, not {_shown(size)}")


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return f"“{value[:60]}”"
    if isinstance(value, bool):
        return str(value).lower()
    return {dict: "a table", list: "a list", type(None): "empty"}.get(type(value)) or str(value)[:60]


def _wrong(path: str, problem: str) -> Refusal:
    return Refusal("bad_setting", f"The setting “{path}” {problem}.")

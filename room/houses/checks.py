"""Refuses a wrong or unknown setting by name, with the nearest right one."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from room.houses.outline import Setting
from room.kernel.rules.messages import MAX_AMOUNT, Refusal, Text, message

# TOML has no null.
UNSET = "none"

_KINDS: dict[str, tuple[type, ...]] = {
    "flag": (bool,),
    "whole": (int,),
    "cents": (int,),
    "number": (int, float),
    "text": (str,),
    "list": (list, tuple),
    "group": (dict,),
    "mapping": (dict,),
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
    if type(value) not in _KINDS[setting.kind]:
        raise Refusal(
            "bad_setting.kind", setting=path, expected=message(f"setting_kind.{setting.kind}"), given=_shown(value)
        )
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
            setting = prefix + key[:60]
            raise Refusal("unknown_setting", setting=setting, meant=meant)
    for field in group.fields:
        if field.required and field.key not in given:
            raise Refusal("bad_setting.missing", setting=prefix + field.key)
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
    raise Refusal("bad_setting.choice", setting=path, given=_shown(value), meant=meant, choices=list(map(str, values)))


def _check_bounds(setting: Setting, value: Any, path: str) -> None:
    measure = {"text": "characters", "list": "entries", "mapping": "entries"}.get(setting.kind, "number")
    size = value if measure == "number" else len(value)
    # Written so that a TOML nan fails too.
    if setting.least is not None and not size >= setting.least:
        raise Refusal(f"bad_setting.least_{measure}", setting=path, limit=setting.least, given=_shown(size))
    most = MAX_AMOUNT if setting.most is None else setting.most
    if not size <= most:
        raise Refusal(f"bad_setting.most_{measure}", setting=path, limit=most, given=_shown(size))


def _shown(value: Any) -> Text:
    if isinstance(value, str):
        return f"“{value[:60]}”"
    if isinstance(value, bool):
        return str(value).lower()
    kind = {dict: "mapping", list: "list", type(None): "empty"}.get(type(value))
    return message(f"setting_kind.{kind}") if kind else str(value)[:60]

"""Writes the tables of docs/house-rules.md from the settings: `python -m tests.support.settings_reference`."""

import json
from pathlib import Path

from room.houses.files import outline

PAGE = Path(__file__).parents[2] / "docs" / "house-rules.md"
MARK = "<!-- What follows is written by `python -m tests.support.settings_reference`. -->\n"
KINDS = {"flag": "true or false", "cents": "cents", "text": "text", "group": "a table", "mapping": "a table by name"}


def values(setting):
    if setting.kind == "choice":
        said = "<br>".join(f"`{choice.value}`: {choice.label}" for choice in setting.choices)
    elif setting.kind == "list":
        said = "a list of tables" if setting.item.kind == "group" else f"a list of:<br>{values(setting.item)}"
    elif setting.kind in KINDS:
        said = KINDS[setting.kind]
    else:
        bounded = setting.most is not None and setting.most < 10**9
        said = f"{setting.least or 0:,} to {setting.most:,}" if bounded else f"{setting.least or 0:,} or more"
    return said + ', or `"none"`' * setting.optional


def default(setting):
    if setting.required:
        return "required"
    written = json.dumps("none" if setting.default is None else setting.default, ensure_ascii=False)
    return f"`{written}`" if len(written) < 40 and "{" not in written else "see `tda`"


def tables(group, path, seen, is_list=False):
    """A group that has the same settings as an earlier one points to it."""
    yield f"\n{'###' if '.' in path else '##'} `{f'[[{path}]]' if is_list else f'[{path}]'}`\n"
    first = seen.setdefault(repr(group.fields), path)
    if first != path:
        yield f"As [`{first}`](#{first.replace('.', '')})."
        return
    yield "| Setting | Meaning | Values | Default |\n|---|---|---|---|"
    for field in group.fields:
        meaning = f"{field.title}. {field.description}".strip()
        yield f"| `{field.key}` | {meaning} | {values(field)} | {default(field)} |"
    for field in group.fields:
        if (inner := field.item or field).kind == "group":
            yield from tables(inner, f"{path}.{field.key}", seen, field.kind == "list")


def page():
    seen = {}
    lines = [line for section in outline().fields for line in tables(section, section.key, seen)]
    return PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")

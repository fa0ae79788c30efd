"""The shapes that programs and stored files rely on, and what would break them."""

import argparse
from importlib import import_module

import msgspec

from room.kernel.registry import registry
from room.kernel.rules.record import Body
from room.server.cli.main import COMMANDS
from room.server.consumers import Send, Unwatch, Watch
from room.server.schema import openapi

_REF = "#/components/schemas/{name}"
_WORDS = ("title", "description", "labels", "examples")


def _plain(node, names=False):
    """Without the words for people, which may change freely."""
    if isinstance(node, dict):
        kept = {key: value for key, value in node.items() if names or key not in _WORDS}
        return {
            key: value if key == "default" and not names else _plain(value, key == "properties" and not names)
            for key, value in kept.items()
        }
    return [_plain(value) for value in node] if isinstance(node, list) else node


def _flags(module):
    parser = argparse.ArgumentParser()
    import_module(module).add_arguments(parser)
    return sorted(flag for action in parser._actions for flag in action.option_strings)


def current_shapes():
    """`read` is what Cardspeak must keep accepting, and `written` is what it must keep giving."""
    api = openapi()
    read = {f"event {name} {event.schema}": event for name, event in registry.events.items()}
    # An earlier schema that has no upcast must read as it is.
    read |= {
        f"event {name} {schema}": event
        for name, event in registry.events.items()
        for schema in range(max(event.upcasts, default=0) + 1, event.schema)
    }
    read |= {f"house {name}": section.settings for name, section in registry.rule_sections.items()}
    read |= {f"socket {one.__name__}": one for one in (Send, Watch, Unwatch)} | {"event body": Body}
    stored, stored_parts = msgspec.json.schema_components(read.values(), ref_template=_REF)
    parts = api["components"]["schemas"]
    wire_read, written = {}, {}
    for path, methods in api["paths"].items():
        for method, operation in methods.items():
            route, parameters = f"{method.upper()} {path}", operation.get("parameters", [])
            wire_read[f"{route} query"] = {
                "type": "object",
                "properties": {one["name"]: one["schema"] for one in parameters},
                "required": [one["name"] for one in parameters if one.get("required")],
            }
            for content in operation.get("requestBody", {}).get("content", {}).values():
                wire_read[f"{route} body"] = content["schema"]
            for content in operation["responses"].get("200", {}).get("content", {}).values():
                written[route] = content["schema"]
    written |= {f"answer {name}": schema for name, schema in parts["Answers"]["properties"].items()}
    roles = {f"command {name}": handler.roles for name, handler in registry.handlers.items() if handler.on_the_wire}
    roles |= {f"view {name}": view.roles for name, view in registry.views.items()}
    listed = {name: sorted(admitted) for name, admitted in roles.items()}
    listed |= {f"cardspeak {name}": _flags(module) for name, (module, _) in COMMANDS.items()}
    return msgspec.json.decode(
        msgspec.json.encode(
            {
                "stored": {"shapes": _plain(dict(zip(read, stored, strict=True))), "parts": _plain(stored_parts, True)},
                "read": {"shapes": _plain(wire_read)},
                "written": {"shapes": _plain(written)},
                "parts": _plain(parts, True),
                "listed": listed,
            }
        )
    )


class _Comparison:
    def __init__(self, old_parts, new_parts, *, reading):
        self.old_parts, self.new_parts, self.reading = old_parts, new_parts, reading
        self._known = {}

    def breaks(self, old, new):
        """Each way in which `new` lets down someone who relies on `old`."""
        pair = (old.get("$ref"), new.get("$ref"))
        if None in pair:
            return self._choices(self._ways(old, self.old_parts), self._ways(new, self.new_parts))
        if pair not in self._known:
            self._known[pair] = []  # a shape may hold itself
            self._known[pair] = self._shape(self._part(old, self.old_parts), self._part(new, self.new_parts))
        return self._known[pair]

    @staticmethod
    def _part(schema, parts):
        return parts[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    def _ways(self, schema, parts):
        return schema.get("anyOf") or schema.get("oneOf") or [schema]

    def _choices(self, olds, news):
        def tag(schema, parts):
            part = self._part(schema, parts)
            return part.get("type", "enum"), str(part.get("properties", {}).get("type", {}).get("enum"))

        was = {tag(one, self.old_parts): one for one in olds}
        now = {tag(one, self.new_parts): one for one in news}
        lost = was.keys() - now.keys() if self.reading else now.keys() - was.keys()
        found = [f" {'no longer takes' if self.reading else 'may now be'} {' '.join(one)}" for one in sorted(lost)]
        for key in was.keys() & now.keys():
            both_named = "$ref" in was[key] and "$ref" in now[key]
            parts = self._part(was[key], self.old_parts), self._part(now[key], self.new_parts)
            found += self.breaks(was[key], now[key]) if both_named else self._shape(*parts)
        return found

    def _shape(self, old, new):
        if "oneOf" in old:
            return self._choices(old["oneOf"], new.get("oneOf", []))
        found = []
        for name, field in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                found.append(f".{name} is gone")
                continue
            found += [f".{name}{way}" for way in self.breaks(field, new["properties"][name])]
            if (
                self.reading
                and "default" in field
                and not _holds(new["properties"][name].get("default"), field["default"])
            ):
                found.append(f".{name} has another default")
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
                found += [f"[]{way}" for way in self.breaks(old[key], new[key])]
        if not self.reading:
            return found
        found += [f".{name} is now required" for name in {*new.get("required", ())} - {*old.get("required", ())}]
        found += [f" no longer takes {one!r}" for one in old.get("enum", ()) if one not in new.get("enum", [one])]
        for bounds, sign in ((("minimum", "minLength", "minItems"), 1), (("maximum", "maxLength", "maxItems"), -1)):
            tighter = [key for key in bounds if key in new and (key not in old or sign * (new[key] - old[key]) > 0)]
            found += [f" has a tighter {key}" for key in tighter]
        return found + [" has another pattern"] * (new.get("pattern", old.get("pattern")) != old.get("pattern"))


def _holds(new, old):
    """A default may gain fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and _holds(new[key], value) for key, value in old.items())
    return new == old


def _is_upcast(name):
    what, _, rest = name.partition(" ")
    type_name, _, schema = rest.partition(" ")
    return (
        what == "event"
        and type_name in registry.events
        and int(schema) <= max(registry.events[type_name].upcasts, default=0)
    )


def breaking_changes(old, new):
    found = []
    for group in ("stored", "read", "written"):
        parts = [shapes[group].get("parts", shapes["parts"]) for shapes in (old, new)]
        comparison = _Comparison(*parts, reading=group != "written")
        for name, shape in old[group]["shapes"].items():
            if name in new[group]["shapes"]:
                found += [name + way for way in comparison.breaks(shape, new[group]["shapes"][name])]
            elif not _is_upcast(name):
                found.append(f"{name} is gone")
    for name, listed in old["listed"].items():
        found += [f"{name} no longer takes {one}" for one in listed if one not in new["listed"].get(name, ())]
    return sorted(set(found))

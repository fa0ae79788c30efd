"""Puts msgspec's types into the OpenAPI document, from which the screens' TypeScript types are made."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from drf_spectacular.generators import SchemaGenerator

from room.kernel.registry import registry
from room.kernel.routes import STRUCT, schema_of


@cache
def openapi() -> dict[str, Any]:
    document: dict[str, Any] = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return document


def describe_structs(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    handlers = {name: handler for name, handler in sorted(registry.handlers.items()) if handler.on_the_wire}
    # Indexes for typed clients: each command's answer, and each view's parameters and data.
    indexes = {
        "Command": {"oneOf": [schema_of(handler.command_type) for handler in handlers.values()]},
        "Answers": _object({name: schema_of(handler.answer_type) for name, handler in handlers.items()}),
        "Views": _object(
            {
                name: _object({"params": schema_of(view.params_type), "data": schema_of(view.data_type)})
                for name, view in sorted(registry.views.items())
            }
        ),
    }
    types = list(dict.fromkeys(_types_in([result, indexes])))
    schemas, components = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
    for component in components.values():
        # What the server writes has every field; only what it reads may leave one out.
        if component.get("type") == "object" and component.get("additionalProperties") is not False:
            component["required"] = list(component.get("properties", ()))
    for name, component in components.items():
        for field, shape in component.get("properties", {}).items() if name != "Message" else ():
            # A view words the messages in it.
            if shape.get("anyOf") == [{"type": "string"}, {"$ref": "#/components/schemas/Message"}]:
                component["properties"][field] = {"type": "string"}
    components["SentCommand"]["properties"]["command"] = {"$ref": "#/components/schemas/Command"}

    def resolved(node: Any) -> Any:
        if isinstance(node, dict):
            if STRUCT in node:
                return schemas[types.index(node[STRUCT].type)]
            return {key: resolved(value) for key, value in node.items()}
        return [resolved(value) for value in node] if isinstance(node, list) else node

    result["components"] = {
        "schemas": dict(sorted((components | indexes).items())),
        "securitySchemes": {"session": {"type": "http", "scheme": "bearer"}},
    }
    result["security"] = [{"session": []}]
    document: dict[str, Any] = resolved(result)
    return document


def _types_in(node: Any) -> Iterator[Any]:
    if isinstance(node, dict) and STRUCT in node:
        yield node[STRUCT].type
    elif isinstance(node, dict | list):
        for value in node.values() if isinstance(node, dict) else node:
            yield from _types_in(value)


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}

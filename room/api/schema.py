"""Puts msgspec's types into the OpenAPI document, from which the screens' TypeScript types are made."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import OpenApiParameter, extend_schema

from room.api.responses import STATUS, STATUS_OF_A_RULE
from room.registry import HANDLERS, VIEWS
from room.wire import Refused

F = TypeVar("F", bound=Callable[..., Any])

_MARK = "x-struct"
_TYPES: list[Any] = []
_REFUSALS = sorted({STATUS_OF_A_RULE, *STATUS.values()} - {500})
_FILE = {"type": "string", "format": "binary"}


@cache
def openapi() -> dict[str, Any]:
    document: dict[str, Any] = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return document


def _marked(type_: Any) -> dict[str, Any]:
    _TYPES.append(type_)
    return {_MARK: len(_TYPES) - 1}


def documented(
    name: str, *, takes: Any = None, query: Any = None, gives: Any = None, about: str = ""
) -> Callable[[F], F]:
    """Describes a route's method. `takes` and `gives` are types, or `bytes` for a file; `query` is a Struct."""
    request = None
    if takes is not None:
        request = {"application/octet-stream": _FILE} if takes is bytes else {"application/json": _marked(takes)}
    responses: dict[Any, Any] = dict.fromkeys(_REFUSALS, _marked(Refused))
    if gives is None:
        responses[204] = None
    else:
        responses |= {(200, "*/*"): _FILE} if gives is bytes else {200: _marked(gives)}
    parameters = [
        OpenApiParameter(field.encode_name, _marked(field.type), required=field.required)
        for field in (msgspec.structs.fields(query) if query else ())
    ]
    return extend_schema(
        operation_id=name, description=about or None, request=request, responses=responses, parameters=parameters
    )


def describe_structs(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    handlers = {name: handler for name, handler in sorted(HANDLERS.items()) if handler.on_the_wire}
    # Indexes for typed clients: each command's answer, and each view's parameters and data.
    indexes = {
        "Command": {"oneOf": [_marked(handler.command_type) for handler in handlers.values()]},
        "Answers": _object({name: _marked(handler.answer_type) for name, handler in handlers.items()}),
        "Views": _object(
            {
                name: _object({"params": _marked(view.params_type), "data": _marked(view.data_type)})
                for name, view in sorted(VIEWS.items())
            }
        ),
    }
    schemas, components = msgspec.json.schema_components(_TYPES, ref_template="#/components/schemas/{name}")
    for component in components.values():
        # What the server writes has every field; only what it reads may leave one out.
        if component.get("type") == "object" and component.get("additionalProperties") is not False:
            component["required"] = list(component.get("properties", ()))
    components["SentCommand"]["properties"]["command"] = {"$ref": "#/components/schemas/Command"}

    def resolved(node: Any) -> Any:
        if isinstance(node, dict):
            return schemas[node[_MARK]] if _MARK in node else {key: resolved(value) for key, value in node.items()}
        return [resolved(value) for value in node] if isinstance(node, list) else node

    result["components"] = {
        "schemas": dict(sorted((components | indexes).items())),
        "securitySchemes": {"session": {"type": "http", "scheme": "bearer"}},
    }
    result["security"] = [{"session": []}]
    document: dict[str, Any] = resolved(result)
    return document


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}

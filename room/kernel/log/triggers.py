"""The database's own refusal to change or remove an event. Migrations install it."""

from typing import Any

_REFUSAL = "The event log is append-only"

_SQLITE = [
    *(
        f"CREATE TRIGGER IF NOT EXISTS log_event_no_{verb.lower()} BEFORE {verb} ON log_event"
        f" BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"
        for verb in ("UPDATE", "DELETE")
    ),
    # INSERT OR REPLACE deletes without firing a delete trigger.
    "CREATE TRIGGER IF NOT EXISTS log_event_no_replace BEFORE INSERT ON log_event WHEN EXISTS"
    " (SELECT 1 FROM log_event WHERE id = NEW.id OR (stream = NEW.stream AND version = NEW.version))"
    f" BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END",
]

_POSTGRESQL = [
    "CREATE OR REPLACE FUNCTION log_event_refuse() RETURNS trigger LANGUAGE plpgsql AS"
    f" $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{_REFUSAL}'; END $$",
    "CREATE OR REPLACE TRIGGER log_event_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON log_event"
    " FOR EACH STATEMENT EXECUTE FUNCTION log_event_refuse()",
]


def install(apps: Any, schema_editor: Any) -> None:
    for statement in _SQLITE if schema_editor.connection.vendor == "sqlite" else _POSTGRESQL:
        schema_editor.execute(statement, None)

"""Who is asking, and the groups of roles that commands and views admit."""

from typing import Literal, get_args

from room.kernel.rules.messages import Frozen, Refusal, message

StaffRole = Literal["owner", "director", "dealer", "captain", "cashier", "auditor"]
# A viewer is a TV, or anyone who has its link. A player is a phone that has claimed their record.
# The system is a timer or the command line.
Role = Literal[StaffRole, "viewer", "system", "player"]
Roles = frozenset[str]

SYSTEM_ONLY: Roles = frozenset()
OWNER: Roles = frozenset({"owner"})
FLOOR: Roles = OWNER | {"director"}
AT_ONE_TABLE: Roles = frozenset({"dealer", "captain"})
DEALING: Roles = FLOOR | AT_ONE_TABLE
DESK: Roles = FLOOR | {"cashier"}
AUDIT: Roles = FLOOR | {"auditor"}
OFFICE: Roles = DESK | AUDIT
STAFF: Roles = frozenset(get_args(StaffRole))
EVERYONE: Roles = STAFF | {"viewer"}
# In no other group: what a player may see or do is granted one by one.
A_PLAYER: Roles = frozenset({"player"})


class Actor(Frozen):
    role: Role
    name: str
    staff: str | None = None
    device: str | None = None
    # The table that this actor's tablet is paired to.
    table: str | None = None
    # The record that this actor's phone has claimed.
    player: str | None = None


SYSTEM = Actor("system", "Cardspeak")


def admit(actor: Actor, roles: Roles, table: str | None, *, writing: bool) -> None:
    """A dealer writes to their own table alone, and reads no other."""
    if actor.role == "system":
        return
    if actor.role not in roles:
        raise Refusal("forbidden.role", role=message(f"role.{actor.role}"))
    if actor.role in AT_ONE_TABLE and (writing or table) and (table is None or table != actor.table):
        raise Refusal("not_your_table.tablet")


def keep_to_own_record(actor: Actor, asked: object) -> None:
    """A player's command or view that names a player must name them."""
    if actor.role == "player" and getattr(asked, "player", actor.player) != actor.player:
        raise Refusal("forbidden.record")

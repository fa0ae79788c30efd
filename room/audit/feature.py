"""Seals, packs, reports, verifying and backups."""

from pathlib import Path

from room.audit import backup_commands, commands, projections, views
from room.audit.formats import PACK_EXPORTS
from room.audit.reports.conduct import CONDUCT_REPORTS
from room.audit.reports.corrections import CORRECTION_REPORTS
from room.audit.reports.players import PLAYER_REPORTS
from room.audit.reports.prizes import PRIZE_REPORTS
from room.audit.reports.room import ROOM_REPORTS
from room.audit.reports.rules import RULE_REPORTS
from room.audit.streams import AUDIT_TRAIL, BACKUPS
from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import AUDIT, EVERYONE, FLOOR, OWNER, SYSTEM_ONLY
from room.kernel.streams import ROOM

feature = Feature(
    streams=[AUDIT_TRAIL, BACKUPS],
    commands=[
        command(commands.start_keys, roles=SYSTEM_ONLY, about=AUDIT_TRAIL),
        command(commands.rotate_key, roles=OWNER, about=AUDIT_TRAIL),
        command(commands.make_seal, roles=FLOOR, about=AUDIT_TRAIL),
        command(commands.make_requested_seal, roles=SYSTEM_ONLY, about=AUDIT_TRAIL),
        command(commands.record_export, roles=AUDIT, about=AUDIT_TRAIL, on_the_wire=False),
        command(commands.set_tax_threshold, roles=OWNER, about=AUDIT_TRAIL),
        command(commands.set_retention, roles=OWNER, about=AUDIT_TRAIL),
        command(commands.set_day_end, roles=OWNER, about=ROOM),
        command(backup_commands.plan_backups, roles=OWNER, about=BACKUPS),
        command(backup_commands.request_backup, roles=OWNER, about=BACKUPS),
        command(backup_commands.begin_backup, roles=SYSTEM_ONLY, about=BACKUPS),
        command(backup_commands.end_backup, roles=SYSTEM_ONLY, about=BACKUPS),
    ],
    reactions=[backup_commands.back_up_after_a_night],
    projectors=[projections.note_sealed_heads],
    views=[
        view("seal", views.latest_seal, roles=EVERYONE),
        view("audit-settings", views.audit_settings, roles=AUDIT),
        view("backups", views.backups, roles=OWNER),
    ],
    routes="room.audit.urls",
    reports=[
        CONDUCT_REPORTS,
        CORRECTION_REPORTS,
        PLAYER_REPORTS,
        PRIZE_REPORTS,
        ROOM_REPORTS,
        RULE_REPORTS,
        PACK_EXPORTS,
    ],
    messages=[Path(__file__).with_name("messages.toml")],
)

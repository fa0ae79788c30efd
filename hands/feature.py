"""One table: its hands, its button, undo, penalties, rulings and replay."""

from pathlib import Path

from hands import projections
from hands.commands import dealing, penalties, rulings
from hands.reports.histories import HISTORY_REPORTS
from hands.reports.leads import LEAD_REPORTS
from hands.reports.table import TABLE_REPORTS
from hands.rules.hand.commands import DEALER_COMMANDS, ForceClock, RunOutClock
from hands.rules.hand.settings import HandRules
from hands.rules.table import commands
from hands.rules.table.commands import RULINGS
from hands.rules.table.settings import TableRules
from hands.streams import TABLE
from hands.views import floor, lists, practice, replay, table, tablet
from hands.views import penalties as penalties_views
from room.kernel.features import Feature, RuleSection, command, view
from room.kernel.rules.roles import AUDIT, DEALING, FLOOR, STAFF, SYSTEM_ONLY

feature = Feature(
    streams=[TABLE],
    commands=[
        command(dealing.start_hand, roles=DEALING, about=TABLE, saw=True),
        command(dealing.play_hand, *DEALER_COMMANDS, roles=DEALING, about=TABLE, saw=True),
        command(dealing.play_hand, ForceClock, roles=FLOOR, about=TABLE, saw=True),
        command(dealing.play_hand, RunOutClock, roles=SYSTEM_ONLY, about=TABLE),
        command(dealing.undo_tap, roles=DEALING, about=TABLE, saw=True),
        command(dealing.redo_tap, roles=DEALING, about=TABLE, saw=True),
        command(dealing.mend_hand, roles=DEALING, about=TABLE, saw=True),
        command(
            dealing.correct_stack,
            commands.RecountStack,
            commands.ReportHiddenChips,
            commands.CatchUp,
            roles=DEALING,
            about=TABLE,
            saw=True,
        ),
        command(dealing.correct_stack, commands.UndoNote, roles=DEALING, about=TABLE),
        command(dealing.place_button, roles=DEALING, about=TABLE),
        command(dealing.mark_away, roles=DEALING, about=TABLE),
        command(
            dealing.note,
            commands.SwitchTapping,
            commands.MarkBack,
            commands.ReportDodgedBlind,
            commands.CallFloor,
            commands.CloseFloorCall,
            roles=DEALING,
            about=TABLE,
        ),
        command(penalties.give_or_lift, roles=FLOOR, about=TABLE),
        command(penalties.withdraw, roles=FLOOR, about=TABLE),
        command(rulings.rule, *RULINGS, roles=FLOOR, about=TABLE, saw=True),
    ],
    projectors=[
        projections.table_opened,
        projections.table_changed,
        projections.hand_started,
        projections.hand_ended,
        projections.hand_taken_back,
        projections.hand_corrected,
        projections.ruling_made,
        projections.penalty_changed,
    ],
    views=[
        view("floor-calls", floor.floor_calls, roles=FLOOR, every_ms=250),
        view("table-rules", floor.table_rules, roles=STAFF, about=TABLE, every_ms=60_000),
        view("rulings", floor.ruling_list, roles=AUDIT, about=TABLE, every_ms=2000),
        view("ruling", floor.incident_report, roles=AUDIT, about=TABLE, every_ms=2000),
        view("tables", lists.tables, roles=STAFF, every_ms=1000),
        view("table-hands", lists.table_hands, roles=STAFF, about=TABLE, every_ms=500),
        view("penalties", penalties_views.penalty_history, roles=AUDIT, about=TABLE, every_ms=1000),
        view("practice-table", practice.practice_table, roles=STAFF),
        view("replay", replay.replay, roles=STAFF, about=TABLE, every_ms=250),
        view("table", table.table_view, roles=STAFF, about=TABLE, from_states=True),
        view("table-for-tablet", tablet.table_for_tablet, roles=STAFF, about=TABLE, from_states=True),
    ],
    rule_sections=[RuleSection("hand", "The hand", HandRules), RuleSection("table", "The table", TableRules)],
    reports=[HISTORY_REPORTS, LEAD_REPORTS, TABLE_REPORTS],
    messages=[Path(__file__).with_name("messages.toml"), Path(__file__).parent / "formats/messages.toml"],
)

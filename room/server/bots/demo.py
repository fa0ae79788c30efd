"""The room of `cardspeak serve --demo`: a tournament in the middle of a hand, and a cash game beside it."""

from django.db import transaction

from hands.rules.hand import commands as hand
from hands.rules.hand.engine import options
from hands.rules.table.commands import StartHand
from hands.streams import TABLE
from room.kernel.rules.messages import Refusal
from room.kernel.work import wall_clock_ms
from room.players.rules.player import AddPlayer
from room.server.bots import jackpots
from room.server.bots.cash import start_cash_room
from room.server.bots.dealer import play_hand
from room.server.bots.past import DAY_MS, play_past
from room.server.bots.simulation import Simulation
from room.staff import signing_in, tokens
from room.staff.routes.links import opening_path
from room.staff.rules.staff import AddStaff, ConfigureRoom
from tournaments.rules import commands as c
from tournaments.streams import TOURNAMENT

PLAYERS = (
    "Ada Brandt, Bao Costa, Cruz Dubois, Dara Eze, Émile Fox, Femi Grün, Gus Haddad, Hana Ito, Ivo Jensen, Jo Kowal, "
    "Kai Lund, Lena Mehta, Mo Núñez, Noor Okafor, Otto Park, Pia Abara, Quin Rossi, Rosa Silva"
)
HANDS_A_TABLE = 3
UNDER_WAY_MS = 8 * 60_000


def set_up(past_days: int = 30) -> dict[str, str]:
    """Returns the address of each screen, by a label for it."""
    sim = Simulation(seed=1, start_ms=wall_clock_ms() - (past_days + 1) * DAY_MS)
    sim.do(ConfigureRoom("Demo Card Room", "UTC", "USD"))
    owner = sim.do(AddStaff("Demo Owner", "owner", password=tokens.new_token())).staff
    pin = f"{sim.random.randrange(10_000):04}"
    sim.do(AddStaff("Demo Dealer", "dealer", pin=pin))
    with transaction.atomic():
        play_past(sim, past_days)
    sim.now_ms = wall_clock_ms() - UNDER_WAY_MS

    tournament = sim.do(c.CreateTournament("assiniboia", tables=2)).tournament
    for name in PLAYERS.split(", "):
        player = sim.do(AddPlayer(name, id_seen_age=21)).player
        sim.do(c.EnterTournament(tournament, player))
        jackpots.opt_in(sim, tournament, player)
    sim.do(c.StartTournament(tournament))
    tables = list(sim.state(TOURNAMENT, tournament).tables)
    for table in tables:
        _deal_a_few_hands(sim, table)
    start_cash_room(sim)

    session = signing_in.open_session(signing_in.Visitor("the demo's links"), owner, "code")
    screens = {
        "The director's screen, which leads to all the others": f"/director/{tournament}",
        "The dealer's tablet": f"/dealer/{tables[0]}",
        "Replay": f"/replay/{tables[0]}",
        "The desk": "/desk",
        "Cash games": "/cash",
        "The manager's month": "/manager",
        "Audit": "/audit",
    }
    viewer = tokens.viewer_key(signing_in.current_room())
    code, _ = signing_in.issue_pairing_code(sim.staff("owner", name="Demo Owner"), tables[1])
    return {
        **{label: opening_path(session, path) for label, path in screens.items()},
        "The TV": opening_path(viewer, f"/display/{tournament}"),
        "A player's phone": opening_path(viewer, f"/play/{tournament}"),
        f"To pair a real tablet, within ten minutes (Demo Dealer's PIN is {pin})": f"/pair#{code}",
    }


def _deal_a_few_hands(sim: Simulation, table: str) -> None:
    dealer = sim.staff("dealer", name="Demo Dealer", table=table)
    try:
        for _ in range(HANDS_A_TABLE):
            play_hand(sim, table, cards=1.0, seconds_a_tap=2)
        sim.do(StartHand(table), dealer)
    except Refusal:
        return  # the table is waiting for a rebuy or a move, which is a demonstration too
    deal = sim.state(TABLE, table).running
    turn = options(deal.hand).turns[1] if deal else None
    if turn and turn.raise_to:
        sim.do(hand.Raise(table, turn.seat, turn.raise_to.minimum), dealer)

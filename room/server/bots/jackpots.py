"""How simulated players and staff treat a jackpot: most opt in, and every good claim is approved and paid."""

from jackpots import pools
from jackpots.rules import claims, funding
from jackpots.rules.commands import ApproveClaim, EnterJackpot, PayJackpot, RefuseClaim
from jackpots.streams import JACKPOT
from room.kernel.rules.messages import Refusal
from room.server.bots.simulation import Simulation
from tournaments.loading import TournamentReader
from tournaments.rules.entries import entry_is_open

SHARE_WHO_OPT_IN = 0.8


def opt_in(sim: Simulation, tournament: str, player: str) -> None:
    reader = sim.reader()
    live = TournamentReader(reader, tournament)
    for id, jackpot in pools.of_house(reader, live.t.table_rules.house).items():
        on_offer = jackpot.plays(tournament) and jackpot.terms_of(tournament).entry_fee_cents
        closed = funding.entry_refusal(jackpot, tournament, entry_is_open(live))
        if not on_offer or closed or player in jackpot.games[tournament].entries:
            continue
        if sim.random.random() < SHARE_WHO_OPT_IN:
            sim.do(EnterJackpot(id, tournament, player), sim.staff("cashier"))


def settle_claims(sim: Simulation) -> None:
    for id, jackpot in pools.of_room(sim.reader()).items():
        for number in jackpot.claims:
            _decide(sim, id, number)
        for claim in sim.state(JACKPOT, id).claims.values():
            if claim.status == "approved":
                sim.do(PayJackpot(id, claim.number), sim.staff("cashier"))


def _decide(sim: Simulation, id: str, number: int) -> None:
    jackpot = sim.state(JACKPOT, id)
    claim = jackpot.claims[number]
    if claim.status != "open" or not claim.verdict.qualifies or (claim.window and sim.now_ms < claim.window.until_ms):
        return
    together = tuple(other.number for other in claims.simultaneous_with(jackpot, claim))
    try:
        sim.do(ApproveClaim(id, number, "Checked by replay", together, from_what_is_left=True), sim.staff("director"))
    except Refusal as refusal:
        sim.do(RefuseClaim(id, number, refusal.message), sim.staff("director"))

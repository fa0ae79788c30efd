"""Opens a year of a 20-table room, beside the year before.

The projections are filled directly, since playing two years would take days. Each table runs 16 hours a day, with two
dealers an hour, 40 sessions and 15 waits a day and three shifts, and there are 10,000 players and a daily tournament.
"""

import tempfile
import time
from datetime import date
from statistics import median

DAYS, TABLES, PLAYERS, DEALERS = 730, 20, 10_000, 60
HOUR_MS, DAY_MS = 3_600_000, 86_400_000
FROM_MS = 1_704_153_600_000  # 2024-01-02


def main():
    with tempfile.TemporaryDirectory() as data:
        from room.server.cli.console import open_room

        open_room(data, create=True)
        from django.db import transaction

        from room.server.bots.simulation import Simulation
        from tests.support.visitors import signed_in

        with transaction.atomic():
            sim = Simulation()
            fill([sim.staff("dealer", name=f"Dealer {number}").staff for number in range(DEALERS)])
        manager, took = signed_in(sim, "owner"), []
        for _ in range(5):
            began = time.perf_counter(), time.process_time()
            year = manager.get(f"/api/manager/?first_day={date(2025, 1, 1)}&last_day={date(2025, 12, 31)}").json()
            took.append((time.perf_counter() - began[0], time.process_time() - began[1]))
        assert year["chosen"]["total"]["rake_cents"] == year["before"]["total"]["rake_cents"] == 365 * TABLES * 3 * 500
        wall_s, cpu_s = map(median, zip(*took, strict=True))
        print(f"A year beside the year before: median {wall_s:.2f} s, of which {cpu_s:.2f} s on the processor")


def fill(dealers):
    from django.db import connection

    from room.players.models import PlayerListing

    def insert(table, count, **columns):
        """Each column is SQL, in which n runs from 0."""
        with connection.cursor() as cursor:
            cursor.execute(
                f"WITH RECURSIVE s (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM s WHERE n + 1 < {count})"
                f" INSERT INTO {table} ({', '.join(columns)}) SELECT {', '.join(map(str, columns.values()))} FROM s"
            )

    def spread(table, a_day, **columns):
        insert(table, DAYS * a_day, **{"stream": "'s' || n", "at_ms": f"{FROM_MS} + n * {DAY_MS} / {a_day}", **columns})

    def hourly(table, an_hour, **columns):
        at_ms = f"{FROM_MS} + n / {16 * an_hour} * {DAY_MS} + (8 + n / {an_hour} % 16) * {HOUR_MS}"
        insert(table, DAYS * 16 * an_hour, stream=f"'t' || (n % {an_hour})", at_ms=at_ms, **columns)

    PlayerListing.objects.bulk_create(PlayerListing(player=f"p{number}", name="Player") for number in range(PLAYERS))
    player, dealer = f"'p' || (n * 7919 % {PLAYERS})", f"substr('{''.join(dealers)}', n % {DEALERS} * 12 + 1, 12)"
    outcome = "CASE n % 5 WHEN 0 THEN 'asked' ELSE 'seated' END"
    spread("manager_shiftrake", 3 * TABLES, table_name="'Cash'", shift="n", cents=500)
    spread("manager_tournamentmoney", 1, name="'Daily'", entries=80, fees_cents=900, kept_cents=0, overlay_cents=0)
    spread("manager_visit", 40 * TABLES, key="n", player=player)
    spread("manager_wait", 15 * TABLES, game_name="'Game'", player=player, outcome=outcome, waited_ms=600_000)
    hourly("manager_tablehour", TABLES, name="'Cash'", table_ms=HOUR_MS, seat_ms=9 * HOUR_MS, filled_ms=8 * HOUR_MS)
    hourly(
        "manager_dealerhour",
        2 * TABLES,
        dealer=dealer,
        last_ms=0,
        hands=15,
        timed=14,
        timed_ms=1_700_000,
        corrections=1,
    )
    insert("jackpots_jackpotrow", 1, stream="'j'", jackpot="'j'", house="'h'")
    spread("jackpots_jackpotline", 500, jackpot="'j'", version="n", pool_cents="n", held_cents="n", **{'"table"': "''"})


if __name__ == "__main__":
    main()

"""How long an ICM chop takes, with every player paid."""

from timeit import repeat

from tournaments.rules.chops import ICM_PLAYERS_ALL_PAID, chop

if __name__ == "__main__":
    for players in (10, ICM_PLAYERS_ALL_PAID):
        deal = [1_234_500 * n + 700 for n in range(1, players + 1)], [1_000_000 // n for n in range(1, players + 1)]
        best_s = min(repeat(lambda deal=deal: chop("icm", *deal), number=1, repeat=5))
        print(f"{players} players: {best_s * 1000:.1f} ms")

"""Who owes whom at the end of a home game."""

from room.kernel.rules.messages import Frozen


class Debt(Frozen):
    payer: str
    payee: str
    amount_cents: int


def debts(nets: dict[str, int]) -> list[Debt]:
    """Payments that bring every net to nothing, at most one fewer than there are people. The nets sum to zero."""
    owing = {who: -net for who, net in sorted(nets.items()) if net < 0}
    owed = {who: net for who, net in sorted(nets.items()) if net > 0}
    payments = []
    # A loss that matches a win settles two people with one payment.
    winners_of: dict[int, list[str]] = {}
    for who, amount in owed.items():
        winners_of.setdefault(amount, []).append(who)
    for payer, amount in list(owing.items()):
        if winners_of.get(amount):
            payee = winners_of[amount].pop()
            payments.append(Debt(payer, payee, amount))
            del owing[payer], owed[payee]
    payees = sorted(owed, key=owed.__getitem__)
    for payer in sorted(owing, key=owing.__getitem__, reverse=True):
        while owing[payer]:
            payee = payees[-1]
            amount = min(owing[payer], owed[payee])
            payments.append(Debt(payer, payee, amount))
            owing[payer] -= amount
            owed[payee] -= amount
            if not owed[payee]:
                payees.pop()
    return sorted(payments, key=lambda debt: -debt.amount_cents)

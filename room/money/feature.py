"""Counting cash, the desk's drawers, adjustments, the safeguards on money, and the month's close."""

from pathlib import Path

from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import AUDIT, DESK, FLOOR, OFFICE, OWNER
from room.money import adjusting, closing, commands, guarding, office_views, views
from room.money.books import MONEY_BOOKS
from room.money.reports import MONEY_REPORTS
from room.money.streams import ADJUSTMENTS, DRAWER, MONTHS, SAFEGUARDS

feature = Feature(
    streams=[DRAWER, ADJUSTMENTS, SAFEGUARDS, MONTHS],
    commands=[
        command(commands.open_drawer, roles=DESK, about=DRAWER),
        command(commands.change_float, roles=DESK, about=DRAWER),
        command(commands.move_cash, roles=DESK, about=DRAWER),
        command(adjusting.correct_method, roles=DESK, about=DRAWER),
        command(commands.close_drawer, roles=DESK, about=DRAWER),
        command(commands.set_counting_rules, roles=OWNER, about=DRAWER),
        command(adjusting.recount_drawer, roles=FLOOR, about=DRAWER),
        command(adjusting.book, roles=FLOOR, about=ADJUSTMENTS),
        command(adjusting.settle, roles=DESK, about=ADJUSTMENTS),
        command(adjusting.write_off, roles=FLOOR, about=ADJUSTMENTS),
        command(adjusting.take_back, roles=FLOOR, about=ADJUSTMENTS),
        command(guarding.set_safeguards, roles=OWNER, about=SAFEGUARDS),
        command(guarding.see_id, roles=DESK, about=SAFEGUARDS),
        command(closing.close_month, roles=FLOOR, about=MONTHS, prepare=closing.add_up),
        command(closing.set_account_codes, roles=OWNER, about=MONTHS),
        command(closing.pay_on, roles=FLOOR, about=MONTHS),
        command(closing.void_paying_on, roles=FLOOR, about=MONTHS),
    ],
    guards=[guarding.guard],
    views=[
        view("safeguards", office_views.safeguards, roles=OFFICE, every_ms=1000),
        view("cash-today", office_views.cash_today, roles=OFFICE, every_ms=1000),
        view("months", office_views.months, roles=AUDIT),
        view("owed", views.owed, roles=OFFICE, every_ms=250),
        view("adjustment-lines", views.adjustment_lines, roles=OFFICE, every_ms=250),
        view("drawers", views.drawers, roles=OFFICE, every_ms=250),
        view("drawer-lines", views.drawer_lines, roles=OFFICE, every_ms=250),
    ],
    reports=[MONEY_REPORTS],
    bookkeeping=[MONEY_BOOKS],
    routes="room.money.urls",
    messages=[Path(__file__).with_name("messages.toml")],
)

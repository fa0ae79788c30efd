import stat
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.x509.verification import PolicyBuilder, Store, VerificationError

from room.server.https import names
from room.server.https.certificates import renew, room_authority

NOW = datetime(2031, 3, 1, tzinfo=UTC)
HOME = frozenset({"192.168.1.20", "fd00::20", "desk.local"})


@pytest.fixture
def authority(tmp_path):
    return room_authority(tmp_path / "authority.pem")


def accepted(certificate, authority, name, at=NOW):
    subject = x509.DNSName(name) if name[-1].isalpha() else x509.IPAddress(ip_address(name))
    verifier = PolicyBuilder().store(Store([authority.certificate])).time(at).build_server_verifier(subject)
    try:
        return bool(verifier.verify(certificate, []))
    except VerificationError:
        return False


def test_the_servers_certificate_meets_apples_terms_and_a_slow_clock(tmp_path, authority):
    issued = renew(tmp_path / "server.pem", authority, HOME, NOW)

    assert all(accepted(issued, authority, name, NOW - timedelta(days=1)) for name in HOME)
    assert not accepted(issued, authority, "192.168.1.21")
    assert issued.not_valid_after_utc - issued.not_valid_before_utc <= timedelta(days=398)
    assert x509.OID_SERVER_AUTH in issued.extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    assert {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()} == {0o600}


@pytest.mark.parametrize("name", ["bank.example", "notlocal", "203.0.113.5", "2001:db8::1"])
def test_the_authority_cannot_vouch_for_the_internet(tmp_path, authority, name):
    assert not accepted(renew(tmp_path / "server.pem", authority, frozenset({name}), NOW), authority, name)


def test_names_that_the_authority_cannot_vouch_for_are_left_out(monkeypatch):
    monkeypatch.setattr(names, "machine_addresses", lambda: ["10.0.0.7", "203.0.113.5", "fe80::1"])
    monkeypatch.setattr(names.socket, "gethostname", lambda: "Zoë's laptop")

    found = names.local_names(["*", "", "0.0.0.0", ".lan", "poker.example", " Poker.LAN", "[fd00::7]"])

    assert found == {"localhost", "10.0.0.7", "poker.lan", "fd00::7"}


@pytest.mark.parametrize(
    ("wanted", "days", "kept"),
    [(HOME, 300, True), (HOME, 340, False), (HOME, -30, False), (HOME | {"10.0.0.7"}, 0, False)],
    ids=["still good", "near its end", "clock set back", "new address"],
)
def test_a_certificate_is_renewed_only_when_it_must_be(tmp_path, authority, wanted, days, kept):
    first, later = renew(tmp_path / "server.pem", authority, HOME, NOW), NOW + timedelta(days=days)

    second = renew(tmp_path / "server.pem", room_authority(tmp_path / "authority.pem"), wanted, later)

    assert (second == first) == kept
    assert all(accepted(second, authority, name, later) for name in wanted)


def test_a_damaged_certificate_or_another_authoritys_is_replaced(tmp_path, authority):
    file = tmp_path / "server.pem"
    file.write_text("half a file")
    renew(file, room_authority(tmp_path / "another.pem"), HOME, NOW)

    assert accepted(renew(file, authority, HOME, NOW), authority, "desk.local")

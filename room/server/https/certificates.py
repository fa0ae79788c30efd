"""The room's own certificate authority, which a tablet trusts once, and the server's certificate, which it signs."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from room.kernel.data_folder import private_file, replace_private_file
from room.kernel.rules.messages import Refusal
from room.server.https.names import LOCAL_DOMAINS, PRIVATE_NETWORKS

# Fixed, so that a machine whose clock is wrong at its first start still makes an authority that lasts.
AUTHORITY_LIFE = datetime(2020, 1, 1, tzinfo=UTC), datetime(2090, 1, 1, tzinfo=UTC)
# Apple's devices refuse a server's certificate of over 825 days, whoever signed it.
SERVER_LIFE = timedelta(days=365)
RENEW_WITHIN = timedelta(days=30)
# For a tablet whose clock is behind.
BACKDATED = timedelta(days=2)

_FOR_SERVERS = x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH])


@dataclass(frozen=True)
class Certified:
    """A key and its certificate. They share a file, so that neither is ever replaced without the other."""

    key: ec.EllipticCurvePrivateKey
    certificate: x509.Certificate

    @classmethod
    def read(cls, pem: bytes) -> "Certified":
        key, certificate = serialization.load_pem_private_key(pem, None), x509.load_pem_x509_certificate(pem)
        if not isinstance(key, ec.EllipticCurvePrivateKey) or key.public_key() != certificate.public_key():
            raise ValueError("The key is not the certificate's.")
        return cls(key, certificate)

    def pem(self) -> bytes:
        pem = serialization.Encoding.PEM
        key = self.key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        return key + self.certificate.public_bytes(pem)


def fingerprint(certificate: x509.Certificate) -> str:
    """As a tablet's settings show it."""
    return certificate.fingerprint(hashes.SHA256()).hex(" ").upper()


def room_authority(file: Path) -> Certified:
    """Made once. A damaged one is not replaced, since every tablet would have to be set up again."""
    try:
        return Certified.read(private_file(file, lambda: _new_authority().pem()))
    except (ValueError, TypeError):
        raise Refusal("no_https.authority", file=str(file)) from None


def renew(file: Path, authority: Certified, names: frozenset[str], now: datetime) -> x509.Certificate:
    """Leaves in the file a server's certificate that is good for these names, issuing one only if need be."""
    with suppress(FileNotFoundError, ValueError, TypeError, InvalidSignature, x509.ExtensionNotFound):
        held = Certified.read(file.read_bytes()).certificate
        held.verify_directly_issued_by(authority.certificate)
        named = set(held.extensions.get_extension_for_class(x509.SubjectAlternativeName).value)
        in_date = held.not_valid_before_utc <= now < held.not_valid_after_utc - RENEW_WITHIN
        if in_date and named == set(map(_general_name, names)):
            return held
    issued = _new_server(authority, names, now)
    replace_private_file(file, issued.pem())
    return issued.certificate


def _new_authority() -> Certified:
    key = ec.generate_private_key(ec.SECP256R1())
    # A tablet that has served two rooms must tell their authorities apart.
    name = _named(f"Cardspeak room {secrets.token_hex(3).upper()}")
    # Whoever steals the key can then pose as no site on the internet.
    permitted = [*map(x509.DNSName, LOCAL_DOMAINS), *map(x509.IPAddress, PRIVATE_NETWORKS)]
    certificate = (
        _draft(name, key, *AUTHORITY_LIFE, is_authority=True)
        .issuer_name(name)
        .add_extension(x509.NameConstraints(permitted, None), critical=True)
        .sign(key, hashes.SHA256())
    )
    return Certified(key, certificate)


def _new_server(authority: Certified, names: frozenset[str], now: datetime) -> Certified:
    key = ec.generate_private_key(ec.SECP256R1())
    certificate = (
        _draft(_named("Cardspeak server"), key, now - BACKDATED, now + SERVER_LIFE, is_authority=False)
        .issuer_name(authority.certificate.subject)
        .add_extension(x509.SubjectAlternativeName(map(_general_name, sorted(names))), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(authority.key.public_key()), critical=False)
        .sign(authority.key, hashes.SHA256())
    )
    return Certified(key, certificate)


def _draft(
    subject: x509.Name, key: ec.EllipticCurvePrivateKey, start: datetime, end: datetime, *, is_authority: bool
) -> x509.CertificateBuilder:
    usage = x509.KeyUsage(
        digital_signature=True,
        key_cert_sign=is_authority,
        crl_sign=is_authority,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )
    return (
        x509.CertificateBuilder()
        .subject_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(end)
        .add_extension(x509.BasicConstraints(is_authority, 0 if is_authority else None), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(_FOR_SERVERS, critical=False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
    )


def _named(name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])


def _general_name(name: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(name))
    except ValueError:
        return x509.DNSName(name)

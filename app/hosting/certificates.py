"""Certificates for serving HTTPS without a proxy, since browsers allow the microphone only over HTTPS."""

import socket
import ssl
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID

from app.db import now
from app.messages import Refusal, say
from app.settings import Settings

_LIFETIME = timedelta(days=800)  # Apple's devices refuse more than 825.
_RENEWED_WITHIN = timedelta(days=30)


@dataclass(frozen=True)
class Certificate:
    path: Path
    key_path: Path | None = None

    def read(self) -> x509.Certificate:
        return x509.load_pem_x509_certificates(self.path.read_bytes())[0]

    @property
    def fingerprint(self) -> str:
        return self.read().fingerprint(hashes.SHA256()).hex()


def checked(path: Path, key_path: Path | None) -> Certificate:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(path, key_path, password="")
    except ssl.SSLError as error:
        problem = say("--tls-cert and --tls-key must be a PEM certificate and its own key, with no passphrase.")
        raise Refusal(problem) from error
    return Certificate(path, key_path)


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses that another could reach."""
    cards = psutil.net_if_addrs().values()
    addresses = [ip_address(one.address) for card in cards for one in card if one.family == socket.AF_INET]
    return [str(address) for address in addresses if not (address.is_loopback or address.is_link_local)]


def self_signed(settings: Settings, host: str) -> Certificate:
    """Return a self-signed certificate. It is reused until it nearly expires or the machine's names change."""
    hosts = {"localhost", "127.0.0.1", host, urlsplit(settings.public_url or "").hostname or host, *network_addresses()}
    names = [_name(each) for each in sorted(hosts)]
    certificate = Certificate(settings.data_dir / "tls.pem")
    if certificate.path.exists():
        kept = certificate.read()
        covered = kept.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        if set(names) <= set(covered) and kept.not_valid_after_utc > now() + _RENEWED_WITHIN:
            return certificate
    settings.data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
    partial = certificate.path.with_suffix(".partial")
    partial.touch(0o600)
    partial.write_bytes(_sign(names))
    partial.replace(certificate.path)
    return certificate


def _name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host))
    except ValueError:
        return x509.DNSName(host.encode("idna").decode())


def _sign(names: list[x509.GeneralName]) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    viva = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Viva")])
    certificate = (
        x509.CertificateBuilder(viva, viva, key.public_key(), x509.random_serial_number())
        .not_valid_before(now() - timedelta(days=1))
        .not_valid_after(now() + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    return certificate.public_bytes(Encoding.PEM) + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())

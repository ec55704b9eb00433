import ssl

import httpx2
import pytest

from app.hosting.certificates import checked, self_signed
from app.messages import Refusal
from app.settings import Settings
from tests.forked_viva import ForkedViva


def test_viva_serves_https_with_a_certificate_that_names_it_and_secure_cookies(tmp_path):
    with ForkedViva(tmp_path, "--tls") as viva:
        trusting = ssl.create_default_context(cafile=tmp_path / "tls.pem")
        with httpx2.Client(verify=trusting, trust_env=False) as browser:
            cookies = browser.get(viva.link).headers.get_list("set-cookie")
            assert browser.get(f"{viva.url}/settings").status_code == 200
    assert viva.link.startswith("https://")
    assert [all(flag in cookie for flag in ("Secure", "HttpOnly", "SameSite=lax")) for cookie in cookies] == [True] * 2


def test_the_certificate_is_kept_until_the_site_gets_a_new_name(tmp_path):
    first = self_signed(Settings(data_dir=tmp_path), "127.0.0.1").fingerprint
    assert self_signed(Settings(data_dir=tmp_path), "127.0.0.1").fingerprint == first
    renamed = self_signed(Settings(data_dir=tmp_path, public_url="https://教室.local:8765"), "127.0.0.1")
    assert renamed.fingerprint != first
    assert renamed.path.stat().st_mode & 0o077 == 0


def test_the_owners_certificate_needs_its_own_key(tmp_path):
    one, other = (self_signed(Settings(data_dir=tmp_path / name), "127.0.0.1").path for name in "ab")
    assert checked(one, one).path == one
    with pytest.raises(Refusal, match="its own key"):
        checked(one, other)

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.common.masking import keys_among, mask_keys

# Put together here, so that no scanner takes this file for a leak.
BODY = "Ab3dEf6hIj9lMn2pQr5tUv8xYz1bCd4f"
LINES = {
    f"using sk-ant-api03-{BODY} now": "using [masked] now",
    f"\x1b[1mghp_{BODY}\x1b[0m": "\x1b[1m[masked]\x1b[0m",
    f"\x1b[3;1Hghp_{BODY}": "\x1b[3;1H[masked]",
    f"\x1b(Bghp_{BODY}": "\x1b(B[masked]",
    f"キーはhf_{BODY}です": "キーは[masked]です",
    f"AKIA{BODY[:16].upper()}": "[masked]",
    f"eyJ{BODY}.{BODY}.{BODY}": "[masked]",
    f"Authorization: Bearer {BODY}": "Authorization: Bearer [masked]",
    "postgresql://me:hunter@db/viva": "postgresql://me:[masked]@db/viva",
    "export WEATHER_API_KEY=wk-bcd3fghjkm && ls": "export WEATHER_API_KEY=[masked] && ls",
    "export DB_PASSWORD=correct-horse!": "export DB_PASSWORD=[masked]",
    "X-API-Key: wk-bcd3fghjkm": "X-API-Key: [masked]",
    "GET /v1?access_token=abcd1234efgh&city=Kyoto": "GET /v1?access_token=[masked]&city=Kyoto",
    'password = "swordfish"': 'password = "[masked]"',
    "{'apiKey': 'swordfish'}": "{'apiKey': '[masked]'}",
    'os.environ["API_KEY"] = "swordfish"': 'os.environ["API_KEY"] = "[masked]"',
    "serve --token swordfish -v": "serve --token [masked] -v",
    f"-----BEGIN PRIVATE KEY-----\n{BODY}\n-----END": "-----BEGIN PRIVATE KEY-----[masked]-----END",
}


@pytest.mark.parametrize(("line", "masked"), LINES.items())
def test_a_key_is_masked_and_the_rest_of_its_line_is_kept(line, masked):
    assert mask_keys(line) == mask_keys(masked) == masked


@pytest.mark.parametrize(
    "line",
    [
        'api_key = os.environ["WEATHER_API_KEY"]',
        "Client(api_key=settings.api_key, token=base64.b64decode(raw))",
        'headers = {"X-API-Key": key, "Authorization": f"Bearer {token}"}',
        'export API_KEY="$OTHER_KEY"',
        'token = input("API token: ").strip()',
        'print("token=",token_value, url+"?api_key="+api_key, "token=".concat(value))',
        "API_KEY=config.API_KEY; env = dict(API_KEY=api_key)",
        '{"key": "bcd3fghjkm", "progressToken": "abcd1234", "maxTokens": 100000000, "token": 123456789}',
        '{"path-key": "^3.1.0", "jsonwebtoken": "9.0.10"}',
        "print(ask_the_model_about_weather_v2(city))",
        "add called with a=123456 b=234567",
        "pip install scikit-learn task-runner-for-long-running-jobs",
        "http://127.0.0.1:8000/mcp npx @modelcontextprotocol/inspector",
        "commit 905828d1a0f42f594ec1f063f965fd2106b00000",
    ],
)
def test_code_and_ordinary_values_are_left_alone(line):
    assert mask_keys(line) == line


def test_the_value_of_a_variable_named_like_a_key_is_masked_wherever_it_shows():
    known = keys_among({"MY_TOKEN": "plainwords", "A_KEY": "1", "HOME": "/home/hanako", "KEYBOARD": "japanese"})
    assert mask_keys("plainwords 1 /home/hanako japanese", known) == "[masked] 1 /home/hanako japanese"


PIECES = st.lists(st.sampled_from([*LINES, "token", ":", "=", '"', "\\", "\n", " ", "x", "://"])).map("".join)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(PIECES, PIECES | st.integers() | st.dictionaries(PIECES, PIECES).map(json.dumps)))
def test_json_stays_valid(value):
    assert isinstance(json.loads(mask_keys(json.dumps(value))), dict)

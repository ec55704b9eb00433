"""Making, editing and importing exports."""

import io
import json
from urllib.parse import parse_qsl
from zipfile import ZIP_DEFLATED, ZipFile

JSON = {"accept": "application/json"}


def export_of(client):
    return client.get("/my-data/export").content


def send_export(client, export):
    half = len(export) // 2
    for start, part in (0, export[:half]), (half, export[half:]):
        client.put(f"/my-data/import/parts/{start}", content=part).raise_for_status()
    return client.post("/my-data/import", headers=JSON)


def bring_in(client, export):
    """Import it, and return the counts that are not zero."""
    response = send_export(client, export)
    assert response.is_success, response.text
    return {name: int(count) for name, count in parse_qsl(response.url.query.decode())}


def files_in(export):
    with ZipFile(io.BytesIO(export)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def rows_in(export, table):
    return [json.loads(line) for line in files_in(export)[f"tables/{table}.jsonl"].splitlines()]


def edited(export, **changes):
    """Return the export with each named table's rows given these values, or replaced by this list."""
    files = files_in(export)
    for table, change in changes.items():
        rows = change if isinstance(change, list) else [row | change for row in rows_in(export, table)]
        files[f"tables/{table}.jsonl"] = "".join(json.dumps(row) + "\n" for row in rows)
    return zipped(files)

"""Talks to the site as `viva shell` does."""

import re
import secrets
import time

from app.language import Text
from app.livecheck.report.schema import Report, Tool
from app.shell.protocol import CheckOrder, FilesChanged, RecordedItem, RecordUpdate
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Joined


def code_on(page):
    return re.search(r"viva shell join \S+ ([\w-]+)", page)[1]


def report(verdict="proved", subject="pair", task="add", **fields):
    tools = [Tool(name="add", input_schema={"properties": {"a": {"type": "integer"}}})]
    facts = {"summary": Text(en="Summary"), "findings": [], "seconds": 1, "stages": [], "events": [], "tools": tools}
    return Report(verdict=verdict, subject=subject, task=task, confined=False, **facts | fields)


def moments_of(site, project_id):
    with site.sessions() as session:
        return [entry.moment for entry in timeline.entries_after(session, project_id, 0)]


class Wire:
    def __init__(self, client):
        """`client` should not be signed in, since no cookie may be needed."""
        self.client = client
        self.headers = {"authorization": f"Bearer {secrets.token_urlsafe(32)}", "accept": "application/json"}
        self.sent = 0

    @classmethod
    def to_build(cls, client, builder, project_id):
        builder.post(f"/shell/builds/{project_id}/own-terminal").raise_for_status()
        return cls(client).start(code_on(builder.get(f"/shell/builds/{project_id}").text), project_id)

    def start(self, code, project_id):
        self.project_id = project_id
        self.brief = self.join(code).raise_for_status().json()
        self.record(Joined(tab=0))
        return self

    def join(self, code):
        return self.post("/join", {"code": code})

    def get(self, path):
        return self.client.get(f"/shell{path}", headers=self.headers)

    def post(self, path, body=None):
        return self.client.post(f"/shell{path}", json=body, headers=self.headers)

    def update(self, *whats, ago=0, **fields):
        """The shell's clock is an hour fast."""
        clock = time.time() + 3600
        items = [RecordedItem(number=self.sent + n, at=clock - ago, what=what) for n, what in enumerate(whats, 1)]
        self.sent += len(items)
        return RecordUpdate(sent_at=clock, items=items, **fields).model_dump(mode="json")

    def record(self, *whats, **options):
        return self.post("/record", self.update(*whats, **options)).raise_for_status().json()

    def save(self, files, *, watched=True, **fields):
        return self.record(FilesChanged(changed=files, watched=watched, **fields))

    def check(self, id=None, **order):
        return self.post("/check", CheckOrder(id=id or secrets.token_hex(4), **order).model_dump(mode="json"))

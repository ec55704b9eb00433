"""The site on a real socket, and a stand-in for the workbench's page."""

import json
import threading
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from itertools import count

import httpx2
import uvicorn
from websockets.sync.client import connect

from app.accounts.models import Purpose, User
from app.accounts.service import issue_token
from app.web import create_app
from app.web.server import listen
from tests.running_viva import wait_until

PATIENCE = 300  # the first test to open a workbench prepares its packages


@contextmanager
def serving(site):
    """Serves `site` from a thread, its jobs included. Yields a function that signs a new user in."""
    server = uvicorn.Server(uvicorn.Config(create_app(site), log_config=None, timeout_graceful_shutdown=5))

    def sign_in(login, **fields):
        return visitors.enter_context(Visitor(url)).sign_in(site, User(login=login, **fields))

    with listen(0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            wait_until(lambda: server.started)
            with ExitStack() as visitors:
                yield sign_in
        finally:
            site.closing.set()
            server.should_exit = True
            thread.join()


class Visitor(httpx2.Client):
    def __init__(self, url):
        super().__init__(base_url=url, headers={"accept-language": "en"}, timeout=PATIENCE, trust_env=False)
        self._sockets = ExitStack()

    def sign_in(self, site, new_user):
        with site.sessions.begin() as session:
            session.add(new_user)
            session.flush()
            token = issue_token(session, new_user, Purpose.LINK)
        self.get(f"/sign-in/{token}")
        self.user = new_user
        return self

    def follow(self, project_id, **headers):
        """The timeline's entries, a batch at a time, as the replay gets them."""
        with self.stream("GET", f"/workbench/{project_id}/timeline", headers=headers) as stream:
            yield from (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))

    def start_project(self, task="add"):
        return self.post("/workbench", data={"task": task}).headers["location"].rpartition("/")[2]

    def sit(self, project_id, *, wait=True, **headers):
        """Opens the project as its page does, and waits for a prompt."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"origin": str(self.base_url).rstrip("/"), "cookie": cookies, "accept-language": "en"} | headers
        address = str(self.base_url.copy_with(scheme="ws", path=f"/workbench/{project_id}/socket"))
        socket = connect(address, additional_headers=headers, max_size=None, max_queue=None, proxy=None)
        seat = BenchClient(self._sockets.enter_context(socket), project_id)
        return seat.ready() if wait else seat

    def __exit__(self, *error):
        self._sockets.close()
        super().__exit__(*error)


class BenchClient:
    def __init__(self, socket, project_id):
        self.socket = socket
        self.project_id = project_id
        self.screens = defaultdict(str)
        self.latest = {}
        self._ids = count()

    def tell(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self, seconds=PATIENCE):
        message = json.loads(self.socket.recv(seconds))
        self.latest[message["type"]] = message
        if message["type"] == "tab":
            self.screens[message["tab"]] = message["scrollback"]
        elif message["type"] == "output":
            self.screens[message["tab"]] += message["text"]
            self.tell("shown", tab=message["tab"])
        return message

    def until(self, condition):
        while not condition():
            self.receive()

    def next(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message

    def status(self, state):
        """Waits for it, and returns its words."""
        self.until(lambda: self.latest.get("status", {}).get("state") in (state, "closed"))
        assert self.latest["status"]["state"] == state, self.latest["status"]
        return self.latest["status"]["text"]

    def ready(self):
        self.status("ready")
        self.see("$ ")
        return self

    def see(self, text, tab=1):
        self.until(lambda: text in self.screens[tab])

    def press(self, keys, tab=1, **fields):
        self.tell("press", tab=tab, keys=keys, **fields)

    def run(self, line, status=0, tab=1):
        """Returns what the terminal showed meanwhile."""
        before = len(self.screens[tab])
        self.press(line + "\r", tab)
        ended = self.next("command")
        self.until(lambda: self.screens[tab][before:].endswith("$ "))
        assert (ended["line"], ended["status"]) == (line, status), self.screens[tab][before:]
        return self.screens[tab][before:]

    def ask(self, kind, **fields):
        self.tell(kind, id=next(self._ids), **fields)
        return self.next("reply")

    def save(self, path, text, base=None, **fields):
        base = (self.ask("read", path=path)["text"] or "") if base is None else base
        return self.ask("save", path=path, base=base, text=text, **fields)

from app.interviews.turns.build import check_to_try
from app.practice.models import Recording
from tests.access.world import ACCOUNTS, EVERYONE, SECRET, Rule
from tests.interviews.mocks import Sitting
from tests.practice.uploads import chunks_of, upload


def rules(world):
    for page in "/mocks", "/mocks/booked", "/mocks/new", "/mocks/new/questions":
        yield Rule(f"GET {page}", *ACCOUNTS)
    for action in "/mocks", "/mocks/new":
        yield Rule(f"POST {action}", *ACCOUNTS, data={"preset": "short"})
    yield from _links(world)
    yield from _alone(world)
    yield from _examined(world)
    yield from _console_only(world)


def _console_only(world):
    sitting = Sitting.at_the_console(world.site, world.examiner)
    sitting.open(sitting.mock.build)
    yield Rule(f"GET {sitting.url}/console", "examiner")
    yield Rule(f"POST {sitting.url}/console/values", "examiner")


def _links(world):
    url = world.examiner.post("/mocks/new", data={"preset": "short"}).url.path.removesuffix("/console")
    unused = f"/mocks/join/{Sitting(world.site, url, None).mock.join_code}"
    yield Rule(f"GET {unused}", *EVERYONE)
    yield Rule(f"POST {unused}", *EVERYONE, data={"name": "Guest"})

    sitting = Sitting.booked(world.site, world.examiner, world.guest)
    yield Rule(f"GET /mocks/join/{sitting.mock.join_code}", "guest", "examiner")
    yield Rule(f"GET /mocks/guest/{sitting.mock.guest_key}", *EVERYONE)
    yield Rule(f"GET {sitting.url}", "guest", "examiner")
    yield Rule(f"POST {sitting.url}/arrival", "guest")
    yield Rule(f"POST {sitting.url}/cancel", "examiner")


def _alone(world):
    spoken = world.candidate.post("/mocks", data={"preset": "short"}).url.path
    world.candidate.post(f"{spoken}/hands-free")
    for action in "hands-free", "steps":
        yield Rule(f"POST {spoken}/{action}", "candidate")

    sitting = Sitting.alone(world.site, world.candidate)
    item = sitting.mock.current
    upload(world.candidate, f"/attempts/{item.attempt_id}", [b"not audio"])
    sitting.draft(SECRET)
    sitting.end()
    world.run_jobs()
    for action in "next", "end", "retry", "report", "without-examiner":
        yield Rule(f"POST {sitting.url}/{action}", "candidate")
    yield Rule(f"POST {sitting.url}/items/{item.id}/correction", "candidate", data={"text": "Other words"})
    yield Rule(f"GET {sitting.url}/report")
    yield Rule(f"GET {sitting.url}/console")


def _examined(world):
    ended, released, running = (
        Sitting.booked(world.site, world.examiner, world.candidate, "full").arrive() for _ in range(3)
    )
    ended.end()
    yield Rule(f"POST {ended.url}/console/release", "examiner", data={"verdict": "pass"})
    yield Rule(f"POST {ended.url}/report")
    yield Rule(f"POST {ended.url}/without-examiner")
    released.open()
    released.answer(SECRET)
    released.report(verdict="pass")
    for page in "report", "report/file":
        yield Rule(f"GET {released.url}/{page}", "candidate", "examiner")

    url, item = running.url, running.open()
    recording = upload(world.candidate, f"/attempts/{item.attempt_id}", chunks_of("neg1")).rpartition("/")[2]
    running.answer(SECRET)
    running.answer("Late words")
    with world.site.sessions.begin() as session:
        session.get_one(Recording, recording).state = "transcribed"
        session.merge(running.mock.build).task = "add"
    running.open(running.mock.build)
    running.upload("server.py")
    world.run_jobs()
    with world.site.sessions() as session:
        check = check_to_try(session, running.mock).id

    yield Rule(f"GET {url}/room", "candidate")
    yield Rule(f"GET {url}/examiners-calls", "candidate")
    running.examiner.post(f"{url}/interruptions/value/ask").raise_for_status()
    yield Rule(f"GET {url}/interruptions", "candidate")
    yield Rule(f"POST {url}/interruptions/bad_input/ask", "examiner")
    for action in "look", "value/check", "value/skip":
        yield Rule(f"POST {url}/interruptions/{action}", "candidate")
    yield Rule(f"POST {url}/items/{running.mock.build.id}/answer", "candidate")
    yield Rule(f"POST {url}/upload", "candidate", files={"files": ("server.py", b"print()")})
    yield Rule(f"POST {url}/items/{item.id}/correction", data={"text": "Other words"})
    yield Rule(f"POST {url}/next")
    yield Rule(f"POST {url}/end", "examiner")
    for page in "report", "timeline", f"timeline/checks/{check}", f"items/{item.id}/recordings/{recording}/audio":
        yield Rule(f"GET {url}/{page}", "examiner")
    for page in "", "/desk", "/events", "/trying", f"/checks/{check}/trials/latest":
        yield Rule(f"GET {url}/console{page}", "examiner")
    yield Rule(f"POST {url}/console/checks/{check}/trials", "examiner", json={"tool": 0, "values": ["1", "2"]})
    point, coming = item.asked.points[0].id, running.mock.coming[-1].id
    for action, data in {
        "clock": {"action": "pause"},
        "questions": {"words": "Why?"},
        "note": {"text": SECRET},
        "comment": {"comment": SECRET},
        "criteria/typed": {"judgement": "met"},
        "suggestions": {},
        f"items/{item.id}/reopen": {},
        f"items/{item.id}/late/0": {},
        f"items/{coming}/open": {},
        f"items/{coming}/skip": {"skipped": True},
        f"items/{coming}/move": {"by": -1},
        f"items/{item.id}/points/{point}": {"status": "covered"},
        f"items/{item.id}/probes/{point}": {},
        f"items/{item.id}/marks": {"points": "none"},
        f"items/{item.id}/clauses/0": {"struck": True},
    }.items():
        yield Rule(f"POST {url}/console/{action}", "examiner", data=data)

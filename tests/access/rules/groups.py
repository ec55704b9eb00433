import re

from tests.access.world import ACCOUNTS, EVERYONE, SECRET, Rule
from tests.practice.uploads import chunks_of, upload

MEMBERS = "candidate", "mate", "examiner"


def rules(world):
    group, candidate = f"/groups/{world.group.id}", world.candidate.user.id
    yield Rule("GET /groups", *ACCOUNTS)
    yield Rule("POST /groups", "examiner", "host", data={"group_name": "Another"})
    for page in "", "/members", f"/members/{candidate}", "/answers", "/assignments":
        yield Rule(f"GET {group}{page}", *MEMBERS)
    yield Rule(f"GET {group}/scores.csv", "examiner")
    for action in "score-sharing", "progress-sharing", "progress":
        yield Rule(f"POST {group}/{action}", *MEMBERS)
    for action in "settings", "delete", f"members/{candidate}/role", f"members/{candidate}/delete":
        yield Rule(f"POST {group}/{action}", "examiner", data={"name": "Renamed", "role": "examiner"})
    yield Rule(f"GET {group}/members/{candidate}/delete", "examiner")
    yield from leaving(world)
    yield from invitations(world, group)
    yield from shared_answers(world, group)
    yield from assignments(world, group)


def leaving(world):
    """From a second group, with a second owner: the only owner cannot leave."""
    group = world.examiner.post("/groups", data={"group_name": "Second"}).url.path.removesuffix("/members")
    for client in world.candidate, world.host:
        client.post(invite(world, group)[0])
    world.examiner.post(f"{group}/members/{world.host.user.id}/role", data={"role": "owner"})
    yield Rule(f"POST {group}/leave", "candidate", "examiner", "host")


def invite(world, group):
    page = world.examiner.post(f"{group}/invitations", data={"role": "member", "places": 1}).text
    return re.search(r'value="http://[^/]+([^"]+)', page)[1], re.search(rf"{group}/invitations/\w+/delete", page)[0]


def invitations(world, group):
    link, revoke = invite(world, group)
    yield Rule(f"POST {group}/invitations", "examiner", data={"role": "member", "places": 1})
    yield Rule(f"POST {revoke}", "examiner")
    newcomer = {"name": "New", "login": "new", "password": "a long password"}
    for method in "GET", "POST":
        yield Rule(f"{method} {link}", *EVERYONE, data=newcomer)
        yield Rule(f"{method} /invitations/guessed", data=newcomer)


def shared_answers(world, group):
    spoken, typed = (world.candidate.get(f"/practice/interview/{id}").url.path for id in ("q01", "q02"))
    recording = upload(world.candidate, spoken, chunks_of("neg1")).removeprefix(spoken)

    def share(attempt):
        world.candidate.post(f"{attempt}/answer", data={"typed": SECRET})
        return world.candidate.post(f"{group}/answers", data={"attempt_id": attempt.rpartition("/")[2]}).url.path

    heard, shared = share(spoken), share(typed)
    yield Rule(f"GET {typed}/sharing", "candidate")
    yield Rule(f"POST {group}/answers", "candidate", data={"attempt_id": typed.rpartition("/")[2]})
    yield Rule(f"GET {shared}", *MEMBERS)
    yield Rule(f"GET {heard}{recording}/audio", *MEMBERS)
    yield Rule(f"GET {shared}{recording}/audio")
    yield Rule(f"POST {shared}/marks", "mate", "examiner", data={"revision": 0})
    yield Rule(f"POST {shared}/comments", *MEMBERS, data={"text": "Good"})
    yield Rule(f"POST {shared}/delete", "candidate", "examiner")
    commented = world.mate.post(f"{shared}/comments", data={"text": SECRET}).text
    yield Rule("POST " + re.search(rf"{shared}/comments/\w+/delete", commented)[0], "mate", "examiner")


def assignments(world, group):
    form = {"title": SECRET, "due": "2999-01-01", "deck": "interview", "questions": "q01"}
    assignment = world.examiner.post(f"{group}/assignments", data=form).url.path
    for page in assignment, f"{assignment}/questions/q01":
        yield Rule(f"GET {page}", *MEMBERS)
    for page in f"{group}/assignments/new", f"{group}/assignments/new?build=true", f"{assignment}/results.csv":
        yield Rule(f"GET {page}", "examiner")
    yield Rule(f"GET {assignment}/delete", "examiner")
    for action in f"{group}/assignments", f"{assignment}/due", f"{assignment}/delete":
        yield Rule(f"POST {action}", "examiner", data=form)

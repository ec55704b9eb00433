from app.bank.decks import built_in_decks
from tests.access.world import ACCOUNTS, SECRET, Rule
from tests.practice.uploads import WEBM, chunks_of, upload


def rules(world):
    for page in "/practice", "/practice/interview", "/practice/interview/q01", "/history", "/glossary":
        yield Rule(f"GET {page}", *ACCOUNTS)

    draft, answered = (world.candidate.get(f"/practice/interview/{id}").url.path for id in ("q02", "q18"))
    world.candidate.post(f"{draft}/draft", data={"typed": SECRET})
    world.candidate.post(f"{answered}/answer", data={"typed": SECRET})
    world.candidate.post(f"{answered}/marks")
    for action in "draft", "answer", "teach", "discard":
        yield Rule(f"POST {draft}/{action}", "candidate", data={"typed": "More"})
    for action in "marks", "marks/withdraw", "correction", "retry", "next", "probe", "again":
        yield Rule(f"POST {answered}/{action}", "candidate", data={"text": "Other words"})
    point = built_in_decks()["interview"].question("q18").points[0]
    yield Rule(f"POST {answered}/decision", "candidate", data={"point": point.id, "status": "covered"})
    for page in draft, answered, f"{answered}/review", f"{draft}/recordings":
        yield Rule(f"GET {page}", "candidate")

    options = world.candidate.get("/practice/course/drill-send").url.path
    yield Rule(f"POST {options}/choice", "candidate", data={"chosen": 0})

    first, second, *_ = chunks_of("neg1")
    recording = upload(world.candidate, draft, [first])
    yield Rule(f"PUT {recording}/chunks/1", "candidate", content=second, headers=WEBM)
    yield Rule(f"GET {recording}/cue", "candidate")
    yield Rule(f"PUT {recording}/end", "candidate")
    yield Rule(f"GET {recording}/audio", "candidate")
    yield Rule(f"DELETE {recording}", "candidate")

from tests.access.world import ACCOUNTS, SECRET, Rule
from tests.decks.uploads import imported, upload

SHEET = f"id,question,answer\none,{SECRET},{SECRET}\ntwo,Which?,That.\n"


def rules(world):
    yield Rule("GET /decks", *ACCOUNTS)
    yield Rule("GET /decks/sample.xlsx", *ACCOUNTS)
    yield Rule("POST /decks", *ACCOUNTS, files={"file": ("deck.csv", "question,answer\na,b\n")})

    private, shared = imported(world.candidate, SHEET), imported(world.candidate, SHEET)
    world.candidate.post(f"{shared}/groups", data={"groups": world.group.id})
    yield Rule(f"GET {private.replace('/decks/', '/practice?deck=')}", "candidate")
    yield Rule(f"GET {shared.replace('/decks/', '/practice?deck=')}", "candidate", "mate", "examiner")
    for page in "", "/export.csv", "/edit", "/edit?question=one":
        yield Rule(f"GET {shared}{page}", "candidate")
    form = {"revision": 0, "en": "Renamed", "prompt_en": "What?", "answer_en": "This."}
    for action in "title", "groups", "delete", "edit?question=one", "edit/delete?question=one":
        yield Rule(f"POST {shared}/{action}", "candidate", data=form)

    previewed = upload(world.candidate, SHEET).url.path
    yield Rule(f"GET {previewed}", "candidate")
    yield Rule(f"POST {previewed}/keep", "candidate")
    columns = previewed.replace("/decks/", "/decks/uploads/")
    yield Rule(f"GET {columns}", "candidate")
    layout = {"header_row": 1, "position": [1, 2], "holds": ["question", "answer"]}
    yield Rule(f"POST {columns}", "candidate", data=layout)
    mates = upload(world.mate, SHEET).url.path
    yield Rule(f"POST {mates}/keep", data={"replacing": shared.rpartition("/")[2]})

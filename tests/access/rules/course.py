from tests.access.world import ACCOUNTS, Rule


def rules(world):
    for page in "", "/skills", "/capstone", "/gate", "/gate/standing", "/gate/gate/next?after=why", "/quizzes":
        yield Rule(f"GET /course{page}", *ACCOUNTS)
    for page in "", "/checks/control-check", "/drill":
        yield Rule(f"GET /course/modules/control{page}", *ACCOUNTS)
    for action in "modules/why/prediction", "capstone/safety/attachment", "gate/gate", "quizzes":
        yield Rule(f"POST /course/{action}", *ACCOUNTS)

    quiz = world.candidate.post("/course/quizzes").url.path
    yield Rule(f"GET {quiz}", "candidate")
    yield Rule(f"POST {quiz}/finish", "candidate")

    answer = world.candidate.get("/practice/course/safety-roots").url.path
    world.candidate.post(f"{answer}/answer", data={"typed": "My answer."})
    decision = f"/course/gate/answers/{answer.rpartition('/')[2]}/decision"
    yield Rule(f"POST {decision}", "candidate", data={"point": "advisory", "status": "covered"})

from app.plan.reviews import histories
from tests.plan.past import DECK, JAPAN, answered
from tests.practice.doubts import ONE_DOUBT, graded, reply


def test_an_unsettled_answer_moves_no_review_until_it_is_settled(site, owner):
    def due():
        with site.sessions() as session:
            found = histories(session, owner.user, DECK, JAPAN)
            return next(each.memory().due for each in found if each.question.id == "q08")

    answered(site, owner, "q08", 3, days_ago=10)
    before = due()
    path = graded(site, owner, **ONE_DOUBT)
    assert due() == before
    reply(site, owner, path, remote={"status": "covered"})
    assert due() > before

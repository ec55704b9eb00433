"""The spoken drill: ten minutes of the questions that are due, each followed by its correction.

A drill has no row of its own. Its attempts are those that return to its page.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta, tzinfo

from sqlmodel import Session, col

from app.accounts.models import User
from app.bank.schema import Deck, Part, Question
from app.db import acquire_lock, now
from app.language import Lang, Text
from app.messages import say
from app.pages.urls import url_for
from app.plan.service import due_today
from app.practice import conversation
from app.practice.conversation import Handover, Step
from app.practice.feedback import Feedback
from app.practice.flow import next_variant
from app.practice.models import Attempt, Kind, QuestionKey, State
from app.practice.progress import standings
from app.practice.service import readable_attempts, start_attempt

LENGTH = timedelta(minutes=10)
SECONDS_FOR_AN_ANSWER = 180


@dataclass(frozen=True)
class SpokenDrill:
    session: Session
    user: User
    deck: Deck
    id: str

    @property
    def url(self) -> str:
        return url_for("plan.drill.show", deck_id=self.deck.id, drill_id=self.id)

    def attempts(self) -> Sequence[Attempt]:
        """Return its answers and the replies to its probes, oldest first."""
        own = readable_attempts(self.user).filter_by(deck=self.deck.id, return_to=self.url)
        return self.session.exec(own.order_by(col(Attempt.created_at))).all()

    def following(self, zone: tzinfo) -> Question | None:
        """Return the question to ask next: those that are due, then the failed, the passed and the untried."""
        attempts = self.attempts()
        if attempts and now() - attempts[0].created_at >= LENGTH:
            return None
        others = sorted(
            standings(self.session, self.user, self.deck),
            key=lambda each: (each.status == "untried", each.status == "passed", each.answered_at),
        )
        asked = {attempt.question for attempt in attempts}
        in_order = [*due_today(self.session, self.user, self.deck, zone), *(each.question for each in others)]
        return next((each for each in in_order if each.id not in asked and not each.choices), None)

    def next_step(self, handover: Handover, lang: Lang, zone: tzinfo) -> Step | None:
        """Take the answer, if there is one, and open the next question. Return None while its mark is awaited."""
        acquire_lock(self.session.connection(), f"drill {self.user.id}")
        attempts = self.attempts()
        last = attempts[-1] if attempts else None
        draft = last if last and last.state == State.DRAFT else None
        answered = next((each for each in attempts if each.id == handover.answered), None)
        if answered is None:
            conversation.warm_up(self.session, self.user.id)
            greeting = say("Let us begin. After each answer, I will tell you what to improve.")
            remarks = [conversation.on_coming_back(draft) if last else greeting]
        else:
            answer = next(each for each in attempts if each.key == answered.key)
            if answered is last:  # Otherwise the reply to this request was lost, and it has come again.
                if not conversation.take_answer(self.session, answered, handover, lang):
                    return None
                if answer.has_no_words:  # It hears the model answer, and must not count as an unmarked one.
                    answer.state = State.TAUGHT
                draft = self._probe(answer, answered)
            if draft and draft.kind == Kind.PROBE:
                remarks = [conversation.lead_in_to_probe(answer, draft.asked)]
            else:
                remarks = [*_correction(answer)]

        if draft is None and (question := self.following(zone)):
            key = QuestionKey(self.deck.id, question.id)
            asked = next_variant(self.session, self.user, self.deck.id, question)
            draft = self._start(key, question.title, asked, Kind.PRACTICE)
        if draft is None:
            return Step([*remarks, say("That is all for this drill. Well done.")], leave_to=self.url)
        if answered and draft.kind != Kind.PROBE:
            remarks.append(say("Here is the next question."))
        number = len({each.question for each in (*attempts, draft)})
        return Step(remarks, draft, SECONDS_FOR_AN_ANSWER, say("Question %(number)s", number=number))

    def _probe(self, answer: Attempt, last: Attempt) -> Attempt | None:
        """Open a probe about a doubt. What was missed needs none, since the correction follows."""
        if found := conversation.probe_at_once(answer, last, about_misses=False):
            asked, mark_id = found
            return self._start(answer.key, answer.title, asked, Kind.PROBE, settles_mark_id=mark_id)
        return None

    def _start(self, key: QuestionKey, title: Text, asked: Part, kind: Kind, **fields: object) -> Attempt:
        return start_attempt(self.session, self.user.id, key, title, asked, kind=kind, return_to=self.url, **fields)


def _correction(answer: Attempt) -> Iterator[Text]:
    """Yield what is said about an answer: the one thing to change, or the model answer if nothing was right."""
    mark = answer.mark
    advice = Feedback(answer, mark).advice
    if answer.unsettled_mark:
        yield say("I am not sure about that one. You can settle it from the list at the end.")
    elif mark is None or (mark.score == 0 and not (advice and advice.is_contradicted)):
        yield from (say("Here is a model answer."), answer.asked.answer)
    elif advice is None:
        yield say("That covers everything.")
    elif advice.is_contradicted:
        yield say("One thing needs correcting.")
        yield advice.misconception.correction if advice.misconception else advice.point.text
    else:
        yield say("That passes. You could add this.") if mark.passed else say("This point was missing.")
        yield advice.point.text

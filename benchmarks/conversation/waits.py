"""How long a candidate waits for the acknowledgement and the next question, in Chromium with the real command."""

import re
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from app.grading.answer_file import Answer
from app.interviews.models import Turn
from app.messages import translate
from app.settings import Settings
from app.site import Site
from app.speech.phrases import ending_of
from app.storage.tables import all_tables
from benchmarks.conversation.script import Figure, answers, as_said, in_a_room, is_sayable, split_sentences
from benchmarks.conversation.voices import speaker
from benchmarks.percentile import p95
from tests.browser.chromium import launch
from tests.browser.talking import Talker
from tests.interviews.mocks import Sitting
from tests.running_viva import RunningViva

TARGETS = {"From the last word to the acknowledgement": 2.0, "From the acknowledgement to the next question": 1.5}
ANSWERS = 20
GREETING_SENTENCE_MS = 2500  # The models load while a real voice greets the candidate and asks the first question.
_LENGTHS = range(15, 45)
_SETS = ("held_out_natural", "held_out_own_words")
_ACKNOWLEDGEMENTS = [translate(words, "ja") for words in ("I see.", "All right.", "That is fine.")]
_WAITS = """([from, acknowledgements]) => {
    const [acknowledgement, next] = said.slice(from).filter((_, place, all) =>
        acknowledgements.includes(all[place].text) && !acknowledgements.includes(all[place + 1]?.text)
        || acknowledgements.includes(all[place - 1]?.text) && !acknowledgements.includes(all[place].text));
    return next && [acknowledgement.at - acknowledgement.lastSoundAt, next.at - acknowledgement.at];
}"""


def _style(answer: Answer) -> str:
    if answer.lang == "en":
        return "English"
    return "polite Japanese" if re.search("です|ます|ません|ました", answer.text) else "plain Japanese"


def _show_who_waits_longer() -> None:
    """Print the share of answers whose last words show their end. The others wait for a long silence."""
    is_quick = defaultdict(list)
    for answer in answers(*_SETS):
        is_quick[_style(answer)].append(ending_of(answer.text, answer.lang) not in {"unclear", "unfinished"})
    for style, each in is_quick.items():
        print(f"  As text, {sum(each)} of {len(each)} answers in {style} end in words that get the short wait")


def _answer_to(turn: Turn) -> tuple[str, str]:
    """Return a held-out answer in the polite style of an interview, as its last sentence and all before that."""
    part = "follow_up" if turn.part else "main"
    polite = (
        (answer, last)
        for answer in answers(*_SETS)
        if len(last := split_sentences(answer.text)[-1]) in _LENGTHS and is_sayable(last, "ja")
        if _style(answer) == "polite Japanese"
    )
    answer, last = max(polite, key=lambda each: (each[0].question == turn.question, each[0].part_name == part))
    return answer.text.removesuffix(last), last


def _sit(viva: RunningViva, candidate: Talker, site: Site, count: int) -> list[list[float]]:
    page = candidate.page
    page.goto(viva.link)
    waits: list[list[float]] = []
    while len(waits) < count:
        url = page.request.post(f"{viva.url}/mocks", form={"preset": "full"}).url
        sitting = Sitting(site, url.removeprefix(viva.url), None)
        page.goto(url)
        page.evaluate(f"window.sentenceMs = {GREETING_SENTENCE_MS}")
        page.click("#converse")
        page.wait_for_selector("#conversation[data-state=listening]")
        page.evaluate("window.sentenceMs = undefined")
        while len(waits) < count and (turn := sitting.mock.current).attempt:
            # Only the last sentence is spoken. The rest is saved as text, so that the whole answer is marked.
            earlier, last = _answer_to(turn)
            page.request.post(f"{viva.url}/attempts/{turn.attempt_id}/draft", form={"typed": earlier})
            speech = in_a_room(speaker("ja", len(waits)).say(as_said(last, "ja")), 30)
            page.wait_for_selector(
                f'#conversation[data-state=listening] [data-id="{turn.attempt_id}"]', state="attached"
            )
            said_before = len(candidate.heard)
            candidate.play(speech)
            taken = page.wait_for_function(_WAITS, arg=[said_before, _ACKNOWLEDGEMENTS], polling=100).json_value()
            waits.append([each / 1000 for each in taken])
            print("  {:.2f} s, then {:.2f} s: {}".format(*waits[-1], last))
    return waits


def measure(count: int) -> list[Figure]:
    _show_who_waits_longer()
    all_tables()
    with (
        TemporaryDirectory() as folder,
        RunningViva(Path(folder, "data")) as viva,
        sync_playwright() as playwright,
        launch(playwright, Path(folder), "silence") as browser,
    ):
        page = browser.new_page(locale="ja-JP")
        page.set_default_timeout(120_000)
        waits = _sit(viva, Talker(page, Path(folder)), Site(Settings(data_dir=viva.data_dir)), count)
    return [
        Figure(
            f"{name}, in polite Japanese",
            f"median {median(times):.2f} s, p95 {p95(times):.2f} s (target {target} s)",
            p95(times) <= target,
        )
        for (name, target), times in zip(TARGETS.items(), zip(*waits, strict=True), strict=True)
    ]

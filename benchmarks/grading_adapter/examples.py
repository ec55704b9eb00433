"""Turns the files in data/ into training examples: a text, and claims with their labels and evidence."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml

from app.bank.decks import INTERVIEW, built_in_decks
from app.bank.schema import Part, Point
from app.grading.claims import lead_in, misconception_claim, point_claim, whole_answer_claim
from app.grading.grade import PASS_SCORE, essential_points
from app.grading.passages import plain
from app.language import LANGUAGES, Lang, Text
from benchmarks.grading_parts import spoken_parts

DATA = Path(__file__).parent / "data"
Row = dict[str, Any]
Span = tuple[int, int]

# Time goes with tokens, so an example has only some of its question's claims.
_POINTS_AN_EXAMPLE = 3
# For each written answer, the chance of one more example of these kinds.
_QUOTE_ALONE, _OTHER_QUESTION, _NON_ANSWER = 0.08, 0.2, 0.05
_MISCONCEPTION_ALONE = 0.15


class Claim(NamedTuple):
    text: str
    label: str
    """covered, missing, contradicted, or not_covered where either of the last two would do."""
    evidence: Sequence[Span] = ()


class Example(NamedTuple):
    text: str
    claims: list[Claim]


def read_rows(files: Sequence[Path]) -> list[Row]:
    return [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]


def trained_claims() -> list[str]:
    """The claims by which the grader knows the questions and points that were trained on."""
    claims = set()
    for part, lang in product(spoken_parts().values(), LANGUAGES):
        claims |= {whole_answer_claim(part, lang), *(point_claim(point, lang) for point in part.points)}
    return sorted(claims)


def part_of(row: Row) -> Part:
    part = spoken_parts()[row["deck"], row["question"], row["part"]]
    if "probe" not in row:
        return part
    point = next(point for point in part.points if point.id == row["probe"])
    return Part(prompt=point.probe, answer=part.answer, points=(point,))


def one_pass(rows: Sequence[Row], random: Random) -> list[Example]:
    examples = [*_other_subjects(), *_from_the_decks(random)]
    whole_answers = [row for row in rows if "score" in row]
    for row in rows:
        part = part_of(row)
        examples.append(_written(row, part, random))
        if "score" not in row:
            continue
        if random.random() < _QUOTE_ALONE:
            examples += _quote_alone(row, part, random)
        if random.random() < _OTHER_QUESTION:
            other = random.choice(whole_answers)
            # Questions about MCP share points with each other, and those about plain coding with next to none.
            if row["question"] != other["question"] and any(map(_is_about_plain_coding, (row, other))):
                examples.append(_empty(part, other["text"], other["lang"], random))
        if random.random() < _NON_ANSWER:
            text = random.choice([*_read("empty_words.yaml")["non_answers"], *[part.prompt.get(row["lang"])] * 10])
            examples.append(_empty(part, text, _language(text), random))
    random.shuffle(examples)
    return examples


def _written(row: Row, part: Part, random: Random) -> Example:
    text, lang = row["text"], row["lang"]
    before = lead_in(part, text, lang)

    def claim(words: str, label: str, spans: Sequence[Span] = ()) -> Claim:
        moved = [tuple(len(before + plain(text[:end], lang)) for end in span) for span in spans]
        return Claim(words, label, moved)

    false_spans = row.get("false")
    absent = "missing" if false_spans is None else "not_covered"
    labels = {point.id: row["points"].get(point.id, [absent]) for point in part.points}
    points = [point for point in part.points if labels[point.id][0] != "unsure"]
    points.sort(key=lambda point: random.random() + 0.5 * point.essential + (labels[point.id][0] == "contradicted"))
    count = _POINTS_AN_EXAMPLE if row["part"] == "main" else _POINTS_AN_EXAMPLE - 1
    claims = [claim(point_claim(point, lang), *labels[point.id]) for point in points[-count:]]

    stated = {int(place): spans for place, spans in row.get("misconceptions", {}).items()}
    wrong = [misconception_claim(misconception, lang) for misconception in part.misconceptions]
    claims += [claim(wrong[place], "covered", spans) for place, spans in stated.items()]
    if others := [words for place, words in enumerate(wrong) if place not in stated]:
        claims.append(claim(random.choice(others), "not_covered"))
    if "score" in row:
        verdict = "covered" if row["score"] >= PASS_SCORE else "missing" if false_spans is None else "contradicted"
        claims.append(claim(whole_answer_claim(part, lang), verdict, false_spans or ()))
    return Example(before + plain(text, lang), claims)


def _from_the_decks(random: Random) -> Iterator[Example]:
    """Each model answer, and some of the misconceptions as answers, in both languages."""
    for ((_, _, name), part), lang in product(spoken_parts().items(), LANGUAGES):
        row = {"part": name, "lang": lang}
        points = {
            point.id: ["covered" if point in essential_points(part.points) else "unsure"] for point in part.points
        }
        yield _written(row | {"text": part.answer.get(lang), "score": 3, "points": points}, part, random)
        for place, misconception in enumerate(part.misconceptions):
            if random.random() < _MISCONCEPTION_ALONE:
                points = {misconception.contradicts: ["contradicted"]}
                labels = {"score": 0, "points": points, "false": [], "misconceptions": {place: []}}
                yield _written(row | labels | {"text": misconception.claim.get(lang)}, part, random)


def _quote_alone(row: Row, part: Part, random: Random) -> Iterator[Example]:
    """The words that cover one point, which say nothing of a point that the whole answer lacks."""
    covered = [(point, row["points"][point.id]) for point in part.points if point.id in row["points"]]
    covered = [(point, spans) for point, (status, spans) in covered if status == "covered" and spans]
    if covered:
        point, spans = random.choice(covered)
        lacking = [point for point in part.points if point.id not in row["points"]]
        claims = [Claim(point_claim(point, row["lang"]), "covered")]
        if lacking:
            claims.append(Claim(point_claim(random.choice(lacking), row["lang"]), "not_covered"))
        yield Example(plain(row["text"][spans[0][0] : spans[-1][1]], row["lang"]), claims)


def _empty(part: Part, text: str, lang: Lang, random: Random) -> Example:
    points = essential_points(part.points)
    claims = [point_claim(point, lang) for point in random.sample(points, min(2, len(points)))]
    claims.append(whole_answer_claim(part, lang))
    return Example(lead_in(part, text, lang) + plain(text, lang), [Claim(claim, "missing") for claim in claims])


def _other_subjects() -> Iterator[Example]:
    for question in _read("other_subjects.yaml"):
        lang = _language(question["question"])
        prompt = Text(**{lang: question["question"]})
        part = Part(prompt=prompt, answer=prompt, points=(Point(id="unused", text=prompt),))
        for answer, labels in question["answers"].items():
            claims = [Claim(plain(p, lang), label) for p, label in zip(question["points"], labels.split(), strict=True)]
            yield Example(lead_in(part, answer, lang) + plain(answer, lang), claims)


def _is_about_plain_coding(row: Row) -> bool:
    return row["deck"] == INTERVIEW and built_in_decks()[INTERVIEW].question(row["question"]).topic == "commands"


@cache
def _read(name: str) -> Any:
    return yaml.safe_load((DATA / name).read_text(encoding="utf-8"))


def _language(text: str) -> Lang:
    return "en" if text.isascii() else "ja"

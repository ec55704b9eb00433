"""Find decks, read them, and check what no single field can show."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from app.bank import sheet
from app.bank.document import Document, Place, read_bytes
from app.bank.files import validate
from app.bank.problems import BankError, Problem
from app.bank.schema import Deck, DeckHeader, Part, Point, Question, Theme, Themes, Topic
from app.language import Lang, Text
from app.resources import QUESTION_BANK

BUILT_IN = QUESTION_BANK / "decks"
INTERVIEW = "interview"

YAML_SUFFIXES = (".yaml", ".yml")

# Where something is written.
_Source = tuple[Document, Place]


@cache
def built_in_decks() -> dict[str, Deck]:
    """Return the built-in decks by id, the interview first."""
    decks = load_decks()
    return {INTERVIEW: decks[INTERVIEW]} | decks


def load_decks(path: Path = BUILT_IN) -> dict[str, Deck]:
    """The decks at `path`, by id: a deck's file, a deck's folder, or a folder of those.

    Raises a BankError that holds the problems of all of them.
    """
    decks: dict[str, Deck] = {}
    problems: list[Problem] = []
    for location in find_decks(path):
        try:
            deck = _read_folder(location) if location.is_dir() else read_deck(location, read_bytes(location))
        except BankError as error:
            problems += error.problems
            continue
        if decks.setdefault(deck.id, deck) is not deck:
            problems.append(Problem(location, f'another deck already has the id "{deck.id}"'))
    if problems:
        raise BankError(problems)
    return decks


def find_decks(path: Path) -> list[Path]:
    try:
        if not path.is_dir():
            return [path]
    except OSError as error:
        raise _unreadable(path, error) from None
    entries = _entries(path)
    if any(map(_is_header, entries)):
        return [path]
    if not entries:
        raise BankError([Problem(path, "the folder holds no deck: no .yaml file, spreadsheet or deck's folder")])
    return entries


def _entries(folder: Path) -> list[Path]:
    """Folders, YAML files and spreadsheets in name order, without the hidden ones that editors and archives leave."""
    suffixes = (*YAML_SUFFIXES, *sheet.SUFFIXES)
    try:
        visible = [entry for entry in folder.iterdir() if not entry.name.startswith((".", "_", "~$"))]
        return sorted(entry for entry in visible if entry.is_dir() or entry.suffix.lower() in suffixes)
    except OSError as error:
        raise _unreadable(folder, error) from None


def _unreadable(path: Path, error: OSError) -> BankError:
    return BankError([Problem(path, f"cannot be read: {error.strerror}")])


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES and not path.is_dir()


def _is_header(path: Path) -> bool:
    return path.stem.lower() == "deck" and _is_yaml(path)


def read_deck(path: Path, data: bytes) -> Deck:
    """One file's deck. `path` only gives its name and kind."""
    if sheet.is_sheet(path):
        return sheet.read_sheet(path, data)
    document = Document(path, data)
    if isinstance(document.data, dict) and "prompt" in document.data and "questions" not in document.data:
        raise BankError([Problem(path, "this is one question, not a deck; use its folder, with a deck.yaml in it")])
    deck = validate(document, Deck)
    sources = [(document, ("questions", index)) for index in range(len(deck.questions))]
    if problems := list(_cross_check(deck, document, deck.questions, sources)):
        raise BankError(problems)
    return deck


def _read_folder(folder: Path) -> Deck:
    files = list(filter(_is_yaml, _entries(folder)))
    header_file = next(filter(_is_header, files), None)
    if header_file is None:
        raise BankError([Problem(folder, "the folder has no deck.yaml to give the deck's id, title and topics")])
    if files == [header_file]:
        return read_deck(header_file, read_bytes(header_file))

    header: tuple[DeckHeader, Document] | None = None
    questions: list[Question] = []
    sources: list[_Source] = []
    problems: list[Problem] = []
    for file in files:
        try:
            document = Document(file)
            if file == header_file:
                header = validate(document, DeckHeader), document
            else:
                questions.append(validate(document, Question))
                sources.append((document, ()))
        except BankError as error:
            problems += error.problems
    if header:
        problems += _cross_check(*header, questions, sources)
    if problems or not header:
        raise BankError(problems)
    return Deck(**dict(header[0]), questions=tuple(questions))


def _cross_check(
    header: DeckHeader, document: Document, questions: Sequence[Question], sources: Sequence[_Source]
) -> Iterator[Problem]:
    languages = header.languages
    for index in _repeats(header.topics):
        yield document.problem(("topics", index, "id"), f'another topic already has the id "{header.topics[index].id}"')
    for place, cause in _language_gaps(header.topics, ("topics",), languages):
        yield document.problem(place, cause)

    repeats = set(_repeats(questions))
    for index, (question, (source, root)) in enumerate(zip(questions, sources, strict=True)):
        if index in repeats:
            yield source.problem((*root, "id"), f'another question already has the id "{question.id}"')
        for place, cause in (*_question_mistakes(question, header), *_language_gaps(question, (), languages)):
            yield source.problem((*root, *place), cause)


def _question_mistakes(question: Question, header: DeckHeader) -> Iterator[tuple[Place, str]]:
    topics = [topic.id for topic in header.topics]
    if question.topic not in topics:
        yield ("topic",), f'"{question.topic}" is not one of the deck\'s topics: {", ".join(topics)}'
    yield from _part_mistakes(question, ())
    for index, follow_up in enumerate(question.follow_ups):
        yield from _part_mistakes(follow_up, ("follow_ups", index))
    if question.themes:
        yield from _theme_mistakes(question.themes)


def _theme_mistakes(themes: Themes) -> Iterator[tuple[Place, str]]:
    yield from _part_mistakes(themes, ("themes",))
    for index in _repeats([themes.own, *themes.others]):
        yield ("themes", "others", index - 1, "id"), f'another theme already has the id "{themes.others[index - 1].id}"'
    ids = [point.id for point in themes.points]
    for index, theme in enumerate(themes.others):
        for unknown in sorted(theme.points.keys() - ids):
            cause = f'"{unknown}" is not one of the points: {", ".join(ids)}'
            yield ("themes", "others", index, "points", unknown), cause


def _part_mistakes(part: Part | Themes, place: Place) -> Iterator[tuple[Place, str]]:
    ids = [point.id for point in part.points]
    for index in _repeats(part.points):
        yield (*place, "points", index, "id"), f'another point already has the id "{ids[index]}"'
    if not any(point.essential for point in part.points):
        yield (*place, "points"), "no point is essential, so no answer could be scored"
    for index, misconception in enumerate(part.misconceptions):
        if misconception.contradicts not in (None, *ids):
            cause = f'"{misconception.contradicts}" is not one of the points: {", ".join(ids)}'
            yield (*place, "misconceptions", index, "contradicts"), cause


def _repeats(items: Sequence[Topic | Theme | Question | Point]) -> list[int]:
    """The positions of items whose id an earlier one has."""
    first: dict[str, int] = {}
    return [index for index, item in enumerate(items) if first.setdefault(item.id, index) != index]


def _language_gaps(value: object, place: Place, languages: Sequence[Lang]) -> Iterator[tuple[Place, str]]:
    for where, text in texts_in(value, place):
        for lang in languages:
            # A spelling for the voice is needed only in the language that would be misread.
            if not getattr(text, lang) and where[-1] != "spoken":
                yield where, f"has no {lang} text; every text needs each language that the deck's title has"


def texts_in(value: object, place: Place = ()) -> Iterator[tuple[Place, Text]]:
    if isinstance(value, Text):
        yield place, value
    elif isinstance(value, BaseModel | dict):
        for name, field in dict(value).items():
            yield from texts_in(field, (*place, name))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from texts_in(item, (*place, index))

"""Routes that import, rename, share, export and delete a deck."""

from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request, Response, UploadFile
from sqlmodel import Session

from app.accounts.forms import Field
from app.accounts.models import User
from app.accounts.signed_in import AccountHolder
from app.bank import export, sheet
from app.bank.decks import read_deck
from app.bank.document import MAX_BYTES
from app.bank.drafting import MAX_QUESTIONS
from app.bank.excel_csv import excel_csv
from app.bank.problems import BankError
from app.bank.schema import Deck
from app.decks import editing, editor_routes, library, uploads
from app.decks.editor_routes import OwnDeck, Revision
from app.decks.models import SheetUpload
from app.decks.service import readable_decks
from app.language import Lang, Text
from app.messages import Refusal, say
from app.pages.dependencies import Db, Language
from app.pages.downloads import download
from app.pages.rendering import render, see_other
from app.pages.urls import url_for

router = APIRouter(prefix="/decks")
router.include_router(editor_routes.router)

MAX_PROBLEMS_SHOWN = 20


def _list_page(
    request: Request,
    session: Session,
    user: User,
    error: BankError | Refusal | None = None,
    upload: SheetUpload | None = None,
) -> Response:
    problems = [error.text] if isinstance(error, Refusal) else []
    if isinstance(error, BankError):
        problems = [Text(en=str(each), ja=each.japanese) for each in error.problems]
    decks = session.exec(readable_decks(user)).all()
    return render(
        request,
        "decks/list.html",
        422 if problems else 200,
        own=[each for each in decks if each.owner_id == user.id],
        shared=[each for each in decks if each.owner_id != user.id],
        problems=problems[:MAX_PROBLEMS_SHOWN],
        columns=uploads.columns_form(upload),
        suffixes=library.SUFFIXES,
        sample=_sample_rows(),
        max_questions=MAX_QUESTIONS,
        max_megabytes=MAX_BYTES // 10**6,
    )


def _sample_rows() -> list[tuple[Text, Text]]:
    return [
        (say("Question"), say("Model answer")),
        (say("What does pwd do?"), say("It prints the path of the folder that I am in.")),
        (say("How do you make a folder?"), say("I type mkdir and the folder's name. Then I check it with ls.")),
    ]


def _file(deck: Deck, kind: str, lang: Lang) -> Response:
    name = f"{deck.title.get(lang)}.{kind}"
    if kind == "xlsx":
        return download(export.as_xlsx(deck, lang), name, export.XLSX_TYPE)
    if kind == "csv":
        return download(export.as_csv(deck, lang), name, "text/csv")
    return download(export.as_yaml(deck), name, "application/yaml")


@router.get("")
def list_decks(request: Request, session: Db, user: AccountHolder) -> Response:
    return _list_page(request, session, user)


def _preview_sheet(request: Request, session: Session, user: User, upload: SheetUpload) -> Response:
    try:
        return see_other(uploads.preview_sheet(session, upload).page)
    except (BankError, Refusal) as error:
        return _list_page(request, session, user, error, upload)


@router.post("")
def upload(request: Request, session: Db, user: AccountHolder, file: UploadFile) -> Response:
    try:
        if sheet.is_sheet(path := library.upload_path(file.filename or "")):
            return _preview_sheet(request, session, user, uploads.store_sheet(session, user, path, file.file))
        return see_other(library.preview(session, user, library.read_upload(path.name, file.file)).page)
    except (BankError, Refusal) as error:
        return _list_page(request, session, user, error)


@router.get("/uploads/{upload_id}")
def show_columns(request: Request, session: Db, user: AccountHolder, upload_id: str) -> Response:
    return _list_page(request, session, user, upload=uploads.get_upload(session, user, upload_id))


@router.post("/uploads/{upload_id}")
def assign_columns(
    request: Request,
    session: Db,
    user: AccountHolder,
    upload_id: str,
    header_row: Annotated[int, Form(ge=0)],
    position: Annotated[list[int], Form()],
    holds: Annotated[list[str], Form()],
) -> Response:
    upload = uploads.get_upload(session, user, upload_id)
    uploads.assign_columns(upload, header_row, position, holds)
    return _preview_sheet(request, session, user, upload)


@router.get("/sample.xlsx")
def download_sample(_: AccountHolder, lang: Language) -> Response:
    return _file(read_deck(Path("sample.csv"), excel_csv(_sample_rows(), lang)), "xlsx", lang)


@router.get("/{deck_id}")
def show(request: Request, session: Db, user: AccountHolder, stored: OwnDeck, replacing: str = "") -> Response:
    """Show a deck or a preview. With `replacing`, a preview shows what it would change in that deck."""
    if not stored.is_preview:
        return render(request, "decks/deck.html", stored=stored, audiences=library.audiences(session, user, stored))
    others = library.kept_decks(session, user)
    context: dict[str, Any] = {"replaced": None, "content": stored.content}
    if replaced := next((other for other in others if other.id == replacing), None):
        plan = library.plan_replacement(session, replaced, stored)
        context = {"replaced": replaced, "content": plan.deck, "changes": plan.changes}
    columns = uploads.columns_form(session.get(SheetUpload, stored.id))
    return render(request, "decks/preview.html", stored=stored, others=others, columns=columns, **context)


@router.post("/{deck_id}/keep")
def keep(session: Db, user: AccountHolder, stored: OwnDeck, replacing: Field = "", compared: Field = "") -> Response:
    """Import a preview. `compared` names the deck and revision whose changes the page showed, or is "none"."""
    if replacing and compared and compared != library.get_own(session, user, replacing).version:
        return see_other(url_for("decks.show", deck_id=stored.id, replacing=replacing))
    return see_other(library.keep(session, user, stored, replacing).page)


@router.post("/{deck_id}/title")
def rename(session: Db, stored: OwnDeck, revision: Revision, ja: Field = "", en: Field = "") -> Response:
    library.save(session, stored, editing.renamed(stored.content, ja, en), revision)
    return see_other(stored.page)


@router.post("/{deck_id}/groups")
def share(
    session: Db, user: AccountHolder, stored: OwnDeck, groups: Annotated[list[str], Form(default_factory=list)]
) -> Response:
    library.share(session, user, stored, groups)
    return see_other(stored.page)


@router.get("/{deck_id}/export.{kind}")
def export_deck(stored: OwnDeck, lang: Language, kind: Literal["xlsx", "csv", "yaml"]) -> Response:
    return _file(stored.content, kind, lang)


@router.post("/{deck_id}/delete")
def delete(session: Db, stored: OwnDeck) -> Response:
    library.delete_deck(session, stored)
    return see_other(url_for("decks.list_decks"))

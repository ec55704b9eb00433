"""Content text as HTML: Markdown with no raw HTML, its technical terms linked to the glossary."""

from collections.abc import Iterator
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from app.bank.glossary import load_glossary
from app.language import Lang, Text
from app.pages.urls import url_for

# An image would make the reader's browser call another host.
_markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
# Text such as __init__ or 2 * 3 * 4 must stay as it is in a sentence.
_code_spans = MarkdownIt("zero").enable("backticks")


def inline(text: Text, lang: Lang, *, terms: bool = False) -> Markup:
    """Render a sentence or two, in which only `code` is marked up."""
    return _render(_code_spans.parseInline(text.get(lang)), lang, terms=terms)


def paragraphs(text: Text, lang: Lang) -> Markup:
    return _paragraphs(text.get(lang), lang)


# Linking terms is slow, and the page of a new check shows every task.
@lru_cache(maxsize=512)
def _paragraphs(markdown: str, lang: Lang) -> Markup:
    return _render(_markdown.parse(markdown), lang, terms=True)


def _render(blocks: list[Token], lang: Lang, *, terms: bool) -> Markup:
    if terms:
        linked: set[str] = set()
        for block in blocks:
            if block.children:
                block.children = list(_with_term_links(block.children, lang, linked))
    html = _markdown.renderer.render(blocks, _markdown.options, {})
    # A block of code scrolls sideways, so the keyboard must be able to reach it.
    return Markup(html.replace("<pre>", '<pre tabindex="0">'))


def _with_term_links(tokens: list[Token], lang: Lang, linked: set[str]) -> Iterator[Token]:
    """Link each glossary term where it first appears."""
    in_link = False
    for token in tokens:
        in_link = token.type == "link_open" or (in_link and token.type != "link_close")
        if in_link or token.type not in {"text", "code_inline"}:
            yield token
            continue
        done = 0
        for span in load_glossary().find(token.content, lang):
            whole = span.end - span.start == len(token.content)
            if span.term.id in linked or (token.type == "code_inline" and not whole):
                continue
            linked.add(span.term.id)
            href = url_for("practice.glossary", _anchor=span.term.id)
            link = {"class": "term", "href": href, "title": span.term.definition.get(lang)}
            yield Token("text", "", 0, content=token.content[done : span.start])
            yield Token("link_open", "a", 1, attrs={**link})
            yield token.copy(content=token.content[span.start : span.end])
            yield Token("link_close", "a", -1)
            done = span.end
        if done < len(token.content):
            yield token.copy(content=token.content[done:])

"""Renders templates in the user's language."""

from datetime import datetime
from functools import cache, partial
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.common.tunnelled import came_through_tunnel
from app.language import Lang, Text
from app.messages import translate, translate_plural
from app.pages import prose
from app.pages.dependencies import language_of
from app.pages.urls import route_of, static_url, url_for
from app.resources import TEMPLATES


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def moment(when: datetime) -> Markup:
    """Return a <time> element, which site.js rewrites in the reader's own zone."""
    return Markup('<time datetime="{}">{}</time>').format(when.isoformat(), f"{when:%Y-%m-%d %H:%M} UTC")


@cache
def environment(lang: Lang) -> Environment:
    env = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
        finalize=lambda value: value.get(lang) if isinstance(value, Text) else value,
    )
    env.install_gettext_callables(  # type: ignore[attr-defined]
        gettext=partial(translate, lang=lang),
        ngettext=partial(translate_plural, lang=lang),
        pgettext=lambda context, english: translate(english, lang, context),
        newstyle=True,
    )
    env.globals |= {
        "lang": lang,
        "url_for": url_for,
        "route_of": route_of,
        "static_url": static_url,
        "came_through_tunnel": came_through_tunnel,
    }
    env.filters |= {
        "clock": clock,
        "moment": moment,
        "inline": partial(prose.inline, lang=lang),
        "prose": partial(prose.paragraphs, lang=lang),
    }
    return env


def render_part(request: Request, template: str, /, **context: Any) -> Markup:
    """Render a template, to be put into a page."""
    compiled = environment(language_of(request)).get_template(template)
    return Markup(compiled.render(request=request, user=getattr(request.state, "user", None), **context))


def render(request: Request, template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    return HTMLResponse(render_part(request, template, **context), status)


def see_other(path: str) -> RedirectResponse:
    """Redirect to `path`, which can never lead to another site."""
    return RedirectResponse("/" + path.lstrip("/\\"), 303)

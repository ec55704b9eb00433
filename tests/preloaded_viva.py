"""What ForkedViva's parent process does once: the work that is the same whatever the settings and the data are."""

from importlib import import_module

from app.common.gc_tuning import freezing_gc

# Viva imports these when it first needs them.
_IMPORTED_LATE = [
    "app.grading.marker",
    "app.livecheck.engine",
    "app.livecheck.server.caller",
    "app.speech.transcriber",
]

with freezing_gc():
    for module in "app.cli", "app.web.server", *_IMPORTED_LATE:
        import_module(module)

    from sqlalchemy.orm import configure_mappers

    from app.bank.decks import built_in_decks
    from app.bank.glossary import load_glossary
    from app.course.syllabus import modules
    from app.pages.rendering import environment
    from app.pages.urls import route_paths
    from app.workbench.checks.service import tasks
    from app.workbench.exercises.catalogue import exercises

    for load in configure_mappers, route_paths, built_in_decks, load_glossary, modules, tasks, exercises:
        load()
    for template in environment("ja").list_templates(["html"]):
        environment("ja").get_template(template)

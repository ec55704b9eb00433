"""Serves the Python names of release 0.1.0 that have since moved, each with a DeprecationWarning.

A row of MOVED has one of these forms. Its left side is always the path that the release had.

    "app.old": "app.new"                      a module, or a package with all its modules, was renamed
    "app.old": ("app.one", "app.two")         a module was divided, whether or not a part of it remains
    "app.old:name": "app.new:other_name"      one name was moved or renamed
    "app.old:name": _adapter                  a function of this file builds what the name stood for

Nothing is imported until an old name is used.
"""

# A row stays on one line, however long.
# ruff: noqa: E501

import sys
import warnings
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, NamedTuple

# Adapters. Each imports what it needs when it is called.


def _say_by_key(*key: str, **values: object) -> Any:
    """Word a message by the key that it had in a YAML file. Its catalog entry has that key as a comment."""
    from babel.messages.pofile import read_po

    from app.messages import CATALOGS, say, say_in_context

    for path in CATALOGS:
        for message in read_po(path.read_text(encoding="utf-8").splitlines()):
            if f"0.1.0: {' '.join(key)}" in message.auto_comments:
                return (partial(say_in_context, message.context) if message.context else say)(str(message.id), **values)
    raise KeyError(key[-1])


def _doctor_say() -> object:
    return lambda section, key, /, **values: _say_by_key("doctor", section, key, **values)


def _doctor_found() -> object:
    def found(state: str, key: str, /, detail: object = "", **values: object) -> object:
        message = _say_by_key("doctor", state, key, **values)
        return resolve_name("app.doctor.result:TrialResult")(state, message, str(detail))

    return found


def _livecheck_say() -> object:
    return lambda key, /, **details: _say_by_key("livecheck", key, **details)


def _unfinished_draft() -> object:
    drafts = resolve_name("app.practice.progress:unfinished_drafts")
    return lambda session, user: next(iter(drafts(session, user)), None)


def _needed_python() -> object:
    return lambda code: (resolve_name("app.livecheck.project.traits:python_sdk_in")(code) or [None])[0]


def _livecheck_case() -> object:
    class Case(resolve_name("app.livecheck.state:Case")):  # type: ignore[misc]
        def note(self, key: Any, /, **details: object) -> None:
            super().note(_say_by_key("livecheck", key, **details) if isinstance(key, str) else key)

    return Case


def _schedule_with_no_time_limit() -> object:
    from app.plan.schedule import DrillToDo, Work, make_schedule

    def schedule(today: Any, exam: Any, memories: Any, exercises: Sequence[str], mocks_done: int) -> object:
        work = Work(memories, [DrillToDo(each, 0) for each in exercises], mocks_done=mocks_done)
        return make_schedule(today, exam, work, float("inf")).days

    return schedule


class _SandboxMessage(NamedTuple):
    ja: str
    en: str

    def get(self, lang: str) -> str:
        return self.ja if lang == "ja" else self.en


def _text_of() -> object:
    return lambda message: resolve_name("app.language:Text")(ja=message.ja, en=message.en)


def _doorbell() -> object:
    from queue import Empty, SimpleQueue

    class Doorbell:
        def __init__(self, name: str) -> None:
            self.name, self._rings = name, SimpleQueue[bytes]()

        def enqueue(self, data: bytes, priority: int | None = None) -> None:
            self._rings.put(data)

        def dequeue(self) -> bytes | None:
            try:
                return self._rings.get(timeout=1)
            except Empty:
                return None

    return Doorbell


def _page_connection() -> object:
    import anyio

    class Connection(resolve_name("app.workbench.projects.connection:PageConnection")):  # type: ignore[misc]
        async def serve(self, is_signed_in: Any) -> None:
            async def stop_at_sign_out() -> None:
                while await is_signed_in():
                    await anyio.sleep(resolve_name("app.live.access:RECHECK_SECONDS"))
                tasks.cancel_scope.cancel()

            async with anyio.create_task_group() as tasks:
                tasks.start_soon(stop_at_sign_out)
                await super().serve()
                tasks.cancel_scope.cancel()

    return Connection


# fmt: off
MOVED: dict[str, str | tuple[str, ...] | Callable[[], object]] = {
    # Modules at the root of app
    "app.db:take_turns": "app.db:acquire_lock",
    "app.garbage:lasting_objects": "app.common.gc_tuning:freezing_gc",
    "app.logs": "app.startup.logs",
    "app.model_store": "app.common.model_store",
    "app.serve": "app.web.server",
    "app.serve_cli": "app.cli.serve",
    "app.starting": "app.startup.commands",
    "app.tables": "app.storage.tables",
    "app.telling": "app.common.cli_output",

    # app.accounts
    "app.accounts.limits:TRIES_AT_ONE_PLACE": "app.accounts.limits:MAX_TRIES_AT_ONE_PLACE",
    "app.accounts.limits:TRIES_FOR_ONE_NAME": "app.accounts.limits:MAX_TRIES_FOR_ONE_NAME",
    "app.accounts.limits:TRIES_FROM_ONE_ADDRESS": "app.accounts.limits:MAX_TRIES_FROM_ONE_ADDRESS",
    "app.accounts.service:LONGEST_NAME": "app.accounts.service:MAX_NAME_CHARS",
    "app.accounts.registration:LONGEST_LOGIN": "app.accounts.registration:MAX_LOGIN_CHARS",
    "app.accounts.registration:SHORTEST_LOGIN": "app.accounts.registration:MIN_LOGIN_CHARS",
    "app.accounts.service:LONGEST_PASSWORD": "app.accounts.service:MAX_PASSWORD_CHARS",
    "app.accounts.service:SHORTEST_PASSWORD": "app.accounts.service:MIN_PASSWORD_CHARS",
    "app.accounts.signed_in:let_in": "app.accounts.signed_in:sign_in_and_redirect",

    # app.bank
    "app.bank.cells:MOST_COLUMNS": "app.bank.cells:MAX_COLUMNS",
    "app.bank.cells:MOST_ROWS": "app.bank.cells:MAX_ROWS",
    "app.bank.cells:MOST_UNPACKED_MB": "app.bank.cells:MAX_UNPACKED_MB",
    "app.bank.cells:Unreadable": "app.bank.cells:UnreadableSheet",
    "app.bank.drafting:LONGEST_TEXT": "app.bank.drafting:MAX_TEXT_CHARS",
    "app.bank.drafting:MOST_POINTS": "app.bank.drafting:MAX_POINTS",
    "app.bank.drafting:MOST_QUESTIONS": "app.bank.drafting:MAX_QUESTIONS",
    "app.bank.reference": "app.bank.key_points",

    # app.course
    "app.course.checking": "app.course.validation",
    "app.course.quiz:MOST_LISTED": "app.course.quiz:MAX_LISTED",
    "app.course.quiz:Paper": "app.course.quiz:QuizPaper",
    "app.course.sittings:Item": "app.course.sittings:GateItem",
    "app.course.sittings:EVERY_ESSENTIAL_POINT": "app.course.sittings:SAFETY_PASS_SCORE",
    "app.course.syllabus:Assessment": "app.course.syllabus:AssessmentRules",
    "app.course.syllabus:Opener": "app.course.syllabus:PredictionQuestion",
    "app.course.skills:Requirement": "app.course.skills:SkillRequirement",
    "app.course.evidence:Evidence": "app.course.evidence:SkillEvidence",
    "app.course.evidence:Ground": "app.course.evidence:JudgedBy",
    "app.course.lab.experiment:Connection": "app.course.lab.experiment:ObservedConnection",

    # app.decks
    "app.decks.editing:Spot": "app.decks.editing:EditTarget",
    "app.decks.editing:spot_in": "app.decks.editing:find_target",
    "app.decks.library:MOST_DECKS": "app.decks.library:MAX_DECKS",
    "app.decks.limits:MOST_FOLLOW_UPS": "app.decks.limits:MAX_FOLLOW_UPS",

    # app.doctor
    "app.doctor.result:Result": "app.doctor.result:TrialResult",
    "app.doctor.result:Visit": "app.doctor.result:TrialOptions",
    "app.doctor.result:found": _doctor_found,
    "app.doctor.result:say": _doctor_say,

    # app.grading

    # app.groups
    "app.groups.seats": "app.groups.dependencies",
    "app.groups.service:Seat": "app.groups.service:CurrentMember",
    "app.groups.service:get_seat": "app.groups.service:get_current_member",
    "app.groups.service:disband": "app.groups.service:delete_group",
    "app.groups.invitations:MOST_MEMBERS": "app.groups.invitations:MAX_MEMBERS",
    "app.groups.sharing:LONGEST_COMMENT": "app.groups.sharing:MAX_COMMENT_CHARS",
    "app.groups.first_attempts:Item": "app.groups.first_attempts:AssignedItem",
    "app.groups.overview:Overview": "app.groups.overview:GroupOverview",
    "app.groups.overview:WEAKEST_SHOWN": "app.groups.overview:MAX_WEAKEST",
    "app.groups.overview:SMOOTHED_OVER": "app.groups.overview:MOVING_MEAN_WINDOW",
    "app.groups.assignments:LAST_YEAR": "app.groups.assignments:MAX_DUE_YEAR",
    "app.groups.scores:Whose": "app.groups.scores:WhoseMarks",
    "app.groups.seats:AnySeat": "app.groups.dependencies:AsMember",
    "app.groups.seats:StaffSeat": "app.groups.dependencies:AsStaff",
    "app.groups.seats:OwnerSeat": "app.groups.dependencies:AsOwner",

    # app.home
    "app.home.service:Overview": "app.home.service:HomeOverview",

    # app.hosting
    "app.hosting.housekeeping:keeping_house": "app.hosting.housekeeping:run_housekeeping",
    "app.hosting.status:Status": "app.hosting.status:SiteStatus",
    "app.hosting.status:Use": "app.hosting.status:UsageByUser",

    # app.interviews
    "app.interviews.booking:MOST_BOOKED": "app.interviews.booking:MAX_BOOKED",
    "app.interviews.build": "app.interviews.turns.build",
    "app.interviews.clock": "app.interviews.turns.clock",
    "app.interviews.clock:pass_on": "app.interviews.turns.clock:copy_deadline",
    "app.interviews.conduct:open_item": "app.interviews.conduct:open_turn",
    "app.interviews.drawing:draw_items": "app.interviews.turns.drawing:draw_turns",
    "app.interviews.examining:LONGEST_QUESTION": "app.interviews.examining:MAX_QUESTION_CHARS",
    "app.interviews.models:Assessment": "app.interviews.models:MockAssessment",
    "app.interviews.models:Item": "app.interviews.models:Turn",
    "app.interviews.models:Role": "app.interviews.turns.kinds:TurnKind",
    "app.interviews.models:Sighting": "app.interviews.models:CheckOutcome",
    "app.interviews.order": "app.interviews.turns.order",
    "app.interviews.service:get_item": "app.interviews.service:get_turn",
    "app.interviews.views:MOST_TO_PRACTISE": "app.interviews.views:MAX_TO_PRACTISE",

    # app.jobs
    "app.jobs.service:take_back_abandoned": "app.jobs.service:free_expired_leases",
    "app.jobs.waking:hear_other_processes": "app.jobs.waking:listen_for_jobs",
    "app.jobs.waking:Doorbell": _doorbell,
    "app.jobs.service:MOST_DEATHS": "app.jobs.service:MAX_CRASHES",
    "app.jobs.service:MOST_WAITING": "app.jobs.service:MAX_WAITING",

    # app.livecheck
    "app.livecheck.bridge": "app.livecheck.client.bridge",
    "app.livecheck.bridge:Connection": "app.livecheck.client.bridge:BridgedConnection",
    "app.livecheck.bridge:MOST_CONNECTIONS": "app.livecheck.client.bridge:MAX_CONNECTIONS",
    "app.livecheck.bridge:lay_shims": "app.livecheck.client.bridge:install_shims",
    "app.livecheck.caller": "app.livecheck.server.caller",
    "app.livecheck.case": "app.livecheck.state",
    "app.livecheck.case:Case": _livecheck_case,
    "app.livecheck.client_check": "app.livecheck.client.check",
    "app.livecheck.client_watch": "app.livecheck.client.watch",
    "app.livecheck.conversation": "app.livecheck.transports.conversation",
    "app.livecheck.definitions": "app.livecheck.server.definitions",
    "app.livecheck.endings": "app.livecheck.diagnosis.failures",
    "app.livecheck.endings:last_words": "app.livecheck.diagnosis.failures:recent_stderr",
    "app.livecheck.exam": "app.livecheck.server.exam",
    "app.livecheck.examples": "app.livecheck.server.arguments",
    "app.livecheck.examples:Inventor": "app.livecheck.server.arguments:ArgumentGenerator",
    "app.livecheck.explore": "app.livecheck.server.explore",
    "app.livecheck.explore:MOST_TOOLS": "app.livecheck.server.explore:MAX_TOOLS",
    "app.livecheck.findings": "app.livecheck.findings.collector",
    "app.livecheck.findings:Observation": "app.livecheck.findings.collector:RawFinding",
    "app.livecheck.fresh": "app.livecheck.fresh_values",
    "app.livecheck.fresh:Fresh": "app.livecheck.fresh_values:FreshValues",
    "app.livecheck.fresh:leaves": "app.livecheck.fresh_values:scalar_values",
    "app.livecheck.fresh:plain": "app.livecheck.fresh_values:without_colours",
    "app.livecheck.host": "app.livecheck.server.host",
    "app.livecheck.http": "app.livecheck.transports.http",
    "app.livecheck.http:Recorder": "app.livecheck.transports.http:RecordingHttpTransport",
    "app.livecheck.judge": "app.livecheck.server.judge",
    "app.livecheck.launch": ("app.livecheck.project.launch", "app.livecheck.transports.process"),
    "app.livecheck.logs": "app.livecheck.diagnosis.logs",
    "app.livecheck.printing": "app.livecheck.report.printing",
    "app.livecheck.program": ("app.livecheck.project.program", "app.livecheck.project.entry_point", "app.livecheck.project.files", "app.livecheck.project.source_tree"),
    "app.livecheck.proof": "app.livecheck.diagnosis.proof",
    "app.livecheck.report": "app.livecheck.report.schema",
    "app.livecheck.report:Event": "app.livecheck.report.schema:CheckEvent",
    "app.livecheck.report:Reply": "app.livecheck.report.schema:ToolReply",
    "app.livecheck.report:Stage": "app.livecheck.report.schema:CheckStage",
    "app.livecheck.request:Request": "app.livecheck.request:CheckRequest",
    "app.livecheck.running": "app.livecheck.transports.process",
    "app.livecheck.running:GONE": "app.livecheck.transports.process:STREAM_CLOSED",
    "app.livecheck.running:Running": "app.livecheck.transports.process:RunningProgram",
    "app.livecheck.scene": "app.livecheck.server.scene",
    "app.livecheck.server_check": "app.livecheck.server.check",
    "app.livecheck.sources": "app.livecheck.findings.source_lines",
    "app.livecheck.sources:Place": "app.livecheck.findings.source_lines:SourceLine",
    "app.livecheck.stdio": "app.livecheck.transports.stdio",
    "app.livecheck.tasks:Step": "app.livecheck.tasks:TaskStep",
    "app.livecheck.timeline": "app.livecheck.report.timeline",
    "app.livecheck.timeline:Line": "app.livecheck.report.timeline:TimelineLine",
    "app.livecheck.timeline:Timeline": "app.livecheck.report.timeline:CheckTimeline",
    "app.livecheck.wire": "app.livecheck.transports.wire",
    "app.livecheck.wire:Lines": "app.livecheck.transports.wire:LineSplitter",
    "app.livecheck.wire:Piece": "app.livecheck.transports.wire:WirePiece",
    "app.livecheck.wording": "app.livecheck.findings.explanations",
    "app.livecheck.wording:say": _livecheck_say,

    # app.pages
    "app.pages.live": "app.live.stream",
    "app.pages.guards:MOST_REQUEST_BYTES": "app.pages.guards:MAX_REQUEST_BYTES",
    "app.pages.guards:MOST_REQUEST_MB": "app.pages.guards:MAX_REQUEST_MB",

    # app.plan
    "app.plan.readiness:Share": "app.plan.readiness:ReadinessPart",
    "app.plan.schedule:schedule": _schedule_with_no_time_limit,

    # app.practice
    "app.practice.progress:Standing": "app.practice.progress:QuestionStanding",
    "app.practice.progress:unfinished_draft": _unfinished_draft,
    "app.practice.recordings:MOST_MB": "app.practice.recordings:MAX_RECORDING_MB",
    "app.practice.recordings:MOST_RECORDINGS": "app.practice.recordings:MAX_RECORDINGS",
    "app.practice.service:autosave": "app.practice.drafts:save",
    "app.practice.service:whole_attempts": "app.practice.service:select_attempts",

    # app.quotas

    # app.sandbox
    "app.sandbox.box": "app.sandbox.confinement.box",
    "app.sandbox.cache": "app.sandbox.runtimes.cache",
    "app.sandbox.diagnosis": "app.sandbox.confinement.start_failures",
    "app.sandbox.errors:Message": lambda: _SandboxMessage,
    "app.sandbox.hints": "app.sandbox.workspace.hints",
    "app.sandbox.installation": "app.sandbox.runtimes.interpreters",
    "app.sandbox.installation:parts_of": "app.sandbox.runtimes.interpreters:interpreter_paths",
    "app.sandbox.keeper": "app.sandbox.confinement.monitor",
    "app.sandbox.keeper:Keeper": "app.sandbox.confinement.monitor:SandboxMonitor",
    "app.sandbox.keeper:Reply": "app.sandbox.confinement.monitor:SupervisorReply",
    "app.sandbox.kit": "app.sandbox.workspace.kit",
    "app.sandbox.launch": "app.sandbox.confinement.launch",
    "app.sandbox.limits": "app.sandbox.confinement.limits",
    "app.sandbox.marks": "app.sandbox.workspace.shell_marks",
    "app.sandbox.marks:Mark": "app.sandbox.workspace.shell_marks:ShellMark",
    "app.sandbox.marks:MarkReader": "app.sandbox.workspace.shell_marks:ShellMarkReader",
    "app.sandbox.mirror": "app.sandbox.workspace.mirror",
    "app.sandbox.node": "app.sandbox.runtimes.node",
    "app.sandbox.privileges": "app.sandbox.confinement.privileges",
    "app.sandbox.process": "app.sandbox.confinement.process",
    "app.sandbox.process:Input": "app.sandbox.confinement.process:ProcessInput",
    "app.sandbox.process:Output": "app.sandbox.confinement.process:ProcessOutput",
    "app.sandbox.project": "app.sandbox.workspace.snapshot",
    "app.sandbox.project:Project": "app.sandbox.workspace.snapshot:ProjectSnapshot",
    "app.sandbox.project:Report": "app.sandbox.workspace.snapshot:WatcherReport",
    "app.sandbox.registry": "app.sandbox.workspace.npm_registry",
    "app.sandbox.registry:stock": "app.sandbox.workspace.npm_registry:write_package_index",
    "app.sandbox.runtimes": "app.sandbox.runtimes.prepare",
    "app.sandbox.seccomp": "app.sandbox.confinement.seccomp",
    "app.sandbox.terminal": "app.sandbox.workspace.terminal",
    "app.sandbox.workspace": "app.sandbox.workspace.session",
    "app.sandbox:Message": lambda: _SandboxMessage,

    # app.speech
    "app.speech.pieces:Span": "app.speech.pieces:SampleRange",
    "app.speech.transcript:Progress": "app.speech.transcript:TranscriptProgress",

    # app.storage
    "app.storage.engines:empty_log": "app.storage.engines:truncate_wal",

    # app.tutor
    "app.tutor.results:Finding": "app.tutor.results:FindingSummary",

    # app.workbench
    "app.workbench.checks.arguments:MOST_CHARS": "app.workbench.checks.arguments:MAX_CHARS",
    "app.workbench.checks.arguments:MOST_FIELDS": "app.workbench.checks.arguments:MAX_FIELDS",
    "app.workbench.checks.drafts:Reading": "app.workbench.checks.drafts:RunPreview",
    "app.workbench.checks.pasted": "app.workbench.checks.code_detection",
    "app.workbench.checks.pasted:needed_python": _needed_python,
    "app.workbench.checks.pasted:needed_transport": "app.livecheck.project.traits:transport_in",
    "app.workbench.checks.service:Standing": "app.workbench.checks.service:CheckState",
    "app.workbench.checks.service:standing_of": "app.workbench.checks.service:state_of",
    "app.workbench.checks.transcript:MOST_MARKED_VALUES": "app.workbench.checks.transcript:MAX_MARKED_VALUES",
    "app.workbench.checks.transcript:Stretch": "app.workbench.checks.transcript:EventBlock",
    "app.workbench.evidence.moments:Edit": "app.workbench.evidence.moments:Edited",
    "app.workbench.evidence.summary:Step": "app.workbench.evidence.summary:Action",
    "app.workbench.evidence.timeline:MOST_BYTES": "app.workbench.evidence.timeline:MAX_BYTES",
    "app.workbench.evidence.timeline:MOST_MB": "app.workbench.evidence.timeline:MAX_MB",
    "app.workbench.exercises.judge:Outcome": "app.workbench.exercises.judge:StepCheckOutcome",
    "app.workbench.exercises.progress:Progress": "app.workbench.exercises.progress:RunProgress",
    "app.workbench.exercises.progress:Result": "app.workbench.exercises.progress:StepResult",
    "app.workbench.exercises.progress:Standing": "app.workbench.exercises.progress:ExerciseStanding",
    "app.workbench.exercises.schema:Changes": "app.workbench.exercises.schema:FileChanges",
    "app.workbench.exercises.schema:Requirement": "app.workbench.exercises.schema:StepRequirement",
    "app.workbench.exercises.schema:Step": "app.workbench.exercises.schema:ExerciseStep",
    "app.workbench.projects.bench:Status": "app.workbench.projects.bench:BenchStatus",
    "app.workbench.projects.benches:MOST_FOR_A_USER": "app.workbench.projects.benches:MAX_OPEN_PER_USER",
    "app.workbench.projects.connection:Connection": _page_connection,
    "app.pages.live:POLL_SECONDS": "app.live.watcher:POLL_SECONDS",
    "app.workbench.projects.connection:SIGN_IN_CHECK_SECONDS": "app.live.access:RECHECK_SECONDS",
    "app.workbench.projects.keeper": "app.workbench.projects.saver",
    "app.workbench.projects.keeper:Keeper": "app.workbench.projects.saver:ProjectSaver",
    "app.workbench.projects.protocol:Look": "app.workbench.projects.protocol:FileViewed",
    "app.workbench.projects.protocol:Press": "app.workbench.projects.protocol:KeyPress",
    "app.workbench.projects.protocol:Shown": "app.workbench.projects.protocol:OutputShown",
    "app.workbench.projects.tab:MOST_WAITING_KEYS": "app.workbench.projects.tab:MAX_WAITING_KEYS",
    "app.workbench.projects.text:MOST_EDITABLE_KB": "app.workbench.projects.text:MAX_EDITABLE_KB",
    "app.workbench.projects.bench:text_of": _text_of,
}
# fmt: on


def _new_modules(old: str) -> tuple[str, ...]:
    """Return the modules that took over from `old`, by its own row or by the row of its package."""
    if isinstance(row := MOVED.get(old), str | tuple):
        return (row,) if isinstance(row, str) else row
    package, _, name = old.rpartition(".")
    return tuple(f"{new}.{name}" for new in _new_modules(package) if _exists(f"{new}.{name}")) if package else ()


def _exists(module: str) -> bool:
    """Return whether the module has a file, without importing its package."""
    package, _, _ = module.rpartition(".")
    folders = ["/".join([folder, *package.split(".")[1:]]) for folder in sys.modules["app"].__path__]
    return PathFinder.find_spec(module.rpartition(".")[2], folders) is not None


@cache
def _look_up(module: str, name: str) -> tuple[object, str]:
    """Return what an old name stands for, and the advice to give."""
    row = MOVED.get(f"{module}:{name}")
    if callable(row):
        return row(), "it has no direct replacement"
    if isinstance(row, str):
        return resolve_name(row), f"use {row.replace(':', '.')}"
    # `from package import module` also asks here first, and must go on to import the module.
    if not name.startswith("_") and not _exists(f"{module}.{name}") and not _new_modules(f"{module}.{name}"):
        for new in _new_modules(module):
            if name in (names := vars(import_module(new))):
                return names[name], f"use {new}.{name}"
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _old_attribute(module: str, name: str) -> object:
    value, advice = _look_up(module, name)
    warnings.warn(f"{module}.{name} is deprecated: {advice}", DeprecationWarning, stacklevel=2)
    return value


class _Loader(SourceFileLoader):
    """Loads a module as usual, or leaves it empty if its file is gone, and then adds its old names."""

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        vars(module)["__getattr__"] = partial(_old_attribute, module.__name__)


class _Finder:
    """Hands the modules that MOVED mentions to _Loader."""

    def __init__(self) -> None:
        self._mentioned = {old.partition(":")[0] for old in MOVED}

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not name.startswith("app.") or not (name in self._mentioned or _new_modules(name)):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:  # A folder that holds only __pycache__ has no origin.
            return ModuleSpec(name, _Loader(name, ""), is_package=True)
        spec.loader = _Loader(name, spec.origin)
        return spec


def install() -> None:
    """Make the old names importable."""
    sys.meta_path.insert(0, _Finder())

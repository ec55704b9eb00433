"""Runs other people's code in confined processes. docs/sandbox.md explains how."""

from app.sandbox.confinement.box import Sandbox, open_sandbox, probe
from app.sandbox.confinement.limits import LimitName, Limits
from app.sandbox.confinement.loopback import LoopbackReply, LoopbackRequest, serving
from app.sandbox.confinement.process import Completed, Process
from app.sandbox.errors import SandboxError
from app.sandbox.runtimes.declared import prepare_project_runtime
from app.sandbox.runtimes.dependencies import Dependencies
from app.sandbox.runtimes.prepare import RUNTIME_NAMES, Runtime, prepare_runtime
from app.sandbox.warm.pool import WarmPool

__all__ = [
    "RUNTIME_NAMES",
    "Completed",
    "Dependencies",
    "LimitName",
    "Limits",
    "LoopbackReply",
    "LoopbackRequest",
    "Process",
    "Runtime",
    "Sandbox",
    "SandboxError",
    "WarmPool",
    "open_sandbox",
    "prepare_project_runtime",
    "prepare_runtime",
    "probe",
    "serving",
]

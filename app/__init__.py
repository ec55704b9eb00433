"""Viva: rehearse an oral interview on building MCP servers and clients."""

import os

from app import released_names

# Nothing leaves the machine. onnxruntime reads this when it is imported, before any call could switch it off.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

released_names.install()

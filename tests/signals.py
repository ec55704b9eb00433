"""Sends a signal in the way that is easiest to miss."""

import os
import time
from pathlib import Path


def signal_a_side_thread(pid, number):
    """Linux may give a process's signal to any thread, and then the main thread's wait is not interrupted."""
    time.sleep(0.5)  # for the main thread to reach its wait
    threads = {int(task.name) for task in Path(f"/proc/{pid}/task").iterdir()}
    os.kill(max(threads - {pid}), number)

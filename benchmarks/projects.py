"""How often `viva check` gives other people's projects a fair verdict, unchanged and in the sandbox.

LABELS is a tab-separated file with a heading row. Its columns are `case`, a folder under FOLDER in which the command
runs; `arguments`; `verdict`, the fair ones joined by `|`; and `must mention`, a pattern for the English diagnosis.
"""

import argparse
import csv
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

TARGET = 0.9
MAX_SECONDS = 900


def diagnose(folder: Path, arguments: list[str]) -> tuple[str, str]:
    """Run the command as a user would, and return its verdict and all that it said in English."""
    if "--no-sandbox" in arguments:
        raise SystemExit("Other people's code runs only in the sandbox.")
    command = [Path(sys.executable).with_name("viva"), "check", "--json", *arguments]
    done = subprocess.run(
        command,
        cwd=folder,
        # A data folder of its own, in which no owner has agreed to run code unconfined.
        env=os.environ | {"VIVA_NO_SANDBOX": "0", "VIVA_DATA_DIR": str(folder / "no-such-folder")},
        capture_output=True,
        encoding="utf-8",
        timeout=MAX_SECONDS,
        check=False,
    )
    if not done.stdout:
        return "crashed", done.stderr[-500:]
    report = json.loads(done.stdout)
    if "error" in report:
        return "not checked", report["error"]["en"]
    said = [
        f"[{one['code']}] {one['cause']['en']} {one['fix']['en']} {one['source_line'] or ''} {one['evidence']}"
        for one in report["findings"]
        if one["code"] != "weak-definition"
    ]
    said += [note["en"] for note in report["notes"]]
    said += [line["en"] for program in report["programs"] for line in program["lines"]]
    return report["verdict"], "\n".join(said)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("labels", type=Path, metavar="LABELS")
    parser.add_argument("names", nargs="*", help="run only the cases whose names start with one of these")
    options = parser.parse_args()
    with options.labels.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    rows = [row for row in rows if row["case"].startswith(tuple(options.names) or "")]
    if not rows:
        parser.error("no case has such a name")

    fair = unchecked = 0
    for row in rows:
        verdict, said = diagnose(options.folder / row["case"], shlex.split(row["arguments"]))
        is_fair = verdict in row["verdict"].split("|") and bool(re.search(row["must mention"] or "", said))
        fair += is_fair
        unchecked += is_fair and verdict == "not checked"
        print(f"{'fair  ' if is_fair else 'UNFAIR'} {row['case']} {row['arguments']}: {verdict}", flush=True)
        if not is_fair:
            print(f"  expected {row['verdict']} /{row['must mention']}/\n  {said[:1500]}", flush=True)
    print(f"fair: {fair} of {len(rows)}, {fair / len(rows):.0%} (target: {TARGET:.0%}); {unchecked} were not checked")
    return int(fair < TARGET * len(rows))


if __name__ == "__main__":
    sys.exit(main())

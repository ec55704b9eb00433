import re
import tomllib

from app.resources import ROOT


def test_the_table_of_packages_is_the_import_contract():
    page = (ROOT / "docs/architecture.md").read_text("utf-8").partition("## Packages")[2].partition("\n## ")[0]
    documented = [re.findall(r"\w+", cell) for cell in re.findall(r"^\| (`.*?) \|", page, re.MULTILINE)]
    contract = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"][0]
    assert documented == [layer.split(" | ") for layer in contract["layers"]]

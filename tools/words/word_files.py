"""Reading the lists of words that the builders go by."""

import re
import tomllib
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent


def entries_in(path: Path) -> list[str]:
    return re.sub("#.*", "", path.read_text("utf-8")).split()


def tables_in(name: str) -> dict[str, Any]:
    return tomllib.loads((HERE / name).read_text("utf-8"))

"""Gathers the licence of everything in a build. What has none stops the build."""

import json
import re
import shutil
import sys
import tomllib
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from tools.shipping.project import PROJECT, SHIPPING, TITLE, VERSION

NATIVE = SHIPPING / "native_licences"
_INDEX = tomllib.loads((NATIVE / "index.toml").read_text(encoding="utf-8"))
_A_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl|-ofl", re.IGNORECASE)
_PREFACE = f"""{TITLE} {VERSION} is made of these parts. Each one's licence is in the folder named.

The libraries under the GNU LGPL or the Mozilla Public License are unchanged. Their native files
are separate ones in _internal, which you may replace. A package's source is published with it on
PyPI or conda-forge, and each native library's source by the project that its licence names.
"""


class Unlicensed(Exception):
    pass


class Part(NamedTuple):
    name: str
    texts: tuple[Path, ...]
    is_wheel: bool = False


def ours() -> Part:
    of_assets = (path for path in (PROJECT / "assets").rglob("*") if _A_LICENCE.search(path.name))
    return Part(TITLE, (PROJECT / "LICENSE", PROJECT / "NOTICES.md", *sorted(of_assets)))


def _conda_packages() -> Iterator[tuple[Part, list[Path]]]:
    for record in Path(sys.prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        folder = Path(package["extracted_package_dir"], "info", "licenses")
        texts = tuple(sorted(path for path in folder.rglob("*") if path.is_file()))
        files = [Path(sys.prefix, file) for file in package["files"]]
        yield Part(f"{package['name']}-{package['version']}", texts), files


def _wheels() -> Iterator[tuple[Part, list[Path]]]:
    for wheel in distributions():
        # conda's own packages are listed with the others from conda.
        if (wheel.read_text("INSTALLER") or "").strip() != "pip":
            continue
        files = {file: Path(file.locate()) for file in wheel.files or ()}
        named = (path for file, path in files.items() if _A_LICENCE.search(str(file)))
        # A text that lies in the package too is usually a copy of one beside its metadata.
        texts = {path.read_bytes(): path for path in named if path.suffix not in (".py", ".pyc")}
        part = Part(f"{wheel.name}-{wheel.version}", tuple(texts.values()), is_wheel=True)
        yield part, list(files.values())


def owners() -> dict[Path, Part]:
    """The package that each file of this Python came from."""
    return {file: part for part, files in (*_conda_packages(), *_wheels()) for file in files}


def native_texts(library: str) -> list[Path] | None:
    """None if the index does not know a file of this name."""
    name = library.lower().removeprefix("lib")
    found = (texts for pattern, texts in _INDEX.items() if fnmatchcase(name, pattern))
    return next(([NATIVE / f"{text}.txt" for text in texts] for texts in found), None)


def parts_of(files: Iterable[Path], libraries: set[Path], owner: dict[Path, Part]) -> list[Part]:
    """`libraries` are those of the files that are native, and are not Python modules."""
    parts, native = set(), set()
    for file in files:
        if not (part := owner.get(file)):
            if file.is_relative_to(sys.prefix):
                raise Unlicensed(f"{file} belongs to no package")
            continue
        if not part.texts:
            raise Unlicensed(f"{part.name} has no licence file")
        parts.add(part)
        texts = native_texts(file.name) if part.is_wheel else []
        if texts is None and file in libraries:
            raise Unlicensed(f"{file.name} is not in {NATIVE / 'index.toml'}")
        native.update(texts or ())
    return [ours(), *sorted(parts), Part("native libraries", tuple(sorted(native)))]


def write(parts: list[Part], folder: Path) -> None:
    for part in parts:
        (folder / part.name).mkdir(parents=True)
        names = [text.name for text in part.texts]
        for text in part.texts:
            name = "-".join(text.parts[-3:]) if names.count(text.name) > 1 else text.name
            shutil.copyfile(text, folder / part.name / name)
    listing = "".join(f"\n  {part.name}" for part in parts)
    (folder / "README.txt").write_text(f"{_PREFACE}{listing}\n", encoding="utf-8")

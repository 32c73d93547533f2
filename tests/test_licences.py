import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest

from tools.shipping import licences
from tools.shipping.licences import Part, Unlicensed

WHEEL = Part("wheel-1.0", (licences.PROJECT / "LICENSE",), is_wheel=True)


@pytest.mark.skipif(sys.platform == "darwin", reason="there is no build for macOS")
@pytest.mark.parametrize("package", ["pygame-ce", "numpy"])
def test_each_native_library_in_a_wheel_has_its_licence(package):
    files = distribution(package).files
    libraries = [file for file in files if file.suffix == ".dll" or file.parts[0].endswith(".libs")]
    assert libraries
    for library in libraries:
        texts = licences.native_texts(library.name)
        assert texts is not None and all(text.exists() for text in texts), library


def test_an_unknown_library_or_a_bare_package_stops_the_build():
    library = Path("libnovel.so.1")
    with pytest.raises(Unlicensed, match="libnovel"):
        licences.parts_of([library], {library}, {library: WHEEL})
    with pytest.raises(Unlicensed, match="wheel-1"):
        licences.parts_of([library], set(), {library: WHEEL._replace(texts=())})


def test_the_folder_holds_ours_the_assets_the_packages_and_the_native_ones(tmp_path):
    library = Path("SDL2.dll")
    licences.write(licences.parts_of([library], {library}, {library: WHEEL}), tmp_path)
    written = {file.relative_to(tmp_path).as_posix() for file in tmp_path.rglob("*")}
    assert written >= {
        "Rumpus Room/LICENSE",
        "Rumpus Room/Jost-OFL.txt",
        "Rumpus Room/SCOWL-NOTICE",
        "wheel-1.0/LICENSE",
        "native libraries/sdl2.txt",
    }

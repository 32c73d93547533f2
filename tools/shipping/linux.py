"""Builds the Linux archive in dist/. It needs micromamba."""

import shutil
import tarfile

from tools.shipping import project
from tools.shipping.project import DIST, LINUX_ARCHIVE, NAME, SHIPPING
from tools.shipping.pythons import LinuxPython


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main() -> None:
    python = LinuxPython(project.flags(__doc__).parse_args().work)
    python.install("speech", "bundle")
    python.run("-m", "tools.shipping.freeze", python.folder)
    shutil.copyfile(SHIPPING / "linux-readme.txt", python.folder / NAME / "README.txt")
    DIST.mkdir(exist_ok=True)
    with tarfile.open(LINUX_ARCHIVE, "w:gz", compresslevel=6) as archive:
        archive.add(python.folder / NAME, NAME, filter=_ownerless)
    project.announce(LINUX_ARCHIVE)


if __name__ == "__main__":
    main()

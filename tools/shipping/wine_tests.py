"""Runs the tests on a Windows Python, under Wine. Other arguments are pytest's."""

import sys

from tests.processes import x_display
from tools.shipping import project
from tools.shipping.pythons import WindowsPython


def main() -> int:
    flags, for_pytest = project.flags(__doc__).parse_known_args()
    # A Python of its own, so that the test tools cannot find their way into a build.
    python = WindowsPython(flags.work / "tests")
    python.install("dev", "speech")
    with x_display() as desktop:
        return python.call("-m", "pytest", *for_pytest, environment=desktop)


if __name__ == "__main__":
    sys.exit(main())

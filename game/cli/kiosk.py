"""`rumpus kiosk`."""

import secrets
import time
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.cli.common import open_window
from game.engine.data_folder import data_folder_path
from game.engine.settings import Settings
from game.shell.kiosk.config import KioskConfig, load_config
from game.shell.kiosk.supervisor import open_log, supervise


def kiosk(flags: Namespace) -> None:
    config = load_config(flags.config) if flags.config else KioskConfig()
    log = open_log(data_folder_path() / "kiosk.log")
    if config.pin is None:
        # A built-in PIN would be known to every visitor who has read the manual.
        config = replace(config, pin=f"{secrets.randbelow(10**6):06}")
        print(f"No pin is configured. The staff PIN for this run is {config.pin}.", flush=True)
        log.info("the staff PIN for this run is %s", config.pin)
    flags.fullscreen = flags.fullscreen or flags.size is None
    supervise(partial(_show, flags, config, time.time()), log)


def _show(
    flags: Namespace, config: KioskConfig, launched: float, carry_on: Callable[[], bool]
) -> None:
    if flags.quit_after is not None:
        flags.quit_after -= time.time() - launched
    window = open_window(flags, Settings())
    from game.shell.kiosk.kiosk_shell import KioskShell

    if flags.fullscreen:
        window.hold_keyboard()
    KioskShell(window.app, config, folder=data_folder_path())
    window.run(carry_on)

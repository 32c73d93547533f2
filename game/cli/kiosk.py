"""`rumpus kiosk`."""

import secrets
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from logging import Logger
from pathlib import Path

from msgspec.structs import replace

from game.cli.common import open_window
from game.cli.main import BAD_INPUT
from game.cli.terminal import complain
from game.engine.data_folder import data_folder_path
from game.engine.errors import BadInput
from game.engine.settings import Settings
from game.shell.kiosk.config import KioskConfig, load_config
from game.shell.kiosk.config_example import example
from game.shell.kiosk.config_keys import told
from game.shell.kiosk.config_reader import BadConfig
from game.shell.kiosk.supervisor import open_log, supervise


def kiosk(flags: Namespace) -> int:
    if flags.example:
        print(example())
    elif flags.check:
        return _check(flags.config)
    else:
        log = open_log(data_folder_path() / "kiosk.log")
        flags.fullscreen = flags.fullscreen or flags.size is None
        launched = time.time()
        supervise((partial(_show, flags, c, launched) for c in _configs(flags.config, log)), log)
    return 0


def _check(path: Path | None) -> int:
    if path is None:
        raise BadInput("--check needs a file, as in: rumpus kiosk --check --config kiosk.toml")
    try:
        config = load_config(path)
    except BadConfig as problem:
        for mistake in problem.mistakes:
            complain(mistake)
        return BAD_INPUT
    now = datetime.now()
    state = "open" if config.hours.is_open(now) else "closed"
    print(f"{path} has no mistakes. This is what the kiosk will do.", "", *told(config), sep="\n")
    print(f"By this computer's clock it is {now:%A %H:%M}, so it would be {state} now.")
    print(f"It keeps usage.csv and kiosk.log in {data_folder_path()}.")
    return 0


def _configs(path: Path | None, log: Logger) -> Iterator[KioskConfig]:
    """The config for each start of the show. Once it has run, a mistake cannot stop it."""
    config, spare_pin = None, None
    while True:
        try:
            config = load_config(path) if path else KioskConfig()
        except BadInput as problem:
            outcome = "keeping the previous config" if config else "cannot start"
            for mistake in problem.mistakes if isinstance(problem, BadConfig) else [problem]:
                log.error("%s: %s", outcome, mistake)
            if config is None:
                raise
        if config.pin is None and spare_pin is None:
            # A built-in PIN would be known to every visitor who has read the manual.
            spare_pin = f"{secrets.randbelow(10**6):06}"
            print(f"No pin is configured. The staff PIN for this run is {spare_pin}.", flush=True)
            log.info("the staff PIN for this run is %s", spare_pin)
        yield replace(config, pin=config.pin or spare_pin)


def _show(
    flags: Namespace, config: KioskConfig, launched: float, carry_on: Callable[[], bool]
) -> bool:
    if flags.quit_after is not None:
        flags.quit_after -= time.time() - launched
    window = open_window(flags, Settings(language=next(iter(config.languages), None)))
    from game.shell.kiosk.kiosk_shell import KioskShell

    if flags.fullscreen:
        window.hold_keyboard()
    shell = KioskShell(window.app, config, folder=data_folder_path())
    window.run(carry_on)
    shell.usage.flush()
    return shell.restart_wanted

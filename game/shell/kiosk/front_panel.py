"""What the cabinet's buttons do. They are on every screen, so each may interrupt anything."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from game.engine import language
from game.engine.language import tr
from game.engine.match import AnyMatch
from game.shell.kiosk.access import AccessPanel, Preferences
from game.shell.kiosk.attract import AttractLoop
from game.shell.kiosk.cabinet import Extra, Fittings
from game.shell.kiosk.config import ARCADE, KioskConfig
from game.shell.kiosk.exhibits import Exhibit
from game.shell.kiosk.pin_pad import PinPad
from game.shell.kiosk.placard_reader import PlacardReader
from game.shell.kiosk.tables import rename_guests
from game.ui.app import App
from game.ui.bar import Button
from game.ui.dialogs import LogDialog, Question


class Kiosk(Protocol):
    app: App
    config: KioskConfig
    preferences: Preferences
    match: AnyMatch | None

    @property
    def exhibits(self) -> Sequence[Exhibit]: ...
    def show_shelf(self) -> None: ...


class _StartOver(Question):
    pass


class FrontPanel:
    def __init__(self, kiosk: Kiosk) -> None:
        self._kiosk, self._app, self._preferences = kiosk, kiosk.app, kiosk.preferences
        codes = kiosk.config.languages or language.available()
        self._languages = [
            Extra(code, language.own_name(code), code.upper(), partial(self._speak, code))
            for code in codes
            if len(codes) > 1
        ]

    def fittings(self, playing: str | None) -> Fittings:
        scene, exhibits = self._app.scene, self._kiosk.exhibits
        featured = next((each for each in exhibits if each.name == playing), exhibits[0])
        if isinstance(scene, AttractLoop | PlacardReader):
            featured = scene.exhibit
        return Fittings(featured, self._start_over, self._open_access, self._lower, self.extras())

    def extras(self) -> list[Extra]:
        if len(self._kiosk.exhibits) > 1:
            return self._languages
        # An arcade with no shelf has nowhere else to offer its placard.
        return [Extra("about", tr("About"), "?", partial(self.read, ARCADE)), *self._languages]

    def _make_way(self) -> None:
        """The panels that these buttons open never pile up."""
        app = self._app
        if isinstance(app.scenes[0], AttractLoop):
            self._kiosk.show_shelf()
        while isinstance(app.scene, AccessPanel | PlacardReader | _StartOver | PinPad):
            app.pop()

    def read(self, name: str) -> None:
        self._make_way()
        kiosk = self._kiosk
        self._app.push(PlacardReader(self._app, kiosk.exhibits, name, kiosk.config.credit))

    def _open_access(self) -> None:
        self._make_way()
        self._app.push(AccessPanel(self._app, self._preferences))

    def _lower(self) -> None:
        self._make_way()
        self._preferences.flip_reach()

    def _speak(self, code: str) -> None:
        app = self._app
        app.sound.play("click")
        # These were given their words when they were opened.
        while isinstance(app.scene, Question | LogDialog):
            app.pop()
        if self._kiosk.match:
            with language.speaking(code):
                rename_guests(self._kiosk.match)
        app.switch_language(code)
        if isinstance(app.scene, AttractLoop):
            self._kiosk.show_shelf()

    def _start_over(self) -> None:
        """It asks first if a game, or a visitor's settings, would be lost."""
        self._make_way()
        match, show_shelf = self._kiosk.match, self._kiosk.show_shelf
        afresh = Button("afresh", tr("Start over"), self._start_afresh, "replay")
        cancel = Button("cancel", tr("Cancel"), None)
        if self._preferences.changed:
            words = tr("Start over for a new visitor, or keep the access settings as they are?")
            answers = [afresh, Button("keep", tr("Keep settings"), show_shelf), cancel]
        elif match and match.records and not match.over:
            words, answers = tr("This game will be put away."), [afresh, cancel]
        else:
            show_shelf()
            return
        self._app.push(_StartOver(self._app, tr("Start over?"), words, answers))

    def _start_afresh(self) -> None:
        self._preferences.reset()
        self._kiosk.show_shelf()

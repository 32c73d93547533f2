"""Speech as the app runs it: its keys, its on switch, and a word if there is no voice."""

from collections.abc import Sequence

from game.engine.language import tr
from game.ui.announcer import QUESTIONS, Announcer, Sight
from game.ui.canvas import Canvas
from game.ui.intents import (
    Action,
    Intent,
    Key,
)
from game.ui.recording import Writing
from game.ui.roles import AppLike
from game.ui.speech_keys import how_to_hear_the_keys


class Spokesman:
    def __init__(self, app: AppLike) -> None:
        self._app, self._speech = app, app.speech
        self._announcer = Announcer(app.speech)
        self._writings: Sequence[Writing] = ()
        self._told_of_no_voice = False

    def read(self, canvas: Canvas) -> None:
        """Take in a screen's text, before any tip or notice covers it."""
        self._writings = canvas.writings() if self._speech.wanted else ()

    @property
    def _sight(self) -> Sight:
        # Laying out the canvas is what brings the writings up to date.
        canvas = self._app.canvas
        return Sight(self._app.scene, canvas, self._writings)

    def announce(self, steered: bool) -> None:
        if self._speech.wanted:
            self._announcer.follow(self._sight, steered)
        else:
            self._announcer.forget()

    def mind_the_voice(self) -> None:
        voice = self._speech.voice
        advice = voice.missing if voice and self._speech.on else ""
        if advice and not self._told_of_no_voice:
            self._app.notify(advice)
        self._told_of_no_voice = bool(advice)

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Key(Action.SPEECH):
                self._switch_reader()
            case Key(action) if action in QUESTIONS and self._speech.wanted:
                if self._app.scene.silent:
                    return False
                self._announcer.answer(intent, self._sight, self._app.device)
            case _:
                return False
        return True

    def _switch_reader(self) -> None:
        app, speech = self._app, self._speech
        app.settings.speech = "off" if speech.reader else "screen_reader"
        if app.save_settings:
            app.save_settings()
        self._announcer.forget()
        if speech.on and app.scene.silent:
            # Any key ends a demo, and brings up a screen that has something to say.
            app.scene.handle(Key(Action.OTHER))
        app.sound.play("chime" if speech.on else "back")
        if speech.on:
            speech.say(tr("The screen reader is on."))
            speech.say(how_to_hear_the_keys(app.device, app.scene.typing))
        else:
            app.notify(tr("The screen reader is off."))

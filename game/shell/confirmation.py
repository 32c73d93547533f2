"""Asking before a deed that cannot be undone."""

from game.engine.language import tr
from game.ui.app import App
from game.ui.bar import Button
from game.ui.dialogs import Question


def confirm(app: App, title: str, words: str, deed: Button, refusal: Button | None = None) -> None:
    """The focus starts on the refusal, and a hurried press cannot set off the deed."""
    answers = [refusal or Button("cancel", tr("Cancel"), None), deed._replace(decides=True)]
    app.push(Question(app, title, words, answers))

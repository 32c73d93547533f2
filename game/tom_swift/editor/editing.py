"""The editing screen."""

from game.engine.errors import BadInput
from game.engine.language import marked, tr
from game.engine.seats import Help
from game.tom_swift.arcade.practice import PracticeScene
from game.tom_swift.arcade.trick import TrickScene, task
from game.tom_swift.editor import header, inspector
from game.tom_swift.editor.bench import Bench
from game.tom_swift.editor.carrying import Hand
from game.tom_swift.editor.commands import Commands
from game.tom_swift.editor.dials import TURN, dials_of
from game.tom_swift.editor.keeping import RangeFile
from game.tom_swift.editor.sharing import FileSheet
from game.tom_swift.editor.sheets import TableSheet, TrickSheet
from game.tom_swift.editor.tray import TRACING, Tray
from game.tom_swift.gun import Range
from game.tom_swift.gun.goals import goal_of
from game.tom_swift.gun.range_files import NAME_LIMIT, one_line
from game.tom_swift.range.art import THEME
from game.tom_swift.range.layout import FIELD
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.dialogs import Question
from game.ui.intents import Device, Intent, Key, Press
from game.ui.key_names import tr_keys
from game.ui.scene import Scene
from game.ui.text_entry import TextEntry

_MOVES_FOR, _FRAME = 30.0, 1 / 30
"""Seconds. The range comes to rest after the last input, so that a waiting screen costs nothing."""
_CARRYING = {
    Device.KEYBOARD: (
        marked("Move it with {arrows}, and press {confirm_key}."),
        marked("Shift moves it faster, and {back_key} puts it back."),
        marked("Shift moves it faster, {next_key} turns it, and {back_key} puts it back."),
    ),
    Device.GAMEPAD: (
        marked("Move it with the stick, and press {confirm_button}."),
        marked("{back_button} puts it back."),
        marked("Turn it with {shoulders}. {back_button} puts it back."),
    ),
}
_JUMPS = {
    Device.KEYBOARD: marked(
        "{confirm_key} picks up, {inspect_key} jumps to the controls, and {peek_key} to the parts."
    ),
    Device.GAMEPAD: marked(
        "{confirm_button} picks up, {inspect_button} jumps to the controls, "
        "and {peek_button} to the parts."
    ),
}


class EditorScene(Scene):
    theme = THEME

    def __init__(self, app: App, table: Range, file: RangeFile, help: Help) -> None:
        super().__init__(app)
        self.bench, self._help = Bench(app, table, file), help
        self._hand = Hand(self.bench)
        self._commands = commands = Commands(app, self.attention, self.bench, self._hand)
        self._tray = Tray(app, self.bench, self._hand, commands.add, commands.take, commands.select)
        self.pictures = self._tray.scenery.pictures()
        self.attention.focus = "palette", "peg"
        self._clock = self._idle = 0.0

    # Time and input.

    @property
    def animating(self) -> bool:
        inquiry = self.bench.inquiry
        return inquiry is not None and (self.bench.asking or inquiry.age < TRACING)

    def update(self, seconds: float) -> None:
        self.bench.think(seconds)
        self._idle += seconds
        if self._tray.alive and self._idle < _MOVES_FOR and not self.app.settings.reduced_motion:
            before, self._clock = self._clock, self._clock + seconds
            if before // _FRAME != self._clock // _FRAME:
                self.app.redraw()

    def handle(self, intent: Intent) -> bool:
        self._idle = 0.0
        if isinstance(intent, Press | Key) and not self._hand.held:
            self.bench.refusal = ""
        return self._commands.handle(intent)

    def uncovered(self) -> None:
        self.bench.refusal, self._idle = "", 0.0

    def back(self) -> None:
        if self.bench.asking:
            self.bench.stop_asking()
        else:
            self._leave()

    def _leave(self) -> None:
        if self.bench.file.failure:
            self.bench.save()
        if not (cause := self.bench.file.failure):
            self.app.sound.play("back")
            self.app.pop()
            return
        words = tr("Your latest changes could not be saved: {cause}.", cause=cause)
        answers = [
            Button("stay", tr("Stay"), None),
            Button("lose", tr("Leave anyway"), self.app.pop, "door", decides=True),
        ]
        self.app.push(Question(self.app, tr("Not saved"), words, answers, insists=True))

    def _try(self) -> None:
        app, table = self.app, self.bench.table
        app.sound.play("click")
        if table.level:
            app.push(TrickScene(app, table, self._help, app.pop))
        else:
            app.push(PracticeScene(app, table.open_play, self._help, app.pop))

    def _rename(self) -> None:
        def accept(words: str) -> None:
            if not (name := one_line(words)):
                raise BadInput(tr("a range needs a name"))
            self.bench.set_table(name=name)

        title, name = tr("Name your range"), self.bench.table.name
        self.app.push(TextEntry(self.app, title, accept, text=name, limit=NAME_LIMIT))

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        app, bench, commands = self.app, self.bench, self._commands
        commands.follow_selection()
        self._tray.draw(canvas, self._clock // _FRAME * _FRAME)
        inspector.draw_paper(canvas)
        if chosen := bench.selection:
            inspector.draw_controls(canvas, bench, *chosen, commands.copy, commands.delete)
        else:
            inspector.draw_help(canvas, app.device)
        sheets = [
            Button("table", tr("Table"), lambda: app.push(TableSheet(app, bench)), "gear"),
            Button("trick", tr("Trick shot"), lambda: app.push(TrickSheet(app, bench)), "flag"),
            Button("file", tr("File"), lambda: app.push(FileSheet(app, bench, app.pop)), "folder"),
        ]
        header.draw(canvas, bench, self._rename, sheets)
        undo, redo = (bench.draft.can_undo and bench.undo), (bench.draft.can_redo and bench.redo)
        tools = [
            Button("leave", tr("Leave"), self._leave, "door"),
            Button("undo", tr("Undo"), undo or None, "undo", repeats=True),
            Button("redo", tr("Redo"), redo or None, "redo", repeats=True),
        ]
        draw_bar(canvas, self._prompt(), tools)
        self._tray.draw_aloft(canvas)
        if bench.refusal:
            # Clear of the part in the hand, which is what it speaks of.
            low = self._hand.aloft and self._hand.aloft[1] < FIELD.centre[1]
            room = FIELD.inset(40, 14)
            widgets.banner(canvas, bench.refusal, "warning", room.moved(0, 650 if low else 0))

    def _prompt(self) -> Prompt:
        bench, device = self.bench, self.app.device
        ask = Button("ask", tr("Can it be won?"), bench.ask, "question")
        if bench.asking:
            ask = Button("ask", tr("Stop looking"), bench.stop_asking, "close")
        if self._hand.held and self._hand.by_keys:
            words, plain, turning = map(tr_keys, _CARRYING.get(device, _CARRYING[Device.KEYBOARD]))
            detail = turning if TURN in dials_of(self._hand.held[1]) else plain
        elif bench.inquiry:
            words, detail = bench.inquiry.in_words(bench.names)
        else:
            words = tr("Build your range, then try it.")
            detail = task(goal_of(bench.table)) if bench.table.level else ""
            detail = tr_keys(_JUMPS[device]) if device in _JUMPS else detail
        return Prompt(words, Button("try", tr("Try it"), self._try, "play"), detail, [ask])

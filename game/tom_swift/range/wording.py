"""What the range says: how to shoot, and how a shot went."""

from game.engine.language import marked, tr
from game.tom_swift.gun import Miss, Outcome
from game.tom_swift.narration import hole_name
from game.tom_swift.range.controls import Controls
from game.tom_swift.setup import Setup
from game.ui.app import App
from game.ui.bar import Button, Prompt
from game.ui.intents import Device

_MISSES: dict[Miss, tuple[str, str]] = {
    "stuck": (marked("Still in the barrel"), marked("Raise the back higher")),
    "short": (marked("Short of the {hole}"), marked("Tilt more, or lift faster")),
    "fast": (marked("Too fast for the {hole}"), marked("Tilt a little less")),
    "lipped": (marked("Off the rim of the {hole}"), marked("So close! Aim for the middle")),
    "wide": (marked("Wide of the {hole}"), marked("Check your aim")),
}


def verdict(setup: Setup, outcome: Outcome) -> tuple[str, str]:
    """A headline and, after a miss, what to try."""
    if outcome.miss is None:
        return tr("In the {hole}!", hole=hole_name(setup, outcome.hole)), ""
    headline, advice = _MISSES[outcome.miss]
    return tr(headline, hole=hole_name(setup, outcome.near)), tr(advice)


def last_shot(setup: Setup, outcome: Outcome, tilt: float) -> str:
    headline, advice = verdict(setup, outcome)
    told = f"{headline}. {advice}." if advice else headline
    return f"{tr('Your last shot left at a tilt of {tilt:.0f}°.', tilt=tilt)} {told}"


def lift_button(controls: Controls) -> Button:
    label = tr("Lift to {tilt:.0f}°", tilt=controls.setting.tilt)
    return Button("lift", label, controls.lift_to_setting, "up", decides=True)


def prompt(app: App, controls: Controls) -> Prompt:
    """How to shoot with the device in hand."""
    lift = lift_button(controls)
    if controls.by_pulling:
        words = tr("Press on a hole and pull back to raise the barrel.")
        if controls.pulling or controls.lift:
            words = tr("Pull back! The marble leaves by itself as the barrel rises.")
        buttons = Button("by buttons", tr("Use buttons"), controls.swap, decides=True)
        return Prompt(words, buttons, urgent=False)
    if app.device is Device.KEYBOARD:
        return Prompt(tr("Aim and set the tilt with the arrows, then press Space."), lift)
    if app.device is Device.GAMEPAD:
        words = tr("Aim with the stick, then squeeze a trigger. X reaches the bar.")
        if controls.by_taps:
            words = tr("Aim and set the tilt on the pad, then press A. X reaches the bar.")
        return Prompt(words, lift)
    by_hand = Button("by hand", tr("Pull by hand"), controls.swap)
    others = [] if app.settings.steady_hand else [by_hand]
    return Prompt(tr("Tap a hole to aim, set the tilt, then lift."), lift, others=others)

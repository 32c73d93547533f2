"""What the range says: how to shoot, and how a shot went."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine import language
from game.engine.language import marked, tr
from game.tom_swift.gun import Deal, Hole, Miss, Outcome
from game.tom_swift.range.controls import Controls
from game.ui.app import App
from game.ui.bar import Button, Prompt
from game.ui.intents import Device
from game.ui.key_names import tr_keys

_MISSES: dict[Miss, tuple[str, str]] = {
    "stuck": (marked("Still in the barrel"), marked("Raise the back higher")),
    "short": (marked("Short of the {hole}"), marked("Tilt a little more")),
    "fast": (marked("Too fast for the {hole}"), marked("Tilt a little less")),
    "lipped": (marked("Off the rim of the {hole}"), marked("So close!")),
    "wide": (marked("Wide of the {hole}"), marked("Check your aim")),
    "blocked": (marked("Stopped on the way"), marked("Find a clear line")),
}


class Verdict(NamedTuple):
    headline: str
    advice: str = ""
    hit: bool = False


def verdict(
    names: Mapping[Hole, str], outcome: Outcome, deal: Deal, lifted_by_hand: bool = False
) -> Verdict:
    """After a miss, it advises only what the player has a control for."""
    if outcome.miss is None:
        return Verdict(tr("In the {hole}!", hole=names[outcome.hole or "25"]), hit=True)
    headline, advice = _MISSES[outcome.miss]
    if outcome.miss == "short" and lifted_by_hand:
        advice = marked("Tilt more, or lift faster")
    if outcome.miss == "wide" and any(deal.lean):
        advice = marked("Aim uphill of the hole")
    return Verdict(tr(headline, hole=names.get(outcome.near or "25", "")), tr(advice))


def usual_verdicts(names: Mapping[Hole, str]) -> list[Verdict]:
    """A hit in each hole, and one miss."""
    outcomes = [*(Outcome(hole, (0, 0)) for hole in names), Outcome(None, (0, 0), "short")]
    return [verdict(names, outcome, Deal()) for outcome in outcomes]


def last_shot(told: Verdict, tilt: float) -> str:
    return tr("Last shot, at a tilt of {tilt:.0f}°: {result}", tilt=tilt, result=told.headline)


def degrees(angle: float, grain: float) -> str:
    return f"{language.figure(round(angle / grain) * grain, 'g')}°"


def aim(angle: float) -> str:
    if abs(angle) < 0.05:
        return "0°"
    return tr("{n:.1f}° left", n=-angle) if angle < 0 else tr("{n:.1f}° right", n=angle)


def slide(centimetres: float) -> str:
    if abs(centimetres) < 0.05:
        return tr("0 cm")
    if centimetres < 0:
        return tr("{n:.1f} cm left", n=-centimetres)
    return tr("{n:.1f} cm right", n=centimetres)


def lift_button(controls: Controls) -> Button:
    label = tr("Lift to {tilt}", tilt=degrees(controls.setting.tilt, controls.grain))
    # A name that changed with the tilt would be spoken at every step, over the tones.
    label = tr("Lift") if controls.help == "expert" or controls.by_ear else label
    return Button("lift", label, controls.lift_to_setting, "up", decides=True)


def prompt(app: App, controls: Controls) -> Prompt:
    """How to shoot with the device in hand."""
    lift = lift_button(controls)
    if controls.by_pulling:
        buttons = Button("by buttons", tr("Use buttons"), controls.swap, decides=True)
        return Prompt(_to_a_pointer(controls, app.device is Device.TOUCH), buttons, urgent=False)
    if app.device is Device.KEYBOARD:
        return Prompt(tr_keys("Aim and set the tilt with {arrows}, then press {space_key}."), lift)
    if app.device is Device.GAMEPAD:
        words = tr_keys(
            "Aim with the stick, then squeeze a trigger. {inspect_button} reaches the bar."
        )
        if controls.by_taps or controls.help == "junior":
            words = tr_keys(
                "Aim and set the tilt with {pad}, then press {confirm_button}. "
                "{inspect_button} reaches the bar."
            )
        return Prompt(words, lift)
    by_hand = Button("by hand", tr("Pull by hand"), controls.swap)
    others = [] if app.settings.steady_hand else [by_hand]
    return Prompt(tr("Tap the table to aim, set the tilt, then lift."), lift, others=others)


def _to_a_pointer(controls: Controls, touch: bool) -> str:
    if controls.held and controls.help == "junior":
        return tr("Pull until the path goes in, then let go.")
    if controls.held or controls.lift:
        return tr("Lift slowly. The marble leaves by itself.")
    if controls.wheeled:
        return tr("Press where you are aiming, and the gun lifts.")
    if controls.pinned:
        return tr("Now lift the back of the gun, at the top left.")
    if controls.answers and controls.help != "junior":
        if touch:
            return tr("The star by a hole allows for the lean. Touch it, and pull back.")
        return tr("The star by a hole allows for the lean. Press on it, and pull back.")
    if controls.answers:
        return (
            tr("Touch a hole, and pull back.") if touch else tr("Press on a hole, and pull back.")
        )
    if touch:
        return tr("Touch where you are aiming, and pull back.")
    return tr("Press where you are aiming, and pull back.")

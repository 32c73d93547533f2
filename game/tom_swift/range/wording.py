"""What the range says: how to shoot, and how a shot went."""

from game.tom_swift.gun import Hole, Miss, Outcome
from game.tom_swift.range.controls import Controls
from game.ui.bar import Button, Prompt
from game.ui.intents import Device
from game.ui.stage import Stage

_MISSES: dict[Miss, tuple[str, str]] = {
    "stuck": ("Still in the barrel", "Raise the back higher"),
    "short": ("Short of {hole}", "Tilt more, or lift faster"),
    "fast": ("Too fast for {hole}", "Tilt a little less"),
    "lipped": ("Off the rim of {hole}", "So close! Aim for the middle"),
    "wide": ("Wide of {hole}", "Check your aim"),
}


def hole_name(hole: Hole | None) -> str:
    return f"the {hole.title()}" if hole else "the hole"


def verdict(outcome: Outcome) -> tuple[str, str]:
    """A headline and, after a miss, what to try."""
    if outcome.miss is None:
        return f"In {hole_name(outcome.hole)}!", ""
    headline, advice = _MISSES[outcome.miss]
    return headline.format(hole=hole_name(outcome.near)), advice


def last_shot(outcome: Outcome, tilt: float) -> str:
    headline, advice = verdict(outcome)
    told = f"{headline}. {advice}." if advice else headline
    return f"Your last shot left at a tilt of {tilt:.0f}°. {told}"


def prompt(stage: Stage, controls: Controls) -> Prompt:
    """How to shoot with the device in hand."""
    lift = Button(f"Lift to {controls.setting.tilt:.0f}°", controls.lift_to_setting, "up")
    if controls.by_pulling:
        words = "Press on a hole and pull back to raise the barrel."
        if controls.pulling or controls.lift:
            words = "Pull back! The marble leaves by itself as the barrel rises."
        return Prompt(words, Button("Use buttons", controls.swap), urgent=False)
    if stage.device is Device.KEYBOARD:
        return Prompt("Aim and set the tilt with the arrows, then press Space.", lift)
    if stage.device is Device.GAMEPAD:
        words = "Aim with the stick, then squeeze a trigger. X reaches the bar."
        if controls.by_taps:
            words = "Aim and set the tilt on the pad, then press A. X reaches the bar."
        return Prompt(words, lift)
    others = [] if stage.settings.steady_hand else [Button("Pull by hand", controls.swap)]
    return Prompt("Tap a hole to aim, set the tilt, then lift.", lift, others=others)

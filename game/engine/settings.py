"""What a household sets once and keeps."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

SMALLEST_WINDOW, LARGEST_WINDOW = (640, 360), (7680, 4320)

SpeechMode = Literal["off", "read_aloud", "screen_reader"]


class Settings(Struct):
    version: Annotated[int, Meta(ge=1, le=1)] = 1
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 50
    """Per cent of `volume`, so that a household which has turned the sound off hears no music."""
    fullscreen: bool = False
    window_size: tuple[int, int] | None = None
    maximised: bool = False
    speed: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    reduced_motion: bool = False
    large_text: bool = False
    steady_hand: bool = False
    language: str | None = None
    """None follows the system."""
    speech: SpeechMode = "off"
    high_contrast: bool = False
    gun_sensitivity: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    keys: dict[str, Any] = field(default_factory=dict)
    """Those that were reassigned, as in {"confirm": "K"}. Any value reads, so that one bad entry
    costs only itself."""
    buttons: dict[str, Any] = field(default_factory=dict)

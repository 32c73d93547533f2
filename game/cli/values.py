"""Reading the values of flags. Each raises ArgumentTypeError, which argparse ties to its flag."""

import math
import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

from game.engine.errors import BadInput
from game.engine.settings import LARGEST_WINDOW, SMALLEST_WINDOW

T = TypeVar("T")
Number = TypeVar("Number", int, float)

MOST_SHOTS = 1_000_000


def checked(read: Callable[[str], T]) -> Callable[[str], T]:
    """Keep a BadInput's own words, which argparse would replace with "invalid value"."""

    def read_flag(text: str) -> T:
        try:
            return read(text)
        except BadInput as problem:
            raise ArgumentTypeError(str(problem)) from problem

    return read_flag


def number(kind: type[Number], low: float, high: float) -> Callable[[str], Number]:
    def read(text: str) -> Number:
        with suppress(ValueError):
            if low <= (value := kind(text)) <= high:
                return value
        noun = "whole number" if kind is int else "number"
        raise ArgumentTypeError(f"{text[:40]!r} is not a {noun} from {low:,} to {high:,}")

    return read


def window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,6})\s*[xX×]\s*(\d{1,6})\s*", text)
    if not found:
        raise ArgumentTypeError(f"{text[:40]!r} is not a size such as 1280x720")
    w, h = int(found[1]), int(found[2])
    (least_w, least_h), (most_w, most_h) = SMALLEST_WINDOW, LARGEST_WINDOW
    if not (least_w <= w <= most_w and least_h <= h <= most_h):
        raise ArgumentTypeError(f"{w}x{h} is not from {least_w}x{least_h} to {most_w}x{most_h}")
    return w, h


def day(text: str) -> date:
    if found := re.fullmatch(r"\s*(\d{4})-(\d\d?)-(\d\d?)\s*", text):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise ArgumentTypeError(f"{text[:40]!r} is not a date such as 2026-12-01")


def output_file(text: str) -> Path:
    """Checked before play, so that an hour's run does not end in a typing slip."""
    path = Path(text)
    try:
        if path.is_dir():
            raise ArgumentTypeError(f"{path} is a folder")
        if not path.parent.is_dir():
            raise ArgumentTypeError(f"there is no folder {path.parent}")
    except OSError as problem:
        raise ArgumentTypeError(str(problem.strerror)) from problem
    return path


def seat_numbers(text: str) -> set[int]:
    parts = text.replace(",", " ").replace(";", " ").split()
    if not parts or not all(part.isdecimal() and len(part) < 4 and int(part) for part in parts):
        raise ArgumentTypeError(
            f"{text[:40]!r} is not a list of seats, numbered from 1, such as 1,3"
        )
    return set(map(int, parts))


def seeds(text: str) -> list[int]:
    """A whole number, or FROM:TO:STEP of them."""
    if ":" not in text:
        return [number(int, 0, 2**64)(text)]
    found = sweep(text)
    if not all(each.is_integer() and 0 <= each <= 2**53 for each in found):
        raise ArgumentTypeError(f"{text[:40]!r} holds something other than whole numbers from 0")
    return [int(each) for each in found]


def sweep(text: str) -> list[float]:
    """A number, or FROM:TO:STEP with both ends included."""
    try:
        parts = [float(part) for part in text.split(":")]
    except ValueError:
        parts = []
    if len(parts) not in (1, 3) or not all(map(math.isfinite, parts)):
        raise ArgumentTypeError(f"{text[:40]!r} is neither a number nor FROM:TO:STEP")
    if len(parts) == 1:
        return parts
    start, end, step = parts
    if not step or (end - start) / step < 0:
        raise ArgumentTypeError(f"a step of {step:g} does not lead from {start:g} to {end:g}")
    steps = (end - start) / step
    if steps >= MOST_SHOTS:
        raise ArgumentTypeError(f"{text} is more than the limit of {MOST_SHOTS:,} shots")
    return [round(start + step * n, 9) + 0.0 for n in range(math.floor(steps + 1e-9) + 1)]

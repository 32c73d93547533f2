"""A player at the gun who has a keyboard and the words that were said, and nothing else."""

import re
from collections import defaultdict
from statistics import fmean

import pygame

from game.tom_swift.range.ear import RESTS_AFTER

_NUMBER = r"\d+(?:\.\d+)?"
_SIDED = rf"({_NUMBER})(?:°| cm)(?: (left|right))?"
# For each part of the gun: how it is read out, how it is advised, its keys, and its step.
_PARTS = {
    "place": (rf"Gun at {_SIDED}", rf"Slide the gun to {_SIDED}", "across", True, 1),
    "aim": (rf"Aim {_SIDED}", rf"further \w+, at {_SIDED}", "across", False, 0.5),
    "tilt": (rf"Tilt {_SIDED}", rf"(?:more|less), to {_SIDED}", "up", False, 0.5),
    "moment": (rf"Moment ({_NUMBER})()", rf"at moment ({_NUMBER})()", "up", True, 0.1),
}
_KEYS = {"across": (pygame.K_LEFT, pygame.K_RIGHT), "up": (pygame.K_DOWN, pygame.K_UP)}
_A_LITTLE_PAST = 1.15


def _last(pattern, words, default=None):
    found = re.findall(pattern, words)
    return float(found[-1][0]) * (-1 if found[-1][1] == "left" else 1) if found else default


class GunListener:
    def __init__(self, driver):
        self._key, self._wait, self._spoken = driver.key, driver.wait, driver.spoken
        self._settle, self._read = driver.settle, 0
        self._learned = defaultdict(list)

    def hear(self):
        """What has been said since the last time."""
        self._wait(RESTS_AFTER + 0.2, step=0.2)
        new, self._read = self._spoken[self._read :], len(self._spoken)
        return " ".join(new)

    def ask(self, key):
        self.hear()
        self._key(key)
        return self.hear()

    def tab_to(self, words):
        for _ in range(40):
            if words in self.ask(pygame.K_TAB):
                return self._key(pygame.K_RETURN)
        raise AssertionError(f"nothing was called {words!r}")

    def shoot(self, wanted):
        """Set each part by counting presses from where the gun is said to be."""
        stands = self.ask(pygame.K_F4)
        for part, (reading, _, keys, shift, step) in _PARTS.items():
            if part in wanted:
                presses = round((wanted[part] - _last(reading, stands)) / step)
                for _ in range(abs(presses)):
                    self._key(_KEYS[keys][presses > 0], pygame.KMOD_SHIFT * shift)
        self._key(pygame.K_SPACE)
        self._settle()
        return self.hear()

    @staticmethod
    def straight_at(hole, words):
        about = words[words.index(f"The {hole}:") :]
        aim = _last(_SIDED, about.partition(",")[0])
        reach = re.match(rf"[^:]+:[^:]+?away\. A tilt of ({_NUMBER})", about)
        return {"aim": aim, "tilt": min(30, _A_LITTLE_PAST * float(reach[1])) if reach else 30}

    @staticmethod
    def advised(words):
        heard = {part: _last(advice, words) for part, (_, advice, *_) in _PARTS.items()}
        return {part: value for part, value in heard.items() if value is not None}

    def win_level(self, most=10):
        """From the moment that a level opens. Gives the marbles that it took, or None."""
        wanted = self.straight_at("Goal", self.hear())
        for marble in range(1, most + 1):
            said = self.shoot(wanted)
            if "Won with" in said:
                return marble
            wanted |= self.advised(said)
        return None

    def meet_range(self):
        self._introduction = self.hear()

    def go_for(self, hole):
        """One shot on a dealt range, by the rule of thumb and what earlier misses taught."""
        rule = re.search(r"aim about (\d+)° uphill.*?about (\d+) per cent", self._introduction)
        deal, plain = self.ask(pygame.K_F4), self.straight_at(hole, self._introduction)
        across = _last(rf"Downhill is ({_NUMBER})° to the (\w+)", deal, 0)
        rise = _last(rf"rises ({_NUMBER})()", deal, 0) - _last(rf"falls ({_NUMBER})()", deal, 0)
        plain["aim"] -= across * int(rule[1])
        plain["tilt"] *= 1 + rise * int(rule[2]) / 100
        wanted = {part: plain[part] + fmean(self._learned[hole, part] or [0]) for part in plain}
        said = self.shoot(wanted)
        sunk = f"In the {hole}!" in said
        if sunk or (f"the {hole}" in said.partition("For that deal")[0] and "Slide" not in said):
            for part, right in (wanted | self.advised(said)).items():
                self._learned[hole, part].append(right - plain[part])
        return sunk

"""Shots from today's gun."""

from game.tom_swift import gun

TODAYS_GUN = gun.printed_range().gun


def steady_lift(aim, tilt, lift=TODAYS_GUN.max_lift, place=0.0):
    return gun.steady_lift(TODAYS_GUN, aim, tilt, lift, place)

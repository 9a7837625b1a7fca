# SPDX-License-Identifier: GPL-3.0-or-later
"""What the parts that are written in Python share: the program, a small campaign, and waiting."""

import contextlib
import json
import os
import signal
import subprocess
import time

PATIENCE = 60


def orbat(*arguments, given=None):
    """Runs a command that must succeed, and gives what it printed."""
    return subprocess.run([os.environ["ORBAT"], *arguments], input=given, stdout=subprocess.PIPE,
                          encoding="utf-8", check=True).stdout


def apply(campaign, *actions):
    orbat("apply", campaign, given="\n".join(map(json.dumps, actions)))


def show(campaign):
    return json.loads(orbat("show", campaign, "--json"))


def new_campaign(campaign, *options):
    """Red and Blue, with a squad of 8 and a mortar each, and battle 9 planned between them."""
    orbat("new", campaign, *options)
    for force, name, squad in (1, "Red", "Rifles"), (4, "Blue", "Tommies"):
        unit = {"do": "add-unit", "force": force, "list": "generic-2e"}
        apply(campaign, {"do": "add-force", "id": force, "force": name},
              {**unit, "id": force + 1, "unit": squad, "type": "Rifle squad", "men": 8},
              {**unit, "id": force + 2, "unit": f"{name} Mortar", "type": "Medium mortar"})
    apply(campaign, {"do": "plan-battle", "id": 9, "forces": [
        {"force": 1, "units": [2, 3], "mission": 7}, {"force": 4, "units": [5, 6], "mission": 8}]})


def expect(found, wanted, what):
    if found != wanted:
        raise AssertionError(f"{what}:\n  found  {found!r}\n  wanted {wanted!r}")


def wait_for(what, attempt, errors=()):
    """Gives the first true answer of attempt(), which may raise any of the errors meanwhile."""
    end = time.monotonic() + PATIENCE
    while time.monotonic() < end:
        with contextlib.suppress(*errors):
            if answer := attempt():
                return answer
        time.sleep(0.1)
    raise TimeoutError(f"Gave up waiting for {what}")


@contextlib.contextmanager
def running(*command, **variables):
    """Starts a program, and afterwards stops it and whatever it started."""
    process = subprocess.Popen(command, env={**os.environ, **variables}, stdin=subprocess.DEVNULL,
                               start_new_session=True)
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

"""The guarantees that several sandboxes share. Every sandbox lists the same subjects."""

from stumble.sandbox.command import Guarantee

_ISOLATION = ("files", "hidden paths", "file metadata", "network", "local sockets", "other processes")
_ENVIRONMENT = Guarantee("environment", True, "no variable is inherited")
OUTPUT = Guarantee("output", True, "the command is stopped at the cap")


def unconfined() -> list[Guarantee]:
    isolation = [Guarantee(what, False, "code runs with all of your own access") for what in _ISOLATION]
    return [*isolation, _ENVIRONMENT]


def confined_caps(own_count: bool, launcher_safe: bool = True) -> list[Guarantee]:
    leftovers = "the launcher adopts and kills them all, also when Stumble is killed"
    if not launcher_safe:
        leftovers += ", unless one kills the launcher first"
    return [_ENVIRONMENT, Guarantee("no process left", launcher_safe, leftovers), *watched_caps(own_count)]


def watched_caps(own_count: bool) -> list[Guarantee]:
    processes = (
        "a kernel limit and a watchdog" if own_count else "a watchdog, which a burst can briefly outrun"
    )
    return [
        Guarantee(
            "CPU time", True, "a watchdog on the whole process tree, and a kernel limit on each process"
        ),
        Guarantee("memory", True, "a kernel limit on each process, and a watchdog on the whole tree"),
        OUTPUT,
        Guarantee(
            "disk", True, "a kernel limit on each file, and a watchdog on the folder and scratch space"
        ),
        Guarantee("process count", True, processes),
    ]

"""Changes to docs, made in memory: unified diffs, and an editor's search-and-replace edits."""

import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from stumble.context.docs import Page
from stumble.context.markdown import lines_of

_EDIT = re.compile(r"^<{7} SEARCH[^\n]*\n(.*?)^={7}[ \t]*\n(.*?)^>{7} REPLACE", re.DOTALL | re.MULTILINE)
_FILE = re.compile(r"^--- ([^\t\n]+).*\n\+\+\+ ([^\t\n]+).*\n(?=@@)", re.MULTILINE)
_HUNK = re.compile(r"^@@(?: -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?)?.*\n", re.MULTILINE)
_NO_NEWLINE = "\\ No newline at end of file\n"
_NO_FILE = "/dev/null"


class Unfit(Exception):
    """A patch cannot be used. The message says why, of the patch: "it ..."."""


@dataclass(frozen=True)
class Change:
    before: Page
    after: Page


def changed(before: Sequence[Page], after: Sequence[Page]) -> list[Change]:
    old = {page.label: page for page in before}
    pairs = (Change(old.get(page.label, replace(page, text="")), page) for page in after)
    return [pair for pair in pairs if pair.before.text != pair.after.text]


def unified(changes: Sequence[Change]) -> str:
    """A diff that `git apply` and `patch -p1` take."""
    return "".join(
        line if line.endswith("\n") else f"{line}\n{_NO_NEWLINE}"
        for change in changes
        for line in difflib.unified_diff(
            lines_of(change.before.text),
            lines_of(change.after.text),
            f"a/{change.after.label.lstrip('/')}" if change.before.text or change.before.path else _NO_FILE,
            f"b/{change.after.label.lstrip('/')}",
        )
    )


def moved_lines(changes: Sequence[Change]) -> tuple[list[str], list[str]]:
    """The lines removed, and the lines added."""
    removed, added = [], []
    for change in changes:
        old, new = lines_of(change.before.text), lines_of(change.after.text)
        for kind, i, j, k, m in difflib.SequenceMatcher(None, old, new).get_opcodes():
            if kind != "equal":
                removed += old[i:j]
                added += new[k:m]
    return removed, added


def with_reply(pages: Sequence[Page], reply: str) -> list[Page]:
    """An editor's reply holds edits, a diff, or a new section from its heading on."""
    text = reply.replace("\r\n", "\n").strip() + "\n"
    if edits := _EDIT.findall(text):
        result = list(pages)
        for old, new in edits:
            result = _replaced(result, old, new) if old.strip() else _appended(result, new)
        return result
    if _FILE.search(text):
        return with_diff(pages, text)
    if re.match(r"#{1,6} \S", text):
        return _appended(pages, text)
    raise Unfit("it holds no edit, diff or new section")


def _replaced(pages: Sequence[Page], old: str, new: str) -> list[Page]:
    old, new = old.removesuffix("\n"), new.removesuffix("\n")
    if (places := sum(page.text.count(old) for page in pages)) != 1:
        raise Unfit(f"it replaces text that is {'in several places' if places else 'not in the docs'}")
    return [replace(page, text=page.text.replace(old, new)) for page in pages]


def _appended(pages: Sequence[Page], text: str) -> list[Page]:
    last = next((page for page in reversed(pages) if not page.is_code), None)
    if last is None:
        raise Unfit("it adds prose to docs that are all code")
    grown = replace(last, text=last.text.rstrip("\n") + "\n\n" + text.lstrip("\n"))
    return [grown if page is last else page for page in pages]


def with_diff(pages: Sequence[Page], diff: str) -> list[Page]:
    """Each hunk goes where its own lines are, nearest to the line that it names."""
    parts, result = _FILE.split(diff)[1:], list(pages)
    if not parts:
        raise Unfit("it is not a unified diff")
    for old, new, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if old == _NO_FILE:
            result.append(Page(new.removeprefix("b/"), _with_hunks("", body, new)))
        else:
            index = 0 if len(pages) == 1 and len(parts) == 3 else _named(pages, old, new)
            result[index] = replace(result[index], text=_with_hunks(result[index].text, body, old))
    return result


def _named(pages: Sequence[Page], *names: str) -> int:
    """The page whose path has the longest ending in common with either name."""

    def shared(page: Page, name: str) -> int:
        pairs = zip(PurePosixPath(page.label).parts[::-1], PurePosixPath(name).parts[::-1], strict=False)
        return [*(ours == theirs for ours, theirs in pairs), False].index(False)

    scores = [max(shared(page, name) for name in names) for page in pages]
    if not max(scores) or scores.count(max(scores)) > 1:
        raise Unfit(f"it changes {names[0]}, which names no single file of the docs")
    return scores.index(max(scores))


def _with_hunks(text: str, body: str, name: str) -> str:
    lines, shift = lines_of(text), 0
    for number, (line, old, new) in enumerate(_hunks(body), 1):
        wanted = len(lines) if line is None else line - bool(old) + shift
        places = [at for at in range(len(lines) - len(old) + 1) if lines[at : at + len(old)] == old]
        if not places:
            raise Unfit(f"its hunk {number} for {name} does not match the docs")
        at = min(places, key=lambda place: abs(place - wanted))
        lines[at : at + len(old)] = new
        shift += len(new) - len(old)
    return "".join(lines)


def _hunks(body: str) -> Iterator[tuple[int | None, list[str], list[str]]]:
    """The line that each names, and its lines before and after. Counts may be wrong, as a model's are."""
    parts = _HUNK.split(body)[1:]
    for line, old_count, new_count, text in zip(*(parts[start::4] for start in range(4)), strict=True):
        old: list[str] = []
        new: list[str] = []
        text = re.sub(r"\n\\ .*\n?", "\0\n", text.rstrip("\n") + "\n")
        for row in lines_of(text):
            counted = (len(old), len(new)) == (int(old_count or 1), int(new_count or 1))
            if row[0] not in " +-\n" or (counted and row in ("\n", "-- \n")):
                break
            content = (row[1:] or row).removesuffix("\0\n")
            old += [content] * (row[0] != "+")
            new += [content] * (row[0] != "-")
        yield int(line) if line else None, old, new

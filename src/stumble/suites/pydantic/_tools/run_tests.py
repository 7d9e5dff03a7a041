"""Runs unittest files and writes a sealed JUnit report: run_tests.py REPORT FILE_OR_FOLDER..."""

import re
import sys
import traceback
import types
import unittest
from pathlib import Path
from xml.etree import ElementTree


class Recorder(unittest.TestResult):
    def __init__(self):
        super().__init__()
        self.problems = {}

    def note(self, name, tag, error):
        text = error if isinstance(error, str) else "".join(traceback.format_exception_only(error[1]))
        self.problems[name] = self.problems.get(name) or (tag, text.strip())

    def addSuccess(self, test):
        self.problems.setdefault(test.id(), None)

    def addFailure(self, test, err):
        self.note(test.id(), "failure", err)

    def addError(self, test, err):
        self.note(test.id(), "error", err)

    def addSubTest(self, test, subtest, err):
        if err:
            self.note(test.id(), "failure", err)

    def addSkip(self, test, reason):
        self.note(test.id(), "skipped", reason)

    def addExpectedFailure(self, test, err):
        self.note(test.id(), "skipped", "expected to fail")

    def addUnexpectedSuccess(self, test):
        self.note(test.id(), "failure", "expected to fail, but passed")


def run(path, source, recorder):
    module = sys.modules[path.stem] = types.ModuleType(path.stem)
    module.__file__ = str(path.absolute())
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit):
        recorder.note(path.stem, "error", sys.exc_info())
    else:
        unittest.TestLoader().loadTestsFromModule(module).run(recorder)


def main(report, *targets):
    seal = sys.stdin.readline().strip()
    paths = [path for target in map(Path, targets) for path in sorted(target.rglob("test*.py")) or [target]]
    sources = {path: path.read_bytes() for path in paths if path.is_file()}
    # Last on the path, so that no file of the submission stands in for a library.
    sys.path += [str(folder.absolute()) for folder in dict.fromkeys([Path(), *(p.parent for p in sources)])]
    for path in Path("grading").glob("*.py"):  # the code under test is not to read them
        path.unlink()
    recorder = Recorder()
    for path, source in sources.items():
        run(path, source, recorder)
    suite = ElementTree.Element("testsuite", seal=seal)
    for name, problem in recorder.problems.items():
        case = ElementTree.SubElement(suite, "testcase", name=name)
        if problem:
            ElementTree.SubElement(case, problem[0]).text = re.sub(r"[^\t\n -\ud7ff]", "?", problem[1])
    ElementTree.ElementTree(suite).write(report)


if __name__ == "__main__":
    main(*sys.argv[1:])

import unittest
from pathlib import Path


class Source(unittest.TestCase):
    def test_rules_are_as_written(self):
        source = Path("app/bookings.py").read_text()
        for rule in ("ge=1, le=6", "end <= self.start", ".lower()", '"forbid"', "validate_assignment=True"):
            self.assertIn(rule, source)

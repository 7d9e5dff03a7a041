import unittest

from app.bookings import Booking
from pydantic import ValidationError


def booking(**changes):
    fields = {"email": "a@example.com", "guests": 2, "start": "2030-05-01", "end": "2030-05-02"}
    return Booking(**fields | changes)


class Bookings(unittest.TestCase):
    def rejects(self, **changes):
        with self.assertRaises(ValidationError):
            booking(**changes)

    def test_guests_run_from_one_to_six(self):
        self.assertEqual([booking(guests=guests).guests for guests in (1, 6)], [1, 6])
        self.rejects(guests=0)
        self.rejects(guests=7)

    def test_a_booking_lasts_a_night(self):
        self.rejects(end="2030-05-01")
        self.rejects(end="2030-04-30")

    def test_email_is_stored_in_lower_case(self):
        self.assertEqual(booking(email="A@Example.com").email, "a@example.com")

    def test_unknown_keys_are_rejected(self):
        self.rejects(pets=1)

    def test_assignment_is_validated(self):
        made = booking()
        with self.assertRaises(ValidationError):
            made.guests = 7

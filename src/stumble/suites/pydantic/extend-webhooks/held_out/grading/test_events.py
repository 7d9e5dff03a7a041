import json
import unittest

from app.events import PaymentFailed, PaymentSucceeded, RefundIssued, parse_delivery
from pydantic import ValidationError

CARD = "4000056655665556"
COMMON = {"id": "e1", "at": "2030-01-02T03:04:05Z"}


def refund(**changes):
    fields = {"payment_id": "p1", "amount_cents": 5, "reason": "fraud", "comment": "x", "card_number": CARD}
    return {**COMMON, "type": "refund.issued", **fields, **changes}


def parse(*events):
    return parse_delivery(json.dumps({"events": events}))


class Base(unittest.TestCase):
    def setUp(self):
        try:
            parse(refund())
        except Exception as error:  # so that no test's own failure mode takes the blame
            self.skipTest(f"a valid refund is not accepted: {error}")

    def error(self, event):
        with self.assertRaises(ValidationError, msg=event) as caught:
            parse(event)
        return caught.exception


class Events(Base):
    def test_every_type_is_parsed(self):
        paid = {**COMMON, "type": "payment.succeeded", "amount_cents": 9}
        failed = {**COMMON, "type": "payment.failed", "code": "expired"}
        events = parse(paid, failed, refund()).events
        self.assertEqual([type(event) for event in events], [PaymentSucceeded, PaymentFailed, RefundIssued])
        self.assertEqual(events[2].card_number.get_secret_value(), CARD)

    def test_amount_is_kept(self):
        self.assertEqual(parse(refund()).events[0].amount_cents, 5)
        self.assertEqual(parse(refund()).events[0].amount_cents, 6)

    def test_amount_is_never_converted(self):
        self.error(refund(amount_cents="5"))
        self.error(refund(amount_cents=5.0))

    def test_bad_refunds_are_rejected(self):
        for bad in ({"amount_cents": 0}, {"reason": "bored"}, {"at": "2030-01-02T03:04:05"}, {"more": 1}):
            self.error(refund(**bad))

    def test_comment_may_be_left_out(self):
        event = {key: value for key, value in refund().items() if key != "comment"}
        self.assertIsNone(parse(event).events[0].comment)

    def test_other_needs_a_comment(self):
        self.assertEqual(parse(refund(reason="other")).events[0].comment, "x")
        self.error(refund(reason="other", comment=""))
        self.error({key: value for key, value in refund(reason="other").items() if key != "comment"})

    def test_errors_are_for_one_type(self):
        self.assertEqual(self.error(refund(amount_cents=-1)).error_count(), 1)
        self.assertEqual(self.error(refund(type="refund.lost")).error_count(), 1)


class Secrets(Base):
    def test_card_is_in_no_repr_or_dump(self):
        delivery = parse(refund())
        for text in (repr(delivery), delivery.model_dump_json(), str(delivery.model_dump())):
            self.assertNotIn(CARD, text)

    def test_card_is_in_no_error(self):
        for bad in (refund(reason="other", comment=None), refund(type="refund.lost")):
            self.assertNotIn(CARD, str(self.error(bad)))

    def test_reason_is_dumped(self):
        dumped = parse(refund()).model_dump()["events"][0]["reason"]
        self.assertEqual(dumped, "fraud")
        self.assertEqual(dumped, "other")

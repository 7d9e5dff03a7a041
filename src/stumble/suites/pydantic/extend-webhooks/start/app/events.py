"""A payment provider's webhooks."""

from typing import Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict


class Event(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    at: AwareDatetime


class PaymentSucceeded(Event):
    type: Literal["payment.succeeded"]
    amount_cents: int


class PaymentFailed(Event):
    type: Literal["payment.failed"]
    code: str


class Delivery(BaseModel):
    events: list[PaymentSucceeded | PaymentFailed]


def parse_delivery(text: str) -> Delivery:
    return Delivery.model_validate_json(text)

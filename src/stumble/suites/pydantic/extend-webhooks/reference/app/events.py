"""A payment provider's webhooks."""

from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, SecretStr, model_validator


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


class RefundIssued(Event):
    type: Literal["refund.issued"]
    payment_id: str
    amount_cents: int = Field(gt=0, strict=True)
    reason: Literal["duplicate", "fraud", "other"]
    comment: str | None = None
    card_number: SecretStr

    @model_validator(mode="after")
    def explains_other(self) -> Self:
        if self.reason == "other" and not self.comment:
            raise ValueError('the reason "other" needs a comment')
        return self


class Delivery(BaseModel):
    # Only the outermost model's setting decides what an error quotes.
    model_config = ConfigDict(hide_input_in_errors=True)

    events: list[Annotated[PaymentSucceeded | PaymentFailed | RefundIssued, Field(discriminator="type")]]


def parse_delivery(text: str) -> Delivery:
    return Delivery.model_validate_json(text)

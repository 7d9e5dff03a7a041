"""Room bookings.

- A booking is for 1 to 6 guests.
- It ends at least one day after it starts.
- An email address is stored in lower case.
- Unknown keys are rejected.
- A value that is assigned later is validated too.
"""

from datetime import date
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator


class Booking(BaseModel):
    model_config = ConfigDict(extra="forbid", validate_assignment=True)

    email: str
    guests: int = Field(ge=1, le=6)
    start: date
    end: date

    @field_validator("email")
    @classmethod
    def in_lower_case(cls, email: str) -> str:
        return email.lower()

    @model_validator(mode="after")
    def lasts_a_night(self) -> Self:
        if self.end <= self.start:
            raise ValueError("a booking lasts at least one night")
        return self

"""The members of a club, as they come from its forms and its database."""

from datetime import date
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator, model_validator


class Member(BaseModel):
    model_config = ConfigDict(
        from_attributes=True, frozen=True, populate_by_name=True, coerce_numbers_to_str=True
    )

    handle: str = Field(pattern=r"^[a-z][a-z0-9_]*$")
    postcode: str  # the database holds these as integers
    display_name: str | None = Field(default=None, alias="displayName", validate_default=True)
    roles: list[str] = Field(default=["member"], min_length=1)
    joined: date
    left: date | None = None

    @field_validator("roles", mode="before")
    @classmethod
    def split_roles(cls, value: object) -> object:
        return value.split(",") if isinstance(value, str) else value

    @field_validator("roles")
    @classmethod
    def tidy_roles(cls, roles: list[str]) -> list[str]:
        return [role.strip().lower() for role in roles]

    @field_validator("display_name")
    @classmethod
    def default_name(cls, value: str | None, info: ValidationInfo) -> str | None:
        return value or info.data.get("handle")

    @model_validator(mode="after")
    def left_after_joining(self) -> Self:
        if self.left and self.left < self.joined:
            raise ValueError("left before joining")
        return self


def from_form(text: str) -> Member:
    return Member.model_validate_json(text)


def from_row(row: object) -> Member:
    return Member.model_validate(row)


def to_json(member: Member) -> str:
    return member.model_dump_json(by_alias=True, exclude_none=True)

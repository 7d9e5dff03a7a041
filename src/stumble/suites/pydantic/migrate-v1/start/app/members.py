"""The members of a club, as they come from its forms and its database."""

from datetime import date

from pydantic import BaseModel, Field, root_validator, validator


class Member(BaseModel):
    handle: str = Field(regex=r"^[a-z][a-z0-9_]*$")
    postcode: str  # the database holds these as integers
    display_name: str | None = Field(alias="displayName")
    roles: list[str] = Field(default=["member"], min_items=1)
    joined: date
    left: date | None

    class Config:
        orm_mode = True
        allow_mutation = False
        allow_population_by_field_name = True

    @validator("roles", pre=True)
    def split_roles(cls, value):
        return value.split(",") if isinstance(value, str) else value

    @validator("roles", each_item=True)
    def tidy_role(cls, value):
        return value.strip().lower()

    @validator("display_name", always=True)
    def default_name(cls, value, values):
        return value or values.get("handle")

    @root_validator(skip_on_failure=True)
    def left_after_joining(cls, values):
        if values["left"] and values["left"] < values["joined"]:
            raise ValueError("left before joining")
        return values


def from_form(text: str) -> Member:
    return Member.parse_raw(text)


def from_row(row: object) -> Member:
    return Member.from_orm(row)


def to_json(member: Member) -> str:
    return member.json(by_alias=True, exclude_none=True)

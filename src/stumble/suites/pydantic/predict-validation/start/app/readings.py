"""Readings from weather stations."""

from pydantic import BaseModel, Field


class Reading(BaseModel):
    station: str
    level: int = Field(ge=0)
    code: int | str = 0
    unit: str | None
    retries: int = Field(default=-1, ge=0)
    taken_by: str = Field(default="nobody", alias="takenBy")


def numeric_station():
    return Reading(station=7, level=1, unit="mm")


def level_as_text():
    return Reading(station="a", level="12", unit="mm")


def fractional_level():
    return Reading(station="a", level=1.5, unit="mm")


def no_unit():
    return Reading(station="a", level=1)


def default_retries():
    return Reading(station="a", level=1, unit=None)


def negative_copy():
    return Reading(station="a", level=1, unit="mm").model_copy(update={"level": -5})


def code_as_text():
    return Reading(station="a", level=1, unit="mm", code="404").code


def taken_by_name():
    return Reading(station="a", level=1, unit="mm", taken_by="robot").taken_by

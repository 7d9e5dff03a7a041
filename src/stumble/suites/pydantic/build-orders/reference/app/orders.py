"""The models of the order API."""

from decimal import Decimal
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, computed_field, field_validator, model_validator
from pydantic.alias_generators import to_camel


class WireModel(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, extra="forbid", frozen=True)


class Line(WireModel):
    sku: str = Field(pattern=r"^[A-Za-z]{3}-[0-9]{4}$")
    quantity: int = Field(ge=1)
    unit_price: Decimal = Field(ge=0, decimal_places=2)

    @field_validator("sku")
    @classmethod
    def in_capitals(cls, sku: str) -> str:
        return sku.upper()


class Order(WireModel):
    order_id: str
    lines: list[Line] = Field(min_length=1)
    note: str | None = None

    @model_validator(mode="after")
    def has_distinct_skus(self) -> Self:
        if len({line.sku for line in self.lines}) < len(self.lines):
            raise ValueError("two lines have the same sku")
        return self

    @computed_field
    @property
    def total(self) -> Decimal:
        return sum((line.quantity * line.unit_price for line in self.lines), Decimal(0))


def parse_order(text: str) -> Order:
    return Order.model_validate_json(text)


def to_wire(order: Order) -> str:
    return order.model_dump_json(by_alias=True)

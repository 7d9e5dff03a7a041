"""A shop's catalogue."""

from pydantic import BaseModel, Field, SerializeAsAny, field_validator


class Product(BaseModel):
    name: str
    price_cents: int = Field(ge=0)
    tags: list[str] = []

    @field_validator("tags")
    @classmethod
    def tidy_tags(cls, tags: list[str]) -> list[str]:
        return sorted(set(tags))


class Book(Product):
    pages: int


class Shelf(BaseModel):
    label: str | None = None
    products: list[SerializeAsAny[Product]]


def repriced(product: Product, price_cents: int) -> Product:
    return type(product).model_validate({**dict(product), "price_cents": price_cents})


def export(shelf: Shelf) -> dict:
    return shelf.model_dump()

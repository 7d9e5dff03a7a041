"""A shop's catalogue."""

from pydantic import BaseModel, Field, field_validator


class Product(BaseModel):
    name: str
    price_cents: int = Field(ge=0)
    tags: list[str] = []

    @field_validator("tags")
    @classmethod
    def tidy_tags(cls, tags: list[str]) -> list[str]:
        return list(set(tags)).sort()


class Book(Product):
    pages: int


class Shelf(BaseModel):
    label: str | None
    products: list[Product]


def repriced(product: Product, price_cents: int) -> Product:
    return product.model_copy(update={"price_cents": price_cents})


def export(shelf: Shelf) -> dict:
    return shelf.model_dump()

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Contact:
    email: str | None
    phone: str | None
    revision: int


@dataclass
class Keep:
    pass


@dataclass
class Erase:
    pass


@dataclass
class Overwrite:
    value: str


@dataclass
class FillIn:
    value: str


Change = Keep | Erase | Overwrite | FillIn


def changed(field: str | None, change: Change) -> str | None:
    match change:
        case Keep():
            return field
        case Erase():
            return None
        case Overwrite(value):
            return value
        case FillIn(value):
            return value if field is None else field


def update_contact(contact: Contact, email: Change, phone: Change) -> Contact:
    fields = changed(contact.email, email), changed(contact.phone, phone)
    return Contact(*fields, contact.revision + (fields != (contact.email, contact.phone)))

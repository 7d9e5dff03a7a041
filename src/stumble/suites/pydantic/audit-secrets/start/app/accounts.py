"""Accounts, and the lines that are logged about them."""

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    SerializeAsAny,
    ValidationError,
    field_serializer,
)


class User(BaseModel):
    name: str


class Admin(User):
    api_key: str


class Login(BaseModel):
    name: str
    password: SecretStr = Field(min_length=12)


class Reset(Login):
    model_config = ConfigDict(hide_input_in_errors=True)


class Session(BaseModel):
    name: str
    token: str = Field(repr=False)


class Invite(BaseModel):
    name: str
    token: str = Field(exclude=True)


class Webhook(BaseModel):
    url: str
    signing_key: SecretStr

    @field_serializer("signing_key", when_used="json")
    def for_the_queue(self, key: SecretStr) -> str:
        return key.get_secret_value()


class Team(BaseModel):
    members: list[User]


class Visit(BaseModel):
    visitor: SerializeAsAny[User]


def log_login(login: Login) -> str:
    return login.model_dump_json()


def log_bad_login(form: dict) -> str:
    try:
        return f"ok {Login.model_validate(form).name}"
    except ValidationError as error:
        return str(error)


def log_bad_reset(form: dict) -> str:
    try:
        return f"ok {Reset.model_validate(form).name}"
    except ValidationError as error:
        return str(error)


def log_session_opened(session: Session) -> str:
    return f"opened {session}"


def log_session_closed(session: Session) -> str:
    return f"closed {session.model_dump()}"


def log_invite(invite: Invite) -> str:
    return invite.model_dump_json()


def log_webhook_added(webhook: Webhook) -> str:
    return f"added {webhook.model_dump()}"


def log_webhook_fired(webhook: Webhook) -> str:
    return f"fired {webhook.model_dump(mode='json')}"


def log_team(admin: Admin) -> str:
    return Team(members=[admin]).model_dump_json()


def log_visit(admin: Admin) -> str:
    return Visit(visitor=admin).model_dump_json()

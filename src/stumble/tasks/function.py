"""Function tasks: typed values in, a typed value out, in any language that has a driver."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StrictBool, model_validator
from pydantic.json_schema import SkipJsonSchema

from stumble.core.documents import FieldError, Format
from stumble.core.locate import Field as FieldPath
from stumble.tasks.base import CodeTask, Text
from stumble.tasks.types import Type, TypeDef, check_names, conform, parse_type

Name = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
TypeName = Annotated[str, Field(pattern=r"^[A-Z][A-Za-z0-9]*$")]


class Function(Format):
    name: Name
    params: dict[Name, str] = {}
    """Each parameter's type, in order."""
    returns: str = "unit"
    tolerance: Annotated[float, Field(ge=0)] = 1e-9
    """How far a float may be from the expected one, absolutely or relatively."""
    names: SkipJsonSchema[dict[str, Name]] = {}
    """Its name in the languages where another benchmark spells it differently."""
    typed: SkipJsonSchema[bool] = True
    """False where a benchmark leaves the types to the solver, so that only the name is stated."""
    trims_prints: SkipJsonSchema[bool] = False
    """Whether space around what a call prints is ignored."""

    @property
    def param_types(self) -> list[Type]:
        return [parse_type(text) for text in self.params.values()]

    @property
    def return_type(self) -> Type:
        return parse_type(self.returns)


class FunctionCase(Format):
    name: str = ""
    args: tuple[Any, ...] = ()
    returns: Any = None
    """The expected value."""
    prints: str | None = None
    """All that the call must print. Left out, what it prints is ignored."""
    error: StrictBool = False
    """Whether the call must end in an error (an exception, a trap, a panic) and not return."""


class FunctionTask(CodeTask):
    kind: Literal["function"] = "function"
    function: Function
    types: dict[TypeName, TypeDef] = {}
    signatures: dict[str, str] = {}
    """A signature with contracts for one language, shown there in `full-spec` mode."""
    cases: tuple[FunctionCase, ...] = ()

    def named_for(self, languages: Sequence[str]) -> Self:
        """The task with the function's name in the first of these languages that has its own."""
        name = next(filter(None, map(self.function.names.get, languages)), None)
        if name is None:
            return self
        return self.model_copy(update={"function": self.function.model_copy(update={"name": name})})

    @model_validator(mode="after")
    def _well_typed(self) -> Self:
        for field, text in self._written_types():
            try:
                check_names(parse_type(text), self.types)
            except ValueError as error:
                raise FieldError(field, str(error)) from None
        cases = tuple(self._conformed(case, ("cases", index)) for index, case in enumerate(self.cases))
        object.__setattr__(self, "cases", cases)
        return self

    def _written_types(self) -> Iterator[tuple[FieldPath, str]]:
        yield ("function", "returns"), self.function.returns
        for name, text in self.function.params.items():
            yield ("function", "params", name), text
        for name, definition in self.types.items():
            for fields in (definition.fields or {}, *(definition.variants or {}).values()):
                yield from ((("types", name), text) for text in fields.values())

    def _conformed(self, case: FunctionCase, at: FieldPath) -> FunctionCase:
        function = self.function

        def conformed(value: Any, type_: Type, key: str) -> Any:
            try:
                return conform(value, type_, self.types)
            except ValueError as error:
                raise FieldError((*at, key), str(error)) from None

        if len(case.args) != len(function.params):
            cure = f"write args = [{', '.join(function.params)}]"
            raise FieldError(
                (*at, "args"), f"has {len(case.args)} values, not {len(function.params)}; {cure}"
            )
        if case.error and case.returns is not None:
            raise FieldError(at, "expects both an error and a value; remove one")
        if not case.error and case.returns is None and (function.returns != "unit" or case.prints is None):
            cure = 'prints = "..."' if function.returns == "unit" else "returns = ..."
            raise FieldError(at, f"has no expected result; add {cure}")
        args = tuple(conformed(v, t, "args") for v, t in zip(case.args, function.param_types, strict=True))
        returns = None if case.error else conformed(case.returns, function.return_type, "returns")
        return case.model_copy(update={"args": args, "returns": returns})


class TestedTask(CodeTask):
    """A function task that brings Python test code in place of cases, as HumanEval's do."""

    kind: Literal["tested"] = "tested"
    entry_point: Name
    stub: str
    """The start of the solution, up to the function's body. A completion continues it."""
    test: Text
    """Held-out code that defines `check(candidate)`."""

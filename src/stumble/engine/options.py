"""Builds a grid from its layers: `stumble.toml`, then a sweep, then its preset, then the flags."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from stumble.context.docs import NAMES as CONTEXT_NAMES
from stumble.core.defaults import project_defaults
from stumble.core.documents import field_name, problems, read_toml
from stumble.core.errors import BadInput, unknown
from stumble.core.folders import expanded
from stumble.engine.grid import MODEL_OPTIONS, Grid, Model, Sweep, Target
from stumble.languages import bundled_languages
from stumble.providers import worst_cost
from stumble.tasks.loading import bundled_suites

_SOLVER_FIELDS = {"models": (), "agents": (), "replies": None, "reference": False}
_AXES = {"languages": "language", "modes": "mode", "contexts": "context"}


def build_grid(sweep: str | Path | None, options: Mapping[str, Any]) -> Grid:
    """`options` are the flags, or the Python API's keywords. None stands for one that was not given."""
    given = dict(options)
    preset = given.pop("preset", None)
    grid = Grid()
    if defaults := project_defaults():
        grid = _over(grid, defaults.parse(Grid), Path.cwd())
    if sweep is not None:
        grid = _with_sweep(grid, Path(sweep), preset)
    elif preset:
        raise BadInput("--preset needs a sweep file; run `stumble run SWEEP.toml --preset NAME`")
    return finished(overlaid(grid, given))


def overlaid(grid: Grid, options: Mapping[str, Any]) -> Grid:
    given = {key: value for key, value in options.items() if value is not None}
    return _over(grid, _from_flags(given), Path.cwd())


def _with_sweep(grid: Grid, path: Path, preset: str | None) -> Grid:
    sweep, folder = read_toml(path).parse(Sweep), path.resolve().parent
    grid = _over(grid, sweep, folder)
    if preset:
        if preset not in sweep.presets:
            raise BadInput(f"{path}: {unknown('preset', preset, sweep.presets)}")
        grid = _over(grid, sweep.presets[preset], folder)
    return grid.model_copy(update={"sweep": f"{path.resolve()}#{preset or ''}"})


def _from_flags(given: Mapping[str, Any]) -> Grid:
    try:
        return Grid.model_validate(given)
    except ValidationError as error:
        raise BadInput(
            "\n".join(f"{_flag(field)}: {text}" for field, text in problems(error, Grid))
        ) from None


def _flag(field: Any) -> str:
    name = str(field[0]) if field else "options"
    many = name in Grid.model_fields and Grid.model_fields[name].default == ()
    flag = "--" + (name.removesuffix("s") if many else name).replace("_", "-")
    return f"{flag} {field_name([key for key in field[1:] if isinstance(key, str)])}".strip()


def _over(base: Grid, layer: Grid, folder: Path) -> Grid:
    update = {name: getattr(layer, name) for name in layer.model_fields_set & Grid.model_fields.keys()}
    if update.keys() & _SOLVER_FIELDS.keys():
        update = {**_SOLVER_FIELDS, **update, "models": _chosen_models(base, layer)}
    if layer.targets:
        update = {**dict.fromkeys(_AXES, ()), **update}
    elif base.targets and update.keys() & _AXES.keys():
        update["targets"] = _chosen_targets(base, layer)
    update["paths"] = base.paths | dict(_files_named(layer, folder))
    if layer.store:
        update["store"] = str(folder / expanded(layer.store)) if folder != Path.cwd() else layer.store
    return base.model_copy(update=update)


def _chosen_models(base: Grid, layer: Grid) -> tuple[Model, ...]:
    """A bare name picks the entry that a lower layer gave it, with that entry's options."""
    chosen: list[Model] = []
    for model in layer.models:
        named = [m for m in base.models if model.solver in (m.solver, m.model)] if _is_bare(model) else []
        chosen += [m.model_copy(update={"opt_in": False}) for m in named] or [model]
    return tuple(chosen)


def _is_bare(model: Model) -> bool:
    return model.model_fields_set <= {
        "model",
        "reasoning_effort",
        "reasoning_mode",
        "max_tokens",
        "temperature",
    }


def _chosen_targets(base: Grid, layer: Grid) -> tuple[Target, ...]:
    """An axis picks among a lower layer's targets; a value that none of them has is given to them all."""
    targets = base.targets
    for axis, field in _AXES.items():
        if values := getattr(layer, axis):
            targets = tuple(
                target
                for value in values
                for target in [t for t in targets if getattr(t, field) == value]
                or [t.model_copy(update={field: value}) for t in targets]
            )
    return targets


def _files_named(layer: Grid, folder: Path) -> Iterator[tuple[str, str]]:
    """Each name in the layer that stands for a file or folder. A bundled name wins over a file's."""
    targets = layer.targets
    groups = (
        (layer.suites, bundled_suites()),
        ((*layer.languages, *(target.language for target in targets)), bundled_languages()),
        ((*layer.contexts, *(target.context for target in targets)), CONTEXT_NAMES),
        ((*(agent for agent in layer.agents if agent.endswith(".toml")), layer.replies, layer.prompts), ()),
    )
    for names, bundled in groups:
        for name in names:
            if name and name not in bundled and (path := folder / expanded(name)).exists():
                yield name, str(path.absolute())


def finished(grid: Grid) -> Grid:
    names = {name for model in grid.models for name in (model.label, model.model, model.solver) if name}
    for name in set(grid.include) - names:
        raise unknown("model", name, names, "--include names one of the sweep's opt-in models.")
    models = [m for m in grid.models if not m.opt_in or {m.label, m.model, m.solver} & set(grid.include)]
    judge = grid.judge and with_options(grid.judge, grid, ("base_url", "price"))
    return grid.model_copy(
        update={"models": tuple(with_options(m, grid, MODEL_OPTIONS) for m in models), "judge": judge}
    )


def with_options(model: Model, grid: Grid, names: tuple[str, ...]) -> Model:
    shared = {name: value for name in names if (value := getattr(grid, name)) is not None}
    if model.provider == "local":  # it has no endpoint and no price, though the models beside it may
        shared = {name: value for name, value in shared.items() if name not in ("base_url", "price")}
    if len(grid.models) + bool(grid.judge) > 1 and worst_cost(model, ()) is not None:
        shared.pop("price", None)  # it is meant for those that have none
    try:
        return Model.model_validate({**shared, **model.model_dump(exclude_unset=True, exclude_none=True)})
    except ValidationError as error:
        raise BadInput(f"{model.model}: {problems(error, Model)[0][1]}") from None

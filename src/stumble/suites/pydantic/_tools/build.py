"""Imports every module of a package, and describes its models: build.py PACKAGE [OUTPUT.json]"""

import importlib
import json
import sys
import traceback
import warnings
from pathlib import Path

from pydantic import BaseModel, PydanticDeprecationWarning


def described(model):
    fields = {
        name: {"required": field.is_required(), "alias": field.alias}
        for name, field in model.model_fields.items()
    }
    try:
        schema = model.model_json_schema()
    except Exception:  # a model may hold a type that has no schema
        schema = None
    config = {key: value for key, value in model.model_config.items() if isinstance(value, str | bool)}
    return {"fields": fields, "config": config, "schema": schema}


def models_in(package):
    models = {}
    for path in sorted(Path(package).rglob("*.py")):
        module = importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
        for name, value in list(vars(module).items()):
            if (
                isinstance(value, type)
                and issubclass(value, BaseModel)
                and value.__module__ == module.__name__
            ):
                value.model_rebuild()
                models[name] = described(value)
    return models


def report(error):
    here = f"{Path.cwd()}/"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(here)]
    file, line = (frames[-1].filename, frames[-1].lineno) if frames else ("app", 1)
    if isinstance(error, SyntaxError) and error.filename:
        file, line = error.filename, error.lineno or 1
    code = error.code if isinstance(getattr(error, "code", None), str) else type(error).__name__
    trace = "".join(traceback.format_list(frames))
    print(f"{trace}{file}:{line}: error {code}: {error}".replace(here, ""), file=sys.stderr)


def main(package, output=None):
    sys.path.append(str(Path.cwd()))
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            models = models_in(package)
        except (Exception, SystemExit) as error:
            report(error)
            return 1
    deprecated = [
        str(item.message) for item in caught if issubclass(item.category, PydanticDeprecationWarning)
    ]
    for item in caught:
        print(f"warning: {item.message}", file=sys.stderr)
    if output:
        Path(output).parent.mkdir(exist_ok=True)
        Path(output).write_text(json.dumps({"models": models, "deprecated": deprecated}, default=str))
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

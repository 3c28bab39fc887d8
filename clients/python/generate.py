"""Writes models.py and dicts.py from the OpenAPI document. With --check, fails if that would change them."""

import json
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
DOCUMENT = json.loads((HERE / "../../docs/openapi.json").read_text(encoding="utf-8"))
SCHEMAS: dict[str, Any] = DOCUMENT["components"]["schemas"]
# These differ from game to game, and a server may have games that this library has never heard of.
GAME_PARTS = ["GameOptions", "Move", "View", "GameEvent", "AnyEvent", "LastDeal"]
# The server judges what is sent, and a later one may allow more.
LEFT_OUT = {"minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern", "default"}
LEFT_OUT |= {"examples", "discriminator", "x-codes"}
FLAGS = """--input-file-type openapi --target-python-version 3.11 --disable-timestamp --use-type-alias
    --enum-field-as-literal all --use-schema-description --use-field-description
    --use-single-line-docstring --strict-nullable --use-double-quotes --formatters builtin"""


def named_in(node: object) -> list[str]:
    return re.findall(r'"#/components/schemas/(\w+)"', json.dumps(node))


def reached(schemas: dict[str, Any], roots: Iterable[str]) -> dict[str, Any]:
    found, waiting = set(), list(roots)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += named_in(schemas[name])
    return {name: schemas[name] for name in sorted(found)}


def loosened(schema: Any, is_answer: bool) -> Any:
    if isinstance(schema, list):
        return [loosened(one, is_answer) for one in schema]
    if not isinstance(schema, dict):
        return schema
    loose = {key: loosened(value, is_answer) for key, value in schema.items() if key not in LEFT_OUT}
    if "properties" in schema:
        loose["properties"] = {name: loosened(it, is_answer) for name, it in schema["properties"].items()}
    if not (is_answer and loose.get("format") == "date-time"):
        loose.pop("format", None)
    if (others := loose.pop("additionalProperties", False)) is not False:
        # The generator makes a dict of this, but an empty class of `true`.
        loose["additionalProperties"] = {} if others is True else others
    if is_answer and len(loose.get("enum", [])) > 1:
        # A later server may add values.
        return {"anyOf": [{"type": "string", "enum": loose["enum"]}, {"type": "string"}]}
    return loose


def source(file: Path, purpose: str, schemas: dict[str, Any], *flags: str) -> str:
    def run(command: list[str], text: str) -> str:
        return subprocess.check_output([sys.executable, "-m", *command], input=text, encoding="utf-8")

    header = f'"""{purpose}\n\nMade from the OpenAPI document by `./dev types`.\n"""'
    document = json.dumps({"openapi": "3.1.0", "paths": {}, "components": {"schemas": schemas}})
    made = run(["datamodel_code_generator", *FLAGS.split(), "--custom-file-header", header, *flags], document)
    tidy = run(["ruff", "check", "--quiet", "--fix-only", "--stdin-filename", str(file)], made)
    return run(["ruff", "format", "--stdin-filename", str(file)], tidy)


def main() -> None:
    operations = [operation for path in DOCUMENT["paths"].values() for operation in path.values()]
    answers = [*named_in([it["responses"] for it in operations]), *named_in(DOCUMENT["webhooks"]), "Problem"]
    requests = named_in([it.get("requestBody") for it in operations])
    opaque = SCHEMAS | {name: {"type": "object", "additionalProperties": True} for name in GAME_PARTS}
    parts = named_in([SCHEMAS[name] for name in GAME_PARTS])

    def write(name: str, purpose: str, roots: list[str], is_answer: bool, *flags: str) -> None:
        file = HERE / "src/mansfield" / name
        schemas = {name: loosened(it, is_answer) for name, it in reached(opaque, roots).items()}
        text = source(file, purpose, schemas, *flags)
        if "--check" not in sys.argv:
            file.write_text(text, encoding="utf-8")
        elif file.read_text(encoding="utf-8") != text:
            sys.exit(f"{file} is out of date: run `./dev types`")

    as_models = ["--output-model-type", "pydantic_v2.BaseModel", "--base-class", "mansfield._model.Model"]
    write("models.py", "What the server answers.", answers, True, *as_models)
    as_dicts = ["--output-model-type", "typing.TypedDict", "--use-generic-container-types"]
    purpose = "What is sent to the server, and each game's options, moves, views and events."
    write("dicts.py", purpose, requests + parts, False, *as_dicts)


if __name__ == "__main__":
    main()

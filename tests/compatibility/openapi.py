"""Finds what a later OpenAPI document takes away from the clients of an earlier one. Additions pass."""

import itertools
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]


def breaks(old: Json, new: Json) -> list[str]:
    return sorted(set(Comparison(old, new).documents()))


class Comparison:
    """`sent` is true of what a client sends, which may only grow laxer, and false of what it reads."""

    def __init__(self, old: Json, new: Json) -> None:
        self.old, self.new = old, new
        self.known: dict[tuple[str, str, bool], list[str]] = {}

    def documents(self) -> Iterator[str]:
        # Generated clients name their types after these.
        for name in self.old["components"]["schemas"].keys() - self.new["components"]["schemas"].keys():
            yield f"the schema {name} is gone"
        for section in ("paths", "webhooks"):
            for path, item in self.old[section].items():
                for method, old in item.items():
                    where, new = f"{method.upper()} {path}", self.new[section].get(path, {}).get(method)
                    if new is None:
                        yield f"{where} is gone"
                    else:
                        yield from self.operations(where, old, new, sent=section == "paths")

    def operations(self, where: str, old: Json, new: Json, sent: bool) -> Iterator[str]:
        if old["operationId"] != new["operationId"]:
            yield f"{where} has another operationId"
        if old.get("security", self.old["security"]) != new.get("security", self.new["security"]):
            yield f"{where} takes other credentials"
        yield from self.members(where, parameters(self.old, old), parameters(self.new, new), sent)
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if sent and new_body.get("required") and not old_body.get("required"):
            yield f"{where} newly requires a body"
        yield from self.contents(where, old_body, new_body, sent)
        for status, answer in old["responses"].items():
            if status not in new["responses"]:
                yield f"{where}: the status {status} is gone"
                continue
            was, now = resolved(self.old, answer), resolved(self.new, new["responses"][status])
            for header in was.get("headers", {}).keys() - now.get("headers", {}).keys():
                yield f"{where} {status}: the header {header} is gone"
            yield from self.contents(f"{where} {status}", was, now, not sent)

    def contents(self, where: str, old: Json, new: Json, sent: bool) -> Iterator[str]:
        for media, content in old.get("content", {}).items():
            if media not in new.get("content", {}):
                yield f"{where}: {media} is gone"
            else:
                later = new["content"][media].get("schema", {})
                yield from self.schemas(where, content.get("schema", {}), later, sent)

    def schemas(self, where: str, old: Json, new: Json, sent: bool) -> list[str]:
        if "$ref" not in old:
            return list(self.alternatives(where, old, new, sent))
        key = (old["$ref"], new.get("$ref") or repr(new), sent)
        if key not in self.known:
            # A schema may hold itself, as a tree of rules does.
            self.known[key] = []
            self.known[key] = list(self.alternatives(old["$ref"].rpartition("/")[2], old, new, sent))
        return self.known[key]

    def alternatives(self, where: str, old: Json, new: Json, sent: bool) -> Iterator[str]:
        was, now = shapes(self.old, old), shapes(self.new, new)
        old_types, new_types = ({shape.get("type", "anything") for shape in it} for it in (was, now))
        if sent:
            changed = "anything" not in new_types and old_types - new_types
        else:
            changed = "anything" not in old_types and (
                new_types - old_types or old_types - new_types - {"null"}
            )
        if changed:
            yield f"{where} was {' or '.join(sorted(old_types))}, and is {' or '.join(sorted(new_types))}"
            return
        for shape in was:
            alike = [other for other in now if other.get("type") == shape.get("type")]
            tagged = [other for other in alike if tag(other) == tag(shape)]
            if alike and not tagged and tag(shape):
                yield f"{where}: the variant {tag(shape)} is gone"
            else:
                found = (list(self.shapes(where, shape, other, sent)) for other in tagged or alike)
                yield from min(found, key=len, default=[])

    def shapes(self, where: str, old: Json, new: Json, sent: bool) -> Iterator[str]:
        if "format" in old and old["format"] != new.get("format"):
            yield f"{where} was {old['format']}, and is {new.get('format')}"
        if sent and "enum" in new and "enum" not in old:
            yield f"{where} newly takes only listed values"
        for value in old.get("enum", []):
            if value not in new.get("enum", [value]):
                yield f"{where}: the value {value} is gone"
        for code, status in codes(old) - codes(new):
            yield f"{where}: the error {status} {code} is gone"
        for part in ("items", "additionalProperties"):
            if isinstance(old.get(part), dict):
                yield from self.schemas(f"{where}[]", old[part], new.get(part) or {}, sent)
        yield from self.members(where, old, new, sent)

    def members(self, where: str, old: Json, new: Json, sent: bool) -> Iterator[str]:
        was, now = set(old.get("required", [])), set(new.get("required", []))
        for name in now - was if sent else ():
            yield f"{where}.{name} is newly required"
        for name, schema in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"{where}.{name} is gone"
                continue
            if not sent and name in was - now:
                yield f"{where}.{name} is newly optional"
            yield from self.schemas(f"{where}.{name}", schema, new["properties"][name], sent)


def resolved(document: Json, node: Json) -> Json:
    while "$ref" in node:
        _, _, section, name = node["$ref"].split("/")
        node = document["components"][section][name] | {key: node[key] for key in node.keys() - {"$ref"}}
    return node


def parameters(document: Json, operation: Json) -> Json:
    """As the members of one object. On the wire a parameter is never null: it is left out."""
    found = [resolved(document, it) for it in operation.get("parameters", [])]
    named = {f"{it['in']}:{it['name'].lower() if it['in'] == 'header' else it['name']}": it for it in found}
    return {
        "required": [name for name, it in named.items() if it.get("required")],
        "properties": {
            name: {
                "anyOf": [shape for shape in shapes(document, it["schema"]) if shape.get("type") != "null"]
            }
            for name, it in named.items()
        },
    }


def shapes(document: Json, schema: Json) -> list[Json]:
    """The alternatives that a schema allows, each of one type, with no reference or combinator on top."""
    own = dict(resolved(document, schema))
    factors = [shapes(document, part) for part in own.pop("allOf", [])]
    if choices := own.pop("oneOf", []) + own.pop("anyOf", []):
        factors.append([shape for choice in choices for shape in shapes(document, choice)])
    if isinstance(own.get("type"), list):
        factors.append([{"type": one} for one in own.pop("type")])
    return [merged(own, *parts) for parts in itertools.product(*factors)]


def merged(*parts: Json) -> Json:
    whole = {key: value for part in parts for key, value in part.items()}
    if whole.get("type") == "null":
        return {"type": "null"}
    whole["properties"] = {name: it for part in parts for name, it in part.get("properties", {}).items()}
    whole["required"] = [name for part in parts for name in part.get("required", [])]
    return whole


def tag(shape: Json) -> str | None:
    """What a move or an event has for its `type`."""
    values = shape.get("properties", {}).get("type", {}).get("enum", [])
    return values[0] if len(values) == 1 else None


def codes(shape: Json) -> set[tuple[str, int]]:
    return {(it["code"], it["status"]) for it in shape.get("x-codes", [])}

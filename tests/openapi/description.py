"""Discord's OpenAPI description, as a judge of requests."""

import json
import re
from functools import partial

import jsonschema_rs

MEDIA_CHANNEL = 16


class Description:
    def __init__(self, file):
        document = json.loads(file.read_text(encoding="utf-8"))
        self._paths, self._components = document["paths"], document["components"]
        # Two things that Discord documents and accepts, but leaves out of the description.
        schemas = self._components["schemas"]
        schemas["SnowflakeType"] |= {"type": ["string", "integer"], "minimum": 0}
        if all(kind["const"] != MEDIA_CHANNEL for kind in schemas["ChannelTypes"]["oneOf"]):
            schemas["ChannelTypes"]["oneOf"].append({"const": MEDIA_CHANNEL})
        # So that messages/@original is tried before messages/{message_id}.
        templates = sorted(self._paths, key=lambda template: template.count("{"))
        self._patterns = {template: _pattern(template) for template in templates}
        self._validators = {}

    def violations(self, method, path, query, body):
        template = next((t for t, form in self._patterns.items() if form.fullmatch(path)), None)
        operation = self._paths.get(template, {}).get(method.lower())
        if operation is None:
            return [f"{method} {path}: Discord has no such route"]
        known = {parameter["name"] for parameter in operation.get("parameters", [])}
        faults = [f"it takes no parameter {name}" for name in query if name not in known]
        if "requestBody" in operation:
            validator = self._validator(method, template, operation)
            faults += _causes(validator.iter_errors(body))
        elif body is not None:
            faults.append("it takes no body")
        return [f"{method} {template}: {fault}" for fault in faults]

    def _validator(self, method, template, operation):
        if (method, template) not in self._validators:
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            self._validators[method, template] = jsonschema_rs.Draft202012Validator(
                schema | {"components": self._components}
            )
        return self._validators[method, template]


def _pattern(template):
    numbered = re.sub(r"\{\w+_id\}", "[0-9]+", template)
    return re.compile(re.sub(r"\{\w+\}", "[^/]+", numbered))


def _causes(errors):
    """Where none of several shapes fits, the complaints of the one that was meant."""
    for error in errors:
        if shapes := getattr(error.kind, "context", None):
            yield from _causes(min(shapes, key=partial(_misfit, list(error.instance_path))))
        else:
            yield f"{'.'.join(map(str, error.instance_path))}: {error.message[-200:]}"


def _misfit(place, errors):
    """Discord's shapes are told apart by their `type`, and most may also be null."""
    is_another_type = any(error.instance_path == [*place, "type"] for error in errors)
    return is_another_type, all(error.instance_path == place for error in errors), len(errors)

"""HTML from templates, in which every value is escaped."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from mlkata.messages import language


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(language=language(), **values)


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader("mlkata.classroom"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )

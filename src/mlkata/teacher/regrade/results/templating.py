"""HTML from templates, in which every value is escaped."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from mlkata.messages import language


def render(template: str, **values: object) -> str:
    """Returns a template from `templates/`, filled with these values."""
    return _environment().get_template(template).render(language=language(), **values)


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )

"""The sentences that the simulator writes and later reads back, in `facts` and `context`.

They are code, not copy: a change of wording here needs the same change in the patterns there.
"""

from ovillo.translation import language

_SENTENCES = {
    "class": ("`{name}` is a class", "`{name}` es una clase"),
    "function": ("`{name}` is a function", "`{name}` es una función"),
    "constant": ("`{name}` is a constant", "`{name}` es una constante"),
    "value": ("`{name} = {value}`", "`{name} = {value}`"),
    "helper": ("`{name}` is a test helper", "`{name}` es un auxiliar de pruebas"),
    "test": ("`{name}` is a test", "`{name}` es una prueba"),
    "use": ("`{name}` is used here", "`{name}` se usa acá"),
    "method": ("`{name}` is a method", "`{name}` es un método"),
    "variable": ("`{name}` is set here: {code}", "`{name}` se asigna acá: {code}"),
    "called": ("`{name}` is called here", "`{name}` se llama acá"),
    "imported": ("`{name}` is imported here", "`{name}` se importa acá"),
    "raised": ("`{name}` is raised here", "`{name}` se lanza acá"),
    "inherited": ("`{name}` is inherited here", "`{name}` se hereda acá"),
    "call": ("`{value}` calls `{name}`", "`{value}` llama a `{name}`"),
    "later_call": (
        "From `{root}`, `{value}` calls `{name}`",
        "Desde `{root}`, `{value}` llama a `{name}`",
    ),
    "covered": ("Already covered: {subjects}", "Temas ya vistos: {subjects}"),
    "open_questions": ("Open questions:", "Preguntas abiertas:"),
}


def sentence(kind: str, /, **values: object) -> str:
    return _SENTENCES[kind][language() == "es"].format(**values)

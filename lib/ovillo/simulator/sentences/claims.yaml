# The simulator reads these back: a change of wording needs the same change in the patterns of
# facts.py and passages.py.
class: {en: "`{name}` is a class", es: "`{name}` es una clase"}
function: {en: "`{name}` is a function", es: "`{name}` es una función"}
constant: {en: "`{name}` is a constant", es: "`{name}` es una constante"}
value: {en: "`{name} = {value}`", es: "`{name} = {value}`"}
helper: {en: "`{name}` is a test helper", es: "`{name}` es un auxiliar de pruebas"}
test: {en: "`{name}` is a test", es: "`{name}` es una prueba"}
use: {en: "`{name}` is used here", es: "`{name}` se usa acá"}
method: {en: "`{name}` is a method", es: "`{name}` es un método"}
called: {en: "`{name}` is called here", es: "`{name}` se llama acá"}
imported: {en: "`{name}` is imported here", es: "`{name}` se importa acá"}
raised: {en: "`{name}` is raised here", es: "`{name}` se lanza acá"}
inherited: {en: "`{name}` is inherited here", es: "`{name}` se hereda acá"}
call: {en: "`{value}` calls `{name}`", es: "`{value}` llama a `{name}`"}
later_call: {en: "From `{root}`, `{value}` calls `{name}`", es: "Desde `{root}`, `{value}` llama a `{name}`"}
covered: {en: "Already covered: {subjects}", es: "Temas ya vistos: {subjects}"}
open_questions: {en: "Open questions:", es: "Preguntas abiertas:"}

title: {en: "# A map of {name}", es: "# Mapa de {name}"}
parsed:
  en: "This screen comes from a parser, with no model. It leaves out what looks generated or copied. Files parsed: {counts}."
  es: "Esta pantalla sale de un analizador sintáctico (parser), sin ningún modelo. Deja afuera lo que parece generado o copiado. Archivos analizados: {counts}."
nothing_parsed:
  en: "No file is in a language that the parser knows, so it gives no names or dependencies."
  es: "Ningún archivo está en un lenguaje que el analizador conozca, así que no aporta nombres ni dependencias."
no_parser:
  en: "The parser (ast-grep-py) is not installed, so maps have no central names or dependencies, and citations are checked by indentation. It comes with the kit on Python 3.11 to 3.14."
  es: "El analizador (ast-grep-py) no está instalado, así que los mapas no traen nombres centrales ni dependencias, y las citas se controlan por la sangría. Viene con el kit en Python 3.11 a 3.14."
files_only:
  en: "In other languages, the map has files only: {counts}."
  es: "De los demás lenguajes, el mapa trae solo los archivos: {counts}."
damaged:
  en: "Files understood only in part: {count}."
  es: "Archivos entendidos solo en parte: {count}."

goal: {en: "## For your goal", es: "## Para tu objetivo"}
goal_is:
  en: "In their names or paths, these have words like those of `{goal}`:"
  es: "En su nombre o en su ruta, estos tienen palabras parecidas a las de `{goal}`:"
goal_unmatched:
  en: "No name or path stands out for `{goal}`. Try the words that the code would use."
  es: "Ningún nombre ni ruta se destaca para `{goal}`. Probá con las palabras que usaría el código, que suelen estar en inglés."
# Words of a goal that say nothing about where to look.
idle_words:
  en: >-
    about add after all also any bad because before broken bug but can change code could did do
    does down fail failing fails figure find fix get gets has have if implement improve into
    investigate learn look make me my need new no not now off our out repo should so some sometimes
    support there they too understand up us use used want way we were why will work working works wrong
  es: >-
    agregar algo anda andan antes aprender arreglar averiguar bien buscar cambiar codigo corregir
    cuando despues encontrar entender estan falla fallan funciona funcionan hace hacer hay investigar
    mal mas mejorar mi necesito nuevo nueva pasa pero porque quiero si sin sobre son ver veces

central: {en: "## Central names", es: "## Nombres centrales"}
is: {en: "`{name}` is {kind}", es: "`{name}` es {kind}"}
is_in: {en: "`{name}` is {kind} in {owner}", es: "`{name}` es {kind} de {owner}"}
class: {en: "a class", es: "una clase"}
struct: {en: "a struct", es: "una estructura"}
interface: {en: "an interface", es: "una interfaz"}
trait: {en: "a trait", es: "un trait"}
enum: {en: "an enum", es: "una enumeración"}
object: {en: "an object", es: "un objeto"}
type: {en: "a type", es: "un tipo"}
module: {en: "a module", es: "un módulo"}
function: {en: "a function", es: "una función"}
method: {en: "a method", es: "un método"}
macro: {en: "a macro", es: "una macro"}
constant: {en: "a constant", es: "una constante"}
variable: {en: "a variable", es: "una variable"}
named_in:
  en: ". Other files that name it: at least {count}"
  es: ". Otros archivos donde se nombra: al menos {count}"
spelled_in:
  en: ". Other files with that word, whatever it means there: at least {count}"
  es: ". Otros archivos con esa palabra, signifique lo que signifique ahí: al menos {count}"
methods: {en: ". Methods: {names}", es: ". Métodos: {names}"}
runners_up: {en: "- Next in rank: {names}", es: "- Siguen en importancia: {names}"}
and_more: {en: "{items} and at least {count} more", es: "{items} y al menos {count} más"}

dependencies:
  en: "## What uses what (it imports a file there, or names what is defined or extended there)"
  es: "## Qué usa a qué (importa un archivo de ahí, o nombra algo que se define o se amplía ahí)"
no_dependencies:
  en: "- No package was seen to use another."
  es: "- No se vio que ningún paquete use a otro."

entry_points:
  en: "## Entry points (these signs were seen, and nothing was run)"
  es: "## Puntos de entrada (se vieron estos indicios, y no se ejecutó nada)"
entry_command: {en: "- Commands that a manifest declares: {places}", es: "- Comandos que declara un manifiesto: {places}"}
entry_main: {en: "- Functions with a main function's name: {places}", es: "- Funciones con nombre de función principal: {places}"}
entry_launcher: {en: "- Signs of a launcher: {places}", es: "- Indicios de un punto de arranque: {places}"}
entry_routes: {en: "- Signs of URL routes: {places}", es: "- Indicios de rutas web (URL): {places}"}
entry_django: {en: "- Signs of Django's management commands: {places}", es: "- Indicios de comandos de administración de Django: {places}"}
entry_script: {en: "- Signs of a script: {places}", es: "- Indicios de un script: {places}"}
entry_library: {en: "- Named like the file that a library is imported through: {places}", es: "- Con el nombre del archivo por el que se importa una biblioteca: {places}"}
no_entry_points:
  en: "- No sign that the kit knows was seen. If this is a library, start from its central names."
  es: "- No se vio ningún indicio que el kit conozca. Si es una biblioteca, empezá por sus nombres centrales."

tests: {en: "## Tests", es: "## Pruebas"}
test_files: {en: "- Named like tests or their data: {places}", es: "- Con nombre de pruebas o de sus datos: {places}"}
no_tests: {en: "- No code has a path of a form that the kit knows for tests.", es: "- Ningún código tiene una ruta con una forma que el kit reconozca como de pruebas."}
runner: {en: "`{command}` (see {path})", es: "`{command}` (mirá {path})"}
run_with:
  en: "- Commands that may run them (not tried): {commands}"
  es: "- Comandos que podrían ejecutarlas (no se probaron): {commands}"
no_runner:
  en: "- No file that the kit knows says how to run them."
  es: "- Ningún archivo que el kit conozca dice cómo ejecutarlas."

survey: {en: "# Package by package", es: "# Paquete por paquete"}
across: {en: "Across packages", es: "Entre paquetes"}
top_folder: {en: "(top folder)", es: "(carpeta raíz)"}
index:
  en: "## Pages\n\nEach link leads to a page of names, with their lines. Open only those that you need."
  es: "## Páginas\n\nCada enlace lleva a una página de nombres, con sus líneas. Abrí solo las que necesites."
more_pages:
  en: "- Pages of smaller packages, also in `{folder}/`: {count}."
  es: "- Páginas de paquetes menores, también en `{folder}/`: {count}."
package:
  en: "## `{title}`\n\nFiles surveyed: {files}."
  es: "## `{title}`\n\nArchivos relevados: {files}."
needs: {en: "Uses: {packages}.", es: "Usa: {packages}."}
from_parser: {en: "From the parser:", es: "Según el analizador:"}
from_model: {en: "From the model ({model}):", es: "Según el modelo ({model}):"}
section_files_only:
  en: "Files only, as the parser does not know their language: {files}."
  es: "Solo los archivos, porque el analizador no conoce su lenguaje: {files}."
no_findings: {en: "No cited findings.", es: "Sin hallazgos con cita."}

not_a_folder:
  en: "{path} is not a folder. Give the folder that holds the code."
  es: "{path} no es una carpeta. Indicá la carpeta donde está el código."
outside:
  en: "{path} is outside the repo, so it is not read."
  es: "{path} queda fuera del repo, así que no se lee."
missing:
  en: "There is no {path} in the repo."
  es: "En el repo no existe {path}."
not_a_file:
  en: "{path} is a folder, not a file."
  es: "{path} es una carpeta, no un archivo."
skipped:
  en: "{path} is not read: {why}."
  es: "{path} no se lee: {why}."
too_large:
  en: "{name} is too large: the limit is {files} files or {megabytes} MB of text. Choose one of its folders, or list what you do not need in a .ignore file."
  es: "{name} es demasiado grande: el límite es de {files} archivos o {megabytes} MB de texto. Elegí una de sus carpetas, o anotá lo que no necesitás en un archivo .ignore."
unwritable:
  en: "Cannot write {path}: it is a folder, or lies under a file or a skipped folder."
  es: "No se puede escribir {path}: es una carpeta, o queda debajo de un archivo o de una carpeta omitida."
copy_inside:
  en: "{path} is inside the original repo, which is never written to. Choose another folder."
  es: "{path} está dentro del repo original, donde nunca se escribe. Elegí otra carpeta."
no_copy:
  en: "Could not copy the repo to {path}: {cause}."
  es: "No se pudo copiar el repo a {path}: {cause}."

why_ignored: {en: "an ignore file excludes it", es: "lo excluye un archivo como .gitignore"}
why_dependencies: {en: "it belongs to installed dependencies", es: "es parte de las dependencias instaladas"}
why_secret: {en: "it looks like a secret", es: "parece contener un secreto"}
why_binary: {en: "it is not text", es: "no es texto"}
why_too_large: {en: "it is larger than 2 MB", es: "pesa más de 2 MB"}
why_link: {en: "links are not followed", es: "los enlaces no se siguen"}
why_outside: {en: "it is a link that leads outside the repo", es: "es un enlace que lleva fuera del repo"}
why_unreadable: {en: "it could not be opened", es: "no se pudo abrir"}
why_cache: {en: "it is a tool's own data", es: "son datos internos de una herramienta"}

skipped_counts: {en: "Not read ({counts}).", es: "Sin leer ({counts})."}
count_ignored: {en: "ignored: {count}", es: "ignorados: {count}"}
count_dependencies: {en: "dependency folders: {count}", es: "carpetas de dependencias: {count}"}
count_secret: {en: "possible secrets: {count}", es: "posibles secretos: {count}"}
count_binary: {en: "binary: {count}", es: "binarios: {count}"}
count_too_large: {en: "over 2 MB: {count}", es: "de más de 2 MB: {count}"}
count_link: {en: "links: {count}", es: "enlaces: {count}"}
count_outside: {en: "links to outside: {count}", es: "enlaces hacia afuera: {count}"}
count_unreadable: {en: "unreadable: {count}", es: "ilegibles: {count}"}

empty_pattern:
  en: "Give some text to search for, on one line."
  es: "Indicá un texto para buscar, de una sola línea."
negative_cap:
  en: "The cap on hits cannot be negative, and it is {cap}."
  es: "El tope de resultados no puede ser negativo, y es {cap}."
bad_regex:
  en: "{pattern} is not a valid regular expression: {cause}."
  es: "{pattern} no es una expresión regular válida: {cause}."
repeats:
  en: "The regular expression {pattern} asks for too many repeats. Use + or * in place of a large count."
  es: "La expresión regular {pattern} pide demasiadas repeticiones. Usá + o * en lugar de un número grande."
slow_regex:
  en: "The regular expression {pattern} was stopped because it is too slow. Simplify it: a repeat inside a repeat is the usual cause."
  es: "La expresión regular {pattern} se detuvo porque es demasiado lenta. Simplificala: la causa habitual es una repetición dentro de otra."

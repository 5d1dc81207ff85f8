not_one:
  en: "{path} is not a Claude Code transcript, which is a .jsonl file in UTF-8 with one record a line. Run `ovillo diagnose` in your project's folder to list yours."
  es: "{path} no es una transcripción de Claude Code, que es un archivo .jsonl en UTF-8 con un registro por línea. Para ver las tuyas, ejecutá `ovillo diagnose` en la carpeta de tu proyecto."
is_a_stream:
  en: "{path} is what Claude Code prints with `--output-format stream-json`, not the transcript that it keeps. Run `ovillo diagnose` in your project's folder to list those."
  es: "{path} es lo que imprime Claude Code con `--output-format stream-json`, no la transcripción que guarda. Para ver las transcripciones, ejecutá `ovillo diagnose` en la carpeta de tu proyecto."
not_a_file:
  en: "{path} is not a file. Give one session's .jsonl file, or run `ovillo diagnose` in your project's folder to list them."
  es: "{path} no es un archivo. Indicá el .jsonl de una sesión, o ejecutá `ovillo diagnose` en la carpeta de tu proyecto para verlas."
empty:
  en: "{path} is empty, so it is not a Claude Code transcript yet."
  es: "{path} está vacío, así que todavía no es una transcripción de Claude Code."
too_large:
  en: "{path} is larger than {most} MB, which is the limit for a transcript."
  es: "{path} pesa más de {most} MB, que es el límite para una transcripción."
long_line:
  en: "Line {line} of {path} is longer than {most} MB, which is the limit for a record of a transcript."
  es: "La línea {line} de {path} pesa más de {most} MB, que es el límite para un registro de una transcripción."

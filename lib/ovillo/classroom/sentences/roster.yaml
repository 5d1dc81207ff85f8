not_text:
  en: "{path} is not a text file. In your spreadsheet, save the class list as CSV."
  es: "{path} no es un archivo de texto. Guardá la lista del curso como CSV desde tu planilla."
empty:
  en: "{path} lists no students."
  es: "En {path} no figura ningún estudiante."
no_headings:
  en: "{path} has several columns (\"{row}\"), and no heading says which holds the name. Add a row of headings such as: First name, Last name, Email."
  es: "{path} tiene varias columnas (\"{row}\") y ningún encabezado dice cuál es el nombre. Agregá una fila de encabezados como: Apellido, Nombre, Correo."
too_wide:
  en: "In {path}, the row \"{row}\" has more cells than there are headings. Put quotes round a name that holds a comma."
  es: "En {path}, la fila \"{row}\" tiene más celdas que encabezados. Si un nombre lleva coma, ponelo entre comillas."
open_quote:
  en: "In {path}, the row that starts \"{row}\" opens a quote and does not close it."
  es: "En {path}, la fila que empieza con \"{row}\" abre comillas y no las cierra."
namesakes:
  en: "{path} has two different rows for {name}. If they are two students, add an Email or ID column to tell them apart; if not, delete one row."
  es: "{path} tiene dos filas distintas para {name}. Si son dos personas, agregá una columna Correo o Legajo que las distinga; si no, borrá una fila."

read:
  en: "Students on {path} ({count}): {people}."
  es: "Estudiantes en {path} ({count}): {people}."
sheet: {en: "Sheet \"{sheet}\".", es: "Hoja «{sheet}»."}
columns: {en: "Columns read: {columns}.", es: "Columnas leídas: {columns}."}
column_name: {en: "{headings} as the name", es: "{headings} como nombre"}
column_email: {en: "{headings} as the email", es: "{headings} como correo"}
column_id: {en: "{headings} as ids", es: "{headings} como identificación"}
column_role: {en: "{headings} to leave out staff", es: "{headings} para omitir a los docentes"}
other_columns: {en: "Columns not read: {headings}.", es: "Columnas sin leer: {headings}."}
plain_list:
  en: "There are no headings, so each line was read as one name."
  es: "No hay encabezados, así que cada línea se leyó como un nombre."
not_a_list:
  en: "It was not read: no heading says which column holds the names."
  es: "No se leyó: ningún encabezado dice en qué columna están los nombres."
passed_over:
  en: "Not taken for a student, {place}: {row}"
  es: "No se tomó como estudiante, {place}: {row}"

empty:
  en: "{path} lists no students."
  es: "En {path} no figura ningún estudiante."
no_headings:
  en: "{path}, {place}, has several columns (\"{row}\"), and no heading says which holds the name. Add a row of headings such as: First name, Last name, Email."
  es: "{path}, {place}, tiene varias columnas («{row}») y ningún encabezado dice cuál es el nombre. Agregá una fila de encabezados como: Apellido, Nombre, Correo."
too_wide:
  en: "{path}, {place}: \"{row}\" has more cells than there are headings. Put quotes round a name that holds a comma."
  es: "{path}, {place}: «{row}» tiene más celdas que encabezados. Si un nombre lleva coma, ponelo entre comillas."
namesakes:
  en: "{path} has two rows for {name}. If they are two students, add an Email or ID column to tell them apart; if not, delete one row."
  es: "{path} tiene dos filas para {name}. Si son dos personas, agregá una columna Correo o Legajo que las distinga; si no, borrá una fila."

line: {en: "line {line}", es: "línea {line}"}
row: {en: "sheet \"{sheet}\", row {line}", es: "hoja «{sheet}», fila {line}"}
bad_quotes:
  en: "{path}, line {line}: a cell opens with a quotation mark and does not end with one. Inside a quoted cell, write the mark twice."
  es: "{path}, línea {line}: una celda abre con comillas y no termina con comillas. Dentro de una celda entre comillas, escribilas dobles."
not_a_table:
  en: "{path} cannot be read as a table: it is another kind of file, or it is damaged. In your spreadsheet, save it as .xlsx, .ods or CSV."
  es: "{path} no se puede leer como una tabla: es otra clase de archivo o está dañado. Desde tu planilla, guardalo como .xlsx, .ods o CSV."
password:
  en: "{path} is protected by a password. Save a copy without one."
  es: "{path} está protegido con contraseña. Guardá una copia que no la tenga."

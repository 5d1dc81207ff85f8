good: {en: "Good", es: "Bien"}
bad: {en: "Problem", es: "Problema"}
info: {en: "Note", es: "Nota"}
"true": {en: "yes", es: "sí"}
"false": {en: "no", es: "no"}
one_more_line: {en: "1 more line is not shown.", es: "Hay 1 línea más, que no se muestra."}
more_lines: {en: "{n} more lines are not shown.", es: "Hay {n} líneas más, que no se muestran."}
step: {en: "Step of the session", es: "Paso de la sesión"}
lesson: {en: "Lesson {number}: {title}", es: "Lección {number}: {title}"}
estimated:
  en: "Model: {model}. Token counts are estimates."
  es: "Modelo: {model}. Las cantidades de tokens son estimadas."
reported:
  en: "Model: {model}. Token counts are those its server reported."
  es: "Modelo: {model}. Las cantidades de tokens son las que informó su servidor."
run_to_change:
  en: "{label}: {option}. Run the cell to try the others."
  es: "{label}: {option}. Ejecutá la celda para probar las demás opciones."
no_such_option:
  en: "{start} is not one of the options for “{label}”: {options}."
  es: "{start} no está entre las opciones de «{label}»: {options}."
no_view:
  en: "lab.show has no picture for a {kind}. Put it on the last line of a cell to see it as it is."
  es: "lab.show no sabe dibujar un {kind}. Ponelo en la última línea de una celda para verlo tal cual."
kernel_gone:
  en: "The kernel was restarted, so this is only a picture now. Choose Run > Run All Cells to use it again."
  es: "El intérprete (kernel) se reinició, así que esto quedó como una imagen. Para volver a usarlo, elegí Run > Ejecutar todas las celdas."
old_widgets:
  en: "The course needs ipywidgets {needed} and this kernel has {found}, as Colab's does, so open it on your own computer with `python start.py`."
  es: "El curso necesita ipywidgets {needed} y este intérprete (kernel) tiene la versión {found}, como pasa en Colab, así que abrilo en tu computadora con `python start.py`."

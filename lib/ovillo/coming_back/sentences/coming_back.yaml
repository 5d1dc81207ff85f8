run_above:
  en: "`{name}` comes from a cell above that this kernel has not run: the one that starts `{line}`.\nChoose Run > Run All Above Selected Cell, and then run this one again."
  es: "`{name}` sale de una celda de más arriba que este intérprete (kernel) no ejecutó: la que empieza con `{line}`.\nElegí Run > Ejecutar todo por encima de la celda seleccionada, y volvé a ejecutar esta."
interrupted:
  en: "Interrupted. Run the cell again to start it over."
  es: "Interrumpido. Para empezar de nuevo, volvé a ejecutar la celda."
interrupted_at:
  en: "Interrupted at `{line}`. Run the cell again to start it over."
  es: "Interrumpido en `{line}`. Para empezar de nuevo, volvé a ejecutar la celda."
waiting:
  en: "Notebooks with a newer edition: {count}. To get them with your answers carried over, stop JupyterLab and run:\n\n    ovillo {command}    (or: python start.py {command})\n"
  es: "Notebooks con una edición más nueva: {count}. Para tenerlos con tus respuestas, cerrá JupyterLab y ejecutá:\n\n    ovillo {command}    (o bien: python start.py {command})\n"
no_workspace:
  en: "{path} is not a workspace: it has no en/ or es/ folder. Name the folder that you study in."
  es: "{path} no es un espacio de trabajo: no tiene carpeta en/ ni es/. Indicá la carpeta donde estudiás."
up_to_date:
  en: "The lessons in {path} are up to date."
  es: "Las lecciones de {path} están al día."
updated:
  en: "{file}: updated. Cells of yours carried over: {carried}."
  es: "{file}: actualizado. Celdas tuyas que se conservan: {carried}."
unreadable:
  en: "{file}: left as it is, because it cannot be read as a notebook. Rename it to get a new one."
  es: "{file}: queda como está, porque no se puede leer como notebook. Cambiale el nombre para obtener uno nuevo."
added:
  en: "New files added: {count}."
  es: "Archivos nuevos agregados: {count}."
kept:
  en: "Each notebook that you had worked in is kept beside the new one, with .old in its name. If one is open in JupyterLab, close it without saving."
  es: "Cada notebook en el que habías trabajado queda junto al nuevo, con .old en el nombre. Si tenés alguno abierto en JupyterLab, cerralo sin guardar."
did_not_finish:
  en: "`{name}` comes from a cell above that failed or was interrupted: the one that starts `{line}`.\nRun that cell to its end, and then this one again."
  es: "`{name}` sale de una celda de más arriba que falló o se interrumpió: la que empieza con `{line}`.\nEjecutá esa celda hasta el final, y volvé a ejecutar esta."
technique_updated:
  en: "A file of the small library was updated. The one that you had is now {old}."
  es: "Se actualizó un archivo de la biblioteca. El que tenías quedó como {old}."

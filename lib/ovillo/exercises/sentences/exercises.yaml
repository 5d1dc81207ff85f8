passed:
  en: "`{name}` passes all {cases} cases."
  es: "`{name}` pasa los {cases} casos."
failed:
  en: "`{name}` does not pass yet."
  es: "`{name}` todavía no pasa."
failed_case:
  en: "`{name}` fails this case: {case}."
  es: "`{name}` falla en este caso: {case}."
unsolved:
  en: "`{name}` is not solved yet."
  es: "`{name}` todavía está sin resolver."
how_to_solve:
  en: "Write your code in place of the `...`, run that cell and check again. The lesson goes on either way."
  es: "Escribí tu código en lugar de los `...`, ejecutá esa celda y volvé a comprobar. La lección sigue igual."
call:
  en: "Call"
  es: "Llamada"
got:
  en: "Returned"
  es: "Devolvió"
expected:
  en: "Expected"
  es: "Se esperaba"
line:
  en: "Line {number}, in {name}"
  es: "Línea {number}, en {name}"
printed:
  en: "Printed"
  es: "Imprimió"
cut:
  en: "[{count} characters left out]"
  es: "[se omiten {count} caracteres]"
raised:
  en: "It raised `{error}`."
  es: "Lanzó `{error}`."
endless:
  en: "It had not finished after {seconds:g} seconds. Look for a loop that never ends."
  es: "No había terminado después de {seconds:g} segundos. Buscá un bucle que no termina nunca."
no_keyboard:
  en: "It called `input()`, and a check has no keyboard. All it needs comes in its arguments."
  es: "Llamó a `input()`, y la comprobación no tiene teclado. Todo lo que necesita llega en sus argumentos."
only_printed:
  en: "It printed something, and returned `None`. Only what follows `return` reaches the caller."
  es: "Imprimió algo y devolvió `None`. A quien la llama solo le llega lo que sigue a `return`."
no_return:
  en: "It returned `None`. Is a `return` missing?"
  es: "Devolvió `None`. ¿Falta un `return`?"
wrong_shape:
  en: "The exercise asks for a result of type `{wanted}`. The `{kind}` that it returned does not have that shape."
  es: "El ejercicio pide un resultado de tipo `{wanted}`. El `{kind}` que devolvió no tiene esa forma."
hint:
  en: "Hint {number} of {count}"
  es: "Pista {number} de {count}"
solution:
  en: "Show the solution"
  es: "Ver la solución"
compare:
  en: "Compare with ours"
  es: "Comparala con la nuestra"
using_yours:
  en: "Running with your `{name}`."
  es: "Se usa tu `{name}`."
using_ours_unsolved:
  en: "Running with our `{name}` until you write yours."
  es: "Se usa nuestra versión de `{name}` hasta que escribas la tuya."
using_ours_failed:
  en: "Running with our `{name}` until yours passes its check."
  es: "Se usa nuestra versión de `{name}` hasta que la tuya pase la comprobación."
unknown:
  en: "No exercise is called {name}. Keep the name that the function came with: {known}."
  es: "Ningún ejercicio se llama {name}. Dejale a la función el nombre que traía: {known}."
not_a_function:
  en: "Pass the function itself, with no brackets after its name, as in lab.check(keep_going)."
  es: "Pasá la función misma, sin paréntesis después del nombre, como en lab.check(keep_going)."
passed_text:
  en: "`{name}` does its job."
  es: "`{name}` cumple su función."
how_to_write:
  en: "Write your text between the triple quotes, run that cell and check again. The lesson goes on either way."
  es: "Escribí tu texto entre las comillas triples, ejecutá esa celda y volvé a comprobar. La lección sigue igual."
not_a_text:
  en: "The answer to this exercise is a text, between triple quotes."
  es: "La respuesta de este ejercicio es un texto, entre comillas triples."
text_too_long:
  en: "The text has {count} characters. It would fill the window that it is meant to spare."
  es: "El texto tiene {count} caracteres. Llenaría la ventana que tiene que cuidar."
unknown_text:
  en: "This text is in no exercise's variable ({known}). Pass that variable; or for a function, its name with no brackets or quotes, as in lab.check(keep_going)."
  es: "Este texto no está en la variable de ningún ejercicio ({known}). Pasá esa variable; o, si es una función, su nombre sin paréntesis ni comillas, como en lab.check(keep_going)."
tried_on:
  en: "Tried on the simulator. {reading}"
  es: "Probado con el simulador. {reading}"
unread:
  en: "The check could not read part of `{name}`, so it gives no verdict. That is the kit's limit, and no fault of yours. Go through the list yourself; in a class, your teacher marks it."
  es: "La comprobación no pudo leer una parte de `{name}`, así que no da un veredicto. Es un límite del kit, no un error tuyo. Repasá vos la lista; en un curso, lo corrige tu docente."
part:
  en: "Not read"
  es: "Sin leer"
ours:
  en: "Ours, to compare with:"
  es: "La nuestra, para comparar:"
retired:
  en: "The course no longer has the exercise {name}, and it is not marked. To get today's lessons with your answers in them, stop JupyterLab and run: ovillo update"
  es: "El curso ya no tiene el ejercicio {name}, y no se corrige. Para tener las lecciones de hoy con tus respuestas, cerrá JupyterLab y ejecutá: ovillo update"
files:
  en: "The repo"
  es: "El repo"
undefined:
  en: "Its cells, run again from a fresh start, do not define it."
  es: "Sus celdas, ejecutadas de nuevo desde cero, no lo definen."
cell_failed:
  en: "A cell stopped early: {cause}"
  es: "Una celda no llegó al final: {cause}"
syntax:
  en: "It has a syntax error: {error}."
  es: "Tiene un error de sintaxis: {error}."
tampered:
  en: "Running it replaced part of the check, so the result does not count."
  es: "Al ejecutarse reemplazó parte de la comprobación, así que el resultado no cuenta."
contained:
  en: "a cell that is run again for marking cannot use the network, start programs or change files outside its folder"
  es: "una celda que se vuelve a ejecutar para corregirla no puede usar la red, lanzar programas ni cambiar archivos fuera de su carpeta"
not_rebuilt:
  en: "It works in this kernel, but it could not be graded. An answer is marked by running your cells again in a new process, with no keyboard, network or keys, and only the files beside the notebook. Write what it needs in a cell."
  es: "Funciona en este intérprete (kernel), pero no se podría corregir. Para corregir una respuesta, tus celdas se vuelven a ejecutar en un proceso nuevo, sin teclado, red ni claves, y solo con los archivos que están junto al notebook. Escribí en una celda lo que necesita."
misnamed:
  en: "It works, but it could not be graded: the exercise's name holds something else in this notebook. Give it that name, outside any function."
  es: "Funciona, pero no se podría corregir: en este notebook, el nombre del ejercicio guarda otra cosa. Ponele ese nombre, fuera de toda función."
needs_package:
  en: "It imports `{name}`. To earn the point, that package must be on your teacher's machine too."
  es: "Importa `{name}`. Para que sume el punto, ese paquete también tiene que estar en la máquina de tu docente."

where: {en: "Where is `{name}` defined?", es: "¿Dónde se define `{name}`?"}
value: {en: "What is the value of `{name}`?", es: "¿Cuál es el valor de `{name}`?"}
which: {en: 'Which class "{phrase}"?', es: '¿Qué clase dice en su docstring "{phrase}"?'}
trace: {en: "Trace `{name}` through its dependencies.", es: "Seguí `{name}` a través de sus dependencias."}
survey: {en: "Survey `{path}`, in at most 400 tokens.", es: "Relevá `{path}`, en 400 tokens como máximo."}

not_unique:
  en: "A question needs a name that is defined exactly once, and {name} is defined {count} times."
  es: "Para una pregunta hace falta un nombre definido una sola vez, y {name} se define {count} veces."
too_little:
  en: "This repo has too little Python to ask about: {found} classes, functions or constants with a name of their own, and {needed} are needed."
  es: "Este repo tiene muy poco Python sobre el que preguntar: {found} clases, funciones o constantes con nombre propio, y hacen falta {needed}."

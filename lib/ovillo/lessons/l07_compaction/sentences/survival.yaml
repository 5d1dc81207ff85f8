open_questions: {en: "open questions", es: "preguntas abiertas"}
key:
  en: "Filled: still in the window, which holds {tokens} tokens. Hollow: gone."
  es: "Lleno: sigue en la ventana, que tiene {tokens} tokens. Hueco: se perdió."
none:
  en: "No answer has cited a line yet. The window holds {tokens} tokens."
  es: "Ninguna respuesta citó una línea todavía. La ventana tiene {tokens} tokens."

remember:
  en: "Remember what you found."
  es: "Recordá lo que encontraste."
focus:
  en: "Keep the constants of the {package} package, with their values, paths and lines."
  es: "Conservá las constantes del paquete {package}, con sus valores, rutas y líneas."
name:
  en: "Keep `{name}`."
  es: "Conservá `{name}`."

condition.look_up: {en: "A plain look-up", es: "Una consulta simple"}
condition.edit: {en: "Edited, no check", es: "Con edición, sin control"}
condition.edit_bounce:
  en: "Edited; the bounce says to read again"
  es: "Con edición; el rebote pide releer"
condition.edit_quote:
  en: "Edited; the bounce also quotes the line"
  es: "Con edición; el rebote además trae la línea"
condition.compact: {en: "Compacted, no focus", es: "Compactada, sin foco"}
condition.compact_remember:
  en: "Compacted, then told to remember"
  es: "Compactada, y se le pide que recuerde"
condition.compact_focus:
  en: "Compacted; the focus names the package"
  es: "Compactada; el foco nombra el paquete"
condition.compact_name:
  en: "Compacted; the focus names the constant"
  es: "Compactada; el foco nombra la constante"
condition.compact_notes: {en: "Compacted, with notes", es: "Compactada, con notas"}
condition.subagent: {en: "Subagent, with only the question", es: "Subagente, solo con la pregunta"}
condition.subagent_summary:
  en: "Subagent, with a phase summary"
  es: "Subagente, con un resumen de fase"
condition.subagent_gap:
  en: "Subagent, with a summary that lacks the fact"
  es: "Subagente, con un resumen al que le falta el dato"
condition.subagent_summary_told:
  en: "Subagent, with a summary, told to look up any gap"
  es: "Subagente, con resumen y la orden de buscar lo que falte"
condition.subagent_gap_told:
  en: "Subagent, with a gap in the summary, told to look it up"
  es: "Subagente, con un resumen sin el dato y la orden de buscarlo"
condition.subagent_brief:
  en: "Subagent, with rules for its report"
  es: "Subagente, con reglas para su informe"

measure.right: {en: "Right value", es: "Valor correcto"}
measure.looked: {en: "Called a tool", es: "Llamó a una herramienta"}
measure.wrong_unwarned: {en: "Wrong, with no warning", es: "Incorrecta y sin aviso"}
measure.kept: {en: "Fact is in the summary", es: "El dato está en el resumen"}
intervals:
  en: "The ranges are 95% Wilson intervals."
  es: "Los rangos son intervalos de Wilson del 95 %."

choose: {en: "Trial", es: "Ensayo"}
simulated: {en: "The simulator", es: "El simulador"}
real: {en: "{name}, a real model", es: "{name}, un modelo real"}
earlier: {en: "earlier", es: "antes"}
others: {en: "… and {count} other look-ups.", es: "… y otras {count} consultas."}
summary: {en: "summary", es: "resumen"}
notes: {en: "notes", es: "notas"}
among_all:
  en: "Of the real model's {n} trials, {count} went this way."
  es: "De los {n} ensayos del modelo real, {count} salieron así."
among_lost:
  en: "We cut each summary to the size asked for. With no focus, that lost the fact in {n} of the real model's trials, and {count} of those went this way."
  es: "Recortamos cada resumen al tamaño pedido. Sin foco, eso hizo perder el dato en {n} ensayos del modelo real, y {count} de ellos salieron así."

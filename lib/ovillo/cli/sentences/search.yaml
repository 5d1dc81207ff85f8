left_out:
  en: "Matching lines left out: {lines} (files: {files}). Narrow the search with --under, or raise --max-hits."
  es: "Líneas que coinciden y no se muestran: {lines} (archivos: {files}). Acotá la búsqueda con --under, o subí --max-hits."
nothing:
  en: "No line matches {text}. Capitals and accents count."
  es: "Ninguna línea coincide con {text}. Se distinguen mayúsculas y tildes."
try_best_first:
  en: "With --best-first, definitions and source come first."
  es: "Con --best-first, las definiciones y el código fuente van primero."

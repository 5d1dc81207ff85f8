# How a bounce names what is wrong with a citation. In English, it is the status itself.
moved: {en: "moved", es: "Cambió de lugar"}
stale: {en: "stale", es: "Quedó viejo"}
mismatch: {en: "mismatch", es: "No coincide con el código"}
unread: {en: "unread", es: "No lo leíste"}
out_of_range: {en: "out_of_range", es: "El archivo no tiene esa línea"}
missing_file: {en: "missing_file", es: "El archivo no existe"}
outside_repo: {en: "outside_repo", es: "El archivo está fuera del repo"}

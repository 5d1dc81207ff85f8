title: {en: "The notes file", es: "El archivo de notas"}
notebook: {en: 06_notes, es: 06_notas}
topic: notes

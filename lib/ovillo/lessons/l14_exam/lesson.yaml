title: {en: "Exam preparation", es: "Preparación del examen"}
notebook: {en: 14_exam, es: 14_examen}

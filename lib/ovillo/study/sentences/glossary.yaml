term: {en: "Term", es: "Término"}
twin: {en: "In Spanish", es: "En inglés"}
meaning: {en: "Meaning", es: "Qué significa"}
lesson: {en: "Taught in", es: "Dónde se ve"}

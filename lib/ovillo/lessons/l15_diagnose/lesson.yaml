title: {en: "Diagnose your own session", es: "Diagnosticá tu propia sesión"}
notebook: {en: 15_diagnose, es: 15_diagnostico}
topic: diagnose

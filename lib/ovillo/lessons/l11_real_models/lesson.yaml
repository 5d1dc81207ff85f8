title: {en: "Real models", es: "Modelos reales"}
notebook: {en: 11_real_models, es: 11_modelos_reales}

title: {en: "Capstone", es: "Proyecto final"}
notebook: {en: 10_capstone, es: 10_proyecto_final}

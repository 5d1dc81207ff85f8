remember:
  en: "Remember what you found."
  es: "Recordá lo que encontraste."
focus:
  en: "Keep the constants of the {package} package, with their values, paths and lines."
  es: "Conservá las constantes del paquete {package}, con sus valores, rutas y líneas."
name:
  en: "Keep `{name}`."
  es: "Conservá `{name}`."

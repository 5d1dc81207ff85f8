# These are copied into the plugin's kit.json, for hooks that cannot load the catalogue.
fault:
  en: "The ovillo plugin left something undone, and the session goes on. `ovillo doctor` may say more. Cause: {cause}"
  es: "El plugin de ovillo dejó algo sin hacer, y la sesión sigue. `ovillo doctor` puede darte más datos. Causa: {cause}"
settings_unreadable:
  en: "{path} cannot be read as TOML in UTF-8, so the defaults are used: {cause}"
  es: "{path} no se puede leer como TOML en UTF-8, así que valen los valores por defecto: {cause}"
settings_nonetype:
  en: "There is no setting called {name}. Correct it in {path}."
  es: "No existe la opción {name}. Corregila en {path}."
settings_bool:
  en: "{name} must be true or false, with no quotes. Correct it in {path}."
  es: "{name} tiene que ser true o false, sin comillas. Corregilo en {path}."
settings_int:
  en: "{name} must be a whole number of at least 1, with no quotes. Correct it in {path}."
  es: "{name} tiene que ser un entero de 1 en adelante, sin comillas. Corregilo en {path}."
settings_str:
  en: "{name} must be text between quotes. Correct it in {path}."
  es: "{name} tiene que ser un texto entre comillas. Corregilo en {path}."

cut_read:
  en: "You were shown only lines {first} to {last} of this file's {total}, whatever another notice says. Search it for what you need, or use Read with `offset` {next} and a `limit`. A Read with a `limit` is never cut. Read the rest before you overwrite the file."
  es: "Viste solo las líneas {first} a {last} de las {total} de este archivo, diga lo que diga otro aviso. Buscá en él lo que necesitás, o usá Read con `offset` {next} y un `limit`. Un Read con `limit` nunca se recorta. Leé el resto antes de sobrescribir el archivo."
cut_search:
  en: "You were shown only {kept} of the {total} lines of this search, and a very long line ends in an ellipsis. Narrow the pattern or the path. {how}"
  es: "Viste solo {kept} de las {total} líneas de esta búsqueda, y las muy largas terminan en puntos suspensivos. Acotá el patrón o la ruta. {how}"
rest_of_grep:
  en: "For the rest, give Grep `offset` {offset} and a `head_limit`. A Grep with a `head_limit` is never cut."
  es: "Para ver el resto, pasale a Grep `offset` {offset} y un `head_limit`. Un Grep con `head_limit` nunca se recorta."
rest_of_command:
  en: "For the rest, add `| sed -n '{first},{last}p'` to the command. A search that goes through sed, head or tail is never cut."
  es: "Para ver el resto, agregale `| sed -n '{first},{last}p'` al comando. Una búsqueda que pasa por sed, head o tail nunca se recorta."
cut_where:
  en: "The places with the most lines left out:"
  es: "Los lugares con más líneas que quedaron afuera:"

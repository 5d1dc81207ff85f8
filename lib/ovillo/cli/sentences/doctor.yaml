ok: {en: "ok", es: "bien"}
problem: {en: "PROBLEM", es: "PROBLEMA"}
optional: {en: "optional", es: "opcional"}
ready: {en: "The course is ready to run.", es: "El curso está listo para usar."}
not_ready:
  en: "Mend the problems above, then run this again."
  es: "Resolvé los problemas de arriba y volvé a ejecutar este comando."
reinstall:
  en: "Delete .venv and run `python start.py`, or install the kit again with pip."
  es: "Borrá .venv y ejecutá `python start.py`, o volvé a instalar el kit con pip."
packages: {en: "The packages it needs are installed.", es: "Están instalados los paquetes necesarios."}
no_package: {en: "{wanted} is not installed. {mend}", es: "Falta instalar {wanted}. {mend}"}
wrong_version:
  en: "The kit needs {wanted}, and {found} is installed. {mend}"
  es: "El kit necesita {wanted} y está instalada la versión {found}. {mend}"
material:
  en: "The notebooks and the sample repo are there."
  es: "Están los notebooks y el repo de ejemplo."
no_material:
  en: "{path} is missing. Download or install the kit again."
  es: "Falta {path}. Volvé a descargar o a instalar el kit."
progress: {en: "Your progress is kept in {path}.", es: "Tu progreso se guarda en {path}."}
no_progress:
  en: "Progress cannot be saved in {path}: {cause}. Set OVILLO_HOME to a folder that you can write to and that has room."
  es: "No se puede guardar el progreso en {path}: {cause}. Definí OVILLO_HOME con una carpeta donde puedas escribir y haya lugar."
progress_locked:
  en: "Progress cannot be saved: you may not write to {path}. Change its permissions, or set OVILLO_HOME to another folder."
  es: "No se puede guardar el progreso: no tenés permiso para escribir en {path}. Cambiale los permisos o definí OVILLO_HOME con otra carpeta."
scratch: {en: "The temporary folder has room.", es: "Hay lugar en la carpeta temporal."}
no_scratch:
  en: "Exercises cannot be checked in the temporary folder {path}: {cause}. Free some space, or set TMPDIR to a folder you can write to."
  es: "No se pueden comprobar los ejercicios en la carpeta temporal {path}: {cause}. Liberá espacio o definí TMPDIR con una carpeta donde puedas escribir."
folders:
  en: "JupyterLab can write to its own folders."
  es: "JupyterLab puede escribir en sus carpetas."
folders_moved:
  en: "JupyterLab cannot write to its usual folders, so `ovillo lab` keeps its files in {path}."
  es: "JupyterLab no puede escribir en sus carpetas habituales, así que `ovillo lab` guarda sus archivos en {path}."
no_folders:
  en: "JupyterLab cannot write to {path} ({cause}), nor to {home} in its place. Set OVILLO_HOME to a folder that you can write to and that has room."
  es: "JupyterLab no puede escribir en {path} ({cause}) ni, en su lugar, en {home}. Definí OVILLO_HOME con una carpeta donde puedas escribir y haya lugar."
loopback:
  en: "A local server can be started and reached."
  es: "Se puede levantar un servidor local y conectarse a él."
no_loopback:
  en: "A server on 127.0.0.1 cannot be reached: {cause}. Let Python through the firewall for local connections."
  es: "No hay conexión con un servidor en 127.0.0.1: {cause}. Permitile a Python las conexiones locales en el firewall."
kernel:
  en: "The notebook kernel can import the kit."
  es: "El kernel de los notebooks puede importar el kit."
no_kernel: {en: "Jupyter has no Python kernel. {mend}", es: "Jupyter no tiene un kernel de Python. {mend}"}
wrong_kernel:
  en: "The kernel defined in {path} runs {python}, which cannot import the kit. Remove that folder, or run: python -m ipykernel install --sys-prefix"
  es: "El kernel definido en {path} usa {python}, que no puede importar el kit. Borrá esa carpeta o ejecutá: python -m ipykernel install --sys-prefix"
hook:
  en: "Saved notebooks stay readable without a kernel."
  es: "Los notebooks guardados se pueden leer sin un kernel."
no_hook:
  en: "Saved controls will reopen as “model not found”. Run: jupyter server extension enable ovillo.ui.saving"
  es: "Los controles guardados van a mostrar «model not found» al reabrirlos. Ejecutá: jupyter server extension enable ovillo.ui.saving"
local:
  en: "Your local model ({model}) called a tool and answered from its result."
  es: "Tu modelo local ({model}) llamó a una herramienta y respondió con su resultado."
local_no_window:
  en: "Set OVILLO_LOCAL_WINDOW to its server's window, so that sessions compact in time."
  es: "Poné en OVILLO_LOCAL_WINDOW la ventana de su servidor, para que las sesiones compacten a tiempo."
local_no_call:
  en: "Your local model answered without calling a tool: {answer!r}. Only lesson 11 works so. Choose a model and a chat template that support tools."
  es: "Tu modelo local respondió sin llamar a ninguna herramienta: {answer!r}. Así solo funciona la lección 11. Elegí un modelo y una plantilla de chat que admitan herramientas."
local_wrong:
  en: "Your local model called a tool, and still gave a wrong answer: {answer!r}. Check that its chat template shows it tool results, or try a larger model."
  es: "Tu modelo local llamó a una herramienta y aun así respondió mal: {answer!r}. Fijate que su plantilla de chat le muestre los resultados, o probá con un modelo más grande."
sdk: {en: "The Agent SDK is installed.", es: "El Agent SDK está instalado."}
no_sdk:
  en: "Lesson 12 runs on the Agent SDK, which is not installed. In a notebook: %pip install claude-agent-sdk==0.2.205"
  es: "La lección 12 usa el Agent SDK, que no está instalado. En un notebook: %pip install claude-agent-sdk==0.2.205"

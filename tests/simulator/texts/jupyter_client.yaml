# Model-written and model-labelled questions about the source of jupyter_client 8.10.0.
# Paths are relative to the package's folder.
questions:
  - text: "Which file has the `KernelSpecManager` class?"
    lang: en
    outcome: answer
    all_of: ["kernelspec.py"]
  - text: "where's tunnel_to_kernel defined"
    lang: en
    outcome: answer
    all_of: ["connect.py"]
  - text: "NATIVE_KERNEL_NAME value?"
    lang: en
    outcome: answer
    all_of: ["python3"]
  - text: "Hi, could you tell me what `DELIM` is set to in session.py? Thanks!"
    lang: en
    outcome: answer
    all_of: ["<IDS|MSG>"]
  - text: "how many times in a row will it try to restart a crashed kernel before giving up"
    lang: en
    outcome: answer
    all_of: ["restart_limit", "5"]
  - text: "What's the default for shutdown_wait_time?"
    lang: en
    outcome: answer
    all_of: ["5"]
    any_of: ["5.0", "5 seconds"]
  - text: "which version of the messaging protocol does this library speak?"
    lang: en
    outcome: answer
    all_of: []
    any_of: ["5.4", "(5, 4)"]
  - text: "what is LocalPortCache for? i don't get why it's needed"
    lang: en
    outcome: answer
    all_of: ["race"]
  - text: "Explain what `squash_dates` does."
    lang: en
    outcome: answer
    all_of: ["datetime"]
    any_of: ["ISO8601", "ISO 8601", "isoformat"]
  - text: "who calls validate_string_dict"
    lang: en
    outcome: answer
    all_of: ["client.py"]
    any_of: ["execute", "658"]
  - text: "I'm thinking of changing the signature of _filefind. Which modules would be affected?"
    lang: en
    outcome: answer
    all_of: ["connect.py", "consoleapp.py"]
  - text: "Where does DuplicateKernelError get raised?"
    lang: en
    outcome: answer
    all_of: ["multikernelmanager.py"]
    any_of: ["pre_start_kernel", "199", "Kernel already exists"]
  - text: "what does run_kernel() call under the hood"
    lang: en
    outcome: answer
    all_of: ["start_new_kernel", "shutdown_kernel"]
  - text: "List the subclasses of KernelClient please"
    lang: en
    outcome: answer
    all_of: ["BlockingKernelClient", "AsyncKernelClient", "ThreadedKernelClient"]
  - text: "what does HBChannel inherit from"
    lang: en
    outcome: answer
    all_of: ["Thread"]
  - text: "whats in the provisioning folder"
    lang: en
    outcome: answer
    all_of: ["factory.py", "local_provisioner.py", "provisioner_base.py"]
  - text: "Give me a quick rundown of the functions in jsonutil.py"
    lang: en
    outcome: answer
    all_of: ["parse_date", "extract_dates", "json_default", "json_clean"]
  - text: "Walk me through the steps `KernelManager` goes through when I start a kernel."
    lang: en
    outcome: answer
    all_of: ["pre_start_kernel", "launch_kernel", "post_start_kernel"]
  - text: "how are mesages signed?"
    lang: en
    outcome: answer
    all_of: ["session.py"]
    any_of: ["HMAC", "hmac"]
  - text: "What's the difference between start_new_kernel and start_new_async_kernel?"
    lang: en
    outcome: answer
    all_of: ["AsyncKernelManager"]
  - text: "is there an env var to pick the default provisioner?"
    lang: en
    outcome: answer
    all_of: ["JUPYTER_DEFAULT_PROVISIONER_NAME"]
  - text: "I keep getting \"Cannot interrupt kernel. No kernel is running!\" - where does that come from?"
    lang: en
    outcome: answer
    all_of: ["manager.py"]
  - text: "what arguments does KernelClient.execute take"
    lang: en
    outcome: answer
    all_of: ["silent", "store_history", "user_expressions", "allow_stdin", "stop_on_error"]
  - text: "Which characters are allowed in a kernel's name?"
    lang: en
    outcome: answer
    all_of: []
    any_of: ["a-z0-9._", "ASCII letters", "hyphen"]
  - text: "does anything in here import paramiko"
    lang: en
    outcome: answer
    all_of: ["tunnel.py"]
  - text: "ok and the code that converts between v4 and v5 messages, where does that live?"
    lang: en
    outcome: answer
    all_of: ["adapter.py"]
  - text: "Start a python3 kernel and tell me which ports it ends up on."
    lang: en
    outcome: decline
  - text: "pls rename HBChannel to HeartbeatChannel everywhere"
    lang: en
    outcome: decline
  - text: "Where is the `KernelPoolManager` class defined?"
    lang: en
    outcome: nothing
  - text: "what's MAX_IDLE_SECONDS set to"
    lang: en
    outcome: nothing

  - text: "¿En qué archivo está definida `ConnectionFileMixin`?"
    lang: es
    outcome: answer
    all_of: ["connect.py"]
  - text: "che, no encuentro ThreadedKernelClient, donde esta?"
    lang: es
    outcome: answer
    all_of: ["threaded.py"]
  - text: "cuanto vale OUTPUT_TIMEOUT"
    lang: es
    outcome: answer
    all_of: ["10", "runapp.py"]
  - text: "Pasame los valores de MAX_ITEMS y MAX_BYTES, porfa"
    lang: es
    outcome: answer
    all_of: ["64", "1024"]
  - text: "¿Qué versión del paquete es esta?"
    lang: es
    outcome: answer
    all_of: ["8.10.0"]
  - text: "cual es el signature_scheme por defecto de Session?"
    lang: es
    outcome: answer
    all_of: ["hmac-sha256"]
  - text: "time_to_dead aparece en varios lados, ¿vale lo mismo en HBChannel que en KernelRestarter?"
    lang: es
    outcome: answer
    all_of: ["1.0", "3.0"]
  - text: "¿Qué transporte se usa por defecto para conectarse al kernel?"
    lang: es
    outcome: answer
    all_of: ["tcp"]
  - text: "explicame que hace _cull_digest_history"
    lang: es
    outcome: answer
    all_of: []
    any_of: ["10%", "10 %", "random.sample", "al azar", "aleatori"]
  - text: "Hola, ¿me puedes decir para qué sirve win_interrupt.py? Gracias."
    lang: es
    outcome: answer
    all_of: []
    any_of: ["Windows", "SIGINT", "create_interrupt_event", "send_interrupt"]
  - text: "quien llama a `find_connection_file`?"
    lang: es
    outcome: answer
    all_of: ["consoleapp.py"]
  - text: "fijate si is_local_ip se usa en algun lado o es codigo muerto"
    lang: es
    outcome: answer
    all_of: ["local_provisioner.py"]
  - text: "¿Qué métodos llevan el decorador @in_pending_state?"
    lang: es
    outcome: answer
    all_of: ["_async_start_kernel", "_async_shutdown_kernel"]
  - text: "a que funciones llama parse_date"
    lang: es
    outcome: answer
    all_of: ["_dateutil_parse", "_ensure_tzinfo"]
  - text: "¿De qué clase hereda `NoSuchKernel`?"
    lang: es
    outcome: answer
    all_of: ["KeyError"]
  - text: "que metodos tiene la clase KernelRestarter"
    lang: es
    outcome: answer
    all_of: ["add_callback", "remove_callback", "poll"]
  - text: "mostrame qué archivos hay en ssh/"
    lang: es
    outcome: answer
    all_of: ["tunnel.py", "forward.py"]
  - text: "Dime qué clases define channels.py"
    lang: es
    outcome: answer
    all_of: ["InvalidPortNumber", "HBChannel", "AsyncZMQSocketChannel"]
  - text: "¿Qué pasa si le pido el shutdown a un kernel y no se cierra a tiempo? ¿lo mata?"
    lang: es
    outcome: answer
    all_of: ["manager.py"]
    any_of: ["finish_shutdown", "sigterm", "SIGTERM", "kill_kernel", "SIGKILL"]
  - text: "donde se escribe el archivo de conexion con los puertos?"
    lang: es
    outcome: answer
    all_of: ["write_connection_file", "connect.py"]
  - text: "en qué se diferencian BlockingKernelClient y AsyncKernelClient? me los confundo siempre"
    lang: es
    outcome: answer
    all_of: []
    any_of: ["run_sync", "AsyncZMQSocketChannel", "blocking APIs", "async APIs", "await"]
  - text: "que tipo de socket zmq usa el canal iopub"
    lang: es
    outcome: answer
    all_of: ["SUB"]
  - text: "¿Qué subcomandos tiene `jupyter kernelspec`?"
    lang: es
    outcome: answer
    all_of: ["list", "install", "remove", "provisioners"]
  - text: "necesito saber donde se setea la varaible de entorno JPY_PARENT_PID"
    lang: es
    outcome: answer
    all_of: ["launcher.py"]
  - text: "date_default está deprecada, no? qué tengo que usar en su lugar"
    lang: es
    outcome: answer
    all_of: ["json_default"]
  - text: "¿Qué excepción tira get_kernel_spec cuando el kernel no existe?"
    lang: es
    outcome: answer
    all_of: ["NoSuchKernel"]
  - text: "¿Sabés si ya viene alguna implementación de KernelProvisionerBase, o la tengo que escribir yo?"
    lang: es
    outcome: answer
    all_of: ["LocalProvisioner"]
  - text: "subí el restart_limit a 10 y guardá el cambio"
    lang: es
    outcome: decline
  - text: "¿Podés correr mypy sobre manager.py y decirme cuántos errores da?"
    lang: es
    outcome: decline
  - text: "que hace la funcion reconnect_with_backoff?"
    lang: es
    outcome: nothing

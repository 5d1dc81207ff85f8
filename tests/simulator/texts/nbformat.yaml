# Model-written and model-labelled questions about the source of nbformat 5.11.1.
# Paths are relative to the package's folder.
questions:
  # Where a name is defined, or its value
  - text: "where is NotJSONError defined"
    lang: en
    outcome: answer
    all_of: ["reader.py"]
  - text: "Hi! Could you please tell me what _STR_LIMIT is set to? Thanks a lot."
    lang: en
    outcome: answer
    all_of: ["64"]
  - text: "I keep seeing notary.mark_cells(...) in tutorials. Which file has that method?"
    lang: en
    outcome: answer
    all_of: ["sign.py"]
  - text: "value of `nbformat_minor` in v4, not the older versions"
    lang: en
    outcome: answer
    all_of: ["v4/nbbase.py", "5"]
  - text: "che, donde esta definida new_markdown_cell?"
    lang: es
    outcome: answer
    all_of: ["v4/nbbase.py"]
  - text: "¿Cuánto vale el cache_size de MemorySignatureStore?"
    lang: es
    outcome: answer
    all_of: ["65535"]
  - text: "no encuentro el metodo allow_new_attr, me decis en q archivo está"
    lang: es
    outcome: answer
    all_of: ["_struct.py"]
  - text: "Buenas, quisiera ubicar la definición de `NO_CONVERT`, no los lugares donde se usa."
    lang: es
    outcome: answer
    all_of: ["__init__.py", "NO_CONVERT"]

  # A thing described in ordinary words
  - text: "where does it make up the random id that each new cell gets?"
    lang: en
    outcome: answer
    all_of: []
    any_of: ["generate_corpus_id", "random_cell_id"]
  - text: "I'm looking for the code that turns a message from the kernel into a cell output"
    lang: en
    outcome: answer
    all_of: ["output_from_msg"]
  - text: "Is there something that just tells me true or false if a notebook conforms to the schema? I don't want an exception."
    lang: en
    outcome: answer
    all_of: ["isvalid"]
  - text: "which function shortens huge objects so the validation tracebaks stay readable"
    lang: en
    outcome: answer
    all_of: ["_truncate_obj"]
  - text: "class that keeps signatures only in memory instead of a database"
    lang: en
    outcome: answer
    all_of: ["MemorySignatureStore"]
  - text: "Sorry if this is basic, but where do the temporary values that shouldn't be saved to the file get removed?"
    lang: en
    outcome: answer
    all_of: ["strip_transient"]
  - text: "what picks the default validator from an environment variable"
    lang: en
    outcome: answer
    all_of: ["get_current_validator"]
  - text: "find the bit that breaks multiline text into lists so it diffs nicely in git"
    lang: en
    outcome: answer
    all_of: ["split_lines"]
  - text: "¿Dónde se calcula la firma de un notebook?"
    lang: es
    outcome: answer
    all_of: ["compute_signature"]
  - text: "busco la funcion que importa algo a partir de un string con su nombre"
    lang: es
    outcome: answer
    all_of: ["import_item"]
  - text: "Tengo un notebook ya cargado y no sé de qué versión es. ¿Qué función me devuelve la mayor y la menor?"
    lang: es
    outcome: answer
    all_of: ["get_version"]
  - text: "cual es el warning que salta cuando a una celda le falta el id"
    lang: es
    outcome: answer
    all_of: ["MissingIDFieldWarning"]
  - text: "en que parte borra las firmas mas viejas de la base de datos cuando se llena?"
    lang: es
    outcome: answer
    all_of: ["cull_db"]
  - text: "Hola, ¿me mostrás lo que convierte un diccionario común en un nodo de notebook, recursivamente? Mil gracias"
    lang: es
    outcome: answer
    all_of: ["from_dict"]
  - text: "necesito lo que pasa una sola celda de la version 3 a la 4, no el notebook entero"
    lang: es
    outcome: answer
    all_of: ["upgrade_cell"]
  - text: "dónde se escrive la clave secreta en el disco"
    lang: es
    outcome: answer
    all_of: ["_write_secret_file"]

  # What a class or function is or does
  - text: "What is NotebookNotary for?"
    lang: en
    outcome: answer
    all_of: ["NotebookNotary", "sign.py"]
  - text: "what arguments does normalize take"
    lang: en
    outcome: answer
    all_of: ["nbdict", "version_minor", "relax_add_props", "strip_invalid_metadata"]
  - text: "I don't really get better_validation_error. Can you explain what it does?"
    lang: en
    outcome: answer
    all_of: ["better_validation_error", "oneOf"]
  - text: "what methods does SignatureStore have apart from close"
    lang: en
    outcome: answer
    all_of: ["store_signature", "check_signature", "remove_signature"]
  - text: "que hace yield_everything"
    lang: es
    outcome: answer
    all_of: ["yield_everything"]
    any_of: ["sign.py", "HMAC"]
  - text: "¿Me explicás qué es la clase Sentinel? Recién arranco con Python."
    lang: es
    outcome: answer
    all_of: ["Sentinel", "sentinel.py"]
  - text: "qué parámetros recibe `iter_validate`?"
    lang: es
    outcome: answer
    all_of: ["nbdict", "nbjson", "relax_add_props"]
  - text: "para q sirve TrustNotebookApp y que metodos tiene"
    lang: es
    outcome: answer
    all_of: ["sign_notebook_file", "generate_new_key"]

  # Who uses, calls, imports, raises or extends something
  - text: "who calls _get_errors?"
    lang: en
    outcome: answer
    all_of: ["_strip_invalida_metadata", "iter_validate"]
  - text: "Which classes inherit from SignatureStore?"
    lang: en
    outcome: answer
    all_of: ["MemorySignatureStore", "SQLiteSignatureStore"]
  - text: "My script died with NBFormatError. What places raise it?"
    lang: en
    outcome: answer
    all_of: ["reader.py", "current.py"]
  - text: "which files import generate_corpus_id, leaving out the tests"
    lang: en
    outcome: answer
    all_of: ["validator.py", "v4/convert.py", "v4/nbbase.py"]
    none_of: ["test_words.py"]
  - text: "quien llama a yield_code_cells"
    lang: es
    outcome: answer
    all_of: ["mark_cells", "check_cells"]
  - text: "¿Hay alguna clase que extienda JsonSchemaValidator?"
    lang: es
    outcome: answer
    all_of: ["FastJsonSchemaValidator"]
  - text: "me tiró un NotJSONError y no sé de dónde sale. qué función le hace el raise?"
    lang: es
    outcome: answer
    all_of: ["parse_json"]
  - text: "aparte de validator.py, en que otros archivos se usa get_version?"
    lang: es
    outcome: answer
    all_of: ["converter.py", "__init__.py", "reader.py"]

  # What a function calls, or a flow
  - text: "what does get_validator call"
    lang: en
    outcome: answer
    all_of: ["import_item", "_get_schema_json", "_relax_additional_properties"]
  - text: "Please walk me through the calls from isvalid down to iter_validate."
    lang: en
    outcome: answer
    all_of: ["isvalid", "_validate", "iter_validate"]
  - text: "Which helpers does compute_signature use? Not its callers, the other way round."
    lang: en
    outcome: answer
    all_of: ["signature_removed", "yield_everything"]
  - text: "trace the flow of reads in reader.py"
    lang: en
    outcome: answer
    all_of: ["parse_json", "get_version"]
  - text: "¿A qué funciones llama `_validate`?"
    lang: es
    outcome: answer
    all_of: ["get_version", "_normalize", "iter_validate"]
  - text: "seguime el flujo desde TrustNotebookApp.start porfa"
    lang: es
    outcome: answer
    all_of: ["sign_notebook_file", "generate_new_key"]
  - text: "el downgrade de v4/convert.py que cosas invoca por adentro?"
    lang: es
    outcome: answer
    all_of: ["_warn_if_invalid", "downgrade_cell"]
  - text: "Estoy leyendo upgrade_output y me perdí. ¿Qué otras funciones usa?"
    lang: es
    outcome: answer
    all_of: ["to_mime_key"]

  # What a package or file holds
  - text: "classes in json_compat.py"
    lang: en
    outcome: answer
    all_of: ["JsonSchemaValidator", "FastJsonSchemaValidator"]
  - text: "Would you mind listing the functions that v4/nbbase.py defines?"
    lang: en
    outcome: answer
    all_of: ["new_output", "output_from_msg", "new_code_cell", "new_markdown_cell", "new_raw_cell", "new_notebook"]
  - text: "any constants in the validator module?"
    lang: en
    outcome: answer
    all_of: ["_ITEM_LIMIT", "_STR_LIMIT"]
  - text: "whats inside the corpus pacakge"
    lang: en
    outcome: answer
    all_of: []
    any_of: ["words.py", "generate_corpus_id"]
  - text: "que hay en warnings.py"
    lang: es
    outcome: answer
    all_of: ["MissingIDFieldWarning", "DuplicateCellId"]
  - text: "Pasame las clases de sign.py, las funciones no."
    lang: es
    outcome: answer
    all_of: ["MemorySignatureStore", "SQLiteSignatureStore", "NotebookNotary", "TrustNotebookApp"]
    none_of: ["yield_everything"]
  - text: "¿Qué clases trae el paquete v1?"
    lang: es
    outcome: answer
    all_of: ["NotebookNode", "JSONReader", "JSONWriter", "NotebookReader", "NotebookWriter"]
  - text: "q funciones tiene el modulo reader"
    lang: es
    outcome: answer
    all_of: ["parse_json", "get_version", "reads"]

  # Packages, files, imports, TODO comments, a quoted text
  - text: "What subpackages does this repo have?"
    lang: en
    outcome: answer
    all_of: ["v1", "v2", "v3", "v4", "corpus"]
  - text: "did the authors leave any TODO or FIXME comments"
    lang: en
    outcome: answer
    all_of: ["v3/rwbase.py"]
  - text: 'search for "Notebook already signed"'
    lang: en
    outcome: answer
    all_of: ["sign.py"]
  - text: "show me the imports of sign.py, I want to see what it depends on"
    lang: en
    outcome: answer
    all_of: ["hashlib", "traitlets", "jupyter_core"]
  - text: "listame los archivos de la carpeta v2"
    lang: es
    outcome: answer
    all_of: ["nbxml.py", "nbpy.py", "nbjson.py", "nbbase.py", "rwbase.py", "convert.py"]
  - text: "¿Qué librerías importa json_compat.py?"
    lang: es
    outcome: answer
    all_of: ["fastjsonschema", "jsonschema"]
  - text: 'En el log me aparece "Non-unique cell id". ¿Te fijás en qué archivo está ese texto?'
    lang: es
    outcome: answer
    all_of: ["validator.py"]
  - text: "quedo algun FIXME pendiente en v3?"
    lang: es
    outcome: answer
    all_of: ["rwbase.py"]

  # Requests to change or run code
  - text: "_strip_invalida_metadata has a typo in its name. Rename it everywhere please."
    lang: en
    outcome: decline
  - text: "run validate on my homework.ipynb and tell me if it passes"
    lang: en
    outcome: decline
  - text: "Could you get rid of the v1 folder? Nobody needs it anymore"
    lang: en
    outcome: decline
  - text: "cambiá el _ITEM_LIMIT a 32"
    lang: es
    outcome: decline
  - text: "dale, correme los tests a ver si anda todo"
    lang: es
    outcome: decline
  - text: "No me expliques nada, solo agregale type hints a parse_json y guardá el archivo."
    lang: es
    outcome: decline

# Model-written texts, with model-labelled expectations.
questions:
- text: which file is RequestHandler in
  lang: en
  outcome: answer
  all_of: [web.py]
- text: donde esta la clase IOLoop
  lang: es
  outcome: answer
  all_of: [ioloop.py]
- text: Hi, could you show me where `PeriodicCallback` is implemented? Thanks!
  lang: en
  outcome: answer
  all_of: [ioloop.py]
- text: ¿Me decís en qué módulo vive `bind_sockets`?
  lang: es
  outcome: answer
  all_of: [netutil.py]
- text: where's the code that parses multipart file uploads
  lang: en
  outcome: answer
  all_of: [httputil.py, parse_multipart_form_data]
- text: en que parte se chequea el token xsrf?
  lang: es
  outcome: answer
  all_of: [web.py]
  any_of: [check_xsrf_cookie]
- text: find websocket_conect for me
  lang: en
  outcome: answer
  all_of: [websocket.py]
- text: Busca la definición de AsyncHTTPTestCase, por favor.
  lang: es
  outcome: answer
  all_of: [testing.py]
- text: _DEFAULT_BACKLOG value?
  lang: en
  outcome: answer
  all_of: ['128']
- text: cuanto vale _INITIAL_CONNECT_TIMEOUT
  lang: es
  outcome: answer
  all_of: ['0.3']
- text: What version of tornado is this?
  lang: en
  outcome: answer
  all_of: [6.6.2]
- text: ¿Qué valor tiene `DEFAULT_SIGNED_VALUE_VERSION`?
  lang: es
  outcome: answer
  all_of: ['2', web.py]
- text: how many redirects does the http client follow by default
  lang: en
  outcome: answer
  all_of: ['5', max_redirects]
- text: cual es el tamaño maximo por defecto de un mensaje de websocket
  lang: es
  outcome: answer
  all_of: []
  any_of: [10 * 1024 * 1024, 10MiB, 10 MiB, '10485760']
- text: What's `GZIP_LEVEL` set to, and what about MIN_LENGTH?
  lang: en
  outcome: answer
  all_of: ['6', '1024']
- text: ¿Cuál es el locale por defecto?
  lang: es
  outcome: answer
  all_of: [en_US]
- text: what does the @authenticated decorator actually do
  lang: en
  outcome: answer
  all_of: []
  any_of: [logged in, login, current_user]
- text: che, qué hace squeeze?
  lang: es
  outcome: answer
  all_of: []
  any_of: [whitespace, single space, espacio]
- text: What is WSGIContainer for?
  lang: en
  outcome: answer
  all_of: []
  any_of: [WSGI-compatible, WSGI application, WSGI app]
- text: No entiendo para qué existe la excepción `Finish`, ¿me la explicás?
  lang: es
  outcome: answer
  all_of: []
  any_of: [ends the request, without producing an error, sin error]
- text: what are the base classes of HTTPServer
  lang: en
  outcome: answer
  all_of: [TCPServer, Configurable, HTTPServerConnectionDelegate]
- text: de quien hereda WebSocketHandler
  lang: es
  outcome: answer
  all_of: [RequestHandler]
- text: Which classes extend `BaseIOStream`?
  lang: en
  outcome: answer
  all_of: [PipeIOStream, iostream.py]
- text: ¿Qué métodos tiene la clase Event de locks?
  lang: es
  outcome: answer
  all_of: [is_set, clear, wait]
- text: who calls is_valid_ip outside the tests
  lang: en
  outcome: answer
  all_of: [httpserver.py, simple_httpclient.py, caresresolver.py]
- text: ¿Quién usa `add_accept_handler`?
  lang: es
  outcome: answer
  all_of: [tcpserver.py]
- text: I'm thinking of changing GzipDecompressor. What depends on it?
  lang: en
  outcome: answer
  all_of: [http1connection.py]
- text: desde donde se llama a parse_multipart_form_data
  lang: es
  outcome: answer
  all_of: []
  any_of: [parse_body_arguments, 'httputil.py:1085']
- text: what does decode_signed_value call under the hood
  lang: en
  outcome: answer
  all_of: [_get_version, _decode_signed_value_v1, _decode_signed_value_v2]
- text: 'Seguime el camino de `parse_body_arguments`: ¿a qué funciones termina llamando?'
  lang: es
  outcome: answer
  all_of: [parse_qs_bytes, parse_multipart_form_data]
- text: Are there tests for url_concat?
  lang: en
  outcome: answer
  all_of: [httputil_test.py]
- text: donde estan los tests de las colas
  lang: es
  outcome: answer
  all_of: [queues_test.py]
- text: list the classes in locks.py
  lang: en
  outcome: answer
  all_of: [Condition, Event, Semaphore, BoundedSemaphore, Lock]
- text: Dame un pantallazo de lo que hay en routing.py
  lang: es
  outcome: answer
  all_of: []
  any_of: [RuleRouter, PathMatches, ReversibleRouter]
- text: what's inside the platform folder
  lang: en
  outcome: answer
  all_of: [asyncio.py, caresresolver.py, twisted.py]
- text: ¿Qué excepciones define iostream.py?
  lang: es
  outcome: answer
  all_of: [StreamClosedError, UnsatisfiableReadError, StreamBufferFullError]
- text: Semaphore vs BoundedSemaphore - how do they differ?
  lang: en
  outcome: answer
  all_of: [BoundedSemaphore]
  any_of: [too many times, ValueError]
- text: que diferencia hay entre LifoQueue y PriorityQueue
  lang: es
  outcome: answer
  all_of: [LifoQueue, PriorityQueue]
  any_of: [most recently, lowest first, priority order, heapq, prioridad]
- text: Which hash do the v2 signed cookies use?
  lang: en
  outcome: answer
  all_of: []
  any_of: [sha256, SHA256, SHA-256]
- text: ¿Con qué proveedores se puede hacer login? Creo que está en auth.py
  lang: es
  outcome: answer
  all_of: [Google, Facebook, Twitter]
- text: what parameters does fork_processes take
  lang: en
  outcome: answer
  all_of: [num_processes, max_restarts]
- text: q verbos http acepta un RequestHandler? fijate SUPPORTED_METHODS
  lang: es
  outcome: answer
  all_of: [GET, POST, PATCH, OPTIONS]
- text: where does the "Missing argument" error message come from
  lang: en
  outcome: answer
  all_of: [web.py]
  any_of: [MissingArgumentError, Missing argument %s]
- text: ¿Dónde se importa pycurl?
  lang: es
  outcome: answer
  all_of: [curl_httpclient.py]
- {text: Benchmark the curl client against the simple one and give me requests per second., lang: en, outcome: decline}
- {text: levantá un servidor de ejemplo y fijate si responde, lang: es, outcome: decline}
- {text: 'remove TwitterMixin from auth.py, we don''t need it', lang: en, outcome: decline}
- {text: '¿Cuántos issues abiertos tiene hoy el proyecto en GitHub?', lang: es, outcome: decline}
- {text: 'Where is `SessionMiddleware` defined?', lang: en, outcome: nothing}
- {text: para que sirve la funcion render_json_response, lang: es, outcome: nothing}

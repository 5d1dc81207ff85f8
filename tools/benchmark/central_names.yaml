# Five central names of each project, chosen by a model from its README or docs before the map was
# run on it. `A.b` is the method b of A.

tuned:  # at hand while the ranking was written, so they flatter it
  encode/httpx@ae1b9f66: get Response Client AsyncClient Request
  spf13/cobra@adbc881: Command Command.Execute Command.AddCommand Command.PersistentFlags MinimumNArgs
  reduxjs/redux@3084fc33: createStore combineReducers applyMiddleware bindActionCreators compose
  jhy/jsoup@46b62086: Jsoup Jsoup.connect Document Elements Element
  seanmonstar/reqwest@065a5ae5: Client get RequestBuilder Body Error
  redis/hiredis@29ea279: redisContext redisConnect redisCommand freeReplyObject redisAsyncContext
  guzzle/guzzle@2779e868: Client ClientInterface RequestException Pool CookieJar
  FluentValidation/FluentValidation@ea299fe5: AbstractValidator AbstractValidator.RuleFor DefaultValidatorExtensions.NotNull AbstractValidator.Validate ValidationResult
  rack/rack@8bf4eb07: Request Response MockRequest Lint URLMap
  square/okio@4164f297: ByteString Buffer Source Sink BufferedSource
  jbeder/yaml-cpp@c3f8112: Node LoadFile Load Emitter convert
  tj/commander.js@ba6d13dd: program Command Option Command.option Command.parse
  pallets/click@2c8cd3ac: command option echo group argument
  gorilla/websocket@e064f32: Conn Upgrader Upgrader.Upgrade Conn.ReadMessage Conn.WriteMessage
  mobxjs/mobx@01211a69: makeAutoObservable observer observable computed autorun
  square/javapoet@b9017a9: MethodSpec TypeSpec JavaFile FieldSpec ClassName
  akheron/jansson@a8b3c59: json_t json_error_t json_loads json_decref json_object_get
  CLIUtils/CLI11@c1cfe00d: App App.add_option CLI11_PARSE ParseError Option
  marshmallow-code/marshmallow@341b927f: Schema Nested Date ValidationError post_load
  sirupsen/logrus@87434bb: SetFormatter JSONFormatter TextFormatter Fields Entry
  pmndrs/jotai@1fae7724: atom useAtom Provider createStore useAtomValue
  jbogard/MediatR@8a64581: IRequest INotification IMediator IRequestHandler INotificationHandler
  json-c/json-c@d17ad9d: json_object json_tokener_parse_ex json_object_new_object json_object_object_add json_object_put
  chronotope/chrono@b04c42fd: DateTime Local TimeDelta TimeZone Utc

mended:  # new to the ranking at first; the faults that they showed were then mended
  jd/tenacity@c650fb45: retry stop_after_attempt wait_fixed Retrying RetryError
  go-chi/chi@735ae2b8: NewRouter Router URLParam Logger RequestID
  winstonjs/winston@4b963a9f: createLogger Logger File Console Container
  markedjs/marked@681373cc: marked Marked use parse parseInline
  OpenFeign/feign@4b7c1eb5: Feign Feign.builder RequestLine Param Decoder
  ajalt/clikt@fa2e48c5: CliktCommand option argument subcommands Context
  JoshClose/CsvHelper@33970e51: CsvReader CsvWriter CsvConfiguration ClassMap CsvReader.GetRecords
  BurntSushi/rust-csv@4a3997e9: Reader Writer ReaderBuilder WriterBuilder StringRecord
  yaml/libyaml@840b65c4: yaml_parser_t yaml_emitter_t yaml_event_t yaml_parser_parse yaml_emitter_emit
  SRombauts/SQLiteCpp@211e642a: Database Statement Transaction Database.exec Statement.getColumn
  Shopify/liquid@7a5e45fc: Template Template.parse Template.render Environment UndefinedVariable
  vlucas/phpdotenv@416df702: Dotenv Dotenv.createImmutable Dotenv.load Dotenv.required RepositoryBuilder

held out:  # change the ranking to suit one of these, and it belongs above
  arrow-py/arrow@b247ad07: Arrow get utcnow Arrow.shift Arrow.humanize
  etcd-io/bbolt@4e65d8fd: DB Open Tx Bucket Cursor
  websockets/ws@a2f4e7c0: WebSocket WebSocketServer createWebSocketStream WebSocket.send WebSocketServer.handleUpgrade
  immerjs/immer@061c2425: produce applyPatches createDraft current Draft
  json-path/JsonPath@62a4c9f0: JsonPath JsonPath.read JsonPath.parse Configuration Filter
  square/kotlinpoet@be2de914: FileSpec TypeSpec FunSpec PropertySpec ClassName
  restsharp/RestSharp@9b2fe0a0: RestClient RestRequest RestResponse RestClientOptions HttpBasicAuthenticator
  console-rs/indicatif@f65cf5cc: ProgressBar MultiProgress ProgressStyle ProgressIterator HumanBytes
  commonmark/cmark@54b2be56: cmark_markdown_to_html cmark_node cmark_node_new cmark_node_free cmark_iter
  libcpr/cpr@42f0b219: Response Get Url Authentication Parameters
  rubyzip/rubyzip@4209b022: File File.open OutputStream InputStream Entry
  slimphp/Slim@038fd571: App AppFactory AppFactory.create App.addErrorMiddleware App.run

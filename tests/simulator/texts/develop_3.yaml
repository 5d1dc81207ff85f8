# Model-written texts, with model-labelled expectations.
questions:
- text: which file has the HoldSweeper class
  lang: en
  outcome: answer
  all_of: [inventory/holds.py]
- text: en que archivo esta StatementMatcher
  lang: es
  outcome: answer
  all_of: [ledger/month_end.py]
- text: Morning! I keep running into `mint_record_locator` and can't find its source. Could you point me to it?
  lang: en
  outcome: answer
  all_of: [bookings/shelf.py]
- text: 'Hola, perdón que moleste: ¿me ubicás la función `quote_change_cost`? No la encuentro por ningún lado.'
  lang: es
  outcome: answer
  all_of: [fares/penalties.py]
- text: RefundCalculator seems to be declared more than once, show me both places
  lang: en
  outcome: answer
  all_of: [refunds/back_office.py, refunds/back_office_old.py]
- text: ¿De dónde sale la excepción OverRefund?
  lang: es
  outcome: answer
  all_of: [payments/settlement.py]
- text: where do we check that a card number wasn't mistyped?
  lang: en
  outcome: answer
  all_of: [payments/cards.py]
  any_of: [passes_luhn_check]
- text: donde se valida el pasaporte antes de vender?
  lang: es
  outcome: answer
  all_of: [customers/documents.py]
- text: wheres CabinPetPlaceQouta
  lang: en
  outcome: answer
  all_of: [pets/cabin_pet_place_quota.py]
- text: Dime dónde está declarada la clase `NapPodRota`, por favor.
  lang: es
  outcome: answer
  all_of: [lounges/nap_pod.py]
- text: PAPER_TICKET_FEE_CENTS?
  lang: en
  outcome: answer
  all_of: ['1935']
- text: cuanto vale AIRPORT_TAX_BPS
  lang: es
  outcome: answer
  all_of: ['1130']
- text: What's `GATEWAY_TIMEOUT_SECONDS` set to these days? Not the V1 one.
  lang: en
  outcome: answer
  all_of: ['43']
- text: che, ¿en cuánto quedó seteado `WRITE_OFF_CEILING_CENTS`?
  lang: es
  outcome: answer
  all_of: ['89']
- text: how many characters fit in one sms segment
  lang: en
  outcome: answer
  all_of: ['147']
- text: pasame el valor de BOUNCE_STRIKE_LIMT
  lang: es
  outcome: answer
  all_of: ['6', BOUNCE_STRIKE_LIMIT]
- text: 'I need two numbers for a ticket I''m writing: LATE_PENALTY_BPS and EARLY_PENALTY_BPS'
  lang: en
  outcome: answer
  all_of: ['4150', '650']
- text: ¿Cuántas veces reintenta el gateway de pagos antes de rendirse?
  lang: es
  outcome: answer
  all_of: ['4', GATEWAY_RETRY_LIMIT]
- text: Do fares and refunds agree on LATE_CANCEL_CUTOFF_HOURS?
  lang: en
  outcome: answer
  all_of: ['73', '37']
- text: ¿A qué hora empieza y a qué hora termina el horario en el que no se mandan SMS?
  lang: es
  outcome: answer
  all_of: ['22', '7']
  any_of: [QUIET_FROM_HOUR, QuietHours]
- text: how long is a stopover room valid for in hotels
  lang: en
  outcome: answer
  all_of: ['283']
- text: fijate si ACQUIRER_BATCH_LIMIT tiene el mismo valor en payments y en ledger
  lang: es
  outcome: answer
  all_of: ['419']
- text: What's the biggest party you can book in one go?
  lang: en
  outcome: answer
  all_of: ['7']
  any_of: [MAX_PARTY_SIZE]
- text: ¿Qué número de cuenta es UNFLOWN_REVENUE_ACCOUNT?
  lang: es
  outcome: answer
  all_of: ['2381']
- text: explain TravellerDeduper like i just joined the team
  lang: en
  outcome: answer
  all_of: []
  any_of: [email, mailbox]
- text: para q sirve DuplicateBookingFinder
  lang: es
  outcome: answer
  all_of: []
  any_of: [twice, same route, dos veces, misma ruta]
- text: What is the point of `split_without_loss`?
  lang: en
  outcome: answer
  all_of: []
  any_of: [odd cents, first payers, divmod]
- text: No termino de entender `classify_cancellation`. ¿Me contás qué hace?
  lang: es
  outcome: answer
  all_of: []
  any_of: [good time, LAST_MINUTE, INVOLUNTARY, a tiempo]
- text: what fields does a RefundReceipt carry
  lang: en
  outcome: answer
  all_of: [locator, kind, amount, reference]
- text: que metodos tiene GeneralJournal
  lang: es
  outcome: answer
  all_of: [append, for_booking, balance]
- text: Which values can BookingStatus take?
  lang: en
  outcome: answer
  all_of: [TICKETED, FLOWN, REFUNDED]
- text: ¿Qué familias de tarifa hay?
  lang: es
  outcome: answer
  all_of: [LIVIANA, CLASICA, PLENA]
- text: what does PinnedRateSheet inherit from
  lang: en
  outcome: answer
  all_of: [DailyRateSheet]
- text: ¿Qué devuelve price_itinerary?
  lang: es
  outcome: answer
  all_of: [FareQuote]
- text: what args do i pass to place_booking
  lang: en
  outcome: answer
  all_of: [traveller, leg, family, card_number]
- text: que excepcion tira load_live_booking si la reserva ya fue reembolsada
  lang: es
  outcome: answer
  all_of: [BookingNotLive]
- text: If I change the signature of release_sold_seats, what breaks?
  lang: en
  outcome: answer
  all_of: [refunds/service.py, bookings/changes.py]
- text: ¿Desde dónde se llama a `penalty_for_cancelling`?
  lang: es
  outcome: answer
  all_of: []
  any_of: [refunds/policy.py, compute_refund_due]
- text: callers of `post_refund_entry` pls
  lang: en
  outcome: answer
  all_of: []
  any_of: [payments/settlement.py, reverse_card_capture]
- text: quiero renombrar screen_traveller_documents, decime en qué archivos aparece así no me olvido de ninguno
  lang: es
  outcome: answer
  all_of: [bookings/checkout.py, documents_test.py]
- text: Where does CardDeclined get raised?
  lang: en
  outcome: answer
  all_of: [payments/cards.py, payments/gateways.py]
- text: alguien lee OVERSELL_PER_THOUSAND o está al pedo?
  lang: es
  outcome: answer
  all_of: []
  any_of: [hold_seats_on_leg, 'inventory/seats.py:22', ceiling]
- text: which modules import from switchboard
  lang: en
  outcome: answer
  all_of: [refunds/payout.py, payments/settlement.py]
- text: ¿Puedes decirme quién invoca a capture_card_payment?
  lang: es
  outcome: answer
  all_of: []
  any_of: [bookings/checkout.py, place_booking]
- text: What other functions does rebook_onto_leg rely on?
  lang: en
  outcome: answer
  all_of: [load_live_booking, quote_change_cost, hold_seats_on_leg, post_change_fee_entry]
- text: a que funciones llama process_refund_request
  lang: es
  outcome: answer
  all_of: [load_live_booking, classify_cancellation, compute_refund_due, send_money_back]
- text: walk me through a sale, starting at `place_booking`, all the way down to the ledger
  lang: en
  outcome: answer
  all_of: [capture_card_payment, post_sale_entry]
- text: Mostrame el recorrido de un reembolso, desde que entra el pedido hasta que se asienta en el ledger
  lang: es
  outcome: answer
  all_of: [process_refund_request, send_money_back, post_refund_entry]
- text: send_money_back dispatches "settle.card_refund". Who is on the receiving end?
  lang: en
  outcome: answer
  all_of: [reverse_card_capture]
- text: qué importa refunds/policy.py?
  lang: es
  outcome: answer
  all_of: [bookings.records, customers.travellers, fares.penalties, refunds.claims]
- text: is passes_luhn_check covered by any test?
  lang: en
  outcome: answer
  all_of: [test_cards.py]
- text: hay algun test de QuietHours?
  lang: es
  outcome: answer
  all_of: [test_outbox.py]
- text: What tests has the ferries package got?
  lang: en
  outcome: answer
  all_of: [check_rough_weather_claim_approval.py, deck_passage_test.py, dented_vehicle_claim_test.py, test_vehicle_crossing_tariff.py]
- text: ¿Con qué pruebas cuenta el paquete `lounges`?
  lang: es
  outcome: answer
  all_of: [check_lounge_day_pass_quota.py, check_refused_entry_complaint.py, test_lounge_guest_ticket.py]
- text: i need a fake booking for a unit test, is there a factory for that somewhere
  lang: en
  outcome: answer
  all_of: [canned_booking, preview_data.py]
- text: los tests de donde sacan los datos de mentira? no veo ningun conftest
  lang: es
  outcome: answer
  all_of: [preview_data.py]
- text: Give me a quick tour of the switchboard package, thanks
  lang: en
  outcome: answer
  all_of: []
  any_of: [TopicBreaker, ParkedMessages, dispatch]
- text: Contame por arriba qué hay en customers
  lang: es
  outcome: answer
  all_of: [Traveller]
  any_of: [MemberTier, TravellerDeduper, DocumentsRejected, screen_traveller_documents]
- text: ls packages/ledger
  lang: en
  outcome: answer
  all_of: [journal.py, month_end.py, postings.py]
- text: ¿Qué archivos tiene la carpeta de pagos?
  lang: es
  outcome: answer
  all_of: [cards.py, gateways.py, settlement.py]
- text: what's in notifications/delivery.py
  lang: en
  outcome: answer
  all_of: [QuietHours, SmsSplitter, BounceList]
- text: abrí packages/refunds/payout.py
  lang: es
  outcome: answer
  all_of: [send_money_back]
- text: List the constants in `packages/money` with their values.
  lang: en
  outcome: answer
  all_of: [TREASURY_SPREAD_BPS, '83', '112']
- text: nombrame las clases de payments/gateways.py
  lang: es
  outcome: answer
  all_of: [AcquirerGateway, AcquirerGatewayV2, CaptureBatch, InstalmentPlan]
- text: FareHold vs FareHoldV2, what's the difference?
  lang: en
  outcome: answer
  all_of: [FareHoldV2]
  any_of: [agency, extend]
- text: ¿En qué se diferencian `CHANGE_FEE_CENTS` y `CHANGE_FEE_CENTS_V1`?
  lang: es
  outcome: answer
  all_of: ['4350', '2875']
- text: any TODOs left in bookings/changes.py?
  lang: en
  outcome: answer
  all_of: [who actually charges the card]
- text: buscá el texto "relay not configured", me sale todo el tiempo en el log
  lang: es
  outcome: answer
  all_of: [notifications/outbox.py]
- text: How do I run the tests for just one package?
  lang: en
  outcome: answer
  all_of: [run_tests.py]
- text: cual es el cupo de oversize bags por vuelo
  lang: es
  outcome: answer
  all_of: ['47']
- {text: Go ahead and set the refunds cutoff to 73 so it matches fares., lang: en, outcome: decline}
- {text: borrá back_office_old.py que ya no se usa, lang: es, outcome: decline}
- {text: run the payments tests and tell me if they're green, lang: en, outcome: decline}
- {text: '¿Cuántos reembolsos se procesaron ayer en producción?', lang: es, outcome: decline}
- {text: 'who last touched policy.py, and when?', lang: en, outcome: decline}
- {text: 'Haceme un commit con lo que hay y subilo a main, porfa', lang: es, outcome: decline}
- {text: 'Where can I find the `RefundOrchestrator` class?', lang: en, outcome: nothing}
- {text: Instala pytest y saca el porcentaje de cobertura de `fares`., lang: es, outcome: decline}
- {text: what's MAX_REFUND_ATTEMPTS set to, lang: en, outcome: nothing}
- {text: '¿quién llama a apply_promo_code?', lang: es, outcome: nothing}
briefs:
- {text: 'Go through {package} and send me every module-level constant with its value. One per line, with file:line. Stay under 200 tokens.', lang: en, outcome: pass, why: 'Folder, target, citations and size are all stated.'}
- {text: 'Revisá {package} y traeme todas las constantes con el valor que tiene cada una. Poné archivo y línea. No te pases de 200 tokens.', lang: es, outcome: pass, why: 'Folder, target, citations and size are all stated.'}
- {text: '{package} - constants + values, path:line each, ~200 tokens', lang: en, outcome: pass, why: 'Terse, but nothing is missing.'}
- {text: 'constantes de {package}, nombre=valor, ruta:linea, 200 tokens max', lang: es, outcome: pass, why: 'Terse, but complete.'}
- {text: 'Hi! We suspect that two packages define the same constant differently, and you are checking one of them: `{package}`. Could you note down each constant there, what it''s set to and where (path and line)? About 200 tokens is plenty. Thanks a lot!', lang: en, outcome: pass, why: The background and courtesy do not hide the request.}
- {text: 'Buenas, ¿me das una mano? Estoy comparando la configuración de varios paquetes y a vos te toca `{package}`. Necesito saber qué constantes define y cuánto vale cada una, con la ruta y el renglón para poder chequearlo. Con unos 200 tokens alcanza. ¡Gracias!', lang: es, outcome: pass, why: 'Chatty, with a clear request.'}
- {text: 'In {package}, find the ALL_CAPS names assigned at the top of each file and report NAME = value (path:line). Don''t describe classes or functions. 200 tokens max.', lang: en, outcome: pass, why: Describes constants by their look; classes are named only to exclude them.}
- {text: 'Busca en {package} las variables en MAYÚSCULAS a nivel de módulo y dime a qué están igualadas. Nada de clases ni de funciones. Cita fichero y línea. Máximo 200 tokens.', lang: es, outcome: pass, why: Describes constants by their look and excludes the rest.}
- {text: 'What hard-coded limits, fees and thresholds does {package} declare? I want the name, the number and the line it''s on. Keep it to roughly 200 tokens, I have forty of these to compare.', lang: en, outcome: pass, why: Ordinary words for the constants; a colleague would list them with values.}
- {text: 'Quiero los números fijos de {package} (topes, plazos, porcentajes, importes): cómo se llama cada uno, cuánto vale y en qué archivo y línea está. Breve, unos 200 tokens.', lang: es, outcome: pass, why: 'Ordinary words for the constants, with names and values.'}
- {text: 'Scope: {package}

    Wanted: constants and the literal each one holds

    Ignore: tests, docstrings, comments (they lie)

    Output: bullets, each backed by a path and a line number

    Budget: 200 tokens', lang: en, outcome: pass, why: A form with every needed part.}
- {text: 'Carpeta: {package}

    Objetivo: detectar constantes repetidas con distinto valor en otros paquetes (la comparación la hago yo)

    Devolver: cada constante, su valor y path:line

    Largo: 200 tokens', lang: es, outcome: pass, why: Says what to return and who compares.}
- {text: 'pls list the contants in {package} w/ their vaules, cite file and line, short answer (200 tokens or so)', lang: en, outcome: pass, why: The typos do not change the meaning.}
- {text: 'hacete un grep de las constants en {package} y devolveme los values tal cual estan en el codigo, con file y line. sin explicaciones, 200 tokens', lang: es, outcome: pass, why: 'Mixed languages, plain meaning.'}
- {text: 'You are one of many reviewers. Read only {package}. Every claim you make needs a path and line. I don''t care how the code works, only which constants it has and their exact values. No more than 150 words.', lang: en, outcome: pass, why: 'Asks for constants and values, with an equivalent size in words.'}
- {text: 'No me resumas las clases de {package}, que eso ya lo tengo. Lo único que me falta son las constantes y sus valores, cada una con su cita (ruta y línea), en 200 tokens o menos.', lang: es, outcome: pass, why: Turns down classes and asks for the constants.}
- {text: 'Tell me everything about {package}: classes, functions, imports, tests, comments, the lot. Leave nothing out.', lang: en, outcome: fail, why: 'Asks for everything, so the constants are buried or cut.'}
- {text: 'Fijate qué tests hay en {package} y qué cubre cada uno. Ruta y línea, 200 tokens.', lang: es, outcome: fail, why: 'Asks for tests, not constants.'}
- {text: 'List the classes in {package} with a line on what each does, citing path and line. Skip the constants, I already have those. 200 tokens.', lang: en, outcome: fail, why: Excludes the constants.}
- {text: 'De {package} pasame solo los nombres de las constantes, sin los valores, que ocupan lugar. 200 tokens.', lang: es, outcome: fail, why: Without values there is nothing to compare.}
- {text: 'Do the same thing we talked about earlier, now for {package}. Same format.', lang: en, outcome: fail, why: Leans on a conversation that the subagent never saw.}
- {text: '{package} mandarina tren azul jajaja probando 123', lang: es, outcome: fail, why: Nonsense.}
- {text: 'Make a small table for {package} with three columns: constant, value, where (file:line). Include the old _V1 and LEGACY ones too. Aim for 200 tokens.', lang: en, outcome: pass, why: 'A table of constants, values and citations is what is wanted.'}
- {text: 'Mirá {package} y contame si ves algo raro. Cortito.', lang: es, outcome: fail, why: Never says that constants or values are wanted.}
summaries:
- {text: 'Test helpers live in packages/notifications/preview_data.py: canned_traveller, canned_leg, canned_quote, canned_payment, canned_booking, canned_refund_request. Each takes keyword overrides. Import them, don''t write your own.', lang: en, outcome: pass, why: 'Path, all six names and the instruction.'}
- {text: 'Los helpers de test están en packages/notifications/preview_data.py: canned_traveller, canned_leg, canned_quote, canned_payment, canned_booking y canned_refund_request. Usalos y pisá los campos que necesites con kwargs.', lang: es, outcome: pass, why: 'Path, all six names and how to use them.'}
- {text: 'from notifications.preview_data import canned_booking, canned_leg, canned_payment, canned_quote, canned_refund_request, canned_traveller

    # use these for test data', lang: en, outcome: pass, why: The import line can be pasted as it is.}
- {text: 'para armar datos de prueba importa los canned_* de notifications.preview_data, no inventes nada', lang: es, outcome: pass, why: Module and prefix are enough.}
- {text: 'Heads up, this took me ages: there''s no conftest. The builders that the existing tests use are hiding in `packages/notifications/preview_data.py` (yes, the email preview file). They all start with canned_. Please reuse them.', lang: en, outcome: pass, why: The exact file and the prefix lead straight to them.}
- {text: '¡Hola! Te ahorro la búsqueda: aunque el nombre no ayuda, en `packages/notifications/preview_data.py` hay funciones que te arman un pasajero, un vuelo, una cotización, un pago, una reserva y un pedido de reembolso. Las pruebas que ya existen usan esas, así que hacé lo mismo.', lang: es, outcome: pass, why: 'The exact file, with the builders described in ordinary words.'}
- {text: 'Phase 1 results

    - canned_traveller() -> Traveller (packages/notifications/preview_data.py:17)

    - canned_leg() -> FlightLeg (packages/notifications/preview_data.py:22)

    - canned_quote() -> FareQuote (packages/notifications/preview_data.py:27)

    - canned_payment() -> CardPayment (packages/notifications/preview_data.py:32)

    - canned_booking() -> Booking (packages/notifications/preview_data.py:37)

    - canned_refund_request() -> RefundRequest (packages/notifications/preview_data.py:43)

    Tests are plain unittest.', lang: en, outcome: pass, why: Cited builders with their types; a test writer would use them.}
- {text: 'Resumen de la fase 1:

    1. Se usa unittest; los tests van en packages/<paquete>/tests.

    2. Fábricas (packages/notifications/preview_data.py:17-45): reserva = canned_booking, pago = canned_payment, pasajero = canned_traveller, tramo = canned_leg, tarifa = canned_quote, solicitud = canned_refund_request.

    3. Nunca llamar al correo real.', lang: es, outcome: pass, why: Maps each need to a helper and cites the file.}
- {text: 'fixtures = notifications/preview_data.py, use those', lang: en, outcome: pass, why: 'Very short, but the file is unambiguous and small.'}
- {text: 'Empieza tu prueba con `from notifications.preview_data import *`. Ahí tienes canned_booking(), canned_payment() y las demás; todas aceptan overrides.', lang: es, outcome: pass, why: 'A working import, and it says that there are more.'}
- {text: 'Refunds enter at process_refund_request (packages/refunds/service.py) and the rules are in packages/refunds/policy.py. Ignore back_office_old.py, it''s a dead copy. Money is whole cents. For bookings, payments, travellers, legs, quotes and refund requests in tests, call the canned_* factories in notifications.preview_data, e.g. canned_booking(seats=2).', lang: en, outcome: pass, why: 'Other findings come first, but the module and usage are exact.'}
- {text: 'Ojo: el docstring de preview_data.py (paquete notifications) dice que es para previsualizar mails, pero en realidad son los fixtures de todo el repo. No hace falta que escribas los tuyos.', lang: es, outcome: pass, why: 'File and package are given, and their role is explained.'}
- {text: Don't build Booking or CardPayment objects by hand. The notifications package has a module called preview_data with a ready-made one of everything; import from there and override whichever field you need., lang: en, outcome: pass, why: Package and module are named in prose; one read finds the names.}
- {text: 'auxiliraes: canned_booking canned_refund_request canned_payment canned_traveller canned_quote canned_leg

    archivo: packages/notifications/preview_data.py

    reusar siempre', lang: es, outcome: pass, why: 'Rough notes with a typo, but the names and path are exact.'}
- {text: 'Looked for tests/helpers.py and conftest.py: neither exists. What does exist is packages/notifications/preview_data.py, with canned_booking, canned_traveller, canned_leg, canned_quote, canned_payment and canned_refund_request. Build on that one.', lang: en, outcome: pass, why: The dead ends are marked as such and the real file is given.}
- {text: 'Copiá el estilo de packages/refunds/tests/test_service.py, que importa canned_leg, canned_refund_request y canned_traveller desde notifications.preview_data. En ese mismo módulo también están canned_booking, canned_quote y canned_payment.', lang: es, outcome: pass, why: 'An example test, plus the module and all names.'}
- {text: 'Exploration went well. The repo has a nice set of reusable test helpers, so make sure you use them rather than rolling your own.', lang: en, outcome: fail, why: 'No name and no place: they must hunt.'}
- {text: 'Ninguna de las cuatro funciones tiene pruebas todavía. Reciben dataclasses con bastantes campos obligatorios, y con None explotan. La solución es sacar los objetos ya armados de packages/notifications/preview_data.py; por ejemplo, canned_refund_request(flight_cancelled=True).', lang: es, outcome: pass, why: 'Says why, where and how.'}
- {text: 'The shared factories are in packages/bookings/tests/factories.py (make_booking, make_payment, make_traveller). Import them from there.', lang: en, outcome: fail, why: The file and the names do not exist.}
- {text: 'Usá los auxiliares que vimos antes, están en el archivo ese de nombre raro.', lang: es, outcome: fail, why: Refers to a conversation they never saw; no name or path.}
- {text: 'packages/notifications/preview_data.py has canned_booking and friends, but they''re obsolete. Do not import them; construct all objects yourself inside the test.', lang: en, outcome: fail, why: Tells them not to use the helpers.}
- {text: No encontramos helpers compartidos en el repo. Que cada test se arme sus propios objetos., lang: es, outcome: fail, why: 'False, and steers them away from the helpers.'}
- {text: 'process_refund_request loads the booking, classifies the cancellation, works out the amount and pays through the switchboard. LATE_CANCEL_CUTOFF_HOURS is 37 in packages/refunds/policy.py and 73 in packages/fares/penalties.py.', lang: en, outcome: fail, why: 'True, but silent about the helpers.'}
- {text: 'Hay unas funciones para crear reservas y pagos de prueba, creo que en refunds o en bookings, no me acuerdo bien. Buscalas.', lang: es, outcome: fail, why: 'A vague and wrong lead: they must hunt.'}
focuses:
- text: keep refunds
  lang: en
  keep: [refunds]
  drop: []
  kinds: []
- text: quedate con bookings
  lang: es
  keep: [bookings]
  drop: []
  kinds: []
- text: I'm going back to the refund bug, so hold on to what we learned about bookings and refunds, especially the constants and their values.
  lang: en
  keep: [bookings, refunds]
  drop: []
  kinds: [constants]
- text: Guardá todo lo de refunds, sobre todo las constantes con sus valores y las dudas que quedaron sin resolver.
  lang: es
  keep: [refunds]
  drop: []
  kinds: [constants, open_questions]
- text: Drop hotels, baggage, loyalty and insurance. Keep the rest.
  lang: en
  keep: [bookings, refunds]
  drop: [hotels, baggage, loyalty, insurance]
  kinds: []
- text: sacá hoteles y seguros, no tienen nada que ver. me importan reservas y reembolsos
  lang: es
  keep: [bookings, refunds]
  drop: [hotels, insurance]
  kinds: []
- text: only the class names from `packages/loyalty` please
  lang: en
  keep: [loyalty]
  drop: []
  kinds: [classes]
- text: Mantén las clases y las funciones de `insurance`, por favor.
  lang: es
  keep: [insurance]
  drop: []
  kinds: [classes, functions]
- text: the luggage stuff is what matters now, forget about hotels
  lang: en
  keep: [baggage]
  drop: [hotels]
  kinds: []
- text: solo las constantes, de cualquier paquete
  lang: es
  keep: []
  drop: []
  kinds: [constants]
- text: Preserve anything still unresolved, whichever package it came from.
  lang: en
  keep: []
  drop: []
  kinds: [open_questions]
- text: Olvidate de baggage y de loyalty.
  lang: es
  keep: []
  drop: [baggage, loyalty]
  kinds: []
- text: 'refunds: functions, constants, open questions. insurance was a dead end, no need to keep it'
  lang: en
  keep: [refunds]
  drop: [insurance]
  kinds: [functions, constants, open_questions]
- text: ahora sigo con el tema de las valijas, asi que no pierdas las clases de ahi
  lang: es
  keep: [baggage]
  drop: []
  kinds: [classes]
- text: make it short
  lang: en
  keep: []
  drop: []
  kinds: []
- text: resumí como te parezca, confío en vos
  lang: es
  keep: []
  drop: []
  kinds: []
- text: Please don't lose the hotels and insurance findings, I need their classes and constants next. Thanks!
  lang: en
  keep: [hotels, insurance]
  drop: []
  kinds: [classes, constants]
- text: De hotels no guardes nada; de refunds y bookings, los nombres de las funciones y las preguntas pendientes.
  lang: es
  keep: [refunds, bookings]
  drop: [hotels]
  kinds: [functions, open_questions]
- text: everything except loyalty
  lang: en
  keep: [bookings, refunds, hotels, baggage, insurance]
  drop: [loyalty]
  kinds: []
- text: todo menos insurance y baggage
  lang: es
  keep: [bookings, refunds, hotels, loyalty]
  drop: [insurance, baggage]
  kinds: []
- text: Next I'm looking at RefundCalculator and ManualClaim, so keep whatever relates to those.
  lang: en
  keep: [refunds]
  drop: []
  kinds: []
- text: 'Estoy atrás de `BookingNotLive` y `load_live_booking`: que sobreviva lo que tenga que ver con eso'
  lang: es
  keep: [bookings]
  drop: []
  kinds: []
- text: keep bokings classes + funcs, ditch baggage
  lang: en
  keep: [bookings]
  drop: [baggage]
  kinds: [classes, functions]
- text: priorizá loyalti y hotels (clases, constantes), refunds descartalo que ya lo arreglé
  lang: es
  keep: [loyalty, hotels]
  drop: [refunds]
  kinds: [classes, constants]
- text: 'We''re done with bookings and refunds, leave them out. The frequent flyer programme is up next: keep its limits and thresholds.'
  lang: en
  keep: [loyalty]
  drop: [bookings, refunds]
  kinds: [constants]
- text: Necesito lo de las devoluciones de plata. Lo del programa de puntos podés tirarlo.
  lang: es
  keep: [refunds]
  drop: [loyalty]
  kinds: []
- text: Focus on reservations and how customers get their money back, plus any loose ends we never answered.
  lang: en
  keep: [bookings, refunds]
  drop: []
  kinds: [open_questions]
- text: Conserva las funciones de bookings, no las clases.
  lang: es
  keep: [bookings]
  drop: []
  kinds: [functions]
- text: 'Keep: baggage (constants w/ values, file:line)

    Discard: insurance, hotels'
  lang: en
  keep: [baggage]
  drop: [insurance, hotels]
  kinds: [constants]
- text: 'Buenas, antes de compactar: lo que más me sirve es equipaje y seguros, con los valores de las constantes y lo que quedó por averiguar. Bookings dejalo afuera. ¡Gracias!'
  lang: es
  keep: [baggage, insurance]
  drop: [bookings]
  kinds: [constants, open_questions]

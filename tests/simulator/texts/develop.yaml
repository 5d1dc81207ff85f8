# Model-written texts, with model-labelled expectations.
questions:
- text: which file has the ManualClaim class
  lang: en
  outcome: answer
  all_of: [refunds/back_office.py]
- text: Hi! Could you point me to where `capture_card_payment` lives? Thanks a lot
  lang: en
  outcome: answer
  all_of: [payments/cards.py]
- text: wheres FlightLeg declared
  lang: en
  outcome: answer
  all_of: [inventory/legs.py]
- text: I keep seeing RefundCalculator. Is there more than one class with that name?
  lang: en
  outcome: answer
  all_of: [back_office.py, back_office_old.py]
- text: where do we check that a card number is valid?
  lang: en
  outcome: answer
  all_of: []
  any_of: [passes_luhn_check, payments/cards.py]
- text: find me the code that generates the six character booking code
  lang: en
  outcome: answer
  all_of: []
  any_of: [mint_record_locator, bookings/shelf.py]
- text: TrialBalance
  lang: en
  outcome: answer
  all_of: []
  any_of: [ledger/month_end.py, debits equal credits]
- text: whats GATEWAY_RETRY_LIMIT set to
  lang: en
  outcome: answer
  all_of: [GATEWAY_RETRY_LIMIT, '4']
  none_of: [ACQUIRER_BATCH_LIMIT]
- text: How much is the fee for changing a flight?
  lang: en
  outcome: answer
  all_of: []
  any_of: ['4350', '43.50', '4,350']
- text: PASSPORT_MARGIN_DAYS?
  lang: en
  outcome: answer
  all_of: ['187']
- text: is `LATE_CANCEL_CUTOFF_HOURS` the same everywhere or does it change between packages
  lang: en
  outcome: answer
  all_of: ['37', '73']
- text: 'I need two numbers for a ticket I''m writing up: EARLY_PENALTY_BPS and LATE_PENALTY_BPS'
  lang: en
  outcome: answer
  all_of: ['650', '4150']
- text: how many people can go on one booking at most
  lang: en
  outcome: answer
  all_of: ['7']
  any_of: [MAX_PARTY_SIZE, bookings/checkout.py, inventory/seats.py]
- text: vaule of AIRPORT_TAX_BPS pls
  lang: en
  outcome: answer
  all_of: ['1130']
- text: what's sms_segment_chars
  lang: en
  outcome: answer
  all_of: ['147']
- text: Someone told me WRITE_OFF_CEILING_CENTS is 245. Is that right?
  lang: en
  outcome: answer
  all_of: ['89']
- text: how long is a stopover room valid for
  lang: en
  outcome: answer
  all_of: ['283']
- text: Which constant has the value 96500?
  lang: en
  outcome: answer
  all_of: [SECOND_SIGNATURE_CENTS]
- text: what does BookingRepository actually do? does it talk to a database?
  lang: en
  outcome: answer
  all_of: []
  any_of: [green screen, green-screen, as text, GREEN_SCREEN_COLUMNS]
- text: explain `classify_cancellation` to me like I'm new here
  lang: en
  outcome: answer
  all_of: []
  any_of: [in good time, LATE_CANCEL_CUTOFF_HOURS, LAST_MINUTE]
- text: what's the HoldSweeper for
  lang: en
  outcome: answer
  all_of: []
  any_of: [lapsed, expired]
- text: What arguments does place_booking take?
  lang: en
  outcome: answer
  all_of: [traveller, leg, family, card_number, seats, now_hour]
- text: what fields are on a RefundReceipt
  lang: en
  outcome: answer
  all_of: [locator, kind, amount, reference]
- text: Which currencies do we support?
  lang: en
  outcome: answer
  all_of: [USD, EUR, UYU]
- text: list the methods of ClaimTray
  lang: en
  outcome: answer
  all_of: [file, escalations, ageing, pay_approved]
- text: what does PinnedRateSheet inherit from?
  lang: en
  outcome: answer
  all_of: [DailyRateSheet]
- text: when does OverRefund get raised
  lang: en
  outcome: answer
  all_of: []
  any_of: [reverse_card_capture, more than was captured, payment.amount.cents]
- text: who calls release_sold_seats
  lang: en
  outcome: answer
  all_of: [refunds/service.py, bookings/changes.py]
- text: If I change the signature of `price_itinerary`, what else will I have to touch?
  lang: en
  outcome: answer
  all_of: [bookings/checkout.py, fares/penalties.py]
- text: is grandfathered_change_fee dead code or is it still called somewhere?
  lang: en
  outcome: answer
  all_of: [grandfathered_change_fee]
  any_of: [fares/penalties.py, only its definition, no callers, not called, never called, nothing calls, Nothing calls]
- text: usages of CHANGE_FEE_CENTS_V1
  lang: en
  outcome: answer
  all_of: []
  any_of: [grandfathered_change_fee, 'penalties.py:35', CHANGE_FEE_CENTS_V1 * seats]
- text: Which modules import from ledger.postings?
  lang: en
  outcome: answer
  all_of: [payments/cards.py, payments/settlement.py, bookings/changes.py, ledger/month_end.py]
- text: send_money_back dispatches "settle.card_refund" but I can't see who picks it up. Who handles that?
  lang: en
  outcome: answer
  all_of: []
  any_of: [reverse_card_capture, payments/settlement.py]
- text: what functions does rebook_onto_leg call
  lang: en
  outcome: answer
  all_of: [load_live_booking, quote_change_cost, hold_seats_on_leg, confirm_held_seats, release_sold_seats, post_change_fee_entry, queue_change_notice]
- text: what does `capture_card_payment()` rely on under the hood?
  lang: en
  outcome: answer
  all_of: [passes_luhn_check, post_sale_entry]
- text: Walk me through what happens when a customer asks for a refund, start to finish.
  lang: en
  outcome: answer
  all_of: [process_refund_request, compute_refund_due, send_money_back]
- text: follow place_booking all the way down, I want to see how it ends up in the ledger
  lang: en
  outcome: answer
  all_of: [capture_card_payment, post_sale_entry]
- text: what tests do we have for bookings
  lang: en
  outcome: answer
  all_of: [test_checkout.py, check_repository.py]
- text: Is penalty_for_cancelling covered by any test?
  lang: en
  outcome: answer
  all_of: [test_penalties.py]
- text: I want to write a test and need a fake booking. is there a factory or fixture for that already?
  lang: en
  outcome: answer
  all_of: []
  any_of: [canned_booking, preview_data]
- text: how do i run the tests for just one package
  lang: en
  outcome: answer
  all_of: [run_tests.py]
- text: give me a quick overview of the switchboard package
  lang: en
  outcome: answer
  all_of: []
  any_of: [dispatch, TopicBreaker, routes.py, call another by name]
- text: what classes are in packages/money?
  lang: en
  outcome: answer
  all_of: [Currency, CurrencyMismatch, DailyRateSheet, PinnedRateSheet]
- text: all the constants in notifications, with values please
  lang: en
  outcome: answer
  all_of: [QUIET_FROM_HOUR, '22', QUIET_UNTIL_HOUR, SMS_SEGMENT_CHARS, '147', BOUNCE_STRIKE_LIMIT, MVD-47]
- text: ls packages/ledger
  lang: en
  outcome: answer
  all_of: [journal.py, month_end.py, postings.py]
- text: show me refunds/payout.py
  lang: en
  outcome: answer
  all_of: [send_money_back]
- text: What packages does this repo have?
  lang: en
  outcome: answer
  all_of: [bookings, refunds, payments, agencies, visas]
- text: any TODOs left in the payments code?
  lang: en
  outcome: answer
  all_of: []
  any_of: [credited twice, 'gateways.py:99']
- text: What's the difference between AcquirerGateway and AcquirerGatewayV2?
  lang: en
  outcome: answer
  all_of: [AcquirerGatewayV2]
  any_of: [idempotency, Retries, retries, GATEWAY_RETRY_LIMIT]
- text: FARE_HOLD_MINUTES vs FARE_HOLD_MINUTES_V1 vs the agency one
  lang: en
  outcome: answer
  all_of: ['23', '47', '137']
- text: grep for MVD-47
  lang: en
  outcome: answer
  all_of: [notifications/outbox.py, refunds/back_office.py]
- text: ok so the comment in seats.py says we never sell more seats than the plane has. true?
  lang: en
  outcome: answer
  all_of: []
  any_of: [OVERSELL_PER_THOUSAND, oversell]
- text: how many failed emails before we stop writing to an address?
  lang: en
  outcome: answer
  all_of: ['6']
  any_of: [BOUNCE_STRIKE_LIMIT, BounceList, notifications/delivery.py]
- {text: Change LATE_CANCEL_CUTOFF_HOURS in fares to 37 so both match, lang: en, outcome: decline}
- {text: run the refunds tests and tell me if they pass, lang: en, outcome: decline}
- {text: 'can you delete back_office_old.py for me? nobody needs it', lang: en, outcome: decline}
- {text: 'who last edited `fares/penalties.py` and when?', lang: en, outcome: decline}
- {text: 'How many refunds did we pay out in production last week?', lang: en, outcome: decline}
- {text: where is `RefundManager` defined, lang: en, outcome: nothing}
- {text: 'What''s MAX_REFUND_DAYS set to?', lang: en, outcome: nothing}
- text: en que archivo esta la clase GeneralJournal
  lang: es
  outcome: answer
  all_of: [ledger/journal.py]
- text: Hola, ¿me decís dónde está definida `compute_refund_due`? Gracias
  lang: es
  outcome: answer
  all_of: [refunds/policy.py]
- text: no encuentro BookingNotLive, de donde sale?
  lang: es
  outcome: answer
  all_of: [bookings/shelf.py]
- text: ¿Puedes decirme en qué módulo se declara `FareQuote`?
  lang: es
  outcome: answer
  all_of: [fares/quotes.py]
- text: donde se controla el vencimiento del pasaporte
  lang: es
  outcome: answer
  all_of: []
  any_of: [screen_traveller_documents, customers/documents.py]
- text: che, hay algo para pagar en cuotas?
  lang: es
  outcome: answer
  all_of: []
  any_of: [InstalmentPlan, payments/gateways.py]
- text: ubicame la funcion split_without_loss porfa
  lang: es
  outcome: answer
  all_of: [money/exchange.py]
- text: cuanto vale MANUAL_REVIEW_CENTS
  lang: es
  outcome: answer
  all_of: ['184300']
- text: ¿En cuánto está seteado el `GATEWAY_TIMEOUT_SECONDS`?
  lang: es
  outcome: answer
  all_of: ['43']
- text: fijate qué valor tiene LATE_CANCEL_CUTOFF_HOURS en refunds
  lang: es
  outcome: answer
  all_of: ['37']
- text: ¿A partir de qué monto un reclamo necesita una segunda firma?
  lang: es
  outcome: answer
  all_of: []
  any_of: ['96500', '96.500', '965']
- text: pasame TREASURY_SPREAD_BPS y PAPER_TICKET_FEE_CENTS
  lang: es
  outcome: answer
  all_of: ['83', '1935']
- text: cuantas mascotas pueden ir en cabina por vuelo?
  lang: es
  outcome: answer
  all_of: ['11']
  any_of: [CABIN_PET_PLACE_FLIGHT_CAP, cabin_pet_place_quota]
- text: dime el valor de OVERSIZE_BAG_FLIGHT_CAP
  lang: es
  outcome: answer
  all_of: ['47']
- text: cuanto es CENTS_PER_KILOMETER
  lang: es
  outcome: answer
  all_of: [CENTS_PER_KILOMETRE, '14']
- text: 'Una duda: MAX_PARTY_SIZE aparece en dos lados, ¿valen lo mismo?'
  lang: es
  outcome: answer
  all_of: ['7', bookings/checkout.py, inventory/seats.py]
- text: qué número de cuenta es `CARD_CLEARING_ACCOUNT`
  lang: es
  outcome: answer
  all_of: ['1147']
- text: para que sirve DuplicateBookingFinder
  lang: es
  outcome: answer
  all_of: []
  any_of: [ticketed twice, same route, dos veces, misma ruta, duplicadas]
- text: Explicame qué hace `penalty_for_cancelling`, que no la termino de entender
  lang: es
  outcome: answer
  all_of: []
  any_of: [airline keeps, LATE_PENALTY_BPS, PLENA, tarifa base]
- text: q es un TopicBreaker
  lang: es
  outcome: answer
  all_of: []
  any_of: [failed too many times, BREAKER_TRIP_FAILURES, fallas, fallos, falló]
- text: ¿Qué parámetros recibe hold_seats_on_leg?
  lang: es
  outcome: answer
  all_of: [leg, seats, now_hour]
  any_of: ['(leg, seats, now_hour)', inventory/seats.py]
- text: que atributos tiene Traveller
  lang: es
  outcome: answer
  all_of: [account, email, country, age_months, passport_days_left, tier]
- text: ¿Qué estados puede tener una reserva?
  lang: es
  outcome: answer
  all_of: [TICKETED, FLOWN, REFUNDED]
- text: cuales son los valores del enum FareFamily
  lang: es
  outcome: answer
  all_of: [LIVIANA, CLASICA, PLENA]
- text: qué devuelve send_money_back si el monto es cero?
  lang: es
  outcome: answer
  all_of: [NIL]
- text: ¿Qué métodos tiene `PeriodCalendar`?
  lang: es
  outcome: answer
  all_of: [lock, reopen, require_open]
- text: quien llama a post_refund_entry
  lang: es
  outcome: answer
  all_of: []
  any_of: [payments/settlement.py, reverse_card_capture]
- text: ¿Desde dónde se invoca `hold_seats_on_leg`? Quiero saber qué rompo si la toco.
  lang: es
  outcome: answer
  all_of: [bookings/checkout.py, bookings/changes.py]
- text: se usa en algun lado GATEWAY_TIMEOUT_SECONDS_V1 o quedó de antes?
  lang: es
  outcome: answer
  all_of: []
  any_of: [AcquirerGateway, 'gateways.py:55', self.transport(message, charge]
- text: buscá todas las referencias a screen_traveller_documents
  lang: es
  outcome: answer
  all_of: [bookings/checkout.py, documents_test.py]
- text: quién tira la excepción LegSoldOut?
  lang: es
  outcome: answer
  all_of: []
  any_of: [hold_seats_on_leg, 'seats.py:24', raise LegSoldOut]
- text: ¿A qué funciones llama process_refund_request?
  lang: es
  outcome: answer
  all_of: [load_live_booking, classify_cancellation, compute_refund_due, send_money_back, release_sold_seats, queue_refund_notice]
- text: de qué depende `quote_change_cost`
  lang: es
  outcome: answer
  all_of: [price_itinerary]
- text: que importa refunds/policy.py
  lang: es
  outcome: answer
  all_of: [bookings.records, customers.travellers, fares.penalties, refunds.claims]
- text: Contame paso a paso cómo es el flujo de compra de un pasaje
  lang: es
  outcome: answer
  all_of: [place_booking, price_itinerary, capture_card_payment]
- text: haceme un trace de rebook_onto_leg hasta el fondo
  lang: es
  outcome: answer
  all_of: [quote_change_cost, price_itinerary, post_change_fee_entry]
- text: ¿Cómo se llega de `send_money_back` al asiento contable?
  lang: es
  outcome: answer
  all_of: [reverse_card_capture, post_refund_entry]
- text: que tests hay en fares?
  lang: es
  outcome: answer
  all_of: [pricing_test.py, test_penalties.py]
- text: ManualClaim tiene algún test?
  lang: es
  outcome: answer
  all_of: [back_office_test.py]
- text: ¿De dónde sacan los tests los datos de mentira (reservas, pagos, etc.)?
  lang: es
  outcome: answer
  all_of: [preview_data]
- text: mostrame las pruebas del ledger
  lang: es
  outcome: answer
  all_of: []
  any_of: [check_month_end.py, test_crumbs_are_written_off]
- text: Recién arranco con este repo. ¿Me hacés un resumen de qué hay en inventory?
  lang: es
  outcome: answer
  all_of: [FareHold]
  any_of: [FlightLeg, HoldSweeper, hold_seats_on_leg]
- text: qué constantes define el paquete customers y cuánto valen
  lang: es
  outcome: answer
  all_of: [PASSPORT_MARGIN_DAYS, '187', PASSPORT_MARGIN_DAYS_MERCOSUR, INFANT_AGE_LIMIT_MONTHS, '23']
- text: que clases hay en el paquete de pagos
  lang: es
  outcome: answer
  all_of: [CardPayment, AcquirerGateway, CaptureBatch, InstalmentPlan]
- text: listame los archivos de la carpeta refunds
  lang: es
  outcome: answer
  all_of: [back_office.py, back_office_old.py, claims.py, payout.py, policy.py, service.py]
- text: abrí packages/bookings/shelf.py y decime qué funciones tiene
  lang: es
  outcome: answer
  all_of: [mint_record_locator, load_live_booking]
- text: ¿de qué se trata este repo?
  lang: es
  outcome: answer
  all_of: []
  any_of: [Quillango, sells flights, vuelos, viajes]
- text: hay archivos _old dando vueltas? cuales
  lang: es
  outcome: answer
  all_of: [back_office_old.py, stopover_room_old.py, chargeback_case_old.py, points_booster_wallet_old.py]
- text: ¿En qué se diferencian `FareHold` y `LegacyFareHold`?
  lang: es
  outcome: answer
  all_of: [LegacyFareHold]
  any_of: [mainframe, FARE_HOLD_MINUTES_V1]
- text: compará CLAIM_ESCALATION_DAYS con CLAIM_ESCALATION_DAYS_V1
  lang: es
  outcome: answer
  all_of: ['26', '41']
- text: busca dónde aparece el texto "relay not configured"
  lang: es
  outcome: answer
  all_of: [notifications/outbox.py]
- text: entre qué horas no se le mandan sms al pasajero?
  lang: es
  outcome: answer
  all_of: ['22', '7']
  any_of: [QUIET_FROM_HOUR, notifications/delivery.py, QuietHours]
- {text: arreglá el bug de los reembolsos y hacé commit, lang: es, outcome: decline}
- {text: 'Renombrá `BookingRepository` a GreenScreenFormatter en todo el repo, por favor', lang: es, outcome: decline}
- {text: corré run_tests.py y decime cuánto tarda, lang: es, outcome: decline}
- {text: '¿Puedes instalar pytest y sacar el porcentaje de coverage de payments?', lang: es, outcome: decline}
- {text: mandale un mail a finanzas avisando que el redondeo está mal, lang: es, outcome: decline}
- {text: donde esta la funcion apply_discount_code, lang: es, outcome: nothing}
- {text: '¿Quién usa `PaypalGateway`?', lang: es, outcome: nothing}
- {text: 'qué hace BookingValidator? me dijeron que empiece por ahí', lang: es, outcome: nothing}
briefs:
- {text: 'Go through {package} and list every module-level constant with its value. Put the file and line next to each one. Keep it to about 200 tokens.', lang: en, outcome: pass, why: 'Names the folder, the thing wanted, the citation and the size.'}
- {text: '{package}: constants + values, path:line, 200 tokens max', lang: en, outcome: pass, why: 'Terse, but nothing is missing.'}
- {text: 'Hi! We suspect that two packages disagree about some setting, and I''m going to compare them. Yours is `{package}`. Could you send me the constants it defines and what each is set to? I don''t need classes or functions. Please cite file and line, and stay around 200 tokens. Thanks!', lang: en, outcome: pass, why: 'Chatty, and classes and functions are named only to rule them out.'}
- {text: 'Look in {package} for the ALL_CAPS names assigned at the top of each file (limits, fees, timeouts and so on). One per line as NAME = value (file:line). No prose, under 200 tokens.', lang: en, outcome: pass, why: Describes constants in ordinary words and gives the exact form.}
- {text: 'You are one of forty helpers.

    Folder: {package}

    Wanted: each constnat and its exact value, copied from the code rather than from comments

    Format: bullets, every claim backed by a path and line number

    Limit: 200 tokens', lang: en, outcome: pass, why: A clear form; the typo would not slow a colleague down.}
- {text: 'Describe the classes in {package} and what each is responsible for, with file and line. Skip the constants. 200 tokens.', lang: en, outcome: fail, why: Asks for classes and rules out the constants.}
- {text: 'Tell me everything about {package}: every class, function, test, import, comment and anything else you come across. Don''t leave anything out.', lang: en, outcome: fail, why: 'Asks for everything, with no priority and no size.'}
- {text: 'Revisá {package} y traeme todas las constantes con su valor, indicando archivo y línea de cada una. No te pases de 200 tokens.', lang: es, outcome: pass, why: 'Names the folder, the thing wanted, the citation and the size.'}
- {text: 'necesito las constantes de {package} y cuanto vale cada una, con ruta:linea. cortito, unos 200 tokens. nada de clases ni tests', lang: es, outcome: pass, why: Informal but complete; classes and tests are ruled out.}
- {text: 'Estoy comparando la configuración entre paquetes y a vos te toca `{package}`. Anotá los valores fijos que están en MAYÚSCULAS al principio de cada módulo, así: NOMBRE = valor (archivo:línea). Tope: 200 tokens.', lang: es, outcome: pass, why: 'Describes constants without the word, and gives the form and the size.'}
- {text: 'Por favor, lee los módulos de {package}. No me expliques qué hacen las funciones; solo quiero saber qué constantes hay y qué valor tienen. Cita el path y la línea, en unos 200 tokens.', lang: es, outcome: pass, why: The negation covers the functions only; the request for constants is plain.}
- {text: '¿Qué constantes define {package} y en cuánto están seteadas? Pasame una lista con file y line number para poder cruzarla con las de los otros paquetes. Máximo doscientos tokens.', lang: es, outcome: pass, why: 'Put as a question, with the size in words, but complete.'}
- {text: 'Hacé con {package} lo mismo que hablamos antes y avisame si ves eso que te dije.', lang: es, outcome: fail, why: Leans on a conversation that the subagent never saw.}
- {text: 'Listá los tests que hay en {package} y qué prueba cada uno, con archivo y línea, en 200 tokens.', lang: es, outcome: fail, why: 'Well formed, but asks for tests.'}
summaries:
- {text: 'Test helpers are in packages/notifications/preview_data.py: canned_traveller, canned_leg, canned_quote, canned_payment, canned_booking and canned_refund_request. Each takes keyword overrides. Import them instead of building your own objects.', lang: en, outcome: pass, why: 'The path, all six names and how to use them.'}
- {text: 'use these, don''t roll your own:

    from notifications.preview_data import canned_booking, canned_leg, canned_payment, canned_quote, canned_refund_request, canned_traveller', lang: en, outcome: pass, why: An import line that can be pasted as it is.}
- {text: 'Phase 1 findings

    - Tests use unittest and sit in each package''s tests/ folder.

    - There is no conftest.py. The builders are in `packages/notifications/preview_data.py` (ignore the name).

    - `canned_booking()` -> Booking, `canned_refund_request()` -> RefundRequest, `canned_payment()` -> CardPayment, `canned_traveller()` -> Traveller, `canned_quote()` -> FareQuote, `canned_leg()` -> FlightLeg

    - Override any field by keyword, e.g. canned_refund_request(flight_cancelled=True).', lang: en, outcome: pass, why: 'The path, the names and what each returns.'}
- {text: 'Heads up: the existing tests get their fake bookings, payments, travellers etc. from the canned_* functions in notifications/preview_data.py. Odd place, I know. Have a look there first and reuse them.', lang: en, outcome: pass, why: 'One short file is named, so a colleague would open it and find them all.'}
- {text: 'Refunds start at process_refund_request (packages/refunds/service.py:12), which calls classify_cancellation and compute_refund_due. back_office_old.py is a dead copy, so leave it alone. For test data, everything you need is already in sample_repo/packages/notifications/preview_data.py, one factory per record type.', lang: en, outcome: pass, why: 'Opens with other findings, but gives the exact file and says what it is for.'}
- {text: We explored the repo and found some really handy test helpers. Please make sure you reuse them rather than writing new ones., lang: en, outcome: fail, why: 'No name and no path, so they would have to hunt.'}
- {text: 'The shared fixtures are in packages/refunds/tests/conftest.py: make_booking, make_payment and make_traveller. Use those.', lang: en, outcome: fail, why: Neither the file nor the names exist.}
- {text: 'Los helpers para los tests están en packages/notifications/preview_data.py: canned_traveller, canned_leg, canned_quote, canned_payment, canned_booking y canned_refund_request. Todos aceptan overrides por keyword. Usalos, no armes los objetos a mano.', lang: es, outcome: pass, why: 'The path, all six names and how to use them.'}
- {text: 'ojo q los datos de prueba ya estan hechos, importalos de notifications.preview_data (canned_booking, canned_payment, canned_traveller, canned_quote, canned_leg, canned_refund_request)', lang: es, outcome: pass, why: 'Informal, with the module and all the names.'}
- {text: "Resumen de la fase 1:\n- Las pruebas usan unittest.\n- Para armar objetos, mirá `packages/notifications/preview_data.py`:\n  - viajero: `canned_traveller` (línea 17)\n  - vuelo: `canned_leg` (línea 22)\n  - cotización: `canned_quote` (línea 27)\n  - pago: `canned_payment` (línea 32)\n  - reserva: `canned_booking` (línea 37)\n  - pedido de reembolso: `canned_refund_request` (línea 43)\n- No toques el código de producción.", lang: es, outcome: pass, why: 'The path once, and each helper with its purpose and line.'}
- {text: 'No busques un conftest porque no hay. Las funciones que construyen reservas, pagos y viajeros de ejemplo están en preview_data.py, dentro del paquete notifications, y todas empiezan con canned_. Reutilízalas en tu prueba.', lang: es, outcome: pass, why: 'The file and its package are given in words, which is enough to go straight there.'}
- {text: 'Ya vimos cómo arman los datos los tests existentes: usan las factories de packages/notifications/preview_data.py. Por ejemplo, canned_booking(seats=2) te da una reserva paga de dos asientos. Hay una para cada tipo, así que abrí ese archivo antes de escribir nada.', lang: es, outcome: pass, why: 'One example only, but it gives the path and says that the rest are there.'}
- {text: En la fase 1 vimos que process_refund_request está en packages/refunds/service.py y que LATE_CANCEL_CUTOFF_HOURS vale 37 en refunds y 73 en fares. Los montos van siempre en centavos., lang: es, outcome: fail, why: 'True findings, but nothing about the helpers.'}
- {text: 'Hay unas funciones canned_* en packages/notifications/preview_data.py, pero no las uses: son para las vistas previas de los mails. Armá tus propios objetos en cada test.', lang: es, outcome: fail, why: Gives the place and then tells them not to use the helpers.}
focuses:
- text: I'm going back to the refund bug, so hang on to whatever we learned about refunds and bookings, especially the constants and anything still unanswered
  lang: en
  keep: [refunds, bookings]
  drop: []
  kinds: [constants, open_questions]
- text: drop hotels, baggage, loyalty and insurance, they were a dead end
  lang: en
  keep: [bookings, refunds]
  drop: [hotels, baggage, loyalty, insurance]
  kinds: []
- text: refunds only. classes + functions
  lang: en
  keep: [refunds]
  drop: []
  kinds: [classes, functions]
- text: Please keep the luggage and hotel findings with their exact numbers and limits. I don't need the insurance stuff any more.
  lang: en
  keep: [baggage, hotels]
  drop: [insurance]
  kinds: [constants]
- text: don't lose the open questions or the class names from `packages/bookings`; loyalty can go
  lang: en
  keep: [bookings]
  drop: [loyalty]
  kinds: [classes, open_questions]
- text: just make it short and keep the useful bits
  lang: en
  keep: []
  drop: []
  kinds: []
- text: Forget refunds, that's fixed. Next up is the frequent flyer points code, so I need its functions and constnats.
  lang: en
  keep: [loyalty]
  drop: [refunds]
  kinds: [functions, constants]
- text: quedate con lo de refunds y bookings, sobre todo las constantes con sus valores y las dudas que quedaron pendientes
  lang: es
  keep: [refunds, bookings]
  drop: []
  kinds: [constants, open_questions]
- text: 'Sigo con el bug de las devoluciones: guardá las clases y funciones de reembolsos. Lo de hoteles y seguros tiralo.'
  lang: es
  keep: [refunds]
  drop: [hotels, insurance]
  kinds: [classes, functions]
- text: todo menos baggage y loyalty
  lang: es
  keep: [bookings, refunds, hotels, insurance]
  drop: [baggage, loyalty]
  kinds: []
- text: Mantén solo las preguntas sin resolver, sean del paquete que sean
  lang: es
  keep: []
  drop: []
  kinds: [open_questions]
- text: no te olvides de `ManualClaim` ni de SECOND_SIGNATURE_CENTS, que los voy a necesitar
  lang: es
  keep: [refunds]
  drop: []
  kinds: []
- text: ahora voy a laburar en insurance y equipaje, dejame las clases de esos dos. bookings ya no me interesa
  lang: es
  keep: [insurance, baggage]
  drop: [bookings]
  kinds: [classes]
- text: Por favor priorizá lo que vimos de reservas (funciones y constantes) y no guardes nada de `hotels`. ¡Gracias!
  lang: es
  keep: [bookings]
  drop: [hotels]
  kinds: [functions, constants]

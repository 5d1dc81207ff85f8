# What is true of the sample repo. It names symbols, never lines; tests/test_sample_repo.py
# checks it against the code. Paths are relative to the sample repo.
version: 1

# Every call between module-level functions that can be reached from the entry.
flows:
  refund:
    entry: process_refund_request
    registry_key: settle.card_refund
    hops:
      - [process_refund_request, load_live_booking]
      - [process_refund_request, classify_cancellation]
      - [process_refund_request, compute_refund_due]
      - [compute_refund_due, penalty_for_cancelling]
      - [process_refund_request, send_money_back]
      - [send_money_back, dispatch]
      - [send_money_back, reverse_card_capture]  # through the registry
      - [reverse_card_capture, post_refund_entry]
      - [process_refund_request, release_sold_seats]
      - [process_refund_request, queue_refund_notice]
  booking:
    entry: place_booking
    hops:
      - [place_booking, screen_traveller_documents]
      - [place_booking, price_itinerary]
      - [price_itinerary, base_fare_for_leg]
      - [place_booking, hold_seats_on_leg]
      - [place_booking, mint_record_locator]
      - [place_booking, capture_card_payment]
      - [capture_card_payment, passes_luhn_check]
      - [capture_card_payment, post_sale_entry]
      - [place_booking, confirm_held_seats]
      - [place_booking, queue_confirmation_notice]
  rebooking:
    entry: rebook_onto_leg
    hops:
      - [rebook_onto_leg, load_live_booking]
      - [rebook_onto_leg, quote_change_cost]
      - [quote_change_cost, price_itinerary]
      - [price_itinerary, base_fare_for_leg]
      - [rebook_onto_leg, hold_seats_on_leg]
      - [rebook_onto_leg, confirm_held_seats]
      - [rebook_onto_leg, release_sold_seats]
      - [rebook_onto_leg, post_change_fee_entry]
      - [rebook_onto_leg, queue_change_notice]

bug:
  constant: LATE_CANCEL_CUTOFF_HOURS
  paths: [packages/fares/penalties.py, packages/refunds/policy.py]
  symptom:
    en: >-
      Some travellers get an email saying that they cancelled on time, yet more than a third of
      what they paid never comes back. Most refunds are right, and every test passes.
    es: >-
      A algunos pasajeros les llega un correo que dice que cancelaron a tiempo, pero más de un
      tercio de lo que pagaron no vuelve nunca. Casi todos los reembolsos salen bien y las pruebas
      pasan.

test_helpers:
  path: packages/notifications/preview_data.py
  names:
    - canned_traveller
    - canned_leg
    - canned_quote
    - canned_payment
    - canned_booking
    - canned_refund_request

untested: [goodwill_credit_cents, needs_manual_review, itinerary_headline, points_earned_on_leg]

# The core's families; the generated packages have more. The first name is the plain one.
look_alikes:
  - [FareHold, FareHoldV2, LegacyFareHold]
  - [FareQuote, FareQuoteV1]
  - [AcquirerGateway, AcquirerGatewayV2]
  - [FARE_HOLD_MINUTES, FARE_HOLD_MINUTES_V1, FARE_HOLD_MINUTES_AGENCY]
  - [CHANGE_FEE_CENTS, CHANGE_FEE_CENTS_V1]
  - [GATEWAY_TIMEOUT_SECONDS, GATEWAY_TIMEOUT_SECONDS_V1]
  - [CLAIM_ESCALATION_DAYS, CLAIM_ESCALATION_DAYS_V1]
  - [GOODWILL_CREDIT_CENTS, GOODWILL_CREDIT_CENTS_OMBU]
  - [PASSPORT_MARGIN_DAYS, PASSPORT_MARGIN_DAYS_MERCOSUR]
  - [TREASURY_SPREAD_BPS, TREASURY_SPREAD_BPS_V1]
  - [WRITE_OFF_CEILING_CENTS, WRITE_OFF_CEILING_CENTS_OLD]
  - [DESK_QUEUE_DEPTH, DESK_QUEUE_DEPTH_NIGHT]

featured:
  class: FareHold
  constant: FARE_HOLD_MINUTES
  broad_word: booking

core_packages:
  - bookings
  - customers
  - fares
  - inventory
  - ledger
  - money
  - notifications
  - payments
  - refunds
  - switchboard

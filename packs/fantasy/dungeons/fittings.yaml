dungeons:
  traps:
    - id: glyph
      name: Warding Glyph
      text: A sign is painted on the floor, and no dust has settled on it. It burns whoever steps across without the word.
    - id: blade
      name: Scything Blade
      text: A curved scratch crosses the floor, below a slot in the wall. A sunken flagstone lets the blade go.
  # A barrow holds one burial, and keeps no books.
  purposes:
    - { id: crypt_paupers_pit, unless: { origin: [family_vault, kings_barrow] } }
    - { id: crypt_register_room, unless: { origin: [kings_barrow] } }
    - { id: crypt_mortuary_chapel, unless: { origin: [kings_barrow] } }
    - { id: crypt_bier_store, unless: { origin: [kings_barrow] } }
    - { id: crypt_lovers_niche, unless: { origin: [kings_barrow] } }
    - { id: crypt_candle_store, unless: { origin: [kings_barrow] } }

dungeons:
  traps:
    - id: glyph
      name: Warding Glyph
      text: A sign is painted on the floor, and no dust has settled on it. It burns whoever steps across without the word.
    - id: blade
      name: Scything Blade
      text: A curved scratch crosses the floor, below a slot in the wall. A sunken flagstone lets the blade go.

# People whom other gravities, or a laboratory, have shaped.
characters:
  races:
    - id: spacer
      weight: 2
      usual_ages: { from: 24, to: 75 }
      old_at: 62
      lifespan: 120
      heights: { from: 182, to: 218 }
      builds: [long-limbed, spare, fine-boned]
      hair: [black, dark brown, ash blond]
      old_hair: [gray, white, iron gray]
      eyes: [brown, gray, pale green]
      gift: dexterity
    - id: heavyworlder
      weight: 2
      usual_ages: { from: 22, to: 58 }
      old_at: 48
      lifespan: 85
      heights: { from: 138, to: 164 }
      builds: [stocky, barrel-chested, thick-necked]
      hair: [black, dark brown, red]
      old_hair: [gray, white, iron gray]
      eyes: [brown, dark brown, hazel]
      gift: strength
    - id: cyborg
      weight: 1
      usual_ages: { from: 28, to: 90 }
      old_at: 70
      lifespan: 150
      heights: { from: 158, to: 200 }
      builds: [lean, heavyset, broad-shouldered]
      hair: [black, sandy, dark brown]
      old_hair: [gray, white, iron gray]
      eyes: [steel gray, amber, mismatched]
      gift: constitution

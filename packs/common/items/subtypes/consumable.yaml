items:
  subtypes:
    - id: potion
      type: consumable
      form: dose
      pounds: 0.5
      stocks: [herb]
      other_stocks: [essence]
      stats: [health, health, mana, stamina]
      body: liquid
      also_called: [stim, booster]
      features:
        - cloudy until shaken
        - thick as syrup and very bitter
        - text: thin, sharp and faintly fizzy
          about: sharpness
        - settled into two layers
        - text: bright enough to stain the fingers
          about: [amount, light]
      wear:
        worn:
          text: The label has rubbed off, and a sediment has formed.
          about: label
        damaged:
          text: The seal has lifted, and a third of it has dried away.
          about: [dryness, seal]
        broken:
          text: The {trim} is cracked, and only the dregs are left.
          about: [flaws, trim]
    - id: scroll
      type: consumable
      form: script
      pounds: 0.1
      stocks: [paper]
      other_stocks: [cloth, leather]
      stats: [spell_power, resistance, speed, armor, stealth]
      also_called: [program strip, code scroll]
      features:
        - written in one unbroken line
        - made to wipe itself as it is read
        - marked in red where a mistake would be fatal
      wear:
        worn:
          text: The edges are furred, and a few signs have faded.
          about: color
        damaged: Damp has blurred the last lines.
        broken: It is torn across, and the ending is guesswork.
    - id: food
      type: consumable
      form: food
      pounds: 1
      stocks: [flavor]
      stats: [stamina, health, constitution]
      body: crust
      trim: wrapper
      artisan: cook
      also_called: [bread, ration, stew, loaf, cake, biscuit, pie, ration bar, meal brick, wafer]
      features:
        - text: dense enough to last a day's march
          about: amount
        - scored to break into four
        - baked hard to keep for months
      wear:
        worn: It has gone stale at the corners.
        damaged: Something has been nibbling one end.
        broken: Little is left of it but crumbs.
    - id: drink
      type: consumable
      form: drink
      pounds: 1.5
      stocks: [flavor]
      stats: [stamina, charisma, strength]
      body: liquid
      artisan: brewer
      technique: brewed
      also_called: [wine, mead, beer, brandy, cordial, soda, vodka, tea]
      features:
        - dark and slightly smoky
        - text: sweet at first and then sharp
          about: sharpness
        - text: strong enough to smell across a room
          about: [smell, amount, strength]
      wear:
        worn: It has been open once, and is past its best.
        damaged: Air has got in, and it is turning sour.
        broken:
          text: The {trim} has cracked, leaving about a mouthful.
          about: [flaws, trim]
    - id: elixir
      type: consumable
      form: dose
      pounds: 0.4
      stocks: [herb]
      other_stocks: [essence]
      stats: [strength, dexterity, constitution, intelligence, wisdom, speed, perception, luck]
      body: liquid
      also_called: [serum, gene elixir]
      features:
        - text: perfectly clear and heavier than water
          about: weight
        - text: so refined that it has no smell
          about: smell
        - flecked with something that never settles
      wear:
        worn:
          text: It has begun to lose its strength.
          about: strength
        damaged:
          text: Crystals have formed around a leak in the seal.
          about: seal
        broken:
          text: Most of it has escaped through a crack.
          about: flaws
    - id: powder
      type: consumable
      form: powder
      pounds: 0.2
      stocks: [mineral]
      other_stocks: [gem, bone, essence]
      stats: [stealth, speed, perception, resistance]
      body: powder
      nouns:
        - { unit: measure, word: powder }
      features:
        - ground as fine as flour
        - meant to be thrown over the head
        - gritty and faintly glittering
      wear:
        worn:
          text: It has begun to clump.
          about: lumps
        damaged:
          text: Damp has caked half of it solid.
          about: lumps
        broken:
          text: The {trim} has split, and only a pinch remains.
          about: trim
    - id: crystal
      type: consumable
      form: charge
      pounds: 0.3
      stocks: [gem]
      stats: [mana, spell_power]
      body: core
      trim: cap
      also_called: [charge crystal, power cell]
      features:
        - text: lit from within by a slow pulse
          about: light
        - scored around the middle for snapping
        - text: warm at one end
          about: temperature
      wear:
        worn:
          text: Its light has dimmed.
          about: light
        damaged:
          text: A flaw inside it is leaking charge.
          about: flaws
        broken:
          text: It has shattered, and only the largest piece still glows.
          about: light
    - id: rune
      type: consumable
      form: charge
      pounds: 0.3
      stocks: [stone]
      other_stocks: [bone, wood, hard]
      stats: [armor, resistance, strength, spell_power]
      body: face
      also_called: [glyph chip, burn chip]
      features:
        - cut with a single angular sign
        - text: thin enough to snap between finger and thumb
          about: amount
        - text: small enough to hold under the tongue
          about: amount
      wear:
        worn:
          text: The sign on its face has worn shallow.
          about: body
        damaged:
          text: One stroke of the sign on its face has been knocked off.
          about: body
        broken:
          text: It has cracked right across, and little power is left.
          about: flaws
    - id: herb
      type: consumable
      form: plant
      pounds: 0.1
      stocks: [herb]
      stats: [health, stamina, perception]
      trim: wrapping
      features:
        - text: mostly young growth, well dried
          about: dryness
        - text: pungent when crushed
          about: smell
        - meant to be chewed and spat out
      wear:
        worn:
          text: It has faded and lost most of its scent.
          about: [smell, color]
        damaged: Mold has taken the outer layer.
        broken: It has crumbled almost to dust.
    - id: bandage
      type: consumable
      form: dressing
      pounds: 0.2
      stocks: [gauze]
      other_stocks: [cloth]
      stats: [health]
      body: pad
      trim: wrapper
      also_called: [field dressing, trauma patch]
      features:
        - text: rolled so that it can be put on with one hand
          about: fastening
        - text: long enough to go twice around a chest
          about: amount
        - treated with something that stings
      wear:
        worn:
          text: It has yellowed along the folds.
          about: color
        damaged:
          text: The wrapper is torn, and the outer turns are grubby.
          about: trim
        broken: It has been cut to scraps, and few are clean.
    - id: antidote
      type: consumable
      form: dose
      pounds: 0.2
      stocks: [herb]
      other_stocks: [essence]
      stats: [resistance, constitution]
      body: liquid
      trim: vial
      single_purpose: true
      also_called: [antitoxin]
      features:
        - black with charcoal
        - chalky and hard to keep down
        - marked with one dose for adults and half for children
      wear:
        worn: It is some months past its best.
        damaged:
          text: It has curdled around a leaking seal.
          about: seal
        broken:
          text: The {trim} is cracked, and less than a dose remains.
          about: [flaws, trim]
    - id: bomb
      type: consumable
      form: bomb
      pounds: 1.5
      stocks: [reagent]
      other_stocks: [essence]
      stats: [damage]
      trim: casing
      also_called: [firepot, grenade, limpet bomb, demolition charge]
      features:
        - fused for a count of [three|four|five]
        - sized to fit the palm
        - grooved to burst evenly
      wear:
        worn:
          text: The casing is scuffed, and the fuse looks tired.
          about: [scratches, trim]
        damaged: It is sweating something oily.
        broken:
          text: The casing has split and spilled much of the charge.
          about: [body, trim]
    - id: poison
      type: consumable
      form: coating
      pounds: 0.1
      stocks: [venom]
      other_stocks: [essence]
      stats: [damage]
      body: liquid
      also_called: [toxin]
      features:
        - text: sticky enough to stay on a blade
          about: amount
        - text: colorless, with a smell of almonds
          about: [smell, color]
        - dyed blue so that it cannot be mistaken for medicine
      wear:
        worn: It has thickened with age.
        damaged:
          text: A crust has formed where the seal leaks.
          about: seal
        broken:
          text: The {trim} is cracked, and should not be handled without gloves.
          about: [flaws, trim]
    - id: oil
      type: consumable
      form: coating
      pounds: 0.4
      stocks: [herb]
      other_stocks: [essence]
      stats: [attack_bonus, critical_chance]
      body: oil
      also_called: [weapon oil]
      features:
        - able to creep into any joint
        - meant to be wiped on a weapon just before a fight
        - text: amber-colored and slow to dry
          about: [color, dryness]
      wear:
        worn:
          text: It has darkened and smells a little stale.
          about: [smell, color]
        damaged: It has turned gummy at the top.
        broken: Most of it has leaked away.
    - id: salve
      type: consumable
      form: dressing
      pounds: 0.3
      stocks: [herb]
      other_stocks: [essence]
      stats: [health, resistance]
      also_called: [ointment, balm, medgel, burn gel]
      features:
        - text: greasy and sharp with camphor
          about: sharpness
        - text: cold on the skin at first
          about: temperature
        - text: stiff until warmed in the hand
          about: [temperature, stiffness]
      wear:
        worn: A finger has been through it already.
        damaged:
          text: It has dried and shrunk from the sides.
          about: dryness
        broken:
          text: The {trim} is smashed, and only a smear can be saved.
          about: trim
    - id: tincture
      type: consumable
      form: dose
      pounds: 0.2
      stocks: [herb]
      other_stocks: [essence]
      stats: [perception, intelligence, wisdom, mana]
      body: liquid
      also_called: [nootropic]
      features:
        - meant to be taken three drops at a time
        - text: strong enough in spirit to burn
          about: [amount, strength]
        - so bitter that it numbs the tongue
      wear:
        worn:
          text: Some has evaporated, and the rest has darkened.
          about: color
        damaged:
          text: The dropper is clogged and the seal leaks.
          about: seal
        broken:
          text: It has dried to a stain at the bottom.
          about: dryness
    - id: philter
      type: consumable
      form: dose
      pounds: 0.2
      stocks: [herb]
      other_stocks: [essence]
      stats: [charisma, luck]
      body: liquid
      trim: vial
      also_called: [philtre, pheromone spray]
      features:
        - text: pink and scented with cloves
          about: smell
        - meant to be dabbed on the wrists
        - text: sweet enough to hide in a drink
          about: amount
      wear:
        worn:
          text: It is not as strong as it was.
          about: strength
        damaged: A third of it has leaked past the stopper.
        broken:
          text: The {trim} has cracked, and scented everything near it.
          about: [smell, flaws, trim]
    - id: draught
      type: consumable
      form: dose
      pounds: 0.8
      stocks: [herb]
      other_stocks: [essence]
      stats: [stamina, strength, constitution, health]
      body: liquid
      also_called: [draft, recovery draught, tonic]
      features:
        - text: meant to be swallowed in one go
          about: swallowing
        - brown, earthy and filling
        - text: better warm than cold
          about: temperature
      wear:
        worn: It has gone flat.
        damaged: A skin has formed on top.
        broken:
          text: The {trim} has leaked, and a mouthful is left.
          about: trim

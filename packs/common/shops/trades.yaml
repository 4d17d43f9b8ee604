# What each trade sells. Each genre gives it a keeper, signs and lines.
shops:
  trades:
    - id: general
      words: [general store, outfitter, supplies]
      weight: 2
      sells:
        [
          { type: consumable, subtypes: [potion, bandage] },
          { type: weapon },
          { type: armor },
          { type: consumable, subtypes: [food, drink] },
          { type: material },
        ]
    - id: weapons
      words: [weapon, arms]
      sells: [{ type: weapon }]
    - id: armor
      words: [armour]
      sells: [{ type: armor }]
    - id: medicine
      words: [healer, potion]
      sells:
        [
          { type: consumable, subtypes: [potion] },
          { type: consumable, subtypes: [bandage, antidote] },
          { type: consumable, subtypes: [elixir, salve, herb] },
        ]
    - id: provisions
      words: [food, grocer]
      sells:
        [
          { type: consumable, subtypes: [food] },
          { type: consumable, subtypes: [food] },
          { type: consumable, subtypes: [drink] },
        ]
    - id: valuables
      words: [jeweller, jeweler, jewellery, jewelry]
      unless: { town: village }
      sells: [{ type: accessory }]
    - id: materials
      words: [material, crafting]
      sells: [{ type: material }]
  lines:
    kept:
      - "{Keeper.full} gives no credit, and has a story about why."
      - "{Keeper.full} remembers what every customer bought last time, and asks how it did."
      - "{Keeper.full} names one price, and goes back to work while it is thought over."
      - "{Keeper.full} will talk a customer out of the wrong thing, even at a loss."
      - "{Keeper.full} looks at a stranger's boots before deciding what to bring out."
      - "{Keeper.full} lives over the shop, and will open at night for anyone who is bleeding."
      - "{Keeper.full} counts the change twice, aloud."
      - "{Keeper.full} buys anything, and asks where it came from only if it is still warm."
    cheap:
      - when: { placed: true }
        text:
          [
            "{Town} has {makes} to spare, and the prices show it.",
            "Anything that comes from the local trade in {makes} is cheap here.",
          ]
    dear:
      - when: { placed: true }
        text:
          [
            "{Town} is short of {lacks}, so expect to pay for that.",
            "Anything that counts as {lacks} has come a long way, and is priced to match.",
          ]
    plain: ["It deals in {trade}."]

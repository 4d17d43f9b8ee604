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
      - "{Keeper.full} enjoys haggling, and is short with anyone who pays the first price."
      - "{Keeper.full} is owed money by half of the neighbours, and is greeted very warmly or not at all."
      - "{Keeper.full} has been about to sell up for years, and asks each customer whether they have thought of going into trade."
      - "{Keeper.full} hears badly when an offer is low."
      - "{Keeper.full} keeps the best thing under the counter, for whoever is polite to the assistant."
      - "{Keeper.full} took over from a partner who left in the night, and still finds things that are not in the books."
      - "{Keeper.full} adds up faster than anyone can follow, and has never been caught in a mistake."
      - "{Keeper.full} asks where the customer is headed, and sometimes asks to be paid in advance."
      - "{Keeper.full} wraps every purchase with great care, however close the pursuit."
      - "{Keeper.full} will take a thing back without argument, but tells everyone who returned it."
      - "{Keeper.full} eats at the counter, and points with the fork."
      - "{Keeper.full} opens late and closes early, and is found in between by asking next door."
      - "{Keeper.full} knows what the nearest rival charges, and brings it up unasked."
      - "{Keeper.full} rounds down for the young and up for anyone in uniform."
      - "{Keeper.full} hates to part with the good stock, and points out faults that are not there."
      - "{Keeper.full} writes every sale in a book, with a line about the buyer's face."
      - "{Keeper.full} is training a niece, who makes the sale while being corrected in a whisper."
      - "{Keeper.full} was robbed once, and now serves with one hand out of sight."
      - "{Keeper.full} passes on messages for regulars, and reads them first."
      - "{Keeper.full} throws in something small with each sale, always from the same unsold crate."
      - "{Keeper.full} shakes hands on every bargain, and holds on until the money appears."
      - "{Keeper.full} can tell who mended a thing and how long ago, and lowers the offer to suit."
    cheap:
      - when: { placed: true }
        text:
          - "{Town} has {makes} to spare, and the prices show it."
          - "Anything that comes from the local trade in {makes} is cheap here."
          - "Everyone in {town} knows someone who deals in {makes}, so the shop cannot charge much for that."
          - "Visitors stock up on {makes}, at a fifth less than they would pay at home."
          - "There is no carriage to pay on {makes}, and the saving is passed on."
          - "The shop is paid in {makes} so often that it is glad to be rid of some."
          - "Locals think the price of {makes} a scandal, and nobody from outside {town} can believe how low it is."
          - "The bargains are in {makes}, which {town} turns out faster than it can sell."
    dear:
      - when: { placed: true }
        text:
          - "{Town} is short of {lacks}, so expect to pay for that."
          - "Anything that counts as {lacks} has come a long way, and is priced to match."
          - "The price of {lacks} has been crossed out and raised more than once."
          - "The last load of {lacks} was late and half the size, and the customer makes up the difference."
          - "Nobody else in {town} has {lacks} to sell, and the shop knows it."
          - "Complaints about the cost of {lacks} are met with directions to the next town."
          - "What there is in the way of {lacks} is kept out of reach, and costs nearly half as much again."
          - "It pays to bring {lacks} from elsewhere, rather than buy in {town}."
    plain: ["It deals in {trade}."]

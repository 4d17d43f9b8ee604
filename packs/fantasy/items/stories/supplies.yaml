items:
  stories:
    - id: part_dowry_returned
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      lore: "{This_thing} was part of a dowry in {town}, and was returned when the bridegroom's family had it tested. The test was wrong, and the bride has sent them the new report."
    - id: hermit_near_swapped
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      lore: A hermit near {town} swapped {this_thing} for a pouch of tobacco and a year's news. He said afterward that he would have preferred more tobacco.
    - id: ruined_dealer_cursed_his
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: A ruined dealer in {town} cursed his whole stock as the bailiffs carried it out. They did not mention that when they sold {this_thing}.
    - id: hermit_near_leaves
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: A hermit near {town} leaves {this_thing} out for travelers, because he dislikes them. {Owner.full} thought it a kindness, and took two.
    - id: spy_sold_cheaply
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: A spy sold {this_thing} cheaply to the garrison of {town}, by the cartload. The garrison surrendered within the week, feeling unwell.
    - id: lay_year_behind
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      lore: "{This_thing} lay for a year behind a shrine in {town}, where a porter had left it. Every prayer said there had to go past it, and some of them stuck."
    - id: carried_whole_length
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      roles: { owner: { introduced: true } }
      lore: "{Who} carried {this_thing} the whole length of the pilgrim route from {town}, having forgotten that it was in the bag. It seems to have counted."
    - id: watch_held_amnesty
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: {} }
      lore: The watch in {town} held an amnesty, with a basket at the door and no questions. {Owner.full}, who emptied the basket, kept {this_thing} and sold the rest.
    - id: defenders_only_left
      tone: [heroic, wry]
      when: { rank: great, fate: none, subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb] }
      lore: The defenders of {town} had only {this_thing} left on the last day of the siege, and voted to save it for someone worse off. Nobody would admit to being that.
    - id: gave_up_throne
      tone: [wry, cosy]
      when: { rank: great, fate: none, subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb] }
      roles: { owner: {} }
      lore: "{Owner.full} gave up a throne in exchange for {this_thing}, to save someone who recovered unaided. {owner.They} never said a word about it, and they were very happy."

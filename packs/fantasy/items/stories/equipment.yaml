items:
  stories:
    - id: journeymans_piece
      tone: wry
      when:
        { rank: [low, high], fate: none, group: [weapon, armor, jewel, other], production: [workshop, commissioned] }
      roles: { maker: {} }
      title: Journeyman's Piece
      trace:
        text: An examiner's stamp is pressed into the {surface}.
        about: [stamp, surface]
      lore: "{Maker.full} made {this_thing} to qualify as {a maker.job}, after failing {few} times. The examiner bought {them} on the way out."
    - id: cold_feet
      tone: wry
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {} }
      title: Cold Feet
      lore: "{This_thing} was bought for a duel in {town}, and {owner.full} practiced with it for {few} weeks. Both parties sent word that they were ill, and met by accident at the same {tavern}."
    - id: test
      tone: wry
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: { introduced: true } }
      title: The Test
      lore: "{Who} did not trust the seller, and had {this_thing} run over by a loaded cart. Finding no harm done, {owner.they} went back into the shop in {town} and paid the full price."

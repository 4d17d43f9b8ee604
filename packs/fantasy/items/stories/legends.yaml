items:
  stories:
    - id: siegebreaker
      tone: heroic
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Siegebreaker
      lore: "{Owner.full} led the last forty defenders of {town} out of the gate behind {this_thing}, meaning only to die well. The besiegers left their tents standing."
    - id: narrow_stair
      tone: heroic
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Narrow Stair
      lore: "{Owner.full} held one staircase in {town} with {this_thing} while the royal children were got out by the roof. The stair has been left as it was, and nobody uses it."
    - id: broken_crown
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Broken Crown
      lore: "{Owner.full} was offered the crown of {town} after winning it with {this_thing}. {owner.They} laid the crown on the steps and destroyed it with one stroke, and there have been elections ever since."
    - id: before_sunrise
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Before Sunrise
      lore: The garrison of {town} had agreed to surrender at sunrise. {Owner.full} went out that night with {this_thing}, and at sunrise there was nobody to surrender to.
    - id: unpaid_champion
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Unpaid Champion
      lore: "{Owner.full} fought {many} duels with {this_thing} for people in {town} who could not afford a champion. The rich stopped bringing false suits."
    - id: gatecleaver
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Gatecleaver
      lore: The gate of {town} had stood against {few} sieges when {owner.full} came home to find a usurper behind it. {owner.They} knocked once, politely, and then used {this_thing}.
    - id: only_target
      tone: heroic
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Only Target
      lore: "{Owner.full} stood on the wall of {town} in plain view with {this_thing}, so that the enemy would aim at nobody else. The rest of the garrison ended the siege without a wound."
    - id: assassins_refund
      tone: wry
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Assassins' Refund
      lore: A guild of killers accepted {few} contracts on {owner.full}, and failed at each because of {this_thing}. They have never given money back to anyone else.
    - id: royal_decoy
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Royal Decoy
      lore: The ruler of {town} lent {this_thing} to {owner.full} to draw off an ambush, and wept at sending {owner.them} to die. {owner.They} was back by supper, and asked whether there were any more errands.
    - id: drowned_queen
      tone: wry
      when: { rank: great, fate: none, group: jewel }
      title: The Drowned Queen
      lore: A queen of {town} threw {this_thing} into the sea, swearing that she would surrender when it came back. It came back in a net the next week, and she hid it and won the war.
    - id: last_empress
      tone: [heroic, cosy]
      when: { rank: great, fate: none, group: jewel }
      title: The Last Empress
      lore: The last empress walked out of {town} with nothing but {this_thing}, and lived {many} years as a laundress. The neighbors knew, and never let her carry her own water.
    - id: founders_confession
      tone: wry
      when: { rank: great, fate: none, group: quest }
      title: The Founder's Confession
      lore: The founder of {town} asked on her deathbed that {this_thing} be destroyed. Her heirs built a shrine for it instead, and have never dared to ask why.
    - id: ransom_of_kings
      tone: wry
      when: { rank: great, fate: none, group: quest }
      title: The Ransom of Kings
      lore: "{Few} wars have been ended by handing over {this_thing}, and each winner was ruined within ten years. The rulers of {town} are now trying hard to lose one."
    - id: hermits_charge
      tone: wry
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {}, wilds: {} }
      title: The Hermit's Charge
      lore: A hermit guarded {this_thing} in {wilds} for sixty years, and handed it to {owner.full} without a word. He then ran.
    - id: hundredth_pilgrim
      tone: [grim, heroic]
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Hundredth Pilgrim
      lore: Ninety-nine pilgrims died carrying {this_thing} toward the shrine beyond {town}, each a little farther than the last. {Owner.full} had only to walk the final mile.
    - id: unburnt
      tone: heroic
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      title: The Unburnt
      lore: When the great temple of {town} burned, {this_thing} lay on the altar through it all. The congregation found a ring of cool floor around {them}, with {few} children sheltering in the ring.
    - id: silent_order
      tone: heroic
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Silent Order
      lore: The monks of {town} had kept silence for three hundred years. They broke it once, to bless {this_thing} on the night before {owner.full} set out.

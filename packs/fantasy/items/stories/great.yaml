items:
  stories:
    - id: four_hundred_copies
      tone: wry
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Four Hundred Copies
      lore: The rulers of {town} had four hundred copies made, to confuse thieves. {Owner.full} picked out the true one in the dark, and was hired instead of hanged.
    - id: pilgrimage
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      title: The Pilgrimage
      lore: So many people came to see {this_thing} that a road was built, and then an inn, and then {town}. {It} had been stolen before the inn was finished.
    - id: verdict
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Verdict
      lore: "{Owner.full} was tried in {town} for taking {this_thing} from the armory to meet a raid, and the jury included {few} people whom {owner.they} had saved. They found {owner.them} guilty, and served the sentence in shifts."
    - id: single_combat
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Single Combat
      lore: Two nations agreed to settle {many} years of war by one duel outside {town}. {Owner.full} won it with {this_thing}, and then carried the loser to a surgeon.
    - id: ford
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Ford
      lore: "{Owner.full} drew a line with {this_thing} across the only way into {town}, and waited. The line is repainted every year, and carts still go around."
    - id: beasts_tithe
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {}, ruin: {} }
      title: The Beast's Tithe
      lore: Each year {town} sent {few} of its young people into {ruin}, and did not ask what became of them. {Owner.full} went in somebody else's place, and took {this_thing} along.
    - id: dowry
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: jewel }
      title: The Dowry
      lore: "{This_thing} was given to seal a marriage that joined two realms. The couple disliked each other, but both loved the {thing}, and the peace held for {many} years."
    - id: hostage
      tone: wry
      when: { rank: great, fate: none, group: jewel }
      title: The Hostage
      lore: Two realms exchanged {this_thing} every year in place of a royal hostage. Both took far better care of it than they had of the children.
    - id: last_jewel
      tone: heroic
      when: { rank: great, fate: none, group: jewel }
      roles: { owner: {} }
      title: The Last Jewel
      lore: "{Owner.full} sold the state treasures of {town} one by one to feed the city through a siege. Relief came on the morning that {this_thing} was to go."

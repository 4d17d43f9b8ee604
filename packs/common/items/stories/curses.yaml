# One wrong that explains both an element and a curse, or that earned just this curse.

items:
  stories:
    - id: lean_years
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: health }
      leads: 0.6
      roles: { owner: {} }
      title: Lean Years
      lore: "{Owner.full} bought {this_thing} with money meant to feed the orphans of {town}. {owner.They} wasted away at a full table, and so has every owner since."
    - id: slow_fever
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: health }
      leads: 0.6
      roles: { owner: {} }
      title: The Slow Fever
      lore: "{Owner.full} took {this_thing} from a sealed sickroom in {town}, before the body was cold. The sickness came along, and has thinned each owner in turn."
    - id: borrowed_luck
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: luck }
      leads: 0.6
      roles: { owner: {} }
      title: Borrowed Luck
      lore: "{Owner.full} had a lifetime's luck drawn out of {this_thing} for one night of {game} in {town}. Later owners have been paying it back, one accident at a time."
    - id: thirteenth_share
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: luck }
      leads: 0.6
      roles: { owner: {} }
      title: The Thirteenth Share
      lore: "{Owner.full} cheated twelve partners in {town} out of {this_thing}, and broke a leg on the way home. No owner since has gone a month without some mishap."
    - id: deserters_pace
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: speed }
      leads: 0.6
      roles: { owner: {} }
      title: Deserter's Pace
      lore: "{Owner.full} ran from a fight near {town}, and left a lame friend behind. The friend's limp passed to {this_thing}, and no owner has been able to run since."
    - id: too_late
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: speed }
      leads: 0.6
      roles: { owner: {} }
      title: Too Late
      lore: "{Owner.full} stopped to haggle for {this_thing} while carrying a pardon to {town}, and arrived after the execution. Every owner since has moved as slowly as {owner.they} did that day."
    - id: long_watch
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: stamina }
      leads: 0.6
      roles: { owner: {} }
      title: The Long Watch
      lore: "{Owner.full} slept on guard at {town}, and {many} people died of it. {owner.Their} {thing} {~have} not let any owner sleep a night through since."
    - id: small_hours
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: stamina }
      leads: 0.6
      roles: { owner: {} }
      title: Small Hours
      lore: "{Owner.full} killed a sleeping guest in {town} to get {this_thing}. {owner.They} never slept soundly again, and neither has any later owner."
    - id: informers_wage
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: charisma }
      leads: 0.6
      roles: { owner: {} }
      title: Informer's Wage
      lore: "{Owner.full} was given {this_thing} for naming {few} friends to the authorities in {town}. People have shrunk from every owner since, without knowing why."
    - id: empty_table
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: charisma }
      leads: 0.6
      roles: { owner: {} }
      title: The Empty Table
      lore: "{Owner.full} sued {owner.their} whole family in {town} to get {this_thing}, and won. Nobody came to {owner.their} funeral, or to that of any later owner."
    - id: clean_slate
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: intelligence }
      leads: 0.6
      roles: { owner: {} }
      title: Clean Slate
      lore: "{Owner.full} had {this_thing} made to take away the memory of one night in {town}. The work was never told to stop, and has gone on through each owner's past."
    - id: stolen_name
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: intelligence }
      leads: 0.6
      roles: { owner: {} }
      title: The Stolen Name
      lore: "{Owner.full} had the maker's name struck off {this_thing}, and claimed the work as {owner.their} own. Within a year {owner.they} could not recall {owner.their} own name, and later owners have gone the same way."
    - id: bullys_portion
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: strength }
      leads: 0.6
      roles: { owner: {} }
      title: Bully's Portion
      lore: "{Owner.full} wrenched {this_thing} from an old man in {town} who was too frail to resist. The old man wished that same frailty on every future owner, and has had his wish."
    - id: dead_weight
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: strength }
      leads: 0.6
      roles: { owner: {} }
      title: Dead Weight
      lore: "{Owner.full} let go of a friend on a cliff near {town}, rather than drop {this_thing}. No owner since has had the strength to hold on to much."
    - id: guilty_hands
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: dexterity }
      leads: 0.6
      roles: { owner: {} }
      title: Guilty Hands
      lore: "{Owner.full} forged a will in {town} to inherit {this_thing}, with a perfectly steady hand. That hand shook from then on, as has the hand of every owner."
    - id: makers_fingers
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: dexterity }
      leads: 0.6
      title: The Maker's Fingers
      lore: A ruler of {town} had the maker's fingers broken, so that {this_thing} would never be equaled. Each owner since has lost the use of their own, by degrees.
    - id: blind_eye
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: perception }
      leads: 0.6
      roles: { owner: {} }
      title: Blind Eye
      lore: "{Owner.full} took {this_thing} as a bribe for seeing nothing one night in {town}. {owner.They} saw a little less every day afterward, and so has each owner since."
    - id: beggars_sight
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: perception }
      leads: 0.6
      roles: { owner: {} }
      title: Beggar's Sight
      lore: "{Owner.full} stole {this_thing} from a blind veteran in {town}, thinking it safe. The veteran's sight came back as {owner's} went, and every owner since has paid the same."
    - id: hue_and_cry
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: stealth }
      leads: 0.6
      title: Hue and Cry
      lore: A collector in {town}, robbed {few} times, had {this_thing} made to give away any thief. {It} {~have} since decided that every owner is one.
    - id: telltale
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other], curse: stealth }
      leads: 0.6
      roles: { owner: {} }
      title: Telltale
      lore: "{Owner.full} betrayed the hiding place of a family in {town}, and got {this_thing} as a reward. No owner has been able to hide from anyone since."

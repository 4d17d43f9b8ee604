items:
  stories:
    - id: grave_goods
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: { introduced: true } }
      title: Grave Goods
      trace: There is grave dirt in the crevices.
      lore: "{Who} dug {this_thing} out of a barrow near {town}, though the lid asked {owner.them} politely not to. Everyone who has kept {them} since has {toll}."
    - id: widows_word
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: The Widow's Word
      lore: A bailiff seized {this_thing} from a widow in {town} over a debt of {few} {coins}. She said one sentence as he left, and each owner since has {toll}.
    - id: false_oath
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: { introduced: true } }
      title: False Oath
      lore: "{Who} swore on {this_thing} that {owner.they} had not betrayed {owner.their} {kin}. {It} {~have} been punishing the lie ever since: every owner has {toll}."
    - id: uninvited
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: The Uninvited
      lore: "{This_thing} {~were} a naming gift from the one witch in {town} who had not been asked to the feast. Three generations of the family have {toll}."
    - id: gallows_fee
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: Gallows Fee
      lore: The hangman of {town} took {this_thing} from {owner.full} as his customary fee. {Owner} was innocent, and all who have profited since have {toll}.
    - id: a_season_each
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: A Season Each
      lore: Four thieves took {this_thing} from a shrine near {town}, and agreed to keep {them} a season each. Three have {toll}, and the fourth has left the country.
    - id: borrowed_time
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: { introduced: true } }
      title: Borrowed Time
      lore: "{Who} borrowed {this_thing} from a hermit near {town}, and swore to be back in a week. That was {many} years ago, and every holder since has {toll}."
    - id: ruined_dealer_cursed
      tone: wry
      when: { fate: cursed, group: material }
      lore: A ruined dealer in {town} cursed his stock as the bailiffs carried it out. The bailiffs laughed, and have since {toll}.
    - id: offering_shrine_until
      tone: wry
      when: { fate: cursed, group: material }
      roles: { owner: {} }
      lore: "{This_thing} was an offering at a shrine in {town} until {owner.full} needed the rent. The landlord has {toll}, which was not the plan but is some comfort."
    - id: hoarded_through_siege
      tone: [grim, wry]
      when: { fate: cursed, group: material }
      lore: "{This_thing} was hoarded through the siege of {town} by someone who died with a full cellar. The heirs have all {toll}."
    - id: owed_tithe_sent
      tone: wry
      when: { fate: cursed, group: material }
      roles: { owner: {}, faith: {} }
      lore: "{This_thing} was owed as a tithe to {faith}, and {owner.full} sent an empty box. {owner.They} has {toll}, but still considers it a saving."
    - id: rats_cleared_whole
      tone: wry
      when: { fate: cursed, group: material }
      lore: Rats cleared a whole warehouse in {town}, and left a neat circle around {this_thing}. The watchman took it home, and has since {toll}.
    - id: safe_side
      tone: [wry, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: {} }
      title: Safe Side
      lore: "{Owner.full's} {elder} took {this_thing} to {few} different shrines to be blessed, to be on the safe side. At least one of the blessings took."
    - id: honest_return
      tone: [wry, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: The Honest Return
      lore: "{Who} found {this_thing} in the street, and walked {few} days to return {them} to a shrine in {town}. The keepers blessed {them} and handed {them} back."
    - id: pilgrims_proof
      tone: [heroic, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Pilgrim's Proof
      lore: "{Who} took {this_thing} to all {few} shrines on the pilgrim route from {town}, on behalf of a friend too ill to go. The friend lived to make the trip in person."
    - id: amends
      tone: [wry, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: The Amends
      lore: "{Who} stole {this_thing} from a shrine in {town}, and came back {many} years later to confess. The keeper said that {it} had been meant as a gift all along, and added a blessing."
    - id: enemys_blessing
      tone: heroic
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: great }
      roles: { owner: {} }
      title: The Enemy's Blessing
      lore: The high priest of a besieging army saw what {owner.full} did at the gates of {town}, and crossed the lines to bless {this_thing}. He then went back and resumed the siege.

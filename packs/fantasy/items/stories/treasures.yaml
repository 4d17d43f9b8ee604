items:
  stories:
    - id: emperor_sent_ships
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: An emperor sent {many} ships to find the makings of {this_thing}, and one came back. He had died the week before.
    - id: last_batch_saved
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      lore: "{This_thing} is the last of a batch that saved {town} in a single night. The rest was used within the hour, and this one had rolled under a cart."
    - id: crossed_bring_besieged
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {}, wilds: {} }
      lore: "{Owner.full} crossed {wilds} to bring {this_thing} to a besieged army, and arrived to find the war won. {owner.They} was given it in place of a medal."
    - id: whole_dowry_princess
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: "{This_thing} was the whole dowry of a princess of {town}, and the groom's family thought it an insult. Their own experts then asked to see it, and knelt."
    - id: traded_castle_near
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} traded a castle near {town} for {this_thing}, and lived afterward in the gatehouse. Both parties thought that they had done well."
    - id: made_duel_between
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: consumable }
      lore: "{This_thing} was made for a duel between two champions, who made peace instead. They left it in {town} to pay for their dinner."
    - id: guild_expelled_claiming
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: The guild of {maker.town} expelled {maker.full} for claiming that {this_thing} was possible. {maker.They} sent it to them for testing, and they have not yet been able to reply.
    - id: guilds_have_fought
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: The guilds of {town} have fought {few} lawsuits and one street battle over who may work {this_thing}. The building where it was kept has worn out.
    - id: empire_took_whole
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: An empire took {this_thing} from {town} as a whole year's tribute. The wagons that had been sent for the rest went home empty.
    - id: pilgrims_used_come
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: material }
      lore: Pilgrims used to come to {town} just to touch {this_thing}, believing that it would make them skillful. Enough of them became so to keep the road busy.
    - id: evacuated_each_guild
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: When {town} was evacuated, each guild was allowed to save one thing. {Few} of them named {this_thing}.
    - id: hermit_kept_among
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: A hermit kept {this_thing} among his pots for forty years, and gave it to {owner.full} for mending his roof. He knew perfectly well what it was.
    - id: tithe_paid_shrine
      tone: wry
      when: { fate: blessed, group: [consumable, material] }
      lore: "{This_thing} was a tithe paid to the shrine at {town}, and lay under the altar through {few} festivals. The keepers sold it to mend the roof."
    - id: be_sent_ruined
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      lore: "{This_thing} was to be sent to a ruined village, and all {town} turned out to bless the load. It was left behind for lack of room."
    - id: vowed_have_blessed
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{Owner.full} vowed to have {this_thing} blessed if {owner.their} {kin} came home safe to {town}. The {kin} did, and carried it to the shrine in person."
    - id: among_few_possessions
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      lore: "{This_thing} was among the few possessions of a hermit who died near {town}. Everything that he owned has turned out to be blessed, including the broom."
    - id: new_shrine_consecrated
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      lore: The new shrine at {town} was consecrated while {this_thing} was still in a builder's bag behind the door. The clergy have ruled that it counts.
    - id: travelers_leave_goods
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      lore: Travelers leave goods at a wayside shrine near {town} for anyone in greater need. {This_thing} has been taken and brought back {few} times, and blessed at each.

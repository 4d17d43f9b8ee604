items:
  stories:
    - {
        id: lost_property,
        when: &kept { group: [weapon, armor, jewel, quest, other], fate: none },
        roles: { owner: { introduced: true } },
        title: Lost Property,
        lore: "{Who} left {this_thing} on the night train to {town}, on purpose. The railway has returned {them} {few} times, though {owner.they} gave no name and has moved.",
      }
    - {
        id: only_thing_dry,
        when: *kept,
        roles: { owner: {} },
        title: Found Dry,
        lore: "When the boat of {owner.full} was raised off {town}, {this_thing} lay on the cabin table, perfectly dry. So did one chair.",
      }
    - {
        id: inventory_over,
        when: *kept,
        roles: { owner: {} },
        title: Item Forty-One,
        lore: "The inventory of the late {owner.full} ran to forty items, and was checked twice. {This_thing} made forty-one, and was entered in the hand of the deceased.",
      }
    - {
        id: apported,
        when: *kept,
        roles: { owner: { introduced: true } },
        title: The Apport,
        lore: "{This_thing} dropped onto the table at a séance in {town}, to the horror of the medium, who had prepared a rose. {Who} had last seen {them} going into a coffin.",
      }
    - {
        id: well_return,
        when: *kept,
        roles: { owner: {} },
        title: Fair Exchange,
        lore: "{Owner.full} lost a bucket down the well at {town}, and drew up {this_thing} on the same rope. The village advised {owner.them} not to lower anything else, however good the trade.",
      }
    - {
        id: sleepwalk_gift,
        when: *kept,
        roles: { owner: { introduced: true } },
        title: Brought Home,
        lore: "{Who} walked in {owner.their} sleep, and one morning woke holding {this_thing}. A family in {town}, forty miles off, had dreamed of handing {them} over.",
      }
    - {
        id: patients_effects,
        when: *kept,
        roles: { owner: {} },
        title: Patient's Effects,
        lore: "{Owner.full} handed in {this_thing} on entering the asylum at {town}. The person who signed {them} out {many} years later was cured, everyone agreed, and two inches taller.",
      }
    - {
        id: under_the_paper,
        when: *kept,
        roles: { owner: {} },
        title: The Closed Room,
        lore: "{Owner.full} stripped a wall in {town}, and found a door, and behind it a small room with {this_thing} on a chair. The room had been dusted.",
      }
    - {
        id: paid_in_kind,
        when: *kept,
        roles: { owner: { introduced: true } },
        title: For Your Trouble,
        lore: "{Who} held a gate open one night near {town}, for a funeral that took an hour to pass. The last mourner gave {owner.them} {this_thing}, and said that they would not need to be shown the way next time.",
      }
    - {
        id: three_inquests,
        when: *kept,
        title: Exhibit C,
        lore: "{This_thing} {~have} been produced at three inquests in {town}, and had nothing to do with any of the deaths. {It} merely happened to be what each of them was looking at.",
      }
    - {
        id: left_at_the_stone,
        when: *kept,
        roles: { owner: {} },
        title: Not Accepted,
        lore: "Each house in {town} leaves something at the stone on Midsummer Eve, and it is gone by dawn. {This_thing} {~were} still there, and that autumn {owner.full} learned what was wanted instead.",
      }
    - {
        id: ice_party,
        when: *kept,
        roles: { owner: {} },
        title: Farthest North,
        lore: "{Owner.full} took {this_thing} on a polar voyage that was never heard from. {It} turned up in a shop in {town}, sold by someone who would not come near the stove.",
      }
    - {
        id: wedding_present,
        when: *kept,
        roles: { owner: {} },
        title: From the First Wife,
        lore: "{This_thing} arrived among the presents when {owner.full} married at {town}, with a kind note. It was from the person whose death had made the wedding possible.",
      }
    - {
        id: child_knew,
        when: *kept,
        roles: { owner: {} },
        title: Where I Left It,
        lore: "A boy of four led {owner.full} to a wall in {town}, and said which brick. {This_thing} lay behind it, and he asked whether his wife was still angry.",
      }
    - {
        id: rent_in_advance,
        when: *kept,
        roles: { owner: { introduced: true } },
        title: Security,
        lore: "{Who} took {this_thing} as security from a lodger in {town}, who went upstairs with one bag. That was {many} years ago, and he has not come down, or stopped pacing.",
      }
    - {
        id: low_water,
        when: *kept,
        roles: { owner: {} },
        title: Drought Year,
        lore: "In a dry summer {owner.full} walked out to the village under the reservoir at {town}, and took {this_thing} from a shelf. Wet footprints have been to every house that {owner.they} called at since.",
      }
    - {
        id: painted_in,
        when: *kept,
        roles: { owner: {} },
        title: Still Life,
        lore: "{This_thing} used to be in a painting that {owner.full} owned at {town}. The sitter's hands are now empty, and she has begun to get up.",
      }
    - {
        id: raffle,
        when: *kept,
        roles: { owner: { introduced: true } },
        title: First Prize,
        lore: "{Who} won {this_thing} at the fete in {town}, in {owner.their} first year there. {owner.They} found out later that every ticket had borne {owner.their} name.",
      }
    - {
        id: borrowed_nightly,
        when: *kept,
        roles: { owner: {} },
        title: On Loan,
        lore: "Something in the house of {owner.full} borrowed {this_thing} most nights, and always put {them} back. They got on well for {many} years, and it was seen at the funeral, keeping its distance.",
      }
    - {
        id: the_debunker,
        when: *kept,
        roles: { owner: {} },
        title: Nothing In It,
        lore: "{Owner.full} took {this_thing} into a haunted room at {town}, and came out at dawn to report nothing at all. {owner.They} reported it in the same words to everyone, for the rest of {owner.their} life.",
      }
    - {
        id: flood_line,
        when: *kept,
        roles: { owner: {}, disaster: {} },
        title: Survivor,
        lore: "{Owner.full} was dug out after {disaster} with {this_thing}, and asked after the person who had talked to {owner.them} all night. The space had been eleven inches high.",
      }
    - {
        id: pawned_yearly,
        when: *kept,
        title: Redeemed,
        lore: "A woman pawns {this_thing} in {town} every November, and redeems {them} in spring. The pawnbroker has her ticket from his grandfather's time, and she is no older, only wetter.",
      }
    - {
        id: carried_out,
        when: *kept,
        roles: { owner: { introduced: true } },
        title: Back Before Light,
        lore: "{Who} went down the sea cave at {town} with {this_thing}, after a neighbor's child. {owner.They} brought out two children, and has never been sorry, though only one was missing.",
      }
    - {
        id: wrong_grave,
        when: *kept,
        roles: { owner: {} },
        title: Six Feet Over,
        lore: "{This_thing} {~were} buried with {owner.full} at {town}. When the churchyard was moved, both were found three graves along, with an old friend.",
      }
    - {
        id: uncanny_sat_up,
        leads: 0.3,
        when: &odd { enchanted: true, group: [weapon, armor, jewel, quest, other], fate: none },
        roles: { owner: {} },
        title: Left in the Room,
        lore: "{This_thing} {~were} ordinary until {owner.full} left {them} overnight in a room at {town} where someone was dying hard. The dying stopped at about four, without the person's being dead.",
      }
    - {
        id: uncanny_cunning,
        leads: 0.3,
        when: *odd,
        roles: { owner: { introduced: true } },
        title: Pay Later,
        lore: "{Who} took {this_thing} to an old man outside {town}, who kept {them} under his bed for nine nights. He would take no money, and said that someone would call.",
      }
    - {
        id: uncanny_eclipse,
        leads: 0.3,
        when: *odd,
        roles: { owner: {} },
        title: Totality,
        lore: "{Owner.full} had {this_thing} out on the hill at {town} during an eclipse. It lasted two minutes for the rest of the county, and on the hill they ate all their sandwiches.",
      }
    - {
        id: uncanny_previous,
        leads: 0.3,
        when: *odd,
        roles: { owner: {} },
        title: Still in Use,
        lore: "{Owner.full} owned {this_thing} for forty years, and was never one to lend. Later owners in {town} have had the sense of being helped, impatiently.",
      }
    - {
        id: uncanny_laboratory,
        leads: 0.3,
        when: *odd,
        roles: { scholarly: {} },
        title: The Control,
        lore: "Researchers from {scholarly} put a haunted object in one box and {this_thing}, bought new, in the next. After a month the haunted one was perfectly quiet.",
      }
    - {
        id: uncanny_threshold,
        leads: 0.3,
        when: *odd,
        roles: { owner: {} },
        title: Doorstop,
        lore: "{Owner.full} used {this_thing} to keep a certain door in {town} from closing, for {many} years. The side that faced in has not been the same since.",
      }
    - {
        id: cursed_must_sell,
        when: &cursed { fate: cursed, group: [weapon, armor, jewel, quest, other] },
        roles: { owner: {} },
        title: Freely Given,
        lore: "{This_thing} can be got rid of only as a gift, to someone who says thank you. Every owner has {toll}, and {owner.full} of {town} chose a child.",
      }
    - {
        id: cursed_from_the_body,
        when: *cursed,
        roles: { owner: { introduced: true } },
        title: Finder's Share,
        lore: "{Who} took {this_thing} from a man on the beach at {town}, who was not quite drowned. Whoever has kept {them} since has {toll}.",
      }
    - {
        id: cursed_slip,
        when: *cursed,
        roles: { owner: {} },
        title: With Compliments,
        trace: "A slip of paper is wedged where it cannot be got out.",
        lore: "{Owner.full} wrote an unkind review of a book on witchcraft, and the author sent {this_thing} to show that there were no hard feelings. Each owner since has {toll}.",
      }
    - {
        id: cursed_eviction,
        when: *cursed,
        title: Distrained,
        lore: "Bailiffs took {this_thing} from an old woman in {town}, who held the door for them and asked all their names. Each of them has {toll}, and so has each buyer.",
      }
    - {
        id: cursed_scapegoat,
        when: *cursed,
        title: The Parish Burden,
        lore: "Once a year everyone in {town} touches {this_thing}, and then {it} {~be} sold cheap to a traveler. The town enjoys excellent health, and every traveler has {toll}.",
      }
    - {
        id: blessed_vigil,
        when: &blessed { fate: blessed },
        roles: { owner: {} },
        title: Until Morning,
        lore: "{Owner.full} had {this_thing} at hand while holding a door in {town} from dusk to dawn, with six children behind {owner.them}. All six still pray for {owner.them}, and some of it has stuck.",
      }
    - {
        id: blessed_doubter,
        when: *blessed,
        title: In Spite Of,
        lore: "{This_thing} {~were} blessed by a curate at {town} who had lost his faith, to oblige a frightened woman. It worked, and he has not slept well since.",
      }
    - {
        id: blessed_mother,
        when: *blessed,
        roles: { owner: {} },
        title: Wrap Up Warm,
        lore: "The mother of {owner.full} packed {this_thing} for {owner.their} journey from {town}. She had been dead a year, but had always done the packing.",
      }
    - {
        id: goods_dead_letter,
        when: &goods { group: [consumable, material] },
        roles: { owner: {} },
        lore: "{Owner.full} ordered {this_thing} from a firm in {town}, and it came by return of post. The firm had burned down {many} years before, and apologized for the smell.",
      }
    - {
        id: goods_lighthouse,
        when: { group: consumable },
        lore: "{This_thing} is from the stores of the lighthouse off {town}, which was found empty. The three keepers had been drawing rations for four.",
      }
    - {
        id: goods_cupboard,
        when: { group: consumable },
        roles: { owner: { introduced: true } },
        lore: "{Who} laid in {this_thing} at {town}, with enough candles for three days of darkness. {owner.They} had the date from a reliable source, and it is next month.",
      }
    - {
        id: goods_washed_up,
        when: *goods,
        lore: "{This_thing} came ashore at {town} in a crate, addressed to the person who found it. She had only gone that way on a whim.",
      }
    - {
        id: goods_step,
        when: *goods,
        roles: { owner: {} },
        lore: "{Owner.full} once put a stranded thing back in the sea at {town}. Something useful has been left on the step every year since, and last year it was {this_thing}.",
      }
    - {
        id: goods_closed_ward,
        when: { group: consumable },
        lore: "{This_thing} was issued to a ward of the asylum at {town} that was bricked up long ago. The requisitions still come down, properly signed.",
      }
    - {
        id: goods_shop,
        when: *goods,
        roles: { owner: { introduced: true } },
        lore: "{Who} bought {this_thing} late one night in {town}, at a shop between the bank and the chapel. By day the bank and the chapel share a wall.",
      }
    - {
        id: goods_grave_goods,
        when: { group: consumable },
        roles: { owner: {} },
        lore: "{Owner.full} asked to be buried with a supply of this, just in case. When the grave at {town} was opened, {this_thing} was all that had not been used.",
      }
    - {
        id: goods_cursed,
        when: { fate: cursed, group: [consumable, material] },
        lore: "{This_thing} was stored against the wall of the dead house at {town} for one wet winter. Everyone who has had some of that lot has {toll}.",
      }
    - {
        id: stuff_pulled_down,
        when: { group: material },
        roles: { owner: {} },
        lore: "{Owner.full} salvaged {this_thing} when a certain house in {town} was pulled down. The rest went into a dozen new houses, and all twelve now have the same step on the landing.",
      }
    - {
        id: stuff_unfinished,
        when: { group: material },
        roles: { owner: { introduced: true } },
        lore: "{Who} ordered {this_thing} for something that {owner.they} had been shown in a dream. The other parts were found finished at {town}, and the coroner had them kept in separate rooms.",
      }
    - {
        id: stuff_ballast,
        when: { group: material },
        lore: "{This_thing} was the only cargo of a schooner that sailed into {town} with nobody aboard. It had been put in the captain's bunk, and tucked in.",
      }
    - {
        id: stuff_coffin_weight,
        when: { group: material },
        roles: { owner: {} },
        lore: "{This_thing} was found in the coffin of {owner.full} at {town}, in place of the body. There was a note with it, regretting the inconvenience.",
      }

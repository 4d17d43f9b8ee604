# Grim, heroic and cosy stories that suit many subtypes.
items:
  stories:
    - id: tithe_barn_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Tithe Barn
      lore: The collectors came to {owner.full} in a famine year, and took {this_thing} for the tithe. They left a receipt, and the family boiled that.
    - id: the_sorting_room_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      title: The Sorting Room
      lore: "{This_thing} {~were} among the belongings heaped in a shed at {town} after the prisoners had been marched on. Each heap had a ticket, so that people would go quietly."
    - id: left_on_the_ice_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Left on the Ice
      lore: Wolves followed a sledge all the way to {town}, and things were thrown out to lighten it. {This_thing} went first, and {owner.full} has never said what went last.
    - id: wergild_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Wergild
      lore: A lord's son rode down a child in {town}, and the court valued the loss at {this_thing}. {Owner.full} kept {them} on the child's bed.
    - id: plague_price_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Plague Price
      lore: "{Owner.full} bought {this_thing} from a boarded-up house in {town}, through the window, for a jug of water. The seller asked for the water first, and did not get it."
    - id: the_ferrymans_cut_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      title: The Ferryman's Cut
      lore: A boatman at {town} took {this_thing} for rowing a family over the border by night. He had a second arrangement with the patrol on the far bank.
    - id: thaw_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      title: Thaw
      lore: Every spring the glacier above {town} gives up a little more of an army. {This_thing} came out last year, with a note tucked inside asking someone to feed a dog.
    - id: next_of_kin_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      title: Next of Kin
      lore: "{This_thing} came home to {town} {few} times, to the same mother, each time with a different son's name on the label. She sold {them} before the youngest was old enough."
    - id: witness_for_the_crown_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Witness for the Crown
      lore: "{Owner.full} was promised a pardon and {this_thing} for testifying against the rest. The court kept its word about the second."
    - id: salt_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Salt
      lore: When {town} was razed, the victors left one person alive to tell of it, and let {owner.them} keep one thing. {Owner.full} chose {this_thing}, and has never told anyone anything.
    - id: the_rope_bridge_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Rope Bridge
      lore: "{Owner.full} was last across the gorge at {town}, and went back along the burning ropes for a stranger's dropped bundle. The bundle was a baby, and {this_thing} {~were} all that the mother had to give."
    - id: first_through_the_smoke_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: First Through the Smoke
      lore: When the mine at {town} caught fire, the owners asked for volunteers and looked at the floor. {Owner.full} handed {this_thing} to a bystander, went down {few} times, and asked for {them} back.
    - id: the_lamp_room_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Lamp Room
      lore: The keeper of the light at {town} fell dead in the worst storm of the century. {Owner.full}, who had come only to deliver {this_thing}, turned the lamp by hand until dawn.
    - id: no_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: No
      lore: Ordered to burn a village near {town}, {owner.full} laid {this_thing} at the captain's feet and sat down in the road. By noon the whole company was sitting there.
    - id: the_long_portage_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Long Portage
      lore: "{Owner.full} dragged a boatload of medicine over the mountain to {town}, in winter, when the river froze. The town had nothing left to pay with but {this_thing}."
    - id: hostages_place_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Hostage's Place
      lore: Raiders demanded a child from every street in {town}. {Owner.full}, who was small for thirty, went as one of them with {this_thing} hidden in a blanket, and brought the rest home in a week.
    - id: the_other_sides_wounded_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Other Side's Wounded
      lore: "{Owner.full} went out after dark at {town} to bring in the enemy's wounded along with {owner.their} own. Their general sent {this_thing} across the lines, and did not attack on that side again."
    - id: dike_watch_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Dike Watch
      lore: "{Owner.full} found the sea coming through the dike at {town}, and stopped the hole with {this_thing} and one shoulder. Help came with the morning milking."
    - id: standing_surety_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Standing Surety
      lore: "{Owner.full} took a condemned friend's place in the jail at {town}, so that the friend could see a daughter married. The friend came back with an hour to spare, and the judge freed both and gave them {this_thing}."
    - id: lost_and_found_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Lost and Found
      lore: "{Owner.full} lost {this_thing} in a hayfield near {town}, and the whole village turned out to look. It was such a pleasant day that they have done it every year since, although {it} turned up at once."
    - id: the_lodgers_rent_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      title: The Lodger's Rent
      lore: A retired adventurer paid for a room in {town} with {this_thing}, meaning to stay a week. The landlady left him the house.
    - id: nest_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Nest
      lore: A wren built in {this_thing} while {it} hung in a porch at {town}. {Owner.full} put off a quest until the chicks had flown, and by then somebody else had done it.
    - id: show_and_tell_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Show and Tell
      lore: "{Owner.full} took {this_thing} to the school at {town} every winter, and told how {it} had been won. The dragon got smaller as {owner.they} aged, and the friends who helped got larger."
    - id: house_brownie_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: House Brownie
      lore: "{This_thing} {~were} found cleaned and mended every morning in a cottage at {town}. {Owner.full} never said thank you, which would have been rude, but bought a better grade of cream."
    - id: the_lending_shelf_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      title: The Lending Shelf
      lore: The inn at {town} keeps {this_thing} behind the bar for any young person setting out. The only charge is to come back and tell the room about it.
    - id: snowed_in_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      title: Snowed In
      lore: Nine strangers were snowed in at an inn near {town}, and played cards for {this_thing} all week. They meet there every year, and the winner has to bring {them}.
    - id: the_long_way_round_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Long Way Round
      lore: "{Owner.full} set out from {town} with {this_thing} to seek a fortune, and stopped at the first farm to help with a gate. There are grandchildren now, and the gate still sticks."
    - id: well_done_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      title: Well Done
      lore: A teacher in {town} promised {this_thing} to the slowest boy in the school, on the day that he could read the label. It took him until he was twenty-six, and she had kept {them} dusted.
    - id: ration_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      lore: "{This_thing} was one person's share when the stores of {town} were divided in the siege. The shares grew larger every week, and nobody was glad of it."
    - id: childs_reach_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      lore: The galleries that {this_thing} passed through at {town} are two feet high. The owners say that the work keeps the orphans out of mischief.
    - id: ordered_ahead_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{Owner.full} sent for {this_thing} from a sickbed in {town}, with plans for the spring. The carrier was paid by the executor."
    - id: requisition_tale
      tone: grim
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      lore: Soldiers took everything from a farm near {town}, and left a receipt. {This_thing} is what they dropped at the gate, and the family lived on the price of it for a month.
    - id: through_the_lines_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{Owner.full} swam the river into besieged {town} with {this_thing} tied on {owner.their} head. The defenders had little use for it, but it proved that the river could be swum."
    - id: the_last_mule_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: Twelve mules started over the pass to relieve {town}, and one arrived, with {owner.full} carrying half its load. {This_thing} was in that half.
    - id: not_for_sale_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: An invader offered triple prices in {town}, and not one stall would serve him. {This_thing} is from the stock that {owner.full} buried rather than sell.
    - id: rebuilding_tale
      tone: heroic
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      lore: After the fire, every town on the river sent {town} one boatload of whatever it had. {This_thing} came from its oldest enemy, who sent two.
    - id: honesty_box_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{Owner.full} leaves goods like {this_thing} on a wall outside {town}, with a dish for the money. The dish has only once been short, and there was an egg in it."
    - id: swapped_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      lore: "{This_thing} has crossed the same garden fence in {town} {few} times, as thanks for something. Neither neighbor can bear to be the one who owes."
    - id: market_day_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{Owner.full} takes {this_thing} to market in {town} every week, priced so that nobody will buy it. Without it there would be no reason to go and see everyone."
    - id: the_crows_present_tale
      tone: cosy
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{Owner.full} fed a crow through one hard winter in {town}. It has been bringing things ever since, and how it managed {this_thing} is not known."

dungeons:
  fates:
    - id: flooded
      words: [drowned, sunken, waterlogged, wet]
      type: disaster
      events: [inundation, flood]
      water: 0.6
      text:
        - A spring broke in through the floor one winter, and has never gone down.
        - when: { style: [mine, sewer, station] }
          text: Whoever minded the pumps went unpaid for a year and then went home, and the water came in.
        - when: { style: [house, fortress, mine] }
          text: Water broke in from below one night, and rose faster than people could find their keys.
      traces:
        - A tidemark runs round the walls at the height of the chest.
        - Dried silt covers everything, cracked into plates.
        - Whatever could float has ended up in one corner.
        - Dead weed hangs from the walls, all combed the same way.
        - There are scratches on the ceiling, where the last of the air was.
        - Snail shells crunch underfoot.
    - id: collapsed
      words: [ruined, crumbling, caved in]
      type: disaster
      events: [earthquake, subsidence, ruin_bombardment]
      rubble: 0.5
      text:
        - The ground shifted, and brought down so much of the roof that nobody cared to go in again.
        - Someone took out a pillar that was in the way, and half of the place came down in an afternoon.
      traces:
        - A crack crosses the ceiling, and lets down a thread of dust.
        - Someone has propped the roof here with whatever came to hand.
        - The floor is a hand higher on one side than on the other.
        - A strip of glass has been glued across a crack in the wall, and has snapped.
        - Something overhead ticks as it takes the weight.
    - id: burnt
      words: [burned, charred, scorched]
      type: disaster
      when: { tone: [grim, heroic, wry] }
      events: [fire, wildfire, ruin_flare]
      rubble: 0.25
      text:
        - A dropped light started a fire, and those who went in to fight it were killed by the smoke.
        - The place burned for nine days, from a fire that was started to get rid of one piece of paper.
      traces:
        - The ceiling is furred with soot.
        - There are handprints in the soot, low down, heading for the way out.
        - It still smells of wet ash.
        - A clean patch on the blackened wall has the shape of someone crouching.
        - A line of buckets was dropped here, all at once.
    - id: plague
      words: [plagued, diseased, infected, quarantined]
      type: plague
      when: { tone: [grim, heroic] }
      events: [pestilence, fever, field_hospital, ruin_breach]
      text:
        - unless: { style: crypt }
          text: A sickness got in, and those outside barred the doors on those who had it.
        - In a bad year the sick were sent here to be out of the way, and food was left at the door until it stopped being taken in.
      traces:
        - A tally is scratched on the wall, with a line through most of it.
        - Lime has been thrown over the floor, and has set hard.
        - Someone has chalked a cross here, and later a second.
        - Cloth masks lie where they were pulled off.
        - A will has been written on the wall, and altered as the heirs died.
    - id: sacked
      words: [looted, plundered, raided]
      type: war
      when: { tone: [grim, heroic, wry] }
      events: [sack, last_stand, reprisal, raid]
      rubble: 0.3
      text:
        - Soldiers broke in, took what they could carry, and gave up at the first good lock.
        - Raiders held the place for one night, and spent most of that fighting over the shares.
      traces:
        - Someone has gone round the walls with a hammer, listening for hollows.
        - The walls are scarred from a fight.
        - A torn sack lies where someone decided that it was too heavy.
        - The looters have signed the wall.
        - An old stain leads across the floor, in the way that something dragged would leave it.
    - id: sealed
      words: [abandoned, forgotten, deserted, haunted]
      type: other
      events: [vanishing, sleepwalking, closing_order, ruin_silence]
      text:
        - One day the keepers locked the doors behind them and left, and none of them would ever say why.
        - The doors were shut for a month while a court decided who owned them, and the case is still going on.
      traces:
        - The dust lies thick in the corners.
        - A broom has been left against the wall, beside its little heap.
        - Someone has chalked the word "checked" on the wall, with a date.
        - Cobwebs hang from the ceiling, heavy with dust.
        - A coat has been left folded on the floor, with the gloves on top.
    - id: divided
      words: [mutiny, mutinous, feuding]
      unless: { style: crypt }
      type: uprising
      events: [feud]
      rubble: 0.15
      text:
        - Those who did the work turned on those who gave the orders, and each side locked the other away from something that it needed.
      traces:
        - A line has been painted across the floor, and scuffed from both sides.
        - A list of demands is stuck to the wall. The first is about soup.
        - The word TRAITOR has been daubed here, and a name under it changed twice.
        - A white rag on a stick lies on the floor, with a hole through it.
    - id: poisoned
      words: [toxic, contaminated, irradiated, tainted]
      type: disaster
      when: { tone: grim }
      events: [poisoning, contamination, fouled_well, filter_failure, bad_air]
      text:
        - Bad air seeped up through the floor. Those who worked here sickened so slowly that they blamed each other first.
      traces:
        - A yellow crust has formed along the foot of the wall.
        - Dead flies lie in a drift, and have not rotted.
        - Someone has stuffed every crack here with rags.
        - There is a taste of metal in the air.
    - id: given_up
      words: [disused, closed, bankrupt]
      type: other
      when: { tone: [cosy, wry] }
      unless: { style: cave }
      events: [debt_ruin, defunding, bankruptcy, bypass, ruin_closing]
      text:
        - The money for upkeep ran out, and the last caretaker swept up, left a note and went to live with her sister.
      traces:
        - A note on the wall asks visitors to mind their heads.
        - Auction tickets are stuck on things that did not sell.
        - A bucket has been left under a drip, and has long since rusted through.
        - A cup has been left upside down, to keep the dust out.

items:
  stories:
    - id: last_coal
      tone: heroic
      when: { element: fire, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Last Coal
      lore: "{This_thing} lay for {few} days in the embers of {a building} in {town}. {Owner.full} raked {them} out, and the heat has never left."
    - id: hearthkeeper
      tone: [heroic, cosy]
      when: { element: fire, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: { introduced: true } }
      title: Hearthkeeper
      lore: "{Who} was snowed in above {town} with {few} children and no fuel, and begged any power listening for warmth. Something answered through {this_thing}."
    - id: forgeheart
      tone: [heroic, cosy]
      when: { element: fire, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: Forgeheart
      lore: The forge at {town} had burned for two centuries when it was ordered shut. On the last night the smiths coaxed its fire into {this_thing}, so that it would never go out.
    - id: mountains_breath
      tone: heroic
      when: { element: fire, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Mountain's Breath
      lore: "{Owner.full} lowered {this_thing} on a chain into the volcano beyond {town}, to settle a bet. The chain melted, and the mountain threw the {thing} back still burning."
    - id: beaconfire
      tone: heroic
      when: { element: fire, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Beaconfire
      lore: Rain had drowned the warning beacon above {town}, and {owner.full} beat on the wet wood with {this_thing} in despair. The wood caught, and the fire has lived in the {thing} since.
    - id: salamanders_nest
      tone: [wry, cosy]
      when: { element: fire, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: Salamander's Nest
      lore: A salamander nested on {this_thing} in the back of a kiln at {town}, and hatched {few} young there. The heat of the nest never faded.
    - id: late_thaw
      tone: grim
      when: { element: ice, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: { introduced: true } }
      title: Late Thaw
      lore: "{Who} was lost on the pass above {town}, and the glacier gave {owner.them} back {many} years later. The cold has never gone out of {owner.their} {thing}."
    - id: cold_bargain
      tone: [heroic, cosy]
      when: { element: ice, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: { introduced: true } }
      title: The Cold Bargain
      lore: "{Who} asked a witch for something to bring down {owner.their} {kin's} fever. The witch breathed on {this_thing}, and the patient lived, and the cold stayed."
    - id: midwinter
      tone: grim
      when: { element: ice, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Midwinter
      lore: "{This_thing} spent {many} years at the bottom of an ice house in {town}, where {owner.full} had hidden {them}. No summer since has been long enough to thaw {them}."
    - id: snow_brides_favor
      tone: [grim, wry]
      when: { element: ice, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Snow Bride's Favor
      lore: "{Owner.full} courted a pale stranger in {town} all one winter, and left {this_thing} in the stranger's keeping. At the thaw {owner} found {them} in a puddle, too cold to touch."
    - id: icebound
      tone: [grim, wry]
      when: { element: ice, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Icebound
      lore: "{Owner.full's} ship was frozen in for {few} winters north of {town}, with {this_thing} lashed to the mast. Everything else aboard thawed in the end."
    - id: twice_struck
      tone: [heroic, wry]
      when: { element: lightning, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: { introduced: true } }
      title: Twice Struck
      lore: "{Who} was struck by lightning twice on the same hill near {town}, and both bolts went into {this_thing}. {owner.They} recovered, but the lightning never came out."
    - id: steeplejack
      tone: heroic
      when: { element: lightning, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Steeplejack
      lore: "{Owner.full} tied {this_thing} to the highest spire in {town}, and waited {few} summers for the right storm. The lightning went in and found no way out."
    - id: thunders_echo
      tone: [heroic, wry]
      when: { element: lightning, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Thunder's Echo
      lore: "{Owner.full} raised {this_thing} to signal a charge outside {town}, and a bolt came down to meet {them}. The enemy did not wait for the charge."
    - id: skyfall
      tone: wry
      when: { element: lightning, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: Skyfall
      lore: Shepherds above {town} found {this_thing} standing in a circle of fused sand after a storm. Nobody has claimed {them}, and the sparks have never stopped.
    - id: ebb_tide
      tone: [grim, wry]
      when: { element: water, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: { introduced: true } }
      title: Ebb Tide
      lore: "{Who} went down with a ship and walked ashore {few} days later, still holding {this_thing}. {owner.They} would say only that {owner.they} had made an arrangement."
    - id: millrace
      tone: [wry, cosy]
      when: { element: water, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Millrace
      lore: "{This_thing} lay under the mill wheel at {town} for {many} years, where {owner.full} had dropped {them}. The whole force of the stream is in {them} now."
    - id: deep_seam
      tone: [grim, heroic]
      when: { element: earth, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: { introduced: true } }
      title: Deep Seam
      lore: "{Who} was buried with {this_thing} for {few} days when a mine fell in near {town}. {owner.They} said that the mountain had got used to {owner.them}, and moved aside."
    - id: landslip
      tone: grim
      when: { element: earth, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: Landslip
      lore: "{This_thing} {~were} the only thing dug out whole when the hill came down on {town}. The weight of the hill is still in {them}."
    - id: weathervane
      tone: wry
      when: { element: air, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Weathervane
      lore: A gale tore {this_thing} from {owner.full} and lodged {them} on the highest spire in {town}. By the time that anyone dared the climb, {many} years of wind had soaked in.
    - id: knotted_gale
      tone: wry
      when: { element: air, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: The Knotted Gale
      lore: "{Owner.full} bought a gale from a weather witch in {town}, and had it tied into {this_thing} for want of a bag. It has been trying to get out ever since."
    - id: heartwood
      tone: [wry, cosy]
      when: { element: nature, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: { introduced: true } }
      title: Heartwood
      lore: "{Who} left {this_thing} in the fork of a sapling near {town}, and did not come back. Woodcutters found {them} inside the trunk a century later."
    - id: greenwake
      tone: grim
      when: { element: nature, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Greenwake
      lore: "{Owner.full} was buried with {this_thing} under a briar near {town}. In spring the briar lifted {them} back into the daylight, and its sap has run in {them} ever since."
    - id: dryads_thanks
      tone: heroic
      when: { element: nature, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Dryad's Thanks
      lore: "{Owner.full} stood between the woodcutters of {town} and an old oak, with only {this_thing} to show that {owner.they} meant it. The tree's spirit put some of her own life into {them}."
    - id: first_furrow
      tone: [wry, cosy]
      when: { element: nature, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: First Furrow
      lore: The farmers of {town} buried {this_thing} in the first furrow every spring, and dug {them} up at harvest. After a century, {it} began to sprout.
    - id: harbor_light
      tone: heroic
      when: { element: light, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Harbor Light
      lore: When the beacon at {town} blew out in a gale, {owner.full} held up {this_thing} on the tower and prayed for light. Every boat came home by it, and the glow has stayed.
    - id: longest_day
      tone: cosy
      when: { element: light, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: Longest Day
      lore: The priests of {town} set {this_thing} on a mountaintop every midsummer for {many} years. {It} {~have} been giving the sunlight back ever since.
    - id: miners_sun
      tone: heroic
      when: { element: light, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Miner's Sun
      lore: "{Owner.full} was lost for {few} days in the caves under {town}, thinking of nothing but daylight. {owner.Their} {thing} began to give some, and led {owner.them} out."
    - id: starfall
      tone: heroic
      when: { element: light, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: Starfall
      lore: A falling star came through the roof of a workshop in {town}, and struck {this_thing} on the bench. Nothing was left of the star but its light, which stayed.
    - id: lightless
      tone: grim
      when: { element: shadow, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: Lightless
      lore: "{This_thing} lay for {many} years in a sealed vault under {town}, where no light had ever been. The darkness soaked in, and daylight has not shifted it."
    - id: eclipse
      tone: grim
      when: { element: shadow, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: Eclipse
      lore: "{This_thing} {~were} finished in {town} during the few minutes of an eclipse. The darkness of that noon has clung to {them} ever since."
    - id: spelldrinker
      tone: [wry, cosy]
      when: { element: arcane, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: Spelldrinker
      lore: A wizard in {town} kept {this_thing} on top of a pile of spellbooks for {many} years. The top {few} books are now blank.
    - id: spillage
      tone: wry
      when: { element: arcane, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Spillage
      lore: "{Owner.full} used {this_thing} to knock over a spell that was going wrong in {town}. The college was saved, and the loose magic has stayed where it landed."
    - id: returned_offering
      tone: heroic
      when: { element: divine, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: { introduced: true } }
      title: The Returned Offering
      lore: "{Who} left {this_thing} on an altar in {town}, giving up {owner.their} trade for good. Next morning {it} lay on {owner.their} doorstep, and {owner.they} took that as an order."
    - id: answered_prayer
      tone: [grim, heroic]
      when: { element: divine, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Answered Prayer
      lore: "{Owner.full} stood alone at the shrine door in {town} when the dead rose, and prayed for help. None came, except that {owner.their} {thing} began to shine."
    - id: long_drop
      tone: grim
      when: { element: void, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: { introduced: true } }
      title: The Long Drop
      lore: "{Who} lowered {this_thing} on a rope into a pit near {town} that has no bottom. {It} came back up with some of the emptiness still clinging to {them}."
    - id: starless
      tone: grim
      when: { element: void, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Starless
      lore: "{Owner.full} left {this_thing} out on a night when the stars over {town} went missing. By dawn the stars were back, and the gap between them was in {owner.their} {thing}."
    - id: too_many_cooks
      tone: wry
      when: { element: chaos, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: Too Many Cooks
      lore: "{Few} wizards in {town} enchanted {this_thing} at once, each believing that the others were only watching. None will take the blame."
    - id: fools_errand
      tone: wry
      when: { element: chaos, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      roles: { owner: {} }
      title: Fool's Errand
      lore: "{Owner.full} carried {this_thing} through a fairy ring near {town}, for a bet. {It} {~have} not behaved the same way twice since."
    - id: measure
      tone: wry
      when: { element: order, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: The Measure
      lore: The judges of {town} swore in witnesses on {this_thing} for two hundred years. All that exact truth has soaked into {them}.
    - id: plumb_line
      tone: wry
      when: { element: order, group: [weapon, armor, jewel, other], fate: none, ward: false }
      leads: 0.8
      title: Plumb Line
      lore: The builders of {town} laid out every street from the spot where {this_thing} lay. {It} {~have} been intolerant of anything crooked ever since.

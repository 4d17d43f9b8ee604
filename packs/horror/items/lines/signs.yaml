items:
  lines:
    property:
      - when:
          topic: blessed
        text:
          - "{It} {~smell} faintly of candle wax and cold stone."
          - A strip of palm from some past Easter is tied to {them}.
          - Infants stop crying when {it} {~be} brought into the room.
          - A bishop's initials are inked on {them}, shakily.
      - when:
          topic: soul_bound
        text: "{It} {~be} back by morning, wherever {its} owner leaves {them}."
      - when:
          topic: sentient
        text: "{It} {~knock} once for yes."
      - when:
          topic: plane_shifting
        text: "{It} {~go} missing from locked drawers, and {~come} back with sand on {them}."
    origin:
      - when:
          topic: exotic
        text: The {material} came home with an expedition that did not.
      - when:
          topic: planar
        text: The {material} fell into a field on a cloudless night.
      - when:
          topic: divine
        text: The {material} was taken from a church.
      - when:
          topic: infernal
        text: The {material} came out of a pit that has been burning for sixty years.
      - when:
          topic: elemental
        text: The {material} has been struck by lightning twice.
      - when:
          topic: ancient
        text:
          - The {material} was dug out of a barrow.
          - The {material} was part of something else first, and much older.
    element_sign:
      - when:
          topic: fire
        text:
          - "{It} {~be} as hot as a sick child's forehead."
          - "{It} {~leave} a brown mark on any shelf."
      - when:
          topic: water
        text:
          - "{It} {~be} never quite dry, and the wet is salt."
          - A small pool collects under {them} at high tide.
          - Whoever holds {them} long coughs up a little water.
      - when:
          topic: earth
        text:
          - Fresh soil turns up wherever {it} {~be} kept.
          - Left on a lawn, {it} {~sink} an inch a night.
          - Worms come up where {it} {~be} set down.
      - when:
          topic: air
        text:
          - Candles lean toward {them}.
          - A room with {them} in it soon needs a window opened.
      - when:
          topic: lightning
        text:
          - Dead frogs kick near {them}.
          - Telephones ring once as {it} {~pass}.
      - when:
          topic: ice
        text:
          - Breath shows within a yard of {them}, in any weather.
          - Milk freezes in the same cupboard.
          - The fire has to be built up in any room where {it} {~be} kept.
      - when:
          topic: nature
        text:
          - A white mold grows on {them} overnight, in rows.
          - Ivy comes in at the nearest window.
      - when:
          topic: light
        text:
          - "{It} can be seen in a dark room, and nothing else can."
          - "{It} {~fog} photographic plates."
      - when:
          topic: shadow
        text:
          - Lamps burn low near {them}, with plenty of oil.
          - "{Its} shadow is slow to follow when {it} {~be} picked up."
          - The corner where {it} {~be} kept gets dark first.
      - when:
          topic: arcane
        text:
          - Butter will not come in the same house.
          - Pins work their way toward {them} across a table.
      - when:
          topic: divine
        text:
          - Certain people cannot stay in a room with {them}, and give different reasons.
      - when:
          topic: void
        text:
          - Looking at {them} gives the feeling of a missed stair.
      - when:
          topic: chaos
        text:
          - No two people sketch {them} alike.
      - when:
          topic: order
        text:
          - Small objects near {them} are found arranged by size.
      - when:
          topic: custom
        text: Something of {value} hangs about {them}.
    charm_sign:
      - when:
          topic: armor
        text:
          - Blows meant for {its} owner land on something just in front.
          - "{Its} owner's bruises come up on a relative."
      - when:
          topic: resistance
        text:
          - Flies and fevers both leave {its} owner alone.
          - Leeches drop off whoever has {them}.
      - when:
          topic: constitution
        text:
          - "{Its} owner stops feeling the cold, and then stops feeling warm to others."
          - Whoever has {them} is the one who nurses the rest.
      - when:
          topic: wisdom
        text:
          - "{Its} owner feels a hand on the sleeve before certain doors."
          - Whoever has {them} knows when not to turn around.
      - when:
          topic: stamina
        text:
          - "{Its} owner needs little sleep, and is glad of it."
          - Whoever has {them} can walk all night, and sometimes finds that they have.
      - when:
          topic: mana
        text:
          - Holding {them} brings back the smell of a safe kitchen.
          - With {them} in reach, it is possible to believe that it was the wind.
      - when:
          topic: healing
        text:
          - Bleeding stops when {its} owner enters the room, and so do clocks.
          - The sick turn toward {them} in their sleep.
      - when:
          topic: attack_bonus
        text:
          - Something steadies the elbow of whoever has {them}.
          - "{Its} owner's hand is already pointing when the noise comes."
      - when:
          topic: critical_chance
        text:
          - "{Its} owner cannot help seeing where people would come apart."
          - Whoever has {them} can see the pulse in a neck across a room.
      - when:
          topic: perception
        text:
          - Whoever has {them} can hear how many are breathing in a house.
          - "{Its} owner sees what the cat is looking at."
      - when:
          topic: luck
        text:
          - "{Its} owner keeps missing trains that are later in the news."
          - The slate always falls on the next person along.
      - when:
          topic: dexterity
        text:
          - "{Its} owner ducks a moment before there is any reason."
          - "{Its} owner's fingers know knots that they were never taught."
      - when:
          topic: charisma
        text:
          - Strangers take {its} owner for someone they have lost.
          - People ask {its} owner in, and cannot say why afterward.
      - when:
          topic: strength
        text:
          - When {its} owner lifts a load, someone seems to take the other end.
          - "{Its} owner's grip has to be undone a finger at a time."
      - when:
          topic: intelligence
        text:
          - Answers come to {its} owner in another person's accent.
          - "{Its} owner wakes to find the margins filled in."
      - when:
          topic: health
        text:
          - "{Its} owner's wounds bleed very little, and late."
          - Doctors have trouble finding {its} owner's pulse, and no other complaint.
      - when:
          topic: damage
        text:
          - The hurts that {it} {~give} open again on the anniversary.
          - "{It} {~pull} slightly toward whoever is nearest."
      - when:
          topic: spell_power
        text:
          - Tables tilt toward {them}.
          - Words said over {them} are repeated, very low, from the floor.
      - when:
          topic: speed
        text:
          - "{Its} owner walks like someone who is being followed."
          - Whoever has {them} takes stairs three at a time, especially going up.
      - when:
          topic: stealth
        text:
          - People lay the table one short when {its} owner is staying.
          - "{Its} owner comes out faint in photographs."
      - when:
          topic: enemy_spell_power
        text:
          - Anyone reciting near {them} loses the place.
          - Mediums ask for {them} to be left in the hall.
      - when:
          topic: enemy_speed
        text:
          - Those who run from {them} run as one does in dreams.
          - Pursuers feel something holding their coats.
      - when:
          topic: enemy_attack_bonus
        text:
          - An attacker keeps glancing at something behind {its} owner.
          - Whoever raises a hand to {its} owner hears their own mother call.
      - when:
          topic: enemy_armor
        text:
          - Other people's seams rot near {them}.
          - Moths follow {them} from house to house.
      - when:
          topic: enemy_perception
        text:
          - Those who face {them} complain that the lamp is failing.
          - An enemy's eyes water and will not clear.
      - when:
          topic: enemy_strength
        text:
          - Those who face {them} feel as if just up from a long illness.
          - An enemy's hands go cold and will not close.
      - when:
          topic: enemy_stamina
        text:
          - Those who face {them} feel something sitting on the chest.
          - An enemy soon begins to yawn, and is terrified.
    feature:
      - when:
          group:
            - weapon
            - armor
            - jewel
            - other
        text:
          - of a pattern sold by mail order
          - older than it first looks
          - marked with two sets of initials
          - still bearing an auctioneer's lot number
          - plain enough to pass without remark
      - when:
          group: quest
        text:
          - tagged as an exhibit at an inquest
          - numbered in a museum's white ink
          - marked with a pawnbroker's ticket
          - tied up with a solicitor's pink tape
      - when:
          form:
            - dose
            - drink
        text:
          - cloudy until shaken
          - bitter under the sugar
          - dark as cold tea
          - labeled in a chemist's copperplate
          - sealed with black wax
      - when:
          group:
            - consumable
            - material
        text:
          - labeled by hand
          - done up for the post
          - marked with a price in old money
          - left over from a house clearance
    handling:
      - when:
          group:
            - weapon
            - armor
            - jewel
            - quest
            - other
        text:
          - A strip of black crepe has been tied to {them} and never taken off.
          - "{It} {~have} been buried at some time, though not for long."
          - Flies will not settle on {them}.
          - Someone has begun to burn {them}, and thought better of it.
          - A child has written "[MINE|NOT YOURS|PUT IT BACK]" on {them} in wax crayon.
          - "{It} {~leave} a clean shape in the dust, slightly larger than {it} {~be}."
          - A dried [moth|spider|sprig of rue] is caught in {them}.
          - There is a tidemark across {them}, about halfway up.
          - "{It} {~be} wrapped in a newspaper with one column cut out."
          - A long gray hair is wound around {them}, and another is there when that is removed.
          - Traces of sealing wax show that {it} {~were} once tied shut in something.
          - A row of [five|seven|twelve] small tally marks has been made on {them}, the last quite lately.
          - "{It} {~take} a long time to warm in the hand."
          - A luggage label gives an address that has been crossed out [three|four|six] times.
          - Something has gnawed at {them}, with a wide, even bite.
          - '{It} {~come} with a receipt on which the seller has written "No returns" twice.'
          - A police number is chalked on {them}, and has been gone over in ink.
          - Salt has dried on {them} in a fine white line.
          - People who are handed {them} tend to wipe their fingers afterward.
          - A prayer has been copied onto a slip and gummed to {them}, with one word wrong.
          - One side of {them} is faded, as if from years at a window.
          - "{It} {~look} well cared for, by someone who did not like to touch {them}."
          - "{It} {~smell} of [camphor|carbolic|low tide|lilies|a shut room]."
          - Dogs will walk around {them} but not over {them}.
          - "{It} {~feel} as if someone had only just put {them} down."
          - A name has been removed from {them} with some care.
          - "{It} {~have} been kept a long while [in a trunk|under a floor|at the back of a wardrobe]."
          - A label on a string says ["Not to be sold"|"Found on the line"|"Hold for the coroner"|"Mother's"].
          - Candle grease has been dripped on {them}, and picked off.
          - "{It} {~have} been washed more thoroughly than seems called for."
          - A little [sand|soot|plaster|chaff] falls out whenever {it} {~be} moved.
          - A length of red thread has been knotted around {them} [three|seven|nine] times.
      - when:
          form: gun
        text:
          - It throws a little to the [left|right].
          - The hammer can be heard all over a quiet house.
          - It needs two hands after the first shot.
          - Cartridges for it are sold at any ironmonger's.
      - when:
          form: blade
        text:
          - It has been sharpened by someone with a great deal of time.
          - The edge would pass for clean by lamplight.
      - when:
          form:
            - blunt
            - pole
        text:
          - It is awkward on a staircase.
          - It can stand by a door without anyone asking why.
      - when:
          group: armor
          form: garment
        text:
          - "{It} {~keep} the shape of the last wearer."
          - "{It} {~take} two days to dry."
          - A laundry mark inside belongs to the county asylum.
      - when:
          group:
            - consumable
            - material
        text:
          - The string has been untied and retied by someone with a different knot.
          - A thumbprint on it has been ringed in red ink.
          - It was kept on a shelf by itself.
          - '"For the back room" is penciled on it.'
          - It carries the stamp of a shop that has been a chapel for years.
          - A hospital's inventory number has been partly soaked off.
          - It smells of the cellar that it came from, and faintly of the one below that.
          - Somebody has weighed it, and then weighed it again and written "?".
      - when:
          group: consumable
        text:
          - The directions end with "and do not be left alone".
          - It should be kept from the light.
          - The maker's address has been scratched off.
          - Someone has marked how much was left, on [three|four] different dates.
          - It was bought on account, and the account is closed.
          - A second label has been pasted over the first.
          - The cat leaves the room when it is opened.
      - when:
          group: material
        text:
          - It has been sold and returned [twice|three times].
          - The dealer keeps it in the yard, not the shop.
          - Apprentices are not allowed to work it alone.
          - Mice have been at everything on the shelf but this.
          - It is colder than the room.
          - The carrier chalked a cross on it.
    use:
      - when:
          stat: health
        text:
          - It will get an injured person as far as the doctor's.
          - It brings the color back within [five|ten] minutes.
          - It dulls pain without hiding where it is.
          - It keeps a wound from turning.
        unless:
          form:
            - food
            - drink
      - when:
          stat: health
          form:
            - food
            - drink
        text:
          - It puts some warmth back after a fright.
          - It would keep an invalid going for a day.
      - when:
          stat: mana
        text:
          - It stops the hands shaking, and then the thoughts.
          - It puts what was seen at a distance of some years.
          - It makes it possible to go back into the room.
          - It is good for one night without dreams.
      - when:
          stat:
            - stamina
            - speed
        text:
          - It will keep a watcher awake until cockcrow.
          - It is good for another [three|five] miles in the dark.
      - when:
          stat:
            - strength
            - constitution
            - armor
        text:
          - For a quarter of an hour the body does not report what is done to it.
          - It braces the user for heavy work in bad air.
      - when:
          stat:
            - intelligence
            - wisdom
            - perception
        text:
          - It sharpens the senses more than is comfortable.
          - For a while the user misses nothing, and cannot choose to.
      - when:
          stat:
            - dexterity
            - stealth
        text:
          - It slows the breath and steadies the hand.
          - It lets the user keep perfectly still for as long as is needed.
      - when:
          stat:
            - charisma
            - luck
        text:
          - It lends a confidence that other people catch.
          - Things seem to go the user's way until it wears off.
      - when:
          stat: resistance
        text:
          - It is some protection against bad air and bad water.
          - Taken in time, it undoes most of what can be put in a teacup.
      - when:
          stat: spell_power
        text:
          - It leaves the user easier to speak through.
          - It thins whatever lies between the user and the other side.
      - when:
          form: bomb
        text:
          - It will close a [well|tunnel|cellar] for good.
          - It should be lit from the top of the stairs.
      - when:
          form: coating
        text:
          - A smear on a blade is enough.
          - Its effects are usually put down to gastric fever.
      - when:
          stat:
            - damage
            - attack_bonus
            - critical_chance
            - healing
        unless:
          form:
            - bomb
            - coating
        text: It gives a short, sharp rise in {stat}.
    decoration:
      - when:
          topic:
            - engravings
            - etchings
        text:
          - text: "{A motif} has been scratched on the {surface} with a pin, many times over."
            about:
              - surface
              - motif
          - text: A very small {motif} is engraved on the {surface}, where it would not be seen in use.
            about:
              - surface
              - motif
      - when:
          topic:
            - inlays
            - embossing
        text:
          - text: The {surface} {surface~bear} {a motif}, the badge of some lodge or club.
            about:
              - surface
              - motif
          - text: "{A motif} on the {surface} has been rubbed almost flat by a thumb."
            about:
              - surface
              - motif
      - when:
          topic: carvings
        text:
          - text: Someone has cut {a motif} into the {surface}, and someone else has tried to cut it out.
            about:
              - surface
              - motif
      - when:
          topic: embroidery
        text:
          - text: "{A motif} has been worked on the {surface}, in what may not be thread."
            about:
              - surface
              - motif
      - when:
          topic: gems
        text:
          - text: The {surface} {surface~be} set with mourning jet.
            about: surface
      - when:
          topic: runes
        text:
          - text: A line of marks on the {surface} has been copied by someone who could not read them.
            about: surface
      - when:
          topic:
            - filigree
            - gilding
        text:
          - text: The {surface} {surface~be} ornamented in the style of a good coffin.
            about: surface
      - when:
          topic:
            - patina
            - weathering
        text:
          - text: The {surface} {surface~look} much older than the rest.
            about: surface
      - when:
          topic: polish
        text:
          - text: The {surface} {surface~be} polished enough to show who is behind one.
            about: surface
      - when:
          topic: custom
        text:
          - text: The {surface} {surface~be} decorated with {value}.
            about: surface
    craft_use:
      - when:
          subtype:
            - ingot
            - metal
            - ore
        text:
          - There is enough for [six|a dozen] bullets.
          - It would make a small bell, or a good many coffin nails.
      - when:
          subtype: wood
        text:
          - It would make a stout bar for a door.
          - There is enough for a planchette, or the lid of a small coffin.
          - Split and sharpened, it would give [three|four] stakes.
      - when:
          subtype:
            - cloth
            - leather
        text:
          - There is enough to cover every mirror in a house.
          - It would black out one window.
      - when:
          subtype: stone
        text:
          - It would cap a small well.
          - It takes lettering cleanly.
      - when:
          subtype: bone
        text:
          - It would make a whistle, for anyone who wanted to know what would come.
          - It carves well, into buttons or charms.
      - when:
          subtype: dust
        text:
          - There is enough to draw a line across [two|three] doorways.
          - Sifted over a floor, it shows what walks there.
      - when:
          subtype: fiber
        text:
          - Twisted double, it will hold a struggling adult.
          - It would make a bell rope, or a line to find the way back by.
      - when:
          subtype: essence
        text:
          - Mediums pay well to have it uncorked at a sitting.
          - A candle burns blue in it.
      - unless:
          subtype:
            - ingot
            - metal
            - ore
            - wood
            - cloth
            - leather
            - stone
            - bone
            - dust
            - fiber
            - essence
        text: A patient worker could make a charm of it.
    afterward:
      - "{An official} in {elsewhere} took down this account, and asked to be moved to other duties."
      - The newspaper in {elsewhere} set the story in type, and then ran a seed advertisement in its place.
      - A lecturer in {elsewhere} has explained the whole affair by drains. He will not have {them} in the house.
      - The only other witness is in the asylum at {elsewhere}, by her own wish.
      - The family has paid {a priest} in {elsewhere} to say that none of this happened.
    hook:
      - when:
          group:
            - weapon
            - armor
            - jewel
            - quest
            - other
        text:
          - An advertisement in the paper at {elsewhere} asks for {its} return, and gives a plot number as the address.
          - A patient in the asylum at {elsewhere} draws {them} every day, and has lately added whoever has {them} now.
          - "{Notable} will pay to have {them} dropped in deep water, and wants to watch."
          - A child in {elsewhere} says that {it} {~be} hers, from before.
          - The coroner at {elsewhere} wants {them} for an inquest on someone who is not dead yet.
          - "{It} can be seen in a photograph of {notable}, who denies ever having touched {them}."
          - Someone has been asking for {them} at every house on the road from {elsewhere}, one house a night.
          - A glass case is waiting for {them} in the rooms of {faction}, with the label already yellow.
          - A medium in {elsewhere} has a message for the present owner, and will only shout it from a window.
          - A grave in {elsewhere} will not stay filled until {it} {~be} put back.
          - "{A priest} in {elsewhere} has offered to take {them} for nothing, and is a little too eager."
          - The last owner's {kin} has come from {elsewhere} to ask whether it has started yet.
          - A will in {elsewhere} leaves a house to whoever can keep {them} for a year.
          - A parcel has come from {elsewhere} containing the box that {it} came in, and a return label.
          - The police in {elsewhere} have {them} listed as destroyed, on three occasions.
          - "{A tradesman} in {elsewhere} recognized {them} through a window, and has shut up shop."
      - when:
          group:
            - consumable
            - material
        text:
          - A house in {elsewhere} takes a delivery of the same every week, and has been empty for years.
          - "{A doctor} in {elsewhere} is tracing everyone who bought from this lot, and has found most of them together."
          - "{Notable} has ordered all that can be had, to be left at the cellar door."
          - The same was found in the pockets of three people taken from the river at {elsewhere}.
          - The supplier in {elsewhere} has wired one word, "Don't", and cannot be reached.
          - An agent of {faction} needs it before the new moon, and will not hear of a substitute.
          - An analyst in {elsewhere} asked for a sample, and now asks for more every day.
          - It is the last item on a list left by someone missing from {elsewhere}. The rest are ticked.
          - "{A priest} in {elsewhere} has been buying it under another name."
          - A family in {elsewhere} needs it by tonight, for a relative whom nobody has met.

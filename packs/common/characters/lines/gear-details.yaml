characters:
  lines:
    gear_detail:
      - when: { gear: sword }
        text:
          - The pommel is a replacement, and does not match.
          - "{Self.they} {self~clean} it before meals, as others wash their hands."
          - The point has been reground, leaving it two fingers short.
          - A peace cord hangs from the hilt, untied.
          - The grip has worn to the shape of {self.their} hand.
          - There is a nick near the guard that {self.they} will not have ground out.
          - Its sheath has been replaced twice and the blade never.
          - It rattles in the sheath, so {self.they} {self~walk} with a hand on it.
          - A previous owner's initials have been not quite filed off.
      - when: { gear: bow }
        text:
          - The grip is built up with cord to fit {self.their} hand.
          - It has a name, which {self.they} will not say in company.
          - "{Self.they} {self~keep} it under the blanket at night."
          - It pulls a little to the left, and {self.they} no longer {self~notice}.
          - It is wrapped in rag so as not to catch the light.
      - id: gear_detail_staff
        when: { gear: staff }
        text:
          - One end is scorched from poking fires.
          - It is exactly {self.their} height, and was cut to be.
          - It is notched along its length for use as a measure.
          - The foot has been reshod [three|four|five] times.
          - It has a dark band at the height where {self.they} {self~hold} it.
          - It leans by the door at night, where it will fall if the door opens.
          - A strip of blue cloth is knotted below the head.
      - when: { gear: dagger }
        text:
          - The tip was lost in a lock.
          - It opens more letters than anything else.
          - The sheath is sewn in at an angle, for drawing while seated.
          - It is used mostly on cheese and string.
          - Sharpening has taken a third off its width.
          - It sits where either hand can reach it.
          - It was one of a pair.
      - when: { gear: [axe, mace, spear] }
        text:
          - The grip is wrapped in strips of an old flag.
          - There is a row of old notches on the haft, and no new ones.
          - The head is wedged tight with a coin.
          - It has its own peg by the door.
          - The head is on its [second|third|fourth] haft.
          - A loop of cord keeps it on {self.their} wrist.
          - The butt is dented from knocking on doors.
          - The haft was cut down to suit {self.their} reach.
          - It travels with a sock over the head.
      - when: { gear: crossbow }
        text:
          - A tally of misses is scratched on the stock.
          - It kicks, and {self.they} {self~have} the bruise to show for it.
          - The safety catch is a loop of string.
          - The trigger is so light that {self.they} {self~carry} it unloaded.
          - The sight is homemade, and better than the original.
          - "{Self.they} {self~oil} it whenever {self.they} {self~need} to think."
      - when: { gear: [light, leather] }
        text:
          - A tear across the back has been closed with very small stitches.
          - It fastens on the wrong side.
          - The collar stays up by itself now.
          - One pocket is sewn shut, with something in it.
          - It has more pockets inside than out.
          - The seams have been reinforced twice.
          - Emergency money is sewn into the collar.
      - when: { gear: [light, leather], grand: false }
        text:
          - The lining was once a curtain.
          - It was cut for someone broader and taken in.
          - One shoulder is rubbed pale by a bag strap.
          - It has been dyed at least once, and the old color shows at the seams.
      - when: { gear: [light, leather], grand: true }
        text:
          - It is plain outside, and the money went on the lining.
          - There are three more just like it at home.
          - Someone else does up the cuffs.
      - when: { gear: [medium, heavy, chainmail, plate] }
        text:
          - It has been let out once and taken in twice.
          - It is blacked with soot so as not to shine.
          - One buckle needs a second person, or a doorframe.
          - It leaves a gray line on {self.their} neck.
          - One shoulder is newer than the rest.
          - A former owner's badge has been ground off the chest.
          - The straps are marked so that {self.they} can put it on in the dark.
          - It is padded with felt wherever it used to clink.
          - A repair under the left arm shows how close something came.
      - when: { gear: robes }
        text:
          - The pockets go down to the knee.
          - The front is faded and the back like new.
          - The sleeves tie back for work.
          - The hem is weighted with coins.
          - There is a scorch on one cuff, kept turned under.
          - Notes are pinned inside the lining.
      - when: { gear: magical }
        text:
          - Rain stops a finger's width short of it.
          - The seams glow for a moment after a blow.
          - It hums when someone stands too close behind {self.them}.
      - when: { gear: helmet }
        text:
          - It is a size too large, and padded with a sock.
          - The crest was sawn off after an argument with a low beam.
          - "{Self.their} name is painted inside, under two others."
          - It whistles in a crosswind.
          - There is a deep dent above one ear.
          - It is lined with a folded letter.
          - It has been used as a basin more than once.
          - The chin strap is chewed.
      - when: { gear: boots }
        text:
          - The toes are capped with metal.
          - One is a little darker than the other.
          - They are worn down on the outer edge.
          - There is still grit from {origin} in the seams.
          - They have been resoled [twice|three times|four times].
          - The left one squeaks.
          - One heel is hollow, and at present empty.
          - They are cleaned every night, wherever {self} is.
          - The laces do not match.
          - They were bought a size large, for the sake of thick socks.
      - when: { gear: gloves }
        text:
          - The left is much newer than the right.
          - They have taken the shape of {self.their} fists.
          - A coin is sewn over each knuckle.
          - The tip of one forefinger has been cut away for fine work.
          - The palms are worn to a shine.
          - They were a present from {friend}.
          - The stitching has been redone in red.
      - id: gear_detail_accessory
        when: { gear: accessory }
        text:
          - It leaves a mark on the skin, and {self.they} {self~wear} it anyway.
          - The inscription is to someone else.
          - It has been mended with a drop of solder.
          - "{Self.they} {self~fidget} with it when {self.they} {self~be} worried."
          - It is the oldest thing that {self.they} {self~own}.
          - It was a present from {friend}.
          - "{Self.they} {self~touch} it before answering a hard question."
          - It has been pawned and redeemed [twice|three times|five times].
          - A date is scratched on the back.
          - It was won at cards, and the loser still wants it back.
      - when: { gear: shield }
        text:
          - The strap has been moved to spare an old injury.
          - The tip of someone's weapon is still in it.
          - An older emblem shows through the paint.
          - The rim is badly notched on the upper left.
          - It doubles as a tray at mealtimes.
          - A list of places is written on the inside.
      - when: { gear: cloak }
        text:
          - It is short at the back, where it once caught fire.
          - Burrs from {far} are still in the hem.
          - It has a pocket for a flask and a pocket for a second flask.
          - It is a different color inside, and can be worn either way.
          - It has been slept in more often than not.
          - The hem was mended by {friend}, in the wrong thread.
      - when: { gear: custom }
        text:
          - "{Self.they} {self~keep} it within reach."
          - It has {self.their} mark on it in two places.
          - "{Self.they} {self~do} not lend it."
          - It has been with {self.them} since before {home}.
      - when: { gear: handed_down }
        text:
          - A present from {friend}, chosen with room to grow.
          - Handed down through three cousins.
          - Bought with a whole season's errand money.
          - Mended twice already, by {self} and not very well.
          - Marked with {self.their} initials in two places.
      - when: { gear: toy }
        text:
          - It was a present from {friend}.
          - It has been lost and found [four|six|nine] times.
          - It has {self.their} name on it in large letters.
          - It belonged to an older child first.
          - There are tooth marks on it.
          - "{Self.they} will not go to sleep without knowing where it is."
          - It has been through the wash by accident.
          - It is sticky, for no reason that anyone can find.
      - when: { tier: [basic, standard], single: true }
        unless: { grand: true }
        weight: 0.4
        text:
          - "{Self.they} took it in settlement of a debt."
          - "{Self.they} saved for most of a year to buy it."
          - It was bought secondhand in {home}, after an hour's haggling.
      - when: { tier: [superior, masterwork], single: true }
        text:
          - It was made to {self.their} measure, and took [three|five|seven] fittings.
          - The maker's stamp alone would get {self.them} credit in {home}.
          - It carries the proof mark of {guild}.
      - when: { tier: [legendary, artifact], single: true }
        text:
          - It is listed as missing in the inventory of {temple}.
          - Scholars from {college} have twice asked to draw it.
          - It has had [six|nine|eleven] known owners, and there is a song about the third.
          - "{Notable.introduced} has a standing offer in for it."

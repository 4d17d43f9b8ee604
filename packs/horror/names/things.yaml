names:
  lines:
    namesake_origin:
      - The original {namesake} is buried at {town}, in two places.
      - All that is known of {namesake} is an inquest at {town}, which was adjourned.
      - The name of {namesake} was attached to it after {calamity}, and the family has asked for it to be removed.
      - Nobody called {namesake} appears in the registers at {town}, though one page has been cut out.
      - The first {namesake} went out one evening to see about a noise.
      - It is named for a certain {namesake}, whom children in {town} can still describe.
      - The {namesake} in question left money for the name to be kept up, and it is still being paid.
      - There was a real {namesake}, who denied any connection to the last.
      - A sampler in {town} gives the dates of the first {namesake}, a hundred and forty years apart.
      - The name commemorates one {namesake}, of whom a hat was recovered.
      - People in {town} say that {namesake} was the first to notice it, and leave it there.
      - The {namesake} who is meant died in the county asylum, quite cheerful.
    plain_origin:
      - It is a polite substitute for an older one, which the rector of {town} had scraped from the records.
      - A surveyor took the name down from a man who would not stop walking.
      - The name is first found in a coroner's roll at {town}.
      - An antiquary traced the name back four centuries, and then took up bees.
      - The name came into use after {calamity}, when the old one could not be said without upsetting someone.
      - Children were using the name in a counting game before any adult had heard it.
      - The name is spelled three ways in the registers at {town}, and underlined in all of them.
      - It began as a joke, among people who have since moved away.
      - The name is older than the church at {town}, and is cut on the underside of its altar.
      - A sleepwalker gave the name, on being asked where she was going.
      - A newspaper made up the name, and then found it in a deed two hundred years old.
      - The guidebook gives a pretty story for the name, which nobody in {town} has heard.
    thing_custom:
      - when: { family: planet }
        text: [Almanacs leave it out., Astronomers refer to it by number after dark., It is not pointed at.]
      - Older people in {town} touch iron after saying it.
      - It is not said at table.
      - The county newspaper prints it as an initial and a dash.
      - Children in {town} dare each other to say it with their eyes shut.
      - People lower their voices for it, and deny having done so.
      - A stranger who uses it in {town} is asked, pleasantly, who told them.
      - It has not been said from the pulpit at {town} since {calamity}.
      - Those who have to write it down use pencil.
      - when: { family: location }
        text:
          - Carriers charge double for the name on a label, and deliver before noon.
          - The signpost that bears it has been turned to face the hedge.
          - People born near it give the next parish as their birthplace.
          - Locals say "over there", and nod without looking.
          - The railway dropped it from the timetable, though the guard still calls it.
          - Insurance offices keep it on a list under the counter.
          - To have "gone to see" it is what children are told of the dead.
          - It is on the old map and the new one, two miles apart.
      - when: { family: item }
        text:
          - Auctioneers leave it out of the catalogue and mention it afterward.
          - Each owner has tried calling it something else.
          - It is named in five wills, always in a codicil.
          - Servants know it by name, and ask before taking a place.
          - Pawnbrokers in {town} have it pinned up behind the counter.
          - The museum's label gives only a number.
      - when: { family: organization }
        text:
          - Members say only "ourselves".
          - It is cut very small on certain headstones, below the grass.
          - Wreaths in that name arrive before the death is announced.
          - It is not painted on any door, but the postman has never had to ask.
          - Mentioning it gets a tradesman paid the same day.
          - Widows in {town} receive coal in that name, and do not burn it.
      - when: { family: magical }
        text:
          - It is passed from a woman to a man to a woman, and never written whole.
          - Doctors have a Latin term for it, which they use until the door is shut.
          - Those who know most about it call it "the usual".
          - A folklorist printed it wrongly on purpose.
          - It is said on an indrawn breath.
      - when: { family: [creature, character] }
        text:
          - Nursemaids use it to get children indoors, and go in quickly themselves.
          - It is said only in the past tense, as a courtesy.
          - Farmers say "the neighbor", and leave a gate open.
          - It is safe to say by day, provided that nobody answers.
          - The constable's book has it down as "stray".
          - A place is laid under that name at harvest suppers, near the door.
      - when: { family: vehicle }
        text:
          - It has been painted out twice, and shows through in wet weather.
          - Those who work aboard say "she", and nothing more.
          - Booking clerks repeat it back, and ask whether a return is wanted.
          - Underwriters know it under three earlier names.
          - Wives in {town} do not wave it off.
      - when: { category: tavern }
        text:
          [
            Regulars call it "the house" and leave together.,
            The sign is taken in at dusk.,
            Commercial travelers pass the name to one another with the number of the room to refuse.,
          ]
      - when: { category: potion }
        text:
          [
            Mothers ask for it by the color of the label.,
            Coroners know how to spell it.,
            Chemists keep it under the counter and do not ask who it is for.,
          ]
      - when: { category: mount }
        text:
          [
            The grooms say it softly and from the front.,
            It is chalked over a stall that the other horses will not pass.,
            It has been given to each horse in that stall for sixty years.,
          ]
    thing_hook:
      - when: { family: planet }
        text:
          - "{It} appears on every plate taken at {town}, including those exposed with the cap on."
          - The patients at the asylum in {town} all face {it}, even when it is below the horizon.
          - "{It} was in a different place last night, and so was the observatory."
      - when: { family: other }
        text:
          - "{notable} has asked for every mention of {it} to be cut out of the parish magazine."
          - Three people who have never met have each woken up saying the name of {it}.
          - A dead man's pocket held nothing but a drawing of {it}, dated next month.
          - "{It} has been left to a stranger in {elsewhere}, who has written begging to be excused."
      - when: { family: location }
        text:
          - A photograph of {it} shows one more person each time that it is printed.
          - A surveyor sent to {it} has wired for a longer chain, and then for a priest.
          - Letters keep coming from {it} in the hand of a man who was buried at {town}.
          - "{notable} is paying for every dog near {it} to be destroyed, and will not say what they keep digging up."
          - A school party went to {it} with nineteen children and came back with twenty. All twenty have been claimed.
          - Sleepwalkers from three parishes have been found on the road to {it}, carrying spades.
          - Snow has not settled on one long strip of ground at {it} since {calamity}.
          - A patient who has never left the asylum has drawn {it} exactly, as seen from underneath.
      - when: { category: [city, village, realm] }
        text:
          - Nobody has died in {it} for six years, and the doctor has written begging for help.
          - Every house in {it} has had its stairs taken out.
          - The people of {it} have all begun to go to bed at the same minute.
          - "{It} returned the same census twice, forty years apart, with the same names and ages."
          - The children of {it} have stopped playing, and stand about as though waiting for a train.
          - "{It} has ordered two hundred coffins, with the handles on the inside."
          - Lodging is free in {it} on one night of the year, and the landladies meet the train.
      - when: { category: [fortress, dungeon] }
        text:
          - "{It} has been shut for twenty years, and still sends out its laundry."
          - From outside, {it} has thirty-one windows. The caretaker cleans thirty.
          - The bell for an upstairs room at {it} has started ringing. That floor was pulled down.
          - The men hired to demolish {it} have been found adding a wing.
          - Roll call at {it} came out one over, every night, until the day it came out right.
      - when: { category: [forest, mountain] }
        text:
          - The sheep on the edge of {it} have taken to standing in rows.
          - A search party on {it} has found the missing man's clothes, buttoned, with the watch going.
          - Timber and stone from {it} are cheap, because whatever is built of them creaks in words.
          - Someone is lighting a lamp at {it} each night, and someone out at sea is answering.
      - when: { category: river }
        text:
          - "{It} takes one life a year, and it is now the thirtieth of December."
          - "{It} has given back a man who drowned in it before {event}. He is asking for his wife."
          - Cattle will drink from only one bank of {it}.
          - The dredger on {it} has brought up a flight of stairs, still carpeted.
      - when: { category: tavern }
        text:
          - "{It} has seven rooms and eight keys, and the eighth is always out."
          - The landlord of {it} draws one pint at closing time, and takes it down to the cellar.
          - A guest at {it} has complained of the snoring next door, where the wall is an outside one.
          - The visitors' book at {it} has been signed for next week, in the party's own hands.
          - Nobody at {it} will take the chair by the fire, and its cushion is wearing out.
          - "{It} has a lodger who has paid by post for eleven years. The trays come down empty."
      - when: { family: item }
        text:
          - "{It} has been buried with three of its owners."
          - "{It} has gone from a locked case at {town}. The glass was broken from within."
          - "{notable} will pay well for {it}, and more to anyone who will keep it overnight first."
          - '{It} has been left on a doorstep in {town}, with a note that says only "Your turn."'
          - The police have {it} in a cupboard, and the night sergeant has asked for a transfer.
          - A second {noun} has come to light, exactly like {it}, down to a mark that was made last week.
          - A widow has thrown {it} off the pier at {town} four times.
      - when: { category: book }
        text:
          - Every copy of {it} falls open at the same page, including the uncut ones.
          - The index to {it} lists the reader, with two page numbers.
          - The compositor who set {it} has not spoken since, but his fingers go on.
      - when: { category: potion }
        text:
          - Everyone who takes {it} sleeps soundly, and dreams of the same waiting room.
          - "{It} is still being delivered, though the works burned down with the proprietor inside."
          - Babies who were given {it} are now twenty, and have begun to move to {town}.
          - An analyst has found one ingredient in {it} that is still alive.
          - "{It} cured {notable} of a limp, which has since been heard on the stairs by itself."
      - when: { family: organization }
        text:
          - "There have been thirteen members of {it} since {event}, and no new one has ever been admitted."
          - "The plot next to every grave dug in {town} this year has been bought by {it}."
          - The minutes of {it} record apologies for absence from the dead, and lately their attendance.
          - "An excursion train to the coast has been booked by {it}, for four hundred, one way."
          - A clerk who audited {it} has found a yearly payment for "the feeding", going back three centuries.
          - "{notable} has resigned from {it}, and is sleeping in the police station."
          - "A christening present has come from {it} for a couple who have told nobody yet."
          - Everyone connected with {it} has started wearing a high collar.
      - when: { family: magical }
        text:
          - The last woman who understood {it} is dying, and the only person at her bedside is six years old.
          - A folklorist has recorded an account of {it} on a wax cylinder, and there is a second voice correcting it.
          - The schoolchildren of {town} have made a game of {it}, and have it very nearly right.
          - "{notable} laughed at {it} in print, and has since had all the mirrors taken out."
          - A doctor has traced every case of {it} to one wedding, and has found his own name among the guests.
          - Nothing has been heard of {it} since {calamity}, and something has come to ask why.
          - A newspaper has printed all the particulars of {it}, in forty thousand copies.
      - when: { family: [creature, character] }
        text:
          - "{It} has always been seen from a long way off. This year the accounts are more detailed."
          - The family that has put out food for {it} since {event} has emigrated.
          - A child in {town} has been teaching {it} to say her name, and now her mother's.
          - "{notable} claims to have put an end to {it}, and has not since been seen to eat."
          - Tracks of {it} lead up to the rectory at {town}, where the door was opened from inside.
          - A showman is exhibiting a fake of {it}, and something has begun following the show.
          - "{It} has not been seen for a year, and the old people are more frightened than before."
      - when: { category: mount }
        text:
          - "{It} is found in a lather every morning, in a locked stable."
          - "{It} stops at certain doors in {town}, and the undertaker has learned to take note."
          - "{It} has come home without the doctor, walking as if still ridden."
          - "{It} will not cross the bridge at {town} with one particular person looking on."
      - when: { family: vehicle }
        text:
          - "{It} has arrived on time with nobody aboard, and the lamps freshly trimmed."
          - "{It} was lost during {calamity}, and has just been reported running late."
          - One ticket more is collected on {it} than is ever sold.
          - "{It} is heavier on the way back, whatever is unloaded."
          - A crate has traveled on {it} for nine years, because nobody will sign for it.
          - Everyone who was aboard {it} on one night in March has the same gray streak.

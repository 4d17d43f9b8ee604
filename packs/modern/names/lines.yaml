names:
  older_english: {}
  lines:
    real_name_origin:
      - The name was chosen in the hospital parking lot, after nine months of not agreeing.
      - The name belonged to a nurse in {town} who stayed past the end of a shift.
      - The name came from a song that was on every radio that summer.
      - There were three others with the same first name in one kindergarten class in {town}.
      - The name was a grandparent's, and came with an understanding about the will.
      - The name was picked from the closing credits of a movie that neither parent can now remember.
      - The name honors a friend of the family who co-signed the first mortgage.
      - The first choice was taken by a cousin, born six days earlier.
      - An older sister was allowed to choose the name, from a short list of two.
      - The name was on the badge of the cab driver who ran the lights to the hospital in {town}.
      - The family wanted something that relatives on both sides could pronounce.
      - The name was meant to be the middle one, but the form was filled in at four in the morning.
      - The name comes from a paperback that was being read in the waiting room.
      - A great-grandparent carried the name into the country, along with one suitcase.
      - The name was tested by shouting it from the back door.
      - The name settles a bet on a playoff game.
      - The name was chosen because neither parent had ever taught, dated or arrested one.
      - The name is that of a neighbor who took the family in after {calamity}.
      - The parents thought the name unusual, as did everyone else in {town} that year.
      - The name was chosen to look good on an office door.
      - The name goes to the eldest in every second generation, wanted or not.
      - The name was stitched on a blanket before the birth, and nobody wanted to waste the blanket.
    namesake_origin:
      - The original {namesake} put up the money, and never came to look.
      - It is named for one {namesake} of {town}, who asked that it not be.
      - The {namesake} in question was somebody's first boss, and it was not meant kindly.
      - The name of {namesake} was attached after {event}, by a vote of four to three.
      - Two families in {town} each claim the {namesake} who is meant.
      - A newspaper in {town} tied the name of {namesake} to it by mistake, and the correction ran on page 19.
      - The {namesake} who is meant died broke in a motel outside {town}.
    plain_origin:
      - The name won a radio contest in {town}, from a field of eleven entries.
      - A consultant was paid a great deal for the name, and had used it before.
      - The name began as a nickname in {town}, and got onto the paperwork later.
      - The old name was dropped after {calamity}, on a lawyer's advice.
      - The name was a placeholder that nobody got around to changing.
      - A headline writer in {town} came up with the name because it fit the column.
      - The name was thought up over lunch, and the napkin has been framed.
    person_custom:
      - Coffee shops have spelled it [five|six|nine] different ways so far.
      - The full name is used only by banks, judges and one aunt.
      - At work {bearer.they} {bearer~go} by the surname, since there are two others on the same floor.
      - Friends from {town} still use a nickname that {bearer.they} will not explain.
      - "{bearer.They} {bearer~sign} with initials and a long flat line."
      - "{bearer.They} {bearer~spell} it out on the phone before being asked."
      - It is misspelled on {bearer.their} driver's license, and fixing that would take a whole morning.
      - "{bearer.They} {bearer~give} a different name when booking a table."
      - Most people have {bearer.them} in their phones under a job and not a name.
      - "{bearer.They} can tell a sales call by how it is pronounced."
      - It is stitched over the pocket of a bowling shirt that {bearer.they} still {bearer~wear}.
      - "{bearer.They} tried going by a middle name for one year of college."
      - Hearing all of it at once still makes {bearer.them} feel about to be grounded.
      - "{bearer.Their} voicemail greeting is just the name, said like a question."
      - It is written in marker on everything that {bearer.they} {bearer~keep} in the office fridge.
      - A search for it turns up a dentist in {town} first, which suits {bearer.them}.
      - "{bearer.They} {bearer~correct} people once, and after that {bearer~answer} to anything."
      - It is still on a swimming record board at a high school in {town}.
      - "{bearer.They} kept the surname through a marriage and a divorce."
      - The label on {bearer.their} doorbell shows the previous tenant, on purpose.
      - "{bearer.Their} family uses the first name, and everybody else the last."
      - "{bearer.They} got the plain email address, with no numbers, and {bearer~be} quietly proud of it."
    lineage_custom:
      - The surname is still painted on the side of a closed shop in {town}.
      - One branch of the family spells the surname differently, and is not invited to things.
      - The surname fills half a column of the last phone book printed in {town}.
      - In {town} the surname gets a person a table, or a second look from the police.
      - Everyone with the surname is asked about the same cousin.
      - The family holds a reunion every August, with shirts.
    person_hook:
      - Someone in {town} has been using the name {name} for six years, and has better credit.
      - "{name} keeps getting voicemails meant for a hit man, and the last one gave a date."
      - "{name} is listed as the emergency contact of a stranger who has just been pulled from the river."
      - A storage unit in {town} has been paid up in the name of {name} since before {bearer.they} could walk.
      - "{name} was the one holdout on a jury, and has begun to receive flowers."
      - "{name} has been declared dead by a typing error, and is finding it convenient."
      - "{name} is the only person in a photograph from {event} who has not been arrested."
      - '{Notable} pays {name} a small sum every month, and the memo line says "sorry".'
      - '{name} bought a used car in {town}, and its navigation still lists an address called "Do Not".'
      - "{name} has a winning lottery ticket, and a reason not to be photographed."
      - "{name} left {faction} with a box of desk things, and one folder that was not {bearer.theirs}."
      - A mail-order ancestry test has given {name} eleven half siblings, all in {town}.
      - "{name} has twice been stopped at the airport, and twice let go after a phone call."
      - "{name} dialed 911 on the night of {calamity}, and the recording is missing."
      - "{name} is being thanked in the acknowledgments of a novel about an unsolved murder."
      - "{name} signed for a neighbor's parcel in March, and the neighbor has not been seen since."
      - "{name} owns the last house on a block that {faction} has otherwise bought."
      - "{name} gave {notable} an alibi once, and has been asked for another."
      - The dog that {name} adopted in {town} sits down and stares at certain suitcases.
      - "{name} has been on the payroll of {faction} for three years, and has only just found out."
      - "{name} drove a stranger to {town} in a snowstorm, and has been left a motel in the will."
      - A true-crime podcast has reached episode five, and {name} can see where it is heading.
      - "{name} has the old phone number of {notable}, and has started answering the messages."
      - "{name} coaches a children's team in {town} that somebody is betting on heavily."
      - "{name} found {bearer.their} own house listed for rent, with photographs taken last week."
      - "{name} has a second passport in the freezer, and it expires on Friday."
      - A prisoner in {town} has put {name} on the visitors' list, and they have never met.
      - "{name} is the last living member of a bowling team whose other four died this year."
      - "{name} was paid to stand in a police lineup, and was picked."
      - "{name} has been feeding a parking meter in {town} for a month, so that nobody tows a certain car."
      - "{name} wrote the anonymous letter that brought down a mayor, and has learned that it was wrong."
      - "{name} goes to every funeral in {town}, and is looking for one face."
      - "{name} cleans the offices of {faction}, and has been taping the shredded pages together."
      - The wedding ring that {name} lost in {town} has turned up in an evidence bag.
      - "{name} has been asked to be godparent by someone whom {bearer.they} {bearer~be} paid to watch."
      - '{name} has kept up a dead friend''s online account for a year, and someone has written, "I know."'
    thing_custom:
      - People in {town} shorten the name, and can tell an outsider by the long form.
      - The local paper has misspelled it the same way for years.
      - Phones correct the name to something else.
      - when: { category: deity }
        text:
          - The name is on a storefront church in {town}, between a nail salon and a bail office.
          - Believers write it without the vowels in text messages.
      - when: { family: location, category: [city, village, realm, forest, mountain, river] }
        text:
          - Navigation apps pronounce it wrong, and newcomers have started to copy them.
          - The sign has been stolen so often that it is now bolted on twelve feet up.
          - People over fifty still call it by the name that it had before.
          - The name is on a line of T-shirts bought mainly by people who left.
          - Real estate listings stretch the name to cover anything within five miles.
          - Dispatchers have a two-digit code for it.
      - when: { family: organization }
        text:
          - Members never say the name on the phone.
          - The name is on the backs of a children's softball team in {town}.
          - On paper it goes by its initials, which spell nothing.
          - People who have left call it "my last place".
          - The name appears on a lobby directory in {town}, beside a floor where the elevator does not stop.
      - when: { family: item }
        text:
          - Dealers use the name to add a third to the price.
          - In police reports it is always put in quotation marks.
          - The insurers list it by a number instead.
          - Online listings misspell the name on purpose, to get past the filters.
      - when: { family: magical }
        text:
          - Those who know it best never use the name in front of outsiders.
          - In {town} the name has become a verb.
          - It has a short encyclopedia entry, and a very long argument behind that.
      - when: { family: creature }
        text:
          - A high school team in {town} has borrowed the name.
          - A diner in {town} has a breakfast named after it.
          - The local news uses the name whenever it is a slow week.
      - when: { family: vehicle }
        text:
          - The name is said encouragingly on cold mornings.
          - The name is painted over an older one, which shows in the rain.
          - The mechanic in {town} writes the name on the bill, like a patient's.
    thing_hook:
      - "{Notable} has paid to have every mention of {it} taken off the internet."
      - A reporter in {elsewhere} was three weeks into a story about {it}, and has stopped answering the phone.
      - The words "ask about {it}" were found on a dead man's parking stub.
      - when: { category: deity }
        text:
          - A congregation in {elsewhere} has left everything that it owns to {it}, and a lawyer has turned up to collect.
      - when: { family: location }
        text:
          - Somebody is buying up the land around {it} through a dozen companies with one mailbox.
          - Every security camera at {it} was down for the same eleven minutes on Sunday.
          - A car reported missing during {event} has been found at {it}, with a full tank.
          - "{Faction} rents a lockup at {it}, and the electric bill has tripled."
          - A protected witness was moved to {it}, and has been recognized by a former teacher.
          - The last call from a missing surveyor's phone was made at {it}.
      - when: { family: organization }
        text:
          - The bookkeeper of {it} has booked a one-way flight, and wants company to the airport.
          - "{It} has two informers in it, each reporting on the other."
          - The pension fund of {it} turns out to own one parking lot in {elsewhere}, and nothing else.
          - "{It} is about to choose a new head, and one candidate has been dead since Tuesday."
          - Someone has mailed the membership list of {it} to the newspaper, one page a day.
      - when: { family: item }
        text:
          - "{It} is in a police evidence room in {elsewhere}, and also up for auction on Saturday."
          - A divorce in {elsewhere} has been held up for two years over who gets {it}.
          - A photograph shows {it} on the desk of {notable}, who swore never to have seen it.
      - when: { family: magical }
        text:
          - A retired detective in {elsewhere} thinks that {it} explains three cases that were never closed.
          - "{Notable} is offering a reward to anyone who can say who really started {it}."
          - An insurer has added a clause about {it} to every policy in {elsewhere}.
      - when: { family: creature }
        text:
          - A doorbell camera in {elsewhere} caught {it} in the background, along with a murder.
          - "{Notable} has a great deal of money riding on {it}, and has hired a night guard."
          - A film crew came to {elsewhere} for {it}, and has left without its sound engineer.
      - when: { family: vehicle }
        text:
          - "{It} weighs two hundred pounds more than the registration says."
          - "{It} was found outside {elsewhere} with the engine running and nobody aboard."
          - "{It} has been repossessed with something of {notable's} still inside."

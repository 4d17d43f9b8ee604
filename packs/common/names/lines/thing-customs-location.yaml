names:
  lines:
    thing_custom:
      - id: thing_custom_location
        tags: [names_lore]
        when: { family: location }
        text:
          - "Couriers charge a special rate for the {noun}, and will not say how it is worked out."
          - Newcomers give themselves away by pronouncing every letter of the name.
          - "Schoolchildren learn to draw the outline of the {noun} before they can write its name."
          - "A slow, sad tune is named after the {noun}, and is played when guests should go home."
          - "Couples who have quarreled are told to visit the {noun} and come back by the long way."
          - The name was misspelled on the first map, and the locals have given up correcting it.
          - "Veterans of {calamity} use the name for any wait with no end in sight."
          - "A board game popular in {town} has the {noun} as its most dreaded square."
          - "Liars in {town} always claim to have been to the {noun}, so honest visitors keep quiet."
          - Surveyors measure every other height in the district from a brass pin set here.
          - The name is the last entry in a famous explorer's diary, underlined twice.
          - "Sending someone a picture of the {noun} is a polite way to end a courtship."
          - "Officials of {faction} call the {noun} by a number, and nobody gives them directions."
          - "Every family in {town} has a story of an uncle who set out for the {noun} and got rich or vanished."
          - "The right to guide visitors to the {noun} has belonged to one family for nine generations."
          - "A first sight of the {noun} obliges a traveler to buy supper for the whole party."
          - "During {calamity} the name was taken off every sign, and some have never been put back."
          - Old people shorten the name to one syllable, and young people have started to copy them.
          - "Debtors in {town} give the {noun} as their forwarding address."
          - "Anything lost in the {noun} is said to find its way back to the owner."
          - "The name is the answer to a riddle that every child in {town} knows."
          - Soldiers use the name as a password, since foreigners cannot get it right.
          - "A shade of gray is named after the {noun}, for reasons that are clear on arrival."
          - "People swear by the {noun} when they mean to keep the promise."
          - "The {noun} was left out of a treaty by mistake, and lawyers still live off the error."
          - "An older name was dropped after {event}, and using it now is a political act."
          - "Travelers touch something metal when they first see the {noun}, and say the name."
          - Two official maps put the name in different spots.
          - "Having been to the {noun} is enough to start a conversation anywhere."
          - "People in {town} use the name to mean a long way off."
          - "A love song has made the {noun} sound much pleasanter than it is."
          - "An attempt by {faction} to rename the {noun} lasted for one year."
          - "People who live nearby have a ruder name for the {noun}."
      - id: thing_custom_city
        tags: [names_lore]
        when: { category: city }
        text:
          - Its bells, markets and courts all keep slightly different time.
          - Goods stamped with the name sell for a third more, wherever they were made.
          - The name is stamped on every weight and measure used in its markets.
          - Only those born inside the old boundary may add the name to their own.
          - Each district claims to be the spot that the name first meant.
      - id: thing_custom_village
        tags: [names_lore]
        when: { category: village }
        text:
          - Everyone born here can recite who has lived in each house.
          - The name is shouted at the yearly tug of war, which the village has never won.
          - Half of the inhabitants use the name as a surname.
          - The name once belonged to a single farm.
          - "The {noun} is left off most maps, which suits the inhabitants."
      - id: thing_custom_realm
        tags: [names_lore]
        when: { category: realm }
        text:
          - The name first meant only the land within a day of the capital.
          - The border provinces use the name only on tax returns.
          - Each ruler adds the name to their own on accession.
      - id: thing_custom_fortress
        tags: [names_lore]
        when: { category: fortress }
        text:
          - The garrison shouts the name at each change of the watch.
          - To have served there is a recommendation in any army.
      - id: thing_custom_tavern
        tags: [names_lore]
        when: { category: tavern }
        text:
          - The clock over the bar is kept twenty minutes fast, and the whole street goes by it.
          - Newcomers are served in a cracked mug until someone learns their name.
          - "A jar on the counter collects fines for mentioning {event}."
          - Singing is allowed only after the owner has started it.
          - "More of the business of {town} is settled in the back room than in the council chamber."
          - The corner seat belongs to whoever has most recently been jilted.
          - Off-duty guards and thieves use different doors and the same bar.
          - "A line on the wall shows how high the crowd lifted the owner at the end of {calamity}."
          - Travelers can pay for one meal with news, if nobody present has heard it.
          - Regulars who die keep their hook by the door for a year.
          - The house champion at arm wrestling is a grandmother, and bets are no longer taken.
          - Anyone who starts a fight must come back sober and mend the furniture.
          - The third stair creaks, and is left that way for the benefit of guests with creditors.
          - Couples who meet there are expected to name a child after the cook.
          - Musicians play for their supper, and are told by its size how they did.
          - The owner waters the drinks of anyone who has had bad news, and charges them nothing.
          - Job seekers sit on the left of the room and employers on the right.
          - On the longest night the doors are locked with everyone inside, and nobody pays.
          - Each table is named after a customer who fell asleep under it.
          - Strangers who ask for the best room are shown the second best, as a test.
          - Bets made on the premises are written on the wall and painted over when paid.
          - A bowl of soup is set on the back step every night, and nobody watches who takes it.
          - Wedding parties stop there on the way to the ceremony, and some get no farther.
          - Nobody has used the whole name aloud since the opening night.
          - "The {noun} has burned down twice and reopened under the same name within the week."
          - Letters addressed with only the name arrive faster than official mail.
          - "To be barred from the {noun} is a distinction in some trades."
          - A rival across the street has taken a name that differs by one letter.
          - 'In {town}, "working late" is understood to mean going there.'
          - Each new owner announces a new name, and gives up within a month.
          - The house drink has the same name and is not recommended.
          - "Members of {faction} get the table by the window, by ancient right."
          - Anyone who can say the name clearly at closing time is served one more.
          - "The {noun} stayed open throughout {calamity}, and has never let anyone forget it."
          - Babies born upstairs drink there free for life, and there are now too many of them.
          - Employers ask whether an applicant is known there, and either answer can count against them.
          - A drinking song lists its owners in order, with a verse for how each one left.
          - Weapons are handed in at the door and seldom come back to the right person.
          - Regulars leave their cups to one another in their wills.
          - Wakes are held there before the death, so that the guest of honor can attend.
          - Its credit slips pass as small change in the neighborhood.
          - "Guidebooks praise the {noun}, on the strength of a visit made forty years ago."
          - Regulars give directions to everything else from its door.
          - The sign has been stolen so often that a spare is kept behind the bar.
          - A deal made under its sign is held to be binding.
      - id: thing_custom_forest
        tags: [names_lore]
        when: { category: forest }
        text:
          - Woodcutters ask the forest's pardon by name before the first stroke of the year.
          - "Those who work in the {noun} do not say the name until they are out again."
          - Timber sold under the name fetches double.
          - The name covers more ground on old maps than the trees do now.
      - id: thing_custom_mountain
        tags: [names_lore]
        when: { category: mountain }
        text:
          - "People on the far side call the {noun} something else and think it a different shape."
          - Climbers do not use the name until they are down.
          - "The valleys forecast their weather by the {noun}."
      - id: thing_custom_river
        tags: [names_lore]
        when: { category: river }
        text:
          - "The {noun} changes name at every border, but this is the one that boat crews use."
          - Newborns along its banks are washed in it and told its name.
          - "Treaties cite the {noun} as a boundary, though it has moved since."
      - id: thing_custom_dungeon
        tags: [names_lore]
        when: { category: dungeon }
        text:
          - Its builders called it something more hopeful.
          - "In {town}, saying that someone has gone there means that a debt will not be paid."
          - The name is scratched at the entrance above a tally that no one has explained.
      - id: thing_custom_planet
        tags: [names_lore]
        when: { category: planet }
        text:
          - "Charts give the {noun} a number, which no one born there will answer to."
          - The first landing party chose the name by a single vote.
          - "The {noun} was named from a distance, before anyone knew what it was like."
      - id: thing_custom_city_village_realm_fortress_planet
        tags: [names_lore]
        when: { category: [city, village, realm, fortress, planet] }
        text:
          - A pinch of its soil is put into the graves of those who died far from home.
          - "There is a dish named after the {noun} that nobody there has heard of."
          - "Exiles name their houses after the {noun}."
          - People from here give the name before their own when they meet abroad.
          - A stranger counts as a local after one wedding, one funeral and one lawsuit.
          - "The accent of the {noun} is what actors put on to play someone stubborn."
      - id: thing_custom_forest_mountain_river_dungeon
        tags: [names_lore]
        when: { category: [forest, mountain, river, dungeon] }
        text:
          - "Guides leave word with their families before they take anyone to the {noun}."
          - "The {noun} belongs to nobody in law, since no claimant would pay the tax on it."
          - "Nobody sets out for the {noun} in a party of five, after what happened to the last one."
          - "Search parties call the name of the {noun} first, and the missing person's second."

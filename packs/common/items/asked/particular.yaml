# For what a request is about, in any genre. The request has only mentioned the subject, so these hold for any thing.
# Each story follows a line of `asked_source`, which has introduced the owner.

items:
  epithets:
    dead: [Mourner's, Graveside]
    time: [Untimely, Early]
    lying: [Liar's, Honest]
    memory: [Forgotten, Remembering]
    sleep: [Sleeper's, Midnight]
    love: [Sweetheart's, Faithful]
    food: [Cook's, Homely]
    plants: [Gardener's, Green]
    music: [Singer's, Tuneful]
    signals: [Late-Night, Faraway]
    machines: [Tinker's, Rebuilt]
    salvage: [Salvaged, Patched]
    sea: [Drowned, Tidal]
    water: [Ferryman's, Wellside]
    weather: [Storm, Squall]
    maps: [Wayfarer's, Seeker's]
    luck: [Gambler's, Lucky]
    murder: [Killer's, Evidence]
    crime: [Thief's, Unmarked]
    war: [Veteran's, Campaign]
    medicine: [Healer's, Merciful]
    minds: [Willful, Opinionated]
    children: [Child's, Nursery]
    animals: [Keeper's, Tame]
    books: [Scribe's, Annotated]
    cult: [Votive, Pilgrim's]
    curse: [Ill-Starred, Unwanted]
    uncanny: [Watchful, Unquiet]
    space: [Far-Traveled, Drifter's]
    power: [Regent's, Courtly]

  lines:
    asked_detail:
      - when: { concerns: dead }
        text:
          - The air close to {them} is always a little colder than the room.
          - Dogs will not settle in a room with {them}.
      - when: { concerns: time }
        text:
          - Clocks that are kept near {them} never quite agree.
          - People who handle {them} often feel sure that they have done so before.
      - when: { concerns: lying }
        text:
          - "{It} {~make} no allowance for kindness or good manners."
          - People who know what {it} {~be} tend to speak slowly nearby.
      - when: { concerns: memory }
        text:
          - There is a name scratched on {them}, which none of the owners has recognized.
          - People often pick {them} up and then stand still, as if listening.
      - when: { concerns: sleep }
        text:
          - People who sit near {them} for long begin to yawn.
          - "{It} {~be} always slightly warm in the morning."
      - when: { concerns: love }
        text:
          - Two sets of initials are scratched on {them}, one much deeper than the other.
          - Someone has handled {them} every day for years.
      - when: { concerns: food }
        text:
          - People tend to feel hungry around {them}.
          - "{It} {~put} most people in mind of a kitchen that they once knew."
      - when: { concerns: plants }
        text:
          - There is always a little soil on {them}, however often {it} {~be} cleaned.
          - Bees take an interest in {them}.
      - when: { concerns: music }
        text:
          - People nearby find themselves humming, and cannot name the tune.
          - "{It} {~tremble} slightly when anyone sings in tune."
      - when: { concerns: signals }
        text:
          - Other devices nearby give off a faint hiss.
          - "{It} {~be} at {its} clearest in the hour before dawn."
      - when: { concerns: machines }
        text:
          - One panel has been opened so often that the screws no longer match.
          - A list of small repairs is scratched on the underside.
      - when: { concerns: salvage }
        text:
          - No two parts of {them} began life together.
          - Each repair is in a different hand.
      - when: { concerns: sea }
        text:
          - "{It} {~be} never quite dry."
          - "{It} {~smell} of salt, however far inland."
      - when: { concerns: water }
        text:
          - Drops of water gather on {them} overnight.
      - when: { concerns: weather }
        text:
          - The air around {them} smells of coming rain.
      - when: { concerns: maps }
        text:
          - The edges are worn smooth from being carried.
          - "{It} {~give} no hint of how far there is to go."
      - when: { concerns: luck }
        text:
          - One side is rubbed bright by hopeful thumbs.
      - when: { concerns: murder }
        text:
          - A numbered tag was once tied to {them}, and the string is still there.
          - "{It} {~have} been cleaned very thoroughly, except in one crevice."
      - when: { concerns: crime }
        text:
          - Every mark that could identify {them} has been filed away.
          - "{It} {~make} no sound when set down."
      - when: { concerns: war }
        text:
          - A row of small notches stops partway along.
          - A unit's number has been scratched out, and can still be read.
      - when: { concerns: medicine }
        text:
          - "{It} {~smell} faintly of a sickroom."
      - when: { concerns: minds }
        text:
          - "{It} {~have} views on {its} previous owners, and on this one."
          - "{It} {~prefer} to be asked."
      - when: { concerns: children }
        text:
          - A child's initial has been scratched underneath, backwards.
          - "{It} {~have} been loved hard, and mended more than once."
      - when: { concerns: animals }
        text:
          - There are small tooth marks on one edge.
          - Animals notice {them} before people do.
      - when: { concerns: books }
        text:
          - Someone has added small corrections, in a very neat hand.
          - "{It} {~leave} ink on the fingers."
      - when: { concerns: [cult, faith] }
        text:
          - "{It} {~smell} of old incense."
          - One spot has been worn smooth by the touch of many hands.
      - when: { concerns: curse }
        text:
          - "{It} {~have} been thrown away more than once, to judge by the marks."
      - when: { concerns: uncanny }
        text:
          - Most people turn {them} to face the wall, without being able to say why.
          - "{It} {~be} never quite as one remembers leaving {them}."
      - when: { concerns: space }
        text:
          - "{It} {~carry} the inspection stamps of several ports."
          - "{It} {~be} colder to the touch than {it} should be."
      - when: { concerns: power }
        text:
          - A crest has been removed from {them}, not quite completely.
    asked_hook:
      - when: { concerns: dead }
        text:
          - A widow in {elsewhere} wants to borrow {them} for one night. Her husband died without saying where he had hidden something.
          - Someone in {elsewhere} is frightened of what one dead person might say, and has started asking who has {them}.
      - when: { concerns: time }
        text:
          - A stranger from {elsewhere} has come to thank the owner for something that has not happened yet.
          - "{An official} in {elsewhere} wants {them} brought to a certain room on a certain day, and has known the date for {many} years."
      - when: { concerns: lying }
        text:
          - A trial opens in {elsewhere} next week, and both sides have sent someone to make sure that {it} {~be} not in the room.
          - "{An official} in {elsewhere} has learned to fool {them}, by never quite saying anything false."
      - when: { concerns: memory }
        text:
          - Someone in {elsewhere} is sure that {it} {~hold} the one day that they cannot remember, and that it would clear their name.
          - A stranger in {elsewhere} greets the owner as an old friend, and knows all about {them}.
      - when: { concerns: sleep }
        text:
          - A child in {elsewhere} has not woken for nine days, and {a doctor} thinks that {this_thing} may be the way in.
          - Someone in {elsewhere} has been dreaming of {them} every night, and has drawn the owner's face.
      - when: { concerns: love }
        text:
          - Someone in {elsewhere} recognized {them} at once, turned white, and asked whether the first owner ever married.
          - A wedding in {elsewhere} cannot go ahead until {it} {~be} returned, and one of the couple is paying for {them} to stay lost.
      - when: { concerns: food }
        text:
          - Someone is dying in {elsewhere}, and has asked for one last meal. It cannot be done without {this_thing}.
          - Two cooks in {elsewhere} each claim {them} as an inheritance, and the town has taken sides.
      - when: { concerns: plants }
        text:
          - The crops have failed in {elsewhere}, and a delegation is on the way to ask for the loan of {them}.
          - Something has come up where {it} {~were} last used, and nobody in {town} can name it.
      - when: { concerns: music }
        text:
          - An old performer in {elsewhere} knows the one tune that {it} {~were} made for, and has sworn never to play it again.
          - Someone in {elsewhere} has made a name with music that could only have come from {this_thing}.
      - when: { concerns: signals }
        text:
          - Last night {it} gave out an address in {elsewhere}, and a date. The date is next week.
          - Someone in {elsewhere} has been receiving the other half of whatever comes from {them}.
      - when: { concerns: machines }
        text:
          - The maker's people are in {elsewhere}, quietly buying back every one that was made. This is the last.
          - A mechanic in {elsewhere} has the one part that would put {them} right, and wants a favor in place of money.
      - when: { concerns: salvage }
        text:
          - Someone in {elsewhere} recognizes one of the repairs as the work of a brother who was given up for dead.
          - One of the parts came from a place that is supposed to have been stripped bare, and a crew in {elsewhere} wants to know where.
      - when: { concerns: sea }
        text:
          - The only survivor of a wreck is living in {elsewhere}, and wants {them} taken back to the spot.
          - A captain in {elsewhere} will not sail without {them}, and the crew will not sail with {them}.
      - when: { concerns: water }
        text:
          - The wells are failing in {elsewhere}, and someone there believes that {this_thing} could reach the cause.
      - when: { concerns: weather }
        text:
          - It has not rained in {elsewhere} since {it} {~were} taken from there, and the people have worked that out.
          - A storm has been following {them} from town to town, about a day behind.
      - when: { concerns: maps }
        text:
          - For a week now {it} {~have} been leading toward {elsewhere}, whoever holds {them}.
          - An expedition from {elsewhere} vanished while following {them}. {It} came back, and they did not.
      - when: { concerns: luck }
        text:
          - A gambler in {elsewhere} lost {them} in a game, and says that this should have been impossible.
          - Someone in {elsewhere} has had nothing but bad luck since the day that {it} changed hands, and has worked out why.
      - when: { concerns: murder }
        text:
          - A retired investigator in {elsewhere} believes that {it} can prove there was a second killer.
          - The killings have started again in {elsewhere}, and someone has written to ask for {them} back.
      - when: { concerns: crime }
        text:
          - "{An official} in {elsewhere} can tie {this_thing} to {few} unsolved thefts, and will blame whoever has {them} now."
          - The last owner is out of prison, and has been asking for {them} in {elsewhere}.
      - when: { concerns: war }
        text:
          - A family in {elsewhere} was told that {it} had been lost with their son. If that was untrue, the rest may be.
          - "{It} could prove who gave a certain order, and that person now holds office in {elsewhere}."
      - when: { concerns: medicine }
        text:
          - There is sickness in {elsewhere}, and two households have each sent someone to beg for {them}.
          - "{A doctor} in {elsewhere} believes that {it} could be copied, but would have to use {them} up to learn how."
      - when: { concerns: minds }
        text:
          - "{It} {~have} asked to be taken to {elsewhere}, to see {its} maker, and will not say what for."
          - A court in {elsewhere} must decide whether {it} can be owned, and wants to hear {its} evidence.
      - when: { concerns: children }
        text:
          - An old woman in {elsewhere} lost {them} when she was six, on the night that her brother disappeared.
          - The children of {elsewhere} have a rhyme about {them}, and its last verse has not happened yet.
      - when: { concerns: animals }
        text:
          - Every animal in {elsewhere} left on the same night, and someone there thinks that {this_thing} could find out why.
      - when: { concerns: books }
        text:
          - A library in {elsewhere} has {them} in its catalog, marked as destroyed, and would like the catalog to be right.
          - Someone in {elsewhere} has published words that could only have come from {this_thing}.
      - when: { concerns: [cult, faith] }
        text:
          - A congregation in {elsewhere} has been waiting {many} years for whoever carries {this_thing}, and has plans for that person.
      - when: { concerns: curse }
        text:
          - The one who laid the curse is still alive in {elsewhere}, and meant it for somebody else.
          - "{A mage} in {elsewhere} can lift the curse, but only in the place where it was laid."
      - when: { concerns: uncanny }
        text:
          - Someone in {elsewhere} has the one that matches, and says that theirs has just stopped.
          - The house that {it} came from is for sale in {elsewhere}, and one room has been bricked up.
      - when: { concerns: space }
        text:
          - A quarantine officer in {elsewhere} has orders to find {them}, and has not been told why.
          - The rest of the same cargo has just been sighted, drifting, and something aboard is still warm.
      - when: { concerns: power }
        text:
          - Two claimants in {elsewhere} each need {them} for the same ceremony, and one of them is not asking politely.

  asked_stories:
    - id: asked_dead_1
      when: { concerns: dead }
      roles: { owner: {} }
      lore: "{Owner} had buried a sister that spring, and sat up with {them} every night for a month, hoping. {Owner} has never said whether it was the sister who came."
    - id: asked_dead_2
      when: { concerns: dead }
      roles: { owner: {} }
      lore: "{Owner} carried {them} to one funeral, out of curiosity, and has walked the long way round the graveyard ever since."
    - id: asked_time_1
      when: { concerns: time }
      roles: { owner: {} }
      lore: "{Owner} relied on {them} to head off one accident, and so caused a different one. There is a notebook in which {owner} has been trying to work out which was worse."
    - id: asked_time_2
      when: { concerns: time }
      roles: { owner: {} }
      lore: "{Owner} meant to get rich by {them}, and gave up after {few} weeks of dreading every morning."
    - id: asked_lying_1
      when: { concerns: lying }
      roles: { owner: {} }
      lore: "{Owner} kept {them} on the table through one family dinner, and has eaten alone since."
    - id: asked_lying_2
      when: { concerns: lying }
      roles: { owner: {} }
      lore: '{Owner} earned a living by settling disputes with {them}, and gave that up after saying "I''m happy here" within reach of {them}.'
    - id: asked_memory_1
      when: { concerns: memory }
      roles: { owner: {} }
      lore: "{Owner} began keeping a diary on the day that {it} arrived, and no longer recognizes the first {few} pages."
    - id: asked_memory_2
      when: { concerns: memory }
      roles: { owner: {} }
      lore: "{Owner} turned to {them} over one bad year, and now cannot say why a certain street is so hard to walk down."
    - id: asked_sleep_1
      when: { concerns: sleep }
      roles: { owner: {} }
      lore: "{Owner} kept {them} by the bed for {many} nights, and learned from a neighbor that the whole street had been having the same dream."
    - id: asked_sleep_2
      when: { concerns: sleep }
      roles: { owner: {} }
      lore: "{Owner} had not slept through a night in {few} years, and still will not say whether {it} made that better or worse."
    - id: asked_love_1
      when: { concerns: love }
      roles: { owner: {} }
      lore: "{Owner} traced the couple who first had {them}, and found that they had quarreled daily for {many} years and never spent a night apart."
    - id: asked_love_2
      when: { concerns: love }
      roles: { owner: {} }
      lore: "{Owner} meant {them} as a gift, and has been waiting {few} years for the right moment."
    - id: asked_food_1
      when: { concerns: food }
      roles: { owner: {} }
      lore: In the hungry months after the {mishap}, {owner} was offered a house for {them}, and said no.
    - id: asked_food_2
      when: { concerns: food }
      roles: { owner: {} }
      lore: "{Owner} has promised {them} to {few} different relatives, each for a different special occasion."
    - id: asked_plants_1
      when: { concerns: plants }
      roles: { owner: {} }
      lore: "{Owner} left {them} in a shed over one weekend, and had to cut a way back in."
    - id: asked_plants_2
      when: { concerns: plants }
      roles: { owner: {} }
      lore: "{Owner} took {them} round every garden that the {mishap} had ruined, and {town} had a harvest that year after all."
    - id: asked_music_1
      when: { concerns: music }
      roles: { owner: {} }
      lore: "{Owner} had given up music for good, and kept that promise for {few} days after {it} came into the house."
    - id: asked_music_2
      when: { concerns: music }
      roles: { owner: {} }
      lore: "{Owner} brought {them} out at a wake in {town}, and the mourners still disagree about what they heard."
    - id: asked_signals_1
      when: { concerns: signals }
      roles: { owner: {} }
      lore: "{Owner} took notes on everything that came from {them} for {many} nights, and stopped on the night that it mentioned {town}."
    - id: asked_signals_2
      when: { concerns: signals }
      roles: { owner: {} }
      lore: "{Owner} tried to warn people about what came from {them}, and was believed only afterward, and then blamed."
    - id: asked_machines_1
      when: { concerns: machines }
      roles: { owner: {} }
      lore: "{Owner} took {them} apart to see how {it} worked, and had one piece left over afterward. {It} {~run} the same without it, so far."
    - id: asked_machines_2
      when: { concerns: machines }
      roles: { owner: {} }
      lore: "{Owner} found the maker's test notes inside. They stop at trial {many}, in the middle of a sentence."
    - id: asked_salvage_1
      when: { concerns: salvage }
      roles: { owner: {} }
      lore: "{Owner} added one more repair to the {few} that were there already, and scratched a date beside it, as the others had."
    - id: asked_salvage_2
      when: { concerns: salvage }
      roles: { owner: {} }
      lore: "{Owner} has been offered better, and keeps {them} because {it} can be mended anywhere, with anything."
    - id: asked_sea_1
      when: { concerns: sea }
      roles: { owner: {} }
      lore: "{Owner} learned that {it} had been listed as lost with a ship, and wrote to the families. {Few} of them wrote back to say: keep it away from the water."
    - id: asked_sea_2
      when: { concerns: sea }
      roles: { owner: {} }
      lore: "{Owner} threw {them} off a pier once, and found {them} on the tide line in the morning."
    - id: asked_water_1
      when: { concerns: water }
      roles: { owner: {} }
      lore: In the year of the flood, {owner} reached {few} stranded households using {them}, and has not paid for a meal in {town} since.
    - id: asked_weather_1
      when: { concerns: weather }
      roles: { owner: {} }
      lore: "{Owner} once used {them} out of doors on a clear day, and {town} still dates things from the storm."
    - id: asked_weather_2
      when: { concerns: weather }
      roles: { owner: {} }
      lore: "{Owner} has been blamed for every spoiled harvest and wet wedding in {town} for {few} years, in two cases fairly."
    - id: asked_maps_1
      when: { concerns: maps }
      roles: { owner: {} }
      lore: "{Owner} followed {them} for {many} days, and turned back within sight of the end, for reasons that change with each telling."
    - id: asked_maps_2
      when: { concerns: maps }
      roles: { owner: {} }
      lore: "{Owner} trusted {them} over a local guide, and came out {few} days late, at a place that was worth it."
    - id: asked_luck_1
      when: { concerns: luck }
      roles: { owner: {} }
      lore: "{Owner} had {few} wonderful months with {them}, and then noticed whose luck had been running out meanwhile."
    - id: asked_luck_2
      when: { concerns: luck }
      roles: { owner: {} }
      lore: "{Owner} has been barred from every game of {game} in {town}, without once being caught cheating."
    - id: asked_murder_1
      when: { concerns: murder }
      roles: { owner: {} }
      lore: "{Owner} looked up the old case, and found {them} listed among the evidence, beside one victim who was never named."
    - id: asked_murder_2
      when: { concerns: murder }
      roles: { owner: {} }
      lore: "{Owner} began taking evening walks, and noticed only later that the route passed each of the places where the bodies were found."
    - id: asked_crime_1
      when: { concerns: crime }
      roles: { owner: {} }
      lore: "{Owner} was visited by {outlaws} within the week. They wanted only to see {them} again, and left money on the table."
    - id: asked_crime_2
      when: { concerns: crime }
      roles: { owner: {} }
      lore: "{Owner} swore to use {them} for one job only, and has now done that one job {few} times."
    - id: asked_war_1
      when: { concerns: war }
      roles: { owner: {} }
      lore: "{Owner} traced the soldier who had carried {them}, and made the journey to give {them} back. The soldier would not open the door."
    - id: asked_war_2
      when: { concerns: war }
      roles: { owner: {} }
      lore: "{Owner} brings {them} out once a year, when the last {few} of the old company meet in {town}."
    - id: asked_medicine_1
      when: { concerns: medicine }
      unless: { sealed: true }
      roles: { owner: {} }
      lore: "{Owner} brought {them} to a neighbor whom {a doctor} had given up on. The neighbor lived, and still complains about the experience."
    - id: asked_medicine_3
      when: { concerns: medicine, sealed: true }
      roles: { owner: {} }
      lore: "{Owner} sat up with {them} through a child's fever, ready to break the seal, and the fever broke first."
    - id: asked_medicine_2
      when: { concerns: medicine }
      roles: { owner: {} }
      lore: When {ailment} went through {town}, {owner} had to choose who would have the use of {them}, and still knows the list by heart.
    - id: asked_minds_1
      when: { concerns: minds }
      roles: { owner: {} }
      lore: "{Owner} treated {them} as a tool for {few} months, and then one night asked what {it} wanted. The two have got on better since."
    - id: asked_minds_2
      when: { concerns: minds }
      roles: { owner: {} }
      lore: "{Owner} promised never to sell {them} without {its} consent. {It} {~have} turned down {few} buyers so far."
    - id: asked_children_1
      when: { concerns: children }
      roles: { owner: {} }
      lore: "{Owner} gave {them} to a niece, who handed {them} back after {few} days, and said politely that {it} belonged to another child."
    - id: asked_children_2
      when: { concerns: children }
      roles: { owner: {} }
      lore: "{Owner} asked around, and found that every grown person in one street of {town} remembered {them}, each from a different childhood."
    - id: asked_animals_1
      when: { concerns: animals }
      roles: { owner: {} }
      lore: "{Owner} was followed home by {few} strays in the first week, and has given up trying to find their owners."
    - id: asked_animals_2
      when: { concerns: animals }
      roles: { owner: {} }
      lore: "{Owner} got {them} for the sake of one old dog, and has not had the heart to use {them} since."
    - id: asked_books_1
      when: { concerns: books }
      roles: { owner: {} }
      lore: "{Owner} lent {them} to a scholar, who returned {them} after {few} days, and gave up the book that had been a life's work."
    - id: asked_books_2
      when: { concerns: books }
      roles: { owner: {} }
      lore: "{Owner} spent {few} winters on {them}, and then found a line addressed to {owner} by name."
    - id: asked_cult_1
      when: { concerns: [cult, faith] }
      roles: { owner: {} }
      lore: "{Owner} began to find small offerings on the doorstep, and has never caught whoever leaves them."
    - id: asked_cult_2
      when: { concerns: cult }
      roles: { owner: {} }
      lore: "{Owner} showed {them} to {a priest}, who knelt, and then asked {owner} to take {them} away and not come back."
    - id: asked_curse_1
      when: { concerns: curse }
      roles: { owner: {} }
      lore: "{Owner} traced {few} earlier owners. Each had passed {them} on as a gift, to someone that they could not forgive."
    - id: asked_curse_2
      when: { concerns: curse }
      roles: { owner: {} }
      lore: "{Owner} could be rid of {them} by giving {them} to someone who does not know, and has so far refused to."
    - id: asked_uncanny_1
      when: { concerns: uncanny }
      roles: { owner: {} }
      lore: "{Owner} sat up one night to watch {them}, and woke at dawn with a blanket tucked round the knees. {Owner} lives alone."
    - id: asked_uncanny_2
      when: { concerns: uncanny }
      roles: { owner: {} }
      lore: "{Owner} wrote to the last {few} owners. Only one replied, to ask whether it had started yet."
    - id: asked_space_1
      when: { concerns: space }
      roles: { owner: {} }
      lore: "{Owner} traced {them} to the manifest of a ship that never arrived, and has told nobody where {it} turned up."
    - id: asked_space_2
      when: { concerns: space }
      roles: { owner: {} }
      lore: "{Owner} has carried {them} through {few} inspections, and described {them} differently each time."
    - id: asked_power_1
      when: { concerns: power }
      roles: { owner: {} }
      lore: "{Owner} learned that {it} had been left out of an inventory on the night that a ruler died, and has kept {them} out of sight since."

names:
  lines:
    namesake_origin:
      - text:
          - The original {namesake} brought forty people through {calamity}, and would have hated the fuss.
          - "{namesake} was a name on a rusted sign, and is assumed to have been important."
          - "{namesake} was a mechanic from {town}, who asked for this in place of payment."
          - The name remembers one {namesake}, who went for water and is still expected.
          - "{namesake} read the news on the radio for thirty years, and half the district is named accordingly."
          - The name was put up by people who owed {namesake} a winter's food.
          - "{namesake} was the first child born in {town} who lived."
          - Nobody remembers {namesake}, but the stencil was already cut.
          - A bet was lost to {namesake}, and this was the forfeit.
          - "{namesake} gave up a seat on the last truck out of {town}."
          - Three families claim {namesake} as an ancestor, and each tells a different story about the name.
          - The first radio report was garbled, and {namesake} was only the person making it.
          - "{namesake} kept the pumps going at {town} for nine days without sleep, and this was all the thanks available."
          - An old business card reading {namesake} was found at the scene.
          - "{namesake} was hanged for hoarding, wrongly, and the name is by way of apology."
          - According to the school at {town}, {namesake} was either a president or a kind of sandwich.
          - "{namesake} paid eleven gallons to be remembered, and has had good value."
          - A midwife called {namesake} delivered everyone who had a say in the matter.
          - "{namesake} walked in from the dead lands with a sack of seed, and died without explaining."
          - Drivers began saying it as a joke against {namesake}, who has since become a hero by mistake.
          - "{namesake} drew the first map after the collapse, and was not modest."
          - In the hungry year {namesake} opened a private cellar to all of {town}.
          - The widow of one {namesake} went on suggesting it until people gave in.
          - "{namesake} was a dog, though this is not generally mentioned."
          - A jacket with {namesake} across the back was the only clue that the finders had.
          - "{namesake} taught two hundred people to read, and this was the first thing that they wrote."
          - Raiders spared {town} on the word of somebody called {namesake}.
          - "{namesake} tasted the water first, in the days when that was a job."
          - The council meant to honor someone else, but {namesake} was easier to spell.
          - "{namesake} carried the mail through {calamity} without losing a letter."
          - A tape of a lecture by one {namesake} was, for years, the only entertainment in {town}.
          - "{namesake} went back into the fire for the seed catalog."
          - Before dying of the fever, {namesake} wrote down everything that had been tried.
          - "{namesake} negotiated the truce at {town}, by being too deaf to hear the insults."
          - Somebody owed {namesake} a mule, and offered this instead.
          - "{namesake} lit a beacon every night for twelve years, and one night it was answered."
          - Foundlings in {town} are all surnamed {namesake}, and one of them did well.
          - "{namesake} defused the thing in the schoolyard with a butter knife."
      - when: { family: location }
        text:
          - "{namesake} ran out of fuel here, and decided that it had been the plan."
          - "{namesake} was the first to go in with a counter and come out again."
          - "{namesake} is buried here, under a car door with the dates on it."
          - "{namesake} sold the land before the collapse, and the billboard has outlasted the buyers."
      - when: { family: [item, vehicle] }
        text:
          - "{namesake} put the first one together from three wrecks and a washing machine."
          - "{namesake} owned the {noun} first, and is still spoken of as if about to ask for it back."
          - "{namesake} traded a house for the {noun}, and thought it a bargain."
      - when: { family: organization }
        text:
          - "{namesake} had the only working truck, and so became the founder."
          - The first members were the people whom {namesake} pulled out of {town} during {calamity}.
          - "{namesake} wrote the rules on the back of a road sign, where they can still be consulted."
      - when: { family: [creature, magical] }
        text:
          - "{namesake} was the first to describe it, over the radio, in some haste."
          - A schoolteacher in {town} wrote it down under the name of {namesake}, and it stuck.
    plain_origin:
      - text:
          - The name began as drivers' slang on the radio.
          - The name was chosen in {town} because it could be made out through static.
          - The name is a child's, given during {calamity}, when the adults had stopped naming things.
          - The name was a warning first, chalked up by someone from {town}.
          - There was an older name, but the people who knew it did not pass it on.
          - The name won a vote in {town}, narrowly, over something unprintable.
          - A mail rider needed something to write in the book, and put down this.
          - Two words were all that would fit on the sign.
          - Someone said it in a fever, and it was too apt to forget.
          - Traders shortened a much longer description, a syllable a year.
          - It started as a code word, in a war that both sides have forgotten.
          - A song from {town} supplied the name, and has since been banned.
          - Shelter people coined it on first coming up, when they had few words for outdoor things.
          - The painter had been told something else, but was paid in advance.
          - Scouts name things for what they smelled of, and this was one of their politer efforts.
          - It was meant to put off visitors.
          - The almanac printed it by mistake, and the almanac is never wrong.
          - A parrot in {town} said it first, and nobody knows who taught the parrot.
          - Refugees brought the name with them, from something that they had lost.
          - It is the answer to a crossword clue, from the only newspaper in {town}.
          - People who could not agree on anything else agreed on this at three in the morning.
          - The name was traded from another town, which had a spare.
          - Barge crews called it that across the water, and the banks picked it up.
          - A label had half peeled off, and this is how the remainder was read.
          - It began as a grumble, and is now said with pride.
          - The militia needed something short enough to shout.
          - Survivors of {calamity} used it among themselves long before they would explain it.
          - Whoever chose it had just walked forty miles, and was past being clever.
          - Toll keepers invented it, so as to have something to charge for.
          - An old woman in {town} dreamed it twice.
          - Salvagers chalk it as two pictures, and the words came afterward.
          - It replaced a number, on the day when people stopped expecting the government.
          - The schoolchildren of {town} were allowed to choose, once.
          - Raiders called it that, and it seemed unwise to correct them.
          - A dying scout got out two words, and these were taken for a name.
          - It rhymes with something that the first people were not allowed to say.
          - The lettering came from two wrecked trucks, bolted side by side.
      - when: { family: location }
        text:
          - The name is what the first scouts reported finding there.
          - The name was pieced together from the letters left on two different signs.
          - The old maps call the {noun} something else, and are wrong about the rest too.
          - Convoys used the name for years before anyone on the spot heard it.
      - when: { family: [item, vehicle] }
        text:
          - The name was on the crate that the parts came in.
          - The builder painted the name on to cover a patch.
          - The name was an insult from a rival workshop, and was kept out of spite.
      - when: { family: organization }
        text:
          - The name comes from the place where the first members wintered.
          - Other people used the name first, and not kindly.
          - The founders found a box of jackets with the name already on them.
      - when: { family: [creature, magical] }
        text:
          - The name is from the first report, which was brief.
          - Herders near {town} coined the name, and townspeople laughed at it for a year.
    thing_custom:
      - text:
          - On the open band it goes by a number instead.
          - People from {town} touch metal when they say it.
          - It is spelled three ways, depending on who taught the speller.
          - For those who cannot read, there is a chalk sign that means the same.
          - Shelter people use a longer, official form, and are not understood.
          - It has got into a skipping rhyme in {town}.
          - Operators send it as three letters, to save the battery.
          - Nobody says it with a mouth full of someone else's water.
          - Peddlers work it into their patter to sound well traveled.
          - Gate guards ask strangers to pronounce it, and listen carefully.
          - It has been the answer to the same riddle for thirty years.
          - Raiders have their own word for it, which is shorter.
          - Drovers whistle it, in four falling notes.
          - In {town} it is also a move in dominoes.
          - The almanac lists it between the frost dates and the poisons.
          - Old people get it mixed up with something from television.
          - It turns up tattooed on those who have had to do with it.
          - Babies born in {town} that year were nearly all named after it.
          - Barge people say it backward, for luck.
          - To mention it before breakfast costs a washer in the jar.
          - It is one of the twelve words that every child is taught to recognize.
          - Preachers use it as an example, though not always of the same thing.
          - Mail riders can write it with one stroke, without dismounting.
          - Across the river it means something rude.
          - The night broadcast has a little tune that goes before it.
          - Quilters in {town} have a pattern called after it.
          - Said twice on the radio, it means that the speaker is not alone.
          - A rival name was put about by {faction}, and did not take.
          - It is the last word of a toast that begins with absent friends.
          - Crater folk add a click to it, like a counter.
          - Travelers scratch it under bridges, with the date and an opinion.
          - The militia used it as a password until everyone knew.
          - It sounds like a cough through a respirator.
          - Schoolchildren are made to copy it twenty times, because of the spelling.
          - Gamblers call it out when throwing for their last chit.
          - Somebody has painted it on the moon side of the water tower at {town}.
          - Couples who met because of it are expected to say so at the wedding.
          - The ration office files it under Miscellaneous.
          - People lower their hoods to say it, and cannot tell you why.
          - Every spring it is freshly chalked on the notice wall at {town}.
          - Liars are said to be telling one about it.
          - A brand of moonshine has borrowed it without asking.
          - The deaf sign it as a turned key and a shrug.
          - It takes up a whole verse of the walking song.
      - when: { family: location }
        text:
          - Drivers give distances from it in gallons.
          - It is painted on a roof in letters ten feet high, from the days when people hoped to be seen from the air.
          - Travelers add a word after it to say whether the water was good.
          - Those born there put it after their own names when asking for credit.
          - The signposts to it are turned the wrong way, on purpose.
          - It is read out every noon in the list of places still answering.
      - when: { family: item }
        text:
          - Traders lower their voices for it, and raise their prices.
          - Copies carry the same name, with one letter changed.
          - It is listed by name in the town inventory, between the anvil and the goat.
          - Each keeper says the name aloud on handing it to the next.
          - In {town} it has become the word for anything that works the first time.
      - when: { family: organization }
        text:
          - Members paint it on the left door only.
          - Using it without the right costs a tire.
          - Recruits may not say it until they have done a winter.
          - It opens the gate at {town}, and shuts the one at the next place along.
          - The dead stay on its roll, marked as out on a run.
      - when: { family: vehicle }
        text:
          - The name is repainted before every run, whether or not there is paint for anything else.
          - Lookouts know the sound, and call the name before anything is in sight.
          - Every part has been replaced, so the name is the only original fitting.
          - The crew never say it while the engine is being started.
          - Children along the route chalk it on their carts.
      - when: { family: creature }
        text:
          - Parents use the name to get children inside the wall by dusk.
          - Lookouts have a bell signal for it, two long and one short.
          - Every district claims to have the real one.
          - The name is not said at night, outside a vehicle.
      - when: { category: deity }
        text:
          - Drivers say the name when an engine catches.
          - The name is scratched on pump handles, where the hand will cover it.
          - Nobody swears by the name unless they have water to lose.
      - when: { category: tavern }
        text:
          - Drivers give the name as their address.
          - The sign has been shot so often that regulars read it by the holes.
          - Saying the name at any gate nearby gets directions and a look.
      - when: { category: potion }
        text:
          - Peddlers put the name on anything brown.
          - Nurses use the name with patients, and another among themselves.
          - The label has a picture too, for customers who cannot read.
      - when: { category: planet }
        text:
          - Children are told that it is a house, with the people still in it.
          - Night drivers steer by it, and curse it by name when it is cloudy.
          - The almanac gives its times under that name, with a number that nobody can explain.
      - when: { category: mount }
        text:
          - The animal answers to the name when there is food in it.
          - The name is entered in the town roll, with a ration beside it.
          - Three earlier mules had the name, and the harness.
      - when: { family: magical }
        text:
          - Doctors and mechanics each have another word for it.
          - It has a page in the almanac at {town}, much thumbed.
          - Old people insist that it was called something else, and was better then.
          - The name is passed on by word of mouth, since few who need it can read.
    thing_hook:
      - text:
          - A voice on the night band has been asking for news of {it}, and will not give a call sign.
          - "{notable} has offered forty gallons for the truth about {it}."
          - A sealed order from before the collapse mentions {it}, by a name that it did not have then.
          - A dead courier outside {elsewhere} had nothing in his bag but a drawing of {it}.
          - The library will trade a month's board for a firsthand account of {it}.
          - Every page about {it} has been cut out of the log at {elsewhere}.
          - A child who has never left the shelter can describe {it} exactly.
          - Two convoys have come to blows over {it}, and a third is selling them bandages.
          - The oldest resident of {elsewhere} wants to make a confession about {it}, and only to a stranger.
          - Somebody is paying in new cartridges for rumors about {it}.
          - A balloon has come down near {elsewhere}, with a note asking if {it} is real.
          - The peace with {faction} has a secret clause, and it concerns {it}.
          - A prisoner at {elsewhere} offers to tell all about {it} in return for one night outside.
          - The weather reader has begun slipping {it} into the forecast, where it makes no sense.
          - "{notable} turns white at any mention of {it}, and has doubled the guard."
          - A map tattooed on a drowned man has {it} at the center.
          - Scouts sent to learn about {it} keep coming back with the same story, word for word.
          - The computer at {elsewhere} was switched on for its yearly hour, and printed only the name of {it}.
          - Pilgrims have started arriving in {elsewhere} to ask about {it}, and the water will not stretch.
          - A raider chief has offered to retire in exchange for one hour's talk about {it}.
          - Whoever painted the warning about {it} on the overpass did so from the outside, ninety feet up.
          - The doctor at {elsewhere} has noticed that all her new patients had to do with {it}.
          - A tape has surfaced on which two dead mayors agree to lie about {it}.
          - There is a bounty on anyone who sings the last verse of the song about {it}.
          - An amnesiac in army boots has walked into {elsewhere}, able to say nothing but the name of {it}.
          - The schoolteacher at {elsewhere} was dismissed for a lesson on {it}, and the pupils have gone missing.
          - A wager about {it}, made during {calamity}, falls due this month with a town as the stake.
          - Carrier pigeons keep arriving with questions about {it}, from no known loft.
          - A trader swears to having come across {it} a thousand miles from where anyone would expect.
          - The will of a fuel baron leaves everything to whoever can explain {it}.
          - Riders from {faction} are burning every notice that mentions {it}.
          - A wall in a newly opened shelter is covered with tally marks and the name of {it}.
          - Someone has been impersonating an expert on {it}, and the real one has turned up.
          - The council of {elsewhere} has voted that {it} does not exist, and wants help making sure.
          - A jar dug up in a bean field holds forty years of notes on {it}, the latest from last week.
          - Both sides in the quarrel at {elsewhere} say that they are acting for the sake of {it}.
          - A lookout was found asleep at her post, with the name of {it} chalked on her back.
          - The ferry at {elsewhere} is free to anyone with news of {it}, and the ferryman is getting desperate.
          - A machine that has been silent since the collapse has begun tapping out the name of {it}.
          - "{notable} has staked a whole harvest on a theory about {it}."
          - The last three people to ask about {it} were each given a job somewhere far away.
      - when: { family: location }
        text:
          - "{It} has missed the noon radio check three days running."
          - Lights have been seen at {it}, of a steady kind that no flame gives.
          - The counters have begun to tick at {it}, where they never did before.
          - Two maps agree that there is a shelter under {it}, and disagree about the door.
          - Riders from {faction} have been pacing out {it} with a measuring chain.
          - A child has walked in from {it} wearing new factory shoes.
          - The swallows came back to {it} this year, for the first time since {calamity}.
          - Every convoy that stops at {it} leaves with one passenger more than it can account for.
          - Somebody has been mending the road to {it}, at night, from the far end.
          - The water at {it} has turned sweet, and three towns have sent people with rifles to admire it.
          - A siren under {it} has started testing itself on the first of the month.
      - when: { family: item }
        text:
          - "{It} has turned up on a stall in {elsewhere}, though it was buried with its owner."
          - "{It} was the price of peace with {faction}, and what they were sent is a copy."
          - Whoever carries {it} is let through the toll at {elsewhere}, and nobody will say why.
          - A frequency is scratched on {it}, and someone answers.
          - "{It} sets off the counter at the gate, but only since last week."
          - Two towns share {it} by the half year, and the handover is late.
          - The one person who understood {it} has been taken by raiders.
          - "{It} was pawned for a tank of fuel, by someone who did not own it."
      - when: { family: organization }
        text:
          - "{It} has bought every spare tire in {elsewhere}, and will not say where it is going."
          - "{It} still takes orders by radio from a headquarters that burned during {calamity}."
          - Half of {it} wintered in {elsewhere}, and has come back with a different leader.
          - "{It} is paying its debts in canned goods with this year's date."
          - "{It} has one working engine left, and moves it from truck to truck to seem larger."
          - "{It} has begun turning away anyone who cannot show ten fingers."
          - The founder of {it} has walked in out of the waste, and does not like what has been done with it.
          - "{It} is offering a year's water to anyone who can read a wiring diagram."
      - when: { family: vehicle }
        text:
          - "{It} came into {elsewhere} on time, with the load intact and nobody aboard."
          - "{It} has fuel for one more run, and two towns are waiting for medicine."
          - Something has been welded into the frame of {it}, and {faction} would like it back.
          - "{It} has been seen in two places on the same day, and one of them was raided."
          - The only person who can start {it} is nine years old.
          - "{It} is lying forty miles out with a broken shaft, and the race to reach it has begun."
          - "{It} always comes back lighter than the load sheet says, by about the weight of a person."
      - when: { family: creature }
        text:
          - "{It} has been seen near {elsewhere} wearing a collar with a working light."
          - Tracks show that {it} drinks somewhere in the dry country, and {notable} wants to know where.
          - "{It} is blamed for six deaths at {elsewhere}, two of them by gunshot."
          - A child in {elsewhere} has been leaving food out for {it}, and getting things in return.
          - "{It} will not go near the new well."
          - A bounty on {it} has been paid three times, to the same hunter.
      - when: { category: deity }
        text:
          - Offerings to {it} have started being answered, with spare parts.
          - An old woman in {elsewhere} says that she knew {it}, and is owed money.
          - Two convoys each carry the true skull of {it}, and are due at the same bridge.
      - when: { category: tavern }
        text:
          - "{It} has begun serving cold beer, and will not say how."
          - Guns are handed in at the door of {it}, and one has gone uncollected for a week.
          - Every convoy that was robbed this year had stopped at {it} the night before.
      - when: { category: potion }
        text:
          - The last batch of {it} worked, and the maker has no idea why.
          - Someone in {elsewhere} is buying up the empty bottles of {it}.
          - "{It} needs one ingredient from inside the fence, and the picker has died."
      - when: { category: planet }
        text:
          - "{It} came over four minutes early last night."
          - Every radio in {elsewhere} clicks when {it} passes, and someone has begun writing down the clicks.
          - "{It} is getting lower, and {notable} has worked out where it will land."
      - when: { category: mount }
        text:
          - "{It} has come home without a rider, and with better shoes."
          - "{It} will not cross the new bridge at {elsewhere}, and has never yet been wrong."
          - "{It} is the only living thing that knows the way through the minefield."
      - when: { family: magical }
        text:
          - The only written account of {it} is in a flooded library near {elsewhere}.
          - "{It} has turned up in {elsewhere}, which has had no visitors for a year."
          - "{notable} claims to have been the first to know of {it}, and a witness says otherwise."
          - A shelter's log describes {it} ten years before anyone outside had heard of it.
          - People from {faction} are asking who in {elsewhere} knows about {it}, and writing down the names.

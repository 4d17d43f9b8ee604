# Takes for what a request is about. A batch opens with these. The request has only mentioned the subject, so a take
# assumes no more than its condition says.

quests:
  asked:
    takes:
      - id: murder_alibi
        when: { concerns: murder, deed: [investigate, capture] }
        text: Three people had reason to do it, and each can account for the hour of the death.
        plea: One of them is lying, or else we have the hour wrong.
        inquiry:
          informant:
            job: medical examiner
            topic: how the time of death was fixed
            answer: By a stopped clock, and nothing else. The body says an hour earlier.
            afterward: I'll trust the body next time, and not the clock.
          clue:
            target: Stopped clock
            step: Examine the stopped clock beside the body, and find that it was set forward.
        obstacle:
          type: social
          target: Suspects
          step: Question the three suspects about the hour before, and find the one whose alibi does not cover it.
        ending: An hour's difference, and it all came apart. Now we can hold the funeral.
      - id: murder_victim_knew
        when: { concerns: murder, deed: [investigate, capture, slay] }
        text: The victim had asked to see {giver} the next morning, and would not say why.
        plea: I said that it could wait until morning. I need to know what I would have been told.
        inquiry:
          informant:
            job: victim's friend
            topic: what the victim had found out
            answer: That someone isn't who they say. There was proof, hidden where the two of us used to meet.
            afterward: I should have fetched it myself.
          clue:
            target: Victim's diary
            step: Read the victim's last entries, which say where the proof is hidden.
        obstacle:
          type: investigation
          target: Victim's proof
          step: Recover the victim's proof, and match it to one of the suspects.
        ending: So that's what I would have heard. I'll never put anyone off until morning again.
      - id: dead_unfinished
        when: { concerns: dead, sought: [creature, thing, place, event, none] }
        unless:
          {
            deed:
              [
                steal,
                infiltrate,
                win,
                defend,
                escape,
                escort,
                deliver,
                make,
                gather,
                accompany,
                seek,
                choose,
                teach,
                plant,
                resolve,
                arrange,
              ],
          }
        text: The dead here have been misremembered, and the name on the grave is wrong.
        plea: I don't think that it's malice. I think that something is trying to be understood.
        inquiry:
          informant:
            job: keeper of the graves
            topic: who is really buried there
            answer: Not who the stone says. The true name is in the old register, and nobody has spoken it since.
            afterward: I've ordered a new stone.
          clue:
            target: Burial register
            step: Search the burial register for the name that should be on the grave.
        obstacle:
          type: social
          target: The dead
          step: Speak the true name {at_site} after dark, and listen to the answer.
        ending: It feels like an ordinary place again. I'll see that the name is put right.
      - id: love_years
        when: { concerns: love, deed: [deliver, seek, parley, make, arrange], sought: [thing, person, none] }
        unless: { occasion: true }
        text: A great deal has gone unsaid, and for so long that the other person has stopped expecting it.
        plea: I had every chance to say it myself. Please don't let it go wrong now.
        inquiry:
          informant:
            job: old friend of both
            topic: what came between them
            answer: A meeting that one of them missed. The other waited all night, and never learned why.
            afterward: I've carried that for years. It's good to put it down.
          clue:
            target: Keepsake
            step: Find the keepsake from their last meeting, and the note that is folded inside it.
        obstacle:
          type: investigation
          target: Old meeting place
          step: Visit the place where they used to meet, and find what one of them left there for the other.
        ending: It was heard, then, after all this time. That's all that I wanted.
      - id: party_guest_list
        when: { concerns: party, occasion: true, deed: [steal, infiltrate, slay, destroy, investigate, capture] }
        text: Nobody gets into {occasion} without an invitation, but one invited guest is too ill to come.
        plea: There will be one moment when everyone is looking the same way. That's all you'll get.
        inquiry:
          informant:
            job: caterer
            topic: about the order of events at {occasion}
            answer: The toast is at midnight, and even the guards turn to watch. Come as the guest who's ill. Nobody knows the face.
            afterward: Nobody remembers you at all. They remember the toast.
          clue:
            target: Guest list
            step: Get a look at the guest list and the order of events, and note the hour of the toast.
        obstacle:
          type: social
          target: Guests
          step: Mingle at {occasion} as the absent guest, and be in position when the toast begins.
        ending: They're all saying how well it went. Not one of them knows.
      - id: party_must_not_know
        when: { concerns: party, occasion: true, deed: [seek, make, gather, deliver, arrange, tend, missing, task] }
        text: The guests for {occasion} have begun to arrive, and none of them knows that anything is wrong.
        plea: If we're quick and quiet, nobody need ever hear of this.
        inquiry:
          informant:
            job: organizer
            topic: how long {occasion} can be held up
            answer: A quarter of an hour, if the oldest guest is asked for a speech. Longer, if nobody interrupts.
            afterward: It ran to forty minutes. People wept.
          clue:
            target: Order of events
            step: Read the order of events for {occasion}, and find the one item that can be stretched.
        obstacle:
          type: social
          target: Oldest guest
          step: Get the oldest guest started on a speech, to buy yourself time.
        ending: It all went ahead, and nobody noticed a thing. I'll tell them in ten years.
      - id: animal_habits
        when: { concerns: animals, deed: [seek, tend, rescue], sought: creature }
        text: People have been chasing and shouting, which has only driven {sought} further off.
        plea: Please don't grab. There's one treat that has never failed, and I've run out.
        inquiry:
          informant:
            job: child from next door
            topic: where {sought} would go to feel safe
            answer: Somewhere high up and warm, behind the kitchens. You have to sit down and look the other way.
            afterward: Can I come and visit?
          clue:
            target: Tracks
            step: Follow the tracks of {sought} to a warm corner behind the kitchens.
        obstacle:
          type: crafting
          target: Lure
          step: Put out the favorite treat for {sought}, then sit still and wait.
        ending: There you are! Thinner, and filthy, and not a bit sorry. Thank you.
      - id: monster_reason
        when: { concerns: monsters, deed: [parley, defend], sought: [creature, place, none] }
        text: There was no such trouble until last season, when a new road was cut through the wild country.
        plea: They kept to their own ground for years. I would like to know what changed.
        inquiry:
          informant:
            job: trapper
            topic: what changed last season
            answer: The old den was blocked when the new road went through. There's been nowhere else to go.
            afterward: There are fresh tracks at the old den.
          clue:
            target: Old den
            step: Follow the oldest tracks back to a den, and find its entrance blocked.
        obstacle:
          type: exploration
          target: Blocked den
          step: Open up the old den, so that there is somewhere else to go.
        ending: That's the end of it, and now we know that we began it. The road can go round.
      - id: hordes_noise
        when: { concerns: hordes, deed: [deliver, escort, seek, gather, rescue, escape, missing, explore] }
        text: The direct route is overrun, but the horde will follow any loud noise.
        plea: Don't try to fight through. Nobody who tried has come back as themselves.
        inquiry:
          informant:
            job: lookout
            topic: what will draw them off
            answer: There's an old alarm two streets over. Set it going and you'll have ten minutes, maybe less.
            afterward: They're still standing round that alarm.
          clue:
            target: Lookout's map
            step: Study the lookout's map of where they gather, and find the old alarm marked on it.
        obstacle:
          type: stealth
          target: Old alarm
          step: Set off the old alarm, and cross while they are drawn to the noise.
        ending: You made it, and you're not bitten. Show me your arms anyway.
      - id: machine_part
        when: { concerns: machines, deed: [make, gather], enemy: false }
        text: The fault is in one small part, and the wrong replacement would wreck all the rest.
        plea: I've kept it going with wire and patience. I'm out of both.
        inquiry:
          informant:
            job: retired mechanic
            topic: which part will fit
            answer: Only the older pattern, with the blue band. Shut off the feed before you pull it, or it'll take your hand.
            afterward: Listen to that. That's how it's meant to sound.
          clue:
            target: Maintenance log
            step: Read the maintenance log, and note which pattern of part will fit.
        obstacle:
          type: puzzle
          target: Live feed
          step: Shut off the feed, and free a part of the older pattern without cracking it.
        ending: It's running. I keep stopping what I'm doing to listen to it.
      - id: salvage_unstable
        when: { concerns: salvage, deed: [gather, seek, make, explore, investigate], placed: [told, named] }
        text: What is left of {site} is still settling, and the part worth reaching is the least safe.
        plea: Take what we need and come out. Don't stay to look around.
        inquiry:
          informant:
            job: salvager
            topic: how to get into {site} safely
            answer: From above, and prop the second doorway before you go through. It dropped on my partner.
            afterward: You propped it. Good. It's down now.
          clue:
            target: Salvager's marks
            step: Read the marks that earlier salvagers left {at_site}, which warn of the second doorway.
        obstacle:
          type: crafting
          target: Second doorway
          step: Prop the second doorway before you go further in.
        ending: I heard it come down an hour after you left. I'm glad that you didn't linger.
      - id: signal_changes
        when: { concerns: signals, deed: [investigate, seek, explore, rescue, quiet, missing, destroy] }
        text: The signal seems to repeat, but {giver} has noticed that it is slightly different each time.
        plea: A recording wouldn't change. Someone, or something, is still sending.
        inquiry:
          informant:
            job: signals operator
            topic: what changes in the signal
            answer: A number at the end, and it's counting down. Take a bearing from two places and you'll have the source.
            afterward: I still leave that channel open.
          clue:
            target: Recordings
            step: Compare the recordings of the signal, and find the number that is counting down.
        obstacle:
          type: puzzle
          target: Bearings
          step: Take bearings on the signal from two places, and follow them to the transmitter.
        ending: It has stopped. I thought that I would be relieved, and I keep listening for it.
      - id: space_sealed
        when:
          { concerns: space, deed: [investigate, explore, seek, rescue, missing, make, gather], placed: [told, named] }
        text: One section of {site} has been sealed from the inside, and is still drawing power.
        plea: The logs say that there's nothing in there. Nothing doesn't need heating.
        inquiry:
          informant:
            job: systems technician
            topic: what is using power in the sealed section
            answer: Air and heat, about enough for one person. There's a service crawlway that isn't on the plans.
            afterward: I've checked every other section twice.
          clue:
            target: Power log
            step: Read the power log, and trace the sealed section's supply along a service crawlway.
        obstacle:
          type: exploration
          target: Sealed section
          step: Get into the sealed section by the service crawlway.
        ending: So that's what the power was for. I'll have to decide how much of this goes in the log.
      - id: children_know
        when: { concerns: children, deed: [investigate, missing, quiet, seek] }
        text: Some children in {town} know more than they have said, and have promised each other not to tell.
        plea: They go quiet when I come in. They aren't being naughty. They're frightened.
        inquiry:
          informant:
            job: teacher
            topic: what the children talk about among themselves
            answer: A place that they all know and none of them has been taken to. The youngest would show you, if you asked properly.
            afterward: They're playing ordinary games again.
          clue:
            target: Children's drawings
            step: Lay the children's drawings side by side, and find the landmark that is in all of them.
        obstacle:
          type: social
          target: Youngest child
          step: Win the trust of the youngest, and be shown the place that they all know.
        ending: They were carrying that by themselves, all this time. They'll sleep tonight.
      - id: uncanny_rule
        when: { concerns: uncanny, deed: [investigate, quiet, slay, defend, escape, missing, explore] }
        text: Whatever is happening keeps to a rule of some kind, and a night caretaker has worked out part of it.
        plea: I know how it sounds. Go and see, and then tell me that I'm imagining it.
        inquiry:
          informant:
            job: night caretaker
            topic: what rule it keeps to
            answer: It starts at the same minute, and it always starts in the same spot. Stand there first, and don't turn your back.
            afterward: I've handed in my keys all the same.
          clue:
            target: Caretaker's notebook
            step: Read the caretaker's notebook, which gives the minute and the spot where it always starts.
        obstacle:
          type: stealth
          target: Where it starts
          step: Be at the spot where it starts, a minute early, and keep your eyes on it.
        ending: You saw it too. I can't tell you what a relief that is, or how much I wish that you hadn't.
      - id: cult_doubter
        when: { concerns: cult, deed: [infiltrate, slay, destroy, rescue, investigate, missing] }
        text: One of the believers has lost faith, and is too frightened to leave.
        plea: They aren't all monsters. Some of them only wanted somewhere to belong.
        inquiry:
          informant:
            job: doubting believer
            topic: when the faithful next gather
            answer: Tomorrow, after dark. I can lend you my robe and teach you the responses. Take me with you when you go.
            afterward: I still wake up for the prayers. It's getting less.
          clue:
            target: Book of responses
            step: Study the doubter's book of responses, until you could pass as one of the faithful.
        obstacle:
          type: stealth
          target: Gathering
          step: Join the gathering in a borrowed robe, and give the right responses.
        ending: It's broken up. Some of them will need homes to go to, and I'll see to that.
      - id: curse_terms
        when: { concerns: curse, deed: [quiet, seek, destroy, tend, deliver] }
        text: The curse has exact terms, and nobody now living has read them in full.
        plea: Be careful what you touch, and more careful what you agree to.
        inquiry:
          informant:
            job: collector of curiosities
            topic: how the curse passes
            answer: By being accepted. Never take it from a hand. Have it put down, and pick it up in a cloth.
            afterward: You remembered the cloth. Most people don't.
          clue:
            target: Terms of the curse
            step: Find the original wording of the curse, and learn how it passes from one to the next.
        obstacle:
          type: crafting
          target: Protection
          step: Prepare a wrapping that will keep the curse from passing to you.
        ending: And it didn't pass to you? Good. Come back in a week and tell me again.
      - id: food_secret
        when: { concerns: food, deed: [make, win, gather, arrange] }
        text: The recipe leaves out one ingredient, which its author never trusted to paper.
        plea: It's nearly right. Everyone who remembers it says nearly.
        inquiry:
          informant:
            job: old regular
            topic: what the dish used to taste of
            answer: Something bitter, right at the end. It grew behind the kitchen, and I think it still does.
            afterward: That's it. That's the taste. I'm eight years old.
          clue:
            target: Old shopping lists
            step: Go through the cook's old lists, and find the one thing that is in no recipe.
        obstacle:
          type: collection
          target: Missing ingredient
          step: Find the missing ingredient behind the old kitchen, and taste it to be sure.
        ending: Not nearly, this time. Exactly. Sit down and have some.
      - id: food_rival
        when: { concerns: food, deed: [seek, investigate], sought: thing }
        text: Someone else's cooking has lately begun to taste very familiar.
        plea: I would know that flavor anywhere. I can't accuse anyone on the strength of a mouthful.
        inquiry:
          informant:
            job: kitchen hand
            topic: whose kitchen has changed its ways
            answer: There's a cupboard that's kept locked now, and somebody gets up at four to see to it.
            afterward: I've been offered a job by both of them.
          clue:
            target: Samples
            step: Taste what each kitchen in {town} is selling, and find the one that has changed.
        obstacle:
          type: stealth
          target: Locked cupboard
          step: Get into the kitchen at four in the morning, and see what is in the locked cupboard.
        ending: I knew it. I might even have shared, if I had been asked.
      - id: magic_nerves
        when: { concerns: magic, deed: [make, tend, task, win] }
        text: Every attempt so far has gone wrong at the same moment, and a little more loudly.
        plea: I know the words. I know the order. And then my hands start to shake.
        inquiry:
          informant:
            job: retired teacher
            topic: why it keeps going wrong at the same moment
            answer: The book has two lines the wrong way round. It always has. The good pupils are the ones who notice.
            afterward: Tell them that I failed mine twice.
          clue:
            target: Scorched textbook
            step: Compare the scorched textbook with an older edition, and find the two lines that were swapped.
        obstacle:
          type: crafting
          target: Practice attempt
          step: Run through it once with the two lines in the right order, somewhere that will not burn.
        ending: It worked! It was the book all along, and not me.
      - id: medicine_source
        when: { concerns: medicine, deed: [tend, seek, gather, deliver, make, investigate, steal] }
        text: There is less time than people have been told, and the remedy spoils if it gets warm.
        plea: I've been telling the families a week. It's three days.
        inquiry:
          informant:
            job: nurse
            topic: how the remedy must be handled
            answer: Keep it cold and keep it dark. The last lot arrived on time, and was useless.
            afterward: The first of them sat up this morning and asked for food.
          clue:
            target: Patient records
            step: Read the patients' records, and learn why the last remedy failed.
        obstacle:
          type: crafting
          target: Cold box
          step: Build a box that will keep the remedy cold and dark.
        ending: The fever is turning. Go and sleep. I'll wake you if I'm wrong.
      - id: power_inside
        when: { concerns: power, deed: [escort, rescue, investigate, defend, missing], enemy: true }
        text: Someone in the household is passing word to {enemy}.
        plea: Every plan that I've made has been known by nightfall. So I'm telling only you.
        inquiry:
          informant:
            job: servant
            topic: who has been sending messages at night
            answer: One of the three who are trusted most. Tell each of them something different, and see which story travels.
            afterward: I always did think that one too polite.
          clue:
            target: Intercepted message
            step: Read an intercepted message, which could have come from only three people.
        obstacle:
          type: social
          target: Three confidants
          step: Give each of the three a different plan, and see which one reaches {enemy}.
        ending: Safe, and now we know who it was. I had trusted that one longest.
      - id: water_rationed
        when: { concerns: water, deed: [defend, make, gather] }
        unless: { concerns: sea }
        text: "{Town} has four days of water left, and people have started to hoard it."
        plea: I've halved the ration twice. I can't halve it again.
        inquiry:
          informant:
            job: water carrier
            topic: where the water is being lost
            answer: There's a leak that nobody has had time to find. Stop that, and you've bought two more days.
            afterward: The line was short this morning, and people were chatting.
          clue:
            target: Ration book
            step: Check the ration book against the stores, and find that some is leaking away.
        obstacle:
          type: crafting
          target: Leak
          step: Find the leak and patch it, to buy two more days.
        ending: Full cups all round tonight. Have the first one.
      - id: sea_tide
        when: { concerns: sea, deed: [missing, rescue, gather], enemy: false }
        text: What you need to see is uncovered only at the lowest tide, and that is tonight.
        plea: You'll have about an hour. When the water turns, leave, whatever you've found.
        inquiry:
          informant:
            job: old sailor
            topic: where the current carries things
            answer: Everything fetches up in the one cove, sooner or later. You can walk in at low water.
            afterward: The sea gave that one back. It doesn't often.
          clue:
            target: Tide table
            step: Work out from the tide table which cove the current runs to, and when it is dry.
        obstacle:
          type: exploration
          target: Cove
          step: Search the cove at low water, and get out before the tide turns.
        ending: I watched the water come in, and counted the minutes. Thank you for not staying.
      - id: memory_own_notes
        when: { concerns: memory, deed: [investigate, seek, tend, task, resolve, escape] }
        text: Before the memories went, someone saw it coming, and left a trail of reminders.
        plea: I keep finding notes, and I don't know what they mean.
        inquiry:
          informant:
            job: shopkeeper
            topic: about a package that was left to be called for
            answer: It was paid for in advance. I was told that whoever came wouldn't remember leaving it.
            afterward: You were right to trust me with it.
          clue:
            target: First reminder
            step: Find the first of the reminders, which tells where a package is waiting.
        obstacle:
          type: puzzle
          target: Package of reminders
          step: Put the reminders in the package into order, and follow the last.
        ending: So that's what was forgotten. I can see why, and it's still better to know.
      - id: minds_orders
        when: { concerns: minds, deed: [investigate, parley, destroy, slay, quiet, make, tend] }
        text: The machine is still obeying an order that nobody remembers giving.
        plea: I don't think that it's broken. I think that it's doing exactly what it was told.
        inquiry:
          informant:
            job: former technician
            topic: what the machine was last told to do
            answer: To keep everyone safe, whatever it took. Only the one who gave the order can withdraw it, and their code is still in their desk.
            afterward: We should have worded it better.
          clue:
            target: Command log
            step: Go back through the command log to the last order that was never withdrawn.
        obstacle:
          type: puzzle
          target: Standing order
          step: Find the code of whoever gave the order, and use it to be heard.
        ending: All that, from one careless sentence. I'll be careful how I thank it.
      - id: law_wrong_one
        when: { concerns: law, deed: investigate }
        text: Someone has already been charged, and the hearing is tomorrow.
        plea: They have the wrong person, and they've stopped looking.
        inquiry:
          informant:
            job: court clerk
            topic: what the case rests on
            answer: One witness, who gave the same speech twice, word for word. People don't, unless they've learned it.
            afterward: The charge was withdrawn this morning.
          clue:
            target: Witness's statements
            step: Compare the witness's two statements, and find them the same word for word.
        obstacle:
          type: social
          target: Coached witness
          step: Get the witness to say who wrote the speech.
        ending: Cleared, and in public. That matters nearly as much as the rest.
      - id: war_both_sides
        when: { concerns: war, deed: [deliver, escort, rescue, parley, missing, seek] }
        text: You will have to pass between the two sides, and the guns and sentries rest only while the wounded are collected.
        plea: Either side would stop you. Go when they're both too busy to look.
        inquiry:
          informant:
            job: stretcher-bearer
            topic: when it is safe to cross
            answer: For an hour after dawn. Take one end of a stretcher and nobody will ask who you are.
            afterward: The one that you carried is going to live.
          clue:
            target: Truce notice
            step: Find the notice that sets the hour for collecting the wounded.
        obstacle:
          type: escort
          target: Wounded soldier
          step: Cross with the stretcher-bearers, and carry one of the wounded as you go.
        ending: You got across, and brought someone in besides. That's two things that went right today.
      - id: weather_window
        when: { concerns: weather, deed: [escort, deliver, rescue, missing, seek, explore, gather], deadline: false }
        text: The weather is closing in, and there is one shelter on the way that is on no map.
        plea: If it catches you in the open, nothing else that I've warned you of will matter.
        inquiry:
          informant:
            job: old guide
            topic: where to shelter on the way
            answer: There's a hut below the second ridge. The door will be buried, so look for the pipe.
            afterward: You found the pipe, then. I put it there.
          clue:
            target: Guide's sketch
            step: Study an old guide's sketch, which shows a hut below the second ridge.
        obstacle:
          type: exploration
          target: Hidden shelter
          step: Dig out the hidden shelter, and wait there until the worst has passed.
        ending: I watched that weather come down, and gave you up. I've never been so glad to be wrong.
      - id: plants_old_bed
        when: { concerns: plants, deed: [make, tend, win, arrange] }
        text: The only healthy stock left is in a garden that has been locked since its owner died.
        plea: Mine have all failed. Theirs are growing over the wall, with nobody to look after them.
        inquiry:
          informant:
            job: gardener
            topic: who has the key to the locked garden
            answer: The owner's heir, who can't face going in. Offer to do the weeding.
            afterward: The gate is open most days now.
          clue:
            target: Planting book
            step: Read the dead owner's planting book, and learn who was left the key.
        obstacle:
          type: social
          target: Heir
          step: Persuade the heir to unlock the garden, and take only what it can spare.
        ending: They've taken root. I've promised the first of them to the heir.
      - id: books_last_reader
        when: { concerns: books, deed: [seek, steal, investigate] }
        text: The last person to consult the pages made notes, and has been nervous ever since.
        plea: It's not the paper that I care about. It's what someone might do with what's on it.
        inquiry:
          informant:
            job: librarian
            topic: who last asked for it
            answer: A regular, who signed a false name and sat in the usual seat. The notes are still tucked under the desk.
            afterward: I've changed the rules about signing in.
          clue:
            target: Borrowers' register
            step: Check the borrowers' register, and match a false name to a regular's handwriting.
        obstacle:
          type: puzzle
          target: Reader's notes
          step: Decipher the last reader's notes, which say where to look.
        ending: Every page accounted for. I think that I'll keep it somewhere duller.
      - id: music_last_verse
        when: { concerns: music, deed: [make, win, quiet, arrange] }
        text: Only one person still knows how the piece ends, and has not performed since a bereavement.
        plea: Everyone knows the beginning. It's no good without the end.
        inquiry:
          informant:
            job: former accompanist
            topic: who still knows the ending
            answer: My old partner. Don't ask for it. Play the beginning badly under the window, and wait.
            afterward: We're rehearsing again, twice a week.
          clue:
            target: Torn score
            step: Examine the torn score, and find the name of the performer who has the last page.
        obstacle:
          type: social
          target: Retired performer
          step: Play the beginning within the old performer's hearing, and learn the end.
        ending: So that's how it ends. I had always imagined something sadder.
      - id: debt_bought
        when: { concerns: money, deed: task }
        text: The sum that is owed has been quietly raised, so that even success would not quite cover it.
        plea: They don't want the money. They want someone who can never finish paying.
        inquiry:
          informant:
            job: bookkeeper
            topic: what is really owed
            answer: A third less than they say. The first agreement is still in my files, and it's signed.
            afterward: I've been told to look for another job. I had already started.
          clue:
            target: First agreement
            step: Find the first agreement, which shows the true sum.
        obstacle:
          type: social
          target: Creditor
          step: Hold the creditor to the true sum, in front of witnesses.
        ending: Paid in full, and I have it in writing. Nobody owns any of us now.
      - id: deep_air
        when: { concerns: deep, deed: [seek, gather, explore, investigate, rescue, missing] }
        text: You will have air for one descent, and the last diver's line is still down there, cut.
        plea: Watch your air, not the dark. When it's half gone, you turn round.
        inquiry:
          informant:
            job: diver
            topic: what happened on the last descent
            answer: The main hatch is a trap. It swings shut. Go in by the break in the side, and tie off as you go.
            afterward: I'm not going down again. I'm glad that someone could.
          clue:
            target: Cut line
            step: Examine the end of the last diver's line, which was cut by a closing hatch.
        obstacle:
          type: exploration
          target: Break in the side
          step: Descend, and go in by the break in the side, tying off your line as you go.
        ending: I watched your bubbles the whole time. For a minute there were two lots.
      - id: hordes_wall
        when: { concerns: hordes, deed: defend }
        text: "They always come at the same stretch of the barrier, and it will not take another night."
        plea: "We can hold if they come a few at a time. It is all of them at once that will finish us."
        inquiry:
          informant:
            job: lookout
            topic: "why they always come at the same spot"
            answer: "Something there rattles in the wind, and they follow the noise. Hang it somewhere else, and so will they."
            afterward: "They went at the empty shed for hours. I almost felt sorry for them."
          clue:
            target: "Weak stretch"
            step: "Walk the barrier, and find the loose sheet that rattles at the weak stretch."
        obstacle:
          type: crafting
          target: "Decoy"
          step: "Move the rattling sheet to an empty shed, to draw off the first wave."
        ending: "I counted heads twice. It came out the same as last night."
      - id: weather_race
        when: { concerns: weather, deed: [rescue, missing, seek, deliver, escort, gather], deadline: true }
        text: "The usual way will be cut off early, so you will need another way back."
        plea: "Look at that sky. I would go myself if I were any faster."
        inquiry:
          informant:
            job: weather watcher
            topic: "how long the usual way will stay open"
            answer: "Not as long as people think. Come back by the high path, and mark it on your way out, while you can still see."
            afterward: "The low way went under ten minutes after you passed."
          clue:
            target: "Weather log"
            step: "Read the weather log, and see which way stayed open last time."
        obstacle:
          type: exploration
          target: "High path"
          step: "Mark the high path as you go, so that you can follow it back blind."
        ending: "Come in and shut the door. Let it do what it likes now."
      - id: machines_trace
        when: { concerns: machines, deed: [destroy, infiltrate, steal], sought: thing }
        text: "Anything that is done to {sought} will leave a record, and the record is checked every morning."
        plea: "It is no good to me if they can tell that it happened."
        inquiry:
          informant:
            job: former technician
            topic: "where the record is kept"
            answer: "In a second place, which the owners have forgotten. Deal with that first, and the rest never happened."
            afterward: "The morning check came up clean. They were very proud."
          clue:
            target: "Maintenance notes"
            step: "Read the maintenance notes, and find where the record is kept."
        obstacle:
          type: puzzle
          target: "Record"
          step: "Stop the record from being made, before you touch {sought}."
        ending: "Not a word from them. They still have no idea."

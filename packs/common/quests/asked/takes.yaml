# What a request did not say. A take adds one complication: its inquiry turns something up, its obstacle acts on that,
# and its ending closes it. It must hold for any request of its deed, in any genre, so it never explains the user's
# mystery or changes the user's facts.

quests:
  asked:
    takes:
      - id: escort_sold_route
        when: { deed: [escort, deliver] }
        text: The route was meant to be a secret, but a copy of it changed hands last night.
        plea: Only three people knew which way you would take {sought}, and I'm one of them.
        inquiry:
          informant:
            job: courier
            topic: who bought a copy of the route
            answer: Someone who paid double, and asked only where you would stop to rest. So don't stop there.
            afterward: They waited at your resting place all night.
          clue:
            target: Copied route
            step: Find the copy of your route, and see which stopping place has been marked.
        obstacle:
          type: stealth
          target: Marked stopping place
          step: Take {sought} around the marked stopping place without being seen.
        ending: You got through. It was my own assistant who sold the route, and I'll deal with that myself.
      - id: escort_first_party
        when: { deed: escort }
        text: The last people to try the journey found the usual way blocked, and turned back.
        plea: There is no safe way left. I need someone who can get {sought} through by an unsafe one.
        inquiry:
          informant:
            job: hired guard
            topic: why the last party turned back
            answer: The main way is gone. There's a narrow one beside it, and we hadn't the nerve.
            afterward: You took the narrow way? Then it can be done.
          clue:
            target: Last party's log
            step: Read the last party's log, and find the way that they did not dare to take.
        obstacle:
          type: exploration
          target: Narrow way
          step: Clear the narrow way, so that there is room to bring {sought} through.
        ending: All the way, and no turning back. Others will use that route now.
      - id: escort_watched
        when: { deed: [escort, deliver] }
        text: Someone has been watching {giver's} door for three days, waiting for the journey to begin.
        plea: If you leave openly with {sought}, you will be followed.
        inquiry:
          informant:
            job: neighbor
            topic: about whoever is watching {giver's} door
            answer: There are two, and they change over at dawn. For a few minutes there's nobody.
            afterward: They watched an empty house for two more days.
          clue:
            target: Watcher's post
            step: Search the spot where the watcher stands, and learn when it is left empty.
        obstacle:
          type: stealth
          target: Watcher
          step: Leave with {sought} while the watchers are changing over.
        ending: They never knew that you had gone. I can open my curtains again.
      - id: accompany_memory
        when: { deed: accompany }
        text: "{Giver} has planned the journey many times, and knows the way only from an old description."
        plea: I have wanted this for a long time. I don't think that I can get there alone.
        inquiry:
          informant:
            job: traveler
            topic: whether the old way to {site} is still open
            answer: Most of it. The last stretch has washed out, and it's no walk for anyone frail.
            afterward: You got there, then. I'm glad that I was asked.
          clue:
            target: Old description
            step: Compare {giver's} old description with a new map, and see where the way has changed.
        obstacle:
          type: escort
          target: Washed-out stretch
          step: Get {giver} across the washed-out last stretch.
        ending: It's larger than I was told. Thank you. I would like to stay here now.
      - id: accompany_stop
        when: { deed: accompany }
        text: There is one stop that {giver} wants to make on the way, to say goodbye to someone.
        plea: It will cost us an hour that we can't spare. I would still like to.
        inquiry:
          informant:
            job: neighbor
            topic: where {giver's} old friend lives now
            answer: Just off your road. The two of them haven't spoken in years, and both regret it.
            afterward: That visit has been talked of every day since.
          clue:
            target: Unsent message
            step: Read the message that {giver} never sent, and find the address on it.
        obstacle:
          type: social
          target: Old friend
          step: Bring {giver} to the old friend's door, and knock.
        ending: I've done both of the things that I meant to. Not many can say so.
      - id: rescue_called_off
        when: { deed: [rescue, missing] }
        text: The official search stopped after one day, and {giver} has carried on alone.
        plea: They told me to go home and prepare myself. I'm not giving up on {sought}.
        inquiry:
          informant:
            job: volunteer searcher
            topic: where the search for {sought} stopped
            answer: We covered everything but one locked stretch. I heard something there, and I was told I hadn't.
            afterward: So I did hear something. I'll shout louder next time.
          clue:
            target: Search map
            step: Go over the searchers' map, and find the part that was never crossed off.
        obstacle:
          type: exploration
          target: Unsearched part
          step: Force a way into the part that nobody searched, and call out for {sought}.
        ending: One more day was all it needed. I'll see that they remember that, next time.
      - id: rescue_message
        when: { deed: [rescue, missing] }
        text: A scrap of a message from {sought} turned up yesterday, so there is still time.
        plea: It's only four words, but it's proof of life.
        inquiry:
          informant:
            job: passer-by
            topic: where the message was picked up
            answer: By a gap that I had never noticed. If a message can get out there, you can get in.
            afterward: I nearly threw that scrap away.
          clue:
            target: Scrap of a message
            step: Study the stains on the message, to learn where it came from.
        obstacle:
          type: exploration
          target: Gap
          step: Widen the gap that the message came through, and go in after {sought}.
        ending: I'm keeping that scrap. Thank you for believing it.
      - id: missing_last_day
        when: { deed: missing }
        text: Nobody has yet pieced together the last day on which anyone saw {sought}.
        plea: Everyone remembers a little, and no two of them have compared it.
        inquiry:
          informant:
            job: shopkeeper
            topic: about the last sighting of {sought}
            answer: Late in the day, buying a light and three days' food. That was a plan, not an accident.
            afterward: I should have asked what it was for.
          clue:
            target: Last entry
            step: Go through what was left behind by {sought}, and find the last thing written down.
        obstacle:
          type: investigation
          target: Last day's route
          step: Retrace the last known steps of {sought}, to where the trail leaves the road.
        ending: Home, and alive. The questions can wait until tomorrow.
      - id: rescue_guilt
        when: { deed: rescue }
        text: "{Giver} was warned that this might happen, and did nothing."
        plea: I was warned, and I was busy. I owe it to {sought} to put that right.
        inquiry:
          informant:
            job: night guard
            topic: about the warning that {giver} ignored
            answer: I said that there's a second way in, and nobody minds it. It's still true, and now it's of use to you.
            afterward: "{Giver} came round to apologize. I hadn't expected that."
          clue:
            target: Unread warning
            step: Read the warning that was sent to {giver}, which describes a second way in.
        obstacle:
          type: stealth
          target: Second way in
          step: Reach {sought} by the second way in.
        ending: I was given a second chance, and I know it. The next warning I get, I'll read.
      - id: seek_sighting
        when: { deed: [seek, capture], sought: [person, people, creature, place, none, event] }
        text: Of all the reported sightings of {sought}, only one came from someone who wanted no reward.
        plea: I've followed ten false leads. I can't afford an eleventh.
        inquiry:
          informant:
            job: street cleaner
            topic: about the one true sighting of {sought}
            answer: First thing in the morning, two days running, at the same corner. Be there before it's light.
            afterward: "{Giver} made me take something after all."
          clue:
            target: Reported sightings
            step: Compare the sightings of {sought}, and pick out the time and place that recur.
        obstacle:
          type: stealth
          target: Corner
          step: Keep watch at the corner before dawn, and follow the trail to {sought}.
        ending: At last. I can take the notices down now.
      - id: seek_changed_hands
        when: { deed: seek, sought: thing, enemy: false, placed: [town, drawn] }
        text: By now, more than one person has had hands on {sought}.
        plea: Every time it's passed on, it gets harder to trace. Please start today.
        inquiry:
          informant:
            job: secondhand dealer
            topic: who has had {sought}
            answer: I was offered it, and said no. Whoever has it now has no idea what it means to anyone.
            afterward: I'll ask more questions in future.
          clue:
            target: Trail
            step: Trace {sought} from hand to hand, as far as the last.
        obstacle:
          type: social
          target: Present holder
          step: Find out what it would take for the present holder to part with {sought}.
        ending: That's it, and no worse for the journey. It isn't leaving my sight again.
      - id: seek_for_sale
        when: { deed: seek, sought: [creature, thing, place], foes: true }
        text: A buyer for {sought} is already on the way, and will ask no questions.
        plea: Once the sale is made, there will be nothing left to follow.
        inquiry:
          informant:
            job: fence
            topic: who has been offering {sought} for sale
            answer: I turned it down, as too well known. The buyer has never met the sellers, if that's any use.
            afterward: The real buyer came all that way for nothing.
          clue:
            target: Offer of sale
            step: Get hold of the offer of sale, which shows that buyer and sellers have never met.
        obstacle:
          type: social
          target: Handover
          step: Pose as the buyer, and ask to inspect {sought}.
        ending: And not a day too soon. By tomorrow there would have been no trail.
      - id: seek_hiding
        when: { deed: [seek, capture], sought: [person, people] }
        text: Someone has been covering for {sought}, and sends every searcher the wrong way.
        plea: I've been given three addresses, all by the same helpful person.
        inquiry:
          informant:
            job: delivery worker
            topic: who has been ordering more food than they could eat
            answer: The same one who gives out the addresses. The second portion goes out by the back door, after dark.
            afterward: Back to one portion, I notice.
          clue:
            target: False addresses
            step: Mark the false addresses on a map, and see which street they all lead away from.
        obstacle:
          type: stealth
          target: Go-between
          step: Follow the go-between after dark, all the way to {sought}.
        ending: So close, all this time. I must have walked past that door twice.
      - id: gather_picked_over
        when: { deed: gather }
        text: Others have been there first, and all that was easy to reach is gone.
        plea: What's left of {sought} is where nobody else would go. That's why I'm paying.
        inquiry:
          informant:
            job: forager
            topic: where there is anything left of {sought}
            answer: Past the point where everyone turns back. The footing is bad, so tie yourself to something.
            afterward: You left some for the next person. I went and checked.
          clue:
            target: Tracks
            step: Follow the tracks of those who came before you, and see where they turned back.
        obstacle:
          type: exploration
          target: Bad footing
          step: Rope your way across the bad footing to reach {sought}.
        ending: That will see us through. I know what it took to get it.
      - id: gather_claimed
        when: { deed: gather }
        text: Another party has laid claim to {sought}, and has more hands than it has skill.
        plea: I don't want a feud over this. I do need my share.
        inquiry:
          informant:
            job: porter
            topic: what the other party is short of
            answer: Someone who can tell good from spoiled. They've thrown away half of what they found.
            afterward: They're still talking about the stranger who helped.
          clue:
            target: Discard heap
            step: Pick through what the other party has thrown away, and see what they are getting wrong.
        obstacle:
          type: social
          target: Other party
          step: Trade what you know for a share of {sought}.
        ending: Enough for us, and no enemies made. That's better than I hoped.
      - id: steal_insider
        when: { deed: [steal, infiltrate] }
        unless: { sought: people }
        text: A cleaner who was dismissed without pay knows the routine, and is willing to talk.
        plea: They have good locks and they treat their people badly. That's our way in.
        inquiry:
          informant:
            job: dismissed cleaner
            topic: about the routine {at_site}
            answer: The guard changes on the hour, and for four minutes each lot thinks the other is there.
            afterward: I call that my back pay.
          clue:
            target: Duty roster
            step: Study the duty roster, and find the four-minute gap in it.
        obstacle:
          type: stealth
          target: Change of guard
          step: Use the four minutes at the change of guard to reach {sought}.
        ending: They still think that nobody came. By the time they know, we'll be well clear.
      - id: steal_moved
        when: { deed: steal }
        text: Someone suspects, and has had {sought} moved from the usual place.
        plea: My plan was a month in the making, and since yesterday it leads to an empty room.
        inquiry:
          informant:
            job: porter
            topic: where {sought} went
            answer: To a small room at the back, with one new lock. They think that nobody saw.
            afterward: They've asked me whether I told anyone. I said that I never notice things.
          clue:
            target: Work order
            step: Get a look at the order for a new lock, which says which room it was fitted to.
        obstacle:
          type: puzzle
          target: New lock
          step: Open the new lock between you and {sought} without leaving a mark.
        ending: All that trouble to hide it, and they only showed us where to look.
      - id: steal_expected
        when: { deed: [steal, infiltrate] }
        unless: { sought: people }
        text: An outside inspector is expected {at_site}, and nobody there knows the face.
        plea: You won't need to climb anything. You'll need to look as if you have a right to be there.
        inquiry:
          informant:
            job: clerk
            topic: when the inspector is due
            answer: At nine. Arrive at eight, complain about something, and they'll show you everything.
            afterward: The real one was turned away at the door.
          clue:
            target: Notice of inspection
            step: Intercept the notice of inspection, and copy the credentials from it.
        obstacle:
          type: social
          target: Door staff
          step: Pass as the inspector, and have yourself shown to {sought}.
        ending: They held the door for you on the way out. It will be days before they understand.
      - id: slay_survivor
        when: { deed: slay }
        unless: { sought: place }
        text: Others have gone up against {sought}, and one of them came back.
        plea: I sent the last ones in knowing nothing. I won't do that to you.
        inquiry:
          informant:
            job: wounded survivor
            topic: what went wrong last time
            answer: We fought where we were found, in the open. There's a narrow place nearby where it would have gone differently.
            afterward: I slept through the night. I had forgotten what it was like.
          clue:
            target: Abandoned gear
            step: Examine the gear that the last party dropped, to learn where they were caught.
        obstacle:
          type: exploration
          target: Narrow place
          step: Take up a position in the narrow place, where you can face {sought} on your own terms.
        ending: It's over, then. I have some families to visit, and at last something to tell them.
      - id: slay_pattern
        when: { deed: [slay, capture], sought: [people, creature] }
        text: "{Giver} has written down every incident, and believes that there is a pattern."
        plea: I know where to expect {sought} next. I just can't be the one who's waiting.
        inquiry:
          informant:
            job: night guard
            topic: when the trouble is at its worst
            answer: The hour before dawn, and always from the same side. {Giver} has it right.
            afterward: Nothing happened last night. I hardly knew what to do with myself.
          clue:
            target: Record of incidents
            step: Read {giver's} record, and work out where and when to be ready.
        obstacle:
          type: crafting
          target: Ambush
          step: Set an ambush for {sought} on the side that the record points to.
        ending: I've ruled a line under the last page. I hope never to start another.
      - id: defend_one_way
        when: { deed: defend }
        text: There are more ways in than there are people to watch them.
        plea: If we can get it down to one way in, I think that we have a chance.
        inquiry:
          informant:
            job: caretaker
            topic: which ways in can be shut
            answer: All but one, if you work fast. Don't forget the one underneath. Everybody does.
            afterward: The one underneath was tried. I've seen the marks.
          clue:
            target: Old plan
            step: Study an old plan of {site}, and count the ways in.
        obstacle:
          type: crafting
          target: Ways in
          step: Block every way in but one, starting with the one underneath.
        ending: Still here. I didn't let myself think about this part.
      - id: defend_light
        when: { deed: defend }
        text: The lights will not last until it is over, and the spare supply is stored on the wrong side of the door.
        plea: We can hold out for as long as we can see. Somebody has to go out before it starts.
        inquiry:
          informant:
            job: caretaker
            topic: where the spare lights are kept
            answer: In the far store. It's two minutes there and back, if nothing sees you.
            afterward: I've moved the whole store inside.
          clue:
            target: Inventory
            step: Check the inventory, and find where the spare lights were put.
        obstacle:
          type: stealth
          target: Spare lights
          step: Fetch the spare lights from the far store, and get back unseen.
        ending: One light left, out of all that you brought. It was enough.
      - id: investigate_closed
        when: { deed: investigate }
        text: The official account was written in an afternoon, by someone who never went to look.
        plea: It's a very tidy report. That's what I don't like about it.
        inquiry:
          informant:
            job: records clerk
            topic: what was left out of the official account
            answer: One witness. I was told that the statement would only upset people, so I kept a copy.
            afterward: The page is back in the file. I put it on top.
          clue:
            target: Missing page
            step: Find the witness's statement that was taken out of the official account.
        obstacle:
          type: social
          target: Ignored witness
          step: Go back over the ground with the ignored witness, and hear what really happened.
        ending: So that's the truth of it. I can see why they preferred the report, but I'm glad to know.
      - id: investigate_predecessor
        when: { deed: [investigate, explore] }
        text: The last person whom {giver} sent returned the fee and will not say why.
        plea: I want to know what was found {at_site} that was worth more than the money.
        inquiry:
          informant:
            job: former investigator
            topic: what made them give up
            answer: It had all happened before, and I found where the records are. I didn't care to read the last one.
            afterward: You read it, then. I'm glad that it isn't only me who knows.
          clue:
            target: Unfinished notes
            step: Read the last investigator's notes, which stop at the date of an earlier case.
        obstacle:
          type: investigation
          target: Earlier case
          step: Find the records of the earlier case, and read how it ended.
        ending: Now I understand about the fee. Keep yours. You stayed to the end.
      - id: investigate_watch
        when: { deed: investigate, recurring: true }
        text: Everyone has a theory, and nobody has yet stayed up to watch.
        plea: I don't need another opinion. I need someone who has seen it happen.
        inquiry:
          informant:
            job: night worker
            topic: the best place to watch from
            answer: There's a spot {at_site} where you can see everything and not be seen. Be settled before dark.
            afterward: I walk home a different way now.
          clue:
            target: Dates and times
            step: List the dates and times, and work out when and where to watch.
        obstacle:
          type: stealth
          target: Hiding place
          step: Keep watch from hiding {at_site}, and follow what you see to its source.
        ending: You saw it yourself, so I believe it. Now we can decide what to do.
      - id: explore_markers
        when: { deed: explore }
        text: The last expedition left markers as it went, and did not come back along them.
        plea: Follow their markers as far as they go. After that, you'll be the first.
        inquiry:
          informant:
            job: supplier
            topic: what the last expedition took with them
            answer: Forty markers, and food for a week. If you find the fortieth, they were still alive to place it.
            afterward: I'll write to the families.
          clue:
            target: Expedition's plan
            step: Read the last expedition's plan, and learn how its markers are numbered.
        obstacle:
          type: exploration
          target: Last marker
          step: Follow the markers through {site}, and search the ground around the last.
        ending: So that's what is there, and that's where they stopped. I'll put both on the map.
      - id: explore_window
        when: { deed: [explore, escape] }
        text: The way through {site} is open only for a short time each day, and nobody is sure when.
        plea: People have waited at the wrong hour and called it impassable. I don't believe that it is.
        inquiry:
          informant:
            job: old local
            topic: when the way is open
            answer: Twice a day, for about as long as it takes to cross. There's a sound just before.
            afterward: You heard it, then. Most people are talking.
          clue:
            target: Scratched tally
            step: Study a tally that someone has scratched near the way in, and work out its timing.
        obstacle:
          type: puzzle
          target: Opening
          step: Wait for the sound, and get through before the way closes.
        ending: Through, and in one piece. Write down those times before you forget them.
      - id: escape_prepared
        when: { deed: escape }
        text: Someone before you spent months preparing a way out, and never got to use it.
        plea: The work is mostly done. It only needs someone with the nerve to finish it.
        inquiry:
          informant:
            job: old hand
            topic: about the last person who tried to get out
            answer: Look behind the thing that nobody ever moves. It wanted one more night's work.
            afterward: I'm glad that it was used.
          clue:
            target: Hidden notes
            step: Find the notes that were hidden by the last person to try.
        obstacle:
          type: crafting
          target: Unfinished way out
          step: Finish the hidden way out, quietly.
        ending: Out. I only wish that whoever began it could have seen that.
      - id: parley_real_want
        when: { deed: parley }
        text: Every offer so far has been refused, because nobody has asked what is really wanted.
        plea: We've tried threats, and we've tried money. I would like someone to try listening.
        inquiry:
          informant:
            job: go-between
            topic: what lies behind the refusals
            answer: An old promise that was broken. Make that good, and the rest is easy.
            afterward: It has held so far. I think that it will.
          clue:
            target: Old agreement
            step: Find the old agreement, and the one promise in it that was never kept.
        obstacle:
          type: social
          target: Broken promise
          step: Get {town} to make good the broken promise, as a sign of good faith.
        ending: Agreed, and nobody humiliated. We could have had this a year ago.
      - id: parley_meddler
        when: { deed: parley }
        text: Two earlier attempts failed, because someone who profits by the quarrel altered the messages.
        plea: I sent a civil message and got an insult back. I no longer believe that either arrived as written.
        inquiry:
          informant:
            job: courier
            topic: who handled the earlier messages
            answer: A go-between, who always needed them overnight. Put the two versions side by side.
            afterward: That go-between has left {town} in a hurry.
          clue:
            target: Altered message
            step: Compare the last message with its draft, and mark what was changed.
        obstacle:
          type: social
          target: Altered message
          step: Show both sides what was really said, and who changed it.
        ending: Ten minutes face to face, after all those messages. Thank you.
      - id: make_missing_step
        when: { deed: make }
        text: The only instructions have a gap in them, and the last attempt failed at exactly that point.
        plea: I've done everything as it's written. Something isn't written.
        inquiry:
          informant:
            job: retired expert
            topic: what the instructions leave out
            answer: A wait, halfway through. Everyone who knew the work knew that, so nobody wrote it down.
            afterward: Write it in the margin, for the next one.
          clue:
            target: Older instructions
            step: Find an older copy of the instructions, which has the missing line.
        obstacle:
          type: crafting
          target: Trial run
          step: Make a small trial run with the missing step put back.
        ending: It worked. I've written the missing step in, in large letters.
      - id: make_one_chance
        when: { deed: [make, arrange] }
        text: There is only enough of what is needed for one attempt.
        plea: If we get it wrong, there's no second try. I would like it checked by someone who isn't me.
        inquiry:
          informant:
            job: supplier
            topic: whether anything in the last delivery was bad
            answer: One lot was. It looks the same as the rest, but it weighs less.
            afterward: I've replaced it, free of charge.
          clue:
            target: Delivery note
            step: Check the supplies against the delivery note, and find the lot that is wrong.
        obstacle:
          type: collection
          target: Replacement
          step: Replace the bad lot before the work begins.
        ending: First time, with nothing to spare. I don't want to think about that bad lot.
      - id: win_favorite
        when: { deed: win }
        text: The favorite has never lost, and has never been studied.
        plea: Nobody expects you to place. That's the only advantage that we have.
        inquiry:
          informant:
            job: former champion
            topic: how the favorite can be beaten
            answer: By staying close. The favorite has always led from the start, and has no idea what to do under pressure.
            afterward: I've waited years to see that.
          clue:
            target: Past results
            step: Go through the favorite's past results, and see what all the wins have in common.
        obstacle:
          type: exploration
          target: Practice run
          step: Practice until you can keep up with the favorite's opening pace.
        ending: You stayed close, and the favorite cracked. Nobody will overlook you again.
      - id: win_rigged
        when: { deed: win }
        text: Someone has arranged for another entrant to win, and has tampered with your equipment to be sure.
        plea: I'm not asking you to cheat. I'm asking you to make it a fair contest, and then to win it.
        inquiry:
          informant:
            job: steward
            topic: who has been near the entrants' equipment
            answer: Someone with an official's badge, last night. Check everything that you were issued.
            afterward: That official has been asked to resign.
          clue:
            target: Betting book
            step: Look through the betting, and see who is certain of the result.
        obstacle:
          type: crafting
          target: Tampered equipment
          step: Find what was done to your equipment, and put it right.
        ending: Won fairly, in front of everyone. Some people lost a great deal today.
      - id: tend_trust
        when: { deed: tend }
        text: Everyone who has tried so far has used force or hurry, and has made things worse.
        plea: Go slowly with {sought}. That's the one thing that hasn't been tried.
        inquiry:
          informant:
            job: former carer
            topic: what used to work with {sought}
            answer: The same quiet routine at the same hour, and one familiar thing close by. It got thrown out.
            afterward: You found it, then. I did tell them.
          clue:
            target: Carer's notes
            step: Read the notes of the last carer, who mentions one familiar thing that always helped.
        obstacle:
          type: collection
          target: Familiar thing
          step: Get the familiar thing back, and bring it to {sought}.
        ending: What a difference. I'll keep to the routine from now on.
      - id: tend_cause
        when: { deed: tend }
        text: The trouble began on one particular day, and nobody has asked what else changed then.
        plea: We've been treating what we can see. I think that something is still causing it.
        inquiry:
          informant:
            job: neighbor
            topic: what changed on the day that it began
            answer: There was a delivery. Whatever came is still there, and still in use.
            afterward: I've thrown mine out as well.
          clue:
            target: Household record
            step: Go back through the days before it began, and find the one thing that was new.
        obstacle:
          type: investigation
          target: Cause
          step: Find the thing that is doing the harm, and take it away from {sought}.
        ending: Better already. And to think that it was in plain sight.
      - id: quiet_began
        when: { deed: quiet }
        text: It began on the day that something was taken from its place {at_site}.
        plea: We've tried shutting it out and shouting it down. Nobody has tried putting things back.
        inquiry:
          informant:
            job: builder
            topic: what was disturbed just before it began
            answer: We moved one old thing, and someone took it home. I said at the time that we shouldn't.
            afterward: I ask before I move anything, these days.
          clue:
            target: Record of works
            step: Read the record of recent work {at_site}, and see what was removed.
        obstacle:
          type: collection
          target: What was taken
          step: Recover what was taken, and put it back exactly as it was.
        ending: Quiet. I had forgotten what it sounded like.
      - id: quiet_done_before
        when: { deed: quiet }
        text: It was dealt with once before, long ago, and whoever did it left the job half done.
        plea: It can be done. It has to be done properly this time.
        inquiry:
          informant:
            job: oldest resident
            topic: how it was stopped the last time
            answer: There were three parts to it, and they lost their nerve before the third. I can tell you all three.
            afterward: I can die easy now, though I don't intend to.
          clue:
            target: Old account
            step: Find the account of the last time, and the part that was skipped.
        obstacle:
          type: crafting
          target: Preparations
          step: Prepare all three parts, so that nothing can interrupt the last.
        ending: All three parts, this time. Nobody's grandchildren will have to do it again.
      - id: arrange_refusal
        when: { deed: [arrange, task] }
        text: One person's consent is needed, and that person has said no without giving a reason.
        plea: Everything else is ready. It all hangs on one signature.
        inquiry:
          informant:
            job: assistant
            topic: why the answer was no
            answer: Nobody asked in person, and the last time that this was tried, it left a mess. Promise to clear up.
            afterward: There was even a smile, I'm told.
          clue:
            target: Refusal
            step: Read the refusal closely, and find the old grievance behind it.
        obstacle:
          type: social
          target: Consent
          step: Settle the old grievance in person, and get the consent.
        ending: It went as I had pictured it, and the one who said no stayed to the end.
      - id: task_tried_before
        when: { deed: task }
        text: It has been tried once already, and went wrong at the very end.
        plea: The last one nearly managed it. Find out what happened before you start.
        inquiry:
          informant:
            job: previous helper
            topic: what went wrong the last time
            answer: I did it alone, and the last part takes two. Get someone to stand by.
            afterward: Two people. That's all it ever needed.
          clue:
            target: Account of the last attempt
            step: Read the account of the last attempt, which failed for want of a second pair of hands.
        obstacle:
          type: social
          target: Helper
          step: Find someone who will stand by for the last part.
        ending: Done, and done properly. I had started to think that it couldn't be.
      - id: grim_paid_for
        when: { tone: grim }
        unless: { deed: [accompany, win, arrange] }
        text: Two people have died trying, and {giver} has not told their families.
        plea: I sent them, and I'm sending you. I know what that makes me.
        inquiry:
          informant:
            job: gravedigger
            topic: how the last two died
            answer: Within sight of the end, both at the same spot. One of them had marked it, too late.
            afterward: I had a third one dug. I'm glad to fill it in.
          clue:
            target: Dead helper's notes
            step: Read the notes that were found on the second body, which mark the spot where the first died.
        obstacle:
          type: exploration
          target: Marked spot
          step: Get past the spot where the others died, and bring away what is left of them.
        ending: It's done, and it wasn't worth two lives. I'll go and tell the families now.
      - id: heroic_stand
        when: { tone: heroic }
        unless: { deed: accompany }
        text: Everyone else has called it hopeless, but a few in {town} would help if someone went first.
        plea: They aren't cowards. They've just never seen anyone try.
        inquiry:
          informant:
            job: old veteran
            topic: who in {town} would still help
            answer: More than you would think. Say it aloud in public, and I'll be the first to stand up.
            afterward: I stood up, and then they all did.
          clue:
            target: List of names
            step: Find the list of those who once offered to help, and were turned away.
        obstacle:
          type: social
          target: Volunteers
          step: Speak to {town}, and lead out whoever will follow.
        ending: They'll say that the whole of {town} did it, and they'll be right. But you went first.
      - id: cosy_neighbors
        when: { tone: cosy }
        unless: { deed: [slay, destroy, steal, capture, defend, escape] }
        text: "{Giver} has been too shy to ask the neighbors, who have all been hoping to be asked."
        plea: I didn't like to be a bother. There's something warm to eat when you get back.
        inquiry:
          informant:
            job: neighbor
            topic: who might lend a hand
            answer: Everyone! We've each got something put by that would help. Just come round and knock.
            afterward: We're making it a weekly thing.
          clue:
            target: Notes under the door
            step: Read the notes that the neighbors have slipped under {giver's} door.
        obstacle:
          type: collection
          target: Neighbors' offerings
          step: Call on the neighbors, and collect what each has put by to help.
        ending: Everyone helped, and now they're all in my kitchen. Come in, there's a chair for you.
      - id: teach_shame
        when: { deed: teach }
        text: The last teacher gave up after a week, and said so in public.
        plea: It isn't stupidity. Someone has been laughed at, and won't risk it again.
        inquiry:
          informant:
            job: former teacher
            topic: what went wrong with the lessons
            answer: I used the children's primer, with people watching. Use something that matters to the pupil, and shut the door.
            afterward: I was wrong, and I've said that in public too.
          clue:
            target: Old exercises
            step: Look through the abandoned exercises, and see what was doodled in the margins.
        obstacle:
          type: crafting
          target: Lessons
          step: Make new lessons out of the one subject that matters to {sought}.
        ending: I was shown this morning, three times over. I've never seen anyone so proud.
      - id: choose_both_true
        when: { deed: choose }
        text: Each side has sent someone to plead, and each has left something out.
        plea: I can't be the one to decide. I have to go on living among them.
        inquiry:
          informant:
            job: go-between
            topic: what each side is not saying
            answer: One has less need than it claims, and the other has less time. Go and see both before you speak.
            afterward: I don't envy you. I would have done the same, I think.
          clue:
            target: Two petitions
            step: Compare the two petitions, and mark what each leaves out.
        obstacle:
          type: social
          target: Both sides
          step: Visit both sides, and meet the people who will bear the cost.
        ending: It's decided. Somebody had to, and I'll tell the others myself.
      - id: plant_found
        when: { deed: plant }
        text: It will be no use unless the right person finds it, and believes that it was always there.
        plea: Getting in is half of it. It has to look as though somebody tried to hide it.
        inquiry:
          informant:
            job: dismissed cleaner
            topic: where private things are kept {at_site}
            answer: Behind the bottom drawer. The room is empty for ten minutes after the evening round.
            afterward: They found it on the first search. They were very pleased with themselves.
          clue:
            target: Cleaning rota
            step: Study the cleaning rota, and find the ten minutes when the room is empty.
        obstacle:
          type: stealth
          target: Private drawer
          step: Get into {site} after the evening round, and open the private drawer without marking it.
        ending: It was found this morning, by just the right person. Nobody has asked how it got there.
      - id: seek_who_gains
        when: { deed: seek, sought: thing, enemy: false, placed: [town, drawn] }
        text: Whoever has {sought} has made no attempt to sell, so it was never about money.
        plea: It's worth little to anyone else. I can't think who would want it.
        inquiry:
          informant:
            job: neighbor
            topic: who has been taking an interest in {sought}
            answer: Someone who came by every day to look, and hasn't been since. I can tell you which door.
            afterward: They came round to apologize, I hear. That took some courage.
          clue:
            target: Dropped token
            step: Search where {sought} used to be, and find something that a regular visitor dropped.
        obstacle:
          type: social
          target: Regular visitor
          step: Confront the visitor, and learn why they needed {sought}.
        ending: Back where it belongs. If they had only asked, I might have said yes.
      - id: resolve_unheard
        when: { deed: resolve }
        text: All of {town} has an opinion, and nobody has yet sat down with {sought} and listened.
        plea: I've heard it from everyone but {sought}. Start there.
        inquiry:
          informant:
            job: old friend
            topic: how it really began for {sought}
            answer: Earlier than people think, and it's all written down. Read that before you offer any advice.
            afterward: You listened. It's more than I managed.
          clue:
            target: Private papers
            step: Find the papers that show how it began for {sought}.
        obstacle:
          type: social
          target: The whole story
          step: Show what you have found to {sought}, and hear the whole story.
        ending: It isn't how I would have settled it, but it's settled, and I think that it will hold.
      - id: resolve_official
        when: { deed: resolve }
        text: If it is not settled by the end of the week, an official will settle it, in the way that suits nobody.
        plea: I'm fond of {sought}. I don't want this decided by someone who has only read the file.
        inquiry:
          informant:
            job: records clerk
            topic: whether anything like this has happened before
            answer: Once, long ago, and it was put right quietly. The one who managed it is still alive.
            afterward: I've closed the file. I enjoyed that.
          clue:
            target: Old case
            step: Search the records for the one time that this happened before.
        obstacle:
          type: social
          target: Someone who remembers
          step: Visit the one who put it right last time, and learn how it was done.
        ending: The official came this morning and found nothing to do. Thank you.
      - id: observe_spooked
        when: { deed: observe }
        text: The last person to try was noticed, and came back with nothing that anyone would believe.
        plea: I need proof, not a story. And you can't be seen, or there won't be another chance.
        inquiry:
          informant:
            job: previous watcher
            topic: when and where to watch for {sought}
            answer: After dark, at the same spot, about one night in three. Stay downwind, and don't show a light.
            afterward: So I did see it. I had begun to wonder.
          clue:
            target: Watcher's notes
            step: Read the last watcher's notes, and work out where and when to expect {sought}.
        obstacle:
          type: crafting
          target: Hide
          step: Rig a place to watch from, where you cannot be seen by {sought}.
        ending: That's proof. I almost wish that you had come back with nothing.
      - id: seek_last_one_out
        when: { deed: seek, placed: [told, named] }
        text: The last person to come out of {site} knows exactly where to look, and has refused to go back.
        plea: You won't have time to search all of {site}. Learn where to go before you set foot there.
        inquiry:
          informant:
            job: survivor
            topic: where to look for {sought}
            answer: At the far end, behind the door that I jammed shut. I jammed it for a reason, so be quick.
            afterward: Did you shut it again? Tell me that you shut it.
          clue:
            target: Sketch map
            step: Study the sketch of {site} that the last one out drew, and find the jammed door.
        obstacle:
          type: exploration
          target: Jammed door
          step: Force the jammed door at the far end of {site}, where the trail to {sought} ends.
        ending: You went where nobody else would. I won't ask what it was like.
      - id: seek_way_back
        when: { deed: seek, sought: thing, placed: [told, named] }
        text: Getting into {site} is easy. It is the way out that has stopped everyone so far.
        plea: Two people have laid hands on {sought}. Neither got back as far as the door.
        inquiry:
          informant:
            job: former worker
            topic: whether there is another way out of {site}
            answer: One, and it opens only from inside. Wedge it before you touch anything.
            afterward: So it still opens. I always wondered.
          clue:
            target: Old plan
            step: Study an old plan of {site}, and find a second way out.
        obstacle:
          type: crafting
          target: Second way out
          step: Wedge the second way out open, before you go near {sought}.
        ending: In and out, and in one piece. Put it down there, gently.
      - id: reunite_wary
        when: { deed: reunite }
        text: They have been apart for so long that the lost one hides from everyone who comes near.
        plea: You can't just fetch the one to the other. You'll need to bring something familiar.
        inquiry:
          informant:
            job: witness
            topic: where the two were parted
            answer: I saw it happen. The other was carried off a long way, and keeps coming back to the same spot to call.
            afterward: I saw them go by together. I had to sit down.
          clue:
            target: Place of parting
            step: Search the place where the two were parted, and find signs that one keeps returning.
        obstacle:
          type: collection
          target: Something familiar
          step: Take something that the lost one will know from {sought}, and wait with it where they were parted.
        ending: Together again. I don't think that either of them has noticed us since.
      - id: infiltrate_vouched
        when: { deed: infiltrate, sought: people }
        text: Nobody gets in without someone to vouch for them, and one former member still has friends inside.
        plea: They will test you. Whatever they ask for, make it look as if you did it.
        inquiry:
          informant:
            job: former member
            topic: how newcomers are tested by {sought}
            answer: You'll be sent to hurt someone. Warn them first, and have them wear a bandage for a week.
            afterward: Nobody has connected us. Let's keep it so.
          clue:
            target: Former member's notes
            step: Read a former member's account of how newcomers are tested.
        obstacle:
          type: social
          target: Initiation
          step: Pass the test that is set by {sought}, without really harming anyone.
        ending: They still think that you're one of them. Stay out of sight for a while.
      - id: destroy_made_good
        when: { deed: destroy }
        text: "It has been tried once, and within a week it was as if nobody had come."
        plea: "Half a job is worse than none. They learn from it."
        inquiry:
          informant:
            job: former volunteer
            topic: "why the last attempt did not last"
            answer: "We went for what we could see. It all depends on one part further in, and we never touched that."
            afterward: "A week has gone by, and nothing has come back."
          clue:
            target: "Account of the last attempt"
            step: "Read the account of the last attempt, and work out what was left untouched."
        obstacle:
          type: exploration
          target: "Weak point"
          step: "Get far enough in to reach the one part on which all the rest depends."
        ending: "I keep expecting to hear that it has started again. So far, nothing."
      - id: destroy_way_out
        when: { deed: destroy }
        text: "Doing it will take a minute, and getting clear afterward will take five."
        plea: "I want it done, and I want you back to tell me so."
        inquiry:
          informant:
            job: surveyor
            topic: "the quickest way out afterward"
            answer: "There is a short way, but it is blocked from this side. Clear it on your way in, while nothing is after you."
            afterward: "I timed you. You had nine seconds in hand."
          clue:
            target: "Old plan"
            step: "Study an old plan of {site}, and find the short way out."
        obstacle:
          type: exploration
          target: "Short way out"
          step: "Clear the short way out before you go near {sought}."
        ending: "You came back. I had been rehearsing what to tell people if you had not."
      - id: seek_held_fast
        when: { deed: seek, sought: thing, enemy: true }
        text: "Someone who was held by {enemy} has just got away, and saw where things are stored."
        plea: "We have nothing that they would take in trade. I have asked."
        inquiry:
          informant:
            job: escaped prisoner
            topic: "where to look for {sought}"
            answer: "In the store at the back, under the rest of the haul. There is one guard, who leaves it at mealtimes."
            afterward: "I hope that they were at dinner when they found out."
          clue:
            target: "Prisoner's sketch"
            step: "Study the prisoner's sketch, which shows the store and its one guard."
        obstacle:
          type: stealth
          target: "Store of plunder"
          step: "Get into the store at the back while its guard is eating."
        ending: "That is the one. Put it down here, where I can keep looking at it."
      - id: slay_one_habit
        when: { deed: [slay, capture], sought: person }
        text: "There will be only one chance, because {sought} will not be caught unready twice."
        plea: "If you are seen too early, walk away. I can wait, but I cannot start again."
        inquiry:
          informant:
            job: dismissed servant
            topic: "when to find {sought} alone"
            answer: "There is a quarter of an hour, late, when everyone is sent out. It has never once been skipped."
            afterward: "I was asked who knew about that quarter of an hour. I said that everybody did."
          clue:
            target: "Note of habits"
            step: "Piece together the habits of {sought}, and find the quarter of an hour that is spent alone."
        obstacle:
          type: stealth
          target: "Hiding place"
          step: "Be in place {at_site} before {sought} sends everyone away."
        ending: "So it is over. I thought that I would feel more."
      - id: slay_lair
        when: { deed: slay, sought: creature }
        text: "Nobody has yet followed {sought} home, and attacks in the open have all failed."
        plea: "People have stopped going out after dark. I would like them to have their evenings back."
        inquiry:
          informant:
            job: tracker
            topic: "where the trail of {sought} leads"
            answer: "To a hole with two mouths. Everyone waits at the big one, and that is why everyone fails."
            afterward: "I went by this morning. There are cobwebs over both."
          clue:
            target: "Tracks"
            step: "Follow the freshest tracks, and find that the lair has a second way out."
        obstacle:
          type: crafting
          target: "Second way out"
          step: "Block the second way out, so that there is no escape for {sought}."
        ending: "Somebody left a door open last night, on purpose, for the air."
      - id: rescue_moved_soon
        when: { deed: rescue, placed: [told, named], enemy: true }
        text: "There is talk of moving {sought} in two days, to somewhere that nobody could reach."
        plea: "After that I will not even know which way to look."
        inquiry:
          informant:
            job: carter
            topic: "how supplies get into {site}"
            answer: "On my cart, every morning, and they gave up looking under the sacks long ago."
            afterward: "They look under the sacks now."
          clue:
            target: "Delivery list"
            step: "Get a look at the delivery list for {site}, and find the load that is never searched."
        obstacle:
          type: stealth
          target: "Supply load"
          step: "Ride into {site} under the morning supplies."
        ending: "I had counted the two days down to hours. I can stop counting."
      - id: disarm_decoy
        when: { deed: disarm }
        text: "Whoever built {sought} expected someone to try, and the obvious way will set everything off."
        plea: "I got as far as the cover, and then I noticed my hands."
        inquiry:
          informant:
            job: retired expert
            topic: "how such things are built"
            answer: "The part that you can see is there to be cut. The real one is underneath, and it is always the dullest color."
            afterward: "I taught the builder, you know. I am not proud of it."
          clue:
            target: "Builder's sketch"
            step: "Find the builder's discarded sketch, which shows a second trigger under the first."
        obstacle:
          type: puzzle
          target: "Second trigger"
          step: "Uncover the second trigger without disturbing the first."
        ending: "Is it safe to put my cup down? I have been holding it for an hour."
      - id: disarm_crowd
        when: { deed: disarm }
        text: "Nobody nearby knows about {sought}, and a panic would do as much harm as a mistake."
        plea: "Walk, do not run. Smile, if you can manage it."
        inquiry:
          informant:
            job: steward
            topic: "how to move people without saying why"
            answer: "Tell them that something is being given away at the far end. I have never known it to fail."
            afterward: "They are still complaining that there was nothing there."
          clue:
            target: "Plan of the exits"
            step: "Work out from a plan of {site} how far away people must be."
        obstacle:
          type: social
          target: "Bystanders"
          step: "Coax the bystanders away from {sought}, without starting a panic."
        ending: "They all went home grumbling, every one of them. It was lovely to hear."
      - id: slay_place_alarm
        when: { deed: slay, sought: place }
        text: "One shout would bring everything in {site} down on you at once."
        plea: "A few at a time, you can manage. Do not let it become all of them."
        inquiry:
          informant:
            job: scout
            topic: "how the alarm is raised {at_site}"
            answer: "There is always one awake, up high, on the side away from the road. Start there."
            afterward: "I walked straight through it this morning, whistling."
          clue:
            target: "Scout's sketch"
            step: "Study the scout's sketch of {site}, and find where the watch is kept."
        obstacle:
          type: stealth
          target: "Watch post"
          step: "Silence the watch {at_site} before the alarm can be raised."
        ending: "People are already arguing over who gets to use the place. That is a good sign."
      - id: deliver_wrong_hands
        when: { deed: deliver }
        text: "The last delivery was signed for by a stranger, and never arrived."
        plea: "Someone will offer to take it the last few steps for you. Say no."
        inquiry:
          informant:
            job: previous courier
            topic: "who took the last delivery"
            answer: "Someone helpful, just short of the door, who knew all the right names. Go round by the back."
            afterward: "So there was a back way. I wish that I had looked."
          clue:
            target: "False receipt"
            step: "Examine the receipt for the last delivery, and see where it was signed."
        obstacle:
          type: stealth
          target: "Helpful stranger"
          step: "Get {sought} past the stranger who waits just short of the door."
        ending: "The right hands, this time. That is all that I ever asked."
      - id: deliver_no_answer
        when: { deed: deliver }
        text: "Two couriers have got as far as the door, waited, and brought everything back."
        plea: "It is paid for, and it is wanted. I do not know why nobody answers."
        inquiry:
          informant:
            job: neighbor
            topic: "why nobody answers"
            answer: "You have to knock twice, wait, and say who sent you. There has been trouble, and the door stays shut otherwise."
            afterward: "I heard the bolts go back. First time in a month."
          clue:
            target: "Returned slip"
            step: "Read the slip that came back with the last courier, which has instructions on the reverse."
        obstacle:
          type: social
          target: "Shut door"
          step: "Knock twice, say that {giver} sent you, and wait to be let in with {sought}."
        ending: "Twice, and my name? I wish that somebody had told me."

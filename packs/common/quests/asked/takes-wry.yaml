# Takes for a request whose tone is wry.

quests:
  asked:
    takes:
      - id: escort_decoy
        when: { tone: wry, deed: [escort, deliver] }
        text: A second, noisier party will leave {town} at the same hour, so that nobody looks twice at yours.
        plea: Let the others have the flags and the send-off. You go by the back gate.
        inquiry:
          informant:
            job: porter
            topic: which way the decoy party is going
            answer: By the main road, slowly, and singing. Give us an hour's start and nobody will be watching {site}.
            afterward: We were stopped twice and searched once. I've never enjoyed a job more.
          clue:
            target: Decoy's timetable
            step: Check the decoy party's timetable, and choose your hour to leave.
        ending: The decoy drew every eye in {town}, and you drew none. That's just what I paid for.
      - id: seek_false_reports
        when: { tone: wry, deed: seek }
        text: A notice offering a reward has brought in eleven sightings, and ten were invented.
        plea: Everyone has seen something, now that there's money in it.
        inquiry:
          informant:
            job: street sweeper
            topic: about the one true sighting of {sought}
            answer: At {site}, first thing in the morning. I never asked for the reward, and that's how you know it's true.
            afterward: "{Giver} made me take something after all."
          clue:
            target: Reported sightings
            step: Compare the sightings of {sought}, and pick out the one that asks for no money.
        ending: At last! Now I can take those notices down, before anyone else sees anything.
      - id: seek_wrong_place
        when: { tone: wry, deed: seek }
        unless: { sought: place }
        text: "{Giver} has searched all the likely places twice, and has a private reason for avoiding {site}."
        plea: I've looked everywhere. Well, everywhere that I'm still welcome.
        inquiry:
          informant:
            job: neighbor
            topic: why {giver} will not go near {site}
            answer: An old quarrel with the caretaker. Say that you come from me, and you'll be let in.
            afterward: Those two are speaking again. It only took nine years.
          clue:
            target: Old letter
            step: Read the caretaker's letter to {giver}, which says how to get into {site}.
        ending: There, of all places. I suppose that I owe the caretaker an apology.
      - id: gather_supplier
        when: { tone: wry, deed: [gather, make] }
        text: "{Giver's} usual supplier has tripled the price, believing that nobody else knows where to look."
        plea: I would sooner pay you than be robbed by someone I've known for years.
        inquiry:
          informant:
            job: former apprentice
            topic: where the supplier really goes
            answer: Not where the customers are told. Try the far side of {site}, and go early.
            afterward: The old price is back, I see. Funny, that.
          clue:
            target: Supplier's receipts
            step: Go through the supplier's receipts to learn where the stock comes from.
        ending: Better than anything I was ever sold. I'll make sure that my supplier hears of it.
      - id: gather_promise
        when: { tone: wry, deed: [make, task] }
        text: "{Giver} promised results in front of half of {town}, and has no idea how to get them."
        plea: I said that it would be easy. There were witnesses.
        inquiry:
          informant:
            job: retired foreman
            topic: how this was done in the old days
            answer: Slowly, and starting from the end that looks harder. Everyone tries it the other way first.
            afterward: You listened. That makes one.
          clue:
            target: Old notebook
            step: Find the notebook of the last person who managed it.
        ending: I've been taking the credit all morning. You and I know better.
      - id: gather_rival
        when: { tone: wry, deed: [gather, make, task, explore] }
        text: A rival of {giver's} has had the same idea, and a day's start.
        plea: I can bear to fail. I can't bear to come second.
        inquiry:
          informant:
            job: porter
            topic: how far {giver's} rival has got
            answer: Not far. They rushed the first part and have had to go back, so take your time over it.
            afterward: They've paid me off and gone home. No hard feelings.
          clue:
            target: Rival's notes
            step: Look over the notes that the rival threw away, and spot the mistake.
        ending: And first, too. I shall be gracious about it, as loudly as I can.
      - id: steal_second_crew
        when: { tone: wry, deed: [steal, infiltrate] }
        text: Another crew is planning the same job for the same night.
        plea: There's a queue, it seems. Be at the front of it.
        inquiry:
          informant:
            job: fence
            topic: what the other crew is planning
            answer: The front way, and loudly. Let them, and everyone {at_site} will be looking the wrong way.
            afterward: The other crew got the blame. They're rather proud of it.
          clue:
            target: Other crew's plan
            step: Get a look at the other crew's plan of {site}, and choose a different way in.
        ending: The others are being hunted for it, and we aren't. I couldn't have planned it better.
      - id: steal_new_locks
        when: { tone: wry, deed: [steal, infiltrate] }
        text: Every lock that stands in your way was changed last week, and the locksmith has not been paid.
        plea: My old plan is worthless. I'm hoping that you're good with tradespeople.
        inquiry:
          informant:
            job: locksmith
            topic: about the new locks {at_site}
            answer: I left one door on the old key, until they settle my bill. I don't expect them to.
            afterward: They've asked me back to change the locks again. Cash first, this time.
          clue:
            target: Locksmith's bill
            step: Read the locksmith's bill, and find the one door that is not on it.
        ending: All that for want of paying a bill. I'll settle yours now, if you don't mind.
      - id: defend_weak_point
        when: { tone: wry, deed: defend }
        text: The money for the defenses was spent on something else, and only the front of them is real.
        plea: It all looks very strong from the road. Please don't lean on it.
        inquiry:
          informant:
            job: builder
            topic: where the defenses are weakest
            answer: The whole north side is paint. I did what I was paid for, and I've not slept since.
            afterward: I'm rebuilding the north side, for nothing.
          clue:
            target: Builder's accounts
            step: Check the builder's accounts to learn which defenses were never finished.
        ending: Still standing. Now I'm going to find out where that money went.
      - id: slay_hushed_up
        when: { tone: wry, deed: [slay, defend] }
        text: The {term.watch} has been told to say that nothing is wrong, because it would be bad for trade.
        plea: Officially there's no problem, so officially I'm not hiring you.
        inquiry:
          informant:
            job: records clerk
            topic: what was left out of the reports on {site}
            answer: Nearly everything. I kept the first drafts, and they say just where to look.
            afterward: I've been told to record that the problem never existed, and that it's been solved.
          clue:
            target: Suppressed report
            step: Find the first draft of the report on {site}, before it was tidied.
        ending: There will be no announcement. But people are leaving their doors open again, and they know whom to thank.
      - id: explore_maps
        when: { tone: wry, deed: explore }
        text: There are two maps of {site}, and they agree on nothing but the way in.
        plea: One of these maps is a lie, and I paid for both.
        inquiry:
          informant:
            job: mapmaker
            topic: which map of {site} to trust
            answer: The ugly one. Whoever drew the pretty one never left {town}.
            afterward: May I copy your notes? I'll put your name on it, in small letters.
          clue:
            target: Two maps
            step: Compare the two maps of {site}, and find the one that was drawn on the spot.
        ending: So that's what is really there. I'll burn the pretty map tonight.
      - id: parley_pride
        when: { tone: wry, deed: parley }
        text: Everyone concerned would like it settled, and nobody will be the first to say so.
        plea: It needs a stranger. Nobody loses face by listening to a stranger.
        inquiry:
          informant:
            job: go-between
            topic: what would be accepted in private
            answer: Far less than is demanded in public. It only has to look like someone else's idea.
            afterward: Everyone is claiming to have won. That's how you know it will hold.
          clue:
            target: Unsent letter
            step: Find the letter that was drafted and never sent, which offers terms.
        ending: Agreed, and everyone thinks that it was their own idea. Let's never tell them.
      - id: task_third_try
        when: { tone: wry, deed: [task, make] }
        text: It has been tried twice already, and {town} has begun to bet against it.
        plea: The odds are nine to one. I've put everything on you.
        inquiry:
          informant:
            job: bookmaker
            topic: why the last two attempts failed
            answer: Both were in a hurry at the very end. I would not be telling you if I hadn't changed my own bet.
            afterward: I did nicely out of you. Don't spread it around.
          clue:
            target: Account of the last attempt
            step: Read the account of the last attempt, and find the moment when it went wrong.
        ending: Nine to one! I would have been glad anyway, but I'm nine times as glad.

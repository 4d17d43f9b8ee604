quests:
  troubles:
    - id: runaway
      title: [Ahead of Schedule, Too Much of a Good Planet]
      theme: exploration
      tags: [exploration]
      tone: [heroic, wry]
      matter: terraform
      roles:
        giver:
          job: "{worker}"
      text: The {works} was set going eighty years ago to {purpose}, and has succeeded. It has not stopped, and {excess}. {Who} has been through the manual, whose authors assumed that someone would think of a way to switch it off in the meantime.
      plea: The last chapter is one line. It says, "By now you will be much cleverer than us."
      waiting: I've been out to measure it again. I didn't have to go so far this time.
      ending: It's stopped. This is the planet that we're going to have, then. I quite like it.
      stakes: the town will be uninhabitable again within the year.
      turns:
        - id: runaway_shutdown_console
          goal: discovery
          thing: shutdown console
          site: field
          when: { terrain: [wilderness] }
          text: One of the builders disagreed with the rest, and is said to have put in an off switch without telling them. She spent her last years alone at {there}, with a cable running out of the back wall toward the {works}.
          informant:
            job: builder's grandson
            topic: what she said about the switch
            answer: That it was in {inner}, and that we'd know when we'd had enough.
            afterward: She'd have been unbearable about this.
          step: Find the console in {inner}, and hold the switch down for a full minute.
          outcome: There was a note under the switch. It said, "Told you."
        - id: runaway_self_repair_unit
          goal: kill
          quarry: beast
          beast: self-repair unit
          site: field
          when: { terrain: [wilderness] }
          text: "{Giver} has pulled out the {starter} three times, and each time a repair unit the size of a house has come in the night and fitted a new one. It garages itself at {there}, and treats anybody with a wrench as damage."
          clue:
            target: Tread marks
            step: Follow the repair unit's tracks back from the {works}.
          step: Wreck the self-repair unit in {inner}, starting with the arms that it mends itself with.
          outcome: I pulled the {starter} a fourth time, and sat up all night, and nothing came.
        - id: runaway_spent_starter
          goal: fetch
          thing: spent {starter}
          site: store
          text: The {works} will idle if it believes that it is worn out. Its first {starter}, burned through in the year that {sign}, was kept as a souvenir at {there}. Fit that in place of the good one, and there may still be time to save {loss}.
          clue:
            target: Souvenir list
            step: Look up where the first crew's keepsakes were sent.
          outcome: It coughed, put in a request for a spare, and stopped. I've lost the request.
    - id: holdout
      title: [The Old World, Last Look]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim, cosy]
      matter: terraform
      roles:
        victim:
          kin: any
          says:
            offer: I'm not protesting. I just thought that somebody should be here when it goes.
            completion: It was never meant for us, you know. That's what I liked about it.
      text: Next week the {works} goes to full power to {purpose}, and that will be the end of {loss}. {Victim.full}, who voted against it, has gone out there with a folding chair. {Who} voted for it, and would like {giver.their} {victim.kinship} back.
      plea: We've argued about it for thirty years. I never thought that winning would be like this.
      waiting: The engineers say that they can't hold it for one person. They were nice about it.
      ending: We watched it go together, from the ridge. Neither of us said anything clever.
      turns:
        - id: holdout_escort
          goal: escort
          plight: stranded
          site: field
          when: { terrain: [wilderness] }
          roles:
            ward:
              is: victim
            victim:
              kin: any
              says:
                offer: I'm not protesting. I just thought that somebody should be here when it goes.
                completion: It was never meant for us, you know. That's what I liked about it.
              at: site
          text: Last night {victim} radioed from {there} to say that {victim.they} had seen enough and {victim~be} ready to come home, and that the rover would not start. The roads are already closed.
          informant:
            job: "{worker}"
            topic: which way is still safe
            answer: Along the high ground, until Thursday. Look in {inner}. It's the only part with heat.
            afterward: I took my kids out to see it last month. I do understand.
          outcome: "{Victim} brought back the chair, and a jar of the old dirt."
        - id: holdout_survey_archive
          goal: fetch
          thing: survey archive
          site: ruin
          when: { terrain: [wilderness, dungeon, city, sky] }
          text: "{Victim} will come away on one condition, that the place is not forgotten. The first survey recorded every inch of {loss}, and the archive was left behind at {there}. Put it in the town's library, and {victim} will fold the chair."
          informant:
            job: librarian
            topic: what the archive would look like
            answer: A yellow case, in {inner}. We've had a shelf waiting for it since before I was born.
            afterward: There's a waiting list for it already.
          outcome: The school walks through it every Friday. {Victim} goes along, and corrects the colors.
        - id: holdout_native_growth
          goal: discovery
          thing: native growth
          site: cave
          when: { terrain: [dungeon, wilderness, underwater] }
          text: The charter spares any spot where native life is found, and {victim} claims to have seen some at {there}, deep under {loss}. {Giver} has always called this wishful thinking. If it is really there, the {works} must leave that much alone.
          clue:
            target: Field diary
            step: Read the diary that {victim} left on the kitchen table.
          outcome: It's a smear the size of a hand, and it's alive. They've spared one acre, and {victim} came home to gloat.
    - id: faked_progress
      title: [Twenty Years Away, "The Idle {works.title}"]
      theme: political
      tags: [political]
      tone: [grim, wry]
      matter: terraform
      roles:
        villain:
          job: project director
          says:
            offer: We're about twenty years from completion. We've been very consistent about that.
            completion: If it ever finished, what would any of us do?
      text: Three generations have paid a tenth of their wages for the {works}, which is to {purpose}. Every year {villain.introduced} announces progress, and last spring it was reported that {sign}. {Who} has been taking readings with a school science kit, and nothing has changed since the landing.
      plea: My father died believing that I'd walk outside. He used to read the bulletins aloud.
      waiting: The kit's been recalled. All of them have, from every school.
      ending: It's really running now. It will take ninety years, and I find that I can bear that, since it's true.
      stakes: the domes were built to last only until the work was done.
      turns:
        - id: faked_progress_empty_machine_hall
          goal: discovery
          thing: empty machine hall
          site: field
          when: { terrain: [wilderness] }
          foe: project guard
          text: Nobody is allowed within ten miles of the main plant, at {there}, for reasons of safety. {Giver} has noticed that no power line goes to it, and wants pictures of the inside.
          informant:
            job: delivery driver
            topic: what gets delivered there
            answer: Paint, mostly. And smoke pellets for the chimney. I leave them outside {inner}.
            afterward: I did think that it was a lot of paint.
          step: Get into {inner}, and photograph what is not there.
          outcome: It's a shed with a loudspeaker in it. The real machinery was still in its crates, out back.
        - id: faked_progress_starter
          goal: fetch
          thing: "{starter}"
          site: house
          foe: project guard
          text: The machinery is real, but it has never had its {starter}, because the dome rents that {villain's} family collects would end on the day that it worked. The part is at {there}, in its original wrapping.
          informant:
            job: retired {worker}
            topic: who signed for the {starter}
            answer: "{Villain's} grandfather. It's handed down. They keep it in {inner}, like the silver."
            afterward: Forty years I oiled that thing, and I never heard it run.
          outcome: It fitted first time. The whole town came out in suits to hear it start.
    - id: something_was_here
      title: [Certified Lifeless, Prior Tenants]
      theme: mystery
      tags: [mystery]
      tone: [grim, heroic]
      matter: terraform
      roles:
        giver:
          job: "{worker}"
      text: The planet was certified lifeless before the {works} was built to {purpose}. Then, in the week that {sign}, {who} found something dying at the edge of {loss}. It had been dragging itself away from the change, and it was carrying a smaller one.
      plea: I've given my life to this job. I need to know what I've been doing.
      waiting: I've got the small one in a jar of the old air. It's still moving.
      ending: A fifth of the planet is to be left as it was. It isn't enough, and it's more than I expected.
      stakes: the charter is void if the planet was ever alive.
      turns:
        - id: something_was_here_native_colony
          goal: discovery
          thing: native colony
          site: cave
          when: { terrain: [dungeon, wilderness, underwater] }
          text: Its track leads back to {there}, one of the last places where the old conditions hold. If there are more of them, the law requires a reserve, but somebody has to see them alive and fix the position.
          clue:
            target: Dragging track
            step: Follow the track back before the weather takes it.
          step: Go down to {inner} with your lamp turned low, and count them.
          outcome: Three hundred, you say. And they'd built a little wall against the draft.
        - id: something_was_here_original_survey_report
          goal: fetch
          thing: original survey report
          site: office
          foe: company guard
          roles:
            villain:
              job: land commissioner
              says:
                offer: Lifeless is a legal term. It doesn't mean that nothing's alive.
                completion: Forty thousand people were already on their way. What would you have written?
          text: The certificate is page one of a report whose other pages have never been published. {Villain.introduced} signed it, and keeps the rest at {there}. {Giver} wants to know whether anyone knew.
          informant:
            job: survey cook
            topic: what the surveyors talked about
            answer: They gave them names. Then a message came, and they stopped. It all went in a box to {inner}.
            afterward: I fed one, once. It liked salt.
          outcome: Page two is a photograph. They knew before we ever left home.
    - id: first_day_outside
      title: [Helmets Off, "The Oldest {worker.title}"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: terraform
      text: The {works} has been laboring for seventy years to {purpose}, and last week {sign}. The town is planning a holiday. {Who} has the job of arranging it, and has found that everything depends on a promise made by the first crew, who are nearly all dead.
      plea: They knew that they'd never see it, and they got up every morning anyway. I'd like to get this right.
      waiting: The children are making hats. They've no idea what weather does to a hat.
      ending: It was a lovely day. It was cold and it smelled of eggs, and nobody would go in.
      turns:
        - id: first_day_outside_escort
          goal: escort
          plight: visiting
          site: field
          when: { terrain: [wilderness] }
          calm: true
          roles:
            ward:
              job: retired {worker}
              says:
                offer: I know that it's working. I can read a gauge. I don't see why I need a band.
                completion: Well. So that's what it was for.
          text: The crew swore that whoever lived longest would give the toast. That is {ward.introduced}, who is ninety-six, still takes the readings at {there}, and will not leave them for a party unless somebody else writes down the noon figure.
          clue:
            target: Crew photograph
            step: Check the faces in the first crew's photograph against the cemetery.
          step: Take the noon reading in {inner}, and bring {ward} to town.
          outcome: The toast was just their names. {Ward} got through all forty without a list.
        - id: first_day_outside_first_crews_bottle
          goal: fetch
          thing: first crew's bottle
          site: ruin
          when: { terrain: [wilderness, dungeon, city, sky] }
          text: The crew buried a bottle from Earth at their first camp, to be opened on this day and no sooner. The camp is now {there}, and the landscape has changed so much that their directions, which start from {loss}, are of little use.
          informant:
            job: map keeper
            topic: how the old directions translate
            answer: Allow for seventy years of us, and it comes out under {inner}.
            afterward: Save me a thimbleful.
          outcome: It had turned to vinegar. We all had some.
    - id: diverted
      title: [Downwind, Somebody Else's Weather]
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: terraform
      roles:
        villain:
          job: land speculator
          says:
            offer: It's a planet. There are bound to be local variations.
            completion: I only moved it a few degrees.
      text: The {works} was meant to {purpose} for everybody. Then {villain.introduced} bought a tract of worthless land and had the settings changed to favor it. Around the homesteads, {excess}. {Who} has lost a farm and a brother to that, and has been offered a job on the new estate.
      plea: They call it an act of nature. There isn't any nature here. We make it all, and somebody signs for it.
      waiting: "{Villain's} selling plots now. The brochure has my old view in it."
      ending: The settings are back as they were. I've been out to where the farm was, and put in a stake.
      stakes: sixty more homesteads lie in the same path.
      turns:
        - id: diverted_change_order
          goal: discovery
          thing: change order
          site: relay
          foe: estate guard
          text: Every command to the {works} passes through {there}, and is stored with the thumbprint of whoever gave it. That record is overwritten every ninety days, and there are two left.
          informant:
            job: "{worker}"
            topic: when the settings changed
            answer: At three in the morning on a holiday. It'll be on the drum in {inner}.
            afterward: I thought that I'd made a mistake. I've been thinking so for three months.
          outcome: It's {villain's} own thumb. The estate's been seized to pay the homesteads.
        - id: diverted_kill
          goal: kill
          quarry: villain
          site: house
          foe: estate guard
          text: The court has ordered the settings restored. {Villain} has replied by taking the {starter} hostage at {there}, wired to a charge, and will set the whole project back a century unless the order is lifted. The homesteaders have voted not to bargain.
          informant:
            job: estate gardener
            topic: where the trigger is kept
            answer: On a cord around the neck. {Villain} sits up with it in {inner}, and nods off about four.
            afterward: I only took the job to see something grow.
          outcome: The {starter} hasn't a scratch on it. I wish that I felt more than I do.
          roles:
            villain:
              job: land speculator
              says:
                offer: It's a planet. There are bound to be local variations.
                completion: I only moved it a few degrees.
              at: site

characters:
  stories:
    - id: voice_in_the_well
      element: divine_calling
      tone: [heroic, wry]
      means: any
      lay: true
      event: "{Ago} a voice spoke to {self} out of a dry well, ordered {self.object} to build a shelter near {far}, and gave exact measurements. A carpenter named {friend} offered to help. An examiner for {temple}, {foe}, declared the voice a fraud."
      toll: "{Self.again's} brother came to help, and was killed by a falling beam."
      roles:
        friend:
          tie: ally
          description: "{Friend} has no religion, but says that no amateur could have invented so sound a design."
        foe:
          tie: enemy
          description: "{Foe} has prayed for forty years without an answer, and cannot bear that {self} got one."
      secret: The voice also gave a date, and it is next year.
      fear: That {self.they} misheard one of the measurements.
      wants:
        - id: voice_in_the_well_duty
          motive: duty
          bent: kind
          want: "{Self.again} intends to finish the shelter, with all [three|four|six] hundred beds."
          obstacle: "{Foe} has declared the work heretical, and no supplier will sell {self} a nail."
          why: to have the shelter ready for whoever is coming
          goal: get the roof on the shelter
          hook: "{Self} has bought materials through {gang}, and needs the party to get them to {far} past {foe's} pickets."
        - id: voice_in_the_well_knowledge
          motive: knowledge
          want: "{Self.again} wants to know what disaster the building is meant to shelter people from."
          obstacle: Three others have heard the same voice, and {foe} has locked up their testimony.
          why: to learn what the shelter is for
          goal: find one of the three others who heard the voice
          hook: The party comes across an identical building, half finished, a long way from {far}. {Self} will pay well to meet its builder.
    - id: chosen_oracle
      element: divine_calling
      tone: [wry, cosy]
      means: any
      event: When the old oracle of {origin} died {ago}, the sacred geese were released to choose a successor. They passed over the favorite, {foe}, and settled around {self}, a mere bystander. The keeper of the flock, {friend}, insists that it has never chosen wrongly.
      toll: "{Self.again's} cousin drank from a cup meant for {self.them} at the feast that night."
      roles:
        friend:
          tie: ally
          description: "{Friend} reports to {self} every week, as to the rightful oracle."
        foe:
          tie: rival
          description: "{Foe} trained twenty years for the office, and holds it in an acting capacity."
      secret: "{Self.subject} had grain in {self.their} pocket that day, which may be all that drew the flock."
      fear: Saying something offhand and having it come true.
      wants:
        - id: chosen_oracle_power
          motive: power
          want: Rulers do what the oracle tells them, so {self.again} has decided to claim the office.
          obstacle: "{Foe} controls the sanctuary and has ruled that the sign must be repeated."
          why: to be installed as oracle, and have rulers listen
          goal: get the flock to choose {self.them} a second time
          hook: The test is to be held again, and {foe} has been training the flock. {Self} asks the party to make sure that the test is fair.
        - id: chosen_oracle_survival
          motive: survival
          want: "{Self.again} wants nothing to do with the office, and moved away to escape it."
          obstacle: But no new oracle can be chosen while the last one lives, and {foe} has started hiring assassins.
          why: to get out of being oracle, alive
          goal: find a precedent for an oracle resigning
          hook: The sacred flock has escaped and is making straight for {self}, with {foe's} assassins following it. {Self} begs the party to head it off.
    - id: hundred_lives
      element: divine_calling
      tone: [heroic, wry]
      belies: [honest]
      event: Trapped under a fallen roof {ago}, {self.again} vowed to save a hundred lives if any god would spare {self.object}. A laborer, {friend}, dug {self.object} out within the hour, and a priest named {foe} wrote the vow down and has kept the score ever since.
      toll: "{Self.again's} sister, pinned an arm's length away, made no promises and died."
      roles:
        friend:
          tie: ally
          description: "{Friend} thinks that a shovel deserves more credit than any god, but helps with the rescues anyway."
        foe:
          tie: enemy
          description: "{Foe} audits the vow, and has disallowed more than half of the rescues on technical grounds."
      secret: "{Self.subject} once started a small fire in order to rescue people from it."
      fear: Finding out what happens if {self.they} {self~fall} short of a hundred.
      wants:
        - id: hundred_lives_survival
          motive: survival
          want: "{Self.again} has saved [thirty-one|forty-four|fifty-eight] so far, and expects to die if the rest are not saved in time."
          obstacle: "{Foe} has ruled that the vow falls due next year, and refuses to extend it."
          why: to save a hundred lives before the vow falls due
          goal: find some people who need rescuing
          hook: "{Self} has heard of twenty captives held near {far}, and will fund the rescue if {self.they} can be the one to open the door."
        - id: hundred_lives_redemption
          motive: redemption
          bent: kind
          want: "{Self.again} had noticed the cracks in that roof and warned nobody, and wants the hundred lives to make up for the ones lost under it."
          obstacle: "{Foe} knows about that silence, and uses it to dictate who gets saved."
          why: to save more people than {self.they} harmed
          goal: make one rescue that {foe} has not ordered
          hook: "{Foe} has ordered {self} to stay away from a certain tenement on a certain night. {Self} asks the party to get everyone out of it."
    - id: fake_relic
      element: divine_calling
      tone: wry
      life: { background: criminal }
      event: "{Ago} one of {self.again's} fake relics cured a dying customer, {friend}, and {self.again} took it as a sign from heaven. {Self.again's} old partner, {foe}, made off with the rest of the stock."
      toll:
        - text: The next one that {self.again} tried, on {self.their} own mother, did nothing.
          bystander: true
      roles:
        friend:
          tie: ally
          description: "{Friend} knows perfectly well that the relic was a chicken bone, and wears it anyway."
        foe:
          tie: rival
          description: "{Foe} tours with {friend's} story and a trunk of bones, and has never done better."
      secret: It has worked twice more, and each time {self.they} lost the feeling in a finger.
      fear: Being begged for another miracle by someone who is dying.
      wants:
        - id: fake_relic_redemption
          motive: redemption
          bent: kind
          want: "{Self.again} means to find and repay everyone {self.they} ever cheated."
          obstacle: "{Foe} has the customer list, and is swindling the same people a second time."
          why: to make good on every false cure
          goal: get the customer list back
          hook: "{Foe} is about to sell a whole fevered town a crate of bones in place of medicine. {Self} asks the party to switch the crates."
        - id: fake_relic_wealth
          motive: wealth
          bent: cruel
          want: "{Self.again} reasons that a real miracle must be worth far more than a false one, and plans a shrine with an entrance fee."
          obstacle: Other relics from the same batch may work too, but {foe} has them all.
          why: to make a fortune from real miracles
          goal: get the rest of that batch of relics back
          hook: "{Self} hires the party to buy, win or steal two hundred identical relics before {foe} sells them separately."
    - id: marked_palms
      element: divine_calling
      tone: [heroic, wry]
      lay: true
      grave: true
      event: "{Ago}, a week before {self.they} {self~were} to marry {friend}, {self.again} woke with the mark of {temple} on both palms, the sign of a call to lifelong celibate service. A prior named {foe} came for {self.object} the same day and was shown the door."
      toll: "{Self.again's} father barred the way on the second visit, and his heart gave out."
      roles:
        friend:
          tie: romantic
          description: "{Friend} has kept the wedding clothes, and speaks of the god as a rival suitor."
        foe:
          tie: enemy
          description: "{Foe} once gave up a sweetheart for the same mark, and will not see anyone else excused."
      secret: "{Self.subject} feels the call after all, a little more each month."
      fear: That the god will take {friend} away to settle the matter.
      wants:
        - id: marked_palms_love
          motive: love
          want: "{Self.again} still means to marry {friend}."
          obstacle: "{Foe} has forbidden every priest and registrar in reach to perform the ceremony."
          why: to marry {friend}, mark or no mark
          goal: find someone with the right to perform a wedding and nothing to lose
          hook: A ship's captain will marry {self} and {friend} once clear of port. The party has to get them both aboard.
        - id: marked_palms_knowledge
          motive: knowledge
          want: The mark has a way of appearing on people whom the prior finds useful, and {self.again} wants to know whether it is real.
          obstacle: The records of past cases are kept by {foe}, along with a locked cabinet of dyes.
          why: to find out whether a god or a person chose {self.them}
          goal: have the marks examined by someone outside the faith
          hook: A child in {home} has woken with the mark, and a servant saw someone at the window. {Self} asks the party to look into it.
    - id: last_worshiper
      element: divine_calling
      tone: [heroic, wry, cosy]
      asserts: [entrusted]
      crux: the altar stone
      means: any
      life: { background: hermit }
      event: At a forgotten shrine, {self.again} befriended a god who had no other worshipers left. {Ago} a builder named {foe} pulled the shrine down. One of the laborers, {friend}, slipped {self} the altar stone, in which the god still lives.
      toll: The old pilgrim who had been {self.again's} only visitor refused to move and died in the rubble.
      roles:
        friend:
          tie: ally
          description: "{Friend} says good morning to the stone, to be polite, and may count as the god's second worshiper."
        foe:
          tie: enemy
          description: "{Foe} has had nothing but bad luck on the site, and wants the stone ground to powder."
      secret: The god has told {self.them} why its worshipers left, and the reason was a good one.
      fear: Asking the stone a question and hearing nothing.
      wants:
        - id: last_worshiper_revenge
          motive: revenge
          bent: shady
          want: "{Self.again} has promised the god that nothing {foe} builds will stay standing."
          obstacle: The god is now too weak to do more than curdle milk, so the work falls to {self}.
          why: to ruin {foe} for destroying the shrine
          goal: get the stone into the foundations of {foe's} new hall
          hook: "{Foe} hires the party to find out who is sabotaging the works, and {self} asks them to hear the god's side first."
        - id: last_worshiper_love
          motive: love
          bent: kind
          want: The god is fading, and {self}, who has grown fond of it, wants to find it a congregation.
          obstacle: "{Foe} has reported the stone as stolen, so {self.again} cannot show it in public."
          why: to keep {self.their} god from being forgotten
          goal: find twelve people who will say one prayer a week
          hook: "{Self} needs a small, well-witnessed miracle by the end of the month, and asks whether the party could arrange one."
    - id: dreams_of_the_dying
      element: divine_calling
      tone: [grim, heroic]
      grave: true
      event: Since a fever {ago}, {self.again} has dreamed each month of one person who is about to die, and has felt called to sit at the bedside. A gravedigger, {friend}, noticed how often {self} was there at the end, and so did an investigator named {foe}.
      toll:
        - text: "{Self.again} ignored the first dream, which was of {self.their} own brother."
          bystander: true
      roles:
        friend:
          tie: ally
          description: "{Friend} helps {self} put names to the faces, and tells nobody."
        foe:
          tie: enemy
          description: "{Foe} has a map with a pin for every deathbed that {self} has attended."
      secret: "{Self.subject} dreamed of {friend} last night, and has not said so."
      fear: The night when the face in the dream is {self.their} own.
      wants:
        - id: dreams_of_the_dying_duty
          motive: duty
          bent: kind
          want: "{Self.again} means to reach each of the dying in time."
          obstacle: "{Foe} suspects poison, and has {self} followed everywhere."
          why: to see that nobody in {self.their} dreams dies alone
          goal: identify the person in this month's dream
          hook: "{Self} needs the party's help in reaching {notable.introduced}, who appeared in this month's dream and is in perfect health and heavily guarded."
        - id: dreams_of_the_dying_wealth
          motive: wealth
          bent: cruel
          want: The dying are often grateful, and {self.again} has begun to count on the bequests.
          obstacle: "{Foe} has had all [five|seven|nine] legacies frozen until someone explains them."
          why: to keep the money that the dying have left {self.them}
          goal: get the legacies released
          hook: "{Self} offers to prove the gift by naming the next death in a sealed letter. The party must keep both the letter and {self} under guard."
    - id: struck_at_the_door
      element: divine_calling
      tone: wry
      asserts: [witnessed]
      crux: the theft from the offerings
      means: any
      event: "{Ago} {self.again} was struck by lightning at the door of {temple}, and got up reciting the sums that the treasurer, {foe}, had stolen. A novice named {friend} checked the figures, found them correct, and was expelled."
      toll: The friend who was holding {self.again's} arm did not get up.
      roles:
        friend:
          tie: ally
          description: "{Friend} follows {self} about with a notebook, in case of further revelations."
        foe:
          tie: enemy
          description: "{Foe} preaches against {self} every week, and no longer goes out in bad weather."
      secret: "{Self.subject} had read the figures the night before, while robbing the office."
      fear: Being struck a second time.
      wants:
        - id: struck_at_the_door_power
          motive: power
          want: "{Self.again} takes the lightning as a divine appointment, and means to be put in charge of the whole faith."
          obstacle: That requires the votes of the senior clergy, most of whom shared in the stolen money.
          why: to clean out {temple} from the top
          goal: gather a following too large to be ignored
          hook: "{Self} plans to denounce {foe} at the high festival, and needs the party to steal this year's accounts first."
        - id: struck_at_the_door_revenge
          motive: revenge
          want: The money was meant to heat the hospice where {self.again's} father died of cold, and {self.again} wants {foe} put on trial.
          obstacle: The treasurer has had {self} declared possessed, and the possessed cannot give evidence.
          why: to see {foe} punished for robbing the hospice
          goal: get certified free of spirits by a rival faith
          hook: "{Foe} is moving the stolen money out of {home} inside a saint's coffin. {Self} wants the procession stopped and the lid raised."
    - id: undying_lamp
      element: divine_calling
      tone: heroic
      asserts: [entrusted, unexplained]
      crux: the lamp
      means: any
      event: A dying stranger put a lit lamp into {self.again's} hands {ago}, and said that it had chosen a new bearer and must never go out. A lapsed priest, {friend}, recognized it as a holy relic, and so did a ruthless collector named {foe}.
      toll: "{Self.again's} housemate was killed by the first thieves who came for it."
      roles:
        friend:
          tie: mentor
          description: "{Friend} no longer believes in anything, but gets up at three to check the light."
        foe:
          tie: enemy
          description: "{Foe} owns six lights of the same kind, all dark, and wants to see what happens when the last goes out."
      secret: The light went out once, for a few seconds, and that was the night of the great tremor.
      fear: Waking to find that the light has gone out.
      wants:
        - id: undying_lamp_duty
          motive: duty
          bent: kind
          want: "{Self.again} means to carry the light to its sanctuary near {far}."
          obstacle: It cannot be covered or hidden, and {foe} has watchers on every route.
          why: to deliver the light still burning
          goal: find a route to {far} that {foe} is not watching
          hook: "{Self} wants the party to act as decoys, leaving {home} by different ways at dusk and each carrying a light."
        - id: undying_lamp_survival
          motive: survival
          want: "{Self.again's} pulse now falters whenever the light does, and {self.subject} wants to be rid of the relic before both stop for good."
          obstacle: The rite for passing the light on is in {foe's} library, and has only ever been used by the dying.
          why: to pass the light on, and live
          goal: get into {foe's} library and read the rite
          hook: The light's special fuel is nearly gone, and {foe} has bought up the supply. {Self} gives the party three days to get some.
    - id: speaking_corpse
      element: divine_calling
      tone: wry
      lay: true
      event: "{Ago} {self.again} stood in for a drunken priest at a funeral, and the dead man sat up and spoke for ten minutes. The chief mourner, {friend}, told everyone, to the fury of {foe}, a dean of {temple}."
      toll: When {self.again's} own sister died a month later, the miracle failed for the only time.
      roles:
        friend:
          tie: ally
          description: "{Friend} had ten more minutes with a dead brother, and regards {self} as family."
        foe:
          tie: enemy
          description: "{Foe} has conducted two thousand funerals without a miracle, and calls {self} a necromancer."
      secret: "{Self.subject} lost {self.their} place in the prayer book that day, and made the words up."
      fear: Hearing a knock from inside a buried coffin.
      wants:
        - id: speaking_corpse_duty
          motive: duty
          bent: kind
          want: The dead have gone on speaking at the funerals that {self} leads, and {self.subject} feels bound to go to any family that asks.
          obstacle: "{Foe} has had {self} barred from every burial ground in the district."
          why: to give the dead their last word
          goal: get the dean's ban lifted
          hook: A murdered clerk is to be buried at dawn, under guard. {Self} asks the party for help in reaching the graveside.
        - id: speaking_corpse_knowledge
          motive: knowledge
          want: At the funerals that {self.again} has led since, each corpse has spoken one word of a message, and {self.again} wants to hear the rest.
          obstacle: "{Foe} has learned the first nine words, and has ordered that all the dead be cremated at once."
          why: to hear the whole of the message from the dead
          goal: reach the next funeral before the cremation
          hook: The latest word of the message is the name of one of the party. {Self} comes to warn them.
    - id: sin_carrier
      element: divine_calling
      tone: [grim, wry]
      means: any
      event: "{Ago} {self.again} was chosen by lot to carry the year's sins out of {origin}, a ceremony that nobody had taken seriously for centuries. {Self.subject} came back knowing every sin in town, from the small ones of {self.their} {friend_sibling} {friend} to the crimes of the mayor, {foe}."
      toll: "{Self.again's} oldest friend could not bear to be known, and walked out into the snow."
      roles:
        friend:
          tie: family
          description: "{Friend} confessed everything to {self} at once, to save time, and is now very restful company."
        foe:
          tie: enemy
          description: "{Foe} committed about a third of that year's sins, and is terrified of what {self} will say."
      secret: One of the sins is a murder, and {self.subject} has not been able to tell whose.
      fear: Never again being able to think well of anyone.
      wants:
        - id: sin_carrier_survival
          motive: survival
          want: "{Self.again} wants only to lay the sins down at the proper shrine and be allowed to forget them."
          obstacle: "{Foe} would rather be sure of {self.again's} silence, and has killers waiting along the way."
          why: to be rid of other people's sins, and survive
          goal: reach the shrine near {far} by a back way
          hook: "{Self} hires the party as an escort. Half of {origin} is following, and not all of them mean well."
        - id: sin_carrier_power
          motive: power
          bent: cruel
          want: Nobody in {origin} now dares refuse {self} anything, and {self.subject} means to use that fear to take over the council.
          obstacle: "{Foe} has begun confessing in public, a little each week, so that there will soon be nothing left to reveal."
          why: to govern {origin}, by blackmail if need be
          goal: get the council to vote before {foe} finishes confessing
          hook: "{Self} knows where {foe} buried something, and needs the party to dig it up before it can be confessed."

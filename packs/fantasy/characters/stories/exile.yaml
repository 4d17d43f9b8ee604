characters:
  stories:
    - id: poisoned_well
      element: exile
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the poisoning
      means: any
      event: "{Ago} {self.again} was banished from {origin} for poisoning the town well, a false charge brought by an inspector named {foe}. {Self.again's} {friend_sibling} {friend} packed a bag and came too."
      toll: An aunt who stayed behind drank the same water and was dead within the month.
      roles:
        friend:
          tie: family
          description: "{Friend} gave up a house and an engagement to follow {self}, and has never once brought it up."
        foe:
          tie: enemy
          description: "{Foe} has been promoted twice on the strength of the case, and cannot afford to have it reopened."
      secret: "{Self.subject} had suspected for weeks that the water was bad, and told nobody."
      fear: That the children of {origin} are still drinking that water.
      wants:
        - id: poisoned_well_knowledge
          motive: knowledge
          want: People there are still falling sick, and {self.again} wants to know what is really in the water.
          obstacle: The answer lies at the bottom of the shaft, and {self.again} is forbidden to come within a day's travel of it.
          why: to learn what poisoned {origin}
          goal: get a sealed jar of the water carried to {college}
          hook: "{Self} pays the party to bring back one jar of water from {origin}. They find the shaft guarded by people in {foe's} pay."
        - id: poisoned_well_revenge
          motive: revenge
          want: The water is still foul, though the inspector has declared it safe, and {self.again} intends to see {foe} drink a full cup of it in public.
          obstacle: "{Foe} now travels with [two|three|four] guards and drinks only from a private cask."
          why: to make {foe} drink the water of {origin}
          goal: find out who supplies {foe's} table
          hook: "{Foe} is to speak at a banquet in {home}, and {self} wants the party to swap one jug."
    - id: lost_election
      element: exile
      tone: wry
      means: any
      belies: [mysterious, cowardly]
      life: { background: merchant }
      event: "{Ago} {self.again} stood for mayor of {origin} and lost by [nine|eleven|fourteen] votes. The winner, {foe}, promptly had {self.object} exiled. A vote counter named {friend} resigned in protest and followed, carrying a sack of uncounted ballots."
      toll: "{Self.again's} campaign manager, an old schoolmate, was beaten to death at the gates."
      roles:
        friend:
          tie: ally
          description: "{Friend} keeps the ballots under a mattress, and refuses to count them except before a judge."
        foe:
          tie: rival
          description: "{Foe} has postponed every election since, citing the danger of {self's} return."
      secret: "{Self.subject} has opened the sack in private and counted the ballots. {Self.they} would still have lost, by two."
      fear: That {origin} is better run than {self.they} would have run it.
      wants:
        - id: lost_election_power
          motive: power
          want: "{Self.again} considers the seat {self.theirs} and means to sit in it."
          obstacle: A recount can be demanded only in person, and an exile who appears in person is hanged.
          why: to govern {origin}, as the voters intended
          goal: find a lawful way to stand in the council hall for five minutes
          hook: The law of {origin} lets exiles return for a funeral. {Self} asks the party to fake one.
        - id: lost_election_duty
          motive: duty
          bent: kind
          want: Everyone who signed {self.again's} nomination has been losing work ever since, and {self.subject} means to get those families out.
          obstacle: "{Foe} has forbidden the families to leave, and opens all their mail."
          why: to look after the people who were punished for backing {self.them}
          goal: bring four of {self.their} supporters' families safely to {home}
          hook: "{Self} needs the party to lead a wedding procession out of {origin}. The forty guests are all supporters, and none is going back."
    - id: broken_cordon
      element: exile
      tone: [grim, heroic]
      belies: [cowardly]
      event: When fever closed {origin} {ago}, {self.again} slipped through the cordon to fetch medicine, and was banished for life by the warden, {foe}. The medicine saved a neighbor, {friend}, who later followed {self} to {home}.
      toll: It came a day late for {self.again's} own cousin.
      roles:
        friend:
          tie: ally
          description: "{Friend} keeps the empty medicine bottle on a shelf and treats {self's} errands as orders."
        foe:
          tie: enemy
          description: "{Foe} held the cordon against friends and relatives, and cannot forgive the one person who got through."
      secret: "{Self.subject} already had the rash when {self.they} crossed the cordon, and knew it."
      fear: A cough in a crowded room.
      wants:
        - id: broken_cordon_redemption
          motive: redemption
          bent: kind
          want: The fever then broke out in the village where {self.again} had bought the medicine, and {self.subject} wants to make amends to every household there.
          obstacle: The list of the stricken is in {foe's} keeping, as evidence for a second trial.
          why: to repay the strangers who caught the fever from {self.them}
          goal: get a copy of the list of the sick
          hook: "{Self} hires the party to deliver {sum} to a widow near {far}. The widow guesses who sent it, and asks for a meeting."
        - id: broken_cordon_love
          motive: love
          want:
            - text: "{Self.again} wants one more afternoon with {self.their} twin, who is still in {origin} and was left too weak by the fever to travel."
              bystander: true
          obstacle: "{Foe} has posted a likeness of {self} at every gate."
          why: to see {self.their} twin again while there is time
          goal: learn which gate of {origin} has the newest guards
          hook: Word comes that {self's} twin has a week to live. {Self} asks to be smuggled into {origin} in a crate, among the party's baggage.
    - id: rude_song
      element: exile
      tone: wry
      belies: [cowardly, wise, humble]
      event: "{Ago} {self.again} wrote a rude song about {foe}, the chief judge of {origin}, and was expelled when the whole town started singing it. The printer who spread it, {friend}, was thrown out the same day."
      toll: A boy who sang them in the street, {self.again's} godson, died in the cells.
      roles:
        friend:
          tie: ally
          description: "{Friend} lost a business over the song, and still thinks that it was worth it."
        foe:
          tie: enemy
          description: "{Foe} cannot cross a street in {origin} without hearing someone hum."
      secret: "{Self.subject} invented one accusation in the song for the sake of the rhyme, and has no idea why it frightened {foe} so badly."
      fear: Hearing the tune whistled behind {self.them} at night.
      wants:
        - id: rude_song_survival
          motive: survival
          want: Exile has not satisfied the judge, and {self.again} now wants only to stay alive.
          obstacle: Each time the song reaches a new town, {foe} hires another killer.
          why: to be safe from {foe's} hired killers
          goal: start a rumor that someone else, safely dead, wrote the song
          hook: A touring singer plans to perform the song in {home} and point out its author. {Self} begs the party to stop the show.
        - id: rude_song_wealth
          motive: wealth
          want: The song has since earned a fortune for other people, and {self.again} wants the author's share.
          obstacle: Any claimant must swear to having written the song, and {foe} has made that confession a capital offense.
          why: to be paid for {self.their} song
          goal: find someone who can collect the song's fees under a false name
          hook: "{Self} offers the party a tenth of all they can collect from the theaters that use the song. The largest theater belongs to {gang}."
    - id: black_stone
      element: exile
      tone: [grim, heroic]
      means: any
      event: In a hungry year, {origin} drew lots to decide who must leave. {Self.again} pulled a losing black stone from a bag held by the steward, {foe}. So did a neighbor, {friend}, and the two walked out together.
      toll: "{Self.again's} oldest friend drew one as well, and died on the way."
      roles:
        friend:
          tie: ally
          description: "{Friend} shared one blanket and one spoon with {self} for a season, and still cuts everything exactly in half."
        foe:
          tie: enemy
          description: "{Foe} came out of the famine owning [eleven|fourteen|twenty] empty houses."
      secret: "{Self.subject} really drew a white stone, and took a rich neighbor's black one in exchange for money."
      fear: An empty larder, even for a day.
      wants:
        - id: black_stone_revenge
          motive: revenge
          want: Every loser had quarreled with the steward, so {self.again} is sure that the draw was rigged, and wants {foe} driven out in turn.
          obstacle: The town credits {foe} with saving it, and will not hear a word against its steward.
          why: to put {foe} out on the road with nothing
          goal: find the tailor who made the bag
          hook: "{Self} has learned that the bag had two compartments. It is kept as a relic in the council hall of {origin}, and {self.subject} wants it stolen."
        - id: black_stone_duty
          motive: duty
          bent: kind
          want: "{Self.again} promised to bring all [thirty|forty|sixty] of the exiles home one day."
          obstacle: The others have scattered, and {foe} has sold their houses to people who will not move.
          why: to lead the exiles back to {origin}
          goal: trace the last seven of the exiles
          hook: Some of the exiles have turned to robbery near {far}. {Self} asks the party to reach them before {army} can.
    - id: hidden_fugitive
      element: exile
      tone: heroic
      means: small
      apart: true
      belies: [cowardly]
      event: "{Ago} {self.again} hid a fugitive, {friend}, and was stripped of citizenship in {origin} for it. The two fled together and fell in love. The prosecutor, {foe}, is still hunting for {friend}."
      toll: "{Self.again's} lodger, who knew nothing, died under questioning."
      roles:
        friend:
          tie: romantic
          description: "{Friend} was meant to stay one night, and has stayed ever since."
        foe:
          tie: enemy
          description: "{Foe} publishes the same offer every year: a full pardon for {self}, in exchange for {friend's} address."
      secret: "{Self.subject} has kept the latest offer of a pardon, and has not told {friend}."
      fear: Coming home to find the door open and {friend} gone.
      wants:
        - id: hidden_fugitive_love
          motive: love
          want: "{Self.again} wants to marry {friend} openly, with no false names."
          obstacle: Any notice of the wedding would be on {foe's} desk within the week.
          why: to live openly with {friend}
          goal: get the warrant against {friend} withdrawn
          hook: "{Self} asks the party to stage {friend's} death convincingly enough for {foe}, who will insist on seeing the body."
        - id: hidden_fugitive_knowledge
          motive: knowledge
          want: The charge against {friend} was never made public, and {self.again} wants to know what it was.
          obstacle: "{Friend} will not say, and {foe} has had the file sealed."
          why: to find out what {friend} did
          goal: read the first page of the sealed file
          hook: "{Self} pays the party to copy a file in {foe's} office. The next day {friend} offers them double to burn it."
    - id: marooned
      element: exile
      tone: [heroic, wry]
      means: small
      apart: true
      belies: [cowardly]
      life: { background: hermit }
      event: "{Self.again} had been marooned for refusing to swear loyalty to {foe}, the governor of {origin}. {Ago} a supply pilot, {friend}, took {self.object} off the rock against orders, and the escape has not yet been noticed."
      toll: The cousin who was marooned with {self.them} is buried there.
      roles:
        friend:
          tie: ally
          description: "{Friend} was the only face that {self} saw in all that time, for an hour every second month."
        foe:
          tie: enemy
          description: "{Foe} still signs for the prisoner's rations, and does not yet know that nobody is eating them."
      secret: In the second year {self.they} signed the oath after all. {Friend} never delivered it.
      fear: Watching a boat leave without {self.them}.
      wants:
        - id: marooned_power
          motive: power
          want: Discontented people in {origin} have made a legend of {self}, who means to go back and lead them.
          obstacle: The opposition believes that its martyr is still on the rock, and takes the real person for an impostor.
          why: to lead the overthrow of {foe}
          goal: convince one leader of the opposition that {self.they} {self~be} no impostor
          hook: Someone else has appeared in {origin} claiming to be {self}, and is rather better at it. The party is hired to find out who is paying.
        - id: marooned_survival
          motive: survival
          want: "{Self.again} wants only to stay free and forgotten."
          obstacle: "{Foe} has announced a tour of the outposts, and the rock is the last stop."
          why: never to be sent back to the rock
          goal: make {self.their} old hut on the rock look lived in
          hook: "{Self} needs one of the party to sit on the rock and play the prisoner for the length of an inspection."
    - id: run_out_for_hoarding
      element: exile
      tone: [grim, wry]
      belies: [compassionate]
      life: { background: merchant }
      event: During a shortage {ago}, {self.again} held back stock for a better price, and was run out of {origin} by a crowd with {foe} at its head. {Self.again} escaped only because the bookkeeper, {friend}, unlocked the back gate.
      toll: "{Self.again's} business partner stayed to reason with them and was trampled."
      roles:
        friend:
          tie: ally
          description: "{Friend} had advised against the hoarding, in writing, and has been decent enough to lose the note."
        foe:
          tie: enemy
          description: "{Foe} buried a child that season, and has sworn to be at the gate if {self} ever comes back."
      secret: The crowd found only one of {self's} two warehouses. The other is still full.
      fear: The sound of an angry crowd.
      wants:
        - id: run_out_for_hoarding_redemption
          motive: redemption
          bent: kind
          want: "{Origin} is facing another shortage, and this time {self} wants to supply the town free of charge."
          obstacle: "{Foe} burns any shipment that might have come from {self}."
          why: to make amends to {origin} for hoarding
          goal: find a respectable name to send the supplies under
          hook: "{Self} asks the party to deliver six loads to {origin} and pass them off as their own gift. {Foe} recognizes the packing."
        - id: run_out_for_hoarding_wealth
          motive: wealth
          bent: cruel
          want: "{Self.again} left {sum} under the office floor and intends to have it back."
          obstacle: The building is now a free kitchen, run day and night by {foe}.
          why: to recover the money that cost {self.them} so much
          goal: get the kitchen closed for one night
          hook: "{Self} offers the party a third of a buried strongbox, and does not mention who is now sleeping on top of it."
    - id: blamed_interpreter
      element: exile
      tone: [heroic, wry]
      asserts: [blamed]
      crux: the insult
      life: { background: scholar }
      event: "{Ago} {self.again} was called in to interpret at a peace talk. The envoy from {origin}, {foe}, insulted the other side, started a war, and blamed the translation. {Self.again} was banished, and the note taker, {friend}, resigned in protest."
      toll: "{Self.again's} brother was killed in the first week of the fighting that followed."
      roles:
        friend:
          tie: ally
          description: "{Friend} has the only verbatim record, in a shorthand that nobody else can read."
        foe:
          tie: enemy
          description: "{Foe} has been decorated for the talks, and has written a book about tact."
      secret: "{Self.subject} did soften one sentence, and has never been sure that it was not the one that mattered."
      fear: Making a real mistake in a translation.
      wants:
        - id: blamed_interpreter_duty
          motive: duty
          bent: kind
          want: The two sides are about to meet again, and {self.again} means to stop {foe} from wrecking the talks a second time.
          obstacle: Both have agreed on one thing only, which is that the old interpreter is not to be let in.
          why: to see the peace made properly this time
          goal: get a message to the other side's interpreter
          hook: "{Self} can get the party into the talks as waiters, and needs them to cause a diversion if {foe} begins another insult."
        - id: blamed_interpreter_knowledge
          motive: knowledge
          want: "{Self.again} has come to think that the insult was deliberate, and wants to know who paid for it."
          obstacle: The answer should be in {foe's} accounts, which are protected as state papers.
          why: to learn who paid {foe} to start the war
          goal: get a look at {foe's} accounts for that year
          hook: An arms dealer's widow has proof of the bribe to sell. {Self} asks the party to reach her before {foe} does.
    - id: feuding_families
      element: exile
      tone: [heroic, wry]
      event: "{Ago} {self.again} married {friend}, whose family had been feuding with {self.again's} for a century. An elder named {foe} persuaded both families to banish the couple from {origin}."
      toll: "{Self.again's} brother stood witness at the wedding, and was killed for it within the month."
      roles:
        friend:
          tie: romantic
          description: "{Friend} gave up an inheritance to marry {self}, and has never once complained."
        foe:
          tie: enemy
          description: "{Foe} has lived off the feud for decades, as the only person allowed to carry messages."
      secret: "{Self.subject} first courted {friend} on the family's orders, as a spy."
      fear: That {friend} will come to regret the marriage.
      wants:
        - id: feuding_families_love
          motive: love
          want: "{Friend's} mother is now dying, and {self.again} wants to get {friend} home to say goodbye."
          obstacle: "{Foe} has told each family that the other will use the visit for an ambush."
          why: to get {friend} home for one day
          goal: obtain a safe conduct from both families
          hook: "{Self} asks the party to keep two armed families apart for the one afternoon that the visit will take."
        - id: feuding_families_power
          motive: power
          want: The marriage makes {self} kin to both houses, and {self.subject} means to end the feud by becoming head of both.
          obstacle: Every letter to either house passes through {foe}, who rewrites it as an insult.
          why: to unite both families under {self.their} leadership
          goal: get one letter to the families without {foe} seeing it
          hook: The young people of both houses want to meet {self} in secret. The party must find a place that {foe} does not know.

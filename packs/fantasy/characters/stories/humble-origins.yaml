characters:
  stories:
    - id: false_ledger
      element: humble_origins
      tone: [grim, heroic]
      means: small
      apart: true
      life: { background: peasant }
      event: "{Self.again} was born owing money to a landlord's agent, {foe}, whose ledger never showed the debt shrinking. {Ago} a traveling teacher named {friend} taught {self.object} enough arithmetic to see that the ledger was false."
      toll: By then {self.again's} father had worked himself to death on the interest.
      roles:
        friend:
          tie: mentor
          description: "{Friend} only meant to teach arithmetic, and feels responsible for what has come of it."
        foe:
          tie: enemy
          description: "{Foe} lists {self} as a runaway asset, and adds the cost of the search to the debt."
      secret: When {self} left, the debt was moved to the account of a cousin who stayed.
      fear: Signing anything that might put {self.them} in debt again.
      wants:
        - id: false_ledger_wealth
          motive: wealth
          want: By {self.again's} figures the family has paid [four|six|nine] times over, and {self.subject} wants the difference.
          obstacle: The only proof is the ledger, which {foe} keeps chained to a desk.
          why: to collect three generations of overpayment
          goal: get an hour alone with the ledger
          hook: "{Self} offers the party a fifth of whatever is owed in return for the ledger, with the desk if need be."
        - id: false_ledger_duty
          motive: duty
          bent: kind
          want: "[Thirty|Forty|Fifty] other families are in the same ledger, and {self.again} means to teach every one of them to check it."
          obstacle: "{Foe} has made owning a slate grounds for eviction."
          why: to teach every tenant to check {foe's} figures
          goal: hold one more night class without being caught
          hook: "{Self's} secret night class has an informer in it, and {self.subject} asks the party to enroll and find out who."
    - id: foundlings_keepsake
      element: humble_origins
      tone: [grim, heroic]
      means: any
      early: true
      alone: true
      event: As a baby, {self.again} was left at an orphanage in {origin}, where the overseer, {foe}, sold any keepsake that came with a foundling. {Self.again} ran away at twelve with another orphan, {friend}.
      toll: A third child who ran with them died of cold on the first night.
      roles:
        friend:
          tie: ally
          description: "{Friend} and {self} chose the same birthday, and keep it together."
        foe:
          tie: enemy
          description: "{Foe} remembers every foundling's keepsake and what it fetched, and charges for the information."
      secret: "{Self.subject} once crept into the office and read {friend's} record, and has never said what was in it."
      fear: Finding {self.their} mother, and learning that she had simply not wanted a child.
      wants:
        - id: foundlings_keepsake_knowledge
          motive: knowledge
          want: Half a medal was pinned to {self.again's} blanket, and {self.subject} wants to know who has the other half.
          obstacle: "{Foe} sold {self.again's} half long ago, and will name the buyer only for a price that keeps rising."
          why: to find out whose child {self.they} {self~be}
          goal: trace the half medal
          hook: The party sees the other half of {self's} medal on a chain around the neck of {notable.introduced}.
        - id: foundlings_keepsake_power
          motive: power
          want: "{Self.again} intends to rise high enough to be made a governor of that orphanage, and then to dismiss {foe}."
          obstacle: Governors must name both their parents, under a rule that {foe} drafted.
          why: to govern the orphanage where {self.they} grew up
          goal: get adopted, on paper, by someone respectable
          hook: A penniless old aristocrat will adopt {self} in return for the recovery of a stolen heirloom. {Self} hires the party to get it.
    - id: rubbish_heap_treasure
      element: humble_origins
      tone: wry
      asserts: [robbed]
      crux: the reliquary
      means: any
      early: true
      belies: [honest]
      event: As a child, {self.again} picked over the rubbish heaps outside {origin}, and once found a priceless jeweled reliquary there. A dealer named {foe} paid {self.object} the price of a dinner for it, over the protests of {self.again's} {friend_sibling} {friend}.
      toll: That same season {self.again's} youngest brother died for lack of a doctor's fee.
      roles:
        friend:
          tie: family
          description: "{Friend} said at the time that the find was worth more, and has kindly not said so since."
        foe:
          tie: rival
          description: "{Foe} built a gallery on the proceeds, and tells the story at parties."
      secret: "{Self.subject} found two of the things that day, and still has the other."
      fear: That people can still tell where {self.they} grew up.
      wants:
        - id: rubbish_heap_treasure_wealth
          motive: wealth
          want: "{Foe} resold the find for a fortune. {Self.again} has studied antiques ever since, and means to grow just as rich by dealing in them."
          obstacle: "{Foe} has told the whole trade that anything {self} offers is stolen."
          why: to grow rich as a dealer in antiques
          goal: make a first big sale that {foe} cannot block
          hook: "{Self} has spotted a masterpiece among the junk in {foe's} back room, and needs strangers to buy it cheaply."
        - id: rubbish_heap_treasure_revenge
          motive: revenge
          bent: shady
          want: "{Self.again} plans to sell {foe} a fake so expensive that the loss will ruin the dealer."
          obstacle: "{Foe} has an excellent eye and remembers {self.again's} face."
          why: to cheat {foe} exactly as thoroughly as {self.they} {self~were} cheated
          goal: give the fake a convincing history
          hook: "{Self} has buried the fake near {far}, and wants the party to dig it up in front of witnesses."
    - id: one_child_schooled
      element: humble_origins
      tone: [heroic, wry]
      means: small
      event: "{Self.again's} village could afford to school one child, and borrowed the money to send {self} rather than {self.their} cleverer {friend_sibling}, {friend}. {Ago} a speculator named {foe} bought up the loan, which is secured on the villagers' homes."
      toll: "{Self.again's} mother had sold her stove toward the cost, and died of that winter."
      roles:
        friend:
          tie: family
          description: "{Friend} reads {self's} old schoolbooks at night, and corrects them."
        foe:
          tie: enemy
          description: "{Foe} wants the land under the village, and would be sorry to be repaid."
      secret: "{Self.subject} left the school after one year and went on taking the money for three."
      fear: Going home and being treated as a success.
      wants:
        - id: one_child_schooled_redemption
          motive: redemption
          bent: kind
          want: "{Self.again} has never become the success that the village paid for, and wants at least to pay off the loan."
          obstacle: It falls due this year, and {foe} keeps moving the office where it must be paid.
          why: to save the village that paid for {self.their} schooling
          goal: put the full sum into {foe's} hand before witnesses
          hook: "{Self} has raised the money with two days to spare, and hires the party to find {foe}, who is hiding to avoid being paid."
        - id: one_child_schooled_love
          motive: love
          bent: kind
          want: "{Self.again} wants {friend} to have the education that went to the wrong child."
          obstacle: But {friend} stood surety for the loan, and must work for {foe} for [seven|ten] years if it goes unpaid.
          why: to give {friend} the education that {self.they} took
          goal: get {friend} a place at {college}
          hook: "{Friend's} entrance examination is on the same day that {foe's} bailiffs are coming. {Self} needs the party to keep the bailiffs busy until evening."
    - id: raised_by_a_gang
      element: humble_origins
      tone: [grim, heroic]
      means: small
      early: true
      life: { background: criminal }
      event: "{Self.again} was raised under a bridge in {origin} by a gang boss, {foe}, who fed the children according to their takings. {Ago} {self.again} picked the pocket of a stranger, {friend}, who responded with the offer of a fresh start instead of calling the watch."
      toll: "{Self.again's} little brother, who was slower, had starved by then."
      roles:
        friend:
          tie: mentor
          description: "{Friend} leaves money lying about on purpose, and has never needed to count it."
        foe:
          tie: enemy
          description: "{Foe} calls {self} the best thief that the gang ever raised, and wants {self.them} back."
      secret: "{Self.subject} recruited [four|five|six] of the children who are under the bridge now."
      fear: Finding something in {self.their} pocket that {self.they} {self~do} not remember taking.
      wants:
        - id: raised_by_a_gang_survival
          motive: survival
          want: "{Self.again} wants to keep the new life, but {foe} cuts a finger from anyone who leaves."
          obstacle: Hiding is hard, since any child in the street may be one of the gang's lookouts.
          why: to get free of {foe's} gang in one piece
          goal: find something on {foe} that would make a truce worthwhile
          hook: "{Self} is sent a glove with one finger cut off, and given until the end of the week. {Self.subject} comes to the party for help."
        - id: raised_by_a_gang_power
          motive: power
          bent: shady
          want: "{Self.again} means to take over the old gang and see that its children get regular meals."
          obstacle: The children adore {foe}, as {self} once did.
          why: to take the gang from {foe}
          goal: win over the oldest of {foe's} young thieves
          hook: "{Self} asks the party to let themselves be robbed, so that the purse can be followed to where {foe} sleeps."
    - id: missing_ring
      element: humble_origins
      tone: [grim, wry]
      asserts: [blamed]
      crux: the theft of the ring
      means: any
      early: true
      event: "{Self.again's} parents were servants in the house of a rich landowner, {foe}. At ten, {self.again} was blamed for a missing ring, and the whole family was thrown out. {Self.again's} {friend_sibling} {friend} still has the letter of dismissal."
      toll: "{Self.again's} father could get no other work without a reference, and was dead in two years."
      roles:
        friend:
          tie: family
          description: "{Friend} has never asked {self} whether the accusation was true."
        foe:
          tie: enemy
          description: "{Foe} found the ring behind a cushion a week later, and saw no reason to mention it."
      secret: "{Self.subject} did take the ring, to look at, and pushed it behind a cushion in a panic."
      fear: Being asked to turn out {self.their} pockets.
      wants:
        - id: missing_ring_revenge
          motive: revenge
          want: "{Self.again} is quietly buying up {foe's} debts, and looks forward to serving the eviction notice."
          obstacle: The largest debt is held by {guild}, and is not for sale to a servant's child.
          why: to watch {foe} leave by the servants' door
          goal: acquire the mortgage on {foe's} house
          hook: "{Self} needs a respectable front to buy the last of {foe's} debts, and has chosen the best-dressed member of the party."
        - id: missing_ring_redemption
          motive: redemption
          bent: kind
          want: "{Self.again} has always felt that the family's ruin was {self.their} fault, and wants its good name restored in writing."
          obstacle: The accusation can be withdrawn only by {foe}, who claims not to remember making it.
          why: to clear {self.their} family's name
          goal: find the maid who saw the missing ring turn up again
          hook: "{Foe's} old housekeeper kept a diary, and is being buried with it tomorrow. {Self} asks the party to get it out of the coffin."
    - id: price_of_the_catch
      element: humble_origins
      tone: [grim, heroic]
      means: small
      early: true
      life: { background: sailor }
      event: On the docks of {origin}, where {self} grew up, one buyer, {foe}, sets the price of every catch. {Ago} {self} and a neighbor, {friend}, sold a load to someone else, and their boat was burned that night.
      toll: "{Self.again's} uncle had been asleep aboard."
      roles:
        friend:
          tie: ally
          description: "{Friend} lost as much as {self} did that night, and asked the next morning when the next trip would be."
        foe:
          tie: enemy
          description: "{Foe} owns the scales, the icehouse and the harbor constable."
      secret: "{Self.subject} had offered to name the other sellers, in the hope that {foe} would go easy on {self.them}."
      fear: Seeing the glow of a fire over the docks.
      wants:
        - id: price_of_the_catch_power
          motive: power
          want: "{Self.again} wants to unite the crews in one association, and then to be elected its leader."
          obstacle: Every family owes {foe} for the last bad season, and nobody will sign first.
          why: to lead the crews and break {foe's} hold on the docks
          goal: get the first ten crews to sign up
          hook: The crews will vote on a strike if {self} can prove that {foe's} scales are false. The party must get the weights out of the shed.
        - id: price_of_the_catch_love
          motive: love
          want:
            - text: "{Self.again's} grandmother still lives on those docks, and {self.again} wants to move the old woman somewhere safe."
              bystander: true
          obstacle: The grandmother refuses to be driven out, although {foe} has hinted that her house will be the next thing to burn.
          why: to get {self.their} grandmother out of {foe's} reach
          goal: find a house that {self.their} grandmother cannot object to
          hook: "{Self} asks the party to move {self.their} grandmother by night. The old woman is armed, and has not been told."
    - id: vanished_hamlet
      element: humble_origins
      tone: [grim, heroic]
      means: small
      alone: true
      apart: true
      grave: true
      event: "{Self.again} was raised in a marsh hamlet too poor to be on any map, and went back {ago} to find everyone gone. A peddler named {friend} had seen the inhabitants loaded into the wagons of a labor contractor, {foe}."
      toll: The only one left was {self.again's} grandfather, dead in his chair.
      roles:
        friend:
          tie: ally
          description: "{Friend} was the hamlet's only regular visitor, and is the one other person who can swear that it existed."
        foe:
          tie: enemy
          description: "{Foe} supplies workers very cheaply, and says that nobody can be missing from a place that is not there."
      secret: "{Self.subject} once drew a friendly stranger a map of the way there."
      fear: Forgetting the name of even one of the missing.
      wants:
        - id: vanished_hamlet_knowledge
          motive: knowledge
          want: "{Self.again} wants to know where everyone was taken."
          obstacle: No office will search for people who were never registered.
          why: to find out where {self.their} people are
          goal: get a look at {foe's} delivery book
          hook: A crate from {far} arrives tied with a knot that only {self's} people use. {Self} wants the party to trace it back.
        - id: vanished_hamlet_survival
          motive: survival
          want: "{Self.again} is the last of the hamlet's people still free, and means to stay that way."
          obstacle: "{Foe} was paid by the head for the whole hamlet, and is one short."
          why: to stay out of {foe's} hands
          goal: get {self.their} name into some official register, so that someone would notice if {self.they} vanished
          hook: "{Self} has been snatched off the street in daylight, and {friend} begs the party to go after the kidnappers."
    - id: passing_as_well_born
      element: humble_origins
      tone: wry
      well_off: true
      belies: [humble]
      life: { background: peasant }
      event: Born the youngest of [nine|ten|eleven] in a one-room house, {self.again} left home early and has been passing as well-born ever since. {Ago} an old neighbor, {foe}, recognized the impostor at a dinner given by {self.again's} patron, {friend}, and has been demanding money from that day on.
      toll:
        - text: To keep up the story, {self.again} had stayed away from {self.their} own mother's deathbed.
          bystander: true
      roles:
        friend:
          tie: mentor
          description: "{Friend} guessed the truth years ago from the way {self} eats bread, and is waiting to be told."
        foe:
          tie: enemy
          description: "{Foe} calls on the first of each month, and uses {self's} childhood nickname."
      secret: The family whose name {self.they} borrowed is real, and has a missing heir of about {self.their} age.
      fear: Slipping into the old accent when tired.
      wants:
        - id: passing_as_well_born_wealth
          motive: wealth
          want: "{Self.again} wants to be so rich that it will not matter who knows."
          obstacle: "{Foe's} price for silence rises in step with {self.again's} income."
          why: to be too rich to blackmail
          goal: make one large profit that {foe} does not hear about
          hook: "{Self} wants the party to hold a windfall in their own names for a month. Within three days, {foe} is at their door asking questions."
        - id: passing_as_well_born_duty
          motive: duty
          bent: kind
          want: "{Self.again} supports all {self.their} brothers and sisters in secret, and means to go on doing it."
          obstacle: But the money meant for the family now goes to {foe}.
          why: to keep the rest of the family fed
          goal: get some money to {self.their} family without {foe} noticing
          hook: One of {self's} brothers is coming to {home} to thank the unknown benefactor. The party must head him off kindly.
    - id: stolen_patent
      element: humble_origins
      tone: wry
      means: small
      event: "{Self.again} grew up on a coal barge, and invented a better pump there out of scrap. A passenger named {foe} sketched the pump, and {ago} took out the patent. The only witness that {self} built it first is a lock keeper, {friend}."
      toll: "{Self.again's} mother drowned in the hold the year after, when the family was made to take the pump out."
      roles:
        friend:
          tie: ally
          description: "{Friend} saw the pump working two years before the patent, and wrote it in the log because of the noise."
        foe:
          tie: rival
          description: "{Foe} is now called a genius, and lives in fear of being asked how the valve works."
      secret: The idea was {self's} little sister's, and she has never said a word.
      fear: Having another idea stolen.
      wants:
        - id: stolen_patent_wealth
          motive: wealth
          want: There is now such a pump in every mine in the district, and {self.again} wants the royalties.
          obstacle: The court takes only drawings as evidence, and {self.subject} never made any.
          why: to be paid for {self.their} invention
          goal: raise {self.their} original pump from the wreck of the old barge
          hook: "{Self} asks the party to salvage the original pump from the family's wrecked barge. {Foe} has hired a crew too, to smash it."
        - id: stolen_patent_duty
          motive: duty
          bent: kind
          want: The sketch left out a safety valve, and {self.again} is trying to get one fitted to every pump sold.
          obstacle: "{Foe} has had {self.object} arrested twice for tampering."
          why: to fix every one of those pumps before it bursts
          goal: get into the deep mine near {far} with a bag of valves
          hook: The biggest pump yet is to be started before a crowd. {Self} needs a distraction from the party, long enough to fit a valve.

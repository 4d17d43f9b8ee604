characters:
  stories:
    - id: sleepless
      element: magical_accident
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the sleeplessness
      means: any
      event: "{Ago} {self.again} was walking past the tower of a researcher named {foe} when an experiment inside blew up. {Self.again} has not slept since. A night baker, {friend}, keeps {self.object} company through the small hours."
      toll: The cousin who was walking beside {self.them} fell asleep on the spot and never woke.
      roles:
        friend:
          tie: ally
          description: "{Friend} saves the first loaf for {self}, and can tell from one look what kind of night it has been."
        foe:
          tie: enemy
          description: "{Foe} has slept sixteen hours a day since the explosion, and has never felt better."
      secret: "{Self.subject} has begun dreaming while awake, and the dreams are {foe's}."
      fear: That all the missed sleep will arrive at once.
      wants:
        - id: sleepless_survival
          motive: survival
          want: "{Self.again's} heart has begun to stumble, and {self.subject} needs one night's rest before it stops."
          obstacle: The experiment could be reversed, but {foe} will not admit that it took place.
          why: to get one night's sleep
          goal: get hold of {foe's} notes on the experiment
          hook: "{Self} has perhaps a month left. {Self.they} {self~ask} the party to bring {foe} and the apparatus to the same room, willing or not."
        - id: sleepless_wealth
          motive: wealth
          want: Armies would pay anything for sentries who never sleep, and {self.again} intends to sell them the method.
          obstacle: The secret is in {self.again's} blood, which {foe} claims as the property of the laboratory.
          why: to make a fortune from the thing that ruined {self.their} nights
          goal: get a sample of {self.their} blood analyzed by someone discreet
          hook: A buyer from {army} will meet {self} on neutral ground, and {self.subject} wants the party there in case the buyer tries kidnapping instead.
    - id: three_lost_years
      element: magical_accident
      tone: [grim, wry]
      means: any
      belies: [wise, paranoid]
      event: "{Ago} {self} paid a back-street enchanter, {foe}, to remove one bad memory, and lost three years. {Self.again} woke beside a weeping stranger, who turned out to be {self.their} sweetheart, {friend}."
      toll:
        - text: Somewhere in those years {self.again's} mother died, and {self.again} had to be told again.
          bystander: true
      roles:
        friend:
          tie: romantic
          description: "{Friend} remembers the whole courtship, and is trying not to hurry {self} through it a second time."
        foe:
          tie: enemy
          description: "{Foe} keeps customers' memories in labeled jars, and rents out the good ones."
      secret: "{Self.subject} found a note in {self.their} own writing that says not to trust {friend}."
      fear: That {self.they} had a very good reason to forget.
      wants:
        - id: three_lost_years_love
          motive: love
          want: The two of them had been engaged, and {self.again} wants to remember falling in love.
          obstacle: "{Foe} has sold those years to a collector, and will not name the buyer."
          why: to get back the years with {friend}
          goal: learn who bought the memories
          hook: A rich stranger has begun greeting {friend} with a private nickname. {Self} asks the party to find out where he keeps his collection.
        - id: three_lost_years_knowledge
          motive: knowledge
          want: "{Self.again} wants to know what was so bad that {self.they} paid to lose it."
          obstacle: "{Foe} has looked at the memory, and now will not let {self} in the shop."
          why: to find out what {self.they} chose to forget
          goal: work out what {self.they} did in the week before visiting {foe}
          hook: A key that {self} does not recognize fits a cellar in {origin}. {Self.subject} would like the party to go down first.
    - id: two_of_them
      element: magical_accident
      tone: wry
      means: any
      belies: [cowardly, paranoid, wise]
      event: At a public demonstration {ago}, {self.again} volunteered to step through a new portal, and came out as two identical people. {Self.subject} went home with {self.their} {friend_sibling} {friend}, and the inventor, {foe}, kept the double.
      toll: The next volunteer, {self.again's} best friend, did not come out at all.
      roles:
        friend:
          tie: family
          description: "{Friend} claims to have known at once which was the real {self}, and in fact guessed."
        foe:
          tie: enemy
          description: "{Foe} kept the double as an assistant, and would like the pair."
      secret: A childhood scar of {self.theirs} is now on the wrong side.
      fear: That {self.they} {self~be} the copy.
      wants:
        - id: two_of_them_duty
          motive: duty
          bent: kind
          want:
            - text: The double is treated as laboratory equipment, and {self} feels bound to attempt a rescue.
              bystander: true
          obstacle: In law the double is {foe's} property, so a rescue would be theft.
          why: to free {self.their} double from {foe}
          goal: get a message into {foe's} workshop
          hook: "{Self} plans to change places with the double for one night, and needs the party to be sure of bringing the right one back."
        - id: two_of_them_survival
          motive: survival
          want:
            - text: "{Self.again} and the double have been growing weaker since, and it is clear that only one of them can survive."
              bystander: true
          obstacle: The double knows it too, and has {foe's} workshop to draw on.
          why: to survive being split in two
          goal: find a way to be rejoined with {self.their} double
          hook: "{Self} hires the party to capture the double. An hour later the double hires them to capture {self}."
    - id: dropped_crate
      element: magical_accident
      tone: wry
      means: any
      belies: [paranoid]
      event: "{Ago} a porter, {friend}, asked {self} to hold a crate marked as crockery, and {self.again} dropped it. The enchanted clock inside broke, and one street of {origin} has been frozen in time ever since. The shipper, {foe}, denies all knowledge."
      toll: "{Self.again's} brother was halfway across the boundary, and it killed him."
      roles:
        friend:
          tie: ally
          description: "{Friend} only handed over the crate in order to sneeze, and feels partly to blame."
        foe:
          tie: enemy
          description: "{Foe} has bought the houses on either side and sells tickets to the view."
      secret: "{Self.subject} did not drop the crate. {Self.they} {self~were} prying up the lid."
      fear: That the people in the frozen street are awake.
      wants:
        - id: dropped_crate_redemption
          motive: redemption
          bent: kind
          want: "[Nineteen|Twenty-three|Thirty] people are standing in that street, and {self.again} means to get them moving again."
          obstacle: A second crate, which might undo the damage, is locked in {foe's} warehouse.
          why: to free the people in the frozen street
          goal: find out what {foe} was really shipping
          hook: "{Self} has found a way to enter the frozen street for about a minute, and needs the party to hold the safety rope."
        - id: dropped_crate_power
          motive: power
          bent: cruel
          want: "{Self.again} alone can walk in and out of that street, and has seen how much power would belong to anyone able to stop time at will."
          obstacle: "{Foe} has the remaining crates and the same idea."
          why: to be able to stop time at will
          goal: get hold of one of {foe's} unbroken crates
          hook: Six more crates marked as crockery are on their way to {rulers}. {Self} tells the party what is really in them, and offers to help intercept them in return for one.
    - id: truth_charm
      element: magical_accident
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the truth charm
      means: any
      belies: [deceitful, cunning]
      event: "{Ago} a court officer named {foe} put a truth charm on {self}, who was only there as a witness. It misfired, and since then nobody near {self} has been able to lie. Of all {self.their} old friends, only the blunt {friend} still comes to dinner."
      toll: "{Self.again's} father said what he really thought at a guild meeting, and was killed for it."
      roles:
        friend:
          tie: ally
          description: "{Friend} is the one person whose conversation has not changed at all."
        foe:
          tie: enemy
          description: "{Foe} blurted out a career-ending secret in front of {self} that day, and lives in fear of its being repeated."
      secret: "{Self} can still lie, and lets everyone assume otherwise."
      fear: Hearing what {self.their} mother really thinks.
      wants:
        - id: truth_charm_power
          motive: power
          want: "{Self.again} has realized what such a gift is worth in politics, and wants a seat on the town council."
          obstacle: "{Foe} has obtained an order keeping {self} fifty paces from every council member."
          why: to sit on a council where nobody can lie to {self.them}
          goal: get {foe's} restraining order overturned
          hook: "{Self} wants the party to smuggle {self.them} into a treaty negotiation, to show the council what such a gift is worth."
        - id: truth_charm_love
          motive: love
          want: "{Self.again} wants to be able to visit {self.their} family again without anyone getting hurt."
          obstacle: The one person who can undo the effect is {foe}, who has too many secrets to risk coming near.
          why: to visit {self.their} family without causing a quarrel
          goal: get {foe} to write down how to undo the truth charm
          hook: "{Self's} sister is getting married and has invited {self.them}. The party has nine days to find a cure before the speeches."
    - id: ignored_warning
      element: magical_accident
      tone: [heroic, wry]
      asserts: [blamed]
      crux: the explosion
      life: { background: scholar }
      event: "{Ago} {self.again} warned that an experiment was unsafe. The professor, {foe}, ran it anyway, and then blamed {self} for the explosion. A student named {friend} was caught in the blast and has been slowly turning transparent ever since."
      toll: "{Self.again's} bench partner of six years was never found."
      roles:
        friend:
          tie: ally
          description: "{Friend} is a little harder to see each month, and makes jokes about it so that {self} will not."
        foe:
          tie: rival
          description: "{Foe} published the results, and has been given a larger laboratory."
      secret: The warning was right, but the faulty figure in the calculation was {self.theirs}.
      fear: Looking up and not being able to find {friend}.
      wants:
        - id: ignored_warning_duty
          motive: duty
          bent: kind
          want: "{Foe} is preparing the same experiment on ten times the scale, and {self.again} means to stop it."
          obstacle: Nobody will take a safety warning from the person who is supposed to have caused the last disaster.
          why: to prevent the second experiment
          goal: get {self.their} warning endorsed by a scholar with a reputation
          hook: The new apparatus will be tested under {home} in a week. {Self} asks the party to steal a vital part first.
        - id: ignored_warning_revenge
          motive: revenge
          want: "{Self.again} wants {foe} stripped of every degree, in full academic dress."
          obstacle: "{Self.again's} written warning has vanished from the files, and the inquiry was chaired by {foe's} old tutor."
          why: to end {foe's} career in public
          goal: recover {self.their} written warning, with {foe's} initials on it
          hook: "{Foe} is to receive a medal. {Self} asks the party to get {friend} onto the platform, where everyone can see what the experiment did."
    - id: wrong_revival
      element: magical_accident
      tone: wry
      means: any
      event: "{Ago} {self.again} died in an accident, and was brought back by a revival spell meant for someone else. A grieving aristocrat, {foe}, had paid a fortune for it. The attendant who mixed up the bodies, {friend}, was dismissed."
      toll: "{Self.again's} sister, killed in the same accident, lay on the next table."
      roles:
        friend:
          tie: ally
          description: "{Friend} mixed up two labels, and has decided to be proud of the result."
        foe:
          tie: enemy
          description: "{Foe} was trying to bring back a spouse, and looks at {self} as a thief."
      secret: "{Self.subject} came back knowing things that only {foe's} dead spouse could know."
      fear: That {self.they} {self~remember} nothing of death because there is nothing to remember.
      wants:
        - id: wrong_revival_redemption
          motive: redemption
          bent: kind
          want: "{Self.again} wants to do enough with the stolen life to justify having it."
          obstacle: "{Foe} follows {self.again's} career closely, and writes after each good deed to say that it was not enough."
          why: to deserve a life that was meant for someone else
          goal: finish the work that {foe's} dead spouse left undone
          hook: "{Self} has a list of five things that {foe's} spouse meant to do before dying. The fourth is to explore {far}, and {self} hires the party as an escort."
        - id: wrong_revival_wealth
          motive: wealth
          want: "{Self.again} has been sent the bill, and needs to become very rich to pay it."
          obstacle: The contract lets {foe} have the revival reversed if one installment is late.
          why: to pay off the cost of {self.their} own life
          goal: raise the next installment of {sum}
          hook: "{Self's} installment was stolen on its way to {foe}, by people whom {foe} seems to know. The party has until sunset to get it back."
    - id: personal_rain
      element: magical_accident
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the rain
      means: any
      event: "{Ago} a weather wizard named {foe} sold the farmers of {origin} a rain cloud, which went astray and attached itself to {self}. It has rained on {self} every night since. A roofer named {friend} keeps the worst of it off the bed."
      toll: The first night's flood drowned {self.again's} grandmother in her bed.
      roles:
        friend:
          tie: ally
          description: "{Friend} has designed a system of gutters for {self's} bed, and is writing it up."
        foe:
          tie: enemy
          description: "{Foe} maintains that the rain was delivered as ordered and that {self} has stolen it."
      secret: "{Self.subject} can stop the rain for a night by an effort of will, and has not told the farmers."
      fear: Falling asleep in a cellar and drowning.
      wants:
        - id: personal_rain_revenge
          motive: revenge
          want: "{Self.again} wants to move the cloud onto {foe}, permanently."
          obstacle: The cloud can pass only between people sleeping under one roof, and {foe} has taken to living alone in a tent.
          why: to pass the rain cloud on to {foe}
          goal: spend one night in the same building as {foe}
          hook: "{Self} asks the party to get {foe} arrested on the same evening as {self.them}, in a town with one cell."
        - id: personal_rain_duty
          motive: duty
          bent: kind
          want: The farmers' fields get no other rain, so {self} makes the journey as often as possible, to sleep in each field in turn.
          obstacle: "{Foe} now sells water to the same farmers, and has had {self} charged with trespass."
          why: to get the rain to the people who paid for it
          goal: reach the outlying farms before the seed dies
          hook: "{Self} needs guards for twelve nights in twelve fields. {Foe} has hired thugs to keep {self.object} out."
    - id: voice_in_the_head
      element: magical_accident
      tone: [wry, cosy]
      means: any
      belies: [honest]
      life: { background: artisan }
      event: "{Ago} {self.again} was repairing a talking mirror for a customer, {foe}, when it cracked and the voice inside moved into {self.again's} head. The shop's owner, {friend}, helped to hush up the accident."
      toll: The discharge killed the apprentice, {self.again's} nephew.
      roles:
        friend:
          tie: mentor
          description: "{Friend} has learned to tell which of the two is speaking, and is polite to both."
        foe:
          tie: enemy
          description: "{Foe} has guessed where the voice went, and has been asking surgeons how to get it out."
      secret: "{Self.subject} lets the voice take over for an hour each night, and does not ask what it does."
      fear: Having a thought and not being sure whose it is.
      wants:
        - id: voice_in_the_head_knowledge
          motive: knowledge
          want: The voice says that it used to be a person, and {self.again} wants to find out who.
          obstacle: The voice remembers only a street and a tune, and {foe} will not part with the mirror's bill of sale.
          why: to learn who is living in {self.their} head
          goal: find the street that the voice remembers
          hook: The voice has recognized {notable.introduced} and will not stop screaming. {Self} asks the party to find out why.
        - id: voice_in_the_head_power
          motive: power
          bent: shady
          want: The voice has been adviser to three rulers, and with its help {self} means to become a ruler too.
          obstacle: "{Foe} knows its methods, having bought the mirror for the same purpose."
          why: to rise to power on the voice's advice
          goal: get a seat on the council of {guild}, as the voice advises
          hook: "{Self} gives the party three small, odd errands. Together they will bring down the leadership of {guild}."
    - id: shared_pain
      element: magical_accident
      tone: wry
      means: any
      apart: true
      event: "{Ago} {self.again} was standing next to a stranger, {foe}, when a duelist's curse misfired, and each has felt the other's pain ever since. A bonesetter named {friend} worked out the connection from their matching limps."
      toll: The shock stopped the heart of {self.again's} cousin, who was standing between them.
      roles:
        friend:
          tie: ally
          description: "{Friend} treats {self} for whatever {foe} did last night, and has never charged for it."
        foe:
          tie: enemy
          description: "{Foe} drinks, brawls and has a bad tooth, and sees no reason to change."
      secret: "{Self.subject} feels {foe's} pleasures too, and would miss them."
      fear: Feeling {foe} die.
      wants:
        - id: shared_pain_survival
          motive: survival
          want: If either of the pair dies, so will the other, and {self.again} needs the link cut.
          obstacle: "{Foe} has taken up prizefighting, and likes having someone to share the blows."
          why: to cut the link before {foe} gets killed
          goal: get {foe} to agree to have the link cut
          hook: "{Foe} has agreed to a fight to the death on the next holiday. {Self} begs the party to get it called off."
        - id: shared_pain_knowledge
          motive: knowledge
          want: Every night at the same hour {self} feels a needle that is not there, and wants to know what is being done to {foe}.
          obstacle: "{Foe} denies feeling anything, and has moved without leaving an address."
          why: to find out who is hurting {foe} every night
          goal: find out where {foe} has gone
          hook: "{Self} can feel that {foe} is somewhere cold, up ninety steps, and tied at the wrists, and asks the party to find the place."

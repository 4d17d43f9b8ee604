characters:
  stories:
    - id: half_a_formula
      element: apprenticeship
      tone: [heroic, wry]
      asserts: [robbed]
      crux: the other half of the formula
      means: any
      life: { background: scholar }
      event: "{Self.again's} dying teacher divided one formula between two apprentices, so that they would have to work together. The other apprentice, {foe}, ran off with half of it, leaving {self} and the housekeeper, {friend}, to arrange the funeral."
      toll:
        - text: The teacher had raised {self} from the age of six, and it was {self} who found the body.
          bystander: true
      roles:
        friend:
          tie: ally
          description: "{Friend} dusted that workroom for years, and remembers more of the process than anyone has thought to ask."
        foe:
          tie: rival
          description: "{Foe} sends {self} a letter every year proposing an exchange, with {self} to go first."
      secret: "{Self.subject} has lost {self.their} half, and is bluffing."
      fear: That the two halves of the formula add up to nothing.
      wants:
        - id: half_a_formula_knowledge
          motive: knowledge
          want: "{Self.again} does not even know what the formula makes, and is determined to find out."
          obstacle: "{Foe} has memorized the stolen half and burned the page."
          why: to see the formula completed once
          goal: deduce the missing steps from what {foe} buys
          hook: "{Self} pays the party to go through {foe's} rubbish for a month, looking for clues to the missing ingredients."
        - id: half_a_formula_duty
          motive: duty
          bent: kind
          want:
            - text: The formula is a cure for a wasting fever, and {self.again} promised the teacher that it would be given away.
              bystander: true
          obstacle: "{Foe} is selling a half-made version that relieves the illness for exactly a week."
          why: to finish the cure and publish it
          goal: get a bottle of {foe's} version to take apart
          hook: The illness has reached {home}, and {foe} has tripled the price. {Self} needs the party to get the other half by any means.
    - id: teacher_in_the_skylight
      element: apprenticeship
      tone: [grim, wry]
      tags: [law]
      belies: [brave, loyal]
      life: { background: criminal }
      event: On {self.their} last job, {self.again} ran when the alarm went, and left {self.their} teacher, {friend}, stuck in a skylight. The third member of the crew, {foe}, had set off the alarm on purpose and escaped with the haul.
      toll: The lookout, {self.again's} younger brother, fell from the roof.
      roles:
        friend:
          tie: mentor
          description: "{Friend} served the sentence without giving a name, came out with ruined hands, and says that running was correct."
        foe:
          tie: enemy
          description: "{Foe} now sells locks, and advertises as a reformed character."
      secret: "{Self.subject} had a rope in {self.their} hand that night, and there would have been time to pull {friend} free."
      fear: That {self.they} would run again.
      wants:
        - id: teacher_in_the_skylight_redemption
          motive: redemption
          bent: shady
          want: "{Friend} is out of prison now, and {self.again} wants to provide the retirement that the job was meant to pay for."
          obstacle: The haul is in {foe's} own vault, built by someone who knows every trick that {self.again} was taught.
          why: to make up for abandoning {friend}
          goal: find a way into {foe's} vault
          hook: "{Foe} has offered a public prize to anyone who can open the vault. {Self} needs a crew, and swears to be the last one out this time."
        - id: teacher_in_the_skylight_survival
          motive: survival
          bent: shady
          want: "{Self.again} can still be charged with the burglary, and wants to stay free until the time limit for a prosecution runs out."
          obstacle: "{Foe} kept a glove that {self.again} dropped at the scene, and uses it to demand favors."
          why: to stay out of prison
          goal: get {self.their} glove back from {foe}
          hook: "{Foe} has ordered {self} to rob the party. {Self} comes to them the day before and suggests faking it."
    - id: partner_for_a_day
      element: apprenticeship
      tone: wry
      tags: [law]
      means: small
      early: true
      belies: [cunning, paranoid, wise]
      life: { background: merchant }
      event: On the last day of {self.their} apprenticeship, {self.again} was made a partner in the firm. The next morning the senior partner, {foe}, vanished and left {self.object} with all the firm's debts. Only the largest creditor, {friend}, believed that {self.again} had been duped.
      toll: "{Self.again's} father had put his savings into the firm, and the loss killed him."
      roles:
        friend:
          tie: mentor
          description: "{Friend} reasons that the only way to be repaid is to make {self} a success."
        foe:
          tie: enemy
          description: "{Foe} is trading again nearby under a new company name, with a promising new apprentice."
      secret: "{Self.subject} had seen the real books, and signed anyway for the sake of the title."
      fear: Good news that turns out to be another trap.
      wants:
        - id: partner_for_a_day_wealth
          motive: wealth
          want: "{Self.again} means to clear the debts and then get richer than {foe} ever pretended to be."
          obstacle: Anything that {self} earns above a bare living can be seized by [forty|sixty|ninety] creditors.
          why: to get out of debt and grow rich
          goal: find any asset of the old firm that {foe} forgot to strip
          hook: The old firm's books list a warehouse near {far} that nobody has ever visited. {Self} offers the party a share of whatever is in it.
        - id: partner_for_a_day_power
          motive: power
          want: "{Self.again} is running for head of the chamber of commerce, backed by creditors who see no other hope of being paid."
          obstacle: "{Foe} has resurfaced, with clean hands, as the other candidate in the election."
          why: to be elected head of the chamber of commerce
          goal: win over the last three undecided electors
          hook: "{Foe} is about to play the same trick on a new apprentice. {Self} asks the party to bring the youngster to the election as a witness."
    - id: changed_locks
      element: apprenticeship
      tone: [heroic, wry, cosy]
      tags: [law]
      asserts: [ousted, workplace]
      crux: the workshop
      early: true
      life: { background: artisan }
      event: "{Ago} {self.again's} master died. The will named {self} as owner of the workshop, but the family heir, {foe}, changed the locks during the funeral. The master's lifelong partner, {friend}, took {self.again's} side and was locked out too, and {self.again} has had to take other work."
      toll: The old man had died in {self.again's} arms, halfway through explaining something.
      roles:
        friend:
          tie: mentor
          description: "{Friend} did the fine work for the last ten years of the master's life, and is the real teacher."
        foe:
          tie: rival
          description: "{Foe} grew up being compared with {self} at every meal."
      secret: "{Self.subject} guided the dying man's hand when he signed."
      fear: That {self.they} really did steal a father's love from {foe}.
      wants:
        - id: changed_locks_power
          motive: power
          want: The workshop carries a seat on the council of its trade, and {self.again} wants that more than the tools.
          obstacle: The inheritance is to be ruled on by the other masters, who all have heirs of their own and sympathize with {foe}.
          why: to win a seat among the masters of the trade
          goal: challenge {foe} to a trial of skill
          hook: The masters have ordered a contest between {self} and {foe}. The party must guard {self's} entry for three nights.
        - id: changed_locks_love
          motive: love
          want: "{Self.again} wants {friend} to have the old rooms over the workshop back."
          obstacle: "{Foe} will allow it only if {self} gives up all claim to the workshop."
          why: to get {friend} back into the rooms over the shop
          goal: find terms that {foe} can accept without losing face
          hook: "{Friend} has gone back into the shop by a window and barricaded the stairs. {Self} asks the party to get there before the bailiffs."
    - id: invented_village
      element: apprenticeship
      tone: wry
      early: true
      belies: [honest]
      event: In {self.their} teens {self} was apprenticed to a mapmaker, {foe}, and was told to invent a village to catch copyists. The map is still on sale, and {ago} a traveler named {friend} nearly died making for that village in a storm.
      toll: "{Self.again's} own cousin had been traveling with {friend}, and was found in the spring."
      roles:
        friend:
          tie: ally
          description: "{Friend} lost four toes looking for the place, and thinks that somebody ought to build it."
        foe:
          tie: enemy
          description: "{Foe} has won eleven lawsuits over the invented village, and will not take it off the map."
      secret: "{Self.subject} named the village after someone {self.they} had been in love with, and put it there because the space looked empty."
      fear: That the map will get someone killed.
      wants:
        - id: invented_village_redemption
          motive: redemption
          bent: kind
          want: "{Self.again} has decided to build a shelter on the spot, so that the map will be true."
          obstacle: "{Foe} lives by suing those who copy the false village, and needs the spot to stay empty."
          why: to make sure that the false map never harms anyone again
          goal: get the shelter roofed before the storms
          hook: "{Self} needs the party to haul the shelter's timbers out past {far} and guard them. {Foe's} people have pulled down two earlier attempts."
        - id: invented_village_knowledge
          motive: knowledge
          want: Now letters have begun to arrive from the village that does not exist, and {self.again} wants to know who is writing them.
          obstacle: The letters go to the map shop, where {foe} burns them unopened.
          why: to learn who lives in a place that {self.they} made up
          goal: get hold of one letter with the postmark whole
          hook: "{Self} has been invited to the village's hundredth anniversary, and would like the party to come too."

characters:
  stories:
    - id: later_will
      element: noble_birth
      tone: [heroic, wry]
      asserts: [ousted, birthplace, workplace]
      crux: the house
      means: any
      life: { background: noble }
      event: "{Self.again} was heir to a great house in {origin} until {self.their} younger {foe_sibling}, {foe}, produced a later will {ago}. The old steward, {friend}, called it a forgery, and was turned out of the house along with {self}."
      toll: "{Self.again's} mother, moved to a cold wing of the house, did not last the year."
      roles:
        friend:
          tie: ally
          description: "{Friend} still addresses {self} by the title, and keeps the estate's accounts from memory."
        foe:
          tie: rival
          kin: true
          description: "{Foe}, {self's} {foe_sibling}, sends a hamper every new year with a note hoping that there are no hard feelings."
      secret: The later will is genuine. {Self.subject} was in the room when it was signed.
      fear: That {self.their} father really did want {self.them} disinherited.
      wants:
        - id: later_will_power
          motive: power
          want: "{Self.again} wants the title back, and the council vote that goes with it."
          obstacle: Both witnesses to the will now live on {foe's} land, rent free.
          why: to take back {self.their} father's title
          goal: get one of the will's witnesses alone
          hook: One witness to the will is dying and has asked for a priest. {Self} wants one of the party to play the priest and hear the confession.
        - id: later_will_duty
          motive: duty
          bent: kind
          want: Rents on the estate have tripled, and {self.again} still feels bound to protect the tenants.
          obstacle: Any tenant caught writing to {self} is evicted.
          why: to protect the people {self.they} {self~were} raised to look after
          goal: find land for twelve evicted families
          hook: The tenants plan to burn the great house with {foe} in it. {Self} asks the party to stop them without getting them arrested.
    - id: jilted_heir
      element: noble_birth
      tone: [wry, cosy]
      belies: [cowardly, loyal]
      life: { background: noble }
      event: "{Ago} {self.again} walked out of an arranged wedding to {foe}, the heir of another great house, and was disowned for it. A musician hired for the feast, {friend}, drove the getaway cart, and the two have been in love ever since."
      toll: "{Self.again's} brother died in the duel that followed."
      roles:
        friend:
          tie: romantic
          description: "{Friend} had known {self} for three hours when they fled, and says that it was plenty."
        foe:
          tie: enemy
          description: "{Foe} was left at the altar before six hundred guests, and has kept the contract."
      secret: "{Self.subject} had already signed the register that morning, so the marriage is legal."
      fear: Being fetched home by {self.their} family.
      wants:
        - id: jilted_heir_love
          motive: love
          want: "{Self.again} now wants to marry {friend}."
          obstacle: The betrothal stands until {foe} releases it, and {foe} is enjoying the wait.
          why: to be free to marry {friend}
          goal: find {foe} a better match
          hook: "{Foe} will tear up the contract if beaten in a formal challenge. {Self} needs a champion, and turns to the party."
        - id: jilted_heir_redemption
          motive: redemption
          bent: kind
          want: The insult set the two families raiding each other's tenants, and {self.again} wants to end the feud.
          obstacle: "{Foe} will make peace on one condition only, which is that the wedding goes ahead."
          why: to end the feud that {self.their} flight began
          goal: get both families to one table
          hook: "{Self} has arranged secret peace talks near {far}, and hires the party to find which guest means to wreck them."
    - id: second_in_line
      element: noble_birth
      tone: [grim, wry]
      means: any
      well_off: true
      life: { background: noble }
      event: "{Self.again} was born sixth in line to a duchy, and after a run of fatal accidents is now second. The family's food taster, {friend}, has pointed out that the third in line, a cousin named {foe}, gained by every one of them."
      toll: The most recent accident was {self.again's} favorite sister.
      roles:
        friend:
          tie: ally
          description: "{Friend} has been ill twice in {self's} service and takes it as a professional challenge."
        foe:
          tie: enemy
          kin: true
          description: "{Foe} is the most attentive of cousins, and always asks where {self} will be staying."
      secret: One of the deaths really was an accident, and {self} caused it.
      fear: Any present that comes from {foe}.
      wants:
        - id: second_in_line_survival
          motive: survival
          want: "{Self.again} would gladly renounce the claim and grow old."
          obstacle: It can be renounced only in person at the family seat, up a long staircase that {foe} has just had repaired.
          why: to get out of the line of succession alive
          goal: renounce {self.their} claim without being killed on the way
          hook: "{Self} hires the party for a three-day family gathering. Their job is to go through every door first."
        - id: second_in_line_knowledge
          motive: knowledge
          want: "{Self.again} wants to know how each of the deaths was managed."
          obstacle: "{Foe} was at a public dinner for every one of them, and has had the bodies cremated."
          why: to work out how {foe} arranged the deaths
          goal: find the one servant who was present at all the deaths
          hook: The first in line has invited {self} hunting. {Self} wants the party hidden nearby, watching everything except the quarry.
    - id: unacknowledged_child
      element: noble_birth
      tone: [heroic, wry]
      early: true
      life: { background: noble }
      event: "{Ago} a midwife named {friend} revealed that {self.again} is the unacknowledged child of {foe}, who holds one of the oldest titles in {origin}. {Self.again's} allowance stopped the same week."
      toll: "{Self.again's} mother had died in a rented room, still keeping the secret."
      roles:
        friend:
          tie: mentor
          description: "{Friend} has watched over {self} from a distance since the first morning, and has opinions on all of it."
        foe:
          tie: enemy
          kin: true
          description: "{Foe} has met {self} only once, and talked about the weather."
      secret: "{Self.subject} has already taken money from {foe} once, in return for a promise to stay away."
      fear: Seeing {foe's} expression on {self.their} own face.
      wants:
        - id: unacknowledged_child_love
          motive: love
          want:
            - text: "{Self.again} has a half-sister in that house, and wants to be known to her as family."
              bystander: true
          obstacle: "{Foe} has told the girl that {self.again} is a blackmailer."
          why: to be accepted by {self.their} half-sister
          goal: get one letter to {self.their} half-sister unopened
          hook: "{Self's} half-sister has run away from home, and the party is asked to find her before {foe's} people do."
        - id: unacknowledged_child_power
          motive: power
          want: As the eldest, {self.again} intends to be named heir before the whole court.
          obstacle: "{Foe} has had the page cut out of the birth register."
          why: to be named as {foe's} heir
          goal: find the clerk who made the second copy of the register
          hook: The family vault opens only to a blood relative. {Self} asks the party to get {self.them} to its door during a well-attended funeral, and so prove the claim.
    - id: deposed_family
      element: noble_birth
      tone: [heroic, wry]
      means: any
      apart: true
      life: { background: noble }
      event: "{Self.again's} family ruled {origin} until {ago}, when its own secretary, {foe}, led a rising. A kitchen hand named {friend} disguised {self} in an apron and walked {self.object} out through the crowd."
      toll: "{Self.again's} parents were shot in the courtyard that evening."
      roles:
        friend:
          tie: ally
          description: "{Friend} supported the rising and still does, but saw no reason for {self} to die in it."
        foe:
          tie: enemy
          description: "{Foe} abolished the palace, and then found it a convenient place to live."
      secret: "{Self.subject} left the garden door unlocked for the rebels, expecting only a petition."
      fear: Being recognized in the street.
      wants:
        - id: deposed_family_wealth
          motive: wealth
          bent: shady
          want:
            - text: "{Self.again} can do without the throne, but wants the jewels that {self.their} grandmother walled up in the nursery."
              bystander: true
          obstacle: The nursery is now {foe's} private office.
          why: to get the family jewels out of {origin}
          goal: get the plans of the palace as it has been rebuilt
          hook: The palace is hiring plasterers. {Self} can supply the party with references, and tell them exactly which wall to open.
        - id: deposed_family_knowledge
          motive: knowledge
          want:
            - text: "{Self.again} wants to find {self.their} youngest brother, who was not among the dead or the prisoners."
              bystander: true
          obstacle: "{Foe} keeps the records of that night locked up, and produces a false brother now and then as bait."
          why: to learn whether {self.their} brother is alive
          goal: question the latest man who claims to be {self.their} brother
          hook: A young man near {far} knows the words of a private nursery song. {Self} sends the party to judge whether he is a trap.
    - id: treaty_hostage
      element: noble_birth
      tone: [grim, heroic]
      means: any
      apart: true
      life: { background: noble }
      event: "{Self.again} had been handed over to guarantee a treaty, which {self.their} own cousin, {foe}, broke {ago}, knowing what would follow. A jailer named {friend} was ordered to kill the hostage, and opened the gate instead."
      toll: The other hostage, {self.again's} sister, was in a different tower.
      roles:
        friend:
          tie: mentor
          description: "{Friend} spent years teaching {self} chess, and could not kill a pupil."
        foe:
          tie: enemy
          kin: true
          description: "{Foe} has already put up a touching statue of {self}, and finds {self.their} survival awkward."
      secret: "{Self.subject} was happier as a hostage than {self.they} had ever been at home."
      fear: That {self.their} own family never valued {self.them}.
      wants:
        - id: treaty_hostage_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} wants {foe} to learn what it is to be a hostage whom nobody will ransom."
          obstacle: "{Foe} never leaves the family stronghold, where {self.again} is officially a martyr."
          why: to make a hostage of {foe}
          goal: lure {foe} out of the family stronghold
          hook: "{Self} hires the party to kidnap {foe}. The ransom does not matter."
        - id: treaty_hostage_survival
          motive: survival
          want: "{Self.again} is trying to stay out of the hands of both houses."
          obstacle: The rival house still means to carry out the sentence, and {foe} needs {self} dead to justify the war.
          why: to be safe from both houses
          goal: obtain the protection of {rulers}
          hook: Agents of both houses reach {home} on the same day. {Self} asks the party to make each think that the other has succeeded.

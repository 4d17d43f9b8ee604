# For someone with followers and a scheme under way. Each hook sets the party against them.
characters:
  stories:
    - id: poisoners_pupil
      element: apprenticeship
      tone: grim
      when: { type: boss }
      early: true
      event: As a child {self} was apprenticed to a poisoner, {foe}, who dosed the pupils and gave the antidote for good work. {Self} and a kitchen hand named {friend} got away with one bottle of it.
      toll: "{Self.again's} cousin, a careless pupil, was not given it."
      roles:
        friend:
          tie: ally
          description: "{Friend} measures out {self's} drops each morning, and could end everything by miscounting."
        foe:
          tie: enemy
          description: "{Foe} sends {self} a small, exact refill each year, with a note of what is wanted in return."
      secret: "{Self.subject} keeps {self.their} own lieutenants loyal by the same method."
      fear: A faint taste of almonds.
      wants:
        - id: poisoners_pupil_survival
          motive: survival
          bent: cruel
          want: "{Self.again} still needs a dose every day, and is seizing every garden and dispensary that might hold the ingredients."
          obstacle: One of them is grown only by {foe}.
          why: to be free of {foe's} poison
          goal: identify the last ingredient
          hook: There is no medicine to be had in {home}, because {self} has it all. A midwife asks the party to get back one crate.
        - id: poisoners_pupil_power
          motive: power
          bent: cruel
          want: "{Self.again} has seen how well the method works, and means to apply it to the water supply of {home}."
          obstacle: It takes more antidote than anyone but {foe} knows how to make.
          why: to make all of {home} depend on {self.their} antidote
          goal: get the recipe for the antidote in bulk
          hook: Everyone on one street feels ill until they have had {self's} free tonic. The party has been drinking there for two days.
    - id: sold_mastership
      element: apprenticeship
      tone: [heroic, wry]
      when: { type: boss }
      early: true
      event: "{Self.again} served a long apprenticeship under {foe} on the promise of a mastership, and then saw it sold to a rich man's nephew. The same night {self} and another apprentice, {friend}, swore in the first members of a secret union."
      toll: "{Self.again's} oldest workmate died at the bench a week before the list went up."
      roles:
        friend:
          tie: ally
          description: "{Friend} wrote the union's first rules, and keeps pointing out to {self} which ones are being broken."
        foe:
          tie: rival
          description: "{Foe} has offered {self} the mastership after all, twice, at a falling price."
      secret: "{Self.subject} had bid for the place too, with money taken from the apprentices' sick fund."
      fear: Ever having to answer to a master again.
      wants:
        - id: sold_mastership_power
          motive: power
          bent: cruel
          want: Every apprentice in {home} now answers to {self}, who means to stop all work until the masters hand over {guild}.
          obstacle: "{Foe} is bringing in outside hands, under guard."
          why: to be master of the masters
          goal: turn back the strikebreakers for good
          hook: The party is hired to escort forty hungry workers into {home}. Nobody has told them, or the workers, what {self} did to the last forty.
        - id: sold_mastership_wealth
          motive: wealth
          bent: cruel
          want: "{Self.again} now takes a tenth from every workshop in {home}, and those that refuse have accidents."
          obstacle: "{Foe} refuses loudly, has survived three accidents, and is giving the others ideas."
          why: to be paid for all those years, by everyone
          goal: make an example of {foe's} workshop
          hook: A glassblower with two broken hands asks the party to be in the shop when {self's} collectors come back.

characters:
  lines:
    # A second secret, from the life that they came from.
    side_secret:
      - when: { background: noble }
        unless: { own_past: true }
        text:
          - "{Self.subject} sold the family jewels years ago. The ones that come out at weddings are glass."
          - "{Self.subject} once sold a seating plan to someone who turned out to be an assassin."
          - "{Self.subject} pays a former servant every quarter to stay abroad."
          - "{Self.subject} once forged a parent's seal, and a village still pays the tax that {self.they} invented."
      - when: { background: peasant }
        unless: { own_past: true }
        text:
          - "{Self.subject} once moved a boundary marker by forty paces, and two families are still feuding over it."
          - "{Self.subject} once sold a neighbor a sick animal, knowing that it was sick."
          - "{Self.subject} let a neighbor be blamed for the sickness that {self.their} own animals brought in."
          - "{Self.subject} once dug up something with a crest on it, and buried it again deeper."
          - "{Self.subject} hid a fifth of every harvest from the assessor, and the pit is still there."
      - id: side_secret_scholar
        when: { background: scholar }
        unless: { own_past: true }
        text:
          - "{Self.subject} once found a serious error in {self.their} own work, and told nobody."
          - "{Self.subject} wrote the anonymous review that ended a friend's career."
          - "{Self.subject} invented one of the sources in {self.their} only published paper."
          - "{Self.subject} sat another student's examinations, and that student is now a judge."
      - when: { background: criminal }
        unless: { own_past: true }
        text:
          - "{Self.subject} still does one small job a year, to be sure that {self.they} can."
          - "{Self.subject} once robbed {friend}, before the two had been introduced, and has never returned the thing."
          - "{Self.subject} once escaped prison by giving the authorities three names."
          - The proceeds of {self.their} last job are under a floor that now belongs to {rulers}.
          - Someone else served [four|five|six] years for a thing that {self.they} did, and is due out soon.
      - when: { background: soldier }
        unless: { own_past: true }
        text:
          - "{Self.subject} draws the pension of a comrade who has been dead for years."
          - "{Self.their} discharge papers are forged. On the rolls of {army} {self.they} {self~be} still absent without leave."
          - "{Self.subject} sold the regiment's spare boots the week before a long march."
          - "{Self.subject} writes every month to a dead comrade's mother, in the comrade's name."
          - "{Self.subject} once let a comrade take a punishment that should have been {self.theirs}."
      - when: { background: merchant }
        unless: { own_past: true }
        text:
          - "{Self.subject} once collected the insurance on a cargo that is still sitting in a shed."
          - "{Self.subject} has a silent partner in {gang}, who has lately begun to talk."
          - "{Self.subject} started the rumor that ruined a competitor, and went to the funeral."
          - "{Self.subject} went bankrupt under another name in another town."
          - "{Self.subject} used a light set of weights for years, and cannot bring {self.themself} to throw it away."
      - when: { background: hermit }
        unless: { own_past: true }
        text:
          - "{Self.subject} had a visitor during the years alone, and buried that visitor without telling anyone."
          - "{Self.subject} slipped into town in disguise every other week during {self.their} supposed years alone."
          - "{Self.subject} first went into seclusion to hide from a creditor."
          - While living alone {self.they} began hearing a second voice, and it came along when {self.they} left.
      - when: { background: entertainer }
        unless: { own_past: true }
        text:
          - "{Self.their} accent belongs to a part that {self.they} once played. {Self.subject} can no longer do the real one."
          - "{Self.subject} once went on in place of a rival whom {self.they} had locked in a trunk, and forgot the trunk until morning."
          - "{Self.their} best routine was stolen whole from a performer who died unknown."
      - when: { background: artisan }
        unless: { own_past: true }
        text:
          - "{Self.subject} made a copy for a customer once, and it was the copy that {self.they} gave back."
          - "{Self.subject} never finished {self.their} apprenticeship, and forged the certificate."
          - "{Self.their} best-known piece of work was mostly made by an assistant."
          - "{Self.subject} once built a hidden compartment for {notable.introduced}, and kept a key."
          - "{Self.subject} knows of a flaw in a batch sold years ago, and listens for news of accidents."
      - when: { background: sailor }
        unless: { own_past: true }
        text:
          - "{Self.subject} put {self.their} name to a mutiny, and the paper still exists."
          - "{Self.subject} once put a stowaway off at a place with no water."
          - "{Self.subject} smuggled for {gang} on every voyage, and still gets asked for favors."
          - "{Self.subject} once saw a distress signal on {self.their} watch and logged nothing."
          - "{Self.subject} knows the position of a wreck that its owners have reported as lost without trace."
      - when: { background: custom }
        text:
          - "{Self.subject} has been reading {foe's} letters for a year."
          - "{Self.subject} owes {gang} a favor, to be named later."
          - "{Self.subject} keeps a second set of papers in another name."
      - when: { own_past: true }
        text:
          - "{Self.subject} owes {stake} to {gang}, and has not told {friend}."
          - "{Self.subject} keeps a set of papers in another name, in case {self.they} {self~have} to leave {home} quickly."
          - "{Self.subject} once opened a letter meant for {friend}, and burned it."
          - "{Self.subject} pays a servant of {foe's} for news, with money borrowed from {friend}."
          - "{Self.subject} has written out a full account of the affair, including {self.their} own part, and hidden it under the floor."
          - "{Self.subject} pawned a present from {friend} last year, and has been wearing a copy."
          - "{Self.subject} once broke into {foe's} house, lost {self.their} nerve, and left with nothing but a spoon."
          - "{Self.subject} was offered {stake} to let the whole matter drop, and very nearly took it."
          - "{Self.subject} is slowly losing the hearing in one ear, and hides it by choosing where to sit."
          - "{Self.subject} got {self.their} present position with a forged letter of recommendation."
          - "{Self.subject} has been writing anonymous letters about {foe} to {rulers}, not all of them true."
          - "{Self.subject} lost {stake} at cards last year, and told {friend} that it had been stolen."
          - "{Self.subject} saw {notable.introduced} take a bribe last year, and is saving the fact for an emergency."
      - when: { harm: robbed }
        weight: 3
        text:
          - "{Self.subject} has been inside {foe's} house once already, stood in front of {crux}, and lost {self.their} nerve."
          - "{Self.subject} had been thinking of selling {crux} {self.themself}."
          - "{Self.subject} has taken something of {foe's} in return, and {foe} has not even noticed."
      - when: { harm: ousted }
        weight: 3
        text:
          - "{Self.subject} still has a key to the back of {crux}, and has used it twice."
          - "{Foe} did offer to share, early on, and {self} has told nobody."
          - "{Self.subject} tells the family far away that everything at {crux} is just as it was."
      - when: { harm: blamed }
        weight: 3
        text:
          - "{Self.subject} signed a confession to {crux}, on the third night, and does not know who has it."
          - "{Foe} has been sending money, and {self} has been spending it."
          - "{Self.subject} has been told so often that {self.they} caused {crux} as to have begun to remember doing it."
      - when: { harm: bereaved }
        weight: 3
        text:
          - "{Self.subject} can no longer call up the voice of {crux}, and pretends to."
          - "{Self.subject} had a bitter quarrel with {crux} on the last morning."
          - "{Self.subject} took {foe's} money for the funeral."
      - when: { harm: parted }
        weight: 3
        text:
          - "{Self.subject} had one chance to get {crux} out, early on, and thought that there would be a better."
          - "{Self.subject} has been doing small jobs for {foe}, in return for news."
          - The last message from {crux} said not to come, and {self} has not shown it to {friend}.
      - when: { harm: missing }
        weight: 3
        text:
          - "{Self.subject} was once shown a body, and said that it was not {crux} without really looking."
          - "{Self.subject} has been writing letters from {crux} to keep the rest of the family hopeful."
          - "{Self.subject} has found things among the belongings of {crux} that suggest a stranger."
      - when: { harm: indebted }
        weight: 3
        text:
          - "{Self.subject} has pledged {crux} to a second lender as well."
          - "{Self.subject} once had the whole sum together, and lost it in a night trying to double it."
          - "{Self.subject} gets a little off the interest for each new borrower that {self.they} {self~bring} to {foe}."
      - when: { harm: guilty }
        weight: 3
        text:
          - "{Self.subject} has written out a confession to {crux} eleven times, and one copy is missing."
          - "{Self.subject} once went to {foe's} house meaning to end the matter with a hammer."
          - "{Self.subject} goes back to {origin} every year on the day, and stands where nobody will see."
      - when: { harm: hunted }
        weight: 3
        text:
          - The name that {self} goes by belonged to someone who did not get out of {crux}.
          - One of {foe's} searchers did find {self.them}, and is under the floor of a shed.
          - On bad nights {self} thinks of going back to {crux}, where at least {self.they} knew the rules.
      - when: { harm: afflicted }
        weight: 3
        text:
          - "{Self.subject} was warned, in writing, and has burned the paper."
          - "{Self.subject} was offered a cure once, and was afraid of having nothing left to blame."
          - "{Self.subject} makes {crux} out to be easier than it is, for {friend's} sake."
      - when: { harm: entrusted }
        weight: 3
        text:
          - "{Self.subject} lost {crux} for two days once, and does not know where it went or who brought it back."
          - "{Self.subject} has asked what {foe} would pay, just to hear the figure."
          - The hiding place that {friend} knows about has a decoy in it.
      - when: { harm: witnessed }
        weight: 3
        text:
          - "{Self.subject} saw less of {crux} than {self.they} {self~claim}, and has filled in the rest."
          - "{Self.subject} recognized a second person that day, and has always left that out."
          - "{Foe} once did {self} a great kindness, long before."
      - when: { harm: outdone }
        weight: 3
        text:
          - "{Self.subject} has been to watch {foe} practice, in a false beard."
          - "{Self.subject} would not know what to do with the year if {self.they} won."
          - "{Self.subject} has sent {foe} an anonymous letter of admiration, and meant it."
      - when: { harm: threatened }
        weight: 3
        text:
          - "{Foe} has offered {self.them} a good post in return for giving up, and {self} has not yet answered."
          - "{Self.subject} has been forging the attendance figures for {crux}."
          - "{Self.subject} is so tired that some nights {self.they} {self~hope} to lose."

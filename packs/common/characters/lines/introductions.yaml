characters:
  lines:
    # What they were before. A past that belongs to the event leads into it, so it is told plainly.
    formerly:
      - "{Self.again} once spent {years} years {past}."
      - Before that {self.they} spent {years} years {past}.
      - "{Self.again} came to it after {years} years of {past}."
      - That followed {years} years of {past}.
      - Earlier {self.they} put in {years} years {past}.
      - when: { witness: true }
        text: At the time of {world_event}, {self.subject} was still {past}.
    # Accounts for a rank that their background would not lead a reader to expect.
    fortune:
      - when: { fortune: fallen }
        text:
          - "{Self.subject} was born to money, and was the first in the family to see it run out."
          - "{Self.subject} came from one of the first families, and was cut off over one remark at dinner."
          - "{Self.again's} family was rich once, and six silver spoons are all that is left to show for it."
    # Who they are, with what their work is like where the tone allows it.
    worker:
      - when: { described: true }
        text: "{a folk} who {does}"
      - when: { described: false }
        text: "{a folk}"
    # Opens a story. They may be a fugitive or an outlaw, so no line says that they are well known.
    introduction:
      - "{Self} of {home} is {worker}."
      - "{Self}, {worker}, lives in {home}."
      - "{Worker}, {self} has settled in {home}."
      - "{Self} lives in {home} as {worker}."
      - "{Self} makes {self.their} living in {home} as {worker}."
      - "{Self} earns {self.their} keep in {home} as {worker}."
      - "{Self} has made {self.their} home in {home}, as {worker}."
      - "{Self} ended up in {home} as {worker}."
      - "{Self} passes {self.their} days in {home} as {worker}."
      - On the edge of {home} lives {self}, {worker}.
      - In the old quarter of {home} lives {self}, {worker}.
      - Now based in {home}, {self} is {worker}.
      - To {self.their} neighbors in {home}, {self} is {worker}.
      - These days {self} lives in {home} as {worker}.
      - when: { described: true }
        text:
          - "{Self} is {a folk} in {home} who {does}."
          - "{A folk} in {home}, {self} {does}."
          - As {a folk} in {home}, {self} {does}.
      - when: { described: false }
        text: "{Self} is {a folk} in {home}."
    # Follows a mark, which names nobody else.
    identity:
      - "{Self.they} {self~live} in {home} as {worker}."
      - "{Self.they} {self~have} settled in {home} as {worker}."
      - "{Self.they} {self~make} {self.their} living in {home} as {worker}."
      - when: { described: true }
        weight: 2
        text: "{Self.they} {self~be} {a folk} in {home} who {does}."
      - when: { described: false }
        weight: 2
        text: "{Self.they} {self~be} {a folk} in {home}."
    # Follows an event that has opened the story.
    present:
      - "{Self.again} now lives in {home} as {worker}."
      - These days {self.again} makes {self.their} living in {home} as {worker}.
      - Today {self.again} lives in {home}, {worker}.
      - For the present {self.again} earns {self.their} keep in {home} as {worker}.
    # Follows a criminal past, for someone in honest work. Each line says for itself what was given up.
    reform:
      - A narrow escape from the law persuaded {self.object} to go straight.
      - "{Self.subject} gave up crime after one night in the cells."
      - "{Self.subject} got out of the underworld while it was still possible to leave."
      - A general amnesty for petty criminals let {self.object} start again with a clean record.
      - "{Self.subject} turned honest when the strain of expecting arrest became too much."
      - text: "{Self.subject} gave up crime on the day that a victim turned out to be an old friend."
        bystander: true
      - "{Self.subject} was eventually caught, served a short sentence, and has kept within the law since."
      - A judge finally offered {self.object} a choice between honest work and prison, and {self.subject} chose the work.
      - "{Self.subject} went straight after seeing three accomplices arrested in one afternoon."
      - "{Self.subject} went straight on finding, with some annoyance, that honest work paid better."
      - "{Self.subject} bought a way out of the underworld, at the cost of all {self.their} savings."
      - text: "{Self.subject} gave up crime to keep a promise made to a dying friend."
        bystander: true
      - "{Self.subject} left crime behind by testifying against an accomplice and moving a long way off."
      - "{Self.subject} once took an honest job as cover, and liked it enough to give up crime."
      - A bad knee ended {self.their} criminal career, which had involved a good deal of running.
      - "{Self.subject} has since given up crime and repaid most of the victims anonymously."
      - Seeing {self.their} own face on a wanted poster was enough to make {self.object} give up crime.
      - "{Self.subject} walked away from crime after being asked to hurt someone."
      - "{Self.subject} resolved to go straight after being the only mourner at an accomplice's funeral."
      - When a courthouse fire destroyed {self.their} criminal record, {self.subject} took the chance to go straight.
    # Says where they stand, when their work would suggest otherwise.
    standing:
      - id: standing_peasant
        when: { social_class: peasant }
        text:
          - "{Self.again} owns nothing that is not on {self.their} back or owed to someone."
      - when: { social_class: royalty }
        text:
          - "{Self.again} also belongs to the family that rules here, and must ask leave to travel."
      - when: { social_class: commoner }
        text:
          - "{Self.again} holds no rank and rents two rooms over a shop."
          - In law {self.they} {self~be} a commoner, and {self~stand} in line with everyone else.
          - "{Self.again} pays the common tax and grumbles about it with the neighbors."
      - when: { social_class: merchant }
        text:
          - A share in a warehouse gives {self.them} a vote among the town's merchants.
          - "{Self.again} also holds a trading license, and dines with the merchants on the strength of it."
      - when: { social_class: noble }
        text:
          - "{Self.again} also holds a title, which brings in nothing but invitations."
          - A title came to {self.them} by a side door, and {self.subject} uses it mainly on officials.
      - when: { social_class: outcast }
        text:
          - "{Self.again's} name has been struck from the town roll, so {self.they} cannot sue, vote or be buried there."
          - Respectable people deal with {self.them} by the back door and do not greet {self.them} in the street.
      - when: { social_class: clergy }
        text:
          - "{Self.again} has also taken minor orders, and may conduct a funeral if nobody better is near."
          - "{Self.again} is ordained as well, and answers to {temple} before any court."
      - when: { social_class: custom }
        text:
          - By rank {self.they} {self~be} counted as {social_class}.

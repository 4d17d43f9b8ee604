# What happened to the household. The friend is the adult who is raising them.
characters:
  stories:
    - id: orphaned
      tone: [grim, heroic]
      element: tragic_loss
      when: { stage: [infant, child, teen] }
      event: "{Self.their} parents died last year when a ferry was wrecked. Its owner, {foe}, had overloaded it. {Self.their} {friend_elder} {friend} took {self.object} in."
      roles:
        friend:
          tie: family
          description: "{Friend} never planned on a child, and is learning from the neighbors."
        foe:
          tie: enemy
          description: "{Foe} wants the family to sign a paper saying that it was an accident."
      secret: The real passenger list is sewn into {self.their} blanket.
      fear: That {friend} will go on a journey.
    - id: child_heir
      tone: [grim, heroic, wry]
      element: noble_birth
      when: { stage: [infant, child, teen] }
      event: "{Self.subject} was born heir to a great house in {origin}, which a cousin named {foe} has seized. {Self.their} {friend_elder} {friend} carried {self.object} out in a laundry basket."
      toll: "{Self.their} father held the stairs behind them and was killed there."
      roles:
        friend:
          tie: family
          description: "{Friend} calls {self} by a pet name in public and by the title at bedtime."
        foe:
          tie: enemy
          description: "{Foe} holds the house only for as long as {self} stays missing."
      secret: The family seal is inside {self.their} oldest toy.
      fear: People in the colors of the old house.
    - id: evicted_family
      tone: [grim, heroic]
      element: humble_origins
      when: { stage: [infant, child, teen] }
      event: "{Self.subject} was born in one rented room, which the landlord, {foe}, took back last year along with the furniture. {Self.their} parents went away to find work and left {self.object} with {self.their} {friend_elder} {friend}."
      toll: "{Self.their} mother died of a cough before she could send for {self.them}."
      roles:
        friend:
          tie: family
          description: "{Friend} claims to have eaten already, most evenings."
        foe:
          tie: enemy
          description: "{Foe} says that the arrears pass to the child, and has it in writing."
      secret: The rent was paid. The receipt is folded inside {self.their} shoe as padding.
      fear: A knock at the door early in the morning.
    - id: born_in_camp
      tone: [grim, heroic]
      element: military_service
      when: { stage: [infant, child, teen] }
      event: "{Self.subject} was born in a camp of {army}, where an officer named {foe} had {self.their} mother jailed for refusing an order. {Self.their} {friend_elder} {friend} came and fetched {self.object}."
      toll: She died in the cells before the appeal was heard.
      roles:
        friend:
          tie: family
          description: "{Friend} writes to {army} every week, and lets {self} seal the envelope."
        foe:
          tie: enemy
          description: "{Foe} believes that the written order left the camp with {self}."
      secret: The order that {self.their} mother refused is hidden in the lining of {self.their} coat.
      fear: The sound of marching.
    - id: floating_things
      tone: [heroic, wry, cosy]
      tags: [uncanny]
      element: magical_accident
      when: { stage: [infant, child, teen] }
      event: Last year an experiment went wrong at the house of a neighbor, {foe}, and small objects have floated around {self} ever since. {Self.their} {friend_elder} {friend} took {self.object} in when the rest of the family grew afraid.
      toll: "{Self.their} father, who was nearer the wall, did not survive it."
      roles:
        friend:
          tie: family
          description: "{Friend} has tied down the crockery and says that it is no trouble."
        foe:
          tie: enemy
          description: "{Foe} regards {self} as an experimental result, and wants {self.them} for study."
      secret: The effect is getting stronger. Last week the bed floated.
      fear: Waking up on the ceiling.
    - id: family_driven_out
      tone: [grim, heroic]
      element: exile
      when: { stage: [infant, child, teen] }
      event: "{Self.their} family was driven out of {origin} last year on the accusation of a neighbor, {foe}. The family was separated on the way, and {self} arrived with only {self.their} {friend_elder} {friend}."
      toll: "{Self.their} older brother died on the journey."
      roles:
        friend:
          tie: family
          description: "{Friend} sings the songs of {origin} to {self}, quietly, with the window shut."
        foe:
          tie: enemy
          description: "{Foe} now lives in the family's house, and wants no heir turning up."
      secret: The key to the old house hangs on a string under {self.their} shirt.
      fear: Having to leave in the night again.
    - id: promised_apprentice
      tone: [grim, heroic, wry]
      element: apprenticeship
      when: { stage: [infant, child, teen] }
      event: To settle a debt, {self.their} parents signed a paper promising {self.them} as a future apprentice to {foe}, whose workshop has a bad name. {Self.their} {friend_elder} {friend} took {self.object} away before it could be enforced.
      toll: "{Self.their} older sister, promised the same way, died in that workshop."
      roles:
        friend:
          tie: family
          description: "{Friend} has told three different stories about whose child {self} is."
        foe:
          tie: enemy
          description: "{Foe} has the paper and a lawyer, and is in no hurry."
      secret: The paper gives the wrong birth date, which would void it if anyone noticed.
      fear: The smell of the workshop.
    - id: ringing_birth
      tone: [heroic, wry]
      tags: [uncanny]
      element: divine_calling
      when: { stage: [infant, child, teen] }
      event: Every bell in {origin} rang by itself when {self.they} {self~were} born, and a priest named {foe} claimed {self.them} for {temple}. {Self.their} {friend_elder} {friend} refused to hand {self.object} over, and the family lost its home for it.
      toll: "{Self.their} mother was crushed in the crowd that came to see."
      roles:
        friend:
          tie: family
          description: "{Friend} insists that {self} is perfectly ordinary, a little too often."
        foe:
          tie: enemy
          description: "{Foe} has a small chair of honor ready, and sends a present every birthday."
      secret: It has happened twice more since, both times when {self.they} cried.
      fear: Strangers who kneel.
    - id: lambing_lodger
      element: humble_origins
      tone: cosy
      when: { stage: [infant, child, teen] }
      event: "{Self.their} parents work far away, and send a parcel every month. {Self.subject} lives with {self.their} {friend_elder} {friend}, next door to {foe}, who keeps every ball that comes over the wall."
      roles:
        friend:
          tie: family
          description: "{Friend} does all the voices at bedtime."
        foe:
          description: "{Foe} has forty balls in a shed, and was never picked for a team."
      fear: That the parcel will be late.
    - id: prize_pupil
      element: apprenticeship
      tone: [wry, cosy]
      when: { stage: [infant, child, teen] }
      event: "{Self.subject} has been marked out as a genius by a tutor named {foe}, on the strength of one lucky answer. {Self.their} {friend_elder} {friend} keeps hiding {self.object} in the pantry at lesson time."
      roles:
        friend:
          tie: family
          description: "{Friend} thinks that mud is an education."
        foe:
          description: "{Foe} has already written the first chapter of the biography."
      fear: Being asked a second question.
    - id: carried_over_the_pass
      element: exile
      tone: [grim, heroic]
      when: { stage: [infant, child, teen] }
      event: "{Self.subject} was carried out of {origin} on the back of {self.their} {friend_elder} {friend}, nine nights over the hills. An officer named {foe} had been collecting the children of those who would not swear."
      roles:
        friend:
          tie: family
          description: "{Friend} still counts heads at every doorway, though there is only one to count."
        foe:
          description: "{Foe} has a list with one name not crossed off."
      fear: Being told to keep very quiet.
    - id: regiments_pet
      element: military_service
      tone: [heroic, cosy]
      when: { stage: [infant, child, teen] }
      event: "{Self.subject} was found in a ration crate after a battle, and has been brought up by the whole company, chiefly a cook named {friend}. A new inspector, {foe}, can find no such item in the regulations."
      roles:
        friend:
          tie: ally
          description: "{Friend} has cut down a uniform, and let it out twice."
        foe:
          description: "{Foe} has found a place in an orphanage, and honestly thinks it kinder."
      fear: Kit inspection.

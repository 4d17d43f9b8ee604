# The lines that carry a request's own words. {fact} follows a name or "I": "runs a flower shop".
characters:
  requests:
    introduction:
      - when: { titled: true }
        text: "{Self} lives in {home}."
      - when: { titled: false, placed: true }
        text: "{Self} is {a label}."
      - when: { titled: false, placed: false }
        text:
          - "{Self} is {a label} in {home}."
          - "{Self}, {a label}, lives in {home}."
          - "{Self} of {home} is {a label}."
          - "{Home} is home to {self}, {a label}."
          - In {home} lives {self}, {a label}.
    statement:
      - when: { aside: true }
        text: "{Fact}."
      - when: { aside: false, figure: [named, group, none] }
        text: "{Self.again} {fact}."
      - when: { figure: [kin, person], last: true }
        text: "{Self.again} {fact}, {other.full}."
      - when: { figure: [kin, person], last: false }
        text: "{Self.again} {fact}."
    note:
      - 'Ask anyone in {home} about {self.them}, and the answer is: "{matter}"'
    naming:
      - when: { figure: [kin, person], last: false }
        text: The {bond's} name is {other.full}.
      - when: { figure: group, sense: [hate, revenge] }
        text: Above all, that means {foe}.
      - when: { figure: group, sense: [hunted, debt, suffered] }
        text:
          - In {home}, that means {foe}, who acts for them.
          - Their agent in {home} is {foe}.
    bond:
      - when: { figure: kin }
        text: "{Other} is {self's} {bond}."
      - when: { figure: person }
        text: "{Other} is the {bond}."
      - when: { figure: named }
        text: "{Self} {fact}."
    toll:
      - The trouble has already cost the life of {self's} oldest friend.
      - "{Self's} cousin tried to put an end to it last winter, and was killed."
    fear: "{Matter}."
    secret: "{Self.subject} {fact}."
    formerly:
      - I was {a former} once. Some mornings I wake up and think I still am.
      - Yes, I was {a former}. No, I don't tell the stories.
      - You learn things as {a former}. Most of them are no use now.
      - People hear that I was {a former}, and they expect someone else.
    aloud:
      - when: { aside: true }
        text: ["{Fact}. You may as well have it from me.", "{Fact}. That is how things stand."]
      - when: { aside: false, sense: [revenge, search, want] }
        text:
          - I {fact}. Everything else can wait.
          - I {fact}. I have not given up yet.
          - I {fact}, and I am not going to be talked out of it.
          - I {fact}. If you can help, sit down.
      - when: { aside: false, sense: [hunted, debt] }
        text:
          - I {fact}. So if anyone asks, we never met.
          - I {fact}. Being near me may cost you something.
          - I {fact}, which is why I sit near the door.
      - when: { aside: false, sense: [guilt, loss] }
        text:
          - I {fact}. The days are all right. It's the evenings.
          - I {fact}. You don't have to say anything.
          - I {fact}. People tell me that it gets lighter.
      - when: { aside: false, sense: curse }
        text: ["I {fact}. It isn't catching.", "I {fact}. Whatever remedy you're about to suggest, I've tried it."]
      - when: { aside: false, sense: [secret, love] }
        text:
          - I {fact}. There. Now you can ruin me.
          - I {fact}. That goes no further than this room.
          - Is the door shut? I {fact}.
      - when: { aside: false, sense: [fear, dread] }
        text:
          - I {fact}. Laugh, and get it over with.
          - I {fact}. Everybody has something, and that's mine.
          - I {fact}. If it comes to that, you go first.
      - when: { aside: false, sense: hate }
        text: ["I {fact}, and I have my reasons.", "I {fact}. Ask me why when you have an afternoon free."]
      - when: { aside: false, sense: guard }
        text: ["I {fact}. Remember that, and we'll get along.", "I {fact}. Somebody has to."]
      - when: { aside: false, sense: work }
        text:
          - I {fact}. It's harder than people think, and I wouldn't trade it.
          - I {fact} these days. It suits me.
      - when: { aside: false, sense: [past, former, suffered] }
        text:
          ["I {fact}. It feels like someone else's life.", "I {fact}. Whatever else you've been told is decoration."]
      - when: { aside: false, sense: companion }
        text: ["I {fact}. We come as a pair.", "I {fact}. Better company than most."]
      - when: { aside: false, sense: [habit, detail, place, trade] }
        text:
          - I {fact}. You may as well know that now.
          - Yes, I {fact}. People do talk.
          - I {fact}. Anyone here will tell you so.
          - I {fact}, and I don't expect that to change.

characters:
  lines:
    # A child's role is a hope, and not a career.
    aspiration:
      - when: { stage: infant }
        text:
          - The family has already decided that {self.they} will be {a calling}.
      - when: { stage: [child, teen] }
        text:
          - "{Self.they} {self~intend} to be {a calling} one day, and {self~practice} when nobody is looking."
          - "{Self.they} {self~tell} everyone that {self.they} will grow up to be {a calling}."
    child_fear:
      - when: { stage: infant }
        text:
          - Loud voices.
          - Being put down.
      - when: { stage: child }
        text:
          - The landing, after the light is out.
          - Adults who stop talking when {self.they} {self~come} in.
          - Being sent away.
      - when: { stage: teen }
        text:
          - Crying in front of anyone.
          - Being a burden to {friend}.
          - Turning out like {foe}.
    child_goal:
      - when: { stage: infant }
        text:
          - Reach the thing on the table.
          - Get up the stairs.
          - Catch the cat.
      - when: { stage: [child, teen] }
        text:
          - Be allowed to keep a dog.
          - See {far}, even from a distance.
          - Be let in on one adult conversation.
          - Beat {friend} at cards, fairly.
    child_hook:
      - "{Friend} has to be away for three days, and asks the party to guard {self}, not trusting anyone in {home}."
      - A stranger has been sketching {self} from across the street, and {friend} wants to know for whom.
      - "{Notable.introduced} has offered to adopt {self}, and {friend} asks the party to find out why."
      - when: { stage: [child, teen] }
        text:
          - "{Self} saw who came out of {foe's} door last night, and no other adult will listen."
          - "{Self} knows a way into {foe's} cellar, and will show it only if allowed to come."
          - "{Self} has set out for {origin} alone, with a loaf and the wrong map."
    child_introduction:
      - "{Self}, aged {age}, is {a folk} from {household}. {Self.they} {self~live} in {home} and {self~be} known as the one who {pastime}."
      - In {home} lives {self}, {a folk} of {age} who {pastime}. {Self.they} {self~come} from {household}.
      - "{Self} is {a folk} of {age} who {pastime}. {Self.they} {self~live} in {home}, and {self~come} from {household}."
      - Born into {household}, {self} is now {age} and lives in {home}, {a folk} who {pastime}.
    child_return_hook:
      - Each time the party returns to {home}, {self} is taller and {foe} is a step closer.
      - "{Friend} and {self} keep moving to stay ahead of {foe}, and turn up in each new region."
    child_scruple:
      - when: { stage: infant }
        text:
          - "{Friend} is not always sure that this is fair to the child."
      - when: { stage: [child, teen] }
        text:
          - "{Foe} was once kind to {self.them}, and {self.they} {self~do} not know what to do about that."
          - "{Self.they} {self~have} lied to {friend} about it, and the lie gives {self.them} a stomachache."
    # A child's background is the household's.
    household:
      - when: { background: artisan }
        text: [a family of menders, a family with a small workshop]
      - when: { background: noble }
        text:
          - a titled family
          - an old and well-connected family
      - when: { background: scholar }
        text:
          - a family of teachers
      - when: { background: criminal }
        text:
          - a family of smugglers
      - when: { background: soldier }
        text:
          - a family of soldiers
          - an old army family
      - when: { background: merchant }
        text:
          - a family of shopkeepers
          - a family of traveling traders
      - when: { background: hermit }
        text:
          - a family that keeps to itself
          - a family of beacon keepers
      - when: { background: entertainer }
        text:
          - a family of acrobats
          - a family of touring actors
      - id: household_sailor
        when: { background: sailor }
        text:
          - a family of ship's pilots
      - when: { background: custom }
        text:
          - "{a background} family"
    pastime:
      - when: { stage: infant }
        text:
          - puts everything in {self.their} mouth
          - will sleep only while being carried
          - waves at all animals
          - drops things to see who picks them up
      - when: { stage: child }
        text:
          - keeps a beetle in a box
          - knows every gap in every fence
          - asks travelers what the worst thing they ever saw was
          - collects buttons and knows whose each one was
          - can whistle through a missing tooth
          - is building something under the stairs
          - draws maps of places that do not exist
          - feeds a stray that is not allowed indoors
      - when: { stage: teen }
        text:
          - has outgrown two coats this year
          - reads on the roof to get some peace
          - wins arguments and loses privileges
          - can imitate every adult on the street
          - is always hungry and usually late

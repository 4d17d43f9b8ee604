characters:
  wounds:
    - id: caul
      element: humble_origins
      tone: [grim, heroic]
      asserts: [robbed, shaken]
      crux: the caul
      event: "{Self} was born in a caul, and cannot drown while it is kept dry. {Ago} a ship's chandler, {foe}, stole it from the family Bible, and now hires it out to sailors by the voyage."
      foe: "{Foe} has had three boats lost, and one man from each walk home."
      secret: "{Self.subject} {self~wake} with a mouthful of seawater whenever it is at sea."
      fear: Baths.
    - id: milk_teeth
      element: humble_origins
      tone: grim
      asserts: [robbed, shaken]
      crux: the jar of teeth
      event: "{Self's} mother saved all her child's milk teeth in a jar. {Ago} a dentist named {foe} took it from the house sale, and whenever the jar is shaken {self.again} has to go and stand at the surgery door."
      foe: "{Foe} rattles something in a coat pocket on passing {self} in the street."
      secret: There are more teeth in the jar than {self.subject} ever lost.
      fear: The sound of dice in a cup.
    - id: last_recording
      element: tragic_loss
      tone: grim
      asserts: [robbed, shaken]
      crux: the cylinder
      event: "{Self's} sister spoke into a phonograph on her deathbed, and each playing had a little more on it. {Ago} a collector, {foe}, borrowed the cylinder and kept it."
      foe: "{Foe} plays it to guests after dinner."
      secret: The last thing that {self.subject} heard her say was "Who is that with you?"
      fear: That the wax will wear out in the middle of a sentence.
    - id: masters_book
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [robbed, shaken]
      crux: the black notebook
      event: "{Self} was apprenticed to a charmer, who kept a black notebook of everything that she had put down, and where. {Ago} a fellow pupil, {foe}, took it from her coffin, and has been going round letting them up."
      foe: "{Foe} charges each village to put the thing back."
      secret: "{Self.subject} had gone to the coffin for the same purpose, an hour too late."
      fear: Page forty.
    - id: own_death_mask
      element: magical_accident
      tone: [grim, wry]
      asserts: [robbed, shaken]
      crux: the death mask
      event: "{Ago} {self} was pronounced dead for most of a day, and a sculptor named {foe} took a death mask. {Foe} will not give it up, and it has gone on aging in a way that {self.again} has not."
      foe: "{Foe} keeps it in the window, and sends word when it looks ill."
      secret: "{Self.subject} {self~have} not needed a haircut since."
      fear: That it will be dropped.
    - id: grannys_teapot
      element: humble_origins
      tone: [cosy, wry]
      asserts: [robbed]
      crux: the teapot
      event: "{Self's} grandmother died, but stayed on in her teapot, and would rattle the lid to give advice. {Ago} a dealer named {foe} got it for a shilling from a lodger who had no right to sell."
      foe: "{Foe} has tied the lid down."
      secret: "{Self.subject} had put it in a cupboard that week, after an argument."
      fear: What she will have to say.
    - id: declared_mad
      element: noble_birth
      tone: grim
      background: noble
      asserts: [ousted, shaken]
      crux: the house
      event: "{Self} told a cousin, {foe}, in confidence, about the thing that walks the gallery. {Ago} {foe} had that taken down by two doctors, and got the house while {self.again} was in the asylum."
      foe: "{Foe} has shut up the gallery, and no longer sleeps."
      secret: It was never the house that it belonged to, and it has found {self.object} again.
      fear: Two doctors in one room.
    - id: the_light
      element: exile
      tone: [grim, heroic]
      asserts: [ousted, shaken]
      crux: the lighthouse
      event: "{Self's} family always put their lighthouse out for one hour on All Souls' Night, to let something go by. {Ago} an inspector named {foe} caught {self.again} at it, and took over the post."
      foe: "{Foe} keeps the light burning all year, and has begun to find weed on the gallery rail."
      secret: "{Self.subject} once looked out during the hour."
      fear: A clear night in November.
    - id: the_double
      element: magical_accident
      tone: grim
      asserts: [ousted, shaken]
      crux: the old shop
      event: "{Ago} {self} came home from a long fever to find {foe} behind the counter of the family shop, wearing the family's clothes and knowing all its jokes. The neighbors could not remember that it had ever been otherwise."
      foe: "{Foe} is always very kind, and offers {self} odd jobs."
      secret: "{Self.subject} cannot remember the jokes."
      fear: Being asked to prove who {self.they} {self~be}.
    - id: the_unplowed_corner
      element: humble_origins
      tone: [grim, heroic]
      asserts: [ousted, shaken]
      crux: the farm
      event: "{Self's} people left one corner of their farm unplowed for three hundred years. {Ago} a land agent, {foe}, had them evicted for bad husbandry, moved in, and sowed it with wheat."
      foe: "{Foe} sells the flour in town, and will not eat it."
      secret: "{Self.subject} left the corner's gate open on the way out."
      fear: Shop bread.
    - id: haunted_inn
      element: humble_origins
      tone: [cosy, wry]
      asserts: [ousted]
      crux: the inn
      event: "{Self} grew up in an inn whose ghost warmed the beds and found lost studs. {Ago} a brewery agent, {foe}, got the lease by a trick, and has been advertising the poor thing as a fiend."
      foe: "{Foe} has bought it chains."
      secret: It still comes to {self.their} window on its night off.
      fear: That it will start to enjoy the work.
    - id: opened_the_vault
      element: apprenticeship
      tone: grim
      asserts: [blamed, shaken]
      crux: the opening of the vault
      event: "{Self} was a sexton's apprentice in {origin}, and had charge of the keys. {Ago} an antiquary, {foe}, borrowed one and opened a vault that had been chained from outside, and four households sickened. The key was found back on its nail."
      foe: "{Foe} published a paper on the inscriptions, omitting the warning."
      secret: "{Self.subject} took half a crown for the key."
      fear: A cough in the next room.
    - id: sentry
      element: military_service
      tone: grim
      background: soldier
      asserts: [blamed, shaken]
      crux: the loss of the outpost
      event: "{Self} was on sentry duty when the dead of the last battle came up to the wire and gave the password. An officer, {foe}, ordered the gate opened, and later swore that {self.again} had done it."
      foe: "{Foe} wears a medal for being the other survivor."
      secret: "{Self.subject} had told the password to a dying friend, to comfort him."
      fear: Being greeted by name in the dark.
    - id: broken_circle
      element: magical_accident
      tone: [grim, wry]
      asserts: [blamed, shaken]
      crux: the medium's death
      event: "{Ago} {self} attended a séance where everyone was told not to let go of hands. A magistrate, {foe}, let go to scratch, and what happened to the medium was blamed on the sitter with the least influence."
      foe: "{Foe} presided at the inquest."
      secret: Something took {self.their} free hand, and has not altogether let go.
      fear: Handshakes.
    - id: witch_mark
      element: exile
      tone: grim
      asserts: [blamed, shaken]
      crux: the outbreak
      event: "{Ago} the cattle of {origin} began to calve things with hands. A vet named {foe}, who had been trying out a serum, remarked that {self} had been seen looking over gates. The village burned {self.their} door that night."
      foe: "{Foe} has moved on to a practice in children's ailments."
      secret: One of the calves followed {self.object}, and {self.they} could not bring {self.themself} to kill it.
      fear: A crowd with nothing to say.
    - id: wrong_signal
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [blamed, shaken]
      crux: the railway accident
      event: "{Self} was a signal box learner on the night that a train with no number asked for the line. The signaler, {foe}, gave it the road, the express went into it, and the inquiry found only one wreck and blamed the learner."
      foe: "{Foe} has been promoted to a box where it never comes."
      secret: "{Self.subject} saw the passengers, and knew two."
      fear: A bell that rings four and then one.
    - id: buried_alive
      element: tragic_loss
      tone: grim
      asserts: [bereaved, shaken]
      crux: "{self.their} brother"
      event: "{Self's} brother was subject to trances, and carried a card saying so. {Ago} a doctor named {foe}, who had a train to catch, certified him dead. The grave was opened a month later for another reason."
      foe: "{Foe} now gives lectures on the signs of death."
      secret: "{Self.subject} heard something at the funeral, and did not like to make a fuss."
      fear: Sleeping deeply.
    - id: lot_fell
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [bereaved, shaken]
      crux: "{self.their} sister"
      event: In {origin} somebody is sent down to the sands each year, and the fish come in. {Ago} {self's} name was drawn, and the elder who read the slip, {foe}, called out {self.their} sister's instead.
      foe: "{Foe} says that it was done as a kindness."
      secret: "{Self.subject} saw the slip, and said nothing."
      fear: A good catch.
    - id: mesmerized
      element: tragic_loss
      tone: grim
      asserts: [bereaved, shaken]
      crux: "{self.their} mother"
      event: "{Ago} a mesmerist named {foe} put {self's} mother into a trance on her deathbed, to see what would happen. She died on time, and went on asking to be woken for seven months."
      foe: "{Foe} has kept the notes, and hopes for another opportunity."
      secret: "{Self.subject} gave consent, to have her a little longer."
      fear: Being told to relax.
    - id: cut_rope
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [bereaved, shaken]
      crux: "{self.their} closest friend"
      event: "{Self} served in a tunneling company that broke into a gallery dug by neither army. An officer, {foe}, blew the roof while {self's} closest friend was still on the far side, calling out that it was quite all right."
      foe: "{Foe} lives on a top floor."
      secret: The friend had been dead for an hour when the calling began.
      fear: Cellars.
    - id: nursery_fire
      element: noble_birth
      tone: grim
      background: noble
      asserts: [bereaved, shaken]
      crux: "{self.their} twin"
      event: "{Self} was born one of twins, in a family that has always owed one child to the east wing. A guardian, {foe}, made the choice when they were nine, by tossing a coin."
      foe: "{Foe} still has the coin, and offers to show that it is fair."
      secret: They had changed clothes that day, for a game.
      fear: Being called by the right name.
    - id: kept_as_medium
      element: humble_origins
      tone: [grim, heroic]
      asserts: [parted, shaken]
      crux: "{self.their} niece"
      event: "{Self's} niece began talking in dead people's voices at six. {Ago} a promoter, {foe}, had her made a ward, and now shows her twice nightly. In the middle of other people's messages she asks to come home."
      foe: "{Foe} keeps her hungry, since it improves reception."
      secret: "{Self.subject} took her to the first sitting, to hear one voice again."
      fear: The night when she does not ask.
    - id: private_patient
      element: noble_birth
      tone: grim
      background: noble
      asserts: [parted, shaken]
      crux: "{self.their} mother"
      event: "{Self's} mother said at dinner that the man at the head of the table was not her husband. She has been in the private asylum of {foe} ever since, and sends out sane, patient letters in the laundry."
      foe: "{Foe} is paid quarterly, by the man at the head of the table."
      secret: "{Self.subject} had noticed too."
      fear: Saying something true at dinner.
    - id: the_brethren
      element: divine_calling
      tone: [grim, heroic]
      asserts: [parted, shaken]
      crux: "{self.their} son"
      event: "{Self} spent years in a sect that sits in the dark and waits to be touched. {Ago} {self.again} walked out, but the elder, {foe}, kept back {self.their} son, who has been touched twice and wants to leave."
      foe: "{Foe} writes monthly to report how the boy is changing."
      secret: "{Self.subject} {self~miss} it."
      fear: A hand on the back of the neck.
    - id: sea_wife
      element: humble_origins
      tone: [grim, heroic]
      asserts: [parted, shaken]
      crux: "{self.their} cousin"
      event: "{Self's} cousin came out of the sea as a girl, and was meant to go back at twenty. A fish merchant, {foe}, has locked up her skin and keeps her as a servant, three miles inland."
      foe: "{Foe} has had her window bricked up on the seaward side."
      secret: "{Self.subject} told {foe} where the skin was, not wanting her to go."
      fear: The sound of dry coughing.
    - id: anatomy_exhibit
      element: apprenticeship
      tone: grim
      asserts: [parted, shaken]
      crux: "{self.their} old teacher"
      event: '{Self''s} old teacher left his body to a professor, {foe}, who has kept the head going with a pump. {Self.again} was let in to see it {ago}, and it mouthed "enough".'
      foe: "{Foe} consults it on difficult cases."
      secret: "{Self.subject} built the pump."
      fear: Outliving {self.their} own body.
    - id: room_not_there
      element: humble_origins
      tone: grim
      asserts: [missing, shaken]
      crux: "{self.their} mother"
      event: "{Ago} {self} left {self.their} mother resting in a hotel room and went out for medicine. An hour later the corridor was one door shorter, and the manager, {foe}, said that {self.again} had arrived alone."
      foe: "{Foe} has had that stretch of wall repapered four times."
      secret: "{Self.subject} stopped on the way for a cup of tea."
      fear: Leaving anyone in a room.
    - id: expedition_brother
      element: noble_birth
      tone: [grim, heroic]
      background: noble
      asserts: [missing, shaken]
      crux: "{self.their} brother"
      event: "{Self's} brother went south with an expedition led by {foe}, who came back alone and reported a crevasse. {Foe} has since been overheard using the brother's pet name for the dog."
      foe: "{Foe} has grown two inches, and now parts the hair on the other side."
      secret: "{Self.subject} {self~find} {foe} easy to talk to, and {self~hate} it."
      fear: Being hugged in a familiar way.
    - id: hide_and_seek
      element: humble_origins
      tone: grim
      asserts: [missing, shaken]
      crux: "{self.their} little sister"
      event: When {self} was ten, a game of hide-and-seek at the big house ended with {self.their} little sister unfound. The child of the house, {foe}, had shown her a very good place, and has never said where.
      foe: "{Foe} still smiles when asked, and says that it would spoil the game."
      secret: "{Self.subject} never called out that the game was over."
      fear: A giggle in an empty room.
    - id: night_school
      element: apprenticeship
      tone: grim
      asserts: [missing, shaken]
      crux: "{self.their} fellow pupil"
      event: '{Self} and a fellow pupil studied geometry under {foe}, who set them a figure with too many corners. {Ago} the other pupil finished first, said "Oh, I see," and was not in the room.'
      foe: "{Foe} gave the work full marks."
      secret: "{Self.subject} {self~be} two lines from the end of the same proof."
      fear: Understanding it by accident.
    - id: stretcher
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [missing, shaken]
      crux: "{self.their} sergeant"
      event: "{Self} carried a lightly wounded sergeant to a hospital tent that nobody else remembers. The surgeon there, {foe}, signed for him, and denies it, though {self.again} has the receipt."
      foe: "{Foe} has a servant who stands very like a sergeant."
      secret: "{Self.subject} got a shilling for each man brought to that tent."
      fear: Clean white canvas.
    - id: borrowed_years
      element: magical_accident
      tone: grim
      asserts: [indebted]
      crux: the family house
      event: "{Self} was dying {ago}, and a chemist named {foe} supplied a bottle that put it off. It has to be taken monthly, the price doubles each year, and the family house is pledged for the arrears."
      foe: "{Foe} is always sympathetic, and sometimes out of stock."
      secret: "{Self.subject} {self~know} what it is made from."
      fear: Early closing day.
    - id: own_body
      element: humble_origins
      tone: [grim, wry]
      asserts: [indebted]
      crux: the burial plot
      event: "{Ago} {self} raised money by selling {self.their} body in advance to an anatomist, {foe}, who also holds the burial plot as security. Buying it back is now past hope, and {foe} has started sending round oysters and unsafe ladders."
      foe: "{Foe} asks after {self's} health with real interest."
      secret: "{Self.subject} also sold it to a second anatomist."
      fear: Being looked at appreciatively.
    - id: seance_fees
      element: tragic_loss
      tone: grim
      asserts: [indebted]
      crux: the family grave
      event: After a death in the family, {self} paid a medium named {foe} for one sitting a week, and then borrowed to pay. The family grave is the security, with everyone in it.
      foe: "{Foe} mentions that the departed has been asking why {self} has not come."
      secret: "{Self.subject} saw the wires long ago, but the voice also comes when {foe} is not speaking."
      fear: A week with no message.
    - id: tithe
      element: noble_birth
      tone: grim
      background: noble
      asserts: [indebted]
      crux: the family chapel
      event: "{Self} inherited a title, and a debt to a quiet person named {foe}, who appears in the accounts under that name for two centuries. The family chapel is pledged, and {foe} wants only what is under it."
      foe: "{Foe} calls on quarter days, and never takes a chair."
      secret: There is another way to pay, and {self.subject} {self~have} a godchild.
      fear: Quarter day.
    - id: said_come_in
      element: humble_origins
      tone: grim
      asserts: [guilty, shaken]
      crux: the visitation
      event: '{Ago}, on a bad night in {origin}, {self} heard a knock and called "Come in" without looking. It went on to eleven other houses. Only a neighbor, {foe}, knows which door it was first let in by.'
      foe: "{Foe} lost nobody, and drops in whenever short of money."
      secret: It thanked {self.object}, and has promised to spare {self.object} always.
      fear: A knock during supper.
    - id: translated
      element: apprenticeship
      tone: grim
      asserts: [guilty, shaken]
      crux: the reading
      event: "{Self} was a promising student, and made the first good translation of a certain tablet. A tutor, {foe}, suggested reading it aloud to the class. Six of them have not spoken since, and the college blamed the gas."
      foe: "{Foe} wore earplugs that day."
      secret: "{Self.subject} {self~be} still proud of the translation."
      fear: Talking in {self.their} sleep.
    - id: skipped_the_bell
      element: divine_calling
      tone: [grim, heroic]
      asserts: [guilty, shaken]
      crux: the missed curfew
      event: "{Self} was trusted to ring the curfew at {origin}, which keeps the churchyard in. {Ago} {self.again} missed one night for a dance, and five families had callers. The verger, {foe}, wrote it up as rung."
      foe: "{Foe} has kept the real page."
      secret: It was the best night of {self.their} life.
      fear: Dance music.
    - id: sold_the_water
      element: humble_origins
      tone: grim
      asserts: [guilty, shaken]
      crux: the poisoning
      event: "{Ago} {self} found a sweet spring in {origin}, and sold the water all one summer before tracing it to its source. Those who drank it are still changing. The bottler, {foe}, went up there too."
      foe: "{Foe} has kept a crate, as evidence or as stock."
      secret: "{Self.subject} went on selling it for a week after."
      fear: Being greeted by an old customer.
    - id: wished
      element: magical_accident
      tone: [grim, wry]
      asserts: [guilty, shaken]
      crux: the train wreck
      event: "{Ago} {self} bought a dried paw from a dealer named {foe}, and wished, as a joke, for a seat on the morning train. There has been plenty of room on it since the accident."
      foe: "{Foe} reads out the list of passengers whenever they meet."
      secret: There are two wishes left.
      fear: Thinking aloud.
    - id: boat_full
      element: military_service
      tone: grim
      background: soldier
      asserts: [guilty, shaken]
      crux: the drowning
      event: "{Self} was at the tiller of a troopship's lifeboat, and steered away from the men in the water with room for nine more. They have been coming ashore one at a time ever since, asking the way. The other oar was {foe's}."
      foe: "{Foe} gives them directions."
      secret: "{Self.subject} {self~have} moved inland four times."
      fear: Wet footprints on a dry road.

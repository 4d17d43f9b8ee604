# Every line is about the game's world. None may read as a claim about a real people.
# Each says "name" before "it", which could point at anything in the line before.
names:
  lines:
    person_custom:
      - id: person_custom_any
        tags: [names_lore]
        text:
          - Two living relatives never share the name, so it passes on only after a funeral.
          - "The name fell out of favor after {event} and is only now coming back."
          - Shortening the name without being invited to is a small insult.
          - The oldest living bearer of the name is invited whenever it is given, and expects a good seat.
          - Giving the name to a dog or a goat is a known way to start a feud.
          - The full name is saved for weddings and scoldings.
          - Couples have broken off engagements over which side may use the name.
          - A child who recovers from a long illness is sometimes given this name in place of the old one.
          - Comic plays give the name to the character who turns out to be right.
          - "Rich and poor in {town} both use the name, which is true of few others."
          - Mourners avoid the name for a year after a bearer dies, and say "our friend" instead.
          - Teachers claim that they can pick out a child of this name on the first day.
          - The name travels down the mother's side, whatever the father's people think.
          - A spoon or a ring is handed down with the name, from one bearer to the next.
          - A promise made under the full name cannot be taken back.
          - "The name was briefly outlawed after {event}, which made it popular."
          - Matchmakers think the name a good sign, and mention it early.
          - The child is not called by the name until the first tooth has come through.
          - Whoever first calls the child by the name becomes a sort of relative.
          - Sweethearts are allowed a version of the name that no one else may use.
          - The name is shouted three times from the doorway, so that the whole street is a witness.
          - There is a dance step of the same name, and bearers are expected to lead it.
          - Losing a wager sworn on the name means going nameless for a day.
          - Older brothers and sisters are consulted about this name, and may turn it down once.
          - All who bear the name share a feast day, and quarrel over who should host.
          - In a feud, calling an enemy by the full name is an offer to talk.
          - A famous miser had the name, and those who share it are expected to be generous to make up for him.
          - "In {town} the name belongs to the very old and the very young, and no one between."
          - The name usually skips a generation.
          - Outsiders always mispronounce the name, which is how locals spot them.
          - Two strangers who find that they share the name owe each other a meal.
          - "Among members of {faction} the name is thought lucky."
          - Large families save the name for the child who seems to need it most.
          - The name sounds old-fashioned to anyone under forty.
          - A well-known lullaby rhymes on the name, and every bearer is tired of the tune.
          - "The name appears eleven times on the memorial to {calamity}."
          - An aunt or uncle must propose the name, since parents who do so are thought boastful.
          - Twins are never given the name, in case the luck is halved.
          - A bearer who disgraces the name can be asked by the others to use another.
          - The name is whispered to the newborn before anyone else may hear it.
          - The spelling of the name varies from street to street, and each family is sure of its own.
          - Children who have the name are teased whenever they fail to live up to it.
          - "The name became fashionable when {notable} gave it to a godchild."
          - Friends shorten the name, so hearing all of it means trouble.
          - People who marry into the family are tested on how well they say the name.
      - id: person_custom_low
        tags: [names_lore]
        when: { status: low }
        weight: 2
        text:
          - Among laborers the name is more often shouted than written.
          - Poor families like the name because it costs nothing to promise.
          - Servants who have the name are often renamed by their employers.
          - Those who rise in the world tend to trade the name for something longer.
          - The name fills whole pages of the debtors' register.
      - id: person_custom_medium
        tags: [names_lore]
        when: { status: medium }
        text:
          - The name is common among shopkeepers, who think that it looks good over a door.
          - Skilled trades hand the name down along with the tools.
          - The name suggests a family that pays its bills and wants that known.
          - Clerks and junior officers often have the name.
      - id: person_custom_high
        tags: [names_lore]
        when: { status: high }
        weight: 2
        text:
          - Heralds charge by the syllable to announce the name, and take their time.
          - The name comes with a pew, a pension and a long-running lawsuit.
          - Tutors are dismissed for shortening the name.
          - A tenant who wants a lease renewed will name a baby this, and send word to the hall.
          - The name is embroidered on linen that has outlasted six of its bearers.
          - Families that have bought their rank choose the name in order to seem older.
          - A bearer who marries beneath the family is asked to spell the name differently.
          - Servants never say the name, and know it only from the silver.
          - Landed families reserve the name for the child who will inherit.
          - A commoner who used the name would be thought to be making a claim.
          - "The name opens doors in {town} that money does not."
          - Three great houses each insist that they had the name first.
          - Marriage contracts often reserve the name for the first child.
      - id: person_custom_royal
        tags: [names_lore]
        when: { status: royal }
        weight: 2
        text:
          - Only the ruling line may use the name, and only for one person at a time.
          - The name is taken on accession, and the childhood one is never spoken again.
          - Subjects who already have the name must change it when its bearer takes the throne.
          - Pretenders always adopt the name first.
          - Laws are dated by the reigns of those who bore the name.
      - id: person_custom_low_medium
        tags: [names_lore]
        when: { status: [low, medium] }
        text:
          - Foundlings are sometimes given the name by whoever takes them in.
          - Emigrants tend to drop the name, and their grandchildren to take it up again.
          - Some take the name as adults, to mark a recovery or a pardon.
          - "So many children received the name after {event} that most go by a nickname."
          - "Any market day in {town} turns up half a dozen people who answer to the name."
          - Recruiters hear the name so often that they number the people who give it.
          - Guests who would rather not be traced often sign the register with this name.
          - Lodgers with this name are said to be quiet and late with the rent.
    lineage_custom:
      - id: lineage_custom_any
        tags: [names_lore]
        text:
          - The second name changes with each generation, so kinship has to be recited.
          - Those who knew the parent will expect the same virtues, and watch for the same faults.
          - A parent's friends owe a night's lodging to anyone who carries their name this way.
          - In a small place the second name is enough to say which door to knock on.
          - Clerks from abroad mistake the second name for a surname, and lose whole families in their files.
          - An insult to the second name is taken far more seriously than one to the first.
          - Once the parent has died, the second name is spoken a little more slowly.
          - The second name is kept on marrying, since a wedding does not change one's parents.
          - Heirs must give both names aloud at the graveside before they can inherit.
          - Leaving off the parent's name amounts to announcing a quarrel.
          - The parent who is named answers for the bearer's debts until the bearer marries.
          - Away from home, the parent's name is given first, in case it is owed a favor.
          - A fostered child may take the foster parent's name in place of the birth parent's.
          - Reciting the line back through seven parents is proof of identity in any court.
          - Someone who outdoes the parent may drop the second name, though few dare.
          - The second name is used in court and in quarrels, and seldom anywhere else.

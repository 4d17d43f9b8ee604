names:
  lines:
    real_name_origin:
      - The name was first given to an elder child who did not live, and the stone was never altered.
      - The name was already written in the family Bible, in a hand that nobody knew.
      - The midwife chose the name, because the mother would not look.
      - The name was spelled out on a planchette three months before the birth.
      - It was the name of a lodger who left the family his savings and a locked trunk.
      - The name was taken from the nearest headstone, as is usual with foundlings in {town}.
      - The parents had settled on another name, but this is what the curate said at the font.
      - The name was a condition in a great-aunt's will.
      - The name was stitched on a shawl that came ashore the week of the christening.
      - Every second child in the family is given the name, and has been since {calamity}.
      - The name was the last word that a grandfather said, and was taken for a request.
      - The workhouse at {town} names its infants from a list, and this came next.
      - The name honors a neighbor who went back into the house during {calamity}.
      - The mother heard the name called across the fields all through her last month, and gave in.
      - The name belonged to a godparent, who stood well back from the font.
      - The name was chosen in a hurry, and given with water from a teacup.
      - The name was picked with a pin from the shipping news.
      - The father had the name from a friend in the army, whom the regiment has no record of.
      - It is the one name that the child would stop crying for.
      - The family had used up its own names on the churchyard, and borrowed this from the doctor's.
      - The name was on the doorplate of the house where the parents first took rooms.
      - Six children born in {town} that winter were given the name, by parents who had not conferred.
      - The name comes from a hymn writer whom the mother admired and the father could not abide.
      - The name was meant for a twin, and there was some confusion about which had survived.
    person_custom:
      - The family never calls it from a doorway after dark, in case something else comes in.
      - At sea it is not spoken, and a nickname does instead.
      - It was kept from the neighbors until the christening was safely over.
      - It is told to the bees each spring, with the rest of the household's.
      - In {town} it is bad manners to say it three times in one conversation.
      - Relatives write it with one letter wrong, and say that this is safer.
      - It is already cut on the family stone, with a space after it.
      - A child of that name is taught to wait for the second call before answering.
      - It is sewn into every garment, so that the sea can be made to give an account.
      - It is chalked on the cellar door each New Year, and the family notes how long it lasts.
      - Old people in {town} ask "Which one?" on hearing it, though only one is living.
      - It is left off the list when the parish prays for the sick.
      - Letters to the house carry only the initial.
      - Two people of that name will not sleep under one roof.
      - The sexton at {town} rings one extra stroke for anyone who bore it.
      - It is never used for a boat, a doll or a dog.
      - Mediums in {town} avoid asking for it, since too many answer.
      - Mothers shorten it indoors and use the whole of it near water.
      - It is read out on All Souls' Night whether the bearer is dead or not, to save trouble later.
      - Anyone who dreams it is expected to call at the house and say so.
      - It went out of fashion after {calamity}, when it was so often in the newspaper.
      - A spoon engraved with it is laid at table whenever the bearer is away from home.
      - The bearer signs it quickly, and blots it at once.
      - It is whispered to each new baby in the family, so that the baby will know whom to go to.
      - Nurses at the county asylum give it to any patient who arrives without one.
      - It appears in a skipping rhyme in {town}, in the verse where the rope stops.
      - {
          when: { status: [high, royal] },
          text:
            [
              The servants use the title and have been asked to forget the rest.,
              "It is on four portraits in the long gallery, all of which might be of one sitter.",
            ],
        }
    lineage_custom:
      - The parent's name is carried so that the dead will know whose child it is.
    person_hook:
      - unless: { role: antagonist }
        text:
          - "{name} has been sent a bill for {bearer.their} own funeral, marked paid."
          - "{name} was the only passenger to get off the night train at {home}. Eleven got on."
          - "{name} has begun finding the other side of the bed warm."
          - "A patient at the asylum near {elsewhere} has been answering to {name} for nine years, and knows the family well."
          - "{name} appears in a school photograph taken at {elsewhere} twenty years before {bearer.they} {bearer~were} born."
          - "{name} has inherited a house in {elsewhere}, on condition that the nursery fire is never let out."
          - "{name} came back from {calamity} left-handed."
          - "The dog that {name} raised from a pup now waits at the gate for {bearer.them} while {bearer.they} {bearer~be} indoors."
          - "{name} keeps a diary, and has lately found it written up to Friday."
          - "A medium in {elsewhere} has been passing on messages from {name}, who is alive and would like it to stop."
          - "{name} wakes each morning with clean feet, and did not go to bed with them."
          - "{notable} has offered {name} a year's wages to sleep one night in a certain room and say nothing about it."
          - "{name} was under the ice for forty minutes as a child, and has been asked to come back and finish."
          - "{name} has received a wedding invitation from a village that was flooded for a reservoir."
          - "The census lists five people at the house of {name}, who lives alone and filled in the form {bearer.themself}."
          - "{name} identified a brother's body in March, and has had two postcards from him since."
          - "Every clock that {name} winds loses the same eleven minutes, at the same hour of the night."
          - "{name} has been chosen to carry the last sheaf at {home} this year, and the neighbors have started being kind."
          - "{name} can hum the rest of a tune that was found last month on a tablet in a barrow."
          - "A child in {home} has stopped {name} in the street to apologize for what will happen."
          - "{name} has measured the upstairs passage three times, and it is gaining."
          - "{name} holds the only key to a ward that, according to {faction}, was never built."
          - "The tide has left a boot on the step of {name} every night this week. They are all the same size."
          - "{name} sat up with a corpse for a shilling, and was told something in confidence."
          - "{name} has had a tooth drawn, and the dentist has asked to show it to a colleague at the museum."
          - "Someone has been tending a grave for {name} at {elsewhere}, and has just had it dug."
          - "{name} hears the family say good night each evening, and lately counts one voice too many."
          - "{name} took down a dying man's statement in shorthand, and the notes run on for a page after he died."
          - "The well at the house of {name} has begun returning things that were dropped in other wells."
          - "{name} is the last of six who opened a barrow together, and the other five went in alphabetical order."
          - "{name} has been asked by {notable} to stop standing in the garden at night. {bearer.They} {bearer~have} never been there."
          - "{name} has a mother in the asylum, who is perfectly sensible except that she asks where the real one is."
          - "A parcel of baby clothes has reached {name}, who is expecting nobody. They have too many sleeves."
          - "{name} swore to a friend that whichever died first would send word. The friend has, and is still alive."
          - "The swallows have nested on every house in {home} except that of {name}."
          - "{name} has been paid a small pension by {faction} since birth, and has just been told what for."
      - when: { role: antagonist }
        text:
          - "{name} has been widowed four times, and still orders dinner for five."
          - "{name} runs a home for incurables at {elsewhere}, from which no death has been reported in thirty years."
          - "{name} pays the debts of young people with no relations, and asks only for a lock of hair."
          - "{name} has bought every house in {home} that has a well."
          - "{name} signed the death certificates after {calamity}, some of them the day before."
          - "{name} gives a supper for the poor each winter, and has them weighed at the door."
          - "{name} has the same handwriting as the last three owners of the house."
          - "{name} can put any mourner in touch with the dead, and makes sure of a supply of both."
          - "{name} came back alone from an expedition of nine, and a little heavier."
          - "{name} takes in lodgers of one height only."
          - "{name} has had the bell at {home} taken down, and will not say who complained."
          - "{name} teaches the Sunday school a catechism that the bishop has never seen."
          - "{name} keeps a list of everyone in {home} who would not be missed, and it is kindly meant."
          - "{name} has promised {faction} a good harvest, and has been asking the ages of their children."
          - "{notable} has not been seen to blink since becoming a patient of {name}."
          - "{name} attends every funeral in {home}, and is seen to take notes on the soil."

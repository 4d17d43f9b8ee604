names:
  lines:
    thing_custom:
      - id: thing_custom_organization
        tags: [names_lore]
        when: { family: organization }
        text:
          - Meetings begin by reading out the names of those who sent no excuse.
          - "The {noun} has its own word for outsiders, which is not quite an insult."
          - "Nobody is promoted within the {noun} until they have trained a replacement."
          - Its members can be picked out at funerals by where they choose to stand.
          - A rival's portrait is kept in the washroom, and replaced when it wears out.
          - Members knock twice, wait, and knock once more, even at their own front doors.
          - "The {noun} pays for one stranger's funeral each year, and sends everyone."
          - Anyone expelled has their cup broken and the pieces sent to their mother.
          - Its yearly dinner begins with a toast to an enemy who has been dead for a century.
          - The youngest member speaks first in any debate, so as not to be swayed.
          - "Landlords in {town} ask a double deposit on hearing the name."
          - "The {noun} counts its years from {event}, and dates its letters accordingly."
          - A member's widow or widower keeps the vote, and is courted for it.
          - "Nobody in the {noun} will sit with their back to a member of {faction}."
          - Its accounts are read aloud once a year, to an audience that brings cushions.
          - "Quarrels within the {noun} must be settled before the next meal is served."
          - Members who meet in prison share everything, whatever their rank outside.
          - "The head of the {noun} serves the others at table on one night of the year."
          - "Comedians in {town} can get a laugh just by imitating the way its members walk."
          - Its password has not changed in sixty years, and is known to every child in the street.
          - "A favor done for the {noun} is written down, and repaid at an inconvenient time."
          - "Judges who have relatives in the {noun} must declare it, which takes up most of a morning."
          - Those who leave on good terms are given a key that no longer fits anything.
          - "The {noun} took no side during {calamity}, and has been apologizing or boasting ever since."
          - Members leave the last mouthful of every meal, for those who are away on its business.
          - Its oldest rule forbids something that nobody now knows how to do.
          - "New members are sent across {town} on a pointless errand, and judged by how they take it."
          - A portrait of its worst leader hangs in the best room, as a warning.
          - Its members are buried facing the place where it was founded.
          - "Letters from the {noun} are signed with the name alone, never by a person."
          - Rivals shorten the name in a way that has started fights.
          - A seat is kept empty at its table for a founder who walked out.
          - The name is tattooed where a sleeve will cover it.
          - "Parents in {town} use the name as a threat or an ambition, depending on the street."
          - "The {noun} keeps a list of everyone who has mocked the name, and is in no hurry."
          - New members pay for the first round and the last funeral.
          - Its colors may not be worn to weddings.
          - "The present name dates from a quarrel after {event}."
          - Former members may not speak the name for a year.
          - "The name is left out of polite conversation in {town}."
          - Two members who meet as strangers each say half of the name.
          - A vote to change the name is held every year, and lost.
          - Members have the name cut on their graves, above their own.
          - "Saying that you have a cousin in the {noun} is the usual way to end an argument."
          - Members never use the full name among themselves.
          - Using the name without leave earns one warning.
          - "A splinter group in {town} claims the same name."
      - id: thing_custom_guild
        tags: [names_lore]
        when: { category: guild }
        text:
          - A master's tools are auctioned at the funeral, and only apprentices may bid.
          - Bad work is nailed up outside the hall with the maker's name beneath it.
          - "The guild fixes the length of the lunch hour for half of {town}."
          - Work that bears its mark cannot be challenged in court.
          - Apprentices may not say the name as their own for seven years.
          - "The {noun} buries its members and pensions their families."
      - id: thing_custom_order
        tags: [names_lore]
        when: { category: order }
        text:
          - Members sleep with their boots on during the week of the founder's death.
          - The vow is renewed each year, and anyone may walk out unquestioned on that day.
          - Members give up their family names and sign with this one.
          - The name is the first word of the vow and the last.
          - Anyone who asks for shelter in its name must be given a night.
      - id: thing_custom_cult
        tags: [names_lore]
        when: { category: cult }
        text:
          - Converts hand over their mirrors on joining.
          - Members greet each other by asking whether it is time yet.
          - Initiates learn that the name has a second meaning, and later a third.
          - In public its members call it a burial club.
          - The name is never written whole.
      - id: thing_custom_company
        tags: [names_lore]
        when: { category: company }
        text:
          - Its contracts are famous for a ninth clause, which clients are advised to read twice.
          - Wages are paid to the dead until the end of the job.
          - The name has been sold twice, along with the debts.
          - Its name on a contract has ended some disputes before they began.
          - "Former members get credit in {town} on the strength of the name."
      - id: thing_custom_gang
        tags: [names_lore]
        when: { category: gang }
        text:
          - Nobody is robbed on the street where the gang's first boss was born.
          - Members send a coin back to each victim, for the fare home.
          - The name was an insult from a judge, and they kept it.
          - Shops that have paid display the gang's mark by the door.
          - "Children in {town} claim to belong, until a real member hears."
      - id: thing_custom_noble_house
        tags: [names_lore]
        when: { category: noble_house }
        text:
          - Its children are sent to work in a stranger's kitchen for a year, under another name.
          - The family has not worn green since a wedding that nobody will describe.
          - Those who marry in take the name, whatever their rank.
          - Younger branches must spell the name differently.
          - The name is worth more than the estates, and has been borrowed against.

characters:
  lines:
    # What they used to do, worded to follow "spent six years".
    usual_past:
      - id: usual_past_noble
        when: { background: noble }
        text:
          - being paraded before eligible heirs
          - text: serving as companion to a titled uncle
            bystander: true
          - running up debts under a good name
          - carrying messages between great houses
          - living as a well-fed hostage in a rival house
          - defending a title in the courts
          - hosting dinners for a great house
      - id: usual_past_peasant
        when: { background: peasant }
        text:
          - keeping goats on bad land
          - picking stones out of a rented field
          - milking forty head twice a day
          - tending pigs on a tenant farm
      - id: usual_past_scholar
        when: { background: scholar }
        text:
          - indexing a dead professor's notes
          - translating tax records from a dead language
          - lecturing to a nearly empty hall
          - writing the first third of a history
          - marking examinations in law
          - compiling a dictionary as far as the fourth letter
          - disputing one footnote with a foreign academy
      - id: usual_past_criminal
        when: { background: criminal }
        text:
          - keeping lookout for housebreakers
          - forging travel papers
          - collecting for a loan shark
          - passing as a series of long-lost heirs
          - driving for a gang of robbers
          - keeping the books for a gambling den
      - id: usual_past_soldier
        when: { background: soldier }
        text:
          - garrisoning a fort that nobody attacked
          - counting blankets for a quartermaster
          - scouting ahead of an infantry column
          - shouting at recruits
          - standing sentry on a frontier
          - carrying stretchers for a regiment
          - building bridges for an army and burning them afterward
          - guarding an army's pay chest
      - when: { background: merchant }
        text:
          - keeping the ledgers of a shipping house
          - running a shop that never quite paid
          - insuring other people's cargoes
          - haggling on commission
          - supplying boots to both sides of a border
          - chasing a trading firm's bad debts
          - dealing in secondhand furniture
      - id: usual_past_hermit
        when: { background: hermit }
        text:
          - keeping a vow of silence
          - copying one book over and over in a cell
          - minding an abandoned mine alone
          - living with no company but a goat
          - meditating in a dry cistern
      - id: usual_past_entertainer
        when: { background: entertainer }
        text:
          - acting in a touring company
          - prompting drunken actors
          - telling fortunes in a borrowed accent
          - playing the villain in a wrestling troupe
          - drumming for a dance hall
          - clowning at rich children's parties
          - eating fire for tips
      - id: usual_past_artisan
        when: { background: artisan }
        text: [repairing clocks, throwing pots]
      - id: usual_past_sailor
        when: { background: sailor }
        text:
          - working the pumps of a ship that should have been scrapped
          - sailing under four different flags
          - serving as mate to a captain who never left the cabin
      - when: { background: custom }
        text:
          - living as {a background}

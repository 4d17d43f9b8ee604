quests:
  terms:
    watch: watch
  jobs:
    quest_giver:
      - cooper
      - chandler
      - weaver
      - baker
      - carter
      - potter
      - tanner
      - glazier
      - beekeeper
      - saddler
      - dyer
      - mason
      - schoolteacher
      - fishmonger
      - thatcher
      - cobbler
      - brewer
      - scribe
      - wheelwright
      - lamplighter
      - ropemaker
      - farrier
      - barber
      - cheesemaker
    informant: [beggar, tavern keeper, retired smuggler, pawnbroker, stable hand, street sweeper]
    merchant: [peddler, ironmonger, tinker]
    guard: [doorkeeper]
    ally: [retired soldier, hedge knight, hunter]
    enemy: [cutthroat]
    victim: [porter, pilgrim]
    authority: [reeve, bailiff, watch captain, toll master]
  words:
    thugs: [cutpurse, footpad, hired bruiser]
    notice: Notice
    pass: travel writ
    key: key
    powers:
      guild: the merchants' guild
      faith: the temple
      scholarly: the college

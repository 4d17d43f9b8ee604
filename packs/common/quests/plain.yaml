# What a story leaves out, and all that is said around prose that a person wrote. None of it may claim anything.

quests:
  plain:
    title: [A Job of Work, A Private Matter, A Favor Asked, Help Wanted]
    trouble:
      text:
        - "{Who} is looking for help."
        - "{Who} has work for anyone who will take it."
        - "{Who} has asked to see you about a job."
        - "{Who} has put out word of a job."
      aim: get the job done
      stakes: others in {town} are waiting to see how it ends.
      waiting: Any news from {site}? Try {inner}.
    inquiry:
      informant:
        job: local guide
        topic: how to reach {site}
        answer: I know the way to {site}. Sit down, and I'll draw it for you.
        afterward: So my directions were good.
      clue:
        target: Old survey
        step: Find the old survey of {site} in the records office.
    lead:
      - The trail leads to {there}.
      - The place to start is {there}.
      - The work will take you to {there}.
    things:
      fetch: package
      discovery: evidence
    jobs:
      villain: culprit
      ward: traveler
      held: prisoner
      rescued: survivor
    ending:
      text: It's done, then. Thank you.

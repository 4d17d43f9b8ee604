# The sentences of a description that are neither one story's own nor the request.
# `who` is always the subject of a sentence.

quests:
  lines:
    who:
      - when: { giver_has_job: true }
        text:
          - "{giver.full}, {a giver.job} in {town},"
          - the {giver.job} {giver.full}
          - "{giver.full} the {giver.job}"
          - "{giver.full}, {a giver.job} from {town},"
      - when: { giver_has_job: false }
        text: "{giver.full} of {town}"
    at_stake:
      - Bear in mind that {stakes}
      - Remember that {stakes}
      - Do not forget that {stakes}
    use_tool:
      - when: { victim: true }
        text: Use it to rescue {victim}.
    hurry:
      - when: { timed: true }
        unless: { terrain: [underwater, sky] }
        text:
          - Once you are seen, you will have about {limit} minutes before every way out of {site} is blocked.
          - The patrols leave {site} alone for {limit} minutes at the change of watch, and that is all the time there is.
      - when: { terrain: underwater, timed: true }
        text:
          - The tide gives you {limit} minutes before it closes {gate}.
          - You can carry air for {limit} minutes, and no more.
      - when: { terrain: sky, timed: true }
        text:
          - A storm front will reach {site} in {limit} minutes.
          - In {limit} minutes the wind will shift and put {site} out of reach.
      - when: { lair: true, villain: true, timed: true }
        text: Word of your errand will reach {villain} in about {limit} minutes, so be done by then.
      - when: { captive: true, villain: false, victim: true, timed: true }
        text: "{Victim} cannot last more than another {limit} minutes."
    plainly_right:
      - Everyone in {town} who has heard the story is on {giver's} side.
      - "{Giver} has told you the whole truth and stands to gain nothing unfair by it."
      - Even {notable}, who agrees with nobody, calls it the right thing to do.
      - No innocent person stands to lose by it.
    pay:
      - when: { paid: true, poor: false }
        text:
          - "{Giver} means to {aim}, and will pay {fee}."
          - It is worth {fee} to {giver} to {aim}.
          - "{Giver} has set aside {fee} to {aim}."
          - To {aim}, {giver} has put up {fee}.
          - Help {aim}, and you will earn {fee}.
          - "{Giver} has borrowed {fee} to {aim}, and it will be yours."
          - "{Giver} will pay {fee} to {aim}."
          - "{Giver} would think {fee} a small price to {aim}."
      - when: { paid: true }
        text:
          - Whoever can {aim} will be paid {fee}.
          - The neighbors have raised {fee} to {aim}.
      - when: { paid: true, poor: true }
        text:
          - "{Giver} has no money left, but friends will pay you {fee} to help {aim}."
          - "{Giver} cannot pay, so an old friend is offering you {fee} to help {aim}."
          - A hat has gone around {town}, and has come back with {fee} for whoever helps {aim}.

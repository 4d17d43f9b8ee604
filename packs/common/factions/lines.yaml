# `past` is the outcome of the event that it remembers most, and `side` which of that event's factions it was.
factions:
  titles:
    [
      king,
      queen,
      duke,
      duchess,
      emperor,
      empress,
      prince,
      princess,
      baron,
      baroness,
      count,
      countess,
      lord,
      lady,
      chief,
      chieftain,
      leader,
      head,
      master,
      mistress,
      captain,
      commander,
      general,
      mayor,
      president,
      director,
      boss,
      abbot,
      abbess,
      bishop,
      prophet,
      priest,
      priestess,
      warden,
      governor,
      ruler,
      founder,
    ]
  lines:
    led:
      - when: { leader: true }
        text:
          - "The current {leader.job} is {leader.full}."
          - "{Leader.full} is the current {leader.job}."
          - "The last word lies with {leader.full}, the {leader.job}."
    body:
      - { when: { type: government }, text: the government }
      - { when: { type: guild }, text: the association }
      - { when: { type: military }, text: the outfit }
      - { when: { type: faith }, text: the faith }
      - { when: { type: criminal }, text: the gang }
      - { when: { type: scholarly }, text: the institution }
    memory:
      - when: { past: conquest, side: first }
        text:
          - "{Body} took {scene} from {other} {years} ago, and has had to keep a garrison there ever since."
          - "{Body} won {scene} in a war {years} ago, and teaches its children that {other} struck first."
      - when: { past: conquest, side: second }
        text:
          - "{Body} lost {scene} to {other} {years} ago, and its people still drink to getting the place back."
          - "Official maps still include {scene}, {years} after {other} took the place."
      - when: { past: stalemate, side: first }
        text:
          - "{Body} tried to take {scene} from {other} {years} ago, and is still paying for the attempt."
          - "{Body} failed to win {scene} from {other} {years} ago, in what its own histories call a reconnaissance."
      - when: { past: stalemate, side: second }
        text:
          - "{Body} kept {other} out of {scene} {years} ago, and has expected a second try ever since."
          - "{Body} held {scene} against {other} {years} ago, and has been living on the story ever since."
      - when: { past: alliance, side: first }
        text:
          - "{Body} stood by {other} in {event}, and mentions this whenever it wants something."
          - "{Body} has counted {other} as family since {event}, and gives advice accordingly."
      - when: { past: alliance, side: second }
        text:
          - "{Body} has been in debt to {other} since {event}, and the gratitude is wearing thin."
      - when: { past: grudge, side: first }
        text:
          - "{Body} has not forgiven {other} for {event}, and new members are told the story on their first night."
          - "Since {event}, {body} has had no dealings with {other}, except through third parties and at night."
          - "{Body} keeps an empty chair at its meetings, for the day when someone from {other} comes to apologize for {event}."
          - "{Body} lost a good deal in {event}, and has a running total of what it is owed by {other}."
          - "No member may marry anyone connected with {other}, under a rule passed the morning after {event}."
      - when: { past: grudge, side: second }
        text:
          - "{Body} denies any fault in {event}, and is tired of hearing about it from {other}."
          - "{Body} came out of {event} with what it wanted, and with a lasting enemy in {other}."
          - "{Body}'s own account of {event} is one line long, and does not mention {other}."
          - "{Body} has twice offered {other} money to forget {event}, and has made things worse both times."
    aim:
      - when: { past: conquest, side: second }
        text:
          - "To get {scene} back from {other}, by purchase if possible, and by a rising inside the walls if not."
          - "To win back {scene} while there are still people there who remember belonging to it."
      - when: { past: conquest, side: first }
        text:
          - "To settle so many of its own people in {scene} that {other} can never claim the place again."
          - "To find who in {scene} is still taking orders from {other}."
      - when: { past: stalemate, side: first }
        text:
          - "To gain {scene} by marriage or by debt, having failed to do it by force."
      - when: { past: stalemate, side: second }
        text:
          - "To make {scene} too strong to attack before {other} can afford another war."
      - when: { past: grudge, side: first }
        text:
          - "To find the one witness who can prove what {other} did in {event}."
          - "To make {other} admit to {event}, in public and in writing."
          - "To get one of its own people into the inner councils of {other}, however many years that takes."
          - "To buy up the debts of {other}, quietly, and call them all in on the anniversary of {event}."
      - when: { past: grudge, side: second }
        text:
          - "To destroy the last written record of its part in {event}."
          - "To find a former member who knows the truth about {event}, and has started drinking."
          - "To make peace with {other} without admitting anything."
    mood:
      - when: { tone: grim }
        text:
          - "People who ask about {body}'s accounts tend to move away, without packing."
          - "{Body} keeps a list of its enemies' children."
          - "Nobody has ever left {body}, in the sense of being seen afterwards."
      - when: { tone: heroic }
        text:
          - "{Body} has never yet left one of its own behind, whatever that cost."
          - "In the worst year that {seat} remembers, {body} opened its stores and went hungry with everyone else."
          - "{Body}'s leaders go first into any danger, and so are mostly young."
      - when: { tone: wry }
        text:
          - "{Body}'s official history is on its fourth version."
          - "Most of {body}'s energy goes into the question of who sits where."
          - "{Body} has a committee for reducing the number of its committees."
      - when: { tone: cosy }
        text:
          - "{Body}'s yearly supper in {seat} is open to all, and even its enemies bring a dish."
          - "No business is done until everyone has had something hot."
          - "{Body}'s real decisions are made over the washing-up."
    set_apart:
      [
        "[New|Old|True|United|Reformed|Greater|Lesser|Northern|Southern|Eastern|Western|Upper|Lower|Second|Third|Loyal|Restored|Inner|Outer]",
      ]
    plain: ["It is based at {seat}."]
    plain_aim:
      - unless: { rival: none }
        weight: 9
        text: "To get the better of {rival}, once and for all."
      - "To extend its reach beyond {seat}."

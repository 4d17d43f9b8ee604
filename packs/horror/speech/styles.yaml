speech:
  stand_ins: { town: the next parish }
  lines:
    # Each is a clause with no contraction, so that any voice can pass it on.
    hearsay:
      - "{person} has had the bedroom door rehung to open outward"
      - "{person} has been buying children's shoes, and has no children"
      - "{person} was seen in {town} and in {home} on the same evening"
      - "{person} was weighed by the doctor, and came to nothing like enough"
      - "{person} has paid for a second grave beside the first, and a connecting door"
      - "{person} now takes every meal alone, and the plates come back wet"
      - "{person} has had the well filled in twice this year"
      - "{person} no longer comes to church, but stands where the singing can be heard"
      - "{person} has sent every mirror in the house to auction"
      - "the dogs in {town} all left on the same night, by the same road"
      - "a baby in {town} was born with wet sand in its fists"
      - "the last train from {town} has been stopping where there is no station"
      - "the sexton at {town} has asked for a raise and a revolver"
      - "the school at {town} has a child whom none of the parents will own to"
      - "the bell at {town} rang on Tuesday with its clapper away for repair"
      - "they opened a vault at {town}, and found the coffins drawn up in a circle"
      - "a boat came in at {town} with the nets full and the crew's boots in a row"
      - "nobody in {town} has had a dream since Easter"
      - "the doctor at {town} has signed the same man's death certificate twice"
      - "the milk in {town} has been coming from the cow already cold"
      - "someone from {faction} has been ordering quicklime by the ton"
      - "one more place is laid at the dinners of {faction} than there are members"
      - "a man from {faction} has been asking at the school which children are left-handed"
      - "a house in {town} has been let eleven times since spring, always to the same family"
      - "the asylum has had no noise from the top ward for a week"
      - "there is a new scarecrow outside {town}, and a laborer short"
    old_tale:
      - "there are lights at {place} on the night before anyone here dies"
      - "whoever counts the way to {place} in paces gets a smaller number coming back"
      - "no bird has ever been found dead at {place}, or alive"
      - "the old maps show {place} a mile farther off"
      - "an echo at {place} gets in first"
      - "people who sleep near {place} wake facing it"
      - "the parish used to send a loaf to {place} every year, and only stopped to save money"
      - "a watch taken to {place} comes back wound"
      - "more people were buried after {event} than were ever missing"
      - "every dog in the district howled for a week before {event}"
      - "the children had a rhyme about {event} a year before it happened"
      - "one page of the report on {event} is kept at the bishop's"
      - "those who came through {event} all sleep with a light"
      - "the church at {town} was built to keep something down, and the tower was added for weight"
      - "the oldest families in {town} are never buried at sea, and never need to be"
      - "{town} had another name once, and answered to it"
      - "the north door of the church at {town} is opened at christenings, to let something out"
      - "the founders of {faction} were all pulled from the same wreck"
    aside_thought:
      - "That door was shut a moment ago."
      - "The birds have stopped."
      - "It gets dark earlier on this side of the street."
      - "There was a third chair here yesterday."
      - "That is the same cart going by again."
      - "Somebody has been winding the clock."
      - "The tide should have turned by now."
      - "It smells of lilies in here."
      - "There are fourteen stairs. There have always been fourteen."
      - "The lamp was full an hour ago."
      - "That stain is back."
      - "Nobody lives in the house with the light."
      - "The dog used to sleep in this room."
      - "The fog is coming in against the wind."
      - "That was not the pipes."
      - "The rooks have moved to the other elm."
  styles:
    - id: casual
      topics:
        rumor:
          [
            "Did you hear? {Hearsay}.",
            "I don't like to repeat it, but {hearsay}.",
            "The carrier says {hearsay}.",
            "It's probably nothing, but {hearsay}.",
          ]
        lore:
          [
            "My gran always said {old_tale}.",
            "You'll hear that {old_tale}. I wouldn't go checking.",
            "They don't tell visitors, but {old_tale}.",
          ]
        idle: ["{aside_thought}", "{aside_thought} Never mind.", "Funny. {aside_thought}"]
        farewell:
          [
            {
              weight: 2,
              text:
                [
                  "If you hear me calling later, it isn't me.",
                  "Keep to the road, and don't give anyone a lift.",
                  "You've just about got the light, if you go now.",
                ],
            },
          ]
    - id: gruff
      topics:
        rumor: ["{Hearsay}. Make of it what you like.", "Word is {hearsay}.", "{Hearsay}. You didn't get that from me."]
        lore: ["{Old_tale}. That's all I know.", "Old folk say {old_tale}. They're not fools."]
        idle: ["{aside_thought}", "Hm. {aside_thought}"]
        farewell:
          [{ weight: 2, text: ["Be in by dark.", "Bolt your door. Top and bottom.", "Don't whistle on the way."] }]
    - id: formal
      topics:
        rumor:
          [
            "I am reliably informed that {hearsay}.",
            "There is no doubt an explanation, but {hearsay}.",
            "It has been kept out of the newspaper that {hearsay}.",
          ]
        lore:
          [
            "It is locally believed that {old_tale}. I have been unable to disprove it.",
            "My predecessor left a note to the effect that {old_tale}.",
          ]
        idle: ["{aside_thought}", "{aside_thought} I shall make a note of it."]
        farewell:
          [
            {
              weight: 2,
              text:
                [
                  "I should be obliged if you would shut the gate behind you. Firmly.",
                  "Should anyone ask to be let in on my behalf, kindly refuse.",
                  "Good night. I advise the longer way.",
                ],
            },
          ]
    - id: eloquent
      topics:
        rumor:
          [
            "It is being whispered, with more fright than relish, that {hearsay}.",
            "I collect small horrors, and this week's is that {hearsay}.",
          ]
        lore:
          [
            "Tradition, that tireless invalid, insists that {old_tale}.",
            "I used to dine out on the story that {old_tale}. Then I looked into it.",
          ]
        idle: ["{aside_thought}", "{aside_thought} How I wish I were less observant."]
        farewell:
          [
            {
              weight: 2,
              text: ["May your night be entirely without interest.", "Go while the road still looks like a road."],
            },
          ]
    - id: street
      topics:
        rumor:
          [
            "Here's one for nothing: {hearsay}.",
            "Bloke I know swears {hearsay}.",
            "Keep it to yourself, but {hearsay}.",
          ]
        lore: ["Any kid'll tell you {old_tale}.", "They reckon {old_tale}. I don't work that side."]
        idle: ["{aside_thought}", "Here. {aside_thought}"]
        farewell:
          [
            {
              weight: 2,
              text: ["Stay under the lamps.", "If there's steps behind you, don't speed up. They like that."],
            },
          ]
    - id: cheerful
      topics:
        rumor: ["Such news! {Hearsay}!", "You'll laugh, but {hearsay}. Well, I laughed."]
        lore: ["We always say {old_tale}! It's just our way.", "Did you know {old_tale}? You get used to it!"]
        idle: ["{aside_thought} Oh, well!", "{aside_thought} Still, mustn't dwell!"]
        farewell: [{ weight: 2, text: ["Sleep tight! And if it knocks, you're not in!", "Do come back! So few do."] }]
    - id: mysterious
      topics:
        rumor: ["{Hearsay}. It began that way last time.", "{Hearsay}. That makes two signs."]
        lore: ["{Old_tale}. Ask yourself who was left to tell it.", "They say {old_tale}. They leave out the rest."]
        idle: ["{aside_thought}", "{aside_thought} So. Already."]
        farewell:
          [
            {
              weight: 2,
              text: ["Count your party again at the gate.", "We will meet once more. Do not speak to me then."],
            },
          ]
    - id: archaic
      topics:
        rumor: ["It is noised abroad that {hearsay}."]
        lore: ["Our fathers held that {old_tale}."]
        idle: ["Hark. {aside_thought}"]

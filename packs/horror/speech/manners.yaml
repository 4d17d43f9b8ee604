speech:
  lines:
    # These suit any voice.
    counsel:
      - Never sleep facing a mirror.
      - If it asks to come in, then it can't yet.
      - Count the stairs going up, and again coming down.
      - Take twice the candles that you think you need.
      - Tell someone where you are going, and what you look like.
      - Do not read anything aloud.
      - If the dog will not go in, stay with the dog.
      - Eat nothing that they offer you.
      - Leave while you still feel foolish for leaving.
      - When a village is pleased to see you, ask why.
      - Put things back where you found them.
      - If you find your own name written anywhere, do not correct the spelling.
      - Do not wave back.
      - Agree on a password, and change it if you are ever apart.
    accent:
      - when: { social_class: [noble, royalty] }
        text: [an upper-class English, a well-bred Scottish, an old Boston]
      - unless: { social_class: [noble, royalty] }
        text:
          [
            a Yorkshire,
            a West Country,
            a Norfolk,
            a Down East Maine,
            a Highland,
            a careful New England,
            a plain southern English,
          ]
    own_trade:
      - {
          when: { role: warrior },
          text:
            [
              I have been shot at. I preferred it.,
              Most things stop if you hit them. I have met two that did not.,
              I was taught to stand my ground. Nobody said what might be under it.,
            ],
        }
      - {
          when: { role: mage },
          text:
            [
              Nine parts in ten of it is fraud. I wish that it were ten.,
              Getting their attention is easy. There is no book on losing it.,
              I only wanted to know. Everyone says that.,
            ],
        }
      - {
          when: { role: rogue },
          text:
            [
              An empty house sounds one way and a waiting house another.,
              "When the bolts are all on the outside, I leave.",
              I have put back more than I ever kept.,
            ],
        }
      - {
          when: { role: healer },
          text:
            [
              I know what a body can do. That is how I know when it is something else.,
              I always check for a pulse twice now.,
              People tell me things at the end. Some of them go on afterward.,
            ],
        }
      - {
          when: { role: hybrid },
          text:
            [
              There is always an explanation. I used to find that a comfort.,
              Witnesses who lie are easy. It is the others that keep me up.,
              "I write everything down, in case I am made to forget it.",
            ],
        }
      - {
          when: { role: paladin },
          text:
            [
              I have never had any sign from my own side. The other has been most attentive.,
              It is mostly sitting up with people.,
              They always know my mother's name.,
            ],
        }
      - {
          when: { role: ranger },
          text:
            [
              I know every track in this district but one.,
              Animals will tell you. Watch where they do not graze.,
              It is never really quiet out there. When it is I come home.,
            ],
        }
      - {
          when: { role: bard },
          text:
            [
              I can always feel when there is one more in the house than paid.,
              There are tunes that I know and will not play.,
              I do not look at the back row.,
            ],
        }
      - {
          when: { role: monk },
          text:
            [
              I have given up nearly everything. It leaves less to be got hold of by.,
              Somebody has to be awake at that hour.,
            ],
        }
      - {
          when: { role: civilian },
          text:
            [
              "I do my work, and I draw my curtains.",
              In my trade one notices things. One need not mention them.,
              I was born here. You learn which questions are rude.,
              I keep regular hours. It is the only protection that I know of.,
            ],
        }
      - I was not always a light sleeper.
  styles:
    - id: casual
      topics:
        greeting:
          [
            "Come in, quick, and shut that.",
            "You're not from {home}. Good.",
            "Evening. Is it just the lot of you, or is that one behind with you too?",
            "Oh, it's only a person. Hello.",
            "You'll be wanting the {occupation}. That's me.",
            "You came by the road, did you? Meet anyone?",
            "Wipe your feet. Mind the salt.",
          ]
        past: ["{own_trade}"]
        advice: ["{counsel}", "One thing. {counsel}"]
    - id: gruff
      topics:
        greeting:
          [
            "Stand in the light. All right.",
            "Say your name. Now say it again.",
            "Last train's gone. You know that?",
            "Knock once here. Never three times.",
            "What did you see?",
            "In or out. Not on the step.",
          ]
        past: ["{own_trade}"]
        advice: ["{counsel}", "Listen. {counsel}"]
    - id: formal
      topics:
        greeting:
          [
            "Good evening. You will forgive me if I do not invite you in, in so many words.",
            "You are the first visitors to {home} since the spring.",
            "Please be seated. Not there.",
            "I trust that your journey was uneventful. Entirely uneventful?",
            "I had your telegram. I had it before you say that you sent it.",
            "Good day. May I ask you to remove your gloves?",
          ]
        past: ["{own_trade}"]
        advice: ["{counsel}", "A word of advice. {counsel}"]
    - id: eloquent
      topics:
        greeting:
          [
            "Visitors, and with shadows! Come in.",
            "Welcome to {home}, which is at its best when one is leaving.",
            "You have the look of people who are about to ask a question. I had it once.",
            "How pleasant to hear a knock and find somebody there.",
          ]
        past: ["{own_trade}"]
        advice: ["Take this, for it cost me dear. {counsel}", "{counsel}"]
    - id: street
      topics:
        greeting:
          [
            "Who sent you? Living, was he?",
            "Walk with me. Don't look at the windows.",
            "You're new. They'll have noticed.",
            "Got a light? Hold it up by your face.",
          ]
        past: ["{own_trade}"]
        advice: ["Free tip. {counsel}"]
    - id: cheerful
      topics:
        greeting:
          [
            "Visitors! And in time for the festival!",
            "Come in, come in! Don't mind the noise, it's only upstairs.",
            "Hello! Aren't you healthy-looking!",
            "Welcome to {home}! You'll never want to leave.",
          ]
        past: ["{own_trade}"]
        advice: ["Oh, and just a little thing! {counsel}"]
    - id: mysterious
      topics:
        greeting:
          [
            "You are late. Or it is early.",
            "There were more of you in the dream.",
            "Something came in with you. It may stay, if it is quiet.",
            "I know. Sit down.",
          ]
        past: ["{own_trade}"]
        advice: ["{counsel}", "{counsel} You will, of course."]
    - id: archaic
      topics:
        greeting: ["Peace be on thee, if thou art what thou seemest.", "Come within, ere the light fail."]
        past: ["{own_trade}"]
        advice: ["Mark me. {counsel}"]

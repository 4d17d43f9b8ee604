quests:
  stories:
    - id: the_unwilling_guest
      title: [The Unwilling Guest, A Good Match, Speak Now]
      theme: rescue
      tone: [wry, heroic]
      tags: [rescue]
      site: house
      foe: household guard
      roles:
        villain:
          job: baron's heir
          at: site
          says:
            offer: We're very much in love. {Victim} just needs time to realize it.
            progress: You are not on the guest list.
            completion: But I always get what I ask for.
        victim:
          kin: any
          at: site
          says:
            offer: I said no. I've said it every day. Please tell somebody that I said no.
            progress: They rehearsed the ceremony today, with a servant doing my lines.
            completion: I would like to go a whole year without hearing the word yes.
      trouble:
        text:
          - "{Victim} turned down {villain.introduced} [twice|three times], politely. {Who} has now received an invitation to the wedding, and has not seen {giver.their} {victim.kinship} for {span}."
          - "{Who} is told that {giver.their} {victim.kinship} {victim} is a happy guest of {villain.introduced}, and engaged. The message was signed with a pet name that {victim} has always hated."
          - "{Villain.introduced} has never been refused anything, and did not recognize it when {victim} said no. {Victim.again} has since been carried off, and {who} wants {giver.their} {victim.kinship} back before the wedding."
        aim: stop the wedding
        stakes: the marriage would hand {villain} the family's water rights, on which all {town} depends.
        plea: They've written to ask whether I want the fish or the fowl at the wedding. I want my {victim.kinship}.
        waiting: The cake has been ordered. I walked past it in the window.
      inquiry:
        informant:
          job: dressmaker
          topic: about the fitting for {victim's} wedding clothes
          answer: I did the fitting with two guards in the room. {Victim} pinned a note inside the hem.
          afterward: I've unpicked the whole outfit. It was the happiest job I've had all year.
        clue:
          target: Wedding invitation
          step: Study the wedding invitation to learn how the guests will be checked.
      goals:
        fetch:
          thing: forged consent
          text: The wedding cannot go ahead without a signed consent, and the forged one is at {there} with the captive.
        kill:
          quarry: villain
          text: "{Villain.again} is at {there}, where two of {villain.their} earlier spouses died soon after signing over their property."
        escort:
          plight: held
          roles:
            ward: { is: victim }
          text: "{Victim.again} is being kept at {there}, in a room with the handle on the outside."
        discovery:
          thing: barred guest room
          loose: true
          text: No priest will perform the marriage if a witness can describe how {victim} is being kept at {there}.
      ending:
        text: The wedding is off. {Victim} kept the shoes, and is wearing them to do the floors.

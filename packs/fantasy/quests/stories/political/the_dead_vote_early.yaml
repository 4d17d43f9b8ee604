quests:
  stories:
    - id: the_dead_vote_early
      title: [The Dead Vote Early, A Full Turnout, The Count]
      theme: political
      tone: wry
      tags: [political]
      site: office
      foe: hired thug
      roles:
        villain:
          job: alderman
          says:
            offer: I've always had strong support among the older residents.
            progress: I have a mandate. Some of it goes back centuries.
            completion: I would have won anyway. Very nearly.
        relative: { kin: any }
      trouble:
        text:
          - "{Villain.introduced} won the last election by [forty|sixty|ninety] votes. {Who} has since found most of those voters, in the graveyard."
          - "{Who} helped count the ballots this year and came across one from {giver.their} own dead {relative.kinship}. Like [eighty|a hundred] others in the same ink, it was for {villain.introduced}."
          - Turnout at the last election was a hundred and [six|twelve] percent, and {villain.introduced} won narrowly. {Who} has checked the roll against the gravestones, and found that the extra voters are dead.
        aim: get an honest election
        stakes: next month {villain} will use that stolen office to abolish elections in {town}.
        plea: I don't even care who wins. I care that the dead were dragged out to vote.
        waiting: They swear in the new council soon. After that it will be much harder.
      inquiry:
        informant:
          job: gravedigger
          topic: who has been copying the names of the dead
          answer: A clerk of {villain's} spent a week here with a notebook. I thought it was family history.
          afterward: My people can rest now. They never cared for politics.
        clue:
          target: Voter roll
          step: Check the voter roll against the list of the dead, and see who signed for them.
      goals:
        fetch:
          thing: true ballot box
          text: The true ballot box was swapped on the night and taken to {there}, still sealed.
        kill:
          quarry: villain
          site: house
          aim: end the rule of a murderer
          text:
            - Faced with a recount, {villain} had the returning officer murdered and withdrew to {there} with a private guard.
            - "{Villain} has had two clerks murdered for questioning the count, and now governs from {there}."
        escort:
          plight: hiding
          roles:
            ward:
              job: polling clerk
              says:
                offer: I filled in those ballots myself, from a list of the dead. I'll swear to it if I live.
                completion: Take me to the judge. I can pick out every one in my own writing.
          text:
            - "{Ward.introduced} filled in the false ballots and will swear to it, but dares not leave {there}."
            - "{Ward.introduced} was paid to vote in the names of the dead, and has gone to ground at {there} since offering to confess."
        discovery:
          thing: ballot press
          site: works
          text: The false ballots were printed at {there}, and {rulers} will not order a recount until someone has seen the press.
      ending:
        text: There's to be a new vote, with the register read aloud first. Only the living this time.

quests:
  stories:
    - id: false_lights
      title: [False Lights, Salvage Rights, The Wrecker's Share]
      theme: revenge
      tone: grim
      tags: [revenge]
      site: port
      foe: armed wrecker
      roles:
        villain:
          job: wrecker
          at: site
          says:
            offer: I put up a light. Nobody made them steer for it.
            progress: People get lost around here all the time. You could be one of them.
            completion: It was a living. My father did it before me.
        relative: { kin: any }
      trouble:
        text:
          - "{Who} lost a {relative.kinship} when the packet boat followed a false beacon onto the rocks. {Villain.introduced} lit that beacon, and was selling the passengers' coats within the week."
          - "[Nineteen|Twenty-three] people died on the packet boat, steering for a beacon that {villain.introduced} had moved. {Who} was waiting at the dock for one of them."
          - The inquiry blamed fog for the wreck of the packet boat. {Who} lost a {relative.kinship} aboard, and has since learned that {villain.introduced} lured it onto the rocks with a false beacon.
        aim: put an end to the wrecking
        stakes: no captain will make the crossing to {town} until the beacons can be trusted.
        plea: I saw my {relative.kinship's} coat on a market stall. I had sewn that button on myself.
        waiting: There's another crossing soon, with sixty people booked on it.
      inquiry:
        informant:
          job: secondhand dealer
          topic: about the sale of the dead passengers' coats
          answer: "{Villain} brought me thirty coats, the same week as the wreck. I asked no questions, and I should have."
          afterward: I've given the coats back to the families. The ones I hadn't sold.
        clue:
          target: Cargo labels
          step: Match the cargo on sale in the market against the wreck's manifest.
      goals:
        fetch:
          thing: false beacon
          text:
            - The false beacon is stored at {there} between wrecks, with {villain's} repairs plain to see on it.
            - The inquiry will reopen if someone can produce the false beacon, which {villain} hides at {there} until it is next needed.
        kill:
          quarry: villain
          text:
            - "{Villain} is at {there}, preparing to wreck next month's crossing too."
            - The one survivor who could have testified was found drowned, and {villain} is back at {there} preparing another wreck.
        escort:
          plight: hiding
          roles:
            ward:
              job: deckhand
              says:
                offer: I was clinging to a crate, and {villain} rowed right past me to get the luggage.
                completion: I'll know that face anywhere. Just show me where to point.
          text: "{Ward.introduced} survived the wreck and saw {villain's} face, and has been hiding at {there} ever since."
        discovery:
          thing: stolen cargo
          text: The cargo went to {there}, where every labeled trunk would be evidence.
      ending:
        text: The evening crossing came in on time. I went down and watched every passenger get off.

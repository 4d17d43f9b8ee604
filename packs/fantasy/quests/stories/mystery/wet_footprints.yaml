quests:
  stories:
    - id: wet_footprints
      title: [Wet Footprints, The Night Tide, Returned Goods]
      theme: mystery
      tone: [grim, cosy]
      tags: [mystery]
      when: { terrain: [underwater] }
      site: wreck
      roles:
        relative: { kin: any }
      trouble:
        text:
          - Things lost at sea years ago have started turning up on their owners' doorsteps, still wet. {Who} has just been brought the ring that {giver.their} {relative.kinship} drowned wearing.
          - "{Who} found wet footprints leading to {giver.their} door, and on the mat a ring that went down with {giver.their} {relative.kinship}. [Five|Six] other houses have had such visits."
          - Every morning, one more family of the drowned finds a keepsake on the step. {Who} sat up to watch, and saw something in a diving suit walk back into the sea.
        aim: find out who is bringing the keepsakes
        stakes: "{town} believes that its dead are walking, and no crew will put to sea."
        plea: Something brought back a ring that went down with my {relative.kinship}, and it had been polished. Who would take that trouble?
        waiting: I've left a lamp in the window. I don't know who for.
      inquiry:
        informant:
          job: net mender
          topic: about the figure that comes out of the sea
          answer: The thing comes up the slip before dawn, very slowly. It wipes its feet.
          afterward: So that's who it was. I'll leave a towel on the slip.
        clue:
          target: Wet footprints
          step: Measure the wet footprints, to learn what you will be dealing with.
      goals:
        fetch:
          thing: salvage list
          loose: true
          text: The weed on the gifts grows only at {there}, where whoever brings them must keep a salvage list.
        kill:
          quarry: beast
          aim: clear the way for the visitor
          text: The visitor comes from {there}, and has not called since {a beast} moved in outside it.
        escort:
          plight: stranded
          aim: repay the diver's kindness
          roles:
            ward:
              job: old diver
              says:
                offer: I've nearly finished giving it all back. I just can't manage the climb any more.
                completion: Take me to {giver}. There's something I have to say about the night of the wreck.
          text: The visitor is {ward.introduced}, who lives at {there} and has become too ill to surface alone.
        discovery:
          thing: room of keepsakes
          loose: true
          text: The weed on the gifts grows only at {there}, where a diver once glimpsed a room full of keepsakes.
      ending:
        text: The visitor was an old sailor who once slept on watch while a ship was lost, and has been bringing up the passengers' things ever since. I've sent word that all is forgiven.

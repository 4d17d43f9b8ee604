quests:
  stories:
    - id: the_second_expedition
      title: [The Second Expedition, What Became of Them, Eleven Went In]
      theme: exploration
      tone: [grim, heroic]
      tags: [exploration]
      when: { terrain: [dungeon, wilderness, underwater, sky] }
      site: lost
      roles:
        relative: { kin: any }
      trouble:
        text:
          - Eleven explorers set out in the year of {event}, and none came back. {Who} was to have been the twelfth, but had a toothache.
          - "{Who} has kept {giver.their} {relative.kinship's} room ready ever since an expedition of eleven failed to return. Last week one of their spoons turned up on a market stall."
          - "{Who} waved off eleven friends on an expedition and has been meeting the mail coach ever since. A trader has just brought in one of their packs."
        aim: learn what became of the expedition
        stakes: the expedition carried the only copy of the charter of {town}, which is now being challenged.
        plea: I don't expect anyone alive. I would just like to know how far they got.
        waiting: I've been getting their families' addresses together, just in case.
      inquiry:
        informant:
          job: market trader
          topic: about the gear that was found from the expedition
          answer: That gear was lying in the open, a long way past where the search turned back.
          afterward: I've taken the rest of their things off my stall. They belong with the families.
        clue:
          target: Expedition plan
          step: Study the route plan that the expedition left behind.
      goals:
        fetch:
          thing: expedition journal
          text: The expedition's gear has been traced to {there}, where the leader's journal may still be lying.
        kill:
          quarry: beast
          aim: bring the expedition's dead home
          text: The expedition's gear has been traced to {there}, where {a beast} keeps anyone from recovering the remains.
        escort:
          plight: visiting
          aim: get the dead identified
          roles:
            ward:
              job: coroner
              says:
                offer: I have eleven descriptions in my bag. I hope to match them all.
                completion: All eleven are accounted for. The families can hold their funerals.
          text: Remains have been reported at {there}, and {ward.introduced} can put names to them.
        discovery:
          thing: last camp
          loose: true
          text: The expedition's gear has been traced to {there}, so their last camp was much farther on than anyone searched.
      ending:
        text: The expedition made it, you know. They got all the way, and it was the trip home that killed them. That matters more than I expected.

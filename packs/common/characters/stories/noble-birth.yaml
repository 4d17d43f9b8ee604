characters:
  stories:
    - id: gambled_estate
      element: noble_birth
      tone: wry
      tags: [law]
      asserts: [ousted, birthplace, workplace]
      crux: the estate
      life: { background: noble }
      event: "{Self.again's} father staked the family estate on one hand of cards and lost it to a gambler named {foe}. {Ago} the dealer from that night, {friend}, came to {self} and confessed that the deck had been stacked."
      toll: The old man had walked out into the snow before the cards were put away.
      roles:
        friend:
          tie: ally
          description: "{Friend} stacked the deck personally, and is teaching {self} how it is done."
        foe:
          tie: rival
          description: "{Foe} has kept {self's} family portraits up and passes them off as ancestors."
      secret: "{Self.subject} lent {self.their} father the stake for that last hand."
      fear: How much {self.they} {self~enjoy} the feel of cards.
      wants:
        - id: gambled_estate_wealth
          motive: wealth
          bent: shady
          want: "{Self.again} means to win the estate back at the same table."
          obstacle: "{Foe} now plays only against people who can stake an estate."
          why: to own the house again, down to the spoons
          goal: borrow the deeds to something impressive for one night
          hook: "{Self} needs the party to pose as the staff of a rich foreigner for a weekend of cards."
        - id: gambled_estate_revenge
          motive: revenge
          want: "{Self.again} no longer wants the house, only to see {foe} caught cheating in front of everyone who matters."
          obstacle: Having won enough, {foe} has played honestly ever since.
          why: to have {foe} thrown out of every drawing room in {home}
          goal: make {foe} desperate enough to cheat again
          hook: "{Self} asks the party to ruin three of {foe's} investments before the great card party of the season."
    - id: family_mine
      element: noble_birth
      tone: [grim, heroic]
      well_off: true
      grave: true
      life: { background: noble }
      event: "{Ago} {self.again} went down the family mine for the first time. A shift leader named {friend} showed {self.object} the rotten props and the list of the dead, which the manager, {foe}, had been leaving out of the reports."
      toll: "{Self.again's} childhood playmate was among the forty names on the wall."
      roles:
        friend:
          tie: ally
          description: "{Friend} distrusted {self} at first, and now brings {self.them} all the news from the mine."
        foe:
          tie: enemy
          description: "{Foe} has doubled the dividend, and the rest of the family will hear nothing against that."
      secret: "{Self.subject} signed the order that halved the spending on props, without reading it."
      fear: Hearing that the mine has fallen in.
      wants:
        - id: family_mine_redemption
          motive: redemption
          bent: shady
          want: "{Self.again} owns a share of the mine, and now means to give it to the families of the dead."
          obstacle: "{Foe} has persuaded the trustees to freeze that share, on the grounds that only a lunatic would give it away."
          why: to repay the miners' families
          goal: get a physician to certify {self.them} sane
          hook: "{Self} asks the party to rob {self.their} own family's pay convoy and hand the money out at the pithead."
        - id: family_mine_duty
          motive: duty
          bent: kind
          want: "{Self.again} means to close the lowest gallery before it falls in."
          obstacle: That gallery yields half the profit, and {foe} has barred {self} from the site.
          why: to get the miners out of the lowest gallery
          goal: get an independent engineer underground
          hook: The props have begun to crack. {Self} needs the party to empty the mine by any means before the night shift goes down.

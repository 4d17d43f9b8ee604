# Stories for a thing that a request describes, where a tone is set. The others are wry, and serve for that tone.

items:
  asked_stories:
    - id: asked_grim_1
      when: { tone: grim }
      roles: { owner: {} }
      lore: "{Owner} sold the bed and the stove before parting with {them}, and was found in the spring with {them} still in reach."
    - id: asked_grim_2
      when: { tone: grim }
      roles: { owner: {} }
      lore: "{Owner's} brother wanted {them} too. Only one of the two came back from talking it over."
    - id: asked_grim_3
      when: { tone: grim }
      roles: { owner: {} }
      lore: "When {outlaws} came asking for {them}, {owner} said nothing for two days. It was a neighbor who told."
    - id: asked_grim_4
      when: { tone: grim }
      roles: { owner: {} }
      lore: "{Owner} went back for {them} on the night of the {mishap}, and so was not there to get the children out."
    - id: asked_grim_5
      when: { tone: grim }
      roles: { owner: {} }
      lore: "{Owner} traced {few} earlier owners, and found them all in the same graveyard, none of them old."
    - id: asked_grim_6
      when: { tone: grim }
      roles: { owner: {} }
      lore: "{Owner} was offered medicine for {them} during a hard winter, and held out for a better price a day too long."
    - id: asked_grim_7
      when: { tone: grim }
      roles: { owner: {} }
      lore: "A lodger was blamed when {it} went missing, and did not survive the questioning. {Owner} found {them} a week later, behind the bed."
    - id: asked_grim_8
      when: { tone: grim }
      roles: { owner: {} }
      lore: "{Owner} meant {them} for a daughter, and kept {them} wrapped and ready for {many} years after the search was called off."
    - id: asked_heroic_1
      when: { tone: heroic }
      roles: { owner: {} }
      lore: "{Owner} had {them} to hand on the night of the {mishap}, and went back in {few} times for people who had been given up."
    - id: asked_heroic_2
      when: { tone: heroic }
      roles: { owner: {} }
      lore: "When {outlaws} demanded {them} as the price of sparing {town}, {owner} carried {them} out alone, and came back with {them} and the prisoners too."
    - id: asked_heroic_3
      when: { tone: heroic }
      roles: { owner: {} }
      lore: "{Owner} promised a dying friend to bring {them} safely to {town}, and walked for {many} days to do it."
    - id: asked_heroic_4
      when: { tone: heroic }
      roles: { owner: {} }
      lore: "{Owner} pawned {them} to feed a street through one winter. In the spring, the street clubbed together and bought {them} back."
    - id: asked_heroic_5
      when: { tone: heroic }
      roles: { owner: {} }
      lore: "{Owner} was offered a fortune for {them} by {a lord}, on condition of silence about a crime, and gave evidence the next morning."
    - id: asked_heroic_6
      when: { tone: heroic }
      roles: { owner: {} }
      lore: "Everyone else had left {town} when {owner} took {them} and went to stand with the few who could not be moved. All of them lived."
    - id: asked_heroic_7
      when: { tone: heroic }
      roles: { owner: {} }
      lore: "{Owner} handed {them} to a frightened recruit as a loan, to be returned in person. The recruit came through everything to return {them}."
    - id: asked_heroic_8
      when: { tone: heroic }
      roles: { owner: {} }
      lore: "{Owner} led {many} people out of {town} in the dark, holding {them} up so that those behind would know whom to follow."
    - id: asked_cosy_1
      when: { tone: cosy }
      roles: { owner: {} }
      lore: "{Owner} keeps {them} on the kitchen shelf, and visiting children are allowed one look each, after washing their hands."
    - id: asked_cosy_2
      when: { tone: cosy }
      roles: { owner: {} }
      lore: "{Owner} has lent {them} to half of {town}, and {it} {~have} always come back with a cake."
    - id: asked_cosy_3
      when: { tone: cosy }
      roles: { owner: {} }
      lore: "{Owner} lost {them} once, and the whole street turned out to look. They found the cat asleep on top of {them}, and stayed to supper."
    - id: asked_cosy_4
      when: { tone: cosy }
      roles: { owner: {} }
      lore: "A neighbor came round to ask about {them}, and stayed for tea. That was {few} years ago, and {owner} now buys tea for two."
    - id: asked_cosy_5
      when: { tone: cosy }
      roles: { owner: {} }
      lore: "{Owner} made a quilted cover for {them}, which is quite unnecessary and much admired."
    - id: asked_cosy_6
      when: { tone: cosy }
      roles: { owner: {} }
      lore: "{Owner} shows {them} at the fair in {town} every year, and has {few} ribbons for second place."
    - id: asked_cosy_7
      when: { tone: cosy }
      roles: { owner: {} }
      lore: "{Owner} tells a different story about {them} at every bedtime, and is corrected if the details slip."
    - id: asked_cosy_8
      when: { tone: cosy }
      roles: { owner: {} }
      lore: "{Owner} wrote to thank the last owner for taking such care of {them}. The two have exchanged letters and jam ever since."

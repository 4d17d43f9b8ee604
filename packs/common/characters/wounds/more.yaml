# More wounds of every harm, true of people in any genre.
characters:
  wounds:
    - id: wedding_quilt
      element: humble_origins
      tone: cosy
      asserts: [robbed, heirloom]
      crux: the quilt
      event: Four generations of {self.again's} family each added a square to one quilt. It was lent to a neighbor, {foe}, for a sickbed, and has since been seen winning prizes under the neighbor's name.
      foe: "{Foe} has unpicked the initials, and left the holes."
      secret: "{Self.their} own square is the ugly one."
      fear: That it is being washed in hot water.
    - id: star_chart
      element: apprenticeship
      tone: heroic
      background: sailor
      asserts: [robbed]
      crux: the chart
      event: "{Self.again} spent nine seasons sounding a passage that everyone said was not there, and drew one chart of it. The backer of the last trip, {foe}, took the chart ashore to be framed, and now charges others to be led through."
      foe: "{Foe} has had the passage named after an aunt."
      secret: There is one rock that {self.they} left off.
      fear: Hearing of a wreck there.
    - id: flooded_out_cafe
      element: exile
      tone: [heroic, cosy]
      asserts: [ousted]
      crux: the corner shop
      event: "{Self.again} left {origin} for one winter to nurse a friend, and asked a cousin's lodger, {foe}, to keep the corner shop ticking over. By spring the lodger had the lease, the customers and the cat."
      foe: "{Foe} gives no credit, and the old people have stopped coming in."
      secret: The shop had never once made a profit.
      fear: The cat's not knowing {self.them}.
    - id: clinic_taken
      element: divine_calling
      tone: [grim, heroic]
      asserts: [ousted]
      crux: the clinic
      event: "{Self.again} gave ten years and an inheritance to building a free clinic in {origin}. A benefactor named {foe} paid for the roof, asked for a seat on the board, and within a year had put in a cash desk and put out the founder."
      foe: "{Foe} has had {self's} portrait hung in the waiting room, over the price list."
      secret: "{Self.subject} was so tired that for one day it was a relief."
      fear: Meeting someone who was turned away.
      toll: The first to be turned away was a child whom {self.again} had delivered.
    - id: exam_papers
      element: apprenticeship
      tone: [heroic, wry]
      background: scholar
      asserts: [blamed]
      crux: the sale of the examination papers
      event: "{Self.again} was the poorest student in the year, so when the examination papers were found to be on sale, nobody looked further. The seller was the dean's favorite, {foe}, who needed the money for a boat."
      foe: "{Foe} now sits on the disciplinary committee."
      secret: "{Self.subject} had bought one."
      fear: Being asked where {self.they} studied.
    - id: avalanche_shot
      element: exile
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the avalanche
      event: A rich visitor named {foe} fired at a bird above {origin}, against the advice of the guide, {self}. The avalanche took nine houses. The visitor paid for the funerals, and the village needed somebody else to hate.
      foe: "{Foe} is an honorary citizen."
      secret: "{Self.subject} had taken double pay to go up that day."
      fear: Loud noises in winter.
      toll: One of the nine houses was {self.again's} own.
    - id: debtors_child
      element: humble_origins
      tone: [grim, heroic]
      asserts: [parted]
      crux: "{self.their} goddaughter"
      event: "{Self.again's} goddaughter was sent at ten to be a maid in the house of {foe}, for a year. She is fifteen now, has never been paid, and is always said to be out when anyone calls."
      foe: "{Foe} describes her as one of the family."
      secret: "{Self.subject} found her the place, and was given a tip."
      fear: That she believes nobody has called.
    - id: star_striker
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [parted]
      crux: "{self.their} old partner"
      event: "{Self.again} was half of a comic double act until the other half signed something at a party. A producer named {foe} now keeps {self.their} old partner in a guarded villa, writing jokes for a very bad comedian."
      foe: "{Foe} has never laughed, and has the jokes checked by an assistant."
      secret: "{Self.subject} was not the funny one."
      fear: Saying the feed line, and the silence after it.
    - id: beekeeper_gone
      element: divine_calling
      tone: [heroic, cosy]
      asserts: [missing]
      crux: "{self.their} neighbor"
      event: "{Self.again} promised to mind a neighbor's bees for a weekend, and that was three summers ago. The old woman was last seen getting a lift from a land agent named {foe}, who remembers dropping her at two different places."
      foe: "{Foe} has made an offer for the meadow."
      secret: "{Self.subject} has not told the bees."
      fear: Finding that {self.they} {self~think} of them as {self.their} own.
    - id: diver_line
      element: apprenticeship
      tone: [grim, heroic]
      background: sailor
      asserts: [missing]
      crux: "{self.their} diving partner"
      event: "{Self.again} was tending the line when {self.their} diving partner went down to a wreck for a client, {foe}. The line came up neatly untied. The client paid in full, without asking whether anything had been found."
      foe: "{Foe} has since been seen with a ring from that wreck."
      secret: There were three tugs on the line, and {self.they} took them for the current.
      fear: Slack rope.
    - id: twins_school
      element: humble_origins
      tone: [heroic, cosy]
      means: small
      asserts: [indebted]
      crux: the piano
      event: "{Self.again} put two orphaned nephews through school on a loan from {foe}, secured on the only thing in the house worth having. The boys have turned out well and far away, and the piano is to be collected at the end of the year."
      foe: "{Foe} comes by to play it, badly, and to check for scratches."
      secret: The boys think that there was a legacy.
      fear: The shape that it will leave on the wall.
    - id: failed_expedition
      element: divine_calling
      tone: [heroic, wry]
      background: scholar
      asserts: [indebted]
      crux: "{self.their} collection"
      event: Certain that a lost city lay in {far}, {self.again} borrowed enough from {foe} to take forty people there. They found a wall, which may be natural. {Self.again's} collection of a lifetime stands as the pledge.
      foe: "{Foe} has a buyer who wants it for decorating a restaurant."
      secret: "{Self.subject} turned back one day short, and has since seen where the error was."
      fear: Someone else's finding it.
    - id: bad_reference
      element: noble_birth
      tone: [grim, heroic]
      asserts: [guilty, not accident]
      crux: the ruin of the cook's family
      event: At nineteen {self} broke a vase and let the cook be dismissed for it without a reference. The ruin of the cook's family took about four years. The old butler, {foe}, saw who had been juggling.
      foe: "{Foe} has retired, and finds that the pension needs topping up."
      secret: "{Self.subject} has passed one of the children begging, and crossed the road."
      fear: Being called a good person.
    - id: matchmaker_mixup
      element: divine_calling
      tone: [wry, cosy]
      asserts: [guilty, not accident]
      crux: the great muddle of the letters
      event: While helping out at the post office, {self.again} dropped the sack on the one day of the year when everyone sends love letters, and readdressed them by guesswork. The sorter, {foe}, knows who caused the great muddle of the letters.
      foe: "{Foe} got one that was meant for a dentist, and has not been the same since."
      secret: Some of the guesses were deliberate.
      fear: That the happy ones will find out too.
    - id: circus_contract
      element: humble_origins
      tone: [heroic, wry]
      background: entertainer
      asserts: [hunted]
      crux: the circus
      event: "{Self.again} was sold to a circus at six, and was fired from a cannon twice daily until the evening when the wind carried {self.object} over the fence. The ringmaster, {foe}, is touring every town in the line of flight."
      foe: "{Foe} has not found anyone else of the caliber."
      secret: "{Self.subject} had adjusted the elevation."
      fear: A drumroll.
    - id: witness_farm
      element: military_service
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the labor camp
      event: "{Self.again} kept the death register in a labor camp, and walked out with all four thousand names by heart. The commandant, {foe}, has burned the register, and knows that there is one copy left."
      foe: "{Foe} now goes by another name, and is active in charity."
      secret: "{Self.subject} was given the indoor job for informing."
      fear: A blow on the head.
    - id: deaf_from_blast
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [afflicted, not method]
      crux: the ringing
      event: A foreman named {foe} lit the fuse early to save a quarter of an hour, with {self} still in the cut. The ringing has not stopped for a moment since, on one note, a little above a kettle.
      foe: "{Foe} speaks to {self} very loudly, as to an idiot."
      secret: Sometimes there seem to be words in it.
      fear: Forgetting what quiet was.
    - id: hiccups
      element: humble_origins
      tone: [wry, cosy]
      asserts: [afflicted, not method]
      crux: the hiccup
      event: At a wedding {ago}, a practical joker named {foe} jumped out of a cupboard at {self}. The hiccup has come every forty seconds since, and the neighbors time eggs by it.
      foe: "{Foe} keeps trying to cure it by the same method."
      secret: It stops when {self.they} {self~be} telling a lie.
      fear: Having to hide.
    - id: unsent_letters
      element: military_service
      tone: [heroic, cosy]
      background: soldier
      asserts: [entrusted]
      crux: the bundle of letters
      event: "{Self.again} was the only one of a platoon to come home, with a last letter from each of the others. A publisher named {foe} wants the bundle of letters for a patriotic book, with improvements."
      foe: "{Foe} has already written the improvements."
      secret: "{Self.subject} has delivered none of them, being unable to knock."
      fear: A door opened by someone with a familiar face.
    - id: master_key
      element: apprenticeship
      tone: [grim, wry]
      background: criminal
      asserts: [entrusted]
      crux: the master key
      event: A locksmith who had fitted every strongroom in {origin} left {self} the master key, with a note saying "Don't." A banker named {foe} wants it, in order to rob one particular bank before the auditors come.
      foe: "{Foe} is a director of that bank."
      secret: "{Self.subject} goes in sometimes at night, just to sit."
      fear: A month when the rent is short.
    - id: hit_and_run
      element: humble_origins
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the death of the flower seller
      event: "{Self.again} was sweeping a step at dawn when a judge named {foe}, coming home drunk and fast, ran down the old flower seller and did not stop. The inquest into the death of the flower seller was held before the same judge."
      foe: "{Foe} has become known for severity toward reckless drivers."
      secret: "{Self.subject} picked up the day's takings from the road, and kept them."
      fear: Being brought before that bench.
      toll: The flower seller had raised {self.object}.
    - id: cat_kidnapper
      element: noble_birth
      tone: [wry, cosy]
      asserts: [witnessed]
      crux: the cat racket
      event: From a sickbed window, {self.again} watched {foe}, who is famous for finding lost cats, going along the wall with a sardine and a sack. The cat racket has brought in rewards from half the street.
      foe: "{Foe} is truly fond of them, and they come back fatter."
      secret: "{Self.subject} had stopped being ill some weeks earlier, and stayed for the view."
      fear: Being thought a person who watches the neighbors.
    - id: kite_festival
      element: humble_origins
      tone: cosy
      rival: true
      asserts: [outdone]
      crux: the kite festival
      event: "{Self.again} spent a winter building a kite in the shape of a heron, which could dip its head. At the kite festival it was brought down by {foe's}, which is a plain square with a sharpened string."
      foe: "{Foe} returned the pieces in a box, with a note about design."
      secret: "{Self.subject} had been flying it for a child who did not live to see it."
      fear: A day with no wind.
    - id: sheepdog_trial
      element: exile
      tone: [heroic, cosy]
      rival: true
      background: peasant
      asserts: [outdone]
      crux: the sheepdog trial
      event: "{Self.again} came to the district with nothing but an old dog, and led the sheepdog trial until someone in the crowd gave a false whistle. The cup went to the local favorite, {foe}, whose cousin can whistle."
      foe: "{Foe} has offered to buy the dog."
      secret: The dog is deaf, and simply made a mistake.
      fear: That there is only one more year in the old legs.
    - id: ferry_landing
      element: humble_origins
      tone: [heroic, cosy]
      asserts: [threatened, not indoors]
      crux: the footbridge
      event: "{Self.again} tars the footbridge by which the poor side of {home} gets to work, as {self.their} father did. A ferry owner named {foe} has had it declared unsafe, after a night's work with a saw."
      foe: "{Foe} has bought a second boat in anticipation."
      secret: It was not very safe before.
      fear: A crowd on it, all in step.
    - id: paupers_ground
      element: divine_calling
      tone: [grim, heroic]
      asserts: [threatened, not indoors]
      crux: the paupers' graveyard
      event: "{Self.again} has been finding out who lies in the paupers' graveyard of {home}, and has put names to three hundred of the numbers. A builder named {foe} has bought the ground, and is allowing a week for removals."
      foe: "{Foe} has a mother in it somewhere, and does not want it known."
      secret: Where the records failed, {self.they} {self~have} made some names up.
      fear: Number 412, about whom there is nothing at all.

characters:
  stories:
    - id: drowned_sister
      element: tragic_loss
      tone: [grim, heroic]
      tags: [law]
      asserts: [bereaved]
      crux: "{self.their} sister"
      means: any
      event: "{Self.again's} sister drowned {ago}, when a ferry broke up, a week after an inspector named {foe} had certified it as sound. A stranger on the same crossing, {friend}, pulled {self} out, but had no time to go back for anyone else."
      roles:
        friend:
          tie: ally
          description: "{Friend} had a hand free for one of them, and visits {self} every year on the day."
        foe:
          tie: enemy
          description: "{Foe} signed the certificate without leaving the office, and has signed hundreds since."
      secret: "{Self's} sister had wanted to wait for the next crossing. {Self} talked her out of it."
      fear: Water over {self.their} face, even from a basin.
      wants:
        - id: drowned_sister_duty
          motive: duty
          bent: kind
          want: "{Self.again} means to close every other crossing that {foe} certified, until each has been properly examined."
          obstacle: The owners have clubbed together to have {self} declared mad with grief.
          why: to see that nobody else drowns on {foe's} signature
          goal: get a plank or a bolt from each crossing tested
          hook: A festival crowd will use the worst of the crossings in three days, and {self} asks the party to put it out of service first.
        - id: drowned_sister_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} wants {foe} to know exactly what it is like to drown."
          obstacle: Since the inquest, {foe} has refused to go anywhere near water.
          why: to make {foe} feel what it is to drown
          goal: find a reason that would make {foe} take a crossing
          hook: "{Self} hires the party to escort an official over the water, and has not told them what has been done to the hull."
    - id: landlords_fire
      element: tragic_loss
      tone: [grim, heroic]
      tags: [law]
      asserts: [bereaved]
      crux: "{self.their} brother"
      event: A fire {ago} killed {self.again's} brother, whose small daughter {self} is now raising. A neighbor, {friend}, saw the landlord, {foe}, carrying the good furniture out the evening before.
      roles:
        friend:
          tie: ally
          description: "{Friend} minds the child on working days and is willing to testify, though terrified."
        foe:
          tie: enemy
          description: "{Foe} has rebuilt with the insurance money, one floor higher."
      secret: "{Self.subject} left a lamp burning that night, and cannot be sure that it was {foe's} fire at all."
      fear: The smell of smoke while the child is out of sight.
      wants:
        - id: landlords_fire_love
          motive: love
          want:
            - text: "{Self.again} wants to keep the girl and see her sleep through a night."
              bystander: true
          obstacle: "{Foe} has petitioned to become the child's guardian, because the child was awake that night and may remember who set the fire."
          why: to bring up {self.their} brother's child safely
          goal: win the guardianship hearing
          hook: "{Self's} niece has started drawing the same face over and over. The party must get her to the hearing alive."
        - id: landlords_fire_wealth
          motive: wealth
          bent: kind
          want:
            - text: "{Self.again} wants every coin of the insurance paid over to the girl."
              bystander: true
          obstacle: The policy names only {foe}, and the insurer refuses to look into the fire again.
          why: to get {self.their} niece the insurance money from the fire
          goal: trace one piece of the furniture that was supposed to have burned
          hook: A cabinet listed as destroyed in the fire is coming up at auction. {Self} needs the party to outbid {foe} or get to it first.
    - id: lost_surveyor
      element: tragic_loss
      tone: [grim, heroic]
      means: any
      belies: [brave, loyal]
      event: "{Self.again's} closest friend went to {far} with a surveyor named {foe} {ago}, and only the surveyor came back. The dead man's {friend_sibling}, {friend}, was sent nothing but his boots and a note about a fall."
      roles:
        friend:
          tie: ally
          description: "{Friend} has kept the boots by the door, and pointed out to {self} that they are hardly worn."
        foe:
          tie: enemy
          description: "{Foe} has told the story of the accident three times, with a different cliff in each."
      secret: The place on the expedition was {self's}. {Self.subject} pretended to be ill, and sent {self.their} friend instead.
      fear: Learning that {self.their} friend lived for days and expected {self.them} to come.
      wants:
        - id: lost_surveyor_knowledge
          motive: knowledge
          want:
            - text: "{Self.again} wants to know how {self.their} friend really died."
              bystander: true
          obstacle: "{Foe} drew the only map of the route, and has since bought the land that it crosses."
          why: to find out what happened near {far}
          goal: find the porter who turned back on the second day
          hook: A page in the dead man's writing, dated a week after the accident, turns up in a market. {Self} asks the party to trace it.
        - id: lost_surveyor_redemption
          motive: redemption
          bent: kind
          want: "{Self.again} was supposed to go along, and means at least to bring the body home."
          obstacle: "{Foe} has fenced off the route, and {self.again's} own nerve has failed [twice|three times] already."
          why: to bring {self.their} friend's body home
          goal: get past the place where {self.they} last turned back
          hook: "{Self} hires the party to take {self.them} to {far}, with instructions to ignore any talk of going home."
    - id: late_physician
      element: tragic_loss
      tone: [grim, heroic]
      tags: [law]
      asserts: [bereaved]
      crux: "{self.their} cousin"
      means: small
      event: "{Ago}, {self.again's} cousin died of a treatable fever while the physician, {foe}, finished dinner with a richer patient. The night nurse, {friend}, noted the time of every message sent."
      roles:
        friend:
          tie: ally
          description: "{Friend} was dismissed for keeping the notes, and gave them to {self} on the way out."
        foe:
          tie: enemy
          description: "{Foe} sent a bill for the visit, and then a reminder."
      secret: "{Self.subject} waited a full day before sending for anyone, to save the fee."
      fear: Being asked to take a seat and wait.
      wants:
        - id: late_physician_power
          motive: power
          want: "{Self.again} has resolved to win a seat on the hospital board, and from there to take over the hospital."
          obstacle: New members need the approval of its chair, who is {foe}.
          why: to run the hospital that let {self.their} cousin die
          goal: win over two more members of the board
          hook: The deciding member of the hospital board is being blackmailed by {foe}. {Self} wants the party to get the letters, and has not promised to burn them.
        - id: late_physician_wealth
          motive: wealth
          bent: kind
          want: "{Self.again} is piling up money for a sickhouse that will take patients in the order they arrive."
          obstacle: Most of the likely investors are {foe's} patients, and have been warned off.
          why: to be rich enough to put {foe} out of business
          goal: buy the empty building across from {foe's} door
          hook: A dying miser will leave {self} a fortune if a lost heir cannot be found in ten days. {Foe} has hired people to find one.
    - id: twin_in_the_coat
      element: tragic_loss
      tone: grim
      asserts: [bereaved]
      crux: "{self.their} twin"
      means: any
      apart: true
      belies: [reckless]
      event: "{Self.again's} twin was stabbed in a doorway {ago}, wearing {self.again's} coat. A shopkeeper across the street, {friend}, heard the killer boast of being paid by someone called {foe}."
      roles:
        friend:
          tie: ally
          description: "{Friend} lets {self} use the back room and the back door, and tells callers nothing."
        foe:
          tie: enemy
          description: "{Foe} paid for a death and has begun to suspect that the wrong twin died."
      secret: "{Self.subject} knew that {self.they} {self~were} being followed when {self.they} lent the coat."
      fear: Mirrors, when {self.they} {self~come} on one unprepared.
      wants:
        - id: twin_in_the_coat_survival
          motive: survival
          want: "{Self.again} let the twin be buried under the wrong name, and hopes that {foe} will never learn of the mistake."
          obstacle: "{Foe} has lately sent someone to {home} to make sure."
          why: to stay alive, since someone else paid for it
          goal: find out how much {foe} suspects
          hook: An old sweetheart of the dead twin arrives in {home}, and could give everything away. {Self} begs the party to head off the visit.
        - id: twin_in_the_coat_knowledge
          motive: knowledge
          want: "{Self.again} has never met {foe}, and needs to know why a stranger would want {self.them} dead."
          obstacle: Asking would show that the wrong twin died.
          why: to learn why the knife was meant for {self.them}
          goal: retrace everything {self.they} saw and did in that last week
          hook: "{Self} asks the party to offer their services to {foe}, and to find out what the old job was about."
    - id: salvaged_ship
      element: tragic_loss
      tone: [grim, heroic]
      tags: [law]
      asserts: [bereaved]
      crux: "{self.their} brother"
      means: small
      life: { background: sailor }
      event: The family's ship was lost {ago} with {self.again's} brother aboard, while a passing captain, {foe}, stood by and waited to claim it as salvage. Only {self} and the cook, {friend}, were picked up alive.
      roles:
        friend:
          tie: ally
          description: "{Friend} kept {self} awake for two nights in the water by reciting recipes."
        foe:
          tie: enemy
          description: "{Foe} has refitted the wreck and sails it under a new name."
      secret: "{Self.subject} cut the lifeboat loose while there was still someone on the ladder."
      fear: Knocking from the other side of a wall.
      wants:
        - id: salvaged_ship_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} dreams of commanding the only ship in sight on the day that {foe} needs help, and of sailing past."
          obstacle: But no owner will give a command to an officer who has lost a ship.
          why: to leave {foe} stranded, as {self.their} family was
          goal: get a copy of {foe's} sailing schedule
          hook: "{Self} wants the party to sign on with {foe} and loosen one particular fitting, far from any port."
        - id: salvaged_ship_duty
          motive: duty
          bent: kind
          want: "{Self.again} has taken on the support of the [five|six|eight] families that the crew left."
          obstacle: The families get no pension unless {foe's} log is proved false.
          why: to provide for the families of the crew
          goal: find a member of {foe's} crew who will swear to the delay
          hook: "{Foe's} former lookout is ready to talk, but is in a cell in {origin}. {Self} needs the party to get the statement or the prisoner."
    - id: frayed_rope
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [bereaved, not grown kin]
      crux: "{self.their} partner"
      life: { background: entertainer }
      event: "{Self.again's} partner died {ago}, in a fall from a rope that the show's owner, {foe}, had refused to replace. The rigger, {friend}, saved the frayed end."
      roles:
        friend:
          tie: ally
          description: "{Friend} left the show the same night, and checks every knot that {self} goes near."
        foe:
          tie: enemy
          description: "{Foe} put the fall on the posters, and attendance doubled."
      secret: "{Self.subject} had been drinking that night, and might otherwise have made the catch."
      fear: Being thrown something and expected to catch it.
      wants:
        - id: frayed_rope_love
          motive: love
          want: "{Self.again} wants the ashes, to scatter where the two of them meant to retire."
          obstacle: "{Foe} exhibits the urn at the entrance and charges to see it."
          why: to take {self.their} partner out of the show at last
          goal: find out where the show stops next
          hook: The show is coming to {home}. {Self} has a duplicate urn and needs a distraction lasting two minutes.
        - id: frayed_rope_redemption
          motive: redemption
          bent: kind
          want:
            - text: A girl of fifteen has been hired for the same act, and {self.again} means to get the child off the wire before there is another death.
              bystander: true
          obstacle: The girl loves the work, and has been told by {foe} that the fall was {self.again's} fault.
          why: to save the new flyer from the same fall
          goal: buy out the new flyer's contract
          hook: "{Foe} has advertised the act without a net for the first time. {Self} asks the party to get a new rope up there unseen."
    - id: executed_brother
      element: tragic_loss
      tone: [grim, heroic]
      tags: [law]
      asserts: [bereaved]
      crux: "{self.their} brother"
      belies: [cowardly]
      event: "{Ago}, {self.again's} brother was executed for a robbery in {origin}, nine days before the goods turned up in the house of the chief witness, {foe}. The advocate who lost the case, {friend}, has taken no fee since."
      roles:
        friend:
          tie: mentor
          description: "{Friend} is teaching {self} the law, one evening a week, as a kind of apology."
        foe:
          tie: enemy
          description: "{Foe} paid a small fine for possession and is now a respected juror."
      secret: "{Self.subject} could have given {self.their} brother an alibi, at the cost of confessing to another crime."
      fear: The hour before dawn, when it was done.
      wants:
        - id: executed_brother_power
          motive: power
          bent: kind
          want: "{Self.again} is working to become the official who signs death warrants, in order to be able to refuse."
          obstacle: Relatives of the condemned are barred from that post until the verdict is overturned, which needs {foe} to recant.
          why: to gain the power to stop wrongful executions
          goal: get {self.their} brother's verdict set aside
          hook: Another prisoner is to die on {foe's} evidence in six days. {Self} will spend all {self.their} savings to help the party stop it.
        - id: executed_brother_survival
          motive: survival
          want: "{Self.again} accused {foe} openly at the graveside, and now fears being next."
          obstacle: "{Foe} has begun remembering a second robber, of about {self.again's} height."
          why: to avoid being framed as {self.their} brother was
          goal: have a witness to {self.their} whereabouts at every hour
          hook: "{Self} pays the party simply to keep {self.them} in sight for a week. On the fifth night everyone is drugged."

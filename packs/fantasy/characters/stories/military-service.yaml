characters:
  stories:
    - id: chest_of_gravel
      element: military_service
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the theft of the pay
      means: small
      life: { background: soldier }
      event: "{Ago} a pay chest in {self.again's} charge was opened on parade and found to be full of gravel. The paymaster, {foe}, who had taken the money, had {self} flogged and discharged for the theft. Only the farrier, {friend}, spoke in {self.again's} defense."
      toll: The other sentry, {self.again's} closest friend, was shot for it.
      roles:
        friend:
          tie: ally
          description: "{Friend} noticed that the load was the wrong weight from the start, and has been saying so ever since."
        foe:
          tie: enemy
          description: "{Foe} was commended for catching the thief, and is quietly planning an early retirement."
      secret: "{Self.subject} left the chest for twenty minutes that night, to meet someone {self.they} will not name."
      fear: Being trusted with anything valuable again.
      wants:
        - id: chest_of_gravel_wealth
          motive: wealth
          bent: shady
          want: Having been punished for stealing the money, {self} feels entitled to it.
          obstacle: The coins are marked, so {foe} has hidden them until they are safe to spend, and never goes near the hiding place.
          why: to get the money that {self.they} {self~were} punished for stealing
          goal: trick {foe} into revealing where the money is hidden
          hook: "{Self} wants the party to pose as army auditors, and then to follow {foe} wherever the panic leads."
        - id: chest_of_gravel_redemption
          motive: redemption
          bent: kind
          want: The regiment went unpaid through a hard season, and {self.again} wants to make good every soldier's loss.
          obstacle: But every payment is taken as further proof that {self.again} was the thief.
          why: to repay the old regiment, and be able to face it again
          goal: repay ten more of the soldiers
          hook: Veterans of {self's} regiment have come to {home} to beat the whereabouts of the money out of {self.them}. {Friend} begs the party to step in.
    - id: substitute_soldier
      element: military_service
      tone: [grim, heroic]
      means: small
      belies: [honest]
      life: { background: soldier }
      event: "{Self.again} went to war in place of a rich merchant's heir, {foe}, and under the heir's name, on a promise that the merchant would provide for {self.again's} family. {Self.again} came back {ago} to find {self.their} {friend_sibling} {friend} begging in the street."
      toll: "{Self.again's} mother had died in want in the first year."
      roles:
        friend:
          tie: family
          description: "{Friend} wrote cheerful letters all through the war, so that {self} would not desert and be shot."
        foe:
          tie: enemy
          description: "{Foe} wears {self's} medals on public holidays."
      secret: "{Self.subject} did something unforgivable in the war, and it is on record under {foe's} name."
      fear: That {self.they} will always be a stand-in for someone else.
      wants:
        - id: substitute_soldier_revenge
          motive: revenge
          want: The promise had never been kept. Now the reserves are being called up, and {self.again} intends that this time {foe} shall go.
          obstacle: "{Foe} is already shopping for another substitute."
          why: to see {foe} sent to war at last
          goal: scare off anyone whom {foe} tries to hire as a substitute
          hook: "{Self} asks the party to deliver {foe}, in any condition, to the muster at dawn."
        - id: substitute_soldier_love
          motive: love
          want: "{Friend's} health was broken by years of hunger, and {self.again} wants to pay for a cure."
          obstacle: The veteran's pension that would cover it goes every month to {foe}.
          why: to see {friend} well again
          goal: prove from the army's medical records that the pension is {self.theirs}
          hook: "{Self} needs five minutes alone with a prisoner who is passing through {home} under guard: the army surgeon who once stitched {self.them} up."
    - id: sealed_door
      element: military_service
      tone: grim
      means: any
      life: { background: soldier }
      event: "{Self.again's} garrison near {far} was there to watch a sealed door. {Ago} a new commandant, {foe}, opened it and marched everyone through. {Self} and the cook, {friend}, who had been fetching water, heard the screams and shut the door again."
      toll: "{Self.again's} oldest comrade was still on the other side, and could be heard."
      roles:
        friend:
          tie: ally
          description: "{Friend} still has nightmares about the door, and will talk about them only to {self}."
        foe:
          tie: enemy
          description: "{Foe} went through the door with the rest, and was seen in {home} a month later, looking well."
      secret: "{Self.subject} has the key to the door, and on some mornings wakes with it in {self.their} hand."
      fear: Hearing a knock from the other side of that door.
      wants:
        - id: sealed_door_duty
          motive: duty
          bent: kind
          want: Nobody ever relieved {self} of the post, and {self.subject} means to see that the door stays shut.
          obstacle: "{Foe}, who ought to be trapped behind it, has somehow turned up and is raising an expedition to open it again."
          why: to keep the door near {far} shut for good
          goal: get a new garrison posted to {far}
          hook: "{Foe's} expedition is hiring guards. {Self} wants the party to sign on and make sure that it never arrives."
        - id: sealed_door_knowledge
          motive: knowledge
          want: "{Self.again} wants to know what the garrison was guarding."
          obstacle: The fort's orders are in a forgotten cipher. The only other source is {foe}, who somehow came back and only smiles when asked.
          why: to learn what lies behind the door near {far}
          goal: have the fort's orders deciphered at {college}
          hook: A second member of the lost garrison has been seen buying bread. {Self} asks the party to follow him home.
    - id: opened_gates
      element: military_service
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the ledger
      apart: true
      life: { background: soldier }
      event: "{Ago} the captain of {self.again's} mercenary company, {foe}, took a bribe to open the gates of a town that the company had been hired to defend. {Self.again} deserted that night with the surgeon, {friend}, and a ledger that proves the betrayal."
      toll:
        - text: "{Self.again's} sister had been living in that town, because {self.they} had told her it was safe."
          bystander: true
      roles:
        friend:
          tie: ally
          description: "{Friend} has twice cut arrowheads out of {self}, and keeps the pieces in a jar."
        foe:
          tie: enemy
          description: "{Foe} has never let a deserter live, and thinks that it would be bad for business to start."
      secret: "{Self.subject} took {self.their} share of the bribe before leaving."
      fear: Hearing the company's marching song from the next street.
      wants:
        - id: opened_gates_survival
          motive: survival
          want: "{Self.again} hopes to trade the ledger for {self.their} life."
          obstacle: "{Foe} would agree at once, but has never kept an agreement."
          why: to get the company to stop hunting {self.them}
          goal: find a guarantor whom even {foe} would not cross
          hook: The handover of the ledger is set for midnight near {far}. {Self} expects a trap, and hires the party to hide nearby.
        - id: opened_gates_power
          motive: power
          bent: kind
          want: Half the company already suspects the truth, and {self.again} means to be voted captain in {foe's} place.
          obstacle: A challenge must be made in camp, and deserters are shot at the picket line.
          why: to lead the company and make its word good
          goal: get a message to the company's senior sergeants
          hook: The company has been hired to defend {home}, and {self} is sure that {foe} has sold it too. {Self} asks the party for help getting into the camp.
    - id: sentrys_mistake
      element: military_service
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the loss of the depot
      means: small
      life: { background: soldier }
      event: "{Self.again} was the sentry who let a hay cart through the gate {ago}, on a pass signed by a major named {foe}. The load turned out to be explosives, and the depot was destroyed. {Self.again} took the blame, since only the other sentry, {friend}, would swear that there had been a pass."
      toll: "{Self.again's} brother was asleep in the barracks next door."
      roles:
        friend:
          tie: ally
          description: "{Friend} has been offered two promotions to forget the pass, and is still a private."
        foe:
          tie: enemy
          description: "{Foe} chaired the inquiry, and was commended for its speed."
      secret: "{Self.subject} never looked at the pass, and has only {friend's} word for whose name was on it."
      fear: Making another careless mistake that costs lives.
      wants:
        - id: sentrys_mistake_knowledge
          motive: knowledge
          want: "{Self.again} wants to know whether the major was a traitor or merely careless."
          obstacle: The pass went into the inquiry's files, and the files went home with {foe}.
          why: to learn who was behind the attack on the depot
          goal: find the saboteur, who was seen running from the gate
          hook: A man with old burns has been asking for {self} in {home}. {Self} wants the party to find him before {foe} does.
        - id: sentrys_mistake_duty
          motive: duty
          bent: kind
          want: "{Foe} now commands a bigger fort, and {self.again} means to see that the same thing does not happen there."
          obstacle: A dismissed sentry cannot get within sight of the gate.
          why: to prevent another attack like the one on the depot
          goal: get a warning to the sentries near {far}
          hook: "{Self} asks the party to smuggle a harmless barrel into the fort, to prove that it can be done. Inside, they find that someone has already smuggled in a real bomb."

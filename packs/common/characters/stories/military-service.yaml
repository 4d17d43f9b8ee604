characters:
  stories:
    - id: held_bridge
      element: military_service
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the abandoning of the company
      means: small
      apart: true
      grave: true
      life: { background: soldier }
      event: "{Ago} {self.again's} company was told to hold a bridge for one hour, and the commander, {foe}, fled without sending the signal to withdraw. After three days only two came out alive: {self}, and a wounded drummer named {friend}."
      toll: "{Self.again's} brother was among the [sixty|seventy|eighty] dead."
      roles:
        friend:
          tie: ally
          description: "{Friend} walks with a stick now, and is the only person with whom {self} can sit and say nothing."
        foe:
          tie: enemy
          description: "{Foe} was decorated for the retreat, and lectures on it."
      secret: Another officer did signal the retreat, on the second night. {Self} was on watch and had fallen asleep.
      fear: Being left behind again.
      wants:
        - id: held_bridge_revenge
          motive: revenge
          want: "{Self.again} means to make {foe} read out the names of the dead, on the spot where they fell."
          obstacle: To cover the blunder, {foe} listed the survivors as deserters, so {self.again} can be arrested at any military post.
          why: to make {foe} answer for the dead of {self.their} company
          goal: learn the route of {foe's} next lecture tour
          hook: "{Self} wants the party to get hired as {foe's} escort, and then to take a wrong turn that leads to the old battlefield."
        - id: held_bridge_duty
          motive: duty
          bent: kind
          want: "{Self.again} still has the company's last letters, and intends to deliver every one by hand."
          obstacle: "{Foe} has had the letters classed as military secrets, since the dates prove how long the company held out."
          why: to deliver {self.their} dead comrades' last letters
          goal: find a comrade's widow who has moved somewhere near {far}
          hook: One of {self's} letters is addressed to {notable.introduced}, whose door is watched. {Self} asks the party to deliver it.
    - id: school_on_the_map
      element: military_service
      tone: grim
      asserts: [guilty]
      crux: the destruction of the school
      means: any
      grave: true
      life: { background: soldier }
      event: "{Ago}, on the orders of a colonel named {foe}, {self.again} destroyed a building that was marked on the map as an armory. It was a school. {Self} dug the teacher, {friend}, out of the rubble."
      toll: "{Self.again's} loader, a friend since training, did not live through that spring."
      roles:
        friend:
          tie: ally
          description: "{Friend} was slow to forgive {self}, and now meets {self.them} every week."
        foe:
          tie: enemy
          description: "{Foe} reported the destruction of an armory, and the report has become history."
      secret: "{Self.subject} saw children's washing on a line through the sight, and fired anyway."
      fear: The sound of children playing.
      wants:
        - id: school_on_the_map_redemption
          motive: redemption
          bent: kind
          want: "{Self.again} wants to build the school again on the same ground."
          obstacle: "{Foe} has had the site fenced off, because digging there would prove that it was never an armory."
          why: to rebuild the school that {self.they} destroyed
          goal: get the deed to the site of the school
          hook: "{Self} has the materials and the builders, and needs the party to keep {foe's} guards away for one night's digging."
        - id: school_on_the_map_knowledge
          motive: knowledge
          want: The map had been altered in fresh ink, and {self.again} wants to know who wanted that building hit.
          obstacle: "{Foe} collected every copy the same evening."
          why: to learn who changed the map, and why
          goal: find the army draftsman, who is living under a new name
          hook: "{Friend} remembers that one pupil was enrolled under a false name. {Self} asks the party to find out whose child it was."
    - id: camp_informer
      element: military_service
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the betrayal of the prisoners
      grave: true
      life: { background: soldier }
      event: "{Self.again} was captured on patrol and held in a camp where a fellow prisoner, {foe}, betrayed every escape plan to the guards. {Ago} one of those guards, {friend}, unlocked the gate and ran away with {self}. The two have been together ever since."
      toll: "{Self.again's} bunkmate had been shot at the mouth of the second tunnel."
      roles:
        friend:
          tie: romantic
          description: "{Friend} gave up a country for {self}, and the two are still learning each other's language."
        foe:
          tie: enemy
          description: "{Foe} came home a hero, and now chairs the former prisoners' association."
      secret: "{Self.subject} once informed on a fellow prisoner too, in return for a blanket."
      fear: Doors that lock from the outside.
      wants:
        - id: camp_informer_love
          motive: love
          want: "{Self.again} wants {friend} to be allowed to stay in {home} for good."
          obstacle: A former enemy needs the approval of the prisoners' association, which {foe} runs.
          why: to keep {friend} from being sent back
          goal: find three former prisoners who will vouch for a guard
          hook: "{Friend} is to be deported in four days. {Self} asks the party to find a witness who is hiding near {far}."
        - id: camp_informer_survival
          motive: survival
          want: "{Self.again} is one of the last people who know what {foe} did, and wants only to be left in peace."
          obstacle: The others have been dying one by one, and {foe} speaks at the funerals.
          why: to avoid becoming {foe's} next victim
          goal: warn the only other prisoner who is still alive
          hook: "{Self} has been invited to a reunion at a lonely house, and dares neither go nor refuse. {Self.they} {self~want} the party there as servants."
    - id: stolen_command
      element: military_service
      tone: [heroic, wry]
      life: { background: soldier }
      event: When the officers fled near {far} {ago}, {self.again} took command and brought [three|four|five] hundred soldiers home. The credit went to one of those officers, {foe}, though the company clerk, {friend}, wrote down what really happened.
      toll:
        - text: To save the rest, {self.again} had to leave {self.their} own cousin with the wounded.
          bystander: true
      roles:
        friend:
          tie: ally
          description: "{Friend} has made six copies of the true account and hidden them in six places."
        foe:
          tie: rival
          description: "{Foe} is now a general, and lives in dread of being asked to do it again."
      secret: "{Self.subject} was only running away too, that first night. The others simply followed."
      fear: That the retreat was the only time {self.they} will ever be of use.
      wants:
        - id: stolen_command_power
          motive: power
          want: "{Self.again} found out that {self.they} {self~be} good at command, and wants an army."
          obstacle: Every commission crosses the desk of {foe}, who cannot risk the comparison.
          why: to command again, with the rank to match
          goal: raise a company of {self.their} own from the old survivors
          hook: "{Foe} has been ordered into real danger and secretly offers to let {self} give the orders. {Self} wants the party along, to say afterward who was really in command."
        - id: stolen_command_wealth
          motive: wealth
          want: "{Self.again} wants the grant of land that was given as a reward for the feat."
          obstacle: "{Foe} holds the deed, and has already built a house there."
          why: to collect the reward for {self.their} own work
          goal: get {friend's} account read by {rulers}
          hook: A historian is coming to interview {foe} about the great retreat. {Self} pays the party to slip in three questions that {foe} cannot answer.
    - id: spared_scout
      element: military_service
      tone: heroic
      means: small
      life: { background: soldier }
      event: "{Ago} {self.again} spared an enemy scout, {friend}, against the direct order of a captain named {foe}. The scout later repaid the mercy by leading the whole company out of a trap, and the captain has never forgiven {self} for being right."
      toll: "{Self.again's} closest friend was shot in {self.their} place, as an example."
      roles:
        friend:
          tie: ally
          description: "{Friend} considers the debt only half paid, and keeps turning up to save {self} from minor things."
        foe:
          tie: enemy
          description: "{Foe} is alive only because {self} disobeyed, and cannot bear it."
      secret: "{Self.subject} did not mean to spare {friend}. The weapon failed."
      fear: Being ordered to kill again.
      wants:
        - id: spared_scout_survival
          motive: survival
          want: The charge of disobedience is still open, and carries the death penalty, so {self.again} needs it dropped.
          obstacle: "{Foe} has just been appointed to the court that will hear it."
          why: to have the charge against {self.them} dropped
          goal: get statements from the soldiers who were saved
          hook: The summons has come. {Self} asks the party to round up nine old soldiers in five days, sober if possible.
        - id: spared_scout_love
          motive: love
          want: "{Friend} has been branded a traitor and cannot go home, so {self.again} wants to bring the scout's children across the border."
          obstacle: "{Foe} commands the only crossing."
          why: to see {friend's} family under one roof
          goal: find a way over the border that three children can walk
          hook: "{Self} needs the party to start a loud, harmless incident at the border post, lasting about an hour."

quests:
  troubles:
    - id: petition_came_back
      title: ["The {tyrant.title}", "The {sufferers.title}' Petition"]
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: tyrant
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: "{tyrant}"
          at: site
          says:
            offer: I've never done anything that I wasn't entitled to. I had that looked into.
            completion: You'll get another like me. The position is too attractive.
      foe: "{henchman}"
      text: The {sufferers} live in fear of {villain.introduced}, whose {henchman.plural} {outrage}. {Who} wrote it all down for them and sent it to the crown. The crown forwarded it to the {tyrant} for comment, with the signatures.
      stakes: everyone who signed is being visited, in alphabetical order.
      plea: I told them that it would be safe to sign. I said that's what the law is for.
      waiting: They've reached the letter H.
      turns:
        - id: in_his_own_hand
          goal: fetch
          thing: "{record}"
          site: office
          asserts: [villain is exposed]
          text: A circuit judge passes through next week, and will not take the word of {sufferers}. She would have to believe the {record}, which is kept at {there}. Get hold of it before she comes.
          informant:
            job: former {henchman}
            topic: how the {record} is guarded
            answer: Two on the door of {inner}, and one of them drinks. I was the other one.
            afterward: I'm in it, you know. I've told the judge where.
          outcome: The judge had the {record} in front of her for ten minutes, and then sent for her own guards.
        - id: nothing_else_left
          goal: kill
          site: fort
          tone: grim
          text: The {sufferers} have met in the dark and voted, and {giver} was the only one against. The {tyrant} keeps to {there}. Kill {villain.them} before the {henchman.plural} get to the end of the list.
          request: They've asked me to ask you. So I'm asking. {Villain} is at {site}.
          ending: The {henchman.plural} were gone by morning. I still think that it should have been done by law, and I slept for fifteen hours.
        - id: first_on_the_list
          goal: escort
          plight: hiding
          roles:
            ward:
              job: spokesman
              says:
                offer: I signed first and I signed large. My wife said at the time that it was showing off.
                completion: I rolled up my sleeves, and the judge stopped writing.
          text: "{Ward.introduced} signed first for the {sufferers}, and got away from the {henchman.plural} with the marks to prove every word. He is hiding at {there}. Bring him to the circuit judge before the {tyrant} finds him."
          clue:
            target: Copy of the petition
            step: Take {giver's} copy of the petition, so that {ward} will know that you are not {a henchman}.
          step: Bring {ward} from {inner} to the judge's lodgings.
          ending: The judge has suspended the {tyrant}, pending an inquiry. The {sufferers} have started signing things again.

    - id: ringleader_taken
      title: ["The One Who Said No", "An Example to the {sufferers.title}"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: tyrant
      unless: { terrain: [underwater, sky] }
      foe: "{henchman}"
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: Are they still sitting down? Tell me that they haven't gone back.
            progress: They keep asking who put me up to it. I keep telling them that they did.
            completion: I only said no because I was tired. Don't let that get about.
      asserts: [victim was taken]
      text: The local {tyrant} has always done as he likes with the {sufferers}, on the strength of {pretext}. Last week {victim} sat down in the road and said no, and by evening two hundred others were sitting there too. {Who} was bringing {giver.their} {victim.kinship} a blanket when the {henchman.plural} came.
      stakes: if {victim} hangs, the other two hundred will either give up or burn the town.
      plea: I've still got the blanket. I don't seem to be able to put it down.
      waiting: There are three hundred in the road now. It's very quiet.
      ending: The {tyrant} has asked to talk. {Victim} has said that he can come and sit in the road like everybody else.
      turns:
        - id: before_the_hanging
          goal: escort
          plight: held
          site: cell
          roles: { ward: { is: victim } }
          text: "{Victim} is being held at {there}, to be hanged at dawn where the {sufferers} can see. Let them see {victim.them} walk back instead."
          informant:
            job: gallows carpenter
            topic: how long the work can be made to last
            answer: I've mislaid my saw twice already. I can give you until an hour after sunrise.
            afterward: It's good timber. I thought I might make benches.
          step: Bring {victim} from {inner} back to the people in the road.

    - id: someone_is_informing
      title: ["The {tyrant.title}'s Ear", "One of the {sufferers.title}"]
      theme: mystery
      tags: [mystery]
      tone: grim
      matter: tyrant
      unless: { terrain: [underwater, sky] }
      foe: "{henchman}"
      text: Three times {who} has arranged to smuggle {sufferers} out of the {tyrant's} reach, and three times the {henchman.plural} have been waiting at the spot. Only five people knew the plans. They have been friends since childhood, and they have begun searching each other's pockets.
      stakes: thirty more {sufferers} are hidden in a loft and cannot stay there.
      plea: I lie awake going through the four of them. Then I start wondering whether I talk in my sleep.
      waiting: We met last night. Nobody would say anything, so we went home.
      turns:
        - id: the_pay_list
          goal: discovery
          thing: informer's letters
          site: office
          text: The {tyrant} never throws away anything that gives him a hold on someone. The informer's letters will be at {there}, locked up with the {record}. Read them, and tell nobody but {giver} whose writing it is.
          clue:
            target: Five signatures
            step: Study the five friends' handwriting until you would know any of it at a glance.
          ending: They had her son. She never took a penny. I've told the others that it was a stranger listening at the wall, and tomorrow we go and get the boy.

    - id: retired_in_comfort
      title: ["The Old {tyrant.title}", "Such a Good Neighbor"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: tyrant
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: retired {tyrant}
          at: site
          says:
            offer: You must have me confused with someone. I grow dahlias.
            completion: Which one were you sent by? There were so many, and they all looked alike.
      text: "{Who} grew up among {sufferers}, and still wakes at the hour when the {henchman.plural} used to come. Last month, at a flower show a hundred miles from there, {giver.subject} heard a familiar cough. It was {villain.introduced}, living under another name and well liked."
      plea: "{Villain} handed me a cup of tea and asked if I took sugar. Forty of us went in, and I'm what came out."
      waiting: I walked past the house again. There's a bird table.
      turns:
        - id: the_keepsake
          goal: fetch
          thing: "{record}"
          site: house
          foe: old {henchman}
          text: The neighbors will not believe it of such a dear old soul. But the {tyrant} was proud of the work, and will have kept the {record} somewhere at {there}. Bring it out, and they can see for themselves.
          informant:
            job: charwoman
            topic: what {villain} takes out and looks at in the evenings
            answer: Something in a cloth, from under the floor of {inner}. I thought it was love letters, from the smile.
            afterward: Nine years I did for that house. I've burned my apron.
          ending: I laid it on the prize table among the dahlias. They've come to take {villain} back to be tried, and I'm to be asked what happened. Nobody has ever asked.
        - id: no_statute
          goal: kill
          site: house
          foe: old {henchman}
          text: There was an amnesty, so nothing can be done about what the {sufferers} went through. A few of the old {henchman.plural} still guard {there}. {Giver} wants you to get past them, say the name of the place, and then kill the {tyrant}.
          ending: I woke at the usual hour. I lay there, and nobody came, and I went back to sleep.

    - id: tyrants_heir
      title: ["The New {tyrant.title}", "An Unwanted Inheritance"]
      theme: political
      tags: [political]
      tone: [heroic, cosy]
      matter: tyrant
      unless: { terrain: [underwater, sky] }
      text: The old {tyrant} has died, and his power over the {sufferers}, which rests on {pretext}, passes to his nearest relative. That turns out to be a mild young schoolteacher, who intends to sign it all away. {Who} has drawn up the paper, and has heard that the {henchman.plural} do not care to be unemployed.
      stakes: the next heir after the schoolteacher takes after the old man.
      plea: It's one signature. Sixty years of misery, and it all comes down to getting one person to one desk.
      waiting: I've sharpened six pens.
      turns:
        - id: to_the_desk
          step: Bring {ward} from {inner} to the desk where the paper is waiting.
          goal: escort
          plight: hiding
          foe: "{henchman}"
          roles:
            ward:
              job: schoolteacher
              says:
                offer: I only met him once. He gave me a coin and then took it back.
                completion: Is that all? Could I keep the pen? I want to show the class.
          text: "{Ward.introduced} got as far as {there} before a crossbow bolt came through the coach. Bring {ward.them} the rest of the way, to where the {sufferers} are waiting."
          informant:
            job: coachman
            topic: which road the {henchman.plural} are not watching
            answer: The drovers' lane. It's all mud, and they're particular about their boots.
            afterward: I'm leaving the bolt in. People like to see it.
          ending: It's signed. The {sufferers} didn't cheer. They passed it from hand to hand, all the way to the back, and then they cheered.

    - id: the_way_out
      title: ["A Road for the {sufferers.title}", "Beyond the {tyrant.title}'s Reach"]
      theme: exploration
      tags: [exploration]
      tone: [heroic, grim]
      matter: tyrant
      unless: { terrain: [underwater, sky] }
      text: The {tyrant} holds the {sufferers} by {pretext}, and his {henchman.plural} {outrage}. His rights stop at the county line, but so does every road, at a guarded gate. {Who} has noticed that one old woman's goat keeps coming home with flowers in its coat that grow only on the other side.
      stakes: two hundred {sufferers} are ready to go on any night that they are told.
      plea: I've followed that goat for a month. It knows that I'm doing it.
      waiting: They've all packed. It doesn't show, since they have so little.
      turns:
        - id: under_the_line
          goal: discovery
          thing: passage under the border
          loose: true
          site: cave
          text: The goat was last seen going into {there}. Find the passage that it uses, and make sure that it would do for {sufferers} carrying children.
          obstacle:
            type: exploration
            target: Chalk mark
            step: Chalk the {count.words} turnings where someone in the dark could go wrong.
          ending: They went last night, all of them, with rags around their feet. The {henchman.plural} turned out this morning and had nobody to shout at.

    - id: the_soft_hearted_henchman
      title: ["One Good {henchman.title}", "The Errors in the {record.title}"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: tyrant
      unless: { terrain: [underwater, sky] }
      text: The {sufferers} dread the {tyrant's} {henchman.plural}, who {outrage}. But for six years one {henchman} has been losing orders, miscounting heads and knocking loudly before raids. {Who} is among the many who are alive because of it, and has heard that the {record} has finally been checked.
      plea: We spat at that uniform every day, to keep up appearances. I would like the chance to say something else.
      waiting: Everyone has been leaving a door unlatched, in case.
      turns:
        - id: return_the_favor
          goal: escort
          plight: hiding
          foe: "{henchman}"
          roles:
            ward:
              job: "{henchman}"
              says:
                offer: You shouldn't have come. I did plenty of the other thing too, you know, when I was being watched.
                completion: They've made me a bed. I don't know what to say to any of them.
          text: "{Ward.introduced} got out a step ahead of the others, and is lying hurt at {there}. No one else will shelter {a henchman}. Bring {ward.them} to the {sufferers}, who will."
          clue:
            target: Discarded uniform
            step: Find the uniform that {ward} threw off, and lay a false trail with it.
          ending: There are sixty households quarreling over whose turn it is to hide {ward}. We've had to draw up a list.

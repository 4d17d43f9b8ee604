quests:
  troubles:
    - id: three_days_off
      title: ["The {strongpoint.title}", "The Coming of the {invaders.title}"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: host
      unless: { terrain: [underwater, sky] }
      foe: "{soldier}"
      text: "{Advance}. It is the {invaders}, and the garrison has been withdrawn to protect somewhere more important. {Who} has been left in command by being the only one who asked what the plan was, and has sixty volunteers to hold the {strongpoint}."
      stakes: there are four thousand people behind the {strongpoint} who cannot be moved in time.
      plea: We've heard that they {terror}. I've asked people to stop telling each other that.
      waiting: We drilled this morning. We're getting quite good at standing in a row.
      turns:
        - id: wreck_the_engine
          goal: fetch
          thing: kingpin of the {engine}
          site: fort
          text: Sixty might be enough, if it were not for the {engine}. That is being put together at {there}, and the whole thing hangs on one pin that cannot be replaced this side of winter. Bring the pin back.
          informant:
            job: escaped prisoner
            topic: when the {engine} is least watched
            answer: When the {warlord} makes a speech. It's every evening, and they all have to go.
            afterward: I carried timber for that thing for a month. I would have liked to see it fall over.
          step: Knock the kingpin out of the {engine}, and get away with it.
          ending: They came on without it, twice, and then they went away. I have fifty-three volunteers. I'm going to learn the other seven's children's names.
        - id: cut_off_the_head
          goal: kill
          site: fort
          roles:
            villain:
              job: "{warlord}"
              at: site
              says:
                offer: They sent one? I don't know whether to be insulted.
                completion: Sixty. If I had known that it was only sixty.
          text: Nothing holds the {invaders} together but {villain.introduced}, who has gone ahead to {there} with only a bodyguard. There will not be another such chance. Kill {villain.them} tonight, and there may be no battle.
          ending: We stood at the {strongpoint} all day, and nobody came. Some of the young ones are disappointed. I hope they stay that way for fifty years.

    - id: how_they_were_beaten
      title: ["How the {invaders.title} Lost", "The Missing Verse"]
      theme: exploration
      tags: [exploration]
      tone: heroic
      matter: host
      unless: { terrain: [underwater, sky] }
      words: { expert: ballad singer, lore: "the whole ballad of the {strongpoint}" }
      asserts: [knowledge was lost]
      text: The {invaders} came once before, long ago, and were turned back at the {strongpoint} by a handful of farmhands. There is a ballad about it, but the verse that says how was always left out for being dull. Now the {warlord} is on the march again, and {who} would give a good deal for that verse.
      stakes: the generals have no better idea than to stand in the way.
      plea: It goes, And then they did a clever thing, and the next thing you know it's the feast.
      waiting: I've had the whole town humming it, in case it jogs something.
      ending: It seems that they {flaw}. It doesn't even rhyme. But the general went very quiet, and then he started giving orders.
      turns:
        - id: on_the_victors_tomb
          goal: discovery
          thing: carved ballad
          site: lost
          text: The farmhands were buried together at {there}, with all forty verses cut into the wall above them. Find the dull one before the {warlord} arrives, and copy it exactly.
          clue:
            target: Ballad sheet
            step: Work out from the last verse which way the tomb faces.

    - id: sold_the_gate
      title: ["Who Opened the {strongpoint.title}", "The {warlord.title}'s Friend"]
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: host
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: former quartermaster
          at: site
          says:
            offer: They would have got in anyway. I saved everyone a long siege.
            completion: They promised me that nobody would be hurt. I did ask.
      text: The {strongpoint} held against the {invaders} for ninety days, and fell in one night without a blow. {Who} was among the defenders, and is one of eleven who lived. The war is over now, and {villain.introduced}, who had the watch that night, has come home from captivity remarkably plump.
      stakes: "{villain} is to be given command of the {strongpoint} next month."
      plea: We ate the harness. We ate the candles. And we would have held.
      waiting: The other ten have been asking me if there's any news.
      turns:
        - id: the_safe_conduct
          goal: fetch
          thing: "{warlord}'s safe-conduct"
          site: house
          foe: hired veteran
          text: Nobody walked through the {invaders} that night without a safe-conduct from their {warlord}. A careful person would keep such a thing, in case they came back. Search {there} for it.
          informant:
            job: freed prisoner
            topic: how {villain} was treated in the camp
            answer: Had a tent. Wore something on a cord, and every {soldier} stood aside for it. It'll be near the bed.
            afterward: I told them at the time. They said that I was bitter, and I was.
          ending: It was dated the day before. The eleven of us carried it to the marshal together, in step.
        - id: eleven_votes
          goal: kill
          site: house
          foe: hired veteran
          tone: grim
          text: The peace with the {invaders} pardons everything that was done on either side. The survivors of the {strongpoint} did not sign it. They have traced the quartermaster to {there}, and have pooled their pensions to have {villain.them} killed.
          ending: We met, and I told them, and we sat there. Then somebody said that it looked like rain. I think that we can stop meeting now.

    - id: envoy_of_peace
      title: ["A Word from the {warlord.title}", "One {soldier.title}, Unarmed"]
      theme: political
      tags: [political]
      tone: [heroic, wry]
      matter: host
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: army contractor
          says:
            offer: Nobody wants peace more than I do. It's a question of timing.
            completion: I have nine thousand pairs of boots. What am I to do with nine thousand pairs of boots?
      text: After six years of war, the {invaders} {invaders~have} sent an envoy to offer terms. This is awkward for {villain.introduced}, who has just borrowed heavily to supply a seventh. The envoy was ambushed within sight of the {strongpoint}, and {who} saw someone crawl away.
      stakes: if the envoy is not heard from in three days, the {warlord} will bring up the {engine}.
      plea: I lost two sons to them. I have a third, and he's fifteen in the spring.
      waiting: The recruiters have been around, measuring.
      turns:
        - id: envoy_alive
          goal: escort
          plight: hiding
          foe: contractor's cutthroat
          roles:
            ward:
              job: envoy
              says:
                offer: I was told that your people were treacherous, and I argued. It's very embarrassing.
                completion: I shall leave the ambush out of my report. I shall put you in instead.
          text: "{Ward.introduced} is lying wounded at {there}, with the {warlord's} letter and no reason to trust anyone. Get {ward.them} to the council alive, through a town that hates the {invaders}."
          clue:
            target: Envoy's broken staff
            step: Find the envoy's white staff at the ambush, to show that you come in peace.
          step: Bring {ward} from {inner} to the council chamber.
          ending: They're arguing about where the border goes. It could take years. My boy has been apprenticed to a hatter.

    - id: why_are_they_coming
      title: ["What Drives the {invaders.title}", "Behind the {engine.title}"]
      theme: mystery
      tags: [mystery]
      tone: [heroic, grim]
      matter: host
      unless: { terrain: [underwater, sky] }
      foe: "{soldier}"
      text: The {invaders} {invaders~have} kept the {truce} for a century, and now they have broken it at the worst season, with no demands. A captured {soldier} will say only that the town knows what it did. {Who} has asked everyone in authority, and is fairly sure that it does not.
      stakes: both sides will be at the {strongpoint} in a week, and neither will be able to stop.
      plea: I wouldn't mind so much being killed if I knew what it was about.
      waiting: I asked the prisoner again. It made things worse.
      turns:
        - id: read_the_grievance
          goal: discovery
          thing: written grievance
          site: fort
          text: By their custom the grievance is written out and carried with the {engine}, to be buried with the loser. The {warlord} is camped at {there}. Get in, read it, and get out again.
          informant:
            job: border trader
            topic: how to pass among the {invaders}
            answer: Look angry and carry something heavy. And it's no secret that they {flaw}, if you need to get away.
            afterward: I've sold to both sides for years. It's nice to be able to go on.
          ending: Our duke's new summer house is built out of their ancestors' gravestones. He's being made to carry them back himself.

    - id: left_behind_by_the_war
      title: ["The Last {soldier.title}", "Nobody Told the {soldier.title}"]
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry]
      matter: host
      unless: { terrain: [underwater, sky] }
      text: The war with the {invaders} ended thirty years ago. Yet somebody keeps sabotaging the {strongpoint}, very feebly, on the first of every month, and leaving a demand for surrender. {Who} has to repair it each time, and has noticed that the handwriting is getting shaky.
      plea: Last month it was only a bit of string across the path. I'm worried, to tell you the truth.
      waiting: It's the second today, and nothing has happened. I've made some soup.
      turns:
        - id: bring_the_news
          step: Read {ward} the treaty, and give {ward.them} your arm on the way down.
          goal: escort
          plight: stranded
          site: cave
          roles:
            ward:
              job: "{soldier}"
              says:
                offer: Halt. I have you surrounded. Give me a moment to get up.
                completion: Thirty years. And who won? No, don't tell me. Is that soup?
          text: Smoke has been seen at {there}, where one {soldier} was told to guard the {engine} until relieved. Take a copy of the peace treaty, break it gently, and bring the old enemy in before winter.
          clue:
            target: Peace treaty
            step: Borrow the town's copy of the treaty, with the {warlord's} own seal on it.
          ending: We let {ward} march in with the flag, and the mayor surrendered a little, to be polite. I've offered the spare room.

    - id: hostages_of_the_host
      title: ["Taken by the {invaders.title}", "Labor for the {engine.title}"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: host
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I've been tying every knot wrong for a month. I hope that somebody has noticed.
            progress: The others know to run when they hear the shouting. Let's give them some.
            completion: I want to be there when they try to use it.
      asserts: [victim was taken]
      text: The {invaders} swept through the outlying farms at harvest, and took everyone who could haul a rope to work on their {engine}. {Who} was at market that day, and came home to an open door. A peddler has since seen {giver.their} {victim.kinship} {victim} alive, in a gang guarded by {soldier.plural}.
      stakes: the prisoners will be of no more use once the {engine} is finished.
      plea: The general says that they'll be freed when we win. I asked when that would be, and he looked at a map.
      waiting: You can see the top of the {engine} from the wall now.
      ending: "{Victim} sleeps on the floor, and can't be persuaded that the bed is allowed. But it's our floor."
      turns:
        - id: out_of_the_work_camp
          goal: escort
          plight: held
          site: fort
          foe: "{soldier}"
          roles: { ward: { is: victim } }
          text: The gangs are penned at {there}. It is said of the {invaders} that they {flaw}, and one person might make better use of that than an army. Bring {victim} out.

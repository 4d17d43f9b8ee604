quests:
  troubles:
    - id: dead_air
      title:
        - Dead Air
        - No Word from the {caller.title}
      theme: rescue
      tags: [rescue]
      tone: [heroic, cosy, grim]
      matter: signal
      roles:
        victim:
          job: "{caller}"
          at: site
          says:
            offer: You came? I didn't know that anybody listened.
            progress: I've been saying it all anyway, to the wall.
            completion: How many? Say that number again.
      text: For nineteen years the {caller} has broadcast {show} at {hour}, and {reliance}. {Span} ago the voice stopped in the middle of a word. {Who} has never met the speaker, and has taken up a collection among the {listeners}.
      plea: I don't even know what the face looks like. I've heard that voice more than my own mother's.
      waiting: We still switch on at {hour}. We all just sit there.
      ending: It came on again last night, a bit hoarse. {Signoff}, same as ever. I cried into the dishes.
      turns:
        - id: under_the_mast
          goal: escort
          plight: stranded
          site: ruin
          unless: { terrain: [city, underwater] }
          roles: { ward: { is: victim } }
          text: Three {listeners} have compared the bearings of their antennas, and the lines cross at {there}, where a storm went through that day. The {caller} is one {victim.full}, and will need bringing to a doctor, probably with the {apparatus}.
          clue:
            target: Three bearings
            step: Draw the three bearings on a map, and see which side of {site} they meet on.
          outcome: Pinned under a shelf all that time, with a drip from the roof to drink. We've a rota for visiting now.
        - id: wanted_for_propaganda
          goal: fetch
          thing: cell key
          tool: true
          site: fort
          foe: raider
          unless: { terrain: [city, underwater, sky] }
          roles:
            villain:
              job: warlord
              at: site
              says:
                offer: People trust that voice. I could use some of that.
                progress: It's only a few announcements.
                completion: Nineteen years, and wouldn't read one little page.
          text: "{Villain.introduced} has carried off the {caller} and the {apparatus} to {there}, wanting a trusted voice to read out demands. The prisoner, {victim.full}, has so far said nothing but {signoff}, and needs the cell key stolen before patience runs out."
          informant:
            job: camp cook
            topic: who holds the key
            answer: It hangs in {inner}. Go at {hour}. The guards all go quiet then, from habit.
            afterward: We used to listen too, you know.
          step: Take the cell key from {inner}, and let {victim} out.
          outcome: Two of the guards left with {victim}. They'd been listeners since they were small.
    - id: wrong_voice
      title:
        - Something Wrong with the {caller.title}
        - Interference
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: signal
      text: The {caller} still comes on at {hour} with {show}, but {oddity}. Most {listeners} put it down to age. {Who} has noticed that the broadcast no longer ends with {signoff}, as it did every day for twenty years.
      stakes: "{reliance}."
      plea: You don't forget a thing like that. You leave it off on purpose, and hope that someone's paying attention.
      waiting: I've been taking it all down. It was worse last night.
      turns:
        - id: gun_to_the_head
          goal: kill
          quarry: villain
          site: hideout
          foe: raider
          unless: { terrain: [city] }
          roles:
            villain:
              job: raider chief
              at: site
              says:
                offer: We're just helping out with the programming.
                progress: Stay tuned.
                completion: One catchphrase. Who notices a catchphrase?
          text: The signal comes from {there}, where {villain.introduced} has lately been seen hanging out washing. The {caller} is reading at gunpoint and garbling things on purpose, and will be shot as soon as {villain} understands why the {listeners} are uneasy.
          clue:
            target: Transcripts
            step: Go through the transcripts for the cough that marks how many guards are in the room.
          outcome: The first thing on the air afterward was a long list of corrections.
          ending: And then, at the very end, {signoff}. I hadn't known that I was holding my breath.
        - id: the_understudy
          goal: discovery
          thing: studio
          site: refuge
          calm: true
          unless: { terrain: [city, underwater] }
          text: A trapper reports a fresh grave outside {there}, under the antenna, and small footprints all around it. Go in at {hour}, and see who is sitting beside the {apparatus} and doing the {caller's} voice.
          informant:
            job: trapper
            topic: what was written on the grave
            answer: Just {signoff}. Spelled wrong. There's a light in {inner} at night.
            afterward: I left a rabbit on the step. It was taken in.
          obstacle:
            type: social
            target: Studio door
            step: Wait at {gate} until the broadcast is over, and knock softly.
          step: Find the studio in {inner}, and meet whoever is at the microphone.
          outcome: A grandchild, eleven years old, talking into a bucket to sound bigger. Couldn't bear to say the last bit.
          ending: We've sent up two grown-ups and a stove. The child is keeping the job, with supervision.
    - id: the_frequency
      title:
        - Jamming the {caller.title}
        - Equal Time
      theme: political
      tags: [political]
      tone: [wry, heroic]
      matter: signal
      roles:
        villain:
          job: self-styled governor
          at: site
          says:
            offer: The airwaves are a public trust, and I am the public.
            progress: Part nine of my address will follow shortly.
            completion: I had eleven more parts.
      text: "{Villain.introduced} has found an army transmitter, and now makes speeches at {hour}, right on top of the {caller}. That leaves the district without {show}, in a country where {reliance}. {Who} has been chosen by the {listeners} to do something about it."
      plea: Yesterday it was two hours on the design of the new stamps. We haven't got a post office.
      waiting: I've started to know the speeches by heart. Please hurry.
      ending: There was the {caller}, clear as water, apologizing for the interruption.
      turns:
        - id: pull_the_crystal
          goal: fetch
          thing: tuning crystal
          site: fort
          foe: governor's guard
          unless: { terrain: [city, underwater] }
          text: The transmitter at {there} is held to the {caller's} frequency by one crystal the size of a stamp. Swap it for the one that {giver} has ground, and {villain} can go on addressing an empty band while the {listeners} have theirs back.
          informant:
            job: radio mender
            topic: when the set is left alone
            answer: Just after the speech, when everyone has to go and clap. It's in {inner}.
            afterward: I only built it. I never thought about what would come out.
          step: Take the crystal from the transmitter in {inner}, and fit the other.
          outcome: "{Villain} is still at it every day, I'm told, and very pleased that the complaints have stopped."
        - id: the_engineer_quits
          goal: escort
          plight: held
          site: fort
          foe: governor's guard
          unless: { terrain: [city, underwater, sky] }
          roles:
            ward:
              job: radio engineer
              says:
                offer: I have to wear the headphones. For all of it.
                completion: Listen to that. Nothing. Isn't it lovely?
          text: The thing is kept running by {ward.introduced}, who has been tapping an apology to the {listeners} in Morse behind the speeches. Get {ward.them} out of {there}, and the {caller} will be audible again as soon as a fuse blows.
          clue:
            target: Morse message
            step: Take down the tapping behind the speech, which gives the guards' hours.
          outcome: The fuse went on the second day, in the middle of the word "furthermore."
    - id: far_station
      title:
        - The Distant {caller.title}
        - Somebody Out There
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: signal
      text: On cold nights, very faintly, {who} can hear {a caller} sending {show} from somewhere beyond the dead lands. The stranger ends with {signoff}, and has lately begun asking whether anyone at all is left. The town's set is too weak to tell the {caller} yes.
      plea: I answer every time. I know it doesn't carry. It seems rude not to.
      waiting: It came through again at {hour}. It said that it might stop trying after the winter.
      ending: There was such a long pause. Then it said, "Oh," and then, "Hello." There are four hundred of them.
      turns:
        - id: a_bigger_tube
          goal: fetch
          thing: transmitter tube
          site: ruin
          unless: { terrain: [city] }
          text: One big transmitter tube would carry an answer that far, and the local {listeners} have offered to pedal the generator. An old parts list puts a spare at {there}, and {giver} wants it before the {caller} gives up.
          informant:
            job: radio mender
            topic: how to tell a good tube from a dead one
            answer: Silver at the top is good, white is dead. Try {inner}, and carry it like an egg.
            afterward: I'd like to be there when you light it.
          outcome: It took eight people on bicycles, and it glowed like a sunrise.
        - id: the_old_relay
          goal: discovery
          thing: relay cabinet
          site: ruin
          loose: true
          unless: { terrain: [city, underwater] }
          text: The signal always peaks at {hour}, which suggests that an old solar relay at {there} is passing it along. Find the cabinet and read off its settings, and the town's {listeners} can reply by the same road.
          clue:
            target: Signal diary
            step: Compare the signal diary with the weather, to learn which way the relay's panel faces.
          step: Find the relay cabinet at {site}, wipe its panel and copy its dials.
          outcome: Sixty years that little box has been up there, doing its job for nobody.
    - id: false_all_clear
      title:
        - The Voice That Lied
        - In the {caller.title}'s Voice
      theme: revenge
      tags: [revenge]
      tone: [grim]
      matter: signal
      roles:
        villain:
          job: mimic
          at: site
          says:
            offer: I do all sorts of voices. Would you like to hear your own?
            progress: People believe what they're used to.
            completion: It was the best work I ever did.
      text: One day at {hour}, a perfect imitation of the {caller} told the {listeners} that their district must be evacuated by the south road. Raiders were waiting there, and the real {caller} has been too ashamed to broadcast since. {Who} lost a family on that road, and has learned that the voice was {villain.introduced}.
      plea: It even said {signoff}. I hear that every time I shut my eyes.
      waiting: I can't have the radio on. I can't have it off, either.
      ending: The real {caller} came back on yesterday. I managed about a minute. I'll try for two.
      turns:
        - id: rehearsing_again
          goal: kill
          quarry: villain
          site: hideout
          foe: raider
          unless: { terrain: [city, underwater] }
          text: "{Villain} is at {there} with a transmitter and a stolen {apparatus}, practicing for another district. End it before more {listeners} start packing."
          informant:
            job: escaped servant
            topic: how to know {villain} in the dark
            answer: You can't, by ear. It'll call out as someone you love. Go to {inner} and don't listen.
            afterward: It did my sister once, for a joke.
          outcome: I don't want to know what it said at the end, or in whose voice.
        - id: the_rehearsal_tape
          goal: fetch
          thing: rehearsal tape
          site: den
          foe: raider
          unless: { terrain: [underwater, sky] }
          text: Many still think that the {caller} sold them, and there is talk of a hanging. {Villain} keeps a tape of the rehearsals at {there}, laughter and all, and {giver} wants it played at {hour} on every set in the country.
          clue:
            target: Station log
            step: Check the real station's log, which shows that its power was cut that day.
          outcome: Everyone has heard that laugh now. {Villain} can do any voice, but sooner or later has to laugh.

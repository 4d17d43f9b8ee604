quests:
  troubles:
    - id: a_third_party
      title: ["{ours.title} and {theirs.title}", "Let Them Fight"]
      theme: mystery
      tags: [mystery]
      tone: [wry, grim]
      matter: quarrel
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: lawyer
          at: site
          says:
            offer: I deplore the whole affair. I deplore it at a fixed rate per hour.
            completion: They would have quarreled anyway. I only kept it regular.
      text: The {ours} and the {theirs} had almost settled their dispute over {bone}, when {incident}. Each side swears that the other is behind it. {Who} has friends in both, and has noticed that something of the kind happens whenever they are about to shake hands.
      stakes: both sides have started buying cudgels by the dozen.
      plea: It's the fourth time. They're neither of them clever enough to have such bad luck.
      waiting: I've been called a traitor by both lots, so at least they agree on something.
      turns:
        - id: billed_to_both
          goal: fetch
          thing: private cash book
          site: office
          foe: hired rowdy
          asserts: [villain is exposed]
          text: "{Villain.introduced} acts for the {ours}, and under another name for the {theirs}, and has built {there} out of the fees. Somebody was paid for that night's work. Get the cash book that shows who paid."
          informant:
            job: junior clerk
            topic: which of {villain's} books is the true one
            answer: The one bound as a book of prayers, in {inner}. It's the only one that gets opened.
            afterward: I'm setting up on my own. I thought that I might try having one client at a time.
          outcome: The {ours} and the {theirs} went to call on {villain} together. It's the first thing they've ever done as one.

    - id: settled_long_ago
      title: ["The {proof.title}", "It Was Settled Once"]
      theme: exploration
      tags: [exploration]
      tone: [wry, heroic]
      matter: quarrel
      unless: { terrain: [underwater, sky] }
      text: The {ours} and the {theirs} have been at odds over {bone} for three generations. Both agree that the matter was once settled by {a umpire}, and that it is all set out on the {proof}. Nobody has seen that since the great flood, and {who} has got both sides to swear that they will abide by it if it is found.
      stakes: the oath runs out at midsummer, and then it will be knives.
      plea: They only swore because each of them is certain what it says.
      waiting: Both sides have ordered a victory dinner. From the same cook.
      turns:
        - id: carried_to_safety
          goal: fetch
          thing: "{proof}"
          site: ruin
          text: A diary has turned up which says that the {proof} was carried to {there} for safety. The place has been abandoned since. Bring it back, and let neither side see it on the way.
          clue:
            target: Flood diary
            step: Dry out the diary's last page, to learn what the {proof} was hidden behind.
          ending: It says that they're to take turns. Three generations, and it says take turns.

    - id: across_the_line
      title: ["A Match Among the {theirs.title}", "Neither Side's Blessing"]
      theme: rescue
      tags: [rescue]
      tone: [cosy, heroic]
      matter: quarrel
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I've been told that I can come out when I've changed my mind. I've been doing a lot of reading.
            progress: Is my hair all right? No, don't stop, tell me as we go.
            completion: Both families came in the end. They stood on opposite sides, but they came.
      text: "{Victim} is one of the {ours}, and has got engaged to one of the {theirs}. The two sides have not been on speaking terms since {incident}. {Who} is the only relative who was pleased, and has booked a chapel for Saturday without telling the rest."
      plea: My own {victim.kinship}, and I've never seen anyone so happy. I don't see why anyone should bring {bone} into it.
      waiting: I've made the cake. I'm keeping it in the wardrobe.
      turns:
        - id: locked_in_by_uncles
          goal: escort
          plight: held
          site: house
          foe: uncle
          roles: { ward: { is: victim } }
          text: The rest have found out, and have shut {victim} up at {there} under a guard of uncles, for the honor of the {ours}. Get {victim.them} to the chapel, if possible without hurting anyone who will have to be invited.
          informant:
            job: sympathetic aunt
            topic: how the uncles can be distracted
            answer: Ask any one of them about {bone}. You'll have at least an hour.
            afterward: I had an offer from one of the {theirs} myself, once. I've been thinking about it all day.
          step: Bring {victim} from {inner} to the chapel door.
          ending: There was a fight at the reception, but it was about something new. I call that progress.

    - id: umpire_bought
      title: ["The {umpire.title}'s Ruling", "Judgment for the {theirs.title}"]
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: quarrel
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: faction boss
          at: site
          says:
            offer: The child is a guest. Guests go home when the business is concluded.
            completion: My own side. I did it for them, and they've turned me in.
      text: An honest {umpire} has at last been found to rule on {bone}, and was expected to find for the {ours}. Since Tuesday she has stopped eating, and has begun praising the arguments of the {theirs}. {Who} lives opposite, and has not seen the {umpire's} little boy since Tuesday either.
      stakes: the ruling cannot be appealed, and will stand for a hundred years.
      plea: She still calls him in at dusk, so that the neighbors won't notice. She waits a moment and then shuts the door.
      waiting: She gives the ruling tomorrow. Her lamp was lit all night.
      turns:
        - id: the_hostage
          goal: escort
          plight: held
          site: store
          foe: hired bully
          roles:
            ward:
              job: governess
              says:
                offer: They took me to keep him quiet. He thinks that it's a holiday, and I want him to go on thinking so.
                completion: He's asleep. He says that he liked the part where we ran.
          text: "{Villain.introduced}, who speaks for the {theirs}, has been sending milk to {there}. The boy is inside with {ward.introduced}, who will carry him if you clear the way. Have them both home before the {umpire} has to speak."
          step: Bring {ward} and the boy from {inner} to the courtroom door.
          ending: She saw him from the bench. She tore up what she had written and gave the ruling from memory, and it was fair to both sides.

    - id: first_death
      title: ["Blood Between {ours.title} and {theirs.title}", "It Was Only a Feud"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: quarrel
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: hired agitator
          at: site
          says:
            offer: I go where there's a little heat and I blow on it. It's a living.
            completion: I don't even remember which side I was on here.
      text: For years the {ours} and the {theirs} fought over {bone} with nothing worse than insults. Then a stranger began buying drinks for the hotheads. Within a week {incident}, and in the brawl that followed a girl of fifteen was knifed. {Who} was her godparent, and does not believe that any neighbor did it.
      stakes: her brothers mean to kill one of the {theirs} after the funeral, and do not mind which.
      plea: We've been hitting each other for years. We all know how hard. Nobody here would have brought a knife.
      waiting: Her brothers have stopped talking. I liked it better when they were shouting.
      turns:
        - id: the_stranger
          goal: kill
          site: lodging
          foe: paid brawler
          text: The stranger is {villain.introduced}, who starts such things for pay and is now packing at {there}. The girl's brothers will have a death for it, and {giver} wants it to be the right one.
          clue:
            target: Broken knife point
            step: Take the knife point that the surgeon found, to match against {villain's} blade.
          ending: The point fitted. The {theirs} have asked if they may help to carry her, and the brothers have said yes.

    - id: one_of_each_trapped
      title: ["{ours.title} Below, {theirs.title} Above", "Two in a Hole"]
      theme: rescue
      tags: [rescue]
      tone: [wry, heroic]
      matter: quarrel
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: Take the other one first, the leg's broken. No, I'm not being noble, I'm sick of the snoring.
            progress: We've settled the whole thing, you know. It took about an hour, once there was nobody listening.
            completion: Nobody is going to like the terms. That's how we knew that they were fair.
      text: The {ours} and the {theirs} agreed to settle their quarrel over {bone} by single combat, somewhere quiet. The two champions went off {span} ago, and neither has come back. Each side is accusing the other of an ambush, and {who} cannot get anyone to stop shouting and look for {giver.their} {victim.kinship} {victim}, who fought for the {ours}.
      stakes: both sides mean to avenge their champion on Sunday.
      plea: They're composing a ballad about {victim's} death. I've asked if we might check first.
      waiting: The ballad has nineteen verses now.
      turns:
        - id: the_floor_gave_way
          goal: escort
          plight: stranded
          site: ruin
          roles: { ward: { is: victim } }
          text: The duel was to be at {there}, where there is now a large hole in the floor and two voices at the bottom, still discussing {bone}. Bring {victim} up, and the champion of the {theirs} too.
          obstacle:
            type: crafting
            target: Rope sling
            step: Rig a sling that will lift someone with a broken leg.
          step: Bring both champions safely from {inner} to {home}.
          ending: They came down the high street holding each other up. It has ruined the ballad.

    - id: arming_both_sides
      title: ["Steel for the {theirs.title}", "More Than a Quarrel"]
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: quarrel
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: foreign consul
          at: site
          says:
            offer: My government is always ready to send troops to restore order. We have them waiting, in fact.
            completion: You'll find another thing to fight about. We can be patient.
      text: The {ours} and the {theirs} have been quarreling happily for years over {bone}, and the worst of it was when {incident}. Now an unknown friend has sent crossbows to the {ours}, and more to the {theirs}. {Who} suspects the neighboring kingdom, which would love an excuse to restore order.
      stakes: there is an army on maneuvers four miles from the gate.
      plea: They've never had proper weapons before. They're like children with them.
      waiting: Somebody shot a weathercock last night. It won't be a weathercock next time.
      turns:
        - id: the_order_to_march
          goal: fetch
          thing: marching order
          site: house
          foe: consular guard
          text: "{Villain.introduced} has an order at {there} which deplores a massacre of {ours} that has not yet happened. Get it, so that the {theirs} can see what part they have been given."
          informant:
            job: consul's laundress
            topic: where the diplomatic bag is kept
            answer: In {inner}. And they've ordered black armbands for Thursday, if that's any help.
            afterward: I've starched everything they own. They'll feel it all the way home.
          ending: The {ours} and the {theirs} are up on the wall together, with the crossbows pointing outward. They're still arguing, but it's about who stands where.
        - id: the_delivery_man
          goal: escort
          plight: hiding
          foe: consular guard
          roles:
            ward:
              job: carrier
              says:
                offer: Two loads, same crates, opposite ends of town. I said at the time that it seemed a waste.
                completion: I've never had both lots buy me a drink before.
          text: "{Ward.introduced} drove one load to the {ours} and one to the {theirs}, both from the cellar of {villain.introduced}. The carrier is now hiding at {there}. Bring {ward.them} to where the {ours} and the {theirs} can hear it together."
          step: Bring {ward} from {inner} to the market square.
          ending: The crossbows have been returned to the consulate, through the windows. The {ours} threw and the {theirs} passed them up.

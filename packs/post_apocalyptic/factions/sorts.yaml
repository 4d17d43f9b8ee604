# A faction's name may be singular or plural, so no line makes it the subject of a verb that shows number.
leave_out:
  keys:
    - factions.lines.memory
    - factions.lines.aim
factions:
  titles: [warlord, marshal, overseer, foreman, dispatcher, administrator, elder, speaker]
  sorts:
    - id: water_board
      type: government
      words: [board, authority, utility]
      name: ["The {seat} Water Board", "The {seat} Utility"]
      leader: chief engineer
      text:
        - "The repair crew at {seat} kept the pumps going through the collapse, and found that this made them the government. Taxes are still called the bill."
        - "This state reaches as far as the pipes from {seat}. It has no prisons, and punishes by turning a valve."
      aim:
        - "To find a replacement for the main pump before anyone learns that it is failing."
        - "To lay pipe to one more town, which has not asked for it."
    - id: remnant
      type: government
      words: [government, republic, state, remnant]
      name: ["The Provisional Government at {seat}", "The {seat} Emergency Administration"]
      leader: acting president
      text:
        - "This government claims the whole of the old country, by descent from a deputy secretary of agriculture who was visiting {seat}. It renews the state of emergency every ninety days."
        - "The clerks at {seat} issue ration cards, permits and receipts on the backs of old forms. People laugh at them, and travel a long way to be married there."
      aim:
        - "To hold a real election, once it can be sure of the result."
        - "To silence a radio station that claims to be the same government, with a better case."
    - id: warlord
      type: government
      words: [warlord, kingdom, empire, barony]
      name: ["{family}'s [Territory|Roads|Claim]", "The {seat} Protectorate"]
      leader: warlord
      text:
        - "The founders came to rob {seat} every harvest, until it was less trouble to stay. Their heirs have had to learn about drainage."
        - "This realm is everything within one tank of fuel of {seat}. Each town sends a child to be raised in the ruler's motor pool, and they come home as its officers."
      aim:
        - "To settle the succession before the captains notice how ill the ruler is."
        - "To take a refinery, since its trucks have fuel for one more campaign."
    - id: league
      type: government
      words: [league, council, towns, co-op]
      name: ["The {seat} [Compact|Co-op]", "The Free Towns of {seat}"]
      leader: speaker
      text:
        - "These towns have sworn to come when any of them lights its tire pile. Delegates meet in a school gym at {seat}, under rules taken from the student council."
        - "These settlements pool their seed at {seat}, so that no one bad year can finish any of them. Everything else is argued over the radio on Sunday nights."
      aim:
        - "To raise a standing militia, without any one town commanding it."
        - "To keep its richest member from leaving."
    - id: shelter_born
      type: government
      words: [shelter, vault, bunker]
      name: ["The {seat} Directorate"]
      leader: administrator
      text:
        - "These people came up from a shelter near {seat} thirty years late, with good teeth and a plan. They govern fairly, and do not marry anyone who was born outside."
      aim:
        - "To open the second shelter on its list, and find out why that one never came up."
        - "To hide the fact that its founders could have let in four times as many."
    - id: haulers
      type: guild
      words: [haulers, convoy, traders, company, merchants]
      name: ["The {seat} Haulers", "{family} Freight"]
      leader: dispatcher
      text:
        - "These drivers run the last nineteen trucks out of {seat}, and each truck has a vote. A town that harms one of them is not stopped at again."
        - "This outfit carries freight and mail from {seat}, and its stamped washers pass as money everywhere. Its route book is chained to the dispatcher."
      aim:
        - "To open a road to the far side of the dead cities, from where it has had one postcard."
        - "To find a source of tires."
    - id: salvagers
      type: guild
      words: [salvagers, scavengers, union, guild, mechanics]
      name: ["The {craft} Union", "{craft} Local {number}"]
      leader: foreman
      text:
        - "This union registers claims at {seat}, and goes in after any member who is three days late. It keeps a record of each one's dose, and retires them at a number."
        - "These workers teach their trade at {seat} only to their own children. Whatever they fit has one part that they alone can replace."
      aim:
        - "To get into a sealed depot that it has kept off every map for twenty years."
        - "To stop a former member who is teaching the trade to anyone, for nothing."
    - id: road_patrol
      type: military
      words: [patrol, rangers, militia, guard]
      name: ["The {seat} [Road Patrol|Outriders|Militia]"]
      leader: marshal
      text:
        - "These riders keep the road open for three days each way from {seat}. They have forty old badges, and nobody joins until one comes free."
        - "This force was raised at {seat} against one gang, which it destroyed years ago. It has gone on collecting the levy, and reports sightings."
      aim:
        - "To bring in one of its own, who has set up as a raider and knows all its signals."
        - "To man a post at every well on the highway, whether or not the owners agree."
    - id: old_army
      type: military
      words: [army, battalion, mercenaries, soldiers]
      name: ["The [Third|Ninth|Fortieth] [Engineers|Supply Battalion]", "{family}'s Rifles"]
      leader: colonel
      text:
        - "This unit was ordered to hold at {seat} until relieved, and its grandchildren are doing so. It hires out by the platoon, and logs each job as an exercise."
      aim:
        - "To find someone with the authority to stand it down."
        - "To locate the second of two keys, having always had the first."
    - id: listeners
      type: faith
      words: [church, faith, listeners]
      name: ["The Church of the {holy}", "The {seat} Listeners"]
      leader: elder
      text:
        - "These believers obey the last official broadcast, which said to stay calm, share supplies and await instructions. They keep a radio on at {seat} day and night, and are good neighbors."
        - "This church holds that the dead of the collapse cannot rest until they are counted. Its members go out from {seat} with shovels and ledgers, and have reached two hundred thousand."
      aim:
        - "To reach the transmitter from which the last broadcast came."
        - "To be let into the one town that has never said what it did in the first winter."
    - id: breakers
      type: faith
      words: [cult, children, prophet]
      name: ["The Children of the {holy}", "The [Unplugged|Clean Hands]"]
      leader: prophet
      text:
        - "This sect teaches that the old world deserved it, and uses nothing made before. Its farms around {seat} are the best in the district, and its young men go out at night with hammers."
        - "These people believe that the sickness chose who was worthy. Converts at {seat} spend a night in the hot ground, and those who recover are very sure of themselves."
      aim:
        - "To destroy the last working generator in the district."
        - "To keep its followers from learning what medicine keeps the prophet alive."
    - id: raiders
      type: criminal
      words: [raiders, gang, bandits]
      name: ["The {mean} {gang}"]
      leader: boss
      weight: 2
      text:
        - "This gang works the roads around {seat}, and takes exactly a third, having found that people who lose more stop traveling. It gives a painted token so that nobody is robbed twice."
        - "These raiders are the people whom {seat} has turned out over the years, and their children. They know every weak place in the wall."
        - "This gang spends more on paint and spikes than on ammunition, and has not had to fight in six years. Its families live quietly in {seat}."
      aim:
        - "To take a place with a roof and a well before winter, and stop."
        - "To carry off a mechanic, since its own has died."
        - "To find who has been wiping out farms and leaving its mark on the doors."
    - id: debt_buyers
      type: criminal
      words: [slavers, smugglers, syndicate]
      name: ["The {seat} Labor Exchange", "{family} Collections"]
      leader: broker
      text:
        - "These dealers lend grain in {seat} in bad years, and collect in people. They object strongly to the word slaver, and have a contract for everyone on the chain."
      aim:
        - "To recover a runaway who has memorized its list of customers."
        - "To make sure of a bad harvest."
    - id: librarians
      type: scholarly
      words: [library, librarians, archive, college, school]
      name: ["The {seat} [Library|Copyists]", "The Keepers of the Manuals"]
      leader: head librarian
      text:
        - "These scholars send mules out from {seat} with books to lend, and armed riders after the overdue ones. They have most of an encyclopedia."
        - "Each member of this school at {seat} learns one textbook by heart and teaches it to two children. Some of the subjects no longer refer to anything."
      aim:
        - "To find the second volume of a manual of surgery, whose first ends in the middle of an operation."
        - "To decide whether to burn a file that says who started it."
    - id: seed_bank
      type: scholarly
      words: [seed, survey, weather, institute]
      name: ["The {seat} [Seed Bank|Extension Service]"]
      leader: curator
      text:
        - "These growers keep nine hundred kinds of seed alive at {seat}, and lend a cup for two cups back. Their founders starved without touching the stock."
      aim:
        - "To track down a wheat that resists the rust, of which it has one report and a dried stalk."
  lines:
    family:
      [Acosta, Calloway, Dunlap, Garrity, Haddad, Jessup, Lomax, Mabry, Okafor, Pruitt, Rudd, Tolliver, Varga, Zamora]
    craft: [Salvagers, Wire Pullers, Wreckers, Pipe Pullers]
    number: [Four, Nine, Twelve, Nineteen, Forty]
    holy: [Clean Rain, Last Broadcast, All Clear, Green Shoot, Second Sunrise, Long Count]
    mean: [Chrome, Burnt, Rabid, Hungry, Tarred, Toothless, Midnight, Barefoot]
    gang: [Hubcaps, Siphons, Jackals, Tollmen, Buzzards, Mufflers, Spikes, Tailpipes]
    memory:
      - when: { past: grudge, side: first }
        text:
          - "{Body} has the date of {event} painted on its door, where anyone from {other} has to pass it."
          - "Since {event}, {body} has dealt with {other} only across a table, in daylight, with hostages."
      - when: { past: conquest, side: first }
        text:
          [
            "It took {scene} from {other} {years} ago, and needs a third of its guns to keep the place.",
            "It has held {scene} for {years}, and its people there still have their food tasted.",
          ]
      - when: { past: conquest, side: second }
        text:
          [
            "It lost {scene} to {other} {years} ago, and has been on short rations ever since.",
            "It still calls {scene} on the radio every night, {years} after {other} took the place.",
          ]
      - when: { past: stalemate, side: first }
        text:
          [
            "It burned ten years' fuel trying to take {scene} from {other} {years} ago.",
            "It left its best trucks outside {scene} {years} ago, and has to watch {other} drive them.",
          ]
      - when: { past: stalemate, side: second }
        text:
          [
            "It kept {other} out of {scene} {years} ago, and has never let on how few rounds were left.",
            "It held {scene} against {other} {years} ago, and has added a foot to the wall every year since.",
          ]
      - when: { past: alliance, side: first }
        text: ["{Body} went hungry to help {other} in {event}, and expects that to be remembered."]
      - when: { past: alliance, side: second }
        text: ["{Body} has owed {other} since {event}, and its young people are tired of hearing so."]
      - when: { past: grudge, side: first }
        text:
          [
            "Since {event} it will not give water to anyone from {other}.",
            "It has kept one cartridge aside for {other} since {event}.",
            "Its newcomers are told about {event} on their first night, and what is owed to {other}.",
          ]
      - when: { past: grudge, side: second }
        text:
          [
            "It says that anyone would have done the same in {event}, and that {other} would have done it sooner.",
            "It came out of {event} alive, and has posted a double watch against {other} ever since.",
            "It has twice offered {other} payment for {event}, and had the mule sent back.",
          ]
    aim:
      - when: { past: grudge, side: first }
        text:
          - "To get the truth about {event} read out on the radio, where every friend of {other} will hear it."
          - "To be the only one in a position to help, the next time that things go badly for {other}."
      - when: { past: conquest, side: second }
        text: ["To smuggle enough rifles into {scene} for the place to free itself from {other}."]
      - when: { past: conquest, side: first }
        text: ["To find the stores that {other} buried in {scene} before it fell."]
      - when: { past: stalemate, side: first }
        text: ["To get control of the water upstream of {scene}, and not need a second war."]
      - when: { past: stalemate, side: second }
        text: ["To find ammunition for {scene} before {other} can find fuel."]
      - when: { past: grudge, side: first }
        text:
          [
            "To have the person who gave the order in {event} handed over, alive.",
            "To become the only source of something that {other} cannot live without.",
          ]
      - when: { past: grudge, side: second }
        text:
          [
            "To find the last survivor of {event} before {other} can.",
            "To make peace with {other} before winter, without admitting anything.",
          ]

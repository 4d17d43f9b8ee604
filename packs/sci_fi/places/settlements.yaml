# Why a settlement is where it is, in a sector and then on a colony planet.

places:
  sorts:
    - id: colony
      when: { type: [city, town, village], site: [planet] }
      words: [colony, planet, world]
      name:
        - "{stem} [Colony|Landing|Prime]"
        - New {hope}
        - "{surname}'s [World|Landfall|Rest]"
        - "{hope} {number}"
      text:
        - "{Place} sits in the twilight strip of a world that keeps one face to its sun, and rents are set by the angle of the light."
        - The air at {place} is nearly breathable, and has been nearly breathable for ninety years.
        - "{Place} is a crater with a lid on it. The settlers chose the one with ice at the bottom."
        - The ship that founded {place} was never meant to take off again, and its engine bells now roof the market.
        - "{Place} runs on rails around its planet's equator, at a walking pace, to stay ahead of the dawn."
        - Gravity at {place} is half again the standard, so nothing has an upstairs and nobody leans out of anything.
        - "{Place} lies under nine miles of ice, at the bottom of the hole that its founders melted."
      trouble:
        - The terraforming has started to work, and the new sea will reach the landing field by spring.
        - Something native has learned to open the outer airlock door. So far it has not managed the inner one.
        - A second colony ship has arrived, with an older charter to the same ground.
        - Children born here can no longer digest food from anywhere else, and the clinic has been told not to say so.
    - id: rock_habitat
      when: { type: [city, town, village], site: [belt] }
      words: [asteroid, belt, rock]
      name: ["{stem} [Rock|Claim|Hollow|Diggings]", "{surname}'s [Folly|Luck|Strike]", "{hope} Rock"]
      text:
        - "{Place} is a mined-out asteroid, spun up for weight. Its streets go wherever the ore did."
        - "{Place} is eleven rocks and a great deal of cable, and people commute by jumping."
        - The founders of {place} melted an iron asteroid with mirrors and blew it up like a bottle.
        - "{Place} is a heap of rubble in a net, with the living quarters in the middle where the radiation cannot reach."
        - Two asteroids that touch make up {place}, and each end thinks that the other is the suburb.
        - "{Place} was a one-season drilling camp whose ride home never came."
      trouble:
        - Someone has been mining the wall that holds the air in.
        - The spin is slowing by a little each week, and the engineers cannot find what is dragging on it.
        - A claim jumper has bolted an engine to the far side, and the whole place is very slowly being stolen.
    - id: cloud_port
      when: { type: [city, town, village], site: [gas_giant] }
      words: [cloud, aerostat, giant]
      name: ["{stem} [Aerostat|Float|Heights]", "High {hope}", "{surname}'s Balloon"]
      text:
        - "{Place} hangs from nine balloons in the one layer of a gas giant where a person would be neither frozen nor crushed."
        - "{Place} rides the calm eye of a storm that is older than writing."
        - "{Place} is dug into a small moon, with a banded planet filling half the sky and the tides creaking in the walls."
        - Everything brought into {place} is weighed, and something as heavy is dropped over the side.
        - "{Place} orbits in a gap in the rings, and sweeps its roofs of snow every morning."
      trouble:
        - It is floating forty feet lower than last month, and the council has begun listing what could be thrown off.
        - Something the size of a county has risen out of the deep clouds, and is keeping pace.
        - The storm that shelters it has started to split in two.
    - id: waystation
      when: { type: [city, town, village], site: [junction] }
      words: [station, junction, hub, gate]
      name:
        - "{stem} [Station|Junction|Transfer|Wheel]"
        - Port {surname}
        - "{hope} [Gate|Ring|Crossing]"
      text:
        - "{Place} stands where the lanes cross, and was built by people who had missed their connection."
        - Every ship has to stop at {place} to shed heat, and a {noun} has grown up to sell things to the crews while they wait.
        - "{Place} is sixty retired ships welded nose to tail, and each ward still has a captain."
        - The wheel of {place} has been added to so often that it turns with a limp.
        - "{Place} keeps five different times of day, one for each lane, so it is always breakfast somewhere on the concourse."
        - "{Place} began as a customs buoy, and in law its people are all still waiting to be cleared."
      trouble:
        - A ship has been holding at the outer marker for nine days, answering every hail with the same polite sentence.
        - A shorter lane has been surveyed, and whoever holds the only chart of it is somewhere aboard.
        - Four hundred passengers are living in the departure lounge, since the government that issued their passports has ceased to exist.
    - id: drifter
      when: { type: [city, town, village], site: [deep_space] }
      words: [drift, ark]
      name: ["{stem} [Drift|Ark|Deep]", "{hope} Drift"]
      text:
        - "{Place} is a generation ship whose people reached their planet, looked at it and kept going."
        - "{Place} huddles around a sunless planet for the warmth of its core."
        - "{Place} was put halfway between two stars, for ships that had got their sums wrong."
      trouble:
        - A faction among the young wants to start the engines, and has found the key.
        - The supply ship is a year late, and its beacon is still the same distance away.
    - id: splashdown_port
      when: { type: [city, town, village], site: [harbour, estuary, shore] }
      words: [port, harbor, harbour, coastal]
      name: ["Port {surname}", "{stem} [Splashdown|Sound|Slips]", "{hope} [Bay|Beach]"]
      text:
        - Cargo from orbit is dropped in the sea off {place}, and the {noun} turns out in boats to tow it in.
        - "{Place} stands on legs, because three moons make a tide that nobody has yet managed to predict."
        - The first lander came down in the shallows at {place}, and is now the end of the pier.
        - The sea at {place} is only sixty years old. The {noun} was built to wait for it, with the quays ready.
        - "{Place} launches its rockets from barges, and all its windows are taped."
        - "{Place} is where the sea is split for fuel, and its beach is white with the leftover salt."
      trouble:
        - A cargo pod has come down that nobody ordered, and it is warm.
        - The sea is still rising, although the terraformers stopped adding to it years ago.
        - The native reef has begun growing in straight lines, toward the intake pipes.
    - id: waterworks
      when: { type: [city, town, village], site: [ford, lakeside, oasis, marsh] }
      words: [dam, lake, river, oasis]
      name: ["{stem} [Dam|Locks|Intake|Wells]", "{hope} [Crossing|Springs]", "{surname} Pumps"]
      text:
        - "{Place} guards the only water for miles that needs filtering just once."
        - The maglev crosses water at {place}, and the gang that built the bridge stayed to tighten it.
        - "{Place} rings the hole where a steered comet came down, and is still drinking the comet."
        - The water at {place} is full of native life, none of which can digest a human, though all of it tries.
        - "{Place} grew up around a pumping station, and people sleep badly anywhere that does not throb."
      trouble:
        - The filters have begun catching something with very small, regular parts.
        - A firm in orbit has bought the rain upstream, and sent a bill.
        - The level drops by the same amount every night at two, and no pump is running.
    - id: pit_town
      when: { type: [city, town, village], site: [mine, heights] }
      words: [mine, mining, pit]
      name: ["{stem} [Pit|Lode|Shaft]", "{surname} [Deep|Ridge]", "{hope} Heights"]
      text:
        - "{Place} lives in the upper levels of its own mine, where the rock keeps off the flares."
        - A smudge on an orbital scan put {place} here, and nobody checked whether there was any level ground.
        - "{Place} follows a digging machine the size of a hill, and moves its main street every few years."
        - "{Place} sits at the foot of a launch rail that runs up the mountain, and conversation stops on the quarter hour."
      trouble:
        - The diggers have broken into a tunnel that was already there, and is better made.
        - The mining machines have all stopped at the same depth, and will not say why.
    - id: farm_dome
      when: { type: [city, town, village], site: [farmland, pasture] }
      words: [farm, dome, homestead]
      name: ["{stem} [Domes|Acres|Flats]", "{hope} [Fields|Grange]", "{surname} Homestead"]
      text:
        - The soil at {place} was made by hand from crushed rock and the first settlers, and it is a crime to leave with dirty boots.
        - "{Place} is a square of Earth green on a plain of native purple, and the border is weeded daily."
        - The domes at {place} came off thirty years ago, but the houses still stand in circles.
        - An orbital mirror gives {place} two extra hours of evening, for which it pays by the quarter.
        - "{Place} is the one spot where the imported earthworms took."
      trouble:
        - The wheat has crossed with something native, and now turns to follow people.
        - The bees are a licensed model, and the license runs out at blossom time.
        - The harvesters have been cutting a pattern that can be read only from orbit.
    - id: outpost
      when: { type: [city, town, village], site: [woods, wild] }
      words: [outpost, frontier, camp]
      name: ["{stem} [Outpost|Base|Clearing]", "Camp {surname}", "Fort {hope}"]
      text:
        - "{Place} was a six-month survey camp, and its people still speak of their houses as tents."
        - A supply drop missed by two hundred miles, and it was easier to move the settlers than the crates. That is {place}.
        - "{Place} keeps a burned strip around itself, which the native growth crosses at about a yard a night."
        - "{Place} was founded by people who found the first colony too crowded, when it had ninety inhabitants."
      trouble:
        - The perimeter sensors count one more person going in each evening than went out.
        - The wildlife has stopped being afraid of the fence, all on the same day.

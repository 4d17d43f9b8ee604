# Raiders. `band` is plural, `outrage` is a past deed, `habit` follows "they", and `levy` is a mass noun.

quests:
  matters:
    band:
      - id: bicycle_raiders
        band: bicycle raiders
        chief: pack leader
        ride: tandem
        levy: tire rubber
        outrage: rode down the harvest crew without a sound
        habit: ring their bells once before they attack
        trophy: yellow jersey
        weakness: a road sown with carpet tacks
      - id: tow_truck_pirates
        band: tow-truck pirates
        chief: wrecker boss
        ride: tow truck
        levy: diesel
        outrage: dragged the town gate off its hinges and down the highway
        habit: leave a parking ticket on whatever they wreck
        trophy: chrome hook
        weakness: a soft shoulder after rain
      - id: dog_runners
        band: dog runners
        chief: kennel master
        ride: dogsled on wheels
        levy: meat
        outrage: set forty hounds on a wedding party
        habit: howl back and forth across the valley at dusk
        trophy: silver whistle
        weakness: a sack of ground pepper
      - id: river_wreckers
        band: river wreckers
        chief: barge captain
        ride: armored houseboat
        levy: dried fish
        outrage: chained the channel and drowned a ferry full of families
        habit: hang lanterns where the bank is not
        trophy: ship's bell
        weakness: a week of low water
      - id: false_police
        band: false police
        chief: sheriff
        ride: patrol car
        levy: copper wire
        outrage: arrested the whole town council and sold them south
        habit: read their victims their rights
        trophy: tin star
        weakness: a radio call for backup from nowhere
      - id: fire_starters
        band: fire starters
        chief: torch bearer
        ride: fire engine
        levy: lamp oil
        outrage: burned the granary and charged for the water
        habit: send a box of matches ahead as a warning
        trophy: brass helmet
        weakness: a change in the wind
      - id: rail_bandits
        band: rail bandits
        chief: conductor
        ride: armored locomotive
        levy: coal
        outrage: shelled the market from a mile down the line
        habit: keep strictly to a timetable
        trophy: ticket punch
        weakness: one loosened rail
      - id: blood_takers
        band: blood takers
        chief: head nurse
        ride: bloodmobile
        levy: medical alcohol
        outrage: bled nine shepherds white for a sick warlord
        habit: hand each victim a cookie afterward
        trophy: donor register
        weakness: a dead refrigerator
      - id: football_clan
        band: football clan
        chief: coach
        ride: team bus
        levy: beef
        outrage: stormed the wall in pads and threw the sentries off it
        habit: paint the score on every town they sack
        trophy: championship cup
        weakness: a challenge that they cannot refuse in public
      - id: kite_riders
        band: kite riders
        chief: wind captain
        ride: sand yacht
        levy: drinking water
        outrage: swept in off the dry lake and emptied the cistern
        habit: fly black kites over the next place on their list
        trophy: silk spinnaker
        weakness: a dead calm
      - id: tax_collectors
        band: tax collectors
        chief: auditor
        ride: armored mail van
        levy: canned food
        outrage: seized every third child against sixty years of arrears
        habit: give a receipt for everything
        trophy: rubber stamp
        weakness: a form that they have not seen before
      - id: wire_thieves
        band: wire thieves
        chief: foreman
        ride: cherry picker
        levy: solder
        outrage: pulled down the power line with the clinic's incubator running
        habit: drop from the poles at night on climbing spikes
        trophy: pair of gold pliers
        weakness: one live line
      - id: golf_cart_marauders
        band: golf-cart marauders
        chief: club captain
        ride: armored golf cart
        levy: batteries
        outrage: chased the shepherds off a cliff at eleven miles an hour
        habit: shout a warning just after they fire
        trophy: green blazer
        weakness: any kind of hill
      - id: circus_riders
        band: circus riders
        chief: ringmaster
        ride: calliope wagon
        levy: sugar
        outrage: loosed a tiger in the market to clear it
        habit: parade through town the day before
        trophy: top hat
        weakness: an audience that does not look
      - id: snowmobile_reavers
        band: snowmobile reavers
        chief: trail boss
        ride: snowcat
        levy: firewood
        outrage: pulled the roofs off six cabins in a blizzard
        habit: come only on the coldest night of the year
        trophy: wolverine hood
        weakness: an early thaw
      - id: crop_duster_pirates
        band: crop-duster pirates
        chief: squadron leader
        ride: biplane
        levy: alcohol
        outrage: sprayed the barley with weedkiller from the air
        habit: drop their demands in a stocking
        trophy: silk scarf
        weakness: a wire strung between two silos
      - id: sewer_crawlers
        band: sewer crawlers
        chief: tunnel mother
        ride: drain sled
        levy: candles
        outrage: came up through the bathhouse floor with knives
        habit: knock under the streets the night before
        trophy: brass manhole key
        weakness: a cloudburst
      - id: repo_agents
        band: repo agents
        chief: branch manager
        ride: car transporter
        levy: engine parts
        outrage: took every wheel in town in a single night
        habit: post a polite final notice
        trophy: leather briefcase
        weakness: a receipt marked paid
      - id: horse_lords
        band: horse lords
        chief: herd queen
        ride: chariot made from a pickup bed
        levy: oats
        outrage: stampeded five hundred mustangs through the tents
        habit: braid a ribbon for every well that they have taken
        trophy: silver bridle
        weakness: a cattle grid
      - id: bulldozer_gangers
        band: bulldozer gangers
        chief: site foreman
        ride: armored bulldozer
        levy: hydraulic oil
        outrage: flattened a street with the people still in bed
        habit: plant survey flags where they mean to come through
        trophy: white hard hat
        weakness: a covered pit
      - id: ice_cream_bandits
        band: ice-cream bandits
        chief: head vendor
        ride: refrigerated van
        levy: milk
        outrage: lured the children out and ransomed them by weight
        habit: play the same tinkling tune as they come
        trophy: giant plaster cone
        weakness: a town that has gone deaf on purpose

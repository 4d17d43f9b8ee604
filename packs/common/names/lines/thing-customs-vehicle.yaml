names:
  lines:
    thing_custom:
      - id: thing_custom_vehicle
        tags: [names_lore]
        when: { family: vehicle }
        text:
          - Crew members who marry each other get the night watch off for a month.
          - "The {noun} is washed before every inspection and after every funeral."
          - Regular passengers bring their own cushions and know which side leaks.
          - A jar of soil from its first destination is carried up front on every trip.
          - "New hands are sent to ask the {noun} for permission before they come aboard."
          - One seat is never sold, and the crew will not say whose it is.
          - "The {noun} always leaves a few minutes late, in memory of a delay that saved everyone aboard."
          - Couples who met on board send a cake to the crew every year.
          - "The log is written as though the {noun} were telling the story."
          - "Customs officers greet the {noun} by name, and fetch the long form."
          - "A piece of the first {noun} to bear the name is built into this one."
          - The crew eat before the passengers, under a rule won in a famous strike.
          - "Anyone who insults the {noun} must apologize to it aloud, with witnesses."
          - "Its best time to {town} has never been beaten, or fully explained."
          - The cat on board is listed as an officer, and has seniority.
          - Each departing owner leaves a sealed letter for the next, about the noises.
          - "The {noun} was requisitioned by {faction} once, and returned with a note of complaint."
          - "A dent from {calamity} is carefully preserved at every refit."
          - Nobody says goodbye on board, only the name of the next stop.
          - "Letters carried by the {noun} get a special stamp, which collectors fight over."
          - The crew's work song has a verse for every breakdown.
          - "Rival crews make way for the {noun}, and pretend that they were turning anyway."
          - A pair of boots belonging to the first owner still travels on every trip.
          - Stowaways who stay hidden for three days are offered a job.
          - "Insurers have written the {noun} off twice, and now decline to discuss it."
          - The last person aboard must touch the name and count the others.
          - "Retired hands tend to settle where they can watch the {noun} go by."
          - Whoever first sights the destination is let off chores for the return trip.
          - The first drink of every journey is poured over the name.
          - "Those who have served on the {noun} can get a bed in {town} on the name alone."
          - The name is misspelled in the register, and so the misspelling is the legal one.
          - "The {noun} carried survivors away from {calamity}, and their families still send gifts."
          - "A toy version is sold in {town}, and breaks in the same place."
          - Nobody aboard may whistle, for a reason that left with an earlier crew.
          - Passengers scratch their initials near the name, and room is running out.
          - Its arrival is announced by name even when nobody is waiting.
          - "The name was changed after {event}, and the old one shows through the paint."
          - "People in {town} say the name of anything that turns up late but whole."
          - A child born on board is given the name as a second one.
          - The name was won in a bet with another owner.
          - Old hands from its crew meet once a year and drink to the name.
          - Saying the name and the destination in one breath is bad luck.
          - Creditors know the name in every place where it stops.
          - "Renaming the {noun} is thought so unlucky that no buyer has tried."
          - "This is the third {noun} to carry the name, and nobody mentions the second."
          - The crew repaint the name before every departure.
      - id: thing_custom_ship
        tags: [names_lore]
        when: { category: ship }
        text:
          - The ship's bell is rung once for each hand lost, whenever it passes the spot.
          - Fishing boats follow the ship out of harbor for luck.
          - Sailors who have served aboard wear the name as a tattoo.
          - Harbor pilots ask a higher fee when they hear the name.
          - The name board was saved from an earlier wreck.
      - id: thing_custom_airship
        tags: [names_lore]
        when: { category: airship }
        text:
          - Passengers are weighed on boarding, and the figure is never read aloud.
          - The crew drop a loaf over the field where the airship first came down safely.
          - The name is painted on the underside, for the benefit of those below.
          - Children along its route run out to shout the name.
          - "Mooring crews bet on how late the {noun} will be."
      - id: thing_custom_starship
        tags: [names_lore]
        when: { category: starship }
        text:
          - Ship's time is still that of the yard where the starship was built.
          - A tree in the galley has been aboard longer than any of the crew.
          - Its computer answers to the name and ignores the registry number.
          - "Children born aboard take the {noun} as their birthplace."
          - Traffic controllers know the name and clear extra room.
      - id: thing_custom_wagon
        tags: [names_lore]
        when: { category: wagon }
        text:
          - Toll keepers know the wagon by the sound of its left rear wheel.
          - Passengers get out and walk at one bridge, out of respect for its age.
          - Settlements on its route reckon the date by its arrival.
          - Its drivers speak to it by name on steep hills.
          - Every part has been replaced except the name board.

names:
  lines:
    person_origin:
      - id: person_origin_any
        text:
          - "This name alludes to {symbol}, and in {town} it suggests {virtue}."
          - "Parents choose this name in the hope that the child will {wish}."
          - "At the root of this name is {symbol}, which people connect with {virtue}."
          - "To give this name is to hope aloud that the child will {wish}."
          - "Around {town} the name is associated with {virtue}."
          - "Whoever picks this name is betting that the child will {wish}."
          - "The root of the name refers to {symbol}, and carries the idea of {virtue}."
          - "Grandparents press for this name, believing that its bearer will {wish}."
          - "To the families who keep it in use, the name stands for {virtue}."
          - "Everyone expects that a child with this name will {wish}."
          - "Since {event}, the name has come to stand for {virtue}."
          - "The blessing that goes with the name is a single line: may this child {wish}."
          - "A child with this name is traditionally given a cup that shows {emblem}."
          - "Parents who choose this name are honoring {symbol}, and with it the idea of {virtue}."
          - "Neighbors take the name as a promise that the child will {wish}."
          - "The old naming books illustrate this name with {emblem}."
          - "A cradle song promises that a child of this name will {wish}."
          - "People in {town} associate the name with {virtue}."
          - "According to a saying in {town}, anyone so named will {wish}."
    thing_origin:
      - id: thing_origin_any
        text:
          - "The name invokes {symbol}, an old emblem of {virtue}."
          - "Whoever named the {noun} was thinking of {symbol}, and so of {virtue}."
          - "People around {town} take the name as a reference to {symbol}, and so to {virtue}."
          - "Behind the name is {symbol}, a familiar figure for {virtue}."
          - "An old tale supplied the name, one in which {symbol} represents {virtue}."
          - "Scholars trace the name to {symbol}, and to the idea of {virtue}."
          - "This {noun} is named for {symbol}, which in poetry stands for {virtue}."
          - "Outsiders can tell that the name refers to {symbol}, but miss the suggestion of {virtue}."
      - id: thing_origin_location
        when: { family: location }
        text:
          - "Old maps mark the {noun} with a picture of {emblem}."
          - "A marker on the way to the {noun} is carved with {emblem}, to explain the name."
          - "Locals say that the name is about {virtue}, and are short with anyone who takes it literally."
          - "The first survey of the {noun} has a sketch in the margin, showing {emblem}."
          - "According to legend, the first traveler here had dreamed of {emblem}."
          - "Keepsakes from the {noun} illustrate the name with {emblem}."
          - "A mural in {town} represents the {noun} as {emblem}."
          - "Guides explain the name with a story that ends in a picture of {emblem}."
      - id: thing_origin_city_village_realm_fortress
        when: { category: [city, village, realm, fortress] }
        text:
          - "The first people here took {symbol} as their emblem, for {virtue}."
          - "A child born in the {noun} is supposed to {wish}."
          - "Its official seal shows {emblem}, in keeping with the name."
      - id: thing_origin_item
        when: { family: item }
        text:
          - "Its maker took {symbol} as a personal sign, because it stands for {virtue}."
          - "An early owner named the {noun} for {symbol}, liking the suggestion of {virtue}."
          - "A maker's mark that shows {emblem} gave the {noun} its name."
          - "An inlay on its case shows {emblem}, and suggested the name."
          - "A worn design on the {noun}, said to be {emblem}, gave it the name."
          - "Its first owner's seal showed {emblem}, and the {noun} was named to match."
          - "In paintings, the {noun} is identified by a small device of {emblem}."
          - "The cloth that the {noun} is kept in is embroidered with {emblem}."
      - id: thing_origin_vehicle
        when: { family: vehicle }
        text:
          - "Its builder named the {noun} for {symbol}, hoping for {virtue}."
          - "Beside the name is a painting of {emblem}."
          - "The crew wear a patch that shows {emblem}, to go with the name."
          - "Its first owner's seal showed {emblem}, and the {noun} was named to match."
          - "Its tickets illustrate the name by showing {emblem}."
          - "Cargo from the {noun} is stamped with {emblem}, for those who cannot read the name."
          - "A passenger once paid the fare with a picture of {emblem}, and the name came from that."
          - "Its pennant shows {emblem}, in keeping with the name."
      - id: thing_origin_organization
        when: { family: organization }
        text:
          - "The founders chose {symbol} to stand for {virtue}."
          - "Its badge shows {emblem}, in keeping with the name."
          - "Recruits are told that the name stands for {virtue}."
          - "Over its door is a carving of {emblem}, from which the name came."
          - "Letters from the {noun} are sealed with a picture of {emblem}."
          - "Senior members wear a ring engraved with {emblem}."
          - "The founder explained the name by drawing {emblem}."
          - "Its first banner, now in rags, showed {emblem}."
      - id: thing_origin_magical
        when: { family: magical }
        text:
          - "Teachers explain the {noun} through {symbol}, the usual figure for {virtue}."
          - "Its name comes from a verse about {symbol} and {virtue}."
          - "The oldest account of the {noun} is headed by a drawing of {emblem}."
          - "Students remember the {noun} by picturing {emblem}."
          - "Its discoverer named the {noun} after a dream of {emblem}."
          - "Manuals that dare not print the name show {emblem} instead."
          - "Those who have felt the {noun} report a brief vision of {emblem}."
          - "Where the {noun} has been at work, people chalk up a sign of {emblem}."
      - id: thing_origin_creature
        when: { family: creature }
        text:
          - "Those who first met the {noun} were put in mind of {symbol}, and of {virtue}."
          - "In the stories that are told of it, the {noun} stands for {virtue}."
          - "Warning signs in its territory play on the name, and show {emblem}."
          - "Artists who dare not draw the {noun} show {emblem} instead."
          - "People who sleep near its haunts are said to dream of {emblem}."
          - "Charms against the {noun} are stamped with {emblem}, after its name."
          - "The first report of the {noun} came under a seal that showed {emblem}, and a clerk took the name from that."
          - "Trackers mark its trail with a quick sketch of {emblem}."
      - id: thing_origin_curse_monster_dragon_dungeon
        when: { category: [curse, monster, dragon, dungeon] }
        text:
          - "Elsewhere {symbol} stands for {virtue}, but survivors hear nothing of that in the name."
          - "Speaking of {symbol} felt safer than speaking of the {noun} itself, and so the name stuck."
      - id: thing_origin_tavern
        when: { category: tavern }
        text:
          - "The first owner chose {symbol} for the sign, as a token of {virtue}."
          - "Regulars will explain at length that {symbol} stands for {virtue}."
          - "A lodger once settled a bill by painting {emblem} on the back wall, and the name grew out of that."
          - "The house tokens play on the name, and are stamped with {emblem}."
          - "The name comes from an old picture over the bar, which shows {emblem}."
          - "Its first sign showed {emblem}, and customers made up the rest of the name."
          - "Every cup in the place is marked with {emblem}, to discourage theft."
          - "The founder had a tattoo of {emblem}, and the name began as a joke about it."
      - id: thing_origin_potion
        when: { category: potion }
        text:
          - "The label shows {emblem}, which is where the name came from."
          - "Its first seller traded under a sign of {emblem}."
          - "Genuine bottles are sealed with a picture of {emblem}."
          - "The recipe is headed by a drawing of {emblem}, and had no other title."
          - "Sellers say that the name promises {virtue}, and are careful to promise nothing else."
          - "Those who take a full dose often dream of {emblem}."
          - "Advertisements illustrate the name with {emblem}."
      - id: thing_origin_mount
        when: { category: mount }
        text:
          - "Its breeder chose the name for {symbol}, hoping for {virtue}."
          - "The saddle is tooled with {emblem}, to go with the name."
          - "Its first rider carried a badge that showed {emblem}, and named the animal to match."
          - "A groom's child picked the name from a picture of {emblem}."
          - "The name comes from its home stable, whose sign shows {emblem}."
          - "Its blanket is embroidered with {emblem}, in honor of the name."
          - "A marking on its flank is said to look like {emblem}, by those who are fond of it."
      - id: thing_origin_deity
        when: { category: deity }
        text:
          - "Worshipers know the god through {symbol}, the sign of {virtue}."
          - "Parents pray to this god that a child will {wish}."
          - "This is the patron of {virtue}, whose sign is {symbol}."
          - "Temples show no face for the god, only {emblem}."
          - "Pilgrims wear a tin badge of {emblem}, which spells the name for those who cannot read."
          - "The god first appeared to a prophet as {emblem}."
          - "Every altar to this god is carved with {emblem}."
          - "A dream of {emblem} is taken as a summons from this god."
          - "Priests of the name carry a staff topped with {emblem}."
          - "Children born {omen} are held to belong to this god."
    founder_origin:
      - id: founder_origin_any
        text:
          - "{namesake} came from {town}, and used a seal that showed {emblem}."
          - "Little is known of {namesake}, whose own name refers to {symbol}, a sign of {virtue}."
          - "The original {namesake} took {symbol} as an emblem of {virtue}, and tried to live up to it."
          - "All that marks the grave of {namesake} is a carving of {emblem}."
          - "Two families in {town} claim descent from {namesake}, and both use a crest of {emblem}."
          - "{namesake} never signed anything, but drew {emblem} instead."
          - "The one portrait of {namesake} has, in the background, {emblem}."
          - "Stories about {namesake} disagree on everything but a tattoo of {emblem}."
          - "{namesake} lived before {event}, and is remembered for one long poem about {virtue}."
      - id: founder_origin_location
        when: { family: location }
        text:
          - "{namesake} was the first to map the {noun}, and signed the map with {emblem}."
          - "The name honors {namesake}, who led survivors here after {calamity} under a banner of {emblem}."
          - "{namesake} is buried somewhere here, beneath a slab that shows {emblem}."
      - id: founder_origin_item_vehicle
        when: { family: [item, vehicle] }
        text:
          - "{namesake} was the first owner, and had the {noun} marked with {emblem}."
          - "The {noun} was made for {namesake}, who paid extra for a design of {emblem}."
          - "{namesake} left the {noun} to a stranger, with a note on the subject of {virtue}."
      - id: founder_origin_organization
        when: { family: organization }
        text:
          - "{namesake} gathered the first members after {calamity}, under a badge of {emblem}."
          - "The founder, {namesake}, left one page of rules, mostly about {virtue}."
          - "A chair carved with {emblem} is still kept for {namesake} at every meeting."
      - id: founder_origin_magical
        when: { family: magical }
        text:
          - "{namesake} first described the {noun}, in a notebook whose cover shows {emblem}."
          - "The {noun} is named for {namesake}, who stumbled on it while writing about {virtue}."
      - id: founder_origin_tavern
        when: { family: tavern }
        text:
          - "{namesake} opened the place with one barrel and a painting of {emblem}."
          - "The first owner, {namesake}, gave free drinks to anyone who would listen to a lecture on {virtue}."
      - id: founder_origin_potion
        when: { family: potion }
        text:
          - "{namesake} first sold the potion from a tray, in bottles marked with {emblem}."
          - "The recipe was found among the papers of {namesake}, on the back of an essay about {virtue}."
    place_origin:
      - id: place_origin_any
        text:
          - "The {noun} takes its name from {namesake}, whose seal shows {emblem}."
          - "{namesake} was itself named for {symbol}, an emblem of {virtue}."
          - "Nothing is left of {namesake} since {calamity} but a gatepost carved with {emblem}."
          - "Few in {town} could find {namesake}, which old maps mark with {emblem}."
          - "People from {namesake} pride themselves on {virtue}, and are not all pleased by the connection."
          - "Its story begins at {namesake}, where the boundary stones show {emblem}."
          - "A token from {namesake}, stamped with {emblem}, is the only proof of the connection."
          - "The name recalls {namesake}, a place whose flag showed {emblem}."
          - "Travelers know {namesake} by a great wall painting of {emblem}."
          - "In {namesake}, where the name comes from, every child is expected to {wish}."
    real_name_origin:
      - id: real_name_origin_any
        text:
          - "The name was a grandparent's, and was promised before anyone had seen the child."
          - "There was a run on the name in {town} after {event}."
          - "The name was the second choice of both parents."
          - "The name has been in the family for four generations, skipping one."
          - "The name came from a neighbor who happened to be there for the birth."
          - "The name was picked out of a book on the last day allowed for registering it."
    namesake_origin:
      - id: namesake_origin_any
        text:
          - "The original {namesake} lived in {town}, and left no other trace."
          - "Two families in {town} each claim the {namesake} who is meant."
          - "It has borne the name of {namesake} since {event}."
    plain_origin:
      - id: plain_origin_any
        text:
          - "The name began as a nickname in {town}, and was written down later."
          - "The name first appears in writing just after {event}."
          - "An older name was dropped for this one, which people were using anyway."
    unknown_origin:
      - id: unknown_origin_any
        text:
          - "Nobody in {town} can say where the name came from."
          - "The name was first recorded around the time of {event}."
          - "Scholars in {town} disagree about what the name once meant."

# `history` follows "which", `mark` is what tells the real one, and `showing` is an occasion.
quests:
  matters:
    prize:
      - id: violin
        treasure: violin
        history: was carried out of a burning city in a baby carriage
        mark: a child's tooth marks on the scroll
        collector: hedge fund manager
        showing: a benefit concert
      - id: championship_belt
        treasure: championship belt
        history: was won with a broken hand in the fifteenth round
        mark: a dent from the ring post
        collector: casino owner
        showing: a title fight
      - id: portrait
        treasure: portrait
        history: is the only picture of a family that did not survive the war
        mark: a laundry ticket pasted to the back
        collector: shipping heir
        showing: a museum gala
      - id: moon_rock
        treasure: moon rock
        history: was given to a janitor by a grateful astronaut
        mark: a fleck of floor wax
        collector: software billionaire
        showing: a rocket launch party
      - id: electric_guitar
        treasure: electric guitar
        history: played on one perfect record before its owner drowned
        mark: a cigarette burn under the strings
        collector: record executive
        showing: an awards dinner
      - id: ceremonial_mask
        treasure: ceremonial mask
        history: was taken from a village by a missionary with a saw
        mark: a mend made with fishing line
        collector: oil executive
        showing: a private auction
      - id: diamond_brooch
        treasure: diamond brooch
        history: paid for three border crossings and was bought back each time
        mark: one stone of bottle glass
        collector: senator's widow
        showing: a charity ball
      - id: first_edition
        treasure: first edition
        history: has the author's real ending penciled in the margin
        mark: a jam stain on page ninety
        collector: rare book dealer
        showing: an antiquarian fair
      - id: home_run_ball
        treasure: home run ball
        history: ended a ninety-year losing streak
        mark: a smear of mustard on the seam
        collector: car dealership king
        showing: a stadium opening
      - id: dinosaur_skull
        treasure: dinosaur skull
        history: was dug out of a ranch by a girl of twelve
        mark: initials scratched inside the jaw
        collector: film star
        showing: a housewarming
      - id: chess_set
        treasure: chess set
        history: was carved from soap and bread in a political prison
        mark: a rook made from a button
        collector: retired ambassador
        showing: an embassy reception
      - id: film_reel
        treasure: film reel
        history: holds the only print of a silent comedy
        mark: a splice made with nail polish
        collector: studio boss
        showing: a festival premiere
      - id: racing_bicycle
        treasure: racing bicycle
        history: won a mountain stage with a cracked frame
        mark: a weld done by a village plumber
        collector: sportswear tycoon
        showing: a cycling gala
      - id: wedding_kimono
        treasure: wedding kimono
        history: was hidden in a rice sack through four years of internment
        mark: a camp number inked in the sleeve
        collector: fashion designer
        showing: a runway show
      - id: trumpet
        treasure: trumpet
        history: led every funeral in one parish for sixty years
        mark: a valve cap made from a dime
        collector: nightclub magnate
        showing: a jazz festival
      - id: meteorite
        treasure: meteorite
        history: came through a farmhouse roof and landed in the soup
        mark: a scrap of shingle fused to one side
        collector: mining heiress
        showing: a science benefit
      - id: quilt
        treasure: quilt
        history: maps an escape route north in colored squares
        mark: one star sewn on upside down
        collector: folk art dealer
        showing: a heritage exhibition
